//! A note as the text of a comment, and back. PDN has no escapes, so an invisible letter marks
//! what had to be disguised, and everything else stands as it was typed.

use super::lexer::starts_with_tag;

/// The word joiner, which has no width.
const MARKER: char = '\u{2060}';
/// A brace would end the comment, so it is written as a wide one with the marker.
const BRACES: [(&str, &str); 2] = [("{", "｛\u{2060}"), ("}", "｝\u{2060}")];
const LINE_ENDS: [char; 2] = ['\n', '\r'];

pub fn to_comment(note: &str) -> String {
    // Most notes are one line with nothing to disguise, and a large record has thousands.
    if !note.bytes().any(|byte| matches!(byte, b'{' | b'}' | b'\n' | b'\r')) {
        return note.to_owned();
    }
    let mut text = String::new();
    for line in note.split_inclusive(LINE_ENDS) {
        // A line that begins like a tag would begin another game.
        let would_be_misread =
            starts_with_tag(line) || has_old_stand_in(line) || line.starts_with(MARKER);
        if would_be_misread && !text.is_empty() {
            text.push(MARKER);
        }
        text += line;
    }
    for (brace, disguise) in BRACES {
        text = text.replace(brace, disguise);
    }
    text
}

pub fn from_comment(comment: &str) -> String {
    let mut text = String::new();
    for line in comment.split_inclusive(LINE_ENDS) {
        if text.is_empty() {
            text += line;
        } else if has_old_stand_in(line) {
            text += &line.replacen('［', "[", 1);
        } else {
            text += line.strip_prefix(MARKER).unwrap_or(line);
        }
    }
    for (brace, disguise) in BRACES {
        text = text.replace(disguise, brace);
    }
    text
}

/// Earlier releases wrote a brace in a note as a wide one with no marker. This adds the markers.
pub fn mark_old_braces(pdn: &str) -> String {
    let mut text = String::new();
    let mut is_in_comment = false;
    for letter in pdn.chars() {
        text.push(letter);
        match letter {
            '{' => is_in_comment = true,
            '}' => is_in_comment = false,
            '｛' | '｝' if is_in_comment => text.push(MARKER),
            _ => {}
        }
    }
    text
}

/// Earlier releases widened every `[` that began a line. The narrow `]` that closes it gives it away.
fn has_old_stand_in(line: &str) -> bool {
    let Some(rest) = line.trim_start().strip_prefix('［') else { return false };
    rest.matches([']', '］']).next() == Some("]")
}
