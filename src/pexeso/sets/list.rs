//! The list of picture sets, in the format of the original's `pexset-eng`.

use super::NamedPicture;
use super::error::SetError;
use super::fields::{MAX_LIST_BYTES, marked_lines};
use super::picture_set::{Kind, MAX_FACES};
use super::source::Source;
use super::store::{BUILT_IN_LIST, LIST_NAME, Store, file_name};
use super::{Flaw, Lesson, Origin, PictureSet, Reading, album, pairs};
use crate::files::{self, FileError, InputError, printable};
use crate::game_log::quoted;
use crate::gfx::PictureError;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

const MAX_SETS: usize = 1000;
/// The first release had so many built in. The user's own follow those, and so keep their numbers.
const FIRST_SETS: usize = 6;

/// Never empty. A faulty line keeps its number, so that it hides no other set.
pub struct SetList(Vec<Entry>);

struct Entry {
    origin: Origin,
    kind: Result<Stock, FileError>,
    nameless_line: Option<usize>,
}

enum Stock {
    Listed(Source),
    Album(PathBuf),
    Words(PathBuf),
    Lesson(Lesson),
}

impl Stock {
    /// From the `fields` of a `line` in the list at `path`.
    fn of_line(
        line: usize,
        fields: &[String],
        path: &Path,
        store: Store,
    ) -> Result<Self, InputError> {
        match fields {
            [_, folder, list] if list.to_ascii_lowercase().ends_with(".csv") => {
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
        let Some(path) = path else {
            let mut list = Self::parse(BUILT_IN_LIST, Path::new(LIST_NAME), Store::BuiltIn)?;
            for (lesson, name) in Lesson::NAMED {
                let origin = Origin {
                    path: None,
                    name: name.to_owned(),
                    number: list.0.len() + 1,
                    reading: Reading::default(),
                };
                list.0.push(Entry { origin, kind: Ok(Stock::Lesson(lesson)), nameless_line: None });
            }
            return Ok(list);
        };
        let identity = Store::Disk.identity(path);
        let inner = path.join(pairs::PAIRS_FILE);
        let ending = pairs::LIST_ENDINGS
            .into_iter()
            .find(|ending| file_name(path).to_ascii_lowercase().ends_with(ending));
        let kind = match ending {
            _ if inner.is_file() => Stock::Words(inner),
            _ if path.is_dir() => Stock::Album(path.to_owned()),
            Some(".csv" | ".tsv") => Stock::Words(path.to_owned()),
            _ => match files::text(&files::read(path, MAX_LIST_BYTES)?) {
                text if ending.is_some() && marked_lines(&text).next().is_none() => {
                    Stock::Words(path.to_owned())
                }
                text => return Self::parse(&text, path, Store::Disk),
            },
        };
        let name = printable(&file_name(&if path.is_dir() {
            identity.clone()
        } else {
            identity.with_extension("")
        }));
        Ok(Self(vec![Entry {
            nameless_line: None,
            origin: Origin { name, path: Some(identity), number: 1, reading: Reading::default() },
            kind: Ok(kind),
        }]))
    }

    /// The built-in sets, and those of a list in the user's `config` folder.
    pub fn shelf(config: Option<&Path>) -> Result<Self, FileError> {
        let mut shelf = Self::open(None)?;
        if let Some(path) = config.map(|folder| folder.join(LIST_NAME)).filter(|path| path.exists())
        {
            let own = Self::open(Some(&path)).inspect_err(|error| log::warn!("{error}"));
            shelf.0.splice(FIRST_SETS..FIRST_SETS, own.into_iter().flat_map(|own| own.0));
        }
        Ok(shelf)
    }

    fn parse(text: &str, path: &Path, store: Store) -> Result<Self, FileError> {
        let absolute = std::path::absolute(path).ok().filter(|_| store == Store::Disk);
        let mut entries = Vec::new();
        for (line, fields) in marked_lines(text).take(MAX_SETS + 1) {
            let name = fields.as_ref().ok().and_then(|fields| fields.first().cloned());
            let nameless_line = if name.is_none() { Some(line) } else { None };
            let origin = Origin {
                path: absolute.clone(),
                name: name.unwrap_or_else(|| format!("(line {line})")),
                number: entries.len() + 1,
                reading: Reading::default(),
            };
            let kind = fields.and_then(|fields| Stock::of_line(line, &fields, path, store));
            let kind = kind.map_err(|fault| fault.in_file(path));
            entries.push(Entry { origin, kind, nameless_line });
        }
        match entries.len() {
            0 => Err(FileError::new(path, SetError::EmptyList)),
            1..=MAX_SETS => Ok(Self(entries)),
            _ => Err(FileError::new(path, SetError::TooManySets { limit: MAX_SETS })),
        }
    }

    pub fn names(&self) -> Vec<&str> {
        self.0.iter().map(|entry| entry.origin.name.as_str()).collect()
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
        if let Ok(Stock::Lesson(lesson)) = self.0[index].kind { Some(lesson) } else { None }
    }

    pub fn is_word_list(&self, index: usize) -> bool {
        matches!(self.0[index].kind, Ok(Stock::Words(_)))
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

    /// The place of a set that was used before. Its own list joins this one if need be.
    pub fn find(&mut self, origin: &Origin) -> Result<usize, FileError> {
        if self.place(origin).is_none() {
            self.join(Self::open(origin.path.as_deref())?);
        }
        let list = origin.path.as_deref().unwrap_or(Path::new(LIST_NAME));
        let index = self.place(origin).ok_or_else(|| {
            FileError::new(list, SetError::NoSuchSet { name: quoted(&origin.name) })
        })?;
        *self.reading(index) = origin.reading;
        Ok(index)
    }

    fn place(&self, origin: &Origin) -> Option<usize> {
        let is_namesake =
            |entry: &Entry| entry.origin.path == origin.path && entry.origin.name == origin.name;
        self.0
            .iter()
            .position(|entry| entry.origin.is(origin))
            .or_else(|| self.0.iter().position(is_namesake))
    }

    /// A set that is fit to be dealt. If a listed one has anything broken, gives the first fault.
    pub fn load(&self, index: usize) -> Result<PictureSet, FileError> {
        let set = self.preview(index)?;
        set.check_faces()?;
        if set.kind == Kind::Album {
            album::mark_copies(&set);
            album::decode_small_files(&set);
        }
        let folder = set.origin.path.clone().unwrap_or_default();
        set.for_next_deal().ok_or_else(|| {
            let flaw = set
                .faces
                .iter()
                .find_map(|face| face.known_flaw())
                .map(Flaw::to_string)
                .unwrap_or_default();
            FileError::new(&folder, SetError::NoneReadable { flaw })
        })
    }

    /// Like `load`, but decodes no face.
    pub fn preview(&self, index: usize) -> Result<PictureSet, FileError> {
        let mut faults = Vec::new();
        let set = self.open_set(index, &mut faults)?;
        faults.into_iter().next().map_or(Ok(set), Err)
    }

    /// Decodes a set, and gives the number of its sound pairs and every fault.
    pub fn check(&self, index: usize) -> (usize, Vec<FileError>) {
        let mut sound = 0;
        let mut faults = Vec::new();
        match self.open_set(index, &mut faults) {
            Ok(set) if set.kind == Kind::Pairs => {
                let flaws = |face: &Arc<NamedPicture>| {
                    face.is_photo()
                        .then(|| face.undecoded().picture().err().map(|flaw| face.error(flaw)))?
                };
                let broken: Vec<FileError> =
                    set.faces.chunks(2).filter_map(|pair| pair.iter().find_map(flaws)).collect();
                sound = set.pairs() - broken.len();
                faults.extend(broken);
            }
            Ok(set) => {
                let is_album = set.kind == Kind::Album;
                if is_album {
                    album::mark_copies(&set)
                } else {
                    set.warn_of_copies()
                }
                // One by one, so that no picture is held longer than it takes to check it.
                set.faces.into_iter().for_each(|face| match face.picture() {
                    Ok(_) => sound += 1,
                    Err(flaw)
                        if is_album
                            && !matches!(flaw, Flaw::Unreadable(PictureError::Damaged(_))) =>
                    {
                        log::warn!("{}; it is left out", face.error(flaw))
                    }
                    Err(flaw) => faults.push(face.error(flaw)),
                })
            }
            Err(fault) => faults.insert(0, fault),
        }
        (sound, faults)
    }

    fn open_set(&self, index: usize, faults: &mut Vec<FileError>) -> Result<PictureSet, FileError> {
        let Entry { origin, kind, .. } = &self.0[index];
        let (set, folder) = match kind.as_ref().map_err(Clone::clone)? {
            Stock::Words(path) => return pairs::of_list(origin.clone(), path, faults),
            &Stock::Lesson(lesson) => {
                return pairs::of_lesson(origin.clone(), lesson)
                    .map_err(|cause| FileError::new(Path::new(&origin.name), cause));
            }
            Stock::Album(folder) => (album::open(origin.clone(), folder)?, folder),
            Stock::Listed(source) => {
                let backs = self.0.iter().filter_map(|entry| match &entry.kind {
                    Ok(Stock::Listed(other)) if other.identity == source.identity => {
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

/// A folder that starts with a dot is relative to the list file.
fn locate(folder: &str, list: &Path) -> PathBuf {
    let base = list.parent().filter(|_| folder.starts_with('.')).unwrap_or(Path::new(""));
    let tidy: PathBuf =
        base.join(folder).components().filter(|part| *part != Component::CurDir).collect();
    if tidy.as_os_str().is_empty() { PathBuf::from(".") } else { tidy }
}
