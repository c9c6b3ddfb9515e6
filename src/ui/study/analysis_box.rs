//! The analysis in the panel: a bar that shows who leads, and the best lines under it.

use super::presented::Presented;
use crate::gfx::{Rect, Size};
use crate::session::{LINES, Match, MatchAction, Opinion, Playable, Worth};
use crate::side::Side;
use crate::ui::{Align, SessionAtSeat, Style, Ui};

const BAR_HEIGHT: i32 = 18;
const LINE_HEIGHT: i32 = 21;
const WORTH_WIDTH: i32 = 136;
const MOST_MOVES: usize = 16;

/// For so many `lines`. It has room for the usual number before they are known.
pub fn height(ui: &Ui<'_>, lines: usize) -> i32 {
    ui.px(BAR_HEIGHT) + lines.max(LINES) as i32 * ui.px(LINE_HEIGHT)
}

/// A click on a line plays its first move.
pub fn show<G: Presented>(
    ui: &mut Ui<'_>,
    mut area: Rect,
    lines: &[Opinion<G::Move>],
    play: &mut SessionAtSeat<'_, Match<G>>,
) {
    let mut header = area.cut_top(ui.px(BAR_HEIGHT)).inset(ui.px(4), 0);
    let depth_place = header.cut_right(ui.px(84));
    let touch = ui.touch(area);
    let ended = play.position().ending().map(|ending| Worth::of_ending(ending, Side::Black));
    let mut worth = ended.unwrap_or(Worth::Lead(0));
    if let Some(best) = lines.first() {
        worth = ended.unwrap_or(best.worth.seen_by(play.position().mover()));
        ui.note(
            depth_place,
            Style::Small,
            Align::Right,
            &tr!("analysis-depth", depth = best.depth),
        );
    } else {
        let words = match ended {
            Some(worth) => G::describe_worth(worth),
            None => tr!("analysis-working"),
        };
        ui.text(area.inset(ui.px(4), 0), Style::Strong, Align::Left, &words);
    }
    draw_bar::<G>(ui, header.inset(0, ui.px(3)), worth);
    let mut clicked = None;
    for opinion in lines {
        let row = area.cut_top(ui.px(LINE_HEIGHT));
        let swatch = if touch.hovers_over(row) { ui.swatch.shaded(0.08) } else { ui.swatch };
        ui.frame.fill(row, swatch.ground);
        ui.on(swatch, |ui| draw_line::<G>(ui, row, opinion, play.position()));
        if touch.clicks(row) {
            clicked = Some(opinion.line[0].clone());
        }
    }
    if let Some(played) = clicked {
        play.act(MatchAction::Play(played));
    }
}

fn draw_line<G: Presented>(
    ui: &mut Ui<'_>,
    row: Rect,
    opinion: &Opinion<G::Move>,
    position: &G::Position,
) {
    let mut room = row.inset(ui.px(4), 0);
    let worth = G::describe_worth(opinion.worth.seen_by(position.mover()));
    let width = ui.px(WORTH_WIDTH).max(ui.text_width(Style::Small, &worth) + ui.px(8));
    ui.text(room.cut_left(width.min(row.width * 2 / 3)), Style::Small, Align::Left, &worth);
    let moves: Vec<String> =
        opinion.line.iter().take(MOST_MOVES).map(|played| position.spell(played)).collect();
    let first = room.cut_left(ui.text_width(Style::Strong, &moves[0]) + ui.px(8));
    ui.cut_text(first, Style::Strong, &moves[0]);
    if room.width > ui.px(24) {
        ui.cut_text(room, Style::Small, &moves[1..].join("  "));
    }
}

/// The `worth` is Black's, whose share is at the left.
fn draw_bar<G: Presented>(ui: &mut Ui<'_>, area: Rect, worth: Worth) {
    let mut inside = area.inset(ui.px(1), ui.px(1));
    let middle = inside.centred(Size::new(ui.px(2), inside.height));
    ui.frame.fill(area, ui.swatch.shade(0.6));
    let share = (worth.prospects() + 1.0) / 2.0;
    let blacks = inside.cut_left((share * inside.width as f32).round() as i32);
    ui.frame.fill(blacks, G::color(Side::Black));
    ui.frame.fill(inside, G::color(Side::White));
    ui.frame.fill(middle, ui.theme.accent.ground);
}
