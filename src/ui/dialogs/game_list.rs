//! Lets the user search and sort a file's games, and choose one.

use crate::collection::{Collection, Detail, Details, Format, Listing};
use crate::files::InputError;
use crate::gfx::Rect;
use crate::messages::{AnyError, Choice, Label};
use crate::side::Side;
use crate::ui::widgets::table_columns;
use crate::ui::{Align, Answer, BadField, Form, Key, Prompt, Room, Scroll, Style, Ui};
use std::cell::OnceCell;
use std::sync::Arc;

/// The game's number, and then each `Detail`.
const SHARES: [i32; 6] = [9, 20, 20, 15, 22, 14];
const LIST: Room = Room::for_list(14).wide(860, 720);

pub struct ChosenGame<F: Format> {
    pub game: F::Game,
    /// Its place in the file.
    pub index: usize,
    pub listing: Listing<F>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Sorting {
    column: usize,
    is_backwards: bool,
}

pub struct GameList<F: Format> {
    games: Arc<Collection<F>>,
    /// Each game's details in lower case, read when it is first searched or sorted.
    index: OnceCell<Vec<Details>>,
    search: String,
    sorting: Sorting,
    /// The games that are listed.
    found: Vec<usize>,
    selected: usize,
    record: Result<F::Game, InputError>,
    scroll: Scroll,
}

impl<F: Format> GameList<F> {
    pub fn new(games: Arc<Collection<F>>, selected: usize) -> Self {
        let record = games.game(selected);
        let found = (0..games.len()).collect();
        Self {
            games,
            index: OnceCell::new(),
            search: String::new(),
            sorting: Sorting { column: 0, is_backwards: false },
            found,
            selected,
            record,
            scroll: Scroll::default(),
        }
    }

    fn show_heading(&self, form: &mut Form<'_, '_>) {
        if !self.search.is_empty() {
            let found = tr!("list-found", games = self.found.len(), search = self.search);
            form.paragraph(Style::Strong, &found);
            return;
        }
        form.paragraph(Style::Strong, &tr!("list-holds", games = self.games.len()));
        form.quiet_remark(&tr!("list-search"));
    }

    /// Returns whether the selected game was clicked again.
    fn show_games(&mut self, ui: &mut Ui<'_>, mut area: Rect) -> bool {
        let titles = ui.cut_table_header(&mut area);
        let draw = |ui: &mut Ui<'_>, place: usize, row: Rect| {
            let game = self.found[place];
            let mut texts = vec![(game + 1).to_string()];
            texts.extend(self.games.listed_details(game));
            ui.cut_cells(Rect { width: titles.width, ..row }, &SHARES, &texts);
        };
        let count = self.found.len();
        let pick = ui.drawn_list(area, &mut self.scroll, [count, 1], Some(self.selected), draw);
        let mut is_clicked_again = false;
        if let Some(pick) = pick {
            is_clicked_again = pick.by_pointer && pick.index == self.selected;
            self.select(pick.index);
        }
        // A button's words begin a little inside it.
        self.show_titles(ui, titles.shifted(-ui.px(7), 0));
        is_clicked_again
    }

    fn show_titles(&mut self, ui: &mut Ui<'_>, row: Rect) {
        let mut details = Detail::ALL.to_vec();
        let selected = self.found.get(self.selected).copied().unwrap_or(0);
        if self.games.opener(selected) == Side::White {
            details.swap(Detail::Black as usize, Detail::White as usize);
        }
        let labels = [tr!("list-number")].into_iter().chain(details.into_iter().map(Detail::label));
        for (column, (place, label)) in table_columns(row, &SHARES).zip(labels).enumerate() {
            let is_sorted = self.sorting.column == column;
            let arrow = match self.sorting.is_backwards {
                _ if !is_sorted => "",
                false => " ▴",
                true => " ▾",
            };
            let draw = |ui: &mut Ui<'_>, face: Rect| {
                ui.text(face, Style::Strong, Align::Left, &(label + arrow))
            };
            if ui.custom_button(place.inset(ui.px(1), 0), ui.swatch, ui.swatch.ground, draw) {
                let is_backwards = is_sorted && !self.sorting.is_backwards;
                self.sorting = Sorting { column, is_backwards };
                self.arrange();
            }
        }
    }

    fn follow_typing(&mut self, ui: &mut Ui<'_>) {
        let has_search = !self.search.is_empty();
        let edit = ui.take_key(|key| match key {
            Key::SPACE | Key::Backspace if !has_search => None,
            Key::Char(_) | Key::Backspace => Some(key),
            _ => None,
        });
        match edit {
            Some(Key::Char(letter)) => self.search.extend(letter.to_lowercase()),
            Some(_) => _ = self.search.pop(),
            None => return,
        }
        self.arrange();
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
        if let Some(detail) = self.sorting.column.checked_sub(1) {
            self.found.sort_by_key(|&game| &index[game][detail]);
        }
        if self.sorting.is_backwards {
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

impl<F: Format> Prompt for GameList<F> {
    type Value = ChosenGame<F>;

    const TITLE: Label = Label("list-title");

    fn show(&mut self, ui: &mut Ui<'_>) -> Option<Answer<ChosenGame<F>>> {
        self.follow_typing(ui);
        let mut form = Form::begin(ui);
        self.show_heading(&mut form);
        let area = form.stretching(LIST);
        let is_clicked_again = self.show_games(form.ui, area);
        let outcome = self.record.as_ref().map_err(|fault| AnyError::from(fault.clone()));
        match form.end(&tr!("command-open"), outcome) {
            Some(Answer::Cancelled) => return Some(Answer::Cancelled),
            None if !is_clicked_again => return None,
            _ => {}
        }
        Some(Answer::Accepted(ChosenGame {
            game: self.record.clone().ok()?,
            index: self.found[self.selected],
            listing: Listing { games: self.games.clone(), order: self.found.clone() },
        }))
    }
}
