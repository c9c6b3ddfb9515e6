//! The arrows, signs and labels that are drawn on the board at one node.

use std::collections::HashSet;
use std::mem::discriminant;

/// Counted from the top left: of a Go board, or of a draughts board as White sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place {
    pub row: usize,
    pub column: usize,
}

/// The colours that PDN's commands can name. SGF has none, so its marks are green.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Pen {
    #[default]
    Green,
    Red,
    Blue,
    Yellow,
}

/// PDN has only circles and arrows.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Figure {
    Circle,
    Square,
    Triangle,
    Cross,
    Text(String),
    ArrowTo(Place),
    LineTo(Place),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct BoardMark {
    pub place: Place,
    pub figure: Figure,
    pub pen: Pen,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Drawing(pub Vec<BoardMark>);

impl Figure {
    pub fn text(&self) -> &str {
        if let Self::Text(text) = self { text } else { "" }
    }

    /// Where an arrow or a line ends. The other figures stand on one place.
    pub fn end(&self) -> Option<Place> {
        match *self {
            Self::ArrowTo(end) | Self::LineTo(end) => Some(end),
            _ => None,
        }
    }
}

impl Drawing {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The first capital that no label has.
    pub fn free_label(&self) -> String {
        let is_free = |text: &String| self.0.iter().all(|mark| mark.figure.text() != text);
        ('A'..='Z').map(String::from).find(is_free).unwrap_or_else(|| "?".to_owned())
    }

    /// Returns whether `other` had any mark that this one lacked.
    pub fn add_all(&mut self, other: &Self) -> bool {
        let known: HashSet<BoardMark> = self.0.iter().cloned().collect();
        let count = self.0.len();
        self.0.extend(other.0.iter().filter(|mark| !known.contains(mark)).cloned());
        self.0.len() > count
    }

    /// Puts `mark` in the stead of whatever is there, or takes it off if its like is there.
    pub fn toggle(&mut self, mark: BoardMark) {
        let is_in_the_way =
            |old: &BoardMark| old.place == mark.place && old.figure.end() == mark.figure.end();
        let has_its_like = self.0.iter().any(|old| {
            is_in_the_way(old)
                && old.pen == mark.pen
                && discriminant(&old.figure) == discriminant(&mark.figure)
        });
        self.0.retain(|old| !is_in_the_way(old));
        if !has_its_like {
            self.0.push(mark);
        }
    }
}
