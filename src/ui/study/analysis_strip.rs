//! The analysis: a bar beside the board, and the best lines below it.

use super::presented::Presented;
use crate::gfx::{Color, Rect, Size};
use crate::session::{LINES, Match, MatchAction, Opinion, Playable, Worth};
use crate::side::Side;
use crate::ui::{Align, SessionAtSeat, Style, Ui};

const BAR_WIDTH: i32 = 34;
const LINE_HEIGHT: i32 = 24;
const MARGIN: i32 = 6;
const MOST_MOVES: usize = 16;

/// Cuts the room for the lines and for the bar off `table`.
pub fn areas(ui: &Ui<'_>, table: &mut Rect) -> [Rect; 2] {
    [
        table.cut_bottom(LINES as i32 * ui.px(LINE_HEIGHT) + 2 * ui.px(MARGIN)),
        table.cut_left(ui.px(BAR_WIDTH)),
    ]
}

/// A click on a line plays its first move.
pub fn show<G: Presented>(
    ui: &mut Ui<'_>,
    [strip, side]: [Rect; 2],
    lines: &[Opinion<G::Move>],
    play: &mut SessionAtSeat<'_, Match<G>>,
    near: Side,
) {
    let mover = play.position().mover();
    let touch = ui.touch(strip);
    let paper = ui.theme.paper;
    let ended = play.position().ending().map(|ending| Worth::of_ending(ending, Side::Black));
    ui.frame.fill(strip, paper.ground);
    let mut rows = strip.inset(ui.px(8), ui.px(MARGIN));
    if lines.is_empty() {
        let words = ended.map_or_else(|| tr!("analysis-working"), G::describe_worth);
        ui.on(paper, |ui| ui.text(rows.inset(ui.px(6), 0), Style::Strong, Align::Left, &words));
    }
    for (rank, opinion) in lines.iter().enumerate() {
        let row = rows.cut_top(ui.px(LINE_HEIGHT));
        let swatch =
            paper.shaded(if touch.hover.is_some_and(|at| row.contains(at)) { 0.08 } else { 0.0 });
        ui.frame.fill(row, swatch.ground);
        ui.on(swatch, |ui| {
            let mut line = row.inset(ui.px(6), 0);
            let style = if rank == 0 { Style::Strong } else { Style::Body };
            ui.text(
                line.cut_left(ui.px(200)),
                style,
                Align::Left,
                &G::describe_worth(opinion.worth.seen_by(mover)),
            );
            ui.note(
                line.cut_right(ui.px(66)),
                Style::Small,
                Align::Right,
                &tr!("analysis-depth", depth = opinion.depth),
            );
            let moves: Vec<String> = opinion
                .line
                .iter()
                .take(MOST_MOVES)
                .map(|played| play.position().spell(played))
                .collect();
            ui.text(line, Style::Body, Align::Left, &moves.join("  "));
        });
        if touch.click.is_some_and(|at| row.contains(at)) {
            play.act(MatchAction::Play(opinion.line[0].clone()));
        }
    }
    let worth =
        ended.or(lines.first().map(|best| best.worth.seen_by(mover))).unwrap_or(Worth::Lead(0));
    bar(ui, side, worth.seen_by(near), [near, near.other()].map(G::color), G::color(Side::Black));
}

/// The `near` side's share is at the bottom.
fn bar(ui: &mut Ui<'_>, mut area: Rect, worth: Worth, [near, far]: [Color; 2], dark: Color) {
    area.cut_left(ui.px(14));
    let edged = area.inset(0, ui.px(16));
    let mut inside = edged.inset(ui.px(2), ui.px(2));
    let middle = inside.centred(Size::new(inside.width, ui.px(2)));
    ui.frame.fill(edged, ui.swatch.ground.mix(dark, 0.6));
    let share = (worth.prospects() + 1.0) / 2.0;
    ui.frame.fill(inside.cut_bottom((share * inside.height as f32).round() as i32), near);
    ui.frame.fill(inside, far);
    ui.frame.fill(middle, ui.theme.accent.ground);
}
