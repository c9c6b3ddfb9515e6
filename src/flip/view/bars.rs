//! Counts as bars, against what luck gives as a line.

use crate::flip::statistics::luck::{LONG_RUN, Runs};
use crate::gfx::{Rect, Size};
use crate::ui::{Align, Panel, Style, Ui};

pub struct Bar {
    pub label: String,
    pub count: usize,
    pub expected: f64,
}

pub fn of_runs(runs: &Runs) -> Vec<Bar> {
    let bar = |length: usize| Bar {
        label: format!("{length}{}", if length == LONG_RUN { "+" } else { "" }),
        count: runs.counts[length - 1],
        expected: runs.expected[length - 1],
    };
    (1..=LONG_RUN).map(bar).collect()
}

/// Shows the bars on a sheet of their own. `style` is that of the figures.
pub fn show(ui: &mut Ui<'_>, area: Rect, style: Style, heading: &str, caption: &str, bars: &[Bar]) {
    let paper = ui.theme.paper;
    ui.panel(area, Panel::plain(paper, ui.px(10)));
    ui.on(paper, |ui| {
        let mut body = area.inset(ui.px(16), ui.px(8));
        let line = ui.theme.font(style).height() + ui.px(4);
        let title = if style == Style::Small { Style::Strong } else { Style::Heading };
        ui.text(body.cut_top(line + ui.px(10)), title, Align::Centre, heading);
        ui.note(
            body.cut_bottom(line),
            ui.style_to_fit(style, caption, body.width),
            Align::Centre,
            caption,
        );
        let labels = body.cut_bottom(line);
        let counts = body.cut_top(line);
        let widest =
            bars.iter().map(|bar| ui.text_width(style, &bar.label) + ui.px(6)).max().unwrap_or(0);
        let every = (widest * bars.len() as i32 / labels.width.max(1)) as usize + 1;
        for (index, bar) in bars.iter().enumerate() {
            let wide = |row: Rect| {
                row.column(index, bars.len(), 0).centred(Size::new(2 * widest, row.height))
            };
            if index % every == 0 {
                ui.text(wide(labels), style, Align::Centre, &bar.label);
            }
            if bar.count > 0 {
                ui.note(
                    counts.column(index, bars.len(), 0),
                    Style::Small,
                    Align::Centre,
                    &bar.count.to_string(),
                );
            }
        }
        draw(ui, body, bars);
    });
}

fn draw(ui: &mut Ui<'_>, area: Rect, bars: &[Bar]) {
    let most = bars.iter().map(|bar| bar.expected.max(bar.count as f64)).fold(1.0, f64::max);
    let dot = ui.px(4);
    let gold = ui.theme.accent.ground;
    let ink = ui.swatch.ink;
    let field = Rect::from(area.size()).inset(0, dot);
    let height = |value: f64| (f64::from(field.height) * value / most).round() as i32;
    let heights: Vec<[i32; 2]> =
        bars.iter().map(|bar| [bar.count as f64, bar.expected].map(height)).collect();
    ui.drawing(("bars", heights.clone(), gold, ink), area, move |canvas, whole| {
        let mut points = Vec::new();
        for (index, &[count, expected]) in heights.iter().enumerate() {
            let column = field.column(index, heights.len(), 0);
            canvas.block(column.inset((column.width / 8).max(1), 0).cut_bottom(count), gold);
            points.push((
                column.centre().x as f32 / whole.width as f32,
                (field.bottom() - expected) as f32 / whole.height as f32,
            ));
        }
        canvas.block(Rect { y: field.bottom(), height: 1, ..field }, ink);
        let thickness = |pixels: i32| pixels as f32 / whole.height.max(1) as f32;
        canvas.line(whole, &points, thickness(dot / 2), ink);
        for &point in points.iter() {
            canvas.line(whole, &[point; 2], thickness(2 * dot), ink);
        }
    });
}
