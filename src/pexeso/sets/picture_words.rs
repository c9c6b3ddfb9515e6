//! Turns a set of pictures into one whose pairs are a picture and its name.

use super::artwork::{Artwork, COLORS, WIDE};
use super::{ColumnLanguages, Kind, NamedPicture, PictureSet, SetList};
use crate::sound::SpokenLanguage;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

static BUILT_IN_NAMES: LazyLock<HashMap<PathBuf, String>> = LazyLock::new(|| {
    let mut names = HashMap::new();
    for set in SetList::built_in_pictures().unwrap_or_default() {
        names.extend(set.faces.iter().map(|face| (face.path.clone(), face.title.clone())));
    }
    names
});

/// The English name of the built-in picture at this `path`.
pub(super) fn built_in_name(path: &Path) -> Option<String> {
    BUILT_IN_NAMES.get(path).cloned()
}

/// Whether the `title` is the `english` name in one of our languages, and so not the user's own word.
pub(super) fn is_translation(title: &str, english: &str) -> bool {
    SpokenLanguage::all().any(|language| language.picture_name(english) == title)
}

impl PictureSet {
    /// Whether each pair is one picture twice.
    pub fn is_of_pictures(&self) -> bool {
        (0..self.pairs()).all(|pair| {
            let [one, other] = self.faces_of(pair).map(|face| &self.faces[face]);
            one.is_photo() && one.path == other.path
        })
    }

    /// Only the names of our own pictures can be translated into the `language`.
    pub fn pair_with_words(&mut self, language: SpokenLanguage) {
        let shape = self.back.size().scaled(self.back.size().factor_to_fit(WIDE));
        let mut faces = Vec::new();
        for pair in 0..self.pairs() {
            let picture = self.faces[self.faces_of(pair)[0]].clone();
            let mut name = picture.title.clone();
            if picture.is_built_in() {
                name = language.picture_name(&name);
            } else if let Some(english) = &picture.built_in_name {
                name = language.picture_name(english);
            }
            let mut word = NamedPicture::drawn(Artwork::Words(name.clone()), name);
            // A kept game goes by the stem, and so outlasts a better translation.
            word.stem.clone_from(&picture.stem);
            word.paper = (shape, COLORS[1]);
            faces.extend([picture, Arc::new(word)]);
        }
        self.faces = faces;
        self.kind = Kind::Pairs;
        self.languages = ColumnLanguages([self.languages.0[0], Some(language)]);
    }
}
