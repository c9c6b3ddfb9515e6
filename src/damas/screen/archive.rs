//! Opens and saves PDN files, and lets the user choose among a file's games.

use super::seats::Seats;
use crate::damas::Side;
use crate::damas::pdn::{self, Bookmark, Entry, Reader, Record};
use crate::files::{self, Fault, FileError, printable};
use crate::gfx::Size;
use crate::ui::{Align, Answer, Items, Scroll, Style, Ui, WindowSpec, counted};
use std::path::Path;

pub enum Opened {
    One(Record),
    Many(Box<GameList>),
}

pub fn open(path: &Path) -> Result<Opened, FileError> {
    let text = files::read_lenient_text(path, pdn::MAX_FILE_BYTES)?;
    let mut reader = Reader::new(&text);
    let games: Vec<Bookmark> =
        std::iter::from_fn(|| Some(reader.bookmark()).filter(|_| reader.next().is_some()))
            .collect();
    let first = replay(&text, *games.first().ok_or_else(|| FileError::new(path, pdn::NO_GAME))?);
    if games.len() == 1 {
        return first.map(Opened::One).map_err(|fault| fault.in_file(path));
    }
    Ok(Opened::Many(Box::new(GameList {
        text,
        games,
        selected: 0,
        record: first,
        scroll: Scroll::default(),
    })))
}

/// Players that the record does not name are named after their seats.
pub fn save(path: &Path, record: &Record, seats: Seats) -> Result<(), FileError> {
    let mut record = record.clone();
    let names = Side::BOTH.map(|side| (side.name(), seats.name(side)));
    for (tag, value) in [("Event", "Casual game".to_owned())].into_iter().chain(names) {
        if record.tags.get(tag).is_none() {
            record.tags.set(tag, &value);
        }
    }
    files::save(path, record.to_string().as_bytes())
}

fn replay(text: &str, game: Bookmark) -> Result<Record, Fault> {
    Reader::resume(text, game).next().unwrap_or_default().replay()
}

fn describe(entry: Entry<'_>) -> String {
    let [black, white] = Side::BOTH.map(|side| entry.tags.get(side.name()).unwrap_or("?"));
    let details = [entry.result(), entry.tags.get("Event"), entry.tags.get("Date")];
    let details: String =
        details.into_iter().flatten().map(|detail| format!(",  {detail:.80}")).collect();
    printable(&format!("{}.  {black:.80} – {white:.80}{details}", entry.number))
}

pub struct GameList {
    text: String,
    games: Vec<Bookmark>,
    selected: usize,
    record: Result<Record, Fault>,
    scroll: Scroll,
}

impl GameList {
    pub const WINDOW: WindowSpec = WindowSpec {
        title: "Choose a game",
        size: Size::new(720, 520),
        compact: Size::new(460, 300),
    };

    pub fn show(&mut self, ui: &mut Ui<'_>) -> Option<Answer<Record>> {
        let (mut body, footer) = ui.dialog_areas();
        ui.text(
            body.cut_top(ui.px(28)),
            Style::Strong,
            Align::Left,
            &format!("This file holds {}", counted(self.games.len(), "game")),
        );
        let label = |index: usize| {
            Reader::resume(&self.text, self.games[index]).next().map(describe).unwrap_or_default()
        };
        let pick = ui.list(
            body,
            &mut self.scroll,
            Items { count: self.games.len(), columns: 1, label: &label },
            Some(self.selected),
        );
        let is_clicked_again =
            pick.is_some_and(|pick| pick.by_pointer && pick.index == self.selected);
        if let Some(pick) = pick {
            (self.selected, self.record) = (pick.index, replay(&self.text, self.games[pick.index]));
        }
        let outcome = self.record.clone().map_err(|fault| fault.to_string());
        ui.dialog_footer(footer, "Open", outcome.clone())
            .or(outcome.ok().filter(|_| is_clicked_again).map(Answer::Accepted))
    }
}
