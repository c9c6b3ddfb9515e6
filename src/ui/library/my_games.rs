//! My games: every game and draft, to search, resume, look at, export or put in the bin.

use super::game_lines::{self, GameLines};
use crate::files::{self, FileError};
use crate::gfx::{Rect, Size};
use crate::library::{
    Change, GameId, GameLine, Library, LibraryError, Purpose, Saved, Shelf, Stage, StoredGame,
};
use crate::messages::{AnyError, Label, sentence};
use crate::session::Session;
use crate::ui::{
    self, Align, Answer, Dialog, FileChooser, NameChooser, Scroll, SessionAtSeat, SessionWords,
    Style, TextField, Ui, WindowSpec, question,
};
use std::path::Path;

const WINDOW: WindowSpec =
    WindowSpec::new(Label("command-my-games"), Size::new(940, 560), Size::new(860, 360));
const SHARES: [i32; 5] = [19, 28, 14, 8, 31];
const LONGEST_SEARCH: usize = 100;

/// What has taken the list's place for a moment.
enum Step {
    Exporting(NameChooser, Vec<u8>),
    BringingIn(FileChooser),
    EmptyingBin,
}

pub struct MyGamesDialog {
    library: Library,
    search: TextField,
    shelf: Shelf,
    lines: GameLines,
    selected: usize,
    scroll: Scroll,
    step: Option<Step>,
    /// What came of the last button.
    notice: Option<String>,
}

impl MyGamesDialog {
    pub fn new<S: Saved>(library: &Library) -> Self {
        Self {
            library: library.clone(),
            search: TextField::new("", LONGEST_SEARCH),
            shelf: Shelf::All,
            lines: GameLines::find::<S>(library, Shelf::All, ""),
            selected: 0,
            scroll: Scroll::default(),
            step: None,
            notice: None,
        }
    }

    fn read_again<S: Saved>(&mut self) {
        self.lines = GameLines::find::<S>(&self.library, self.shelf, self.search.text());
        self.selected = self.selected.min(self.lines.ids().len().saturating_sub(1));
    }

    fn change<S: Saved>(&mut self, change: Change, notice: String) {
        self.library.change(change);
        self.notice = Some(notice);
        self.read_again::<S>();
    }

    fn show_search<S: Saved>(&mut self, ui: &mut Ui<'_>, mut row: Rect) {
        let old_search = self.search.text().to_owned();
        let old_shelf = self.shelf;
        let shelves = row.cut_right(ui.px(500)).cut_right(ui.px(484));
        ui.search_field(row, &mut self.search);
        ui.choice_row(shelves, &mut self.shelf);
        if self.search.text() != old_search || self.shelf != old_shelf {
            self.selected = 0;
            self.scroll = Scroll::default();
            self.notice = None;
            self.read_again::<S>();
        }
    }

    /// Returns whether the selected game was clicked again.
    fn show_list<S: SessionWords>(&mut self, ui: &mut Ui<'_>, mut area: Rect) -> bool {
        let width = area.width - ui.px(40);
        let header = Rect { width, ..area.cut_top(ui.px(28)).shifted(ui.px(13), 0) };
        let titles = [
            tr!("library-when"),
            tr!("library-players"),
            tr!("library-result"),
            tr!("library-moves"),
            tr!("library-about", kind = S::KIND),
        ];
        ui.cells(header, Style::Strong, &SHARES, &titles);
        let lines = &self.lines;
        let draw = |ui: &mut Ui<'_>, index: usize, row: Rect| {
            if let Some(line) = lines.line(index) {
                ui.cut_cells(Rect { width, ..row }, &SHARES, &game_lines::cells::<S>(&line));
            }
        };
        let count = lines.ids().len();
        let pick = ui.steered_list(area, &mut self.scroll, count, self.selected, draw);
        if count == 0 {
            let words = self.why_empty();
            ui.on(ui.theme.control, |ui| {
                ui.note(area.inset(ui.px(12), 0), Style::Body, Align::Centre, &words)
            });
        }
        let Some(pick) = pick else { return false };
        let is_clicked_again = pick.by_pointer && pick.index == self.selected;
        self.selected = pick.index;
        self.notice = None;
        is_clicked_again
    }

    fn why_empty(&self) -> String {
        match self.lines.found.outcome() {
            None => tr!("library-reading"),
            Some(Err(cause)) => sentence(cause),
            Some(Ok(_)) if !self.search.text().trim().is_empty() => sentence(tr!("field-no-match")),
            Some(Ok(_)) => tr!("library-empty", choice = self.shelf),
        }
    }

    fn stored(&self, id: GameId) -> Result<StoredGame, AnyError> {
        match self.library.read(move |database| database.game(id)).outcome() {
            Some(Ok(Some(stored))) => Ok(stored.clone()),
            Some(Ok(None)) => Err(LibraryError::Gone.into()),
            Some(Err(cause)) => Err(cause.clone().into()),
            None => Err(LibraryError::Busy.into()),
        }
    }

    fn begin_export<S: Saved>(&mut self, id: GameId) -> Result<(), AnyError> {
        let bytes = S::export(&self.stored(id)?.game.fields)?;
        let name = format!("game{}", S::EXPORT_ENDINGS[0]);
        let chooser = NameChooser::new(S::EXPORT_ENDINGS, Path::new(&name)).never_replacing();
        self.step = Some(Step::Exporting(chooser, bytes));
        Ok(())
    }

    fn show_tools<S: Saved>(
        &mut self,
        ui: &mut Ui<'_>,
        footer: &mut Rect,
        line: Option<&GameLine>,
    ) {
        let id = line.map(|line| line.id);
        if self.shelf == Shelf::Bin {
            if ui.left_button(footer, &tr!("library-take-out"), id.is_some())
                && let Some(id) = id
            {
                self.change::<S>(Change::TakeFromBin(id), tr!("library-taken-out"));
            }
            if ui.left_button(footer, &tr!("library-empty-bin"), id.is_some()) {
                self.step = Some(Step::EmptyingBin);
            }
            return;
        }
        if ui.left_button(footer, &tr!("library-put-in-bin"), id.is_some())
            && let Some(id) = id
        {
            self.change::<S>(Change::PutInBin(id), tr!("library-binned"));
        }
        let is_game = line.is_some_and(|line| line.summary.stage != Stage::Draft);
        if ui.left_button(footer, &tr!("library-export"), is_game)
            && let Some(id) = id
        {
            self.notice = self.begin_export::<S>(id).err().map(sentence);
        }
        if ui.left_button(footer, &tr!("library-bring-in"), true) {
            let chooser = FileChooser::new(ui::Purpose::Open, Library::ENDINGS, Path::new("."));
            self.step = Some(Step::BringingIn(chooser));
        }
    }

    /// Returns what the selected game is to be opened for.
    fn show_openers<S: Saved>(
        &self,
        ui: &mut Ui<'_>,
        footer: &mut Rect,
        line: Option<&GameLine>,
        is_clicked_again: bool,
    ) -> Option<Purpose> {
        let line = line.filter(|_| self.shelf != Shelf::Bin);
        let is_unfinished = line.is_none_or(|line| line.summary.result.is_empty());
        let stage = line.map(|line| line.summary.stage);
        let (label, usual) = if is_unfinished {
            (tr!("resume-resume"), Purpose::ToPlay)
        } else {
            (tr!("library-look"), Purpose::ToLook)
        };
        let labels = [tr!("resume-resume"), tr!("library-look")];
        let place = ui.cut_button_right(footer, &labels);
        let can_study = is_unfinished && stage.is_some_and(|stage| stage != Stage::Draft);
        if S::HAS_STUDY && can_study && ui.right_button(footer, &tr!("library-look"), true) {
            return Some(Purpose::ToLook);
        }
        let is_chosen = ui.default_button(place, &label, line.is_some());
        (is_chosen || (is_clicked_again && line.is_some())).then_some(usual)
    }

    fn open<S: Session + SessionWords>(
        &self,
        id: GameId,
        purpose: Purpose,
        play: &mut SessionAtSeat<'_, S>,
    ) -> Result<(), AnyError> {
        let stored = self.stored(id)?;
        if stored.game.summary.stage != Stage::Draft {
            S::describe(&stored.game.fields)?;
        }
        play.own.listed_games = self.lines.ids().to_vec();
        play.open_stored(stored, purpose);
        Ok(())
    }

    /// Returns whether the step is over.
    fn show_step<S: Saved>(&mut self, ui: &mut Ui<'_>, step: &mut Step) -> bool {
        match step {
            Step::Exporting(chooser, bytes) => {
                let Some(answer) = chooser.show(ui, |path| files::save(path, bytes)) else {
                    return false;
                };
                self.notice = answer.accepted();
            }
            Step::BringingIn(chooser) => {
                let Some(answer) = chooser.show(ui) else { return false };
                if let Answer::Accepted(path) = answer
                    && let Err(error) = self.bring_in::<S>(&path)
                {
                    chooser.complain(error);
                    return false;
                }
            }
            Step::EmptyingBin => {
                let ids = self.lines.ids().to_vec();
                let words = [
                    tr!("library-empty-question", games = ids.len()),
                    tr!("library-for-good"),
                    tr!("library-delete"),
                ];
                let Some(answer) = question::ask(ui, &words) else { return false };
                if answer != Answer::Cancelled {
                    self.change::<S>(Change::DeleteFromBin(ids), tr!("library-deleted"));
                }
            }
        }
        true
    }

    fn bring_in<S: Saved>(&mut self, path: &Path) -> Result<(), FileError> {
        let games = self.library.bring_in(path)?;
        self.notice = Some(tr!("library-brought-in", games));
        self.read_again::<S>();
        Ok(())
    }
}

impl<S: Session + SessionWords> Dialog<S> for MyGamesDialog {
    fn window(&self) -> WindowSpec {
        match &self.step {
            None => WINDOW,
            Some(Step::Exporting(chooser, _)) => chooser.window(),
            Some(Step::BringingIn(chooser)) => chooser.window(),
            Some(Step::EmptyingBin) => question::WINDOW,
        }
    }

    fn show(&mut self, ui: &mut Ui<'_>, play: &mut SessionAtSeat<'_, S>) -> Option<()> {
        if let Some(mut step) = self.step.take() {
            if !self.show_step::<S>(ui, &mut step) {
                self.step = Some(step);
            }
            return None;
        }
        let (mut body, mut footer) = ui.dialog_areas();
        let search = body.cut_top(ui.px(40)).cut_top(ui.px(32));
        let status = body.cut_bottom(ui.px(28)).cut_bottom(ui.px(22));
        self.show_search::<S>(ui, search);
        let is_clicked_again = self.show_list::<S>(ui, body);
        let line = self.lines.line(self.selected);
        ui.asks((self.shelf, self.lines.ids().len()));
        match &self.notice {
            Some(notice) => ui.text(status, Style::Body, Align::Left, notice),
            None if self.lines.found.outcome().is_none() => {}
            None => {
                let count = tr!("library-count", games = self.lines.ids().len());
                ui.note(status, Style::Body, Align::Left, &count);
            }
        }
        self.show_tools::<S>(ui, &mut footer, line.as_ref());
        let purpose = self.show_openers::<S>(ui, &mut footer, line.as_ref(), is_clicked_again);
        if ui.right_button(&mut footer, &tr!("dialog-close"), true) || ui.is_dismissed() {
            return Some(());
        }
        match self.open(line?.id, purpose?, play) {
            Ok(()) => Some(()),
            Err(cause) => {
                self.notice = Some(files::printable(&tr!("library-not-opened", cause)));
                None
            }
        }
    }
}
