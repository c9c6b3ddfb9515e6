//! The review's plot of who stood better. Findings are listed from the last move backwards.

use super::presented::Presented;
use crate::gfx::{Canvas, Pixels, Point, Rect, Size};
use crate::record::NodeId;
use crate::session::Findings;
use crate::side::Side;
use crate::ui::{Style, Ui};
use std::rc::Rc;

const MARGIN: i32 = 6;

/// Returns the node that the pointer picks.
pub fn show<G: Presented>(
    ui: &mut Ui<'_>,
    area: Rect,
    findings: &Findings<G::Move>,
    here: NodeId,
) -> Option<NodeId> {
    let touch = ui.touch(area);
    if ui.is_drawing && !area.is_empty() {
        let mut pixels = paint::<G>(ui, area.size(), findings, here);
        legend(ui, &mut pixels);
        ui.frame.surface(Rc::new(pixels), area.origin());
    }
    let at = touch.drag?;
    let margin = ui.px(MARGIN);
    let share = (area.right() - margin - at.x) as f32 / (area.width - 2 * margin).max(1) as f32;
    let back = (share.min(1.0) * plies(findings)).round() as usize;
    findings.nodes.get(back).copied()
}

fn plies<M>(findings: &Findings<M>) -> f32 {
    (findings.nodes.len() - 1).max(1) as f32
}

/// How many plies before the end a `node` is.
fn plies_back_to<M>(findings: &Findings<M>, node: NodeId) -> Option<usize> {
    findings.nodes.iter().position(|&other| other == node)
}

/// It is painted into the plot, so that the curve shows through.
fn legend(ui: &Ui<'_>, pixels: &mut Pixels) {
    let font = ui.theme.font(Style::Small);
    let lowest = pixels.size().height - font.height();
    for (side, top) in [(Side::Black, 0), (Side::White, lowest)] {
        let pen = Point::new(ui.px(MARGIN), top + font.ascent());
        font.paint(&tr!("review-good-for", side), pixels, pen, ui.swatch.shade(0.6));
    }
}

fn paint<G: Presented>(
    ui: &Ui<'_>,
    size: Size,
    findings: &Findings<G::Move>,
    here: NodeId,
) -> Pixels {
    let mut canvas = Canvas::new(size, ui.swatch.shade(0.1));
    let inside = Rect::from(size).inset(ui.px(MARGIN), ui.px(MARGIN));
    let across = |back: usize| 1.0 - back as f32 / plies(findings);
    let thickness = |units: i32| ui.px(units) as f32 / inside.height.max(1) as f32;
    canvas.block(inside.centred(Size::new(size.width, ui.px(1))), ui.swatch.shade(0.4));
    if let Some(back) = plies_back_to(findings, here) {
        let upright = [(across(back), 0.0), (across(back), 1.0)];
        canvas.line(inside, &upright, thickness(4), ui.theme.accent.ground);
    }
    let mut points = Vec::new();
    for (back, worth) in findings.worths.iter().enumerate() {
        points.push((across(back), 0.5 - worth.prospects() / 2.0));
    }
    canvas.line(inside, &points, thickness(2), G::color(Side::Black));
    if findings.is_done {
        for mistake in &findings.mistakes {
            let units = if Some(mistake) == findings.worst_mistake() { 11 } else { 6 };
            if let Some(back) = plies_back_to(findings, mistake.node) {
                // A line of no length is a dot.
                canvas.line(inside, &[points[back]; 2], thickness(units), ui.theme.alarm);
            }
        }
    }
    canvas.finish()
}
