//! Puts a game's moves, notes and variations into a record.

use super::commands::take_commands;
use super::dialect::Lettering;
use super::error::PdnError;
use super::lexer::{Lexer, MARKS, Token};
use super::note::from_comment;
use super::reader::MAX_NOTES;
use super::tags::FEN;
use crate::damas::rules::notation::BadMove;
use crate::damas::rules::{Position, Route, Written};
use crate::record::{FOREWORD, GLYPH, Node, NodeId, Properties, ROOT, Record};

pub struct Builder {
    record: Record<Route>,
    /// The position after each node.
    positions: Vec<Position>,
    last: NodeId,
    /// While a variation has no move yet: its opening words.
    foreword: Option<String>,
    lettering: Lettering,
}

impl Builder {
    pub fn new(tags: Properties, start: Position, lettering: Lettering) -> Self {
        Self {
            record: Record::new(tags),
            positions: vec![start],
            last: ROOT,
            foreword: None,
            lettering,
        }
    }

    pub fn finish(mut self) -> Record<Route> {
        for id in 0..self.record.len() {
            take_commands(&mut self.record[id], self.positions[ROOT].rules());
        }
        self.record.follow(ROOT);
        self.record.go_to(usize::MAX);
        self.record
    }

    /// `written` may end in marks.
    pub fn play(&mut self, route: Route, written: &str) {
        let position = self.positions[self.last];
        let after = position.after(route.effect());
        self.add(after, Node::new(Some((position.side(), route)), Properties::default()));
        self.record[self.last].mark = written[written.trim_end_matches(MARKS).len()..].to_owned();
    }

    pub fn set_up(&mut self, position: Position) {
        let mut properties = Properties::default();
        properties.add(FEN, &position.to_string());
        self.add(position, Node::new(None, properties));
    }

    fn add(&mut self, position: Position, mut node: Node<Route>) {
        if let Some(words) = self.foreword.take()
            && !words.trim().is_empty()
        {
            node.properties.add(FOREWORD, words.trim());
        }
        self.last = self.record.add(self.last, node);
        self.positions.push(position);
    }

    pub fn aside(&mut self, token: &Token<'_>) -> Result<(), PdnError> {
        let node = &mut self.record[self.last];
        let follows_move = node.step.is_some() && self.foreword.is_none();
        match *token {
            Token::Variation(text) => return self.variation(text),
            Token::Mark(mark) if follows_move => node.mark += mark,
            Token::Glyph(number) if follows_move => node.properties.add(GLYPH, number),
            Token::Glyph(number) => self.note(&format!("${number}")),
            Token::Comment(text) | Token::Word(text) | Token::Mark(text) | Token::Result(text) => {
                self.note(text)
            }
            _ => {}
        }
        Ok(())
    }

    fn note(&mut self, text: &str) {
        let text = from_comment(text);
        match &mut self.foreword {
            Some(words) => {
                words.push(' ');
                words.push_str(text.trim());
            }
            None => self.record[self.last].add_to_note(&text),
        }
    }

    /// From a move that cannot be played, the rest of its variation is kept as a note.
    fn variation(&mut self, text: &str) -> Result<(), PdnError> {
        let mut lexer = Lexer::new(text, 1);
        let mut returns = Vec::new();
        lexer.is_in_variation = true;
        while let Some((token, _)) = lexer.next() {
            let position = self.positions[self.last];
            if self.positions.len() > MAX_NOTES {
                return Err(PdnError::TooManyNotes { limit: MAX_NOTES });
            }
            match token {
                Token::Open if self.last != ROOT && self.foreword.is_none() => {
                    returns.push(self.last);
                    self.last = self.record[self.last].parent();
                    self.foreword = Some(String::new());
                }
                Token::Close => self.close(returns.pop()),
                Token::Move(text) if let Ok(route) = self.read_move(text, position) => {
                    self.play(route, text)
                }
                Token::SetUp(fen)
                    if let Ok(position) = self.lettering.position(fen, position.rules()) =>
                {
                    self.set_up(position)
                }
                Token::Open => {
                    lexer.rest = &text[text.len() - lexer.left_at_token..];
                    self.note(lexer.skip_aside(0).unwrap_or_default());
                }
                Token::Move(_) | Token::SetUp(_) | Token::Tag(..) | Token::Broken(_) => {
                    lexer.rest = &text[text.len() - lexer.left_at_token..];
                    let rest = lexer.skip_aside(1).unwrap_or_default();
                    self.note(rest.strip_suffix(')').unwrap_or(rest));
                    self.close(returns.pop());
                }
                token => self.aside(&token)?,
            }
        }
        self.close(returns.first().copied());
        Ok(())
    }

    fn read_move(&self, text: &str, position: Position) -> Result<Route, BadMove> {
        Written::read(&self.lettering.as_ours(text.trim_end_matches(MARKS)), position)
    }

    fn close(&mut self, back_to: Option<NodeId>) {
        if let Some(node) = back_to {
            self.last = node;
        }
        // With no move in it, it was only words in parentheses.
        if let Some(words) = self.foreword.take() {
            self.note(&format!("({})", words.trim()));
        }
    }
}
