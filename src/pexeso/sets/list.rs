//! The list of picture sets, in the format of the original's `pexset-eng`.

use super::fields::{MAX_LIST_BYTES, marked_lines};
use super::picture_set::{PictureSet, Source};
use super::store::{BUILT_IN_LIST, BUILT_IN_LIST_NAME, Store};
use crate::files::{self, Fault, FileError};
use std::path::{Component, Path, PathBuf};

const SHAPE: &str = "expected > NAME FOLDER BACK and perhaps a name file, with double quotes around a field that has spaces";

/// Never empty. A faulty line keeps its number, so that it hides no other set.
pub struct SetList {
    names: Vec<String>,
    sources: Vec<Result<Source, FileError>>,
}

impl SetList {
    /// Reads the list at `path`, or else the built-in one.
    pub fn open(path: Option<&Path>) -> Result<Self, FileError> {
        match path {
            Some(path) => {
                Self::parse(&files::text(&files::read(path, MAX_LIST_BYTES)?), path, Store::Disk)
            }
            None => Self::parse(BUILT_IN_LIST, Path::new(BUILT_IN_LIST_NAME), Store::BuiltIn),
        }
    }

    fn parse(text: &str, path: &Path, store: Store) -> Result<Self, FileError> {
        let mut list = Self { names: Vec::new(), sources: Vec::new() };
        for (line, fields) in marked_lines(text) {
            let name = fields.as_ref().ok().and_then(|fields| fields.first().cloned());
            list.names.push(name.unwrap_or(format!("(line {line})")));
            let source = fields.and_then(|fields| match &fields[..] {
                [_, folder, back, names @ ..] if names.len() <= 1 => {
                    let folder = locate(folder, path);
                    let identity = store.identity(&folder);
                    Ok(Source {
                        store,
                        folder,
                        identity,
                        back: back.clone(),
                        names: names.first().cloned(),
                    })
                }
                _ => Err(Fault::on_line(line, SHAPE)),
            });
            list.sources.push(source.map_err(|fault| fault.in_file(path)));
        }
        if list.names.is_empty() {
            return Err(FileError::new(
                path,
                "lists no picture set: only lines that begin with > count",
            ));
        }
        Ok(list)
    }

    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// Decodes a set. If anything is broken, gives the first fault.
    pub fn load(&self, index: usize) -> Result<PictureSet, FileError> {
        let mut faults = Vec::new();
        let set = self.load_sound_part(index, &mut faults)?;
        faults.into_iter().next().map_or(Ok(set), Err)
    }

    /// Decodes a set, and gives the number of its sound faces and every fault.
    pub fn check(&self, index: usize) -> (usize, Vec<FileError>) {
        let mut faults = Vec::new();
        let faces = self
            .load_sound_part(index, &mut faults)
            .map(|set| set.faces.len())
            .map_err(|fault| faults.insert(0, fault));
        (faces.unwrap_or(0), faults)
    }

    fn load_sound_part(
        &self,
        index: usize,
        faults: &mut Vec<FileError>,
    ) -> Result<PictureSet, FileError> {
        let source = self.sources[index].as_ref().map_err(Clone::clone)?;
        let neighbours =
            self.sources.iter().flatten().filter(|other| other.identity == source.identity);
        let backs: Vec<&str> = neighbours.map(|other| other.back.as_str()).collect();
        source.load(&self.names[index], &backs, faults)
    }
}

/// A folder that starts with a dot is relative to the list file.
fn locate(folder: &str, list: &Path) -> PathBuf {
    let base = list.parent().filter(|_| folder.starts_with('.')).unwrap_or(Path::new(""));
    let tidy: PathBuf =
        base.join(folder).components().filter(|part| *part != Component::CurDir).collect();
    if tidy.as_os_str().is_empty() { PathBuf::from(".") } else { tidy }
}
