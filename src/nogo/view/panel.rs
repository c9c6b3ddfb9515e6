//! The panel beside the board: the players, the buttons, the result, and a map of a large board.

use super::aftermath::Aftermath;
use super::lens::Placement;
use super::{counting, dialogs, status, tile, tools};
use crate::gfx::{Color, Pixels, Rect, Size};
use crate::nogo::rules::{Board, Spot, Stone};
use crate::nogo::session::GoMatch;
use crate::ui::{Align, Panel, SessionAtSeat, Style, Ui};
use std::rc::Rc;

pub const WIDTH: i32 = 240;
const BUTTON_HEIGHT: i32 = 32;
const GAP: i32 = 14;
const SMALL_GAP: i32 = 8;
const LEAST_MAP_SIDE: i32 = 16;

/// Returns the point of the map that was pressed, in columns and rows.
pub fn show(
    ui: &mut Ui<'_>,
    area: Rect,
    play: &mut SessionAtSeat<'_, GoMatch>,
    placement: Placement,
    aftermath: &mut Aftermath,
) -> Option<[f32; 2]> {
    // Play again comes where Accept or Pass has just been.
    ui.asks((play.is_counting(), play.ending().is_some()));
    ui.side_panel(area, |ui, mut body| {
        play.player_lines(ui, &mut body);
        let mut row = |ui: &Ui<'_>, height: i32, gap: i32| cut_row(ui, &mut body, height, gap);
        play.panel_buttons(ui, row(ui, BUTTON_HEIGHT, GAP), Style::Body);
        if let Some((headline, reason)) = status::result(play) {
            let mut sign = row(ui, 104, GAP);
            let accent = ui.theme.accent;
            ui.panel(sign, Panel::plain(accent, ui.px(10)));
            ui.on(accent, |ui| {
                ui.text(sign.cut_top(ui.px(54)), Style::Banner, Align::Centre, &headline);
                ui.paragraph(sign.inset(ui.px(8), 0), Style::Body, Align::Centre, &reason);
            });
            if play.offers_another_game()
                && ui.button(row(ui, BUTTON_HEIGHT, GAP), &tr!("dialog-play-again"))
            {
                dialogs::play_again(play);
            }
            if can_explain(aftermath, play)
                && ui.button(row(ui, BUTTON_HEIGHT, GAP), &tr!("go-why"))
            {
                aftermath.explain(play);
            }
            if let Some(next) = aftermath.suggestion(play)
                && Stone::BOTH.into_iter().all(|side| play.game().engine_at(side).is_none())
            {
                let label = if next.handicap == play.own.preferences.handicap {
                    tr!("go-next-level", level = next.strength.level)
                } else {
                    tr!("go-next-handicap", stones = next.handicap)
                };
                if ui.button(row(ui, BUTTON_HEIGHT, 10), &label) {
                    dialogs::begin(play, next, dialogs::names(play));
                }
            }
        }
        if play.position().is_counted() {
            show_counted_part(ui, &mut body, play);
        }
        aftermath.show(ui, &mut body, play);
        body.cut_top(ui.px(GAP));
        if placement.view == placement.board || body.is_empty() {
            return None;
        }
        map(ui, body, play.position().board(), placement)
    })
}

/// A counted game is seldom lost by one capture. Its review tells more.
pub fn can_explain(aftermath: &Aftermath, play: &SessionAtSeat<'_, GoMatch>) -> bool {
    !play.position().is_counted() && aftermath.can_explain(play)
}

fn cut_row(ui: &Ui<'_>, body: &mut Rect, height: i32, gap: i32) -> Rect {
    body.cut_top(ui.px(height + gap)).cut_bottom(ui.px(height))
}

/// The way to pass, or the count. Its table gives way where the panel is low.
fn show_counted_part(ui: &mut Ui<'_>, body: &mut Rect, play: &mut SessionAtSeat<'_, GoMatch>) {
    let buttons = if play.is_counting() { 2 * (BUTTON_HEIGHT + SMALL_GAP) } else { 0 };
    if let Some(count) = play.position().count()
        && (play.is_counting() || play.ending().is_some())
        && body.height >= ui.px(counting::TABLE_HEIGHT + SMALL_GAP + buttons)
    {
        let area = cut_row(ui, body, counting::TABLE_HEIGHT, SMALL_GAP);
        counting::table(ui, area, count);
    }
    let mut button = |label: String, is_enabled: bool| {
        let place = cut_row(ui, body, BUTTON_HEIGHT, SMALL_GAP);
        ui.command_button(place, Style::Body, &label, is_enabled)
    };
    if play.is_counting() {
        if button(tr!("go-count-accept"), counting::can_accept(play)) {
            counting::accept(play);
        }
        if button(tr!("go-count-resume"), true) {
            counting::resume(play);
        }
    } else if play.ending().is_none() && button(tr!("go-pass"), play.is_to_move()) {
        tools::pass(play);
    }
}

/// The whole board, sampled, with a frame around the part in view. A press goes there.
fn map(ui: &mut Ui<'_>, mut room: Rect, board: &Board, placement: Placement) -> Option<[f32; 2]> {
    let cells = Size::new(board.width() as i32, board.height() as i32);
    let fitted = cells.scaled(cells.factor_to_fit(room.size()));
    // A long, thin board is drawn thicker than it is.
    let size = Size::new(
        fitted.width.max(ui.px(LEAST_MAP_SIDE)),
        fitted.height.max(ui.px(LEAST_MAP_SIDE)),
    );
    let rect = room.cut_bottom(size.height).centred(size);
    if ui.is_drawing {
        let mut pixels = Pixels::new(size, tile::WOOD);
        let line = |pixel: usize, lines: usize, pixels: i32| pixel * lines / pixels as usize;
        for y in 0..size.height {
            for (x, pixel) in pixels.row_mut(y).iter_mut().enumerate() {
                let spot = Spot {
                    row: line(y as usize, board.height(), size.height),
                    column: line(x, board.width(), size.width),
                };
                *pixel = board.at(spot).map_or(tile::WOOD, tile::color);
            }
        }
        let seen = placement.view.shifted(-placement.board.x, -placement.board.y);
        let across = |x: i32| x * size.width / placement.board.width;
        let down = |y: i32| y * size.height / placement.board.height;
        let frame = Rect::new(across(seen.x), down(seen.y), across(seen.width), down(seen.height))
            .inset(-1, -1);
        for cut in [Rect::cut_top, Rect::cut_bottom, Rect::cut_left, Rect::cut_right] {
            let mut whole = frame;
            pixels.fill(cut(&mut whole, ui.px(2)), Color(0xd8352a));
        }
        ui.frame.surface(Rc::new(pixels), rect.origin());
    }
    let at = ui.touch(rect).drag? - rect.origin();
    Some([
        at.x as f32 / size.width as f32 * cells.width as f32,
        at.y as f32 / size.height as f32 * cells.height as f32,
    ])
}
