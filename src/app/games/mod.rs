//! Gathers the four games into the switcher that every window program shows.

#[cfg(test)]
mod chooser_tests;
#[cfg(test)]
mod collection_tests;
#[cfg(test)]
mod drop_tests;
#[cfg(test)]
mod engine_tests;
#[cfg(test)]
mod fit_tests;
#[cfg(test)]
mod guest_tests;
#[cfg(test)]
mod kept_tests;
#[cfg(test)]
mod language_tests;
#[cfg(test)]
mod loss_tests;
#[cfg(test)]
mod monkey_tests;
#[cfg(test)]
mod my_sets_tests;
#[cfg(test)]
mod people_tests;
#[cfg(test)]
mod school_tests;
#[cfg(test)]
mod stuck_tests;
#[cfg(test)]
pub mod tests;
#[cfg(test)]
mod word_list_tests;

use super::window_program::{Start, Surroundings, WindowProgram};
use super::{program, xdamas, xflip, xnogo, xpexeso};
use crate::keep::Home;
use crate::ui::{GameEntry, GameInfo, GameSwitcher, Help};
use anyhow::Result;
use std::time::Instant;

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

pub fn all() -> Vec<&'static GameInfo> {
    GAMES.map(|(info, _)| info).into()
}

/// `start` and `doc` are for the program's `own` game.
pub fn switcher(
    own: &GameInfo,
    start: Start,
    doc: Option<Help>,
    seed: Option<u64>,
    home: &Home,
    surroundings: Surroundings,
) -> GameSwitcher {
    let entry = |(info, visit): (&'static GameInfo, Visit)| {
        let home = home.clone();
        let surroundings = surroundings.clone();
        let open = Box::new(move || {
            let start = visit(&home, program::seed(seed)?)?;
            Ok(start(surroundings.clone()))
        });
        GameEntry { info, doc: doc.clone().filter(|_| info.program == own.program), open }
    };
    let present = GAMES.iter().position(|(info, _)| info.program == own.program).unwrap_or(0);
    GameSwitcher::new(
        GAMES.map(entry).into(),
        present,
        start(surroundings.clone()),
        surroundings.log.clone(),
        Instant::now(),
    )
    .remembering(home)
}

/// The game of a `program` as that starts with no options, for a benchmark.
#[cfg(feature = "tools")]
pub fn started_plainly(program: &str, home: &Home) -> Result<GameSwitcher> {
    use crate::library::Library;
    let Some((info, visit)) = GAMES.into_iter().find(|(info, _)| info.program == program) else {
        anyhow::bail!("there is no program {program}");
    };
    let library = super::library::open(home, Library::WINDOWS_PATIENCE);
    let surroundings = Surroundings { library, ..Surroundings::default() };
    Ok(switcher(info, visit(home, 1)?, None, Some(1), home, surroundings))
}
