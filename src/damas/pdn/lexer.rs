//! Cuts PDN into tokens.

use super::error::PdnError;
use crate::damas::rules::notation::{DASHES, column_of, is_separator};
use crate::messages::excerpt;

const MAX_NESTING: usize = 1000;
const MAX_TAG_BYTES: usize = 10_000;
/// A star after a move marks the only good one, and is no result.
pub const MARKS: [char; 3] = ['!', '?', '*'];
const PEEK_BYTES: usize = 100;
/// Each way to write a result, and the usual one.
const RESULTS: [(&str, &str); 13] = [
    ("1-0", "1-0"),
    ("2-0", "1-0"),
    ("0-1", "0-1"),
    ("0-2", "0-1"),
    ("1/2-1/2", "1/2-1/2"),
    ("½-½", "1/2-1/2"),
    ("1-1", "1/2-1/2"),
    ("0.5-0.5", "1/2-1/2"),
    ("1/2 - 1/2", "1/2-1/2"),
    ("1/2", "1/2-1/2"),
    ("½", "1/2-1/2"),
    ("0-0", "0-0"),
    ("*", "*"),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    Tag(&'a str, String),
    MoveNumber(&'a str),
    /// With any marks that follow it.
    Move(&'a str),
    Result(&'static str),
    Comment(&'a str),
    Mark(&'a str),
    /// The digits of `$12`.
    Glyph(&'a str),
    SetUp(&'a str),
    /// With its parentheses. Within one, they are tokens of their own.
    Variation(&'a str),
    Open,
    Close,
    /// Any other text.
    Word(&'a str),
    Broken(PdnError),
}

#[derive(Clone, Debug)]
pub struct Lexer<'a> {
    pub rest: &'a str,
    pub line: usize,
    /// How many bytes were left where the last token began.
    pub left_at_token: usize,
    pub is_in_variation: bool,
}

impl Token<'_> {
    /// Whether it only says something about the moves.
    pub fn is_aside(&self) -> bool {
        matches!(self, Self::Comment(_) | Self::Mark(_) | Self::Glyph(_) | Self::Variation(_))
    }
}

pub fn usual_result(text: &str) -> Option<&'static str> {
    if text.eq_ignore_ascii_case("draw") {
        return Some("1/2-1/2");
    }
    for (written, usual) in RESULTS {
        if after_result(text, written) == Some("") {
            return Some(usual);
        }
    }
    None
}

/// What follows, if `text` begins with the `result`, whose dash may be of any length.
fn after_result<'a>(text: &'a str, result: &str) -> Option<&'a str> {
    if text.as_bytes().first() != result.as_bytes().first() {
        return None;
    }
    match result.split_once('-') {
        Some((left, right)) => text.strip_prefix(left)?.strip_prefix(DASHES)?.strip_prefix(right),
        None => text.strip_prefix(result),
    }
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str, line: usize) -> Self {
        Self { rest: text, line, left_at_token: text.len(), is_in_variation: false }
    }

    /// The next token, and the line on which it starts.
    pub fn next(&mut self) -> Option<(Token<'a>, usize)> {
        if let Some(token) = self.plain_token() {
            return Some((token, self.line));
        }
        let first_line = self.line;
        // Control characters include the Ctrl+Z that ends old DOS files.
        self.skip_while(|c| c.is_whitespace() || c.is_control() || ",.…\u{feff}".contains(c));
        let line = self.line;
        self.left_at_token = self.rest.len();
        let token = match self.rest.chars().next()? {
            '(' if let Some(length) = bracketed_mark_length(self.rest) => {
                Token::Mark(self.skip(length))
            }
            '(' if self.is_in_variation => {
                self.skip(1);
                Token::Open
            }
            ')' if self.is_in_variation => {
                self.skip(1);
                Token::Close
            }
            '(' => match self.skip_aside(0) {
                Ok(text) => Token::Variation(text),
                Err(cause) => Token::Broken(cause),
            },
            '{' => match self.skip_aside(0) {
                Ok(text) => Token::Comment(&text[1..text.len() - 1]),
                Err(cause) => Token::Broken(cause),
            },
            ';' | '%' => Token::Comment(&self.skip_while(|c| c != '\n' && c != '\r')[1..]),
            '!' | '?' => Token::Mark(self.skip_while(|c| c == '!' || c == '?')),
            '$' => {
                self.skip(1);
                Token::Glyph(self.skip_while(|c| c.is_ascii_digit()))
            }
            '[' if starts_with_tag(self.rest) => self.tag(),
            '[' | '/' if let Some(token) = self.bracketed(line > first_line) => token,
            '[' => self.tag(),
            _ => self.word(),
        };
        Some((token, line))
    }

    /// A quick way to what most of a file is: a space, and `12.` or `11-15` with more moves after it.
    #[inline]
    fn plain_token(&mut self) -> Option<Token<'a>> {
        let start = match self.rest.as_bytes() {
            [b'.', b' ', ..] => 2,
            [b' ', ..] => 1,
            _ => return None,
        };
        let text = &self.rest[start..];
        let bytes = text.as_bytes();
        let first = digits(text);
        if first == 0 {
            return None;
        }
        let (token, end) = match bytes[first..] {
            [b'.', b' ', ..] => (Token::MoveNumber(&text[..first]), first),
            [b'-' | b'x', ..] => {
                let end = first + 1 + digits(&text[first + 1..]);
                // A result such as 1-0 is as short as three.
                let is_move = end > 3.max(first + 1)
                    && matches!(bytes[end..], [b' ', b'0'..=b'9', ..] | [b'\n' | b'\r', ..]);
                if !is_move {
                    return None;
                }
                (Token::Move(&text[..end]), end)
            }
            _ => return None,
        };
        self.left_at_token = text.len();
        self.rest = &text[end..];
        Some(token)
    }

    /// The next token if it is near. A comment that is too long for that shows as broken.
    pub fn peek(&self) -> Option<Token<'a>> {
        let rest = &self.rest[..self.rest.floor_char_boundary(PEEK_BYTES)];
        let mut near = Self { rest, ..*self };
        std::iter::from_fn(|| near.next()).map(|(token, _)| token).find(|token| !token.is_aside())
    }

    pub fn skip_line(&mut self) {
        self.skip_while(|c| c != '\n' && c != '\r');
    }

    /// Whether the present line has no more text and the next is blank.
    pub fn is_before_blank_line(&self) -> bool {
        self.rest[..self.rest.len() - self.rest.trim_start().len()].matches('\n').count() > 1
    }

    fn skip(&mut self, length: usize) -> &'a str {
        let (skipped, rest) = self.rest.split_at(length);
        self.line += skipped.bytes().filter(|&byte| byte == b'\n').count();
        self.rest = rest;
        skipped
    }

    fn skip_while(&mut self, belongs: impl Fn(char) -> bool) -> &'a str {
        self.skip(self.rest.find(|c| !belongs(c)).unwrap_or(self.rest.len()))
    }

    /// A set-up among the moves, or a remark in square brackets.
    fn bracketed(&mut self, begins_line: bool) -> Option<Token<'a>> {
        let closing = if self.rest.starts_with('/') { '/' } else { ']' };
        let near = &self.rest[1..self.rest.floor_char_boundary(MAX_TAG_BYTES)];
        let end = near
            .find([closing, '\n', '\r', '['])
            .filter(|&end| near[end..].starts_with(closing))?;
        let inside = &near[..end];
        let name = near.trim_start().split(|c| !is_name(c)).next()?;
        let is_meant_as_tag = is_main_tag(name) && (begins_line || inside.contains(is_quote));
        let token = if closing == '/' {
            if !name.eq_ignore_ascii_case("fen") {
                return None;
            }
            Token::SetUp(inside)
        } else if inside.starts_with('%') {
            // A command such as [%clk 0:05:00] is one only with its brackets.
            Token::Comment(&self.rest[..end + 2])
        } else if is_meant_as_tag {
            return None;
        } else {
            Token::Comment(inside)
        };
        self.skip(end + 2);
        Some(token)
    }

    /// Skips a comment or a variation, or the rest of one that is open `depth` deep. One that is
    /// never closed ends at the next game's tags.
    pub fn skip_aside(&mut self, mut depth: usize) -> Result<&'a str, PdnError> {
        let mut deepest = 0;
        let mut is_comment = false;
        let mut end = self.rest.len();
        for (index, letter) in self.rest.char_indices() {
            match letter {
                '{' | '}' => is_comment = letter == '{',
                '(' if !is_comment => depth += 1,
                ')' if !is_comment => depth = depth.saturating_sub(1),
                '\n' | '\r' if starts_with_tag(&self.rest[index + 1..]) => {
                    end = index;
                    break;
                }
                _ => {}
            }
            deepest = deepest.max(depth);
            if depth == 0 && !is_comment {
                end = index + 1;
                break;
            }
        }
        let text = self.skip(end);
        if deepest > MAX_NESTING {
            Err(PdnError::TooDeep { limit: MAX_NESTING })
        } else if is_comment {
            Err(PdnError::OpenComment)
        } else if depth > 0 {
            Err(PdnError::OpenVariation)
        } else {
            Ok(text)
        }
    }

    fn tag(&mut self) -> Token<'a> {
        let is_tag = starts_with_tag(self.rest);
        self.skip(1);
        self.skip_while(is_blank);
        let name = self.skip_while(is_name);
        self.skip_while(is_blank);
        // Programs write quotes inside a value without escaping them, so only "] ends it.
        let mut value = String::with_capacity(32);
        let mut letters = self.rest.char_indices().skip(1).peekable();
        while is_tag && let Some((index, letter)) = letters.next() {
            if letter == '\n' || letter == '\r' {
                break;
            }
            if name.len() + index > MAX_TAG_BYTES {
                self.skip_line();
                return Token::Broken(PdnError::LongTag { limit: MAX_TAG_BYTES });
            }
            if is_quote(letter)
                && let Some(rest) = self.rest[index + letter.len_utf8()..]
                    .trim_start_matches(is_blank)
                    .strip_prefix(']')
            {
                self.rest = rest;
                return Token::Tag(name, value);
            }
            let escaped =
                letters.next_if(|&(_, next)| letter == '\\' && (next == '\\' || next == '"'));
            value.push(escaped.map_or(letter, |(_, next)| next));
        }
        // An open bracket takes no move with it.
        if !is_tag && !is_main_tag(name) {
            return Token::Word(if name.is_empty() { "[" } else { name });
        }
        self.skip_line();
        Token::Broken(PdnError::BadTag { name: excerpt(name) })
    }

    fn word(&mut self) -> Token<'a> {
        let closers = if self.is_in_variation { "{([;)" } else { "{([;" };
        let ends_word = |c: char| c.is_whitespace() || c.is_control() || closers.contains(c);
        for (written, usual) in RESULTS {
            if let Some(after) = after_result(self.rest, written)
                && after.chars().next().is_none_or(|c| ends_word(c) || c == '.')
            {
                self.rest = after;
                return Token::Result(usual);
            }
        }
        let start = self.rest;
        let square = self.skip(square_length(start));
        if square.is_empty() {
            self.skip(short_move_length(start));
        } else if lettered_length(start) > 0 {
            self.skip(lettered_length(self.rest));
        }
        while self.rest.len() < start.len()
            && let Some(after) = self
                .rest
                .trim_start_matches(is_blank)
                .strip_prefix(is_separator)
                .map(|after| after.trim_start_matches(is_blank))
            && square_length(after) > 0
        {
            self.rest = &after[square_length(after)..];
        }
        let taken = |lexer: &Self| &start[..start.len() - lexer.rest.len()];
        if taken(self).len() > square.len() {
            self.skip_while(|c| MARKS.contains(&c));
            return Token::Move(taken(self));
        }
        if square.starts_with(|c: char| c.is_ascii_digit())
            && self.rest.starts_with(|c| ends_word(c) || ".)…".contains(c))
        {
            self.skip_while(|c| c == ')' && !ends_word(c));
            return Token::MoveNumber(square);
        }
        self.skip_while(|c| !ends_word(c));
        Token::Word(taken(self))
    }
}

/// That of a mark such as `(?)` or `(!?)`, if `text` begins with one.
fn bracketed_mark_length(text: &str) -> Option<usize> {
    let inside = text.strip_prefix('(')?;
    let after_marks = inside.trim_start_matches(['!', '?']);
    if after_marks.len() == inside.len() {
        return None;
    }
    let rest = after_marks.strip_prefix(')')?;
    Some(text.len() - rest.len())
}

/// That of the digits, or the letter and digit, with which `text` begins.
fn square_length(text: &str) -> usize {
    lettered_length(text).max(digits(text))
}

/// That of the square such as `c3` with which `text` begins, or 0.
fn lettered_length(text: &str) -> usize {
    match after_column(text) {
        Some(after) if after.starts_with(|c| matches!(c, '1'..='8')) => {
            text.len() - after.len() + 1
        }
        _ => 0,
    }
}

/// That of the `cd4` or `d:f6` with which `text` begins, or 0.
fn short_move_length(text: &str) -> usize {
    let Some(after) = after_column(text) else { return 0 };
    let target = after.strip_prefix(is_separator).unwrap_or(after);
    match lettered_length(target) {
        0 => 0,
        length => text.len() - target.len() + length,
    }
}

fn after_column(text: &str) -> Option<&str> {
    text.strip_prefix(|letter| column_of(letter).is_some())
}

fn digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

fn is_main_tag(name: &str) -> bool {
    ["event", "black", "white", "result", "fen"].iter().any(|tag| tag.eq_ignore_ascii_case(name))
}

fn is_blank(letter: char) -> bool {
    matches!(letter, ' ' | '\t' | '\u{a0}')
}

fn is_name(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '_'
}

fn is_quote(letter: char) -> bool {
    matches!(letter, '"' | '“' | '”')
}

pub fn starts_with_tag(text: &str) -> bool {
    let Some(inside) = text.trim_start_matches(is_blank).strip_prefix('[') else { return false };
    let inside = inside.trim_start_matches(is_blank);
    let after_name = inside.trim_start_matches(is_name).trim_start_matches(is_blank);
    inside.starts_with(is_name) && after_name.starts_with(is_quote)
}
