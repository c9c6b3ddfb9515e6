//! The library: every game, draft, person and result, in one SQLite database that all the programs
//! share. All SQL is here. `docs/dev/reference.md` gives the promises, and
//! `docs/dev/formats.md` the tables.

mod change;
mod contents;
mod database;
mod error;
mod exercises;
mod game_rows;
mod game_text;
mod games;
mod handle;
mod id;
mod keeper;
mod open_games;
mod other_files;
mod people;
mod people_rows;
mod queue;
mod reading;
mod results;
mod salvage;
mod saved;
#[cfg(test)]
mod tests;
pub mod title_marks;
mod writer;

pub use change::Change;
pub use database::{Database, OldFile, Setup};
pub use error::{LibraryError, Result};
pub use exercises::{Attempt, OwnExercise};
pub use games::{Game, GameId, GameLine, Kind, Player, Shelf, Stage, StoredGame, Summary};
pub use handle::Library;
#[cfg(test)]
pub use handle::settle_libraries;
pub use id::Id;
pub use keeper::{GameKeeper, Snapshot};
pub use other_files::OtherLibrary;
pub use people::{
    FACES, LONGEST_NAME, People, Person, PersonId, ROBOT_FACE, Who, by_class, name_key,
};
pub use reading::Reading;
pub use results::{GameResult, PairTry};
pub use saved::{Purpose, ResumeError, Saved};
