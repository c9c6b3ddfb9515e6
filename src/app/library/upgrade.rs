//! Finds the files in which earlier releases kept games and results. Each comes into the library
//! once, and is left as it is.

use super::{old_games, old_results};
use crate::damas::session::{Checkers, CheckersMatch};
use crate::files::{self, InputError, MEGABYTE};
use crate::flip::session::FlipSession;
use crate::keep::{Fields, Home};
use crate::library::{Change, Id, OldFile, People};
use crate::nogo::session::{AtariGo, GoMatch};
use crate::pexeso::session::play::PexesoSession;
use jiff::Timestamp;
use std::path::{Path, PathBuf};

/// Far above what any release could read again, since Pexeso wrote past that.
const MAX_BYTES: u64 = 1024 * MEGABYTE;

/// The text of a file that an earlier release has left.
pub struct OldText {
    path: PathBuf,
    pub text: String,
    pub modified: Timestamp,
}

impl OldText {
    fn open(path: &Path) -> Option<Self> {
        let bytes = match files::read(path, MAX_BYTES) {
            Ok(bytes) => bytes,
            Err(error) => {
                log::warn!("{error}");
                return None;
            }
        };
        let modified = path.metadata().and_then(|facts| facts.modified()).ok();
        let modified =
            modified.and_then(|time| time.try_into().ok()).unwrap_or_else(Timestamp::now);
        Some(Self { path: path.to_owned(), text: files::text(&bytes), modified })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The id of the file's row of this `number`.
    pub fn id(&self, number: usize) -> Id {
        Id::of_import(&self.path.file_name().unwrap_or_default().to_string_lossy(), number)
    }

    pub fn fields(&self) -> Fields {
        let (fields, errors) = Fields::of_old_file(&self.text);
        for error in errors {
            self.warn(error);
        }
        fields
    }

    pub fn warn(&self, error: InputError) {
        log::warn!("{}; the rest comes into the library", error.in_file(&self.path));
    }
}

type Read = fn(&OldText, &People) -> Vec<Change>;

/// How each kind's name begins and ends. Those that spell people's names well come first.
const KINDS: [(&str, &str, Read); 11] = [
    ("xflip", ".class", old_results::flip_class),
    ("xpexeso", ".results", old_results::pexeso_results),
    ("xpexeso-", ".game", old_games::kept_game::<PexesoSession>),
    ("xflip-", ".game", old_games::kept_game::<FlipSession>),
    ("xnogo", ".progress", old_results::go_progress),
    ("xflip", ".memory", old_results::oracles_memory),
    ("xpexeso", ".records", old_results::pexeso_records),
    ("xdamas-", ".game", old_games::kept_game::<CheckersMatch>),
    ("xnogo-", ".game", old_games::kept_game::<GoMatch>),
    ("my-games", ".pdn", old_games::my_games::<Checkers>),
    ("my-games", ".sgf", old_games::my_games::<AtariGo>),
];

/// Files that an earlier release set aside for one bad line count too.
pub fn old_files(home: &Home) -> Vec<OldFile> {
    let mut paths = Vec::new();
    for folder in [home.state_folder(), home.data_folder()].into_iter().flatten() {
        paths.extend(folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path()));
    }
    paths.sort();
    paths.dedup();
    let mut files = Vec::new();
    for (start, ending, read) in KINDS {
        for path in &paths {
            let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            let first_name = name.split_once(".aside-").map_or(name.as_str(), |(first, _)| first);
            let middle = first_name.strip_prefix(start).and_then(|rest| rest.strip_suffix(ending));
            let is_number = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
            if middle.is_some_and(is_number) && path.is_file() {
                let path = path.clone();
                let read =
                    Box::new(move |people: &People| Some(read(&OldText::open(&path)?, people)));
                files.push(OldFile { name, read });
            }
        }
    }
    files
}
