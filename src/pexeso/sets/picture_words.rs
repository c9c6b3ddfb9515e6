//! Turns a set of pictures into one whose pairs are a picture and its name.

use super::artwork::{Artwork, COLORS, WIDE};
use super::{ColumnLanguages, Kind, NamedPicture, PictureSet};
use crate::sound::SpokenLanguage;
use std::sync::Arc;

impl PictureSet {
    /// Whether each pair is one picture twice.
    pub fn is_of_pictures(&self) -> bool {
        (0..self.pairs()).all(|pair| {
            let [one, other] = self.faces_of(pair).map(|face| &self.faces[face]);
            one.is_photo() && one.path == other.path
        })
    }

    /// Only the names of our own pictures can be translated into the `language`.
    pub(super) fn pair_with_words(&mut self, language: SpokenLanguage) {
        let shape = self.back.size().scaled(self.back.size().factor_to_fit(WIDE));
        let mut faces = Vec::new();
        for pair in 0..self.pairs() {
            let picture = self.faces[self.faces_of(pair)[0]].clone();
            let mut name = picture.title.clone();
            if picture.is_built_in() {
                name = language.picture_name(&name);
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
