//! Parses XML, after refusing the text on which the parser's work would not grow in proportion.

use super::error::SvgError;
use crate::files::{InputError, MEGABYTE};
use resvg::usvg::roxmltree::{Document, ParsingOptions};
use std::collections::HashSet;

const MAX_BYTES: usize = 4 * MEGABYTE as usize;
const MAX_BYTES_WITH_PICTURES: usize = 24 * MEGABYTE as usize;
const MAX_ATTRIBUTES: usize = 500;
const MAX_NAMESPACES: usize = 100;
const MAX_NODES: u32 = 200_000;
/// For the length of all entities times the number of references.
const MAX_ENTITY_WORK: usize = 32 * MEGABYTE as usize;
const QUOTES: [char; 2] = ['"', '\''];

pub fn parse(source: &str) -> Result<Document<'_>, InputError> {
    let pictures =
        source.split(";base64,").skip(1).map(|data| data.find(['"', '\'', '<']).unwrap_or(0));
    if source.len() > MAX_BYTES_WITH_PICTURES || source.len() - pictures.sum::<usize>() > MAX_BYTES
    {
        return Err(InputError::new(SvgError::TooLarge));
    }
    let blame = |offset: usize, cause: SvgError| {
        InputError::on_line(1 + source[..offset].matches('\n').count(), cause)
    };
    if let Some(offset) = crowded_tag(source) {
        return Err(blame(offset, SvgError::TooManyAttributes { limit: MAX_ATTRIBUTES }));
    }
    if let Some(offset) = surplus_namespace(source) {
        return Err(blame(offset, SvgError::TooManyNamespaces { limit: MAX_NAMESPACES }));
    }
    if let Some(offset) = swelling_entity(source) {
        return Err(blame(offset, SvgError::SwellingEntity));
    }
    let options = ParsingOptions { allow_dtd: true, nodes_limit: MAX_NODES, ..Default::default() };
    Document::parse_with_options(source.trim_start(), options).map_err(InputError::new)
}

fn crowded_tag(source: &str) -> Option<usize> {
    let tags = source.match_indices('<').zip(source.split('<').skip(1));
    tags.filter(|(_, tag)| tag.matches(QUOTES).count() > 2 * MAX_ATTRIBUTES)
        .map(|((offset, _), _)| offset)
        .next()
}

/// Editors repeat a declaration on many elements, so each prefix counts once.
fn surplus_namespace(source: &str) -> Option<usize> {
    let mut prefixes = HashSet::new();
    let declarations = source.match_indices("xmlns:").zip(source.split("xmlns:").skip(1));
    for ((offset, _), declaration) in declarations {
        prefixes.insert(declaration.split('=').next());
        if prefixes.len() > MAX_NAMESPACES {
            return Some(offset);
        }
    }
    None
}

/// Illustrator names its namespaces and styles by entities, so plain ones must pass.
fn swelling_entity(source: &str) -> Option<usize> {
    let allowance = MAX_ENTITY_WORK / (1 + source.matches('&').count());
    let mut length = 0;
    source.match_indices("<!ENTITY").map(|(offset, _)| offset).find(|&offset| {
        let rest = &source[offset..];
        let start = rest.find(QUOTES).unwrap_or(rest.len());
        let mut letters = rest[start..].chars();
        let value = letters.next().and_then(|quote| letters.as_str().split(quote).next());
        length += start + value.map_or(0, str::len);
        length > allowance || value.is_some_and(|value| value.contains(['&', '<']))
    })
}
