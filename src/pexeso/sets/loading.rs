//! Opens one set of a list, to deal it, to look at it or to find its faults.

use super::error::SetError;
use super::{Flaw, Kind, PictureSet, SetList, album, list_warnings};
use crate::files::FileError;
use crate::gfx::PictureError;

impl SetList {
    /// The sets of pictures that come with the program, with no face decoded.
    pub fn built_in_pictures() -> Result<Vec<PictureSet>, FileError> {
        let list = Self::open(None)?;
        let mut sets = Vec::new();
        for index in (0..list.names().len()).filter(|&index| list.lesson(index).is_none()) {
            sets.push(list.preview(index)?);
        }
        Ok(sets)
    }

    /// A set that is fit to be dealt. If a listed one has anything broken, gives the first fault.
    pub fn load(&self, index: usize) -> Result<PictureSet, FileError> {
        let set = self.preview(index).inspect_err(list_warnings::advise_on)?;
        set.check_faces()?;
        if let Some((words, path)) = set.word_list.as_ref().zip(self.words_path(index)) {
            words.warn_briefly(path, set.origin.reading);
        }
        if set.kind == Kind::Album {
            album::mark_copies(&set);
            album::decode_small_files(&set);
        }
        if let Some(sound_part) = set.for_next_deal() {
            return Ok(sound_part);
        }
        let first_flaw = set.faces.iter().find_map(|face| face.known_flaw());
        let flaw = first_flaw.map(Flaw::to_string).unwrap_or_default();
        let folder = set.origin.path.clone().unwrap_or_default();
        Err(FileError::new(&folder, SetError::NoneReadable { flaw }))
    }

    /// Like `load`, but decodes no face.
    pub fn preview(&self, index: usize) -> Result<PictureSet, FileError> {
        let mut faults = Vec::new();
        let set = self.open_set(index, &mut faults)?;
        faults.extend(self.objection_to(index, &set));
        match faults.into_iter().next() {
            Some(first) => Err(first),
            None => Ok(set),
        }
    }

    /// Why a word list gives no set.
    fn objection_to(&self, index: usize, set: &PictureSet) -> Option<FileError> {
        Some(set.word_list.as_ref()?.objection()?.in_file(self.words_path(index)?))
    }

    /// Decodes a set, and gives the number of its sound pairs and every fault.
    pub fn check(&self, index: usize) -> (usize, Vec<FileError>) {
        let mut faults = Vec::new();
        let sound = match self.open_set(index, &mut faults) {
            Ok(set) if set.kind == Kind::Pairs => {
                if let Some((words, path)) = set.word_list.as_ref().zip(self.words_path(index)) {
                    words.warn_fully(path, set.origin.reading, &mut faults);
                }
                if let Some(objection) = self.objection_to(index, &set)
                    && !faults.contains(&objection)
                {
                    faults.push(objection);
                }
                count_sound_pairs(&set, &mut faults)
            }
            Ok(set) => count_sound_pictures(set, &mut faults),
            Err(fault) => {
                list_warnings::advise_on(&fault);
                faults.insert(0, fault);
                0
            }
        };
        (sound, faults)
    }
}

/// The first fault of each other pair is added to `faults`.
fn count_sound_pairs(set: &PictureSet, faults: &mut Vec<FileError>) -> usize {
    let mut sound = set.pairs();
    for pair in set.faces.chunks(2) {
        for face in pair.iter().filter(|face| face.is_photo()) {
            if let Err(flaw) = face.undecoded().picture() {
                faults.push(face.error(flaw));
                sound -= 1;
                break;
            }
        }
    }
    sound
}

/// It uses the `set` up, so that no picture is held longer than it takes to check it.
fn count_sound_pictures(set: PictureSet, faults: &mut Vec<FileError>) -> usize {
    let is_album = set.kind == Kind::Album;
    if is_album {
        album::mark_copies(&set);
    } else {
        set.warn_of_copies();
    }
    let mut sound = 0;
    for face in set.faces {
        let Err(flaw) = face.picture() else {
            sound += 1;
            continue;
        };
        let is_damaged = matches!(flaw, Flaw::Unreadable(PictureError::Damaged(_)));
        if is_album && !is_damaged {
            log::warn!("{}; it is left out", face.error(flaw));
        } else {
            faults.push(face.error(flaw));
        }
    }
    sound
}
