//! The learner's rating, and its way so far.

use crate::gfx::{Canvas, Rect};
use crate::school::history::History;
use crate::ui::{Align, Style, Ui};
use std::rc::Rc;

pub const HEIGHT: i32 = 100;
/// The plot has the latest so many ratings.
const MOST_POINTS: usize = 200;

/// A question mark follows a rating that has not yet settled.
pub fn rating_text(rating: Option<i32>, is_settled: bool) -> String {
    match rating {
        None => "–".to_owned(),
        Some(rating) if is_settled => rating.to_string(),
        Some(rating) => format!("{rating}?"),
    }
}

pub fn show(ui: &mut Ui<'_>, mut area: Rect, history: &History) {
    let mut line = area.cut_top(ui.px(24));
    let all = history.ratings();
    if let [.., before, after] = all {
        let change = format!("{:+}", after - before);
        ui.note(line.cut_right(ui.px(44)), Style::Small, Align::Right, &change);
    }
    let rating = rating_text(history.rating(), history.is_settled());
    ui.text(line, Style::Strong, Align::Left, &format!("{} {rating}", tr!("school-rating")));

    let ratings = &all[all.len().saturating_sub(MOST_POINTS)..];
    let (Some(least), Some(most)) = (ratings.iter().min(), ratings.iter().max()) else {
        return ui.paragraph(area, Style::Small, Align::Left, &tr!("school-no-rating"));
    };
    let bottom = least.div_euclid(100) * 100;
    let top = most.div_euclid(100) * 100 + 100;
    let mut scale = area.cut_right(ui.px(38));
    ui.note(scale.cut_top(ui.px(16)), Style::Small, Align::Right, &top.to_string());
    ui.note(scale.cut_bottom(ui.px(16)), Style::Small, Align::Right, &bottom.to_string());
    if !ui.is_drawing || area.is_empty() {
        return;
    }
    let mut points = Vec::new();
    for (index, rating) in ratings.iter().enumerate() {
        let across = index as f32 / (ratings.len() - 1).max(1) as f32;
        points.push((across, (top - rating) as f32 / (top - bottom) as f32));
    }
    let mut canvas = Canvas::new(area.size(), ui.swatch.shade(0.1));
    let inside = Rect::from(area.size()).inset(ui.px(5), ui.px(5));
    let thickness = |units: i32| ui.px(units) as f32 / inside.height.max(1) as f32;
    let color = ui.theme.primary.ground;
    canvas.line(inside, &points, thickness(2), color);
    // A line of no length is a dot.
    canvas.line(inside, &[points[points.len() - 1]; 2], thickness(7), color);
    ui.frame.surface(Rc::new(canvas.finish()), area.origin());
}
