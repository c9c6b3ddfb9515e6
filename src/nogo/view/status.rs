//! The game in words.

use super::tools::Tool;
use crate::gfx::Rect;
use crate::nogo::rules::Stone;
use crate::nogo::session::GoMatch;
use crate::ui::{SessionAtSeat, Ui};

pub fn show(ui: &mut Ui<'_>, rect: Rect, play: &SessionAtSeat<'_, GoMatch>, tool: &Tool) {
    for side in Stone::BOTH {
        for line in
            [tr!("match-thinking", side), tr!("go-can-capture", side), tr!("go-in-atari", side)]
        {
            ui.preload_status(&line);
        }
    }
    let line = play.own.notice.clone().or_else(|| tool.advice()).unwrap_or_else(|| prompt(play));
    ui.status_bar(rect, &[&line], &tr!("go-moves", moves = play.record().node().moves()));
}

/// A headline and its reason.
pub fn result(play: &SessionAtSeat<'_, GoMatch>) -> Option<(String, String)> {
    let side = play.position().winner().unwrap_or(Stone::Black);
    play.result(|| {
        if play.position().passes() >= 2 {
            tr!("go-both-passed")
        } else if !play.position().is_first_capture() {
            tr!("go-reached", side, stones = play.position().taken(side))
        } else if play.position().mover() == side {
            tr!("go-self-captured", side)
        } else {
            tr!("go-captured", side)
        }
    })
}

fn prompt(play: &SessionAtSeat<'_, GoMatch>) -> String {
    let game = play.position();
    let side = play.position().mover();
    if let Some((headline, reason)) = result(play) {
        return tr!("go-over", headline = headline.trim_end_matches('!'), reason);
    }
    let warns = play.own.preferences.aids.ataris
        && play.task().is_none()
        && play.record().node().children().is_empty();
    let can_capture =
        warns.then(|| game.board().ataris().iter().map(|atari| atari.stone != side).max());
    match (play.hint().and_then(|hint| hint.0), can_capture.flatten()) {
        (Some(spot), _) => tr!("go-try", spot = game.board().name(spot)),
        _ if play.hint().is_some() => tr!("go-try-passing"),
        _ if game.passes() > 0 && play.task().is_none() => tr!("go-has-passed", side),
        (_, Some(true)) => tr!("go-can-capture", side),
        (_, Some(false)) => tr!("go-in-atari", side),
        _ => play.turn(),
    }
}
