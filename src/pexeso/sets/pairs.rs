//! Makes a set of pairs whose two faces differ, from a word list or a lesson.

use super::about::About;
use super::artwork::{Artwork, COLORS, SQUARE, WIDE};
use super::error::SetError;
use super::lessons::{Lesson, time_of};
use super::named_picture::Content;
use super::picture_set::MAX_FACES;
use super::store::{Store, file_name};
use super::word_list::Wording;
use super::{
    ColumnLanguages, Fate, Kind, ListRow, MySets, NamedPicture, Origin, PictureSet, WordList,
    word_list,
};
use crate::files::{FileError, MEGABYTE};
use crate::gfx::{Picture, Size, picture_extension};
use crate::sound::SOUND_ENDINGS;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// A folder that has this is its set, with the picture `back` if there is one.
pub const PAIRS_FILE: &str = "pairs.csv";
pub const BACK_STEM: &str = "back";
pub const LIST_ENDINGS: [&str; 5] = [".csv", ".tsv", ".txt", ".xlsx", ".ods"];
pub const QUESTION_BACK: &str = include_str!("question_back.svg");
pub const ANSWER_BACK: &str = include_str!("answer_back.svg");
pub(super) const MAX_BYTES: u64 = 8 * MEGABYTE;
/// A list with a longer word gets wide cards.
const SHORT_WORD: usize = 6;
const BACK_SIDE: u32 = 1024;

pub(super) fn of_lesson(origin: Origin, lesson: Lesson) -> Result<PictureSet, SetError> {
    let face = |artwork: Artwork| {
        let title = match &artwork {
            Artwork::Words(words) => words.replace('\u{202f}', " "),
            Artwork::Letter(letter) => letter.clone(),
            Artwork::Dots(count) => count.to_string(),
            &Artwork::Clock(minutes) => time_of(minutes),
        };
        NamedPicture::drawn(artwork, title)
    };
    let faces = lesson.pairs(origin.reading)?.into_iter().flatten().map(face).collect();
    Ok(assemble(origin, None, SQUARE, faces))
}

/// From the `bytes` of the list at `path`. It has no faces if its `word_list` has an objection.
pub(super) fn of_list(origin: Origin, path: &Path, bytes: &[u8]) -> Result<PictureSet, FileError> {
    let wording = if path.ends_with(PAIRS_FILE) { Wording::Exact } else { Wording::Loose };
    let mut words =
        WordList::read(bytes, origin.reading, wording).map_err(|fault| fault.in_file(path))?;
    let folder = Path::new(".").join(path.parent().unwrap_or(path));
    let mut beside = HashMap::new();
    for file in Store::Disk.files(&folder).unwrap_or_default() {
        beside.insert(word_list::tidied(&file_name(&file)).to_lowercase(), file);
    }
    let about =
        if path.ends_with(PAIRS_FILE) { About::of_folder(&folder) } else { About::default() };
    let mut faces = Vec::new();
    for row in words.rows.iter_mut().filter(|row| row.fate.is_dealt()) {
        match faces_of(row, &folder, &beside) {
            Ok(pair) => faces.extend(pair),
            Err(cause) => row.fate = Fate::Faulty(cause),
        }
        if faces.len() > 2 * MAX_FACES {
            faces.clear();
            break;
        }
    }
    for face in &mut faces {
        if let Some(note) = about.cards.get(&face.file_name()) {
            face.title.clone_from(&note.title);
            face.built_in_name.clone_from(&note.built_in_name);
        }
    }
    let back = if file_name(path) == PAIRS_FILE { own_back(&beside)? } else { None };
    let shape = match &back {
        Some(back) => back.size().scaled(back.size().factor_to_fit(WIDE)),
        None => shape_for(&faces),
    };
    let mut set = assemble(origin, back, shape, faces);
    if let Some(id) = about.id
        && let Some(folder) = &set.origin.path
    {
        set.later_name = MySets::later_name(folder, id);
    }
    set.doubt = words.doubt();
    set.languages = set.origin.reading.languages.unwrap_or(ColumnLanguages::of_header(&words));
    set.word_list = Some(Arc::new(words));
    Ok(set)
}

fn faces_of(
    row: &ListRow,
    folder: &Path,
    beside: &HashMap<String, PathBuf>,
) -> Result<Vec<NamedPicture>, SetError> {
    let mut faces = Vec::new();
    for (cell, written) in row.cells.iter().zip(&row.written) {
        let mut face = face(cell, folder, beside)?;
        if cell != written {
            face.stem.clone_from(written);
        }
        faces.push(face);
    }
    Ok(faces)
}

/// `beside` has the files of the list's folder, by their names in lower case.
fn own_back(beside: &HashMap<String, PathBuf>) -> Result<Option<Picture>, FileError> {
    let is_back = |name: &str| {
        picture_extension(name).is_some_and(|ending| name == format!("{BACK_STEM}{ending}"))
    };
    let backs = beside.iter().filter(|(name, _)| is_back(name));
    let Some(file) = backs.map(|(_, file)| file).min() else { return Ok(None) };
    let back = Store::Disk.picture(file, BACK_SIDE).map_err(|error| error.in_file(file))?;
    Ok(Some(back))
}

fn shape_for(faces: &[NamedPicture]) -> Size {
    if faces.iter().any(NamedPicture::is_photo) {
        return SQUARE;
    }
    let mut words = faces.iter().flat_map(|face| face.title.split(' '));
    if words.any(|word| word.chars().count() > SHORT_WORD) { WIDE } else { SQUARE }
}

/// A cell that ends as a picture or a sound does names a file in the `folder`.
fn face(
    cell: &str,
    folder: &Path,
    beside: &HashMap<String, PathBuf>,
) -> Result<NamedPicture, SetError> {
    let sound =
        SOUND_ENDINGS.into_iter().find(|ending| cell.to_ascii_lowercase().ends_with(ending));
    let Some(ending) = sound.or(picture_extension(cell)).filter(|ending| cell.len() > ending.len())
    else {
        word_list::check(cell)?;
        return Ok(NamedPicture::drawn(Artwork::Words(cell.to_owned()), cell.to_owned()));
    };
    let mut path = folder.join(cell.replace('\\', "/"));
    if !path.is_file() {
        let Some(in_other_case) = beside.get(&cell.to_lowercase()) else {
            return Err(SetError::NoSuchFile { file: cell.to_owned() });
        };
        path.clone_from(in_other_case);
    }
    let stem = cell[..cell.len() - ending.len()].rsplit(['/', '\\']).next().unwrap_or_default();
    let content = if sound.is_some() { Content::Sound } else { Content::Photo };
    Ok(NamedPicture {
        content,
        ..NamedPicture::new(Store::Disk, path, stem, stem.replace('_', " "))
    })
}

fn assemble(
    origin: Origin,
    back: Option<Picture>,
    shape: Size,
    mut faces: Vec<NamedPicture>,
) -> PictureSet {
    for (face, colors) in faces.iter_mut().zip(COLORS.into_iter().cycle()) {
        face.paper = (shape, colors);
    }
    let back = back.unwrap_or_else(|| usual_back(shape));
    PictureSet::new(origin, back, faces, Kind::Pairs)
}

fn usual_back(shape: Size) -> Picture {
    if shape != WIDE {
        return Picture::built_in(QUESTION_BACK);
    }
    let square = r#"viewBox="16 0 96 96" width="96""#;
    let wide = r#"viewBox="0 0 128 96" width="128""#;
    Picture::built_in(&QUESTION_BACK.replace(square, wide))
}
