//! Lets the user search a file's games and choose one.

use crate::damas::Side;
use crate::damas::pdn::{Bookmark, Entry, Reader, Record};
use crate::files::{Fault, printable};
use crate::gfx::Size;
use crate::ui::{Align, Answer, Items, Key, Scroll, Style, Ui, WindowSpec, counted};
use std::cell::OnceCell;

pub struct GameList {
    text: String,
    games: Vec<Bookmark>,
    /// Each game's line in lower case, made when the first letter is typed.
    index: OnceCell<Vec<String>>,
    search: String,
    /// The games that are listed.
    found: Vec<Bookmark>,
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

    /// There must be a game.
    pub fn new(text: String, games: Vec<Bookmark>) -> Self {
        let (record, found) = (replay(&text, games[0]), games.clone());
        Self {
            text,
            games,
            index: OnceCell::new(),
            search: String::new(),
            found,
            selected: 0,
            record,
            scroll: Scroll::default(),
        }
    }

    pub fn show(&mut self, ui: &mut Ui<'_>) -> Option<Answer<Record>> {
        self.follow_typing(ui);
        let (mut body, footer) = ui.dialog_areas();
        let heading = body.cut_top(ui.px(28));
        if self.search.is_empty() {
            ui.text(
                heading,
                Style::Strong,
                Align::Left,
                &format!("This file holds {}", counted(self.games.len(), "game")),
            );
            ui.on(ui.swatch.quiet(), |ui| {
                ui.text(heading, Style::Body, Align::Right, "Type to search")
            });
        } else {
            ui.text(
                heading,
                Style::Strong,
                Align::Left,
                &format!("{} with {}_", counted(self.found.len(), "game"), self.search),
            );
        }
        let label = |index: usize| line(&self.text, self.found[index]);
        let pick = ui.list(
            body,
            &mut self.scroll,
            Items { count: self.found.len(), columns: 1, label: &label },
            Some(self.selected),
        );
        let is_clicked_again =
            pick.is_some_and(|pick| pick.by_pointer && pick.index == self.selected);
        if let Some(pick) = pick {
            self.select(pick.index);
        }
        let outcome = self.record.clone().map_err(|fault| fault.to_string());
        ui.dialog_footer(footer, "Open", outcome.clone())
            .or(outcome.ok().filter(|_| is_clicked_again).map(Answer::Accepted))
    }

    fn follow_typing(&mut self, ui: &mut Ui<'_>) {
        let search = &mut self.search;
        let edit = |key: Key| match key {
            Key::Char(letter) if letter != ' ' || !search.is_empty() => {
                search.extend(letter.to_lowercase());
                Some(())
            }
            Key::Backspace => search.pop().map(drop),
            _ => None,
        };
        if ui.take_key(edit).is_some() {
            let index = self.index.get_or_init(|| {
                self.games.iter().map(|&game| line(&self.text, game).to_lowercase()).collect()
            });
            let matching = self
                .games
                .iter()
                .zip(index)
                .filter(|(_, line)| self.search.split(' ').all(|word| line.contains(word)));
            (self.found, self.scroll) =
                (matching.map(|(&game, _)| game).collect(), Scroll::default());
            self.select(0);
        }
    }

    fn select(&mut self, index: usize) {
        let game = self.found.get(index).ok_or_else(|| Fault::new("no game has these words"));
        (self.selected, self.record) = (index, game.and_then(|&game| replay(&self.text, game)));
    }
}

pub fn replay(text: &str, game: Bookmark) -> Result<Record, Fault> {
    Reader::resume(text, game).next().unwrap_or_default().replay()
}

fn line(text: &str, game: Bookmark) -> String {
    let entry: Entry<'_> = Reader::resume(text, game).next().unwrap_or_default();
    let [black, white] = Side::BOTH.map(|side| entry.tags.get(side.name()).unwrap_or("?"));
    let details = [entry.result(), entry.tags.get("Event"), entry.tags.get("Date")];
    let details: String =
        details.into_iter().flatten().map(|detail| format!(",  {detail:.80}")).collect();
    printable(&format!("{}.  {black:.80} – {white:.80}{details}", entry.number))
}
