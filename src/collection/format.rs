//! How one game's files are spelled.

use super::file::Collection;
use crate::files::InputError;
use crate::messages::AnyError;
use crate::record::Record;
use crate::side::Side;
use encoding_rs::Encoding;
use std::fmt::Display;
use std::ops::Range;
use std::path::Path;

pub trait Format: Sized + 'static {
    type Game: Clone + Send;
    /// The first is the usual one.
    const ENDINGS: &[&str];
    const MAX_BYTES: u64;

    /// What is wrong with a file in which `split` finds nothing.
    fn no_game() -> InputError;
    /// Whether a file of this name, which holds `text` now, is of the kind that holds many games.
    fn holds_many(_path: &Path, _text: &str) -> bool {
        true
    }
    /// The offset of each game that could name its encoding, and the one that it names.
    fn stated_encodings(_bytes: &[u8]) -> Vec<(usize, Option<&'static Encoding>)> {
        Vec::new()
    }
    /// Whether these `games` open as exercises, with their moves hidden.
    fn holds_problems(_games: &Collection<Self>) -> bool {
        false
    }
    /// Where the games lie in `text`, sound or not.
    fn split(path: &Path, text: &str) -> Vec<Range<usize>>;
    /// The rules under which the games that name none replay. Has nothing if there is no such game.
    fn guess_rules(_games: &Collection<Self>) -> Option<RulesGuess> {
        None
    }
    /// Those that such games can be given.
    fn rule_sets() -> Vec<RuleSetName> {
        Vec::new()
    }
    fn read(entry: Entry<'_>) -> Result<Self::Game, InputError>;
    /// Read without playing the game through.
    fn details(entry: Entry<'_>) -> Details;
    /// The side that moves first under the game's rules. Its score comes first in a result.
    fn opener(_entry: Entry<'_>) -> Side {
        Side::Black
    }
    fn write(game: &Self::Game, spelling: Spelling) -> Result<String, InputError>;
    /// The text of a sound game for another file. It must name its rules.
    fn copy(entry: Entry<'_>, spelling: Spelling) -> Result<String, InputError> {
        Self::write(&Self::read(entry)?, spelling)
    }
    /// The rules, the start and the main line, as a text that only duplicates share. A game with
    /// no moves has none.
    fn moves(_game: &Self::Game) -> Option<String> {
        None
    }
    /// Gives a `game` all that is written in its duplicate. Returns whether that was more than tags.
    fn absorb(_game: &mut Self::Game, _duplicate: &Self::Game) -> bool {
        false
    }
    /// What writing `new` in the place of `old` would do.
    fn change(old: Entry<'_>, new: &Self::Game) -> Change;
    /// Tells `note` the key of each position of the main line, and the move made from it or "".
    /// Returns the result: 0 for Black, 1 for White, 2 for a draw.
    fn positions(
        _entry: Entry<'_>,
        _note: &mut dyn FnMut(u64, &str),
    ) -> Result<Option<usize>, InputError> {
        Ok(None)
    }
}

choices! {
    pub enum Detail: "detail" {
        Black = "black",
        White = "white",
        Result = "result",
        Event = "event",
        Date = "date",
    }
}

/// Indexed by `Detail`.
pub type Details = [String; 5];

/// What the file that a game goes into is like.
#[derive(Clone, Copy, Debug)]
pub struct Spelling {
    pub holds_many: bool,
    pub encoding: &'static Encoding,
}

impl Spelling {
    pub const USUAL: Self = Self { holds_many: true, encoding: encoding_rs::UTF_8 };
}

pub struct RuleSetName {
    /// As `Entry` has it.
    pub word: String,
    /// In the user's language.
    pub shown: Box<dyn Display>,
}

#[derive(Clone, Debug)]
pub struct RulesGuess {
    /// As `Entry` has them.
    pub rules: String,
    /// What the user should be told, where other rules fit as well.
    pub doubt: Option<AnyError>,
}

/// One game as it stands in its file.
#[derive(Clone, Copy, Debug)]
pub struct Entry<'a> {
    pub path: &'a Path,
    pub text: &'a str,
    /// Both count from 1.
    pub line: usize,
    pub number: usize,
    /// The word for the rules of a game that does not name its own. Empty for the usual ones.
    pub rules: &'a str,
}

/// What would happen to a game in a file if a later state of it took its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Nothing,
    Adds,
    DropsMoves,
    /// Something that could not be read.
    DropsNotes,
}

impl Change {
    pub fn between<M: Clone + PartialEq, F: Format<Game = Record<M>>>(
        old: Entry<'_>,
        new: &Record<M>,
    ) -> Self {
        let Ok(old) = F::read(old) else { return Self::DropsNotes };
        if F::write(&old, Spelling::USUAL) == F::write(new, Spelling::USUAL) {
            Self::Nothing
        } else if new.has_every_move_of(&old) {
            Self::Adds
        } else {
            Self::DropsMoves
        }
    }
}
