//! Gathers the four games into the parlor that every window program shows.

#[cfg(test)]
mod kept_tests;
#[cfg(test)]
mod monkey_tests;
#[cfg(test)]
mod tests;

use super::window_program::WindowProgram;
use super::{program, xdamas, xflip, xnogo, xpexeso};
use crate::game_log::GameLog;
use crate::keep::Home;
use crate::ui::{Help, Parlor, Room, Sign, Table};
use anyhow::Result;
use std::time::Instant;

/// What a screen is given to start with.
#[derive(Clone, Default)]
pub struct Surroundings {
    pub log: GameLog,
    pub display: String,
    pub is_remote: bool,
}

/// A game whose options and files have been read, and that needs only a place to be shown.
pub type Start = Box<dyn FnOnce(Surroundings) -> Table>;

type Visit = fn(&Home, u64) -> Result<Start>;

const GAMES: [(&Sign, Visit); 4] = [
    game::<xpexeso::Options>(),
    game::<xdamas::Options>(),
    game::<xnogo::Options>(),
    game::<xflip::Options>(),
];

const fn game<Program: WindowProgram>() -> (&'static Sign, Visit) {
    (Program::SIGN, Program::visit)
}

/// `start` and `doc` are for the program's `own` game.
pub fn parlor(
    own: &Sign,
    start: Start,
    doc: Option<Help>,
    seed: Option<u64>,
    home: &Home,
    surroundings: Surroundings,
) -> Parlor {
    let room = |(sign, visit): (&'static Sign, Visit)| {
        let (home, surroundings) = (home.clone(), surroundings.clone());
        let open = move || {
            let start = program::seed(seed).and_then(|seed| visit(&home, seed));
            Ok(start.map_err(|error| error.to_string())?(surroundings.clone()))
        };
        let doc = doc.clone().filter(|_| sign.program == own.program);
        Room { sign, help: doc.unwrap_or_else(|| Help::marked_up(sign.help)), open: Box::new(open) }
    };
    let present = GAMES.iter().position(|(sign, _)| sign.program == own.program).unwrap_or(0);
    Parlor::new(
        GAMES.map(room).into(),
        present,
        start(surroundings.clone()),
        surroundings.log.clone(),
        Instant::now(),
    )
}
