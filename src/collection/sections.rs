//! Each game of a file may name its own encoding. Games in a row that agree are a section.

use encoding_rs::{Encoding, UTF_8};
use std::borrow::Cow;
use std::ops::Range;

#[derive(Clone)]
pub struct Section {
    pub bytes: Range<usize>,
    pub text: Range<usize>,
    pub encoding: &'static Encoding,
}

/// The text, which is borrowed only if it is all of the `bytes` as they are, and its sections.
/// The encoding that the user has `named` overrules the `stated` ones, unless those differ.
pub fn decode<'a>(
    bytes: &'a [u8],
    mut stated: Vec<(usize, Option<&'static Encoding>)>,
    named: Option<&'static Encoding>,
) -> (Cow<'a, str>, Vec<Section>) {
    stated.dedup_by_key(|&mut (_, encoding)| encoding);
    if stated.len() < 2 {
        let own = stated.first().and_then(|&(_, encoding)| encoding);
        let (text, encoding, _) = named.or(own).unwrap_or(UTF_8).decode(bytes);
        let section = Section { bytes: 0..bytes.len(), text: 0..text.len(), encoding };
        let has_lost_mark = text.len() != bytes.len();
        let text = if has_lost_mark { Cow::Owned(text.into_owned()) } else { text };
        return (text, vec![section]);
    }
    stated[0].0 = 0;
    let mut text = String::new();
    let mut sections = Vec::new();
    for (index, &(start, own)) in stated.iter().enumerate() {
        let end = stated.get(index + 1).map_or(bytes.len(), |&(next, _)| next);
        let (part, encoding, _) = own.or(named).unwrap_or(UTF_8).decode(&bytes[start..end]);
        let place = text.len()..text.len() + part.len();
        sections.push(Section { bytes: start..end, text: place, encoding });
        text += &part;
    }
    (Cow::Owned(text), sections)
}
