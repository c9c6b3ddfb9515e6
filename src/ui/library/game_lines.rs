//! The games that a search has found, read a page at a time as they come into view.

use crate::files::printable;
use crate::library::{GameId, GameLine, Library, Reading, Saved, Shelf, Stage, Summary};
use crate::messages::Choice;
use crate::ui::SessionWords;
use jiff::tz::TimeZone;
use std::cell::RefCell;
use std::collections::HashMap;

const PAGE: usize = 50;
/// No more of a game's notes is ever shown.
const NOTE_LETTERS: usize = 200;

pub struct GameLines {
    library: Library,
    pub found: Reading<Vec<GameId>>,
    /// By their numbers. A game that another window has deleted leaves a gap.
    pages: RefCell<HashMap<usize, Reading<Vec<Option<GameLine>>>>>,
}

impl GameLines {
    pub fn find<S: Saved>(library: &Library, shelf: Shelf, search: &str) -> Self {
        let kind = S::KIND;
        let search = search.to_owned();
        let found = library.read(move |database| database.find_games(kind, shelf, &search));
        Self { library: library.clone(), found, pages: RefCell::default() }
    }

    /// Empty until the library has answered.
    pub fn ids(&self) -> &[GameId] {
        self.found.answer().map_or(&[], Vec::as_slice)
    }

    pub fn line(&self, index: usize) -> Option<GameLine> {
        let ids = self.ids().chunks(PAGE).nth(index / PAGE)?;
        let mut pages = self.pages.borrow_mut();
        let page = pages.entry(index / PAGE).or_insert_with(|| {
            let ids = ids.to_vec();
            self.library.read(move |database| {
                let mut lines = Vec::new();
                for &id in &ids {
                    let mut line = database.line(id)?;
                    if let Some(line) = &mut line {
                        line.summary.notes = start_of_notes(&line.summary);
                    }
                    lines.push(line);
                }
                Ok(lines)
            })
        });
        page.answer()?.get(index % PAGE)?.clone()
    }
}

/// On one line.
pub fn start_of_notes(summary: &Summary) -> String {
    let start = format!("{:.NOTE_LETTERS$}", summary.notes);
    let words = start.split_whitespace().collect::<Vec<_>>().join(" ");
    let rest = if start.len() < summary.notes.len() { "…" } else { "" };
    printable(&words) + rest
}

/// Who played, or what kind of draft it is.
pub fn players<S: SessionWords>(summary: &Summary) -> String {
    if summary.stage == Stage::Draft {
        return tr!("library-draft", kind = S::KIND);
    }
    if summary.players.iter().all(|player| player.name.is_empty() && player.who.is_none()) {
        return String::new();
    }
    let names: Vec<String> =
        summary.players.iter().map(|player| S::shown_name(&player.name)).collect();
    printable(&names.join(" – "))
}

/// For the columns of My games.
pub fn cells<S: SessionWords>(GameLine { changed, summary, .. }: &GameLine) -> [String; 5] {
    let is_draft = summary.stage == Stage::Draft;
    let outcome =
        if summary.result.is_empty() { summary.stage.label() } else { printable(&summary.result) };
    let mut about = vec![printable(&S::shown_title(&summary.title)), summary.notes.clone()];
    about.retain(|part| !part.is_empty());
    [
        TimeZone::system().to_datetime(*changed).strftime("%Y-%m-%d %H:%M").to_string(),
        players::<S>(summary),
        outcome,
        if is_draft { String::new() } else { summary.moves.to_string() },
        about.join(": "),
    ]
}
