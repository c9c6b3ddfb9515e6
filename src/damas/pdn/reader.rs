//! Finds the games in a file, without checking their moves.

use super::error::PdnError;
use super::lexer::{Lexer, MARKS, Token, usual_result};
use super::tags::{FEN, usual_name};
use crate::damas::rules::Written;
use crate::files::InputError;
use crate::messages::excerpt;
use crate::record::Properties;
use std::borrow::Cow;
use std::ops::Range;

const MAX_GAMES: usize = 1_000_000;
const MAX_TAGS: usize = 200;
pub(super) const MAX_NOTES: usize = 500_000;
const MAX_PLIES: usize = 100_000;
const USUAL_PLIES: usize = 40;

/// A game as it was written.
#[derive(Debug, Default)]
pub struct Entry<'a> {
    /// Its place in the file, from 1.
    pub number: usize,
    pub tags: Properties,
    pub(super) line: usize,
    /// That of the FEN tag.
    pub(super) fen_line: usize,
    /// Each move and its line.
    pub(super) moves: Vec<(Cow<'a, str>, usize)>,
    pub(super) asides: Vec<Aside<'a>>,
    result: Option<&'static str>,
    /// The first thing that could not be read.
    pub(super) first_error: Option<InputError>,
}

/// A note, a variation or a set-up.
#[derive(Debug)]
pub(super) struct Aside<'a> {
    pub token: Token<'a>,
    pub moves_before: usize,
    pub line: usize,
}

impl<'a> Entry<'a> {
    /// The result in the tags, or else the one after the moves, unless the game is unfinished.
    pub fn result(&self) -> Option<&'static str> {
        let tagged = self.tags.get("Result").and_then(|text| usual_result(text.trim()));
        [tagged, self.result].into_iter().flatten().find(|&result| result != "*")
    }

    fn add_aside(&mut self, token: Token<'a>, line: usize) {
        self.asides.push(Aside { token, moves_before: self.moves.len(), line });
    }

    fn blame(&mut self, line: usize, cause: PdnError) {
        self.first_error.get_or_insert_with(|| InputError::on_line(line, cause));
    }
}

/// Some programs write each jump as a move. A capture from the square on which the `last` one has
/// ended can only be the same piece going on. Returns it without that square.
fn further_jumps<'a>(last: &str, next: &'a str) -> Option<&'a str> {
    const SIGNS: [u8; 2] = *b"x:";
    let sign = next.bytes().take(3).position(|byte| SIGNS.contains(&byte))?;
    let (start, jumps) = next.split_at(sign);
    let before_end = last.strip_suffix(start)?.as_bytes().last()?;
    if SIGNS.contains(before_end) { Some(jumps) } else { None }
}

pub struct Reader<'a> {
    lexer: Lexer<'a>,
    count: usize,
    /// How many bytes were left where the last game began.
    left_at_game: usize,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str) -> Self {
        Self::within_file(text, 1, 1)
    }

    /// For a part of a file that begins on this `line` with the game of this `number`.
    pub(super) fn within_file(text: &'a str, line: usize, number: usize) -> Self {
        Self { lexer: Lexer::new(text, line), count: number - 1, left_at_game: text.len() }
    }

    /// Where each game lies in `text`.
    pub(super) fn split(text: &'a str) -> Vec<Range<usize>> {
        let mut reader = Self::new(text);
        let mut games = Vec::new();
        while reader.next().is_some() {
            let start = text.len() - reader.left_at_game;
            let end = text.len() - reader.lexer.rest.len();
            games.push(start..start + text[start..end].trim_end().len());
        }
        games
    }

    /// Passes over titles and other prose. Returns the line on which a game begins.
    fn find_game(&mut self) -> Option<usize> {
        // A comment belongs to a game whose first move follows it.
        let mut before_comments = None;
        loop {
            let mut ahead = self.lexer.clone();
            let (token, line) = ahead.next()?;
            if token.is_aside() {
                let is_braced =
                    self.lexer.rest[self.lexer.rest.len() - ahead.left_at_token..].starts_with('{');
                if !is_braced {
                    before_comments = None;
                } else if before_comments.is_none() {
                    before_comments = Some((self.lexer.clone(), ahead.left_at_token));
                }
                self.lexer = ahead;
                continue;
            }
            if !matches!(token, Token::Move(_) | Token::MoveNumber(_)) {
                before_comments = None;
            }
            let begins_game = match token {
                Token::Tag(..) | Token::SetUp(_) | Token::Broken(_) => true,
                Token::Move(text) => Written::is_well_formed(text.trim_end_matches(MARKS)),
                Token::MoveNumber(number) => match ahead.peek() {
                    Some(Token::Move(_)) => true,
                    Some(Token::Broken(_)) => number == "1",
                    _ => false,
                },
                _ => false,
            };
            if begins_game {
                match before_comments {
                    Some((lexer, left_at_comment)) => {
                        self.lexer = lexer;
                        self.left_at_game = left_at_comment;
                    }
                    None => self.left_at_game = ahead.left_at_token,
                }
                return Some(line);
            }
            before_comments = None;
            self.lexer = ahead;
            self.lexer.skip_line();
        }
    }
}

impl<'a> Iterator for Reader<'a> {
    type Item = Entry<'a>;

    fn next(&mut self) -> Option<Entry<'a>> {
        let line = self.find_game()?;
        self.count += 1;
        let mut entry = Entry {
            number: self.count,
            line,
            moves: Vec::with_capacity(USUAL_PLIES),
            ..Entry::default()
        };
        if self.count > MAX_GAMES {
            self.lexer.rest = "";
            entry.blame(line, PdnError::TooManyGames { limit: MAX_GAMES });
        }
        // The last blank line among the tags, and how many came before it.
        let mut gap: Option<(Lexer<'a>, usize)> = None;
        let mut tags_seen = 0;
        let mut is_past_tags = false;
        // The numbers may start again after a set-up.
        let mut moves_before_set_up = 0;
        loop {
            let before = self.lexer.clone();
            let Some((token, line)) = self.lexer.next() else { return Some(entry) };
            let begins_next = match &token {
                Token::Tag(..) => is_past_tags,
                Token::MoveNumber(number) => {
                    *number == "1" && entry.moves.len() > moves_before_set_up + 1
                }
                _ => false,
            };
            if begins_next {
                self.lexer = before;
                return Some(entry);
            }
            if matches!(token, Token::SetUp(_)) {
                moves_before_set_up = entry.moves.len();
            }
            match token {
                Token::Tag(..) if tags_seen == MAX_TAGS => {
                    entry.blame(line, PdnError::TooManyTags { limit: MAX_TAGS })
                }
                Token::Tag(name, value) => {
                    tags_seen += 1;
                    if before.is_before_blank_line() {
                        gap = Some((before.clone(), entry.tags.0.len()));
                    }
                    // A game with no moves and no result ends where its tags start over.
                    if let Some((start, kept)) = &gap
                        && entry.tags.index(name).is_some_and(|earlier| earlier < *kept)
                    {
                        self.lexer = start.clone();
                        entry.tags.0.truncate(*kept);
                        return Some(entry);
                    }
                    if entry.tags.all(name).all(|earlier| earlier != value) {
                        let name = usual_name(name);
                        if name == FEN && entry.fen_line == 0 {
                            entry.fen_line = line;
                        }
                        entry.tags.add(name, &value);
                    }
                }
                Token::Move(text) => {
                    is_past_tags = true;
                    if let Some((last, _)) = entry.moves[moves_before_set_up..].last_mut()
                        && let Some(jumps) = further_jumps(last, text)
                    {
                        last.to_mut().push_str(jumps);
                    } else if entry.moves.len() < MAX_PLIES {
                        entry.moves.push((text.into(), line))
                    } else {
                        entry.blame(line, PdnError::TooManyMoves { limit: MAX_PLIES })
                    }
                }
                Token::Result(result) => {
                    let mut ahead = self.lexer.clone();
                    if ahead.rest.trim_start_matches(' ').starts_with('{')
                        && let Some((last_word @ Token::Comment(_), _)) = ahead.next()
                    {
                        entry.add_aside(last_word, line);
                        self.lexer = ahead;
                    }
                    return Some(Entry { result: Some(result), ..entry });
                }
                // Plain words are remarks, but one with a digit may be a mistyped move.
                Token::Word(word) if word.contains(|c: char| c.is_ascii_digit()) => {
                    entry.blame(line, PdnError::NotAMove { word: excerpt(word) })
                }
                Token::MoveNumber(_) => {}
                Token::Broken(cause) => entry.blame(line, cause),
                _ if entry.asides.len() == MAX_NOTES => {
                    entry.blame(line, PdnError::TooManyNotes { limit: MAX_NOTES })
                }
                aside => entry.add_aside(aside, line),
            }
        }
    }
}
