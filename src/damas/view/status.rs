//! The words under the board, and the sign over it at the end.

use crate::damas::rules::{Outcome, Square};
use crate::damas::session::CheckersMatch;
use crate::gfx::{Rect, Size};
use crate::session::Standing;
use crate::ui::{Align, SessionAtSeat, Style, Ui};

/// `path` is that of the chosen piece.
pub fn show(
    ui: &mut Ui<'_>,
    rect: Rect,
    play: &SessionAtSeat<'_, CheckersMatch>,
    path: &[Square],
    typed: &str,
) {
    let last = play.position().last_route().map(|route| tr!("checkers-last-move", route));
    let line = if !typed.is_empty() {
        tr!("checkers-typing", typed)
    } else if let Some(notice) = &play.own.notice {
        notice.clone()
    } else {
        prompt(play, path)
    };
    ui.status_bar(rect, &[&line], &last.unwrap_or_default());
}

pub fn show_result(ui: &mut Ui<'_>, area: Rect, play: &SessionAtSeat<'_, CheckersMatch>) {
    let Some((headline, reason)) = result(play) else { return };
    let mut sign = Rect {
        y: area.y + ui.px(10),
        ..area.centred(ui.theme.size(Size::new(380, 74)).at_most(area.size()))
    };
    // Its corners are square, since any picture may lie behind them.
    ui.result_sign(sign, [3, 0], |ui| {
        sign = sign.inset(ui.px(8), ui.px(8));
        ui.text(sign.cut_bottom(ui.px(22)), Style::Body, Align::Centre, &reason);
        ui.text(sign, Style::Banner, Align::Centre, &headline);
    });
}

fn result(play: &SessionAtSeat<'_, CheckersMatch>) -> Option<(String, String)> {
    play.result(|| match play.position().outcome() {
        Some(Outcome::Won(side)) if play.position().position().bits(side.other()) == 0 => {
            tr!("checkers-no-pieces", side)
        }
        Some(Outcome::Won(side)) => tr!("checkers-no-move", side),
        Some(Outcome::Repetition) => {
            tr!("checkers-repetition", times = play.position().rules().set().draws.repetitions)
        }
        Some(Outcome::Countdown(moves)) => tr!("checkers-countdown", moves),
        _ => tr!("checkers-quiet-moves", moves = play.position().rules().set().draws.quiet_moves),
    })
}

fn prompt(play: &SessionAtSeat<'_, CheckersMatch>, path: &[Square]) -> String {
    if let Some((_, reason)) = result(play) {
        return tr!("checkers-over", reason);
    }
    if play.task().is_some() {
        return play.turn();
    }
    match path.len() {
        0 => {}
        1 => return tr!("choose-target"),
        _ => return tr!("choose-next-jump"),
    }
    if let Some(hint) = play.hint() {
        return tr!("checkers-try", hint);
    }
    let Standing { ply, length, mover: side, .. } = play.standing();
    let is_open = ply == length && play.result_here().is_none();
    if is_open && play.position().position().must_capture() {
        return tr!("checkers-must-capture", side);
    }
    play.turn()
}
