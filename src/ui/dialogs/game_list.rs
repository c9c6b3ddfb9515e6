//! Lets the user search a file's games and choose one.

use crate::collection::{Collection, Format, Source};
use crate::files::{Fault, printable};
use crate::gfx::Size;
use crate::messages::Label;
use crate::ui::{Align, Answer, BadField, Items, Key, Scroll, Style, Ui, WindowSpec};
use std::cell::OnceCell;

pub struct GameList<F: Format> {
    games: Collection<F>,
    /// Each game's line in lower case, made when the first letter is typed.
    index: OnceCell<Vec<String>>,
    search: String,
    /// The games that are listed.
    found: Vec<usize>,
    selected: usize,
    record: Result<F::Game, Fault>,
    scroll: Scroll,
}

impl<F: Format> GameList<F> {
    pub const WINDOW: WindowSpec = WindowSpec {
        title: Label("list-title"),
        size: Size::new(720, 520),
        compact: Size::new(460, 300),
    };

    /// There must be a game.
    pub fn new(games: Collection<F>) -> Self {
        let (record, found) = (games.game(0), (0..games.len()).collect());
        Self {
            games,
            index: OnceCell::new(),
            search: String::new(),
            found,
            selected: 0,
            record,
            scroll: Scroll::default(),
        }
    }

    pub fn show(&mut self, ui: &mut Ui<'_>) -> Option<Answer<(F::Game, Source)>> {
        self.follow_typing(ui);
        let (mut body, footer) = ui.dialog_areas();
        let heading = body.cut_top(ui.px(28));
        if self.search.is_empty() {
            ui.text(
                heading,
                Style::Strong,
                Align::Left,
                &tr!("list-holds", games = self.games.len()),
            );
            ui.note(heading, Style::Body, Align::Right, &tr!("list-search"));
        } else {
            ui.text(
                heading,
                Style::Strong,
                Align::Left,
                &tr!("list-found", games = self.found.len(), search = self.search),
            );
        }
        let label = |index: usize| line(&self.games, self.found[index]);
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
        let outcome = self.record.as_ref().map_err(|fault| fault.clone().into());
        let by_click = outcome.clone().ok().filter(|_| is_clicked_again).map(Answer::Accepted);
        let answer = ui.dialog_footer(footer, &tr!("command-open"), outcome).or(by_click)?;
        Some(answer.map(|game| (game.clone(), self.games.source(Some(self.found[self.selected])))))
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
                (0..self.games.len()).map(|game| line(&self.games, game).to_lowercase()).collect()
            });
            let matching = index
                .iter()
                .enumerate()
                .filter(|(_, line)| self.search.split(' ').all(|word| line.contains(word)));
            (self.found, self.scroll) =
                (matching.map(|(game, _)| game).collect(), Scroll::default());
            self.select(0);
        }
    }

    fn select(&mut self, index: usize) {
        let game = self.found.get(index).ok_or_else(|| Fault::new(BadField::NoMatch));
        (self.selected, self.record) = (index, game.and_then(|&game| self.games.game(game)));
    }
}

fn line<F: Format>(games: &Collection<F>, index: usize) -> String {
    printable(&format!(
        "{}.  {}",
        index + 1,
        games.entry(index).map(F::summary).unwrap_or_default()
    ))
}
