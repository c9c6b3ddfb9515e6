//! Lets the user search and sort a file's games, and choose one.

use super::footer::Answer;
use crate::collection::{Collection, Detail, Details, Format, Listing, Source};
use crate::files::InputError;
use crate::gfx::{Rect, Size};
use crate::messages::{Choice, Label};
use crate::side::Side;
use crate::ui::widgets::table_columns;
use crate::ui::{Align, BadField, Key, Scroll, Style, Ui, WindowSpec};
use std::cell::OnceCell;
use std::sync::Arc;

/// The game's number, and then each `Detail`.
const SHARES: [i32; 6] = [8, 21, 21, 10, 27, 13];

pub struct GameList<F: Format> {
    games: Arc<Collection<F>>,
    /// Each game's details in lower case, read when it is first searched or sorted.
    index: OnceCell<Vec<Details>>,
    search: String,
    /// The column that it is sorted by, and whether backwards.
    sorting: (usize, bool),
    /// The games that are listed.
    found: Vec<usize>,
    selected: usize,
    record: Result<F::Game, InputError>,
    scroll: Scroll,
}

impl<F: Format> GameList<F> {
    pub const WINDOW: WindowSpec =
        WindowSpec::new(Label("list-title"), Size::new(860, 540), Size::new(520, 320));

    pub fn new(games: Arc<Collection<F>>, selected: usize) -> Self {
        let record = games.game(selected);
        let found = (0..games.len()).collect();
        Self {
            games,
            index: OnceCell::new(),
            search: String::new(),
            sorting: (0, false),
            found,
            selected,
            record,
            scroll: Scroll::default(),
        }
    }

    pub fn listing(&self) -> Listing<F> {
        Listing { games: self.games.clone(), order: self.found.clone() }
    }

    pub fn show(&mut self, ui: &mut Ui<'_>) -> Option<Answer<(F::Game, Source)>> {
        self.follow_typing(ui);
        let (mut body, footer) = ui.dialog_areas();
        let heading = body.cut_top(ui.px(28));
        let header = body.cut_top(ui.px(32)).cut_top(ui.px(28));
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
        let pick = ui.drawn_list(
            body,
            &mut self.scroll,
            [self.found.len(), 1],
            Some(self.selected),
            |ui, place, face| {
                let texts: Vec<String> = [(self.found[place] + 1).to_string()]
                    .into_iter()
                    .chain(self.games.listed_details(self.found[place]))
                    .collect();
                ui.cells(
                    Rect { width: header.width - ui.px(40), ..face },
                    Style::Body,
                    &SHARES,
                    &texts,
                );
            },
        );
        let is_clicked_again =
            pick.is_some_and(|pick| pick.by_pointer && pick.index == self.selected);
        if let Some(pick) = pick {
            self.select(pick.index);
        }
        self.header(ui, Rect { x: header.x + ui.px(6), width: header.width - ui.px(40), ..header });
        let outcome = self.record.as_ref().map_err(|fault| fault.clone().into());
        let by_click = outcome.clone().ok().filter(|_| is_clicked_again).map(Answer::Accepted);
        let answer = ui.dialog_footer(footer, &tr!("command-open"), outcome).or(by_click)?;
        Some(answer.map(|game| (game.clone(), self.games.source(Some(self.found[self.selected])))))
    }

    fn header(&mut self, ui: &mut Ui<'_>, row: Rect) {
        let mut details = Detail::ALL.to_vec();
        let selected = self.found.get(self.selected).copied().unwrap_or(0);
        if self.games.opener(selected) == Side::White {
            details.swap(Detail::Black as usize, Detail::White as usize);
        }
        let labels = [tr!("list-number")].into_iter().chain(details.into_iter().map(Detail::label));
        for (column, (place, label)) in table_columns(row, &SHARES).zip(labels).enumerate() {
            let arrow =
                [" ▴", " ▾"][usize::from(self.sorting.1)].repeat((self.sorting.0 == column).into());
            let draw = |ui: &mut Ui<'_>, face: Rect| {
                ui.text(face, Style::Strong, Align::Left, &(label + &arrow))
            };
            if ui.custom_button(place.inset(ui.px(1), 0), ui.swatch, ui.swatch.ground, draw) {
                self.sorting = (column, self.sorting == (column, false));
                self.arrange();
            }
        }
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
            self.arrange();
        }
    }

    fn arrange(&mut self) {
        let index = self.index.get_or_init(|| {
            (0..self.games.len())
                .map(|game| self.games.listed_details(game).map(|text| text.to_lowercase()))
                .collect()
        });
        let has = |game: usize, word: &str| {
            word.trim_end_matches('.').parse() == Ok(game + 1)
                || index[game].iter().any(|text| text.contains(word))
        };
        self.found = (0..index.len())
            .filter(|&game| self.search.split(' ').all(|word| has(game, word)))
            .collect();
        if let Some(detail) = self.sorting.0.checked_sub(1) {
            self.found.sort_by_key(|&game| &index[game][detail]);
        }
        if self.sorting.1 {
            self.found.reverse();
        }
        self.scroll = Scroll::default();
        self.select(0);
    }

    fn select(&mut self, index: usize) {
        let game = self.found.get(index).ok_or_else(|| InputError::new(BadField::NoMatch));
        self.selected = index;
        self.record = game.and_then(|&game| self.games.game(game));
    }
}
