//! The computer opponent. Captures and escapes are found on the whole board, and so are ladders;
//! all else is searched in a window around the fight.

mod assessment;
mod casual;
pub mod clock;
pub mod clues;
pub mod judge;
pub mod ladder;
mod level;
pub mod network;
pub mod proof;
pub mod search;
mod shapes;
#[cfg(test)]
pub mod tests;
pub mod window;

pub use assessment::assess;
pub use level::Level;
pub use search::Outlook;

use super::rules::board::Atari;
use super::rules::{Board, Game, Move, Spot, Stone};
use crate::chance::Chance;
use clock::Clock;
use ladder::Reader;
use level::Style;
use search::Skill;
use std::sync::atomic::AtomicBool;
use std::time::Instant;
use window::Window;

/// How many of the latest stones are looked at for ladders and unfinished fights.
const RECENT_STONES: usize = 400;

/// A legal move in a game that is not over, found by `deadline` or as soon as `stop` is set. Up to
/// level 4+, `chance` alone decides the move if the time is enough.
pub fn choose(
    game: &Game,
    level: Level,
    deadline: Instant,
    stop: &AtomicBool,
    chance: &mut Chance,
) -> Move {
    let style = level.style(game.is_first_capture());
    choose_in_style(game, style, Clock::new(deadline, stop), chance)
}

fn choose_in_style(game: &Game, style: Style, clock: Clock, chance: &mut Chance) -> Move {
    let board = game.board();
    let clock = clock.divided(style.haste);
    let skill = if chance.happens(style.slips) {
        level::careless(game.is_first_capture())
    } else {
        style.skill
    };
    let found = if chance.happens(style.lapses) {
        Move(Some(casual::beginner_move(board, game.mover(), clock, chance)))
    } else if game.is_first_capture() {
        Move(Some(for_first_capture(board, game.mover(), skill, clock, chance)))
    } else if let Some(best) = counting_move(game, &[], skill, clock, chance) {
        best.played
    } else {
        return casual::any_legal_move(game, clock, chance);
    };
    let is_legal = found.0.is_none_or(|spot| game.check(spot).is_ok());
    if is_legal { found } else { casual::any_legal_move(game, clock, chance) }
}

/// Where captured stones leave the board. The window lies round the latest string in atari, if there is one.
fn counting_move(
    game: &Game,
    excluded: &[Move],
    skill: Skill,
    clock: Clock,
    chance: &mut Chance,
) -> Option<search::Assessment> {
    let board = game.board();
    let focus = recent_spots(board)
        .find(|&spot| board.is_in_danger(spot))
        .unwrap_or_else(|| latest_fight(board));
    search::best_move(&Window::counting(game, focus), excluded, skill, clock, chance, |spot| {
        game.check(spot).is_ok()
    })
}

/// An empty spot.
fn for_first_capture(
    board: &Board,
    mover: Stone,
    skill: Skill,
    clock: Clock,
    chance: &mut Chance,
) -> Spot {
    let ataris = board.ataris();
    let found = if ataris.is_empty() {
        quiet_move(board, mover, skill, clock, chance)
    } else {
        capture_or_escape(board, mover, &ataris, clock)
    };
    found.unwrap_or_else(|| casual::any_move(board, mover, clock, chance))
}

fn capture_or_escape(board: &Board, mover: Stone, ataris: &[Atari], clock: Clock) -> Option<Spot> {
    if let Some(prey) = ataris.iter().find(|atari| atari.stone != mover) {
        return Some(prey.liberty);
    }
    let liberties = ataris.iter().map(|atari| atari.liberty);
    let mut escapes = liberties.filter(|&spot| board.winner_after(spot, mover).is_none());
    let mut reader = Reader::new(board, clock);
    let mut in_time = escapes.clone().take_while(|_| !clock.is_up());
    in_time.find(|&spot| reader.is_safe(spot, mover)).or_else(|| escapes.next())
}

/// The move when nothing is in atari, unless the window has no safe one.
fn quiet_move(
    board: &Board,
    mover: Stone,
    skill: Skill,
    clock: Clock,
    chance: &mut Chance,
) -> Option<Spot> {
    let mut ward = None;
    if skill.reads_ladders {
        let clock = clock.divided(2);
        let mut reader = Reader::new(board, clock);
        let suspects = |side: Stone| {
            let spots = recent_spots(board).filter(move |&spot| board.at(spot) == Some(side));
            spots.take_while(|_| !clock.is_up())
        };
        if let Some(atari) = suspects(mover.other()).find_map(|prey| reader.ladder(prey)) {
            return Some(atari);
        }
        ward = suspects(mover).find(|&own| reader.ladder(own).is_some());
    }
    let focus = ward.unwrap_or_else(|| latest_fight(board));
    let window = Window::around(board, focus, mover);
    // The network has learned to count whole boards.
    let skill = if window.is_whole_board() { skill } else { Skill { network: None, ..skill } };
    let mut reader = Reader::new(board, clock);
    let best = search::best_move(&window, &[], skill, clock, chance, |spot| {
        if skill.reads_ladders && !window.is_whole_board() {
            reader.is_sound(spot, mover, ward.as_slice())
        } else {
            reader.is_safe(spot, mover)
        }
    });
    // A string that leaves the window only seems safe from inside it.
    best.and_then(|best| best.played.0).filter(|&spot| reader.is_safe(spot, mover))
}

/// The latest stones and their neighbours, the newest first.
fn recent_spots(board: &Board) -> impl Iterator<Item = Spot> {
    let stones = board.stones().rev().take(RECENT_STONES);
    stones.flat_map(|(spot, _)| std::iter::once(spot).chain(board.neighbours(spot)))
}

/// The latest stone with a liberty that the other side might want too, which leads the window away
/// from settled ground.
fn latest_fight(board: &Board) -> Spot {
    let is_open = |&(spot, stone): &(Spot, Stone)| {
        let mut liberties = board.neighbours(spot).filter(|&spot| board.at(spot).is_none());
        liberties.any(|liberty| {
            let beside = || board.neighbours(liberty).map(|spot| board.at(spot));
            beside().any(|other| other == Some(stone.other()))
                || beside().filter(Option::is_none).count() >= 2
        })
    };
    let fight = board.stones().rev().take(RECENT_STONES).find(is_open);
    fight.map_or_else(|| casual::last_or_centre(board), |(spot, _)| spot)
}
