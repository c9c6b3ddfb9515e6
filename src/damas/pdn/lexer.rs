//! Cuts PDN into the tokens that matter, and skips comments, variations and marks.

use super::error::PdnError;
use crate::damas::rules::notation::SEPARATORS;
use crate::messages::excerpt;

const MAX_NESTING: usize = 1000;
const MAX_TAG_BYTES: usize = 10_000;
const PEEK_BYTES: usize = 100;
/// Each way to write a result, and the usual one.
const RESULTS: [(&str, &str); 9] = [
    ("1-0", "1-0"),
    ("2-0", "1-0"),
    ("0-1", "0-1"),
    ("0-2", "0-1"),
    ("1/2-1/2", "1/2-1/2"),
    ("½-½", "1/2-1/2"),
    ("1-1", "1/2-1/2"),
    ("0-0", "*"),
    ("*", "*"),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    Tag(&'a str, String),
    MoveNumber(&'a str),
    Move(&'a str),
    Result(&'static str),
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
    /// Whether a comment, a variation or a mark has been skipped.
    pub has_skipped_notes: bool,
}

pub fn usual_result(text: &str) -> Option<&'static str> {
    RESULTS.into_iter().find(|&(written, _)| written == text).map(|(_, usual)| usual)
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str, line: usize) -> Self {
        Self { rest: text, line, left_at_token: text.len(), has_skipped_notes: false }
    }

    /// The next token, and the line on which it starts.
    pub fn next(&mut self) -> Option<(Token<'a>, usize)> {
        loop {
            // Control characters include the Ctrl+Z that ends old DOS files.
            let gap = self
                .skip_while(|c| c.is_whitespace() || c.is_control() || "!?,.…\u{feff}".contains(c));
            self.has_skipped_notes |= gap.contains(['!', '?']);
            let line = self.line;
            self.left_at_token = self.rest.len();
            let token = match self.rest.chars().next()? {
                '{' | '(' => self.skip_aside().err().map(Token::Broken),
                ';' | '%' => {
                    self.skip_line();
                    None
                }
                '$' => {
                    self.skip(1);
                    self.skip_while(|c| c.is_ascii_digit());
                    None
                }
                '[' => Some(self.tag()),
                _ => Some(self.word()),
            };
            if let Some(token) = token {
                return Some((token, line));
            }
            self.has_skipped_notes = true;
        }
    }

    /// The next token if it is near. A comment that is too long for that shows as broken.
    pub fn peek(&self) -> Option<Token<'a>> {
        let rest = &self.rest[..self.rest.floor_char_boundary(PEEK_BYTES)];
        Self { rest, ..*self }.next().map(|(token, _)| token)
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

    /// Skips a comment or a variation. One that is never closed ends at the next game's tags.
    fn skip_aside(&mut self) -> Result<(), PdnError> {
        let (mut depth, mut deepest, mut is_comment) = (0, 0, false);
        let mut end = self.rest.len();
        for (index, letter) in self.rest.char_indices() {
            match letter {
                '{' | '}' => is_comment = letter == '{',
                '(' if !is_comment => depth += 1,
                ')' if !is_comment => depth -= 1,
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
        self.skip(end);
        match (deepest > MAX_NESTING, is_comment, depth) {
            (true, ..) => Err(PdnError::TooDeep { limit: MAX_NESTING }),
            (_, true, _) => Err(PdnError::OpenComment),
            (_, _, 1..) => Err(PdnError::OpenVariation),
            _ => Ok(()),
        }
    }

    fn tag(&mut self) -> Token<'a> {
        let is_tag = starts_with_tag(self.rest);
        self.skip(1);
        self.skip_while(is_blank);
        let name = self.skip_while(is_name);
        self.skip_while(is_blank);
        // Programs write quotes inside a value without escaping them, so only "] ends it.
        let (mut value, mut letters) = (String::new(), self.rest.char_indices().skip(1).peekable());
        while let Some((index, letter)) =
            letters.next().filter(|&(_, letter)| is_tag && letter != '\n' && letter != '\r')
        {
            if name.len() + index > MAX_TAG_BYTES {
                self.skip_line();
                return Token::Broken(PdnError::LongTag { limit: MAX_TAG_BYTES });
            }
            let after = &self.rest[index + letter.len_utf8()..];
            if is_quote(letter)
                && let Some(rest) = after.trim_start_matches(is_blank).strip_prefix(']')
            {
                self.rest = rest;
                return Token::Tag(name, value);
            }
            let escaped =
                letters.next_if(|&(_, next)| letter == '\\' && (next == '\\' || next == '"'));
            value.push(escaped.map_or(letter, |(_, next)| next));
        }
        self.skip_line();
        let is_title = !is_tag
            && !["event", "black", "white", "result", "fen"]
                .contains(&name.to_ascii_lowercase().as_str());
        if is_title {
            Token::Word("[")
        } else {
            Token::Broken(PdnError::BadTag { name: excerpt(name) })
        }
    }

    fn word(&mut self) -> Token<'a> {
        let ends_word = |c: char| c.is_whitespace() || c.is_control() || "{([;".contains(c);
        let is_whole = |written: &str| {
            self.rest
                .strip_prefix(written)
                .is_some_and(|after| after.chars().next().is_none_or(|c| ends_word(c) || c == '.'))
        };
        if let Some((written, usual)) = RESULTS.into_iter().find(|(written, _)| is_whole(written)) {
            self.skip(written.len());
            return Token::Result(usual);
        }
        let start = self.rest;
        let digits = self.skip_while(|c| c.is_ascii_digit());
        while !digits.is_empty()
            && let Some(after) = self
                .rest
                .trim_start_matches(is_blank)
                .strip_prefix(SEPARATORS)
                .map(|after| after.trim_start_matches(is_blank))
            && after.starts_with(|c: char| c.is_ascii_digit())
        {
            self.rest = after;
            self.skip_while(|c| c.is_ascii_digit());
        }
        let taken = |lexer: &Self| &start[..start.len() - lexer.rest.len()];
        if taken(self).len() > digits.len() {
            let written = taken(self);
            // A star here marks the only good move, and is no result.
            self.has_skipped_notes |= !self.skip_while(|c| "!?*".contains(c)).is_empty();
            return Token::Move(written);
        }
        if !digits.is_empty() && self.rest.starts_with(|c| ends_word(c) || ".)…".contains(c)) {
            self.skip_while(|c| c == ')');
            return Token::MoveNumber(digits);
        }
        self.skip_while(|c| !ends_word(c));
        Token::Word(taken(self))
    }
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

fn starts_with_tag(text: &str) -> bool {
    let inside = text
        .trim_start_matches(is_blank)
        .strip_prefix('[')
        .map(|inside| inside.trim_start_matches(is_blank));
    inside.is_some_and(|inside| {
        inside.starts_with(is_name)
            && inside.trim_start_matches(is_name).trim_start_matches(is_blank).starts_with(is_quote)
    })
}
