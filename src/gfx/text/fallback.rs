//! Chooses the face for a letter, which is a grapheme cluster: a character with all its marks.

use super::face::{Face, Typeface};
use super::machine_fonts;
use std::cell::RefCell;
use std::collections::HashMap;
use unicode_properties::{EmojiStatus, UnicodeEmoji};
use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;

const AS_TEXT: char = '\u{fe0e}';
const AS_EMOJI: char = '\u{fe0f}';
const KEPT_CHOICES: usize = 20_000;

thread_local! {
    /// A search asks every font of the machine.
    static CHOICES: RefCell<HashMap<(Typeface, String), &'static Face>> = RefCell::default();
}

/// The character that is drawn for this one. Notes from PDN files have wide braces for plain ones,
/// and must not need a Chinese font for them.
pub(super) fn stand_in(character: char) -> char {
    match character {
        '｛' => '{',
        '｝' => '}',
        other => other,
    }
}

/// If no face has the letter, it is `typeface`'s own, which draws a box.
pub(super) fn face_for(typeface: Typeface, letter: &str) -> &'static Face {
    if letter.is_ascii() {
        return typeface.face();
    }
    if !is_emoji(letter)
        && let Some(face) = embedded_face(typeface, letter)
    {
        return face;
    }
    CHOICES.with_borrow_mut(|choices| {
        if choices.len() == KEPT_CHOICES {
            choices.clear();
        }
        *choices.entry((typeface, letter.to_owned())).or_insert_with(|| search(typeface, letter))
    })
}

pub(super) fn embedded_face(typeface: Typeface, letter: &str) -> Option<&'static Face> {
    // The regular face has the most letters.
    [typeface, Typeface::Regular].into_iter().map(Typeface::face).find(|face| draws(face, letter))
}

fn search(typeface: Typeface, letter: &str) -> &'static Face {
    let wants_color = is_emoji(letter);
    let is_ideal = |face: &Face| face.has_color == wants_color && draws(face, letter);
    let base = &letter[..letter.ceil_char_boundary(1)];
    machine_fonts::best(typeface, is_ideal)
        .or_else(|| embedded_face(typeface, letter))
        .or_else(|| machine_fonts::best(typeface, |face| draws(face, letter)))
        .or_else(|| embedded_face(typeface, base))
        .or_else(|| machine_fonts::best(typeface, |face| draws(face, base)))
        .unwrap_or(typeface.face())
}

fn draws(face: &Face, letter: &str) -> bool {
    first_lacking(face, letter).is_none()
}

fn first_lacking(face: &Face, letter: &str) -> Option<char> {
    letter.chars().find(|&character| !face.has(stand_in(character)) && !is_invisible(character))
}

/// Joiners, marks of direction, variation selectors and tags, which need no glyph.
fn is_invisible(character: char) -> bool {
    matches!(character,
        '\u{34f}' | '\u{61c}' | '\u{180b}'..='\u{180e}' | '\u{200b}'..='\u{200f}'
        | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}'
        | '\u{e0000}'..='\u{e0fff}')
}

/// Whether people expect to see it in colour. DejaVu has a few of these as line drawings.
fn is_emoji(letter: &str) -> bool {
    let is_pictured = |character: char| {
        matches!(
            character.emoji_status(),
            EmojiStatus::EmojiPresentation
                | EmojiStatus::EmojiPresentationAndModifierBase
                | EmojiStatus::EmojiPresentationAndEmojiComponent
                | EmojiStatus::EmojiPresentationAndModifierAndEmojiComponent
        )
    };
    let may_be_one = letter.chars().any(|character| character >= '\u{231a}');
    may_be_one
        && !letter.contains(AS_TEXT)
        && (letter.contains(AS_EMOJI) || letter.chars().any(is_pictured))
}

/// A character that neither our fonts nor the machine's have.
#[derive(Debug, PartialEq, Eq)]
pub struct LackingLetter(pub char);

impl LackingLetter {
    pub fn first_in(text: &str, typeface: Typeface) -> Option<Self> {
        let mut letters = text.graphemes(true);
        letters.find_map(|letter| first_lacking(face_for(typeface, letter), letter)).map(Self)
    }

    /// Like `first_in`, on a machine with no fonts.
    #[cfg(test)]
    pub fn first_beyond_our_fonts(text: &str, typeface: Typeface) -> Option<Self> {
        first_lacking(typeface.face(), text).map(Self)
    }

    /// The package of Debian and Ubuntu that has it, unless it is no letter of any script.
    pub fn package(&self) -> Option<&'static str> {
        use Script::{Bopomofo, Common, Han, Hangul, Hiragana, Inherited, Katakana, Unknown};
        let Self(character) = *self;
        let is_wide_sign = matches!(character, '\u{3000}'..='\u{33ff}' | '\u{ff00}'..='\u{ffef}');
        match character.script() {
            Unknown => None,
            _ if character.is_control() => None,
            _ if character.is_emoji_char() => Some("fonts-noto-color-emoji"),
            Han | Hiragana | Katakana | Hangul | Bopomofo => Some("fonts-noto-cjk"),
            Common | Inherited if is_wide_sign => Some("fonts-noto-cjk"),
            _ => Some("fonts-noto-core"),
        }
    }
}
