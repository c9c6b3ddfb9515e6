//! The game in words.

use super::counting;
use super::tools::Tool;
use crate::gfx::Rect;
use crate::nogo::rules::{Move, Stone};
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
        if let Some(count) = play.position().count() {
            counting::reason(count)
        } else if play.position().passes() >= 2 {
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
    if play.is_counting() {
        return counting::prompt(play);
    }
    match play.hint() {
        Some(&Move(Some(spot))) => return tr!("go-try", spot = game.board().name(spot)),
        Some(Move(None)) => return tr!("go-try-passing"),
        None => {}
    }
    if play.task().is_some() {
        return play.turn();
    }
    // In Go, stones may stay in atari for the rest of the game, so only the board tells of that.
    if game.is_counted() {
        let is_answering_pass = game.passes() == 1 && play.is_live();
        return if is_answering_pass { tr!("go-pass-offered", side) } else { play.turn() };
    }
    if game.passes() > 0 {
        return tr!("go-has-passed", side);
    }
    if play.own.preferences.aids.ataris && play.record().node().children().is_empty() {
        let ataris = game.board().ataris();
        if ataris.iter().any(|atari| atari.stone != side) {
            return tr!("go-can-capture", side);
        }
        if !ataris.is_empty() {
            return tr!("go-in-atari", side);
        }
    }
    play.turn()
}
