//! A sound game with its tags, and how it is written.

use crate::damas::rules::{Game, Position, Side};
use std::fmt::{self, Display};

const LINE_LENGTH: usize = 79;
const USUAL_NAMES: [&str; 10] =
    ["Event", "Site", "Date", "Round", "Black", "White", "Result", "GameType", "SetUp", "FEN"];

/// Names and values in their order. Letter case does not matter in a name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tags(pub(super) Vec<(String, String)>);

impl Tags {
    pub(super) fn index(&self, name: &str) -> Option<usize> {
        self.0.iter().position(|(other, _)| other.eq_ignore_ascii_case(name))
    }

    /// An empty value counts as none.
    pub fn get(&self, name: &str) -> Option<&str> {
        Some(self.0[self.index(name)?].1.as_str()).filter(|value| !value.trim().is_empty())
    }

    pub fn set(&mut self, name: &str, value: &str) {
        let name =
            USUAL_NAMES.into_iter().find(|usual| usual.eq_ignore_ascii_case(name)).unwrap_or(name);
        match self.index(name) {
            Some(index) => self.0[index].1 = value.to_owned(),
            None => self.0.push((name.to_owned(), value.to_owned())),
        }
    }

    /// The result, unless the game was left unfinished.
    pub fn result(&self) -> Option<&str> {
        self.get("Result").filter(|&result| result != "*")
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub tags: Tags,
    pub game: Game,
}

impl Record {
    pub fn new(start: Position) -> Self {
        Self { tags: Tags::default(), game: Game::new(start) }
    }
}

impl Display for Record {
    /// The main line with full capture paths, and a blank line after it.
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mut tags, game) = (self.tags.clone(), &self.game);
        let result = self.tags.result().unwrap_or("*");
        tags.set("Result", result);
        if game.start() != Position::START || tags.index("FEN").is_some() {
            tags.set("FEN", &game.start().to_string());
        }
        tags.0.sort_by_key(|(name, _)| {
            USUAL_NAMES.iter().position(|usual| usual == name).unwrap_or(usize::MAX)
        });
        for (name, value) in &tags.0 {
            let value =
                value.replace('\\', "\\\\").replace('"', "\\\"").replace(char::is_control, " ");
            writeln!(out, "[{name} \"{value}\"]")?;
        }
        let moves =
            game.routes().iter().enumerate().map(|(ply, route)| match game.numbering(ply) {
                (number, Side::Black) => format!("{number}. {route}"),
                (number, Side::White) if ply == 0 => format!("{number}... {route}"),
                _ => route.to_string(),
            });
        let mut column = LINE_LENGTH;
        for word in moves.chain([result.to_owned()]) {
            let fits = column + word.len() < LINE_LENGTH;
            column = word.len() + if fits { column + 1 } else { 0 };
            write!(out, "{}{word}", if fits { ' ' } else { '\n' })?;
        }
        out.write_str("\n\n")
    }
}
