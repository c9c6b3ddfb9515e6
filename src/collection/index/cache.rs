//! Keeps indices in the user's cache folder. Trouble with the cache costs only time.
//!
//! A file is a row of blocks, each with its length and its checksum: the `Stamp`, the places of
//! the games, the index's small tables, and its occurrences.

use super::{Occurrence, PositionIndex};
use crate::collection::file::{PlaceInText, checksum};
use crate::collection::{Collection, Format};
use crate::files::{self, FileError, MEGABYTE};
use encoding_rs::Encoding;
use std::cmp::Reverse;
use std::fs::{self, DirBuilder, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Read, Write};
use std::os::unix::fs::{DirBuilderExt, MetadataExt};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

const FORMAT: &str = "xparlor index 1";
const FOLDER: &str = "indices";
const MOST_FILES: usize = 50;
const MOST_BYTES: u64 = 512 * MEGABYTE;

/// The default one keeps nothing.
#[derive(Clone, Default)]
pub struct IndexCache {
    folder: Option<PathBuf>,
}

/// What the cache has for one file.
pub(in crate::collection) struct Cached {
    pub places: Vec<PlaceInText>,
    /// Those that were assumed for the index. Under any others it is stale.
    pub rules: String,
    pub index: PositionIndex,
}

/// All that an index depends on, but for the rules. One with any other stamp is stale.
pub(in crate::collection) struct Stamp {
    /// Of the cache's file, of which there is one for each file of games.
    name: String,
    text: String,
}

impl Stamp {
    pub fn of<F: Format>(path: &Path, bytes: &[u8], encoding: Option<&'static Encoding>) -> Self {
        let path = path.canonicalize().unwrap_or(path.to_owned());
        // Another build may read games or hash positions in another way.
        let program = fs::metadata("/proc/self/exe").ok();
        let build = program.map(|file| (file.len(), file.mtime(), file.mtime_nsec()));
        let version = env!("CARGO_PKG_VERSION");
        let content = (bytes.len(), hash(bytes));
        let reading = (F::ENDINGS[0], encoding.map(Encoding::name));
        Self {
            name: format!("{:016x}", hash((path, F::ENDINGS[0]))),
            text: format!("{FORMAT} {version} {build:?} {content:?} {reading:?}"),
        }
    }

    fn of_games<F: Format>(games: &Collection<F>) -> Self {
        Self::of::<F>(&games.path, games.bytes(), games.named_encoding)
    }
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

impl IndexCache {
    pub fn within(cache_folder: Option<&Path>) -> Self {
        Self { folder: cache_folder.map(|folder| folder.join(FOLDER)) }
    }

    /// Gives nothing unless the file is whole and has this very `stamp`.
    pub(in crate::collection) fn load(&self, stamp: &Stamp) -> Option<Cached> {
        let path = self.folder.as_ref()?.join(&stamp.name);
        files::check_is_file(&path).ok()?;
        let mut file = File::open(path).ok()?;
        if read_block::<u8>(&mut file, stamp)? != stamp.text.as_bytes() {
            return None;
        }
        let places = postcard::from_bytes(&read_block(&mut file, stamp)?).ok()?;
        let summary = read_block(&mut file, stamp)?;
        let (rules, moves, results, left_out) = postcard::from_bytes(&summary).ok()?;
        let occurrences = read_block::<Occurrence>(&mut file, stamp)?;
        // The files that were unused for longest are the first to go.
        file.set_modified(SystemTime::now()).ok();
        let index = PositionIndex { occurrences, moves, results, left_out };
        Some(Cached { places, rules, index })
    }

    pub(in crate::collection) fn index_of<F: Format>(
        &self,
        games: &Collection<F>,
    ) -> Option<PositionIndex> {
        self.folder.as_ref()?;
        let Cached { rules, index, .. } = self.load(&Stamp::of_games(games))?;
        if rules == games.rules { Some(index) } else { None }
    }

    pub(in crate::collection) fn keep<F: Format>(
        &self,
        games: &Collection<F>,
        index: &PositionIndex,
    ) {
        let Some(folder) = &self.folder else { return };
        if let Err(error) = write(folder, games, index).and_then(|()| trim(folder)) {
            log::warn!("{}", FileError::new(folder, error));
        }
    }
}

fn write<F: Format>(folder: &Path, games: &Collection<F>, index: &PositionIndex) -> io::Result<()> {
    let stamp = Stamp::of_games(games);
    let places = postcard::to_stdvec(&games.games).map_err(io::Error::other)?;
    let tables = (&games.rules, &index.moves, &index.results, &index.left_out);
    let tables = postcard::to_stdvec(&tables).map_err(io::Error::other)?;
    DirBuilder::new().recursive(true).mode(0o700).create(folder)?;
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    for block in [stamp.text.as_bytes(), &places, &tables, bytemuck::cast_slice(&index.occurrences)]
    {
        file.write_all(bytemuck::bytes_of(&[block.len() as u64, seal(block, &stamp)]))?;
        file.write_all(block)?;
    }
    file.persist(folder.join(stamp.name))?;
    Ok(())
}

/// The stamp is part of it, so that a sound block of another index is not believed either.
fn seal(block: &[u8], stamp: &Stamp) -> u64 {
    hash((checksum(block), &stamp.text))
}

fn read_block<T: bytemuck::Pod>(file: &mut File, stamp: &Stamp) -> Option<Vec<T>> {
    let mut head = [0u64; 2];
    file.read_exact(bytemuck::bytes_of_mut(&mut head)).ok()?;
    let [length, wanted_seal] = head;
    if length > file.metadata().ok()?.len() {
        return None;
    }
    let mut block = vec![T::zeroed(); length as usize / size_of::<T>()];
    let bytes = bytemuck::cast_slice_mut(&mut block);
    file.read_exact(bytes).ok()?;
    if bytes.len() as u64 != length || seal(bytes, stamp) != wanted_seal {
        return None;
    }
    Some(block)
}

/// The latest file stays, however large it is.
fn trim(folder: &Path) -> io::Result<()> {
    let mut files = Vec::new();
    for entry in folder.read_dir()?.flatten() {
        // Another window may be trimming too.
        if let Ok(file) = entry.metadata() {
            files.push((Reverse(file.modified()?), file.len(), entry.path()));
        }
    }
    files.sort();
    let mut total = 0;
    for (rank, (_, size, path)) in files.into_iter().enumerate() {
        total += size;
        if rank >= MOST_FILES || (rank > 0 && total > MOST_BYTES) {
            fs::remove_file(path).ok();
        }
    }
    Ok(())
}
