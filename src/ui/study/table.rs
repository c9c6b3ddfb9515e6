//! One view's study tools, and how they follow the match.

use super::details::DetailFields;
use super::finder::Finder;
use super::move_list::MoveList;
use super::notes::Notes;
use super::pencil::Pencil;
use super::presented::Presented;
use super::review_box::ReviewBox;
use crate::files::printable;
use crate::gfx::{Rect, Size};
use crate::messages::{Label, sentence};
use crate::session::{Analysis, Match, MatchAction, MatchHappening};
use crate::ui::{SessionAtSeat, Ui};
use crate::worker::WorkFailure;

choices! {
    pub enum Tab: "study-tab" {
        Moves = "moves",
        Details = "details",
        Find = "find",
    }
}

const LEAST_PANEL_WIDTH: i32 = 340;
/// The panel grows to this where the board has no use for the room.
const MOST_PANEL_WIDTH: i32 = 460;
/// The width that a board can use, in hundredths of its height.
const BOARD_WIDTH: i32 = 118;

pub struct StudyTable<G: Presented> {
    /// Whether the panel is that of study. It also is for reading a game's notes while playing.
    pub(super) is_open: bool,
    pub(super) tab: Tab,
    pub(super) moves: MoveList,
    pub(super) pencil: Pencil,
    pub(super) notes: Notes,
    pub(super) details: DetailFields,
    pub(super) finder: Finder<G>,
    pub(super) analysis: Option<Analysis<G::Position>>,
    pub(super) review: Option<ReviewBox<G>>,
    /// Whether the review's bad moves are to be tried again.
    pub(super) wants_to_learn: bool,
    /// What the status line is to say next.
    news: Option<String>,
    /// What the status line is to say of the last game, which waits in My games.
    put_away: Option<Label>,
}

pub struct Areas {
    pub board: Rect,
    /// A small window has none.
    pub panel: Option<Rect>,
    pub status: Rect,
}

impl<G: Presented> Default for StudyTable<G> {
    fn default() -> Self {
        Self {
            is_open: false,
            tab: Tab::Moves,
            moves: MoveList::default(),
            pencil: Pencil::default(),
            notes: Notes::default(),
            details: DetailFields::default(),
            finder: Finder::default(),
            analysis: None,
            review: None,
            wants_to_learn: false,
            news: None,
            put_away: None,
        }
    }
}

impl<G: Presented> StudyTable<G> {
    /// Whether the panel is shown. During a game, the analysis brings it only for its own time.
    pub fn is_open(&self) -> bool {
        self.is_open || self.analysis.is_some()
    }

    /// Whether the arrows and the wheel go through the moves, as they do unless a game is being played.
    fn is_reading(&self, play: &SessionAtSeat<'_, Match<G>>) -> bool {
        let is_playing = play.is_live() && play.has_changed();
        !play.own.is_guest && (play.is_study() || (self.is_open && !is_playing))
    }

    /// The pencil, where the user may draw.
    pub fn pencil(&mut self, play: &SessionAtSeat<'_, Match<G>>) -> Option<&mut Pencil> {
        if self.is_open() && !play.own.is_guest { Some(&mut self.pencil) } else { None }
    }

    pub fn lift_pencil(&mut self) {
        self.pencil.lift();
    }

    /// The details leave no room for the analysis and the review.
    pub(super) fn make_room_for_engine(&mut self) {
        if self.tab == Tab::Details {
            self.tab = Tab::Moves;
        }
    }

    pub fn is_reviewing(&self) -> bool {
        self.review.is_some()
    }

    /// The review's bad moves, each with the position before it, once the user has asked to try them
    /// again. The view takes them to its school.
    pub fn take_bad_moves(&mut self, play: &Match<G>) -> Option<Vec<(G::Position, G::Move)>> {
        if !std::mem::take(&mut self.wants_to_learn) {
            return None;
        }
        Some(self.review.as_ref()?.bad_moves(play.record()))
    }

    /// Those that the analysis names, the best first.
    pub fn best_moves(&self) -> Vec<G::Move> {
        let Some(analysis) = &self.analysis else { return Vec::new() };
        analysis.lines().iter().map(|opinion| opinion.line[0].clone()).collect()
    }

    pub(super) fn open(&mut self, tab: Tab) {
        self.is_open = true;
        self.tab = tab;
    }

    pub fn set_study(&mut self, play: &mut SessionAtSeat<'_, Match<G>>, is_study: bool) {
        self.is_open = is_study;
        self.tab = Tab::Moves;
        play.act(MatchAction::Study(is_study));
    }

    pub fn hear(&mut self, happening: MatchHappening, play: &SessionAtSeat<'_, Match<G>>) {
        if play.is_study() {
            self.is_open = true;
        }
        if happening != MatchHappening::Interrupted {
            self.pencil.lift();
        }
        match happening {
            MatchHappening::Began => self.begin_game(play),
            MatchHappening::PutAway => {
                self.put_away = Some(Label("study-put-away"));
                self.stop_analysis();
            }
            MatchHappening::ChangesPutAway => {
                self.put_away = Some(Label("study-changes-put-away"));
                self.stop_analysis();
            }
            MatchHappening::Moved => {
                self.moves.forget();
                self.stop_analysis();
            }
            MatchHappening::WentToAnotherPly => self.stop_analysis(),
            MatchHappening::Edited => {
                self.review.take_if(|review| !review.is_of(play.record()));
                self.moves.forget();
            }
            MatchHappening::DrawDeclined => self.news = Some(tr!("refusal-draw")),
            MatchHappening::DrawNotWeighed => self.news = Some(sentence(WorkFailure::Panicked)),
            // The trouble of an outside engine names the host's files.
            MatchHappening::Failed if play.own.is_guest => self.news = Some(tr!("match-failed")),
            MatchHappening::Failed => {
                self.news = play.trouble().map(|cause| printable(&tr!("match-no-move", cause)));
            }
            MatchHappening::EngineChanged if self.analysis.is_some() => {
                self.analysis = Some(Analysis::new(play.game().judge(false)));
            }
            MatchHappening::EngineChanged | MatchHappening::Interrupted => {}
        }
    }

    fn begin_game(&mut self, play: &Match<G>) {
        self.moves = MoveList::default();
        // Undo must not bring in the words of the last game.
        self.notes = Notes::default();
        self.details = DetailFields::default();
        self.review = None;
        self.is_open =
            play.is_study() || play.record().is_annotated() || play.recorded_ending().is_some();
        self.stop_analysis();
    }

    fn stop_analysis(&mut self) {
        if let Some(analysis) = &mut self.analysis {
            analysis.stop();
        }
    }

    pub fn advance(&mut self, play: &mut SessionAtSeat<'_, Match<G>>) {
        self.drop_failed_work();
        self.tell_news(play);
        if play.own.is_guest && !play.is_study() {
            self.is_open = false;
        }
        if !play.may_consult() {
            self.analysis = None;
            self.review = None;
        }
        if play.is_paused {
            self.finder.pause();
            return self.stop_analysis();
        }
        if let Some(analysis) = &mut self.analysis {
            analysis.follow(play.position());
        }
        if let Some(review) = &mut self.review {
            review.advance(play);
        }
        if self.is_open() && self.tab == Tab::Find {
            self.finder.advance(play);
        } else {
            self.finder.rest();
        }
    }

    fn drop_failed_work(&mut self) {
        if let Some(cause) = self.analysis.as_mut().and_then(Analysis::take_trouble) {
            self.analysis = None;
            self.news = Some(printable(&sentence(cause)));
        }
        if let Some(failure) = self.review.as_mut().and_then(ReviewBox::take_failure) {
            self.review = None;
            self.news = Some(sentence(failure));
        }
    }

    fn tell_news(&mut self, play: &mut SessionAtSeat<'_, Match<G>>) {
        if let Some(news) = self.news.take() {
            play.notify(news);
        }
        if let Some(words) = self.put_away.take()
            && !play.own.is_guest
        {
            let status = play.own.notice.take().unwrap_or_else(|| play.turn());
            play.notify(format!("{status}  {words}"));
        }
    }

    /// The game's own panel is `width` wide, and either panel needs a table of the `least` size.
    pub fn areas(&self, ui: &mut Ui<'_>, width: i32, least: Size) -> Areas {
        let [_, mut board, status] = ui.table_areas(1);
        let spare = board.width - board.height * BOARD_WIDTH / 100;
        let width = if self.is_open() {
            spare.clamp(ui.px(LEAST_PANEL_WIDTH), ui.px(MOST_PANEL_WIDTH))
        } else {
            ui.px(width)
        };
        let has_room = ui.theme.fits(least, board.size());
        let panel = if has_room { Some(board.cut_right(width)) } else { None };
        Areas { board, panel, status }
    }

    /// Takes the arrows and the paste that the panel has left. It comes before the board.
    pub fn take_input(&mut self, ui: &mut Ui<'_>, play: &mut SessionAtSeat<'_, Match<G>>) {
        if self.is_reading(play) {
            play.step_by_keys(ui);
        }
        if let Some(text) = ui.pasted.take() {
            play.paste(&text);
        }
    }

    pub fn move_list(
        &mut self,
        ui: &mut Ui<'_>,
        rect: Rect,
        play: &mut SessionAtSeat<'_, Match<G>>,
    ) {
        let is_reading = self.is_reading(play);
        let has_focus = ui.has_focus_next();
        let notches = if is_reading { ui.take_wheel(rect) } else { 0 };
        let mut picked = self.moves.show::<G>(ui, rect, play.record(), play.position());
        if has_focus && !is_reading && picked.is_none() {
            picked = ui.take_key(|key| self.moves.neighbour(play.record().here(), key));
        }
        if let Some(node) = picked {
            play.act(MatchAction::Visit(node));
        }
        play.step_along_line(notches);
    }
}
