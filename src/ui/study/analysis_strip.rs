//! The analysis: a bar beside the board, and the best lines below it.

use super::presented::Presented;
use crate::gfx::{Rect, Size};
use crate::session::{LINES, Match, MatchAction, Opinion, Playable, Worth};
use crate::side::Side;
use crate::ui::{Align, SessionAtSeat, Style, Ui};

const BAR_WIDTH: i32 = 34;
const LINE_HEIGHT: i32 = 24;
const MARGIN: i32 = 6;
const MOST_MOVES: usize = 16;

pub struct AnalysisAreas {
    lines: Rect,
    bar: Rect,
}

impl AnalysisAreas {
    pub fn cut(ui: &Ui<'_>, table: &mut Rect) -> Self {
        let lines = table.cut_bottom(LINES as i32 * ui.px(LINE_HEIGHT) + 2 * ui.px(MARGIN));
        let bar = table.cut_left(ui.px(BAR_WIDTH));
        Self { lines, bar }
    }
}

/// A click on a line plays its first move.
pub fn show<G: Presented>(
    ui: &mut Ui<'_>,
    areas: AnalysisAreas,
    lines: &[Opinion<G::Move>],
    play: &mut SessionAtSeat<'_, Match<G>>,
    near: Side,
) {
    let touch = ui.touch(areas.lines);
    let paper = ui.theme.paper;
    let ended = play.position().ending().map(|ending| Worth::of_ending(ending, Side::Black));
    ui.frame.fill(areas.lines, paper.ground);
    let mut rows = areas.lines.inset(ui.px(8), ui.px(MARGIN));
    if lines.is_empty() {
        let words = match ended {
            Some(worth) => G::describe_worth(worth),
            None => tr!("analysis-working"),
        };
        ui.on(paper, |ui| ui.text(rows.inset(ui.px(6), 0), Style::Strong, Align::Left, &words));
    }
    let mut clicked = None;
    for (rank, opinion) in lines.iter().enumerate() {
        let row = rows.cut_top(ui.px(LINE_HEIGHT));
        let swatch = if touch.hovers_over(row) { paper.shaded(0.08) } else { paper };
        let style = if rank == 0 { Style::Strong } else { Style::Body };
        ui.frame.fill(row, swatch.ground);
        ui.on(swatch, |ui| draw_line::<G>(ui, row, style, opinion, play.position()));
        if touch.clicks(row) {
            clicked = Some(opinion.line[0].clone());
        }
    }
    let worth = match (ended, lines.first()) {
        (Some(worth), _) => worth,
        (None, Some(best)) => best.worth.seen_by(play.position().mover()),
        (None, None) => Worth::Lead(0),
    };
    draw_bar::<G>(ui, areas.bar, worth, near);
    if let Some(played) = clicked {
        play.act(MatchAction::Play(played));
    }
}

fn draw_line<G: Presented>(
    ui: &mut Ui<'_>,
    row: Rect,
    style: Style,
    opinion: &Opinion<G::Move>,
    position: &G::Position,
) {
    let mut room = row.inset(ui.px(6), 0);
    let worth = G::describe_worth(opinion.worth.seen_by(position.mover()));
    ui.text(room.cut_left(ui.px(200)), style, Align::Left, &worth);
    let depth = tr!("analysis-depth", depth = opinion.depth);
    ui.note(room.cut_right(ui.px(66)), Style::Small, Align::Right, &depth);
    let moves: Vec<String> =
        opinion.line.iter().take(MOST_MOVES).map(|played| position.spell(played)).collect();
    ui.text(room, Style::Body, Align::Left, &moves.join("  "));
}

/// The `worth` is Black's, and the `near` side's share is at the bottom.
fn draw_bar<G: Presented>(ui: &mut Ui<'_>, mut area: Rect, worth: Worth, near: Side) {
    area.cut_left(ui.px(14));
    let edged = area.inset(0, ui.px(16));
    let mut inside = edged.inset(ui.px(2), ui.px(2));
    let middle = inside.centred(Size::new(inside.width, ui.px(2)));
    ui.frame.fill(edged, ui.swatch.ground.mix(G::color(Side::Black), 0.6));
    let share = (worth.seen_by(near).prospects() + 1.0) / 2.0;
    let near_part = inside.cut_bottom((share * inside.height as f32).round() as i32);
    ui.frame.fill(near_part, G::color(near));
    ui.frame.fill(inside, G::color(near.other()));
    ui.frame.fill(middle, ui.theme.accent.ground);
}
