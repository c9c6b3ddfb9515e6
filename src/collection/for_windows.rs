//! Open and Save as a window does them, with no question that can be avoided.

use super::{Change, Collection, Format, Listing, SavePlan, Situation, Source, Way};
use crate::files::{self, Decoded, FileError, FileErrorKind};
use encoding_rs::Encoding;
use std::path::Path;
use std::sync::Arc;

pub enum FileContents<F: Format> {
    One(F::Game, Listing<F>),
    Many(Arc<Collection<F>>),
    Problems(Source),
}

pub fn read_games<F: Format>(
    path: &Path,
    encoding: Option<&'static Encoding>,
) -> Result<Decoded<FileContents<F>>, FileError> {
    files::check_is_file(path)?;
    let games = Arc::new(Collection::<F>::open(path, encoding)?);
    if encoding.is_none() && games.len() > 0 && games.bad_letters().is_some() {
        return Ok(Decoded::in_other_encoding(games.bytes()));
    }
    if F::holds_problems(&games) {
        return Ok(Decoded::Read(FileContents::Problems(games.source(None))));
    }
    // This sums the whole file, once, which the choice of a game would else do in the event loop.
    games.source(Some(0));
    if games.len() > 1 {
        return Ok(Decoded::Read(FileContents::Many(games)));
    }
    let game = games.game(0).map_err(|fault| fault.in_file(path))?;
    Ok(Decoded::Read(FileContents::One(game, Listing::new(games))))
}

/// Whether `read_games` would succeed.
pub fn check_games<F: Format>(path: &Path) -> Result<(), FileError> {
    let games = Collection::<F>::open(path, None)?;
    if games.len() <= 1 {
        games.game(0).map_err(|fault| fault.in_file(path))?;
    }
    Ok(())
}

/// Where in its file a game has been put.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SavedWay {
    /// The file holds nothing else.
    Alone,
    OverItself,
    Added,
    /// Its earlier self has been changed in the file, and stays.
    BesideChanged,
    /// Its earlier self has notes that could not be read, and stays.
    BesideUnreadable,
}

pub struct SavedGame<F: Format> {
    pub source: Source,
    pub way: SavedWay,
    /// Whether the file's format holds only a position.
    pub is_position_only: bool,
    /// The game as it was in the file, if it had moves that it now lacks.
    pub replaced: Option<F::Game>,
}

/// Updates the game where it came from this file, and else adds it. Nothing else in a file is touched.
pub fn save_into<F: Format>(
    path: &Path,
    game: &F::Game,
    source: Option<&Source>,
) -> Result<SavedGame<F>, FileError> {
    let plan = SavePlan::<F>::new(path, game, source)?;
    let way = match plan.situation {
        Situation::Empty => Some(Way::ReplaceAll),
        _ => plan.ways().first().copied(),
    };
    let way = way.ok_or_else(|| FileError::new(path, FileErrorKind::HoldsOther))?;
    let source = plan.carry_out(way)?;
    let way = match (way, plan.situation) {
        (Way::Add, Situation::ChangedOnDisk) => SavedWay::BesideChanged,
        (Way::Add, Situation::Own(..)) => SavedWay::BesideUnreadable,
        (Way::Add, _) => SavedWay::Added,
        (Way::Update(_), _) if plan.old.len() > 1 => SavedWay::OverItself,
        _ => SavedWay::Alone,
    };
    let replaced = match plan.situation {
        Situation::Own(index, Change::DropsMoves) => plan.old.game(index).ok(),
        _ => None,
    };
    Ok(SavedGame { source, way, is_position_only: !plan.old.holds_many(), replaced })
}
