//! One step of a record, with what has been written about it.

use super::drawing::Drawing;
use super::signs::{glyph_sign, is_mark};
use crate::side::Side;

pub type NodeId = usize;

/// The property that holds the number of a glyph such as `$1`.
pub const GLYPH: &str = "$";
/// The property that holds the words before the first move of a variation.
pub const FOREWORD: &str = "{";

/// Names and values in their order. A name may repeat, and its letter case does not matter.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Properties(pub Vec<(String, String)>);

impl Properties {
    pub fn all<'a>(&'a self, name: &str) -> impl Iterator<Item = &'a str> {
        let own = self.0.iter().filter(move |(other, _)| other.eq_ignore_ascii_case(name));
        own.map(|(_, value)| value.as_str())
    }

    /// An empty value counts as none.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.all(name).find(|value| !value.trim().is_empty())
    }

    pub fn index(&self, name: &str) -> Option<usize> {
        self.0.iter().position(|(other, _)| other.eq_ignore_ascii_case(name))
    }

    pub fn add(&mut self, name: &str, value: &str) {
        self.0.push((name.to_owned(), value.to_owned()));
    }

    pub fn set(&mut self, name: &str, value: &str) {
        match self.index(name) {
            Some(index) => self.0[index].1 = value.to_owned(),
            None => self.add(name, value),
        }
    }

    pub fn remove(&mut self, name: &str) {
        self.0.retain(|(other, _)| !other.eq_ignore_ascii_case(name));
    }
}

/// Who put a node, or its mark, into its record.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Source {
    #[default]
    Author,
    /// A review. Of a line that it adds, only the first node says so.
    Engine,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Node<M> {
    /// A move and who makes it. The root has none, and nor has a set-up.
    pub step: Option<(Side, M)>,
    /// How good the move is, such as `!` or `??`.
    pub mark: String,
    pub mark_source: Source,
    pub note: String,
    pub drawing: Drawing,
    pub source: Source,
    /// The root's tags, a set-up, and all that we do not know.
    pub properties: Properties,
    pub(super) parent: NodeId,
    /// The first goes on with the main line.
    pub(super) children: Vec<NodeId>,
    pub(super) moves: usize,
}

impl<M> Node<M> {
    pub fn new(step: Option<(Side, M)>, properties: Properties) -> Self {
        Self {
            step,
            mark: String::new(),
            mark_source: Source::Author,
            note: String::new(),
            drawing: Drawing::default(),
            source: Source::Author,
            properties,
            parent: 0,
            children: Vec::new(),
            moves: 0,
        }
    }

    pub fn parent(&self) -> NodeId {
        self.parent
    }

    pub fn children(&self) -> &[NodeId] {
        &self.children
    }

    /// How many moves lead to it, its own included.
    pub fn moves(&self) -> usize {
        self.moves
    }

    /// Takes the place of the move's mark, also of one that a glyph gives.
    pub fn set_mark(&mut self, mark: &str) {
        self.mark = mark.to_owned();
        self.mark_source = Source::Author;
        self.properties.0.retain(|(name, number)| name != GLYPH || !is_mark(&glyph_sign(number)));
    }

    /// Its own mark, or else that of a glyph.
    pub fn shown_mark(&self) -> String {
        if !self.mark.is_empty() {
            return self.mark.clone();
        }
        self.properties.all(GLYPH).map(glyph_sign).find(|sign| is_mark(sign)).unwrap_or_default()
    }

    /// What is written after the move, such as `!? ±`.
    pub fn signs(&self) -> String {
        let mark = self.shown_mark();
        let mut signs = mark.clone();
        for sign in self.properties.all(GLYPH).map(glyph_sign) {
            if !sign.is_empty() && sign != mark {
                signs.extend([" ", &sign]);
            }
        }
        signs
    }

    pub fn add_to_note(&mut self, text: &str) {
        let text = text.trim().replace("\r\n", "\n").replace('\r', "\n");
        if !self.note.is_empty() && !text.is_empty() {
            self.note.push(' ');
        }
        self.note += &text;
    }
}
