//! The reference collection: a file that stays open for Find, whatever else is opened, and that
//! the next start remembers.

use super::presented::Presented;
use crate::collection::{Format, IndexCache, Searchable, Source};
use crate::files::{self, Decoded, FileError, FileErrorKind, printable};
use crate::keep::{Document, Fields};
use crate::session::{Match, Playable};
use crate::ui::{FileRequest, FileWork, Reply, SessionAtSeat};
use encoding_rs::Encoding;
use std::os::unix::fs::MetadataExt;
use std::path::Path;

/// A file's number, length and time of change, which tell cheaply whether to read it again.
type FileState = Option<(u64, u64, i64, i64)>;

fn state_of(path: &Path) -> FileState {
    let file = path.metadata().ok()?;
    Some((file.ino(), file.len(), file.ctime(), file.ctime_nsec()))
}

struct Contents<F> {
    games: Searchable<F>,
    /// From just before it was read.
    state: FileState,
}

fn read<F: Format>(
    path: &Path,
    encoding: Option<&'static Encoding>,
    rules: &str,
    cache: &IndexCache,
) -> Result<Decoded<Contents<F>>, FileError> {
    let state = state_of(path);
    Ok(match Searchable::open(path, encoding, rules, cache)? {
        Decoded::Read(games) => Decoded::Read(Contents { games, state }),
        Decoded::InOtherEncoding(sample) => Decoded::InOtherEncoding(sample),
    })
}

pub struct Reference<G: Presented> {
    /// Whether the last run's choice has been looked up. The start does not wait for that.
    is_recalled: bool,
    source: Option<Source>,
    /// Nothing until it has first been read.
    contents: Option<Result<Contents<G::File>, FileError>>,
    /// It gives nothing if the file is still as it was.
    reading: Option<FileWork<Option<Contents<G::File>>>>,
    /// The key of the position, and the game's file, when the reference was last looked at.
    checked_at: Option<(u64, Option<Source>)>,
    choice: Reply<Contents<G::File>>,
}

impl<G: Presented> Default for Reference<G> {
    fn default() -> Self {
        Self {
            is_recalled: false,
            source: None,
            contents: None,
            reading: None,
            checked_at: None,
            choice: Reply::default(),
        }
    }
}

fn settings<G: Presented>(play: &SessionAtSeat<'_, Match<G>>) -> Document {
    play.program.home.config(&format!("{}-reference.settings", G::KIND))
}

pub fn index_cache<G: Presented>(play: &SessionAtSeat<'_, Match<G>>) -> IndexCache {
    IndexCache::within(play.program.home.cache_folder())
}

impl<G: Presented> Reference<G> {
    /// Nothing unless there is a reference.
    pub fn name(&self) -> Option<String> {
        let name = self.source.as_ref()?.path.file_name()?;
        Some(printable(&name.to_string_lossy()))
    }

    pub fn games(&self) -> Option<Result<&Searchable<G::File>, &FileError>> {
        Some(self.contents.as_ref()?.as_ref().map(|contents| &contents.games))
    }

    /// The next `advance` looks whether the file has changed.
    pub fn check_soon(&mut self) {
        self.checked_at = None;
    }

    pub fn choose(&self, play: &mut SessionAtSeat<'_, Match<G>>) {
        let cache = index_cache(play);
        let open_file = play.source().cloned();
        let request = FileRequest::open_text(
            G::File::ENDINGS,
            play.present_folder(),
            move |path, encoding| match &open_file {
                // The user may have chosen its encoding and its rules already.
                Some(open) if files::is_same_file(&open.path, path) => {
                    read::<G::File>(path, encoding.or(open.encoding), &open.rules, &cache)
                }
                _ => read::<G::File>(path, encoding, "", &cache),
            },
        );
        play.request_file(request, self.choice.sequel());
    }

    pub fn close(&mut self, play: &SessionAtSeat<'_, Match<G>>) {
        *self = Self { is_recalled: true, ..Self::default() };
        settings(play).change(Fields::default().with("file", ""));
    }

    /// Returns whether the user has just chosen one.
    pub fn advance(&mut self, play: &SessionAtSeat<'_, Match<G>>) -> bool {
        if !self.is_recalled {
            self.is_recalled = true;
            let source = settings(play).read(|fields| Ok(Source::read(&fields))).flatten();
            self.source = source.filter(|source| source.path.is_absolute());
        }
        if let Some(contents) = self.choice.take() {
            let source = contents.games.games().source(None);
            settings(play).change(source.add_to(Fields::default()));
            self.source = Some(source);
            self.contents = Some(Ok(contents));
            self.reading = None;
            return true;
        }
        if let Some(outcome) = self.reading.as_ref().and_then(FileWork::take_outcome) {
            self.reading = None;
            if let Some(contents) = outcome.transpose() {
                self.contents = Some(contents);
            }
        }
        let moment = Some((play.position().key(), play.source().cloned()));
        if self.reading.is_none() && self.checked_at != moment {
            self.checked_at = moment;
            self.read_if_changed(index_cache(play));
        }
        false
    }

    fn read_if_changed(&mut self, cache: IndexCache) {
        let Some(source) = self.source.clone() else { return };
        let known = match &self.contents {
            Some(Ok(contents)) => contents.state,
            _ => None,
        };
        self.reading = Some(FileWork::read(&source.path.clone(), move |path| {
            files::check_is_file(path)?;
            if known.is_some() && known == state_of(path) {
                return Ok(None);
            }
            match read::<G::File>(path, source.encoding, &source.rules, &cache)? {
                Decoded::Read(contents) => Ok(Some(contents)),
                Decoded::InOtherEncoding(_) => Err(FileError::new(path, FileErrorKind::NotUtf8)),
            }
        }));
    }
}
