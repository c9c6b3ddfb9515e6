//! Pexeso, the memory game.

mod batch;
mod computer;
mod contest;
mod expert;
mod game;
mod grid;
mod kept;
mod memory;
mod players;
mod record;
mod screen;
mod sets;
mod settings;
mod solitaire;
mod talk;

pub use batch::play_batch;
pub use computer::Strategy;
pub use grid::Grid;
pub use kept::Preferences;
pub use players::Players;
pub use screen::{PexesoScreen, SIGN, Setup};
pub use sets::{Origin, PictureSet, SetList};
pub use settings::{MAX_DELAY, MAX_REMEMBERED_MOVES, Mind, Settings};
pub use talk::Talk;
