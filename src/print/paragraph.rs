//! What goes into a column: paragraphs and illustrations, before they have a width.

use crate::gfx::{Diagram, Typeface};

/// In a note, it asks for a diagram.
pub const DIAGRAM_SIGN: &str = "[#]";

pub enum Block {
    Text(Paragraph),
    Illustration(Illustration),
}

pub struct Illustration {
    pub diagram: Diagram,
    /// It gets less in a narrower column.
    pub width: i32,
    pub captions: Vec<Paragraph>,
    pub anchor: Anchor,
}

/// How an illustration is tied to the text round it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    /// If its column has no room, the text after it goes first.
    Floating,
    /// The text after it cannot be understood without it.
    Fixed,
    /// It is a part of a paragraph, with no air round it.
    InText,
}

/// What a paragraph is in its book, which gives it its look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Heading,
    Subheading,
    MainLine,
    Note,
    /// One that branches from the main line has the depth 1.
    Variation {
        depth: usize,
    },
    Caption,
    SolutionHeading,
    Solution,
}

#[derive(Clone)]
pub struct Paragraph {
    pub(super) role: Role,
    pub(super) words: Vec<Word>,
    /// Brackets that wait for the next word.
    opening: String,
}

/// A line ends inside it only if it is wider than the line, or of a script that has no spaces.
#[derive(Clone)]
pub(super) struct Word {
    pub typeface: Typeface,
    pub text: String,
}

impl Paragraph {
    pub fn new(role: Role) -> Self {
        Self { role, words: Vec::new(), opening: String::new() }
    }

    pub fn of(role: Role, typeface: Typeface, text: &str) -> Self {
        let mut paragraph = Self::new(role);
        paragraph.add(typeface, text);
        paragraph
    }

    pub fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    pub fn add(&mut self, typeface: Typeface, text: &str) {
        let is_gap = |letter: char| letter == ' ' || letter.is_control();
        for word in text.split(is_gap).filter(|word| !word.is_empty()) {
            self.add_unbroken(typeface, word);
        }
    }

    /// Like `add`, for a note of a record.
    pub fn add_note(&mut self, typeface: Typeface, note: &str) {
        self.add(typeface, &without_commands(note));
    }

    /// For words that stay on one line, such as a move and its number.
    pub fn add_unbroken(&mut self, typeface: Typeface, text: &str) {
        let text = std::mem::take(&mut self.opening) + text;
        self.words.push(Word { typeface, text });
    }

    pub fn lead_with(&mut self, typeface: Typeface, text: &str) {
        self.words.insert(0, Word { typeface, text: text.to_owned() });
    }

    pub(super) fn open_bracket(&mut self) {
        self.opening.push('(');
    }

    pub(super) fn close_bracket(&mut self) {
        if self.opening.pop().is_none()
            && let Some(last) = self.words.last_mut()
        {
            last.text.push(')');
        }
    }
}

/// A paragraph for each that the note has. An empty line parts them.
pub fn note_paragraphs(note: &str) -> Vec<Paragraph> {
    let mut paragraphs = vec![];
    let mut present = Paragraph::new(Role::Note);
    for line in without_commands(note).lines().chain([""]) {
        present.add(Typeface::Serif, line);
        if line.trim().is_empty() && !present.is_empty() {
            paragraphs.push(std::mem::replace(&mut present, Paragraph::new(Role::Note)));
        }
    }
    paragraphs
}

/// Programs keep their own data in notes, as in `[%clk 0:05:00]`.
pub fn without_commands(note: &str) -> String {
    let mut text = String::new();
    let mut rest = note;
    while let Some((before, command)) = rest.split_once("[%")
        && let Some((_, after)) = command.split_once(']')
    {
        text += before;
        rest = after;
    }
    text += rest;
    text.replace(DIAGRAM_SIGN, "")
}
