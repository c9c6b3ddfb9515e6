//! Pexeso, the memory game.

mod batch;
mod computer;
mod contest;
mod expert;
mod memory;
mod players;
mod record;
pub mod rules;
mod saved;
mod sets;
mod settings;
mod solitaire;
mod talk;
mod view;

pub use batch::play_batch;
pub use computer::Strategy;
pub use players::Players;
pub use saved::Preferences;
pub use sets::{Origin, PictureSet, SetList};
pub use settings::{MAX_DELAY, MAX_REMEMBERED_MOVES, Mind, Settings};
pub use talk::Talk;
pub use view::{INFO, PexesoScreen, Setup};
