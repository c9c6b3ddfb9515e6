//! The words under the board, and the sign over it at the end.

use super::play::{Play, Task};
use crate::damas::rules::Outcome;
use crate::gfx::{Rect, Size};
use crate::ui::{Align, Panel, Style, Ui};

pub fn show(ui: &mut Ui<'_>, rect: Rect, play: &Play, typed: &str) {
    let last = play.game().last_route().map(|route| format!("Last move: {route}"));
    let line = if typed.is_empty() {
        play.notice().map_or_else(|| prompt(play), str::to_owned)
    } else {
        format!("Your move: {typed}_   Enter plays it.")
    };
    ui.status_bar(rect, &[&line], &last.unwrap_or_default());
}

pub fn show_result(ui: &mut Ui<'_>, area: Rect, play: &Play) {
    let Some((headline, reason)) = result(play).filter(|_| play.flight().is_none()) else { return };
    let mut sign = Rect {
        y: area.y + ui.px(10),
        ..area.centred(ui.theme.size(Size::new(380, 74)).at_most(area.size()))
    };
    let paper = ui.theme.paper;
    // Its corners are square, since any picture may lie behind them.
    ui.panel(
        sign,
        Panel { swatch: paper, edge: ui.theme.accent.ground, edge_width: ui.px(3), radius: 0 },
    );
    sign = sign.inset(ui.px(8), ui.px(8));
    ui.on(paper, |ui| {
        ui.text(sign.cut_bottom(ui.px(22)), Style::Body, Align::Centre, &reason);
        ui.text(sign, Style::Banner, Align::Centre, &headline);
    });
}

fn result(play: &Play) -> Option<(String, String)> {
    let draw = |reason: &str| ("It's a draw".to_owned(), reason.to_owned());
    Some(match play.game().outcome()? {
        Outcome::Won(side) => {
            let headline = if play.seats().lone_human() == Some(side) {
                "You win!".to_owned()
            } else {
                format!("{} wins", side.name())
            };
            let lack =
                if play.game().position().bits(side.other()) == 0 { "pieces" } else { "move" };
            (headline, format!("{} has no {lack} left.", side.other().name()))
        }
        Outcome::Repetition => draw("The same position came three times."),
        Outcome::FortyMoves => draw("Forty moves each, and only kings stepped."),
    })
}

fn prompt(play: &Play) -> String {
    let game = play.game();
    let (position, side) = (game.position(), game.position().side().name());
    if let Some((_, reason)) = result(play) {
        return format!("Game over. {reason} Review finds the move that decided it.");
    }
    match (play.task(), play.hint(), play.selection().path().len()) {
        (Some(Task::Move), ..) => format!("{side} is thinking…"),
        (Some(Task::Hint), ..) => "Looking for a good move…".to_owned(),
        (_, _, 1) => "Choose a square with a dot.".to_owned(),
        (_, _, 2..) => "Jump on.".to_owned(),
        (_, Some(hint), _) if game.ply() < game.routes().len() => {
            format!("Try {hint}. A new move replaces the rest of the game.")
        }
        (_, Some(hint), _) => format!("Try {hint}."),
        _ if game.ply() < game.routes().len() => {
            format!("{side} to move. Redo goes on, and a new move replaces the rest.")
        }
        _ => match play.record().tags.result() {
            Some(result) => format!("The game ended here, {result}. {side} would move."),
            None if position.must_capture() => format!("{side} to move, and must capture."),
            None => format!("{side} to move."),
        },
    }
}
