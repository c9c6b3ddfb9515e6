//! Where letters, words and paragraphs begin and end. All places are byte offsets. A letter is a
//! grapheme cluster, so it includes its marks.

use std::ops::Range;
use unicode_segmentation::{GraphemeCursor, UnicodeSegmentation};

pub fn letter_before(text: &str, place: usize) -> usize {
    match GraphemeCursor::new(place, text.len(), true).prev_boundary(text, 0) {
        Ok(Some(boundary)) => boundary,
        _ => 0,
    }
}

pub fn letter_after(text: &str, place: usize) -> usize {
    match GraphemeCursor::new(place, text.len(), true).next_boundary(text, 0) {
        Ok(Some(boundary)) => boundary,
        _ => text.len(),
    }
}

/// The start of the last word that begins before `place`.
pub fn word_start_before(text: &str, place: usize) -> usize {
    match text[..place].unicode_word_indices().next_back() {
        Some((start, _)) => start,
        None => 0,
    }
}

/// The end of the first word that ends after `place`.
pub fn word_end_after(text: &str, place: usize) -> usize {
    match text[place..].unicode_word_indices().next() {
        Some((start, word)) => place + start + word.len(),
        None => text.len(),
    }
}

/// The word that `place` is in or next to, or else the spaces or the sign there.
pub fn word_at(text: &str, place: usize) -> Range<usize> {
    let paragraph = paragraph_at(text, place);
    let mut found = place..place;
    for (offset, piece) in text[paragraph.clone()].split_word_bound_indices() {
        let start = paragraph.start + offset;
        let end = start + piece.len();
        if start > place {
            break;
        }
        found = start..end;
        if end >= place && piece.contains(char::is_alphanumeric) {
            break;
        }
    }
    found
}

/// It does not include its newline.
pub fn paragraph_at(text: &str, place: usize) -> Range<usize> {
    let start = text[..place].rfind('\n').map_or(0, |newline| newline + 1);
    let end = text[place..].find('\n').map_or(text.len(), |newline| place + newline);
    start..end
}
