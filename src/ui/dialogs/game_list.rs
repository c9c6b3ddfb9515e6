//! Lets the user search and sort a file's games, tick some, and choose one.

use crate::collection::{Collection, Detail, Details, Format, Listing, Survey};
use crate::files::InputError;
use crate::gfx::Rect;
use crate::messages::{AnyError, Choice, Label, sentence};
use crate::side::Side;
use crate::ui::widgets::table_columns;
use crate::ui::{Align, Answer, BadField, Event, Form, Key, Prompt, Room, Scroll, Style, Ui};
use std::cell::{Cell, OnceCell, RefCell};
use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

/// The game's number, and then each `Detail`.
const SHARES: [i32; 6] = [13, 18, 18, 17, 20, 14];
const LIST: Room = Room::for_list(12).wide(860, 720);
const TICK_COLUMN: i32 = 28;

pub struct ChosenGame<F: Format> {
    pub game: F::Game,
    /// Its place in the file.
    pub index: usize,
    pub listing: Listing<F>,
}

choices! {
    /// The games among which the list searches.
    pub enum Scope: "list-scope" {
        All = "all",
        Duplicates = "duplicates",
        Unreadable = "unreadable",
    }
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
    /// Whether each game that has been in view can be read.
    soundness: RefCell<HashMap<usize, bool>>,
    survey: Option<Survey>,
    /// For each later duplicate, the first game with its moves.
    first_copies: HashMap<usize, usize>,
    scope: Scope,
    search: String,
    sorting: Sorting,
    /// The games that are listed.
    found: Vec<usize>,
    selected: usize,
    record: Result<F::Game, InputError>,
    scroll: Scroll,
    /// Pasted games are in no file, and so have no boxes to tick.
    has_boxes: bool,
    ticked: BTreeSet<usize>,
    /// What came of the last button, until the ticks change.
    pub notice: Option<String>,
}

impl<F: Format> GameList<F> {
    pub fn new(games: Arc<Collection<F>>, selected: usize) -> Self {
        let selected = selected.min(games.len().saturating_sub(1));
        Self {
            index: OnceCell::new(),
            soundness: RefCell::default(),
            survey: None,
            first_copies: HashMap::new(),
            scope: Scope::All,
            search: String::new(),
            sorting: Sorting { column: 0, is_backwards: false },
            found: (0..games.len()).collect(),
            selected,
            record: games.game(selected),
            scroll: Scroll::default(),
            has_boxes: true,
            ticked: BTreeSet::new(),
            notice: None,
            games,
        }
    }

    pub fn of_pasted(games: Arc<Collection<F>>) -> Self {
        Self { has_boxes: false, ..Self::new(games, 0) }
    }

    pub fn games(&self) -> &Arc<Collection<F>> {
        &self.games
    }

    /// For the same file after a change. The search, the order and the place in the list stay.
    pub fn replace_games(&mut self, games: Arc<Collection<F>>) {
        let old = std::mem::replace(self, Self::new(games, 0));
        self.has_boxes = old.has_boxes;
        self.search = old.search;
        self.sorting = old.sorting;
        self.arrange();
        self.notice = old.notice;
        self.scroll = old.scroll;
        self.select(old.selected.min(self.found.len().saturating_sub(1)));
    }

    pub fn listed(&self) -> &[usize] {
        &self.found
    }

    /// In the order of the file. The present search may hide some.
    pub fn ticked(&self) -> Vec<usize> {
        self.ticked.iter().copied().collect()
    }

    pub fn ticked_count(&self) -> usize {
        self.ticked.len()
    }

    pub fn tick_all_or_none(&mut self) {
        if self.ticked.is_empty() {
            self.ticked.extend(&self.found);
        } else {
            self.ticked.clear();
        }
        self.notice = None;
    }

    fn toggle_tick(&mut self, place: usize) {
        let Some(&game) = self.found.get(place) else { return };
        if !self.ticked.remove(&game) {
            self.ticked.insert(game);
        }
        self.notice = None;
    }

    pub fn scope(&self) -> Scope {
        self.scope
    }

    pub fn is_surveyed(&self) -> bool {
        self.survey.is_some()
    }

    pub fn take_survey(&mut self, survey: Survey) {
        for group in &survey.duplicates {
            self.first_copies.extend(group[1..].iter().map(|&game| (game, group[0])));
        }
        self.survey = Some(survey);
    }

    /// Among duplicates, those are ticked that can go with no note lost.
    pub fn show_only(&mut self, scope: Scope) {
        self.scope = scope;
        self.search.clear();
        self.ticked.clear();
        self.notice = None;
        self.arrange();
        if scope == Scope::Duplicates
            && let Some(survey) = &self.survey
            && !survey.duplicates.is_empty()
        {
            self.ticked.extend(&survey.spare);
            self.notice = Some(tr!("list-spare", games = survey.spare.len()));
        }
    }

    /// The heading and the games. Returns whether the selected game was clicked again.
    pub fn show_table(&mut self, form: &mut Form<'_, '_>) -> bool {
        self.show_heading(form);
        let area = form.stretching(LIST);
        let is_clicked_again = self.show_games(form.ui, area);
        self.show_rules(form);
        is_clicked_again
    }

    /// Only where some games do not name their rules.
    fn show_rules(&mut self, form: &mut Form<'_, '_>) {
        let Some(assumed) = self.games.assumed_rules() else { return };
        let rule_sets = F::rule_sets();
        let options: Vec<(&str, String)> =
            rule_sets.iter().map(|name| (name.word.as_str(), name.shown.to_string())).collect();
        let mut chosen = assumed;
        form.bare_row();
        form.words(&tr!("list-rules"));
        form.drop_down(&options, &mut chosen);
        if let Some(doubt) = self.games.doubt_about_rules() {
            form.aside(&sentence(doubt));
        }
        if chosen != assumed {
            self.replace_games(Arc::new(self.games.copy_assuming(chosen)));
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

    fn show_games(&mut self, ui: &mut Ui<'_>, mut area: Rect) -> bool {
        let box_width = if self.has_boxes { ui.px(TICK_COLUMN) } else { 0 };
        let mut titles = ui.cut_table_header(&mut area);
        titles.cut_left(box_width);
        let press = match ui.event() {
            Some(Event::Pressed(at)) => Some(at),
            _ => None,
        };
        let is_shifted = ui.is_shifted();
        let mut scroll = std::mem::take(&mut self.scroll);
        let is_box_pressed = Cell::new(false);
        let draw = |ui: &mut Ui<'_>, place: usize, mut row: Rect| {
            let game = self.found[place];
            if self.has_boxes {
                let cell = row.cut_left(box_width);
                ui.tick_box(cell, self.ticked.contains(&game));
                if press.is_some_and(|at| at.x < cell.right()) {
                    is_box_pressed.set(true);
                }
            }
            let mut texts = vec![self.number_of(game)];
            texts.extend(self.games.listed_details(game));
            ui.cut_cells(Rect { width: titles.width, ..row }, &SHARES, &texts);
        };
        let count = self.found.len();
        let pick = ui.steered_list(area, &mut scroll, count, self.selected, draw);
        self.scroll = scroll;
        if count == 0 && self.search.is_empty() {
            ui.explain_empty_list(area, &tr!("list-none", choice = self.scope));
        }
        let mut is_clicked_again = false;
        if let Some(pick) = pick {
            if is_box_pressed.get() {
                self.toggle_tick(pick.index);
            } else if is_shifted && self.has_boxes {
                let passed = self.selected.min(pick.index)..=self.selected.max(pick.index);
                self.ticked.extend(&self.found[passed]);
                self.notice = None;
            } else {
                is_clicked_again = pick.by_pointer && pick.index == self.selected;
            }
            self.select(pick.index);
        }
        // A button's words begin a little inside it.
        self.show_titles(ui, titles.shifted(-ui.px(7), 0));
        is_clicked_again
    }

    /// With a sign if the game cannot be read, or with the game that it repeats.
    fn number_of(&self, game: usize) -> String {
        let number = game + 1;
        let mut soundness = self.soundness.borrow_mut();
        if !*soundness.entry(game).or_insert_with(|| self.games.whole_game(game).is_ok()) {
            return format!("{number} ⚠");
        }
        match self.first_copies.get(&game) {
            Some(first) => format!("{number} = {}", first + 1),
            None => number.to_string(),
        }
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

    fn follow_ticking_keys(&mut self, ui: &mut Ui<'_>) {
        // Within a search, a space parts its words. The list is the first widget.
        let is_space_free = self.search.is_empty() && ui.has_focus_next();
        if ui.pressed(&[Key::Insert]) || (is_space_free && ui.pressed(&[Key::SPACE])) {
            self.toggle_tick(self.selected);
        }
        if ui.pressed(&[Key::Control('a')]) {
            self.ticked.extend(&self.found);
            self.notice = None;
        }
    }

    pub fn follow_typing(&mut self, ui: &mut Ui<'_>) {
        if self.has_boxes {
            self.follow_ticking_keys(ui);
        }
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

    fn details(&self) -> &[Details] {
        self.index.get_or_init(|| {
            (0..self.games.len())
                .map(|game| self.games.listed_details(game).map(|text| text.to_lowercase()))
                .collect()
        })
    }

    fn arrange(&mut self) {
        let mut found = match (self.scope, &self.survey) {
            (Scope::Duplicates, Some(survey)) => survey.duplicates.concat(),
            (Scope::Unreadable, Some(survey)) => survey.unreadable.clone(),
            _ => (0..self.games.len()).collect(),
        };
        let has = |game: usize, word: &str| {
            word.trim_end_matches('.').parse() == Ok(game + 1)
                || self.details()[game].iter().any(|text| text.contains(word))
        };
        found.retain(|&game| self.search.split_whitespace().all(|word| has(game, word)));
        if let Some(detail) = self.sorting.column.checked_sub(1) {
            found.sort_by_key(|&game| &self.details()[game][detail]);
        }
        self.found = found;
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

    /// Ends the form. It has no Cancel, since that would seem to take back the edits.
    pub fn end(&self, form: Form<'_, '_>, is_clicked_again: bool) -> Option<Answer<ChosenGame<F>>> {
        let outcome = self.record.as_ref().map_err(|fault| AnyError::from(fault.clone()));
        match form.end_as(&tr!("dialog-close"), &tr!("command-open"), outcome) {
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

impl<F: Format> Prompt for GameList<F> {
    type Value = ChosenGame<F>;

    const TITLE: Label = Label("list-title");

    fn show(&mut self, ui: &mut Ui<'_>) -> Option<Answer<ChosenGame<F>>> {
        self.follow_typing(ui);
        let mut form = Form::begin(ui);
        let is_clicked_again = self.show_table(&mut form);
        self.end(form, is_clicked_again)
    }
}
