//! From a file's text back to its bytes, so that an edit leaves all other bytes as they are.

use super::sections::Section;
use super::{Collection, Format};
use crate::files::{FileError, FileErrorKind};
use encoding_rs::{Encoding, UTF_8, UTF_16BE};
use std::ops::Range;

impl<F: Format> Collection<F> {
    /// The bytes with `text` for `part` of their text, in their encoding and with their line ends.
    pub(super) fn spliced(&self, part: Range<usize>, text: &str) -> Result<Vec<u8>, FileError> {
        let section = self.section_at(part.start);
        let has_dos_lines = self.text[section.text.clone()].contains("\r\n");
        let text = if has_dos_lines { text.replace('\n', "\r\n") } else { text.to_owned() };
        let added = self.encoded(text, section.encoding)?;
        let replaced = self.bytes_of(&[part])?.remove(0);
        let all = self.bytes();
        Ok([&all[..replaced.start], &added, &all[replaced.end..]].concat())
    }

    /// Where these `parts` of the text lie in the file. They must be in order, and each is cut off
    /// at the end of its section.
    pub(super) fn bytes_of(&self, parts: &[Range<usize>]) -> Result<Vec<Range<usize>>, FileError> {
        let section_of = |part: &Range<usize>| self.section_at(part.start);
        let mut ranges = Vec::new();
        for parts in parts.chunk_by(|one, next| std::ptr::eq(section_of(one), section_of(next))) {
            let section = section_of(&parts[0]);
            self.check_reversible(section)?;
            let bytes = &self.bytes()[..section.bytes.end];
            let mark = Encoding::for_bom(&bytes[section.bytes.start..]);
            let mut in_file = section.bytes.start + mark.map_or(0, |(_, length)| length);
            let mut in_text = section.text.start;
            let mut advance_to = |offset: usize| {
                let passed = &self.text[in_text..offset.min(section.text.end)];
                in_text += passed.len();
                in_file += length_in_file(passed, &bytes[in_file..], section.encoding);
                in_file = in_file.min(bytes.len());
                in_file
            };
            for part in parts {
                ranges.push(advance_to(part.start)..advance_to(part.end));
            }
        }
        Ok(ranges)
    }

    /// Offsets are found by encoding the old text, so that must give the old bytes.
    fn check_reversible(&self, section: &Section) -> Result<(), FileError> {
        if section.encoding.output_encoding() == UTF_8 {
            return Ok(());
        }
        let (again, ..) = section.encoding.encode(&self.text[section.text.clone()]);
        if again != &self.bytes()[section.bytes.clone()] {
            return Err(self.lacks_letters(section.encoding));
        }
        Ok(())
    }

    fn encoded(&self, text: String, encoding: &'static Encoding) -> Result<Vec<u8>, FileError> {
        if encoding == UTF_8 {
            return Ok(text.into_bytes());
        }
        if is_utf16(encoding) {
            let order = if encoding == UTF_16BE { u16::to_be_bytes } else { u16::to_le_bytes };
            return Ok(text.encode_utf16().flat_map(order).collect());
        }
        let (bytes, _, has_unknown_letters) = encoding.encode(&text);
        if has_unknown_letters {
            return Err(self.lacks_letters(encoding));
        }
        Ok(bytes.into_owned())
    }

    fn lacks_letters(&self, encoding: &'static Encoding) -> FileError {
        FileError::new(&self.path, FileErrorKind::NotInEncoding { name: encoding.name() })
    }

    /// The bytes with `text` after a blank line at their end.
    pub(super) fn appended(&self, text: &str) -> Result<Vec<u8>, FileError> {
        let end = self.text.len();
        let line_ends = self.text[self.text.trim_end().len()..].matches('\n').count();
        let missing = if end == 0 { 0 } else { 2usize.saturating_sub(line_ends) };
        self.spliced(end..end, &("\n".repeat(missing) + text))
    }
}

/// How many of the `bytes` gave the `text` with which they begin.
fn length_in_file(text: &str, bytes: &[u8], encoding: &'static Encoding) -> usize {
    if is_utf16(encoding) {
        return 2 * text.encode_utf16().count();
    }
    if encoding != UTF_8 {
        return encoding.encode(text).0.len();
    }
    // No more than three bad bytes have become one U+FFFD, so the text is never the shorter.
    offset_in_utf8(&bytes[..bytes.len().min(text.len())], text.len())
}

/// `encoding_rs` reads UTF-16, but would write UTF-8 in its place.
fn is_utf16(encoding: &'static Encoding) -> bool {
    encoding.output_encoding() != encoding
}

/// The offset in `bytes` of the offset `at` in their text, where bad bytes have become U+FFFD.
fn offset_in_utf8(bytes: &[u8], mut at: usize) -> usize {
    let mut offset = 0;
    for chunk in bytes.utf8_chunks() {
        if at <= chunk.valid().len() {
            break;
        }
        at -= chunk.valid().len() + char::REPLACEMENT_CHARACTER.len_utf8();
        offset += chunk.valid().len() + chunk.invalid().len();
    }
    offset + at
}
