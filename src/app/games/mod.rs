//! Gathers the four games into the switcher that every window program shows.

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
use crate::ui::{GameEntry, GameInfo, Help, Host, Switcher};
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
pub type Start = Box<dyn FnOnce(Surroundings) -> Host>;

type Visit = fn(&Home, u64) -> Result<Start>;

const GAMES: [(&GameInfo, Visit); 4] = [
    game::<xpexeso::Options>(),
    game::<xdamas::Options>(),
    game::<xnogo::Options>(),
    game::<xflip::Options>(),
];

const fn game<Program: WindowProgram>() -> (&'static GameInfo, Visit) {
    (Program::INFO, Program::visit)
}

/// `start` and `doc` are for the program's `own` game.
pub fn switcher(
    own: &GameInfo,
    start: Start,
    doc: Option<Help>,
    seed: Option<u64>,
    home: &Home,
    surroundings: Surroundings,
) -> Switcher {
    let entry = |(info, visit): (&'static GameInfo, Visit)| {
        let (home, surroundings) = (home.clone(), surroundings.clone());
        let open = move || {
            let start = program::seed(seed).and_then(|seed| visit(&home, seed));
            Ok(start.map_err(|error| error.to_string())?(surroundings.clone()))
        };
        let doc = doc.clone().filter(|_| info.program == own.program);
        GameEntry {
            info,
            help: doc.unwrap_or_else(|| Help::marked_up(info.help)),
            open: Box::new(open),
        }
    };
    let present = GAMES.iter().position(|(info, _)| info.program == own.program).unwrap_or(0);
    Switcher::new(
        GAMES.map(entry).into(),
        present,
        start(surroundings.clone()),
        surroundings.log.clone(),
        Instant::now(),
    )
}
