//! Saves a set that was made in the editor as a new folder. Its photos are only read.

use super::about::{About, CardNote};
use super::draft::{BACKS, Draft, Side};
use super::error::SetError;
use super::originals::Originals;
use super::pairs::{BACK_STEM, PAIRS_FILE, QUESTION_BACK};
use super::store::Store;
use super::{MySets, NamedPicture, picture_words, word_list};
use crate::files::{self, FileError, spreadsheet};
use crate::gfx::{Framing, MAX_PICTURE_BYTES, Picture, Size, picture_extension};
use crate::library::Id;
use crate::worker::report_progress;
use std::collections::HashMap;
use std::fs::Permissions;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

const SAVED_SIDE: i32 = 720;
/// A photo is read large enough for a panorama that is this many times as wide as high.
const MOST_SIDES: i32 = 3;
const LARGEST_SOURCE: i32 = 4096;
const MAX_NAME_LETTERS: usize = 50;

/// The `folder` must be new. It appears with all that `fill` has put into it, or not at all.
pub(super) fn make_whole_folder(
    folder: &Path,
    fill: impl FnOnce(&Path) -> Result<(), FileError>,
) -> Result<(), FileError> {
    let blame = |error: std::io::Error| FileError::new(folder, error);
    if folder.symlink_metadata().is_ok() {
        return Err(FileError::new(folder, SetError::NameTaken));
    }
    let mut scratch = tempfile::Builder::new()
        .permissions(Permissions::from_mode(0o777))
        .tempdir_in(folder.parent().unwrap_or(folder))
        .map_err(blame)?;
    fill(scratch.path())?;
    std::fs::rename(scratch.path(), folder).map_err(blame)?;
    scratch.disable_cleanup(true);
    Ok(())
}

/// Writes the files of a draft into a folder.
struct Writer<'a> {
    draft: &'a Draft,
    folder: &'a Path,
    my_sets: Option<&'a MySets>,
    about: About,
    originals: Originals,
}

impl Draft {
    /// The `folder` must be new. A photo from `my_sets` that was not cropped again keeps its bytes.
    pub fn save(&self, folder: &Path, my_sets: Option<&MySets>) -> Result<(), FileError> {
        let old_id = self.replaces.as_deref().and_then(|old| About::of_folder(old).id);
        let about = About {
            id: Some(old_id.unwrap_or_else(Id::fresh)),
            name: Some(word_list::tidied(&self.name)),
            ..About::default()
        };
        make_whole_folder(folder, |folder| {
            let mut writer =
                Writer { draft: self, folder, my_sets, about, originals: Originals::default() };
            writer.save_pairs()?;
            writer.save_back()?;
            writer.about.save(folder)
        })
    }
}

impl Writer<'_> {
    fn save_pairs(&mut self) -> Result<(), FileError> {
        let mut stems = Stems::default();
        stems.take(BACK_STEM);
        let mut rows = vec![self.draft.languages.header()];
        let pairs = self.draft.begun_pairs();
        for (done, pair) in pairs.iter().enumerate() {
            report_progress(done, pairs.len())
                .map_err(|cause| FileError::new(self.folder, cause))?;
            let mut cells = Vec::new();
            for side in pair.iter().filter(|side| !side.is_empty()) {
                cells.push(match &side.file {
                    Some(file) => self.save_card(side, file, &stems.take_like(&side.text))?,
                    None => word_list::tidied(&side.text),
                });
            }
            if let [only] = &cells[..] {
                cells.push(only.clone());
            }
            rows.push(cells);
        }
        files::save(&self.folder.join(PAIRS_FILE), &spreadsheet::write(rows))
    }

    /// Like `save_file`, and notes what the file's name does not say.
    fn save_card(
        &mut self,
        side: &Side,
        file: &NamedPicture,
        stem: &str,
    ) -> Result<String, FileError> {
        let name = self.save_file(side, file, stem)?;
        if let Some(original) = side.photo().and_then(|photo| self.originals.of(photo)) {
            self.about.originals.insert(name.clone(), original);
        }
        let title = word_list::tidied(&side.text);
        let mut built_in_name = self.built_in_name(file);
        built_in_name.take_if(|english| !picture_words::is_translation(&title, english));
        let differs = !title.is_empty() && title != stem.replace('_', " ");
        if differs || built_in_name.is_some() {
            self.about.cards.insert(name.clone(), CardNote { title, built_in_name });
        }
        Ok(name)
    }

    fn built_in_name(&mut self, file: &NamedPicture) -> Option<String> {
        if file.is_built_in() {
            return picture_words::built_in_name(&file.path);
        }
        let about = self.originals.notes_beside(&file.path)?;
        about.cards.get(&file.file_name())?.built_in_name.clone()
    }

    fn save_back(&self) -> Result<(), FileError> {
        let back = &self.draft.back;
        if let Some(file) = &back.file {
            self.save_file(back, file, BACK_STEM)?;
            return Ok(());
        }
        let svg = BACKS[self.draft.back_number()];
        // With no file, a set has this back in the shape that its words need.
        if svg == QUESTION_BACK {
            return Ok(());
        }
        let bytes = Picture::built_in(svg).to_jpeg(Size::square(SAVED_SIDE));
        files::save(&self.folder.join(format!("{BACK_STEM}.jpg")), &bytes)
    }

    /// Gives the name of the new file. A new photo loses its camera's notes.
    fn save_file(&self, side: &Side, file: &NamedPicture, stem: &str) -> Result<String, FileError> {
        let source = &file.path;
        let home = source.parent().unwrap_or(source);
        let is_finished = side.framing == Framing::default()
            && self.my_sets.is_some_and(|my_sets| my_sets.has_folder(home));
        let old_name = file.file_name();
        let kept_ending = match picture_extension(&old_name) {
            _ if !file.is_photo() => old_name.rfind('.').map(|dot| &old_name[dot..]),
            Some(ending) if is_finished => Some(ending),
            _ => None,
        };
        let name = format!("{stem}{}", kept_ending.unwrap_or(".jpg"));
        let target = self.folder.join(&name);
        if kept_ending.is_none() {
            files::save(&target, &cropped(source, side.framing)?)?;
            return Ok(name);
        }
        // The earlier version of a set stays, and takes no room for the files that both have.
        let is_linked = self.draft.replaces.as_deref() == Some(home)
            && !source.is_symlink()
            && std::fs::hard_link(source, &target).is_ok();
        if !is_linked {
            files::save(&target, &files::read(source, MAX_PICTURE_BYTES)?)?;
        }
        Ok(name)
    }
}

fn cropped(photo: &Path, framing: Framing) -> Result<Vec<u8>, FileError> {
    let side = (MOST_SIDES * SAVED_SIDE * (100 + framing.zoom) / 100).min(LARGEST_SOURCE);
    let whole =
        Store::of(photo).picture(photo, side as u32).map_err(|error| error.in_file(photo))?;
    Ok(whole.framed(framing, SAVED_SIDE).to_jpeg(Size::square(SAVED_SIDE)))
}

/// A name like `title` that any disk can hold.
pub(super) fn file_stem(title: &str) -> String {
    let is_forbidden = |letter: char| letter.is_control() || r#"/\:*?"<>|"#.contains(letter);
    let tidy = word_list::tidied(&title.replace(is_forbidden, " "));
    match tidy.trim_start_matches(['.', ' ']) {
        "" => "card".to_owned(),
        visible => format!("{visible:.MAX_NAME_LETTERS$}").trim_end().to_owned(),
    }
}

/// The names that are taken, in lower case. Each has the last number that was put after it.
#[derive(Default)]
pub(super) struct Stems(HashMap<String, usize>);

impl Stems {
    pub fn take(&mut self, stem: &str) {
        self.0.insert(stem.to_lowercase(), 1);
    }

    /// The `file_stem` of the `title`, with a number after it if that is taken.
    pub fn take_like(&mut self, title: &str) -> String {
        let stem = file_stem(title);
        let mut name = stem.clone();
        let mut number = self.0.get(&stem.to_lowercase()).copied().unwrap_or(1);
        while self.0.contains_key(&name.to_lowercase()) {
            number += 1;
            name = format!("{stem} {number}");
        }
        self.take(&name);
        self.0.insert(stem.to_lowercase(), number);
        name
    }
}
