//! My games: every game and draft, to search, resume, look at, export or put in the bin.

use super::game_lines::{self, GameLines};
use crate::files::{self, FileError};
use crate::gfx::Rect;
use crate::library::{
    Change, GameId, GameLine, Library, LibraryError, OtherLibrary, Purpose, Saved, Shelf, Stage,
    StoredGame,
};
use crate::messages::{AnyError, Label, sentence};
use crate::session::Session;
use crate::ui::{
    Answer, Dialog, DialogState, DroppedFiles, FileRequest, Form, IfExists, Question, Reply, Room,
    Scroll, SessionAtSeat, SessionWords, Style, TextField, Ui,
};
use std::path::Path;

const LIST: Room = Room::for_list(14).wide(900, 720);
const SHARES: [i32; 5] = [21, 27, 16, 10, 26];
const LONGEST_SEARCH: usize = 100;

pub struct MyGamesDialog {
    library: Library,
    search: TextField,
    shelf: Shelf,
    lines: GameLines,
    selected: usize,
    scroll: Scroll,
    /// What came of the last button.
    notice: Option<String>,
    /// The notice of a button that has opened another dialog.
    later_notice: Reply<String>,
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
            notice: None,
            later_notice: Reply::default(),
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

    fn show_search<S: Saved>(&mut self, form: &mut Form<'_, '_>) {
        form.bare_row();
        let has_other_search = form.search_field(&mut self.search);
        let old_shelf = self.shelf;
        form.bare_row();
        form.radios_of(&mut self.shelf);
        if has_other_search || self.shelf != old_shelf {
            self.selected = 0;
            self.scroll = Scroll::default();
            self.notice = None;
            self.read_again::<S>();
        }
    }

    /// Returns whether the selected game was clicked again.
    fn show_list<S: SessionWords>(&mut self, ui: &mut Ui<'_>, mut area: Rect) -> bool {
        let header = ui.cut_table_header(&mut area);
        let width = header.width;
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
            ui.explain_empty_list(area, &self.why_empty());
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

    fn export<S: Session + SessionWords>(
        &self,
        id: GameId,
        play: &mut SessionAtSeat<'_, S>,
    ) -> Result<(), AnyError> {
        let bytes = S::export_as_shown(&self.stored(id)?.game.fields)?;
        let name = format!("game{}", S::EXPORT_ENDINGS[0]);
        let save = move |path: &Path| files::save(path, &bytes);
        let request =
            FileRequest::export(S::EXPORT_ENDINGS, Path::new(&name), IfExists::Refuse, save);
        play.request_file(request, self.later_notice.sequel());
        Ok(())
    }

    fn bring_in<S: Session + Saved>(&self, play: &mut SessionAtSeat<'_, S>) {
        let other_files = self.library.other_files();
        let request =
            FileRequest::open(Library::ENDINGS, Path::new("."), move |path| other_files.read(path));
        play.request_file(request, self.later_notice.sequel_as(self.adder()));
    }

    /// Brings in another library, and gives the words that say so.
    fn adder(&self) -> impl FnOnce(OtherLibrary) -> String + use<> {
        let library = self.library.clone();
        move |other| tr!("library-brought-in", games = library.bring_in(other))
    }

    fn empty_bin<S: Session + Saved>(&self, play: &mut SessionAtSeat<'_, S>) {
        let library = self.library.clone();
        let ids = self.lines.ids().to_vec();
        let question = Question {
            heading: tr!("library-empty-question", games = ids.len()),
            explanation: tr!("library-for-good"),
            verb: tr!("library-delete"),
        };
        let delete = move |()| {
            library.change(Change::DeleteFromBin(ids));
            tr!("library-deleted")
        };
        play.ask(question, self.later_notice.sequel_as(delete));
    }

    fn show_tools<S: Session + SessionWords>(
        &mut self,
        form: &mut Form<'_, '_>,
        line: Option<&GameLine>,
        play: &mut SessionAtSeat<'_, S>,
    ) {
        let id = line.map(|line| line.id);
        form.bare_row();
        if self.shelf == Shelf::Bin {
            if form.button_if(&tr!("library-take-out"), id.is_some())
                && let Some(id) = id
            {
                self.change::<S>(Change::TakeFromBin(id), tr!("library-taken-out"));
            }
            if form.button_if(&tr!("library-empty-bin"), id.is_some()) {
                self.empty_bin(play);
            }
            return;
        }
        if form.button_if(&tr!("library-put-in-bin"), id.is_some())
            && let Some(id) = id
        {
            self.change::<S>(Change::PutInBin(id), tr!("library-binned"));
        }
        let is_game = line.is_some_and(|line| line.summary.stage != Stage::Draft);
        if form.button_if(&tr!("library-export"), is_game)
            && let Some(id) = id
        {
            self.notice = self.export(id, play).err().map(sentence);
        }
        if form.button(&tr!("library-bring-in")) {
            self.bring_in(play);
        }
    }

    fn show_remark(&self, form: &mut Form<'_, '_>) {
        if let Some(notice) = &self.notice {
            form.remark(notice);
        } else if self.lines.found.outcome().is_some() {
            form.quiet_remark(&tr!("library-count", games = self.lines.ids().len()));
        }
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
}

/// What Enter or a second click opens a game for.
fn usual_purpose(line: Option<&GameLine>) -> Purpose {
    let is_finished = line.is_some_and(|line| !line.summary.result.is_empty());
    if is_finished { Purpose::ToLook } else { Purpose::ToPlay }
}

/// Ends the form. `line` is the selected game, if that can be opened. The answer is what for.
fn show_footer<S: Saved>(
    mut form: Form<'_, '_>,
    line: Option<&GameLine>,
) -> Option<Answer<Purpose>> {
    let usual = usual_purpose(line);
    let is_game = line.is_some_and(|line| line.summary.stage != Stage::Draft);
    let close = tr!("dialog-close");
    let look = tr!("library-look");
    let verb = if usual == Purpose::ToLook { look.clone() } else { tr!("resume-resume") };
    let [left, right] = if S::HAS_STUDY && is_game && usual == Purpose::ToPlay {
        let [left, middle, right] = form.end_with([&close, &look, &verb]);
        if form.ui.button(middle, &look) {
            return Some(Answer::Accepted(Purpose::ToLook));
        }
        [left, right]
    } else {
        form.end_with([&close, &verb])
    };
    let is_closed = form.ui.button(left, &close) || form.ui.is_dismissed();
    if form.ui.default_button(right, &verb, line.is_some()) {
        return Some(Answer::Accepted(usual));
    }
    if is_closed { Some(Answer::Cancelled) } else { None }
}

impl<S: Session + SessionWords> Dialog<S> for MyGamesDialog {
    fn title(&self) -> Label {
        Label("command-my-games")
    }

    fn show(&mut self, ui: &mut Ui<'_>, play: &mut SessionAtSeat<'_, S>) -> DialogState {
        let mut form = Form::begin(ui);
        self.show_search::<S>(&mut form);
        let area = form.stretching(LIST);
        let is_clicked_again = self.show_list::<S>(form.ui, area);
        let mut line = self.lines.line(self.selected);
        form.ui.asks((self.shelf, self.lines.ids().len()));
        self.show_tools(&mut form, line.as_ref(), play);
        self.show_remark(&mut form);
        if self.shelf == Shelf::Bin {
            line = None;
        }
        let purpose = match show_footer::<S>(form, line.as_ref()) {
            Some(Answer::Cancelled) => return DialogState::Closed,
            Some(Answer::Accepted(purpose)) => purpose,
            None if is_clicked_again => usual_purpose(line.as_ref()),
            None => return DialogState::Open,
        };
        let Some(line) = line else { return DialogState::Open };
        if let Err(cause) = self.open(line.id, purpose, play) {
            self.notice = Some(files::printable(&tr!("library-not-opened", cause)));
            return DialogState::Open;
        }
        DialogState::Closed
    }

    fn take_drop(
        &mut self,
        files: &DroppedFiles,
        play: &mut SessionAtSeat<'_, S>,
    ) -> Result<(), FileError> {
        files.only_among(Library::ENDINGS)?;
        let other_files = self.library.other_files();
        let read = move |files: &DroppedFiles| other_files.read(files.first());
        play.read_dropped(files, read, self.later_notice.sequel_as(self.adder()));
        Ok(())
    }

    fn advance(&mut self, _: &mut SessionAtSeat<'_, S>) -> DialogState {
        if let Some(notice) = self.later_notice.take() {
            self.notice = Some(notice);
            self.read_again::<S>();
        }
        DialogState::Open
    }
}
