//! Cuts SGF into tokens, and a file into games.

use std::ops::Range;

/// Names, values in their brackets, and single other letters, each with its offset.
pub fn tokens(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = end;
        let rest = &text[end..];
        let length = match rest.chars().next()? {
            '[' => value_length(rest),
            'A'..='Z' | 'a'..='z' => rest.find(|c: char| !c.is_ascii_alphabetic()),
            letter => Some(letter.len_utf8()),
        };
        end += length.unwrap_or(rest.len());
        Some((start, &text[start..end]))
    })
}

/// Servers write chat such as `ann [9k]: hello` with no backslash. Such a `]` closes the `[` before
/// it, unless SGF goes on after it.
fn value_length(text: &str) -> Option<usize> {
    let mut is_escaped = false;
    let mut is_inside = false;
    for (index, byte) in text.bytes().enumerate().skip(1) {
        match byte {
            b']' if is_escaped => is_inside = false,
            b']' => {
                if !is_inside || goes_on(&text[index + 1..]) {
                    return Some(index + 1);
                }
                is_inside = false;
            }
            b'[' => is_inside = true,
            _ => {}
        }
        is_escaped = !is_escaped && byte == b'\\';
    }
    None
}

fn goes_on(text: &str) -> bool {
    let text = text.trim_start();
    text.is_empty() || text.starts_with([';', '(', ')', '[']) || starts_with_property(text)
}

fn starts_with_property(text: &str) -> bool {
    let after = text.trim_start_matches(|c: char| c.is_ascii_uppercase());
    after.len() < text.len() && after.starts_with('[')
}

fn tree_start(text: &str) -> Option<usize> {
    text.match_indices('(').map(|(index, _)| index).find(|&index| {
        let inside = text[index + 1..].trim_start();
        inside.starts_with(';') || starts_with_property(inside)
    })
}

/// Where each game tree lies in `text`. One that is not closed takes the rest.
pub fn split(text: &str) -> Vec<Range<usize>> {
    let mut games = Vec::new();
    let mut end = 0;
    while let Some(skipped) = tree_start(&text[end..]) {
        let start = end + skipped;
        end = start + tree_length(&text[start..]);
        let rest = &text[end..];
        let gap = &rest[..tree_start(rest).unwrap_or(rest.len())];
        // Moves that are left over belong to it, so that it is refused and not cut short.
        if gap.contains(";B[") || gap.contains(";W[") {
            end += gap.len();
        }
        games.push(start..end);
    }
    games
}

/// `text` begins with the tree's parenthesis.
fn tree_length(text: &str) -> usize {
    let mut depth = 0;
    for (offset, token) in tokens(text) {
        match token {
            "(" => depth += 1,
            ")" => depth -= 1,
            _ => {}
        }
        if depth == 0 {
            return offset + 1;
        }
    }
    text.len()
}
