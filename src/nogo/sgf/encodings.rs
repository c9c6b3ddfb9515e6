//! Finds each game's `CA` in the bytes of a file, before they are text.

use encoding_rs::Encoding;

/// Only the root of a game has these.
const ROOT_PROPERTIES: [&[u8; 3]; 4] = [b"CA[", b"FF[", b"GM[", b"SZ["];

/// The offset of each game, and what its `CA` names.
pub fn stated_encodings(bytes: &[u8]) -> Vec<(usize, Option<&'static Encoding>)> {
    let mut games = Vec::new();
    let mut end = 0;
    while let Some(gap) = bytes[end..].iter().position(|&byte| byte == b'(') {
        let start = end + gap;
        end = start + node_length(&bytes[start..]);
        let node = &bytes[start..end];
        let is_root = ROOT_PROPERTIES.iter().any(|name| value_of(node, name).is_some());
        if games.is_empty() || (is_root && stands_apart(&bytes[..start])) {
            games.push((start, value_of(node, b"CA[").and_then(encoding_named)));
        }
    }
    games
}

/// Whether a tree that comes after these bytes follows another, and is not quoted in a comment.
fn stands_apart(before: &[u8]) -> bool {
    const MARK_OF_UTF_8: &[u8] = b"\xef\xbb\xbf";
    before.ends_with(b"\n")
        || before.ends_with(MARK_OF_UTF_8)
        || before.trim_ascii_end().ends_with(b")")
}

fn node_length(bytes: &[u8]) -> usize {
    for (index, pair) in bytes.windows(2).enumerate() {
        let is_value_end = pair[1] == b']' && pair[0] != b'\\';
        let length = index + 2;
        if is_value_end
            && matches!(bytes[length..].trim_ascii_start().first(), Some(b';' | b'(' | b')'))
        {
            return length;
        }
    }
    bytes.len()
}

fn value_of<'a>(node: &'a [u8], name: &[u8; 3]) -> Option<&'a [u8]> {
    let is_name = |part: &[u8]| part.ends_with(name) && !part[0].is_ascii_alphabetic();
    let start = node.windows(4).position(is_name)?;
    node[start + 4..].split(|&byte| byte == b']').next()
}

/// A file in which the label can be read is not UTF-16, whatever it says.
fn encoding_named(label: &[u8]) -> Option<&'static Encoding> {
    Encoding::for_label_no_replacement(label).map(Encoding::output_encoding)
}

#[cfg(test)]
mod tests;
