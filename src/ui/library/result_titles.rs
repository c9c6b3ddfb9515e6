//! The title of a result of Pexeso, in the window's language.

use crate::library::title_marks::{FACE_UP_MARK, OWN_MARK, WORDS_MARK};
use crate::messages::translated_name;

pub fn shown(title: &str) -> String {
    match shown_parts(title) {
        (set, Some(mark)) => format!("{set} ({mark})"),
        (set, None) => set,
    }
}

/// The set that the `title` names, and the words for a face-up game if it was one.
pub fn shown_parts(title: &str) -> (String, Option<String>) {
    match title.strip_suffix(FACE_UP_MARK) {
        Some(set) => (set_and_language(set), Some(tr!("pupils-face-up"))),
        None => (set_and_language(title), None),
    }
}

/// Only the pictures of our own sets, whose names are translated too, have translations.
pub fn shown_pair(title: &str, pair: &str) -> String {
    let set = title.strip_suffix(FACE_UP_MARK).unwrap_or(title);
    let set = set.rsplit_once(WORDS_MARK).map_or(set, |(name, _)| name);
    if translated_name(set) == set { pair.to_owned() } else { translated_name(pair) }
}

/// A game of picture and word has the code of its language after the set's name.
fn set_and_language(title: &str) -> String {
    match title.rsplit_once(WORDS_MARK) {
        Some((set, code)) => format!("{} {}", set_name(set), code.to_uppercase()),
        None => set_name(title),
    }
}

fn set_name(marked: &str) -> String {
    match marked.strip_suffix(OWN_MARK) {
        Some(name) => tr!("pupils-own-set", name),
        None => translated_name(marked),
    }
}
