//! The list of picture sets, in the format of the original's `pexset-eng`.

use super::about::About;
use super::error::SetError;
use super::fields::{MAX_LIST_BYTES, marked_lines};
use super::picture_set::{Kind, MAX_FACES};
use super::source::Source;
use super::store::{BUILT_IN_LIST, LIST_NAME, Store, file_name};
use super::{Lesson, Origin, PictureSet, Reading, album, pairs};
use crate::files::{self, FileError, InputError, printable};
use crate::game_log::quoted;
use std::collections::BTreeSet;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

const MAX_SETS: usize = 1000;
/// The first release had so many built in. The user's own follow those, and so keep their numbers.
const FIRST_SETS: usize = 6;

/// Never empty. A faulty line keeps its number, so that it hides no other set.
pub struct SetList(Vec<Entry>);

#[derive(Clone)]
struct Entry {
    origin: Origin,
    contents: Result<Contents, FileError>,
    nameless_line: Option<usize>,
}

#[derive(Clone)]
enum Contents {
    Listed(Source),
    Album(PathBuf),
    Words(PathBuf),
    /// Words that have no file yet.
    Pasted(Arc<str>),
    Lesson(Lesson),
}

impl Contents {
    /// From the `fields` of a `line` in the list at `path`.
    fn of_line(
        line: usize,
        fields: &[String],
        path: &Path,
        store: Store,
    ) -> Result<Self, InputError> {
        match fields {
            [_, folder, list] if files::has_ending(list, &pairs::LIST_ENDINGS) => {
                Ok(Self::Words(locate(folder, path).join(list)))
            }
            [_, folder, back, names @ ..] if names.len() <= 1 => {
                let folder = locate(folder, path);
                let identity = store.identity(&folder);
                let back = back.clone();
                let names = names.first().cloned();
                Ok(Self::Listed(Source { store, folder, identity, back, names }))
            }
            _ => Err(InputError::on_line(line, SetError::BadLine)),
        }
    }
}

impl SetList {
    /// Reads the list at `path`, or else the built-in one. A folder or a word list is a list of one set.
    pub fn open(path: Option<&Path>) -> Result<Self, FileError> {
        let Some(path) = path else { return Self::built_in() };
        let inner = path.join(pairs::PAIRS_FILE);
        if inner.is_file() {
            let mut list = Self::of_one(path, Contents::Words(inner));
            let name = &mut list.0[0].origin.name;
            *name = printable(&About::of_folder(path).name_in(name));
            return Ok(list);
        }
        if path.is_dir() {
            return Ok(Self::of_one(path, Contents::Album(path.to_owned())));
        }
        let name = file_name(path).to_ascii_lowercase();
        let ending = pairs::LIST_ENDINGS.into_iter().find(|ending| name.ends_with(ending));
        if ending.is_none() || ending == Some(".txt") && names_sets(path)? {
            let text = files::text(&files::read(path, MAX_LIST_BYTES)?);
            return Self::parse(&text, path, Store::Disk);
        }
        Ok(Self::of_one(path, Contents::Words(path.to_owned())))
    }

    /// A list of one set, which serves only to look the words over. Errors call it by its `name`.
    pub fn of_pasted(text: &str, name: &str) -> Self {
        let mut list = Self::of_one(Path::new(name), Contents::Pasted(text.into()));
        list.0[0].origin.path = Some(PathBuf::from(name));
        list
    }

    pub fn pasted_text(&self, index: usize) -> Option<Arc<str>> {
        match &self.0[index].contents {
            Ok(Contents::Pasted(text)) => Some(text.clone()),
            _ => None,
        }
    }

    fn built_in() -> Result<Self, FileError> {
        let mut list = Self::parse(BUILT_IN_LIST, Path::new(LIST_NAME), Store::BuiltIn)?;
        for (lesson, name) in Lesson::NAMED {
            let origin =
                Origin { name: name.to_owned(), number: list.0.len() + 1, ..Origin::default() };
            let contents = Ok(Contents::Lesson(lesson));
            list.0.push(Entry { origin, contents, nameless_line: None });
        }
        Ok(list)
    }

    /// The set is named after its folder or its file.
    fn of_one(path: &Path, contents: Contents) -> Self {
        let identity = Store::Disk.identity(path);
        let bare = if path.is_dir() { identity.clone() } else { identity.with_extension("") };
        let name = printable(&file_name(&bare));
        let origin = Origin { name, path: Some(identity), number: 1, ..Origin::default() };
        Self(vec![Entry { origin, contents: Ok(contents), nameless_line: None }])
    }

    /// A list of one album, which has only the `photos` of these names in its `folder`.
    pub(super) fn of_photos(folder: &Path, photos: BTreeSet<PathBuf>) -> Self {
        let mut list = Self::of_one(folder, Contents::Album(folder.to_owned()));
        let origin = &mut list.0[0].origin;
        origin.name = format!("{} ({})", origin.name, photos.len());
        origin.photos = photos;
        list
    }

    /// The built-in sets, and those of a list in the user's `config` folder.
    pub fn shelf(config: Option<&Path>) -> Result<Self, FileError> {
        let mut shelf = Self::open(None)?;
        let Some(folder) = config else { return Ok(shelf) };
        let path = folder.join(LIST_NAME);
        if path.exists() {
            match Self::open(Some(&path)) {
                Ok(own) => {
                    shelf.0.splice(FIRST_SETS..FIRST_SETS, own.0);
                }
                Err(error) => log::warn!("{error}"),
            }
        }
        Ok(shelf)
    }

    fn parse(text: &str, path: &Path, store: Store) -> Result<Self, FileError> {
        let absolute = match store {
            Store::Disk => std::path::absolute(path).ok(),
            Store::BuiltIn => None,
        };
        let mut entries = Vec::new();
        for (line, fields) in marked_lines(text).take(MAX_SETS + 1) {
            let name = fields.as_ref().ok().and_then(|fields| fields.first().cloned());
            let nameless_line = if name.is_none() { Some(line) } else { None };
            let origin = Origin {
                path: absolute.clone(),
                name: name.unwrap_or_else(|| format!("(line {line})")),
                number: entries.len() + 1,
                ..Origin::default()
            };
            let contents = fields.and_then(|fields| Contents::of_line(line, &fields, path, store));
            let contents = contents.map_err(|fault| fault.in_file(path));
            entries.push(Entry { origin, contents, nameless_line });
        }
        match entries.len() {
            0 => Err(FileError::new(path, SetError::EmptyList)),
            1..=MAX_SETS => Ok(Self(entries)),
            _ => Err(FileError::new(path, SetError::TooManySets { limit: MAX_SETS })),
        }
    }

    pub fn is_built_in_name(name: &str) -> bool {
        Self::built_in().is_ok_and(|list| list.names().contains(&name))
    }

    pub fn names(&self) -> Vec<&str> {
        self.0.iter().map(|entry| entry.origin.name.as_str()).collect()
    }

    /// A list of this one set, which a worker can load.
    pub fn only(&self, index: usize) -> Self {
        Self(vec![self.0[index].clone()])
    }

    pub fn is_built_in(&self, index: usize) -> bool {
        self.0[index].origin.is_built_in()
    }

    /// What names a set while it is being read. A built-in one has only its name.
    pub fn path(&self, index: usize) -> PathBuf {
        let origin = self.origin(index);
        origin.path.clone().unwrap_or_else(|| PathBuf::from(&origin.name))
    }

    pub fn origin(&self, index: usize) -> &Origin {
        &self.0[index].origin
    }

    /// The number of its line in the list, if that is too faulty to give a name.
    pub fn nameless_line(&self, index: usize) -> Option<usize> {
        self.0[index].nameless_line
    }

    /// How many of the first sets chance may pick. Later built-in ones would change what a seed gives.
    pub fn for_chance(&self) -> usize {
        self.0
            .iter()
            .enumerate()
            .take_while(|(index, entry)| *index < FIRST_SETS || !entry.origin.is_built_in())
            .count()
    }

    pub fn lesson(&self, index: usize) -> Option<Lesson> {
        if let Ok(Contents::Lesson(lesson)) = self.0[index].contents { Some(lesson) } else { None }
    }

    /// The file of a set that is a word list.
    pub(super) fn words_path(&self, index: usize) -> Option<&Path> {
        let entry = &self.0[index];
        match &entry.contents {
            Ok(Contents::Words(path)) => Some(path),
            Ok(Contents::Pasted(_)) => entry.origin.path.as_deref(),
            _ => None,
        }
    }

    pub fn reading(&mut self, index: usize) -> &mut Reading {
        &mut self.0[index].origin.reading
    }

    /// Adds the sets of `other` that are not here yet, and gives the place of its first.
    pub fn join(&mut self, other: Self) -> usize {
        let first = self.place(&other.0[0].origin).unwrap_or(self.0.len());
        for entry in other.0 {
            if self.0.iter().all(|known| !known.origin.is(&entry.origin)) {
                self.0.push(entry);
            }
        }
        first
    }

    /// Drops the set whose folder or file is gone from this `path`.
    pub fn forget(&mut self, path: &Path) {
        let stays = |entry: &Entry| entry.origin.path.as_deref() != Some(path);
        if self.0.iter().any(stays) {
            self.0.retain(stays);
        }
    }

    /// The place of a set that was used before. Its own list joins this one if need be.
    pub fn find(&mut self, origin: &Origin) -> Result<usize, FileError> {
        if self.place(origin).is_none() {
            let own_list = match origin.path.as_deref() {
                Some(folder) if !origin.photos.is_empty() => {
                    Self::of_photos(folder, origin.photos.clone())
                }
                path => Self::open(path)?,
            };
            self.join(own_list);
        }
        let list = origin.path.as_deref().unwrap_or(Path::new(LIST_NAME));
        let index = self.place(origin).ok_or_else(|| {
            FileError::new(list, SetError::NoSuchSet { name: quoted(&origin.name) })
        })?;
        *self.reading(index) = origin.reading;
        Ok(index)
    }

    fn place(&self, origin: &Origin) -> Option<usize> {
        let is_namesake = |entry: &Entry| entry.origin.is_namesake_of(origin);
        self.0
            .iter()
            .position(|entry| entry.origin.is(origin))
            .or_else(|| self.0.iter().position(is_namesake))
    }

    /// Faults that leave a part of the set usable are added to `faults`.
    pub(super) fn open_set(
        &self,
        index: usize,
        faults: &mut Vec<FileError>,
    ) -> Result<PictureSet, FileError> {
        let mut set = self.open_contents(index, faults)?;
        if let Some(language) = set.origin.reading.names_in
            && set.is_of_pictures()
        {
            set.pair_with_words(language);
        }
        Ok(set)
    }

    fn open_contents(
        &self,
        index: usize,
        faults: &mut Vec<FileError>,
    ) -> Result<PictureSet, FileError> {
        let Entry { origin, contents, .. } = &self.0[index];
        let (set, folder) = match contents.as_ref().map_err(Clone::clone)? {
            Contents::Words(path) => {
                return pairs::of_list(origin.clone(), path, &files::read(path, pairs::MAX_BYTES)?);
            }
            Contents::Pasted(text) => {
                let path = self.path(index);
                let bytes = files::read_at_most(text.as_bytes(), pairs::MAX_BYTES);
                let bytes = bytes.map_err(|fault| fault.in_file(&path))?;
                return pairs::of_list(origin.clone(), &path, &bytes);
            }
            &Contents::Lesson(lesson) => {
                return pairs::of_lesson(origin.clone(), lesson)
                    .map_err(|cause| FileError::new(Path::new(&origin.name), cause));
            }
            Contents::Album(folder) => (album::open(origin.clone(), folder)?, folder),
            Contents::Listed(source) => {
                let backs = self.0.iter().filter_map(|entry| match &entry.contents {
                    Ok(Contents::Listed(other)) if other.identity == source.identity => {
                        Some(other.back.as_str())
                    }
                    _ => None,
                });
                let (back, faces) = source.open(&backs.collect::<Vec<_>>(), faults)?;
                (PictureSet::new(origin.clone(), back, faces, Kind::Listed), &source.folder)
            }
        };
        if set.faces.len() > MAX_FACES {
            return Err(FileError::new(folder, SetError::TooManyFaces { limit: MAX_FACES }));
        }
        Ok(set)
    }
}

/// A .txt may be a list of sets or of words.
fn names_sets(path: &Path) -> Result<bool, FileError> {
    let text = files::text(&files::read(path, pairs::MAX_BYTES)?);
    Ok(marked_lines(&text).next().is_some())
}

/// A folder that starts with a dot is relative to the list file.
fn locate(folder: &str, list: &Path) -> PathBuf {
    let base = match list.parent() {
        Some(parent) if folder.starts_with('.') => parent,
        _ => Path::new(""),
    };
    let tidy: PathBuf =
        base.join(folder).components().filter(|part| *part != Component::CurDir).collect();
    if tidy.as_os_str().is_empty() { PathBuf::from(".") } else { tidy }
}
