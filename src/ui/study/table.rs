//! One view's study tools, and how they follow the match.

use super::analysis_strip::{self, AnalysisAreas};
use super::details::DetailFields;
use super::finder::Finder;
use super::move_tree::MoveTree;
use super::notes::Notes;
use super::presented::Presented;
use super::review_strip::ReviewStrip;
use crate::files::printable;
use crate::gfx::{Rect, Size};
use crate::messages::sentence;
use crate::session::{Analysis, Match, MatchAction, MatchHappening};
use crate::side::Side;
use crate::ui::{SessionAtSeat, Ui};
use crate::worker::WorkFailure;

choices! {
    pub enum Tab: "study-tab" {
        Moves = "moves",
        Details = "details",
        Find = "find",
    }
}

const PANEL_WIDTH: i32 = 340;

pub struct StudyTable<G: Presented> {
    /// Whether the panel is that of study. It also is for reading a game's notes while playing.
    pub(super) is_open: bool,
    pub(super) tab: Tab,
    pub(super) tree: MoveTree,
    pub(super) notes: Notes,
    pub(super) details: DetailFields,
    pub(super) finder: Finder<G>,
    pub(super) analysis: Option<Analysis<G::Position>>,
    pub(super) review: Option<ReviewStrip<G>>,
    /// What the status line is to say next.
    news: Option<String>,
    /// Whether the status line is to say that the last game waits in My games.
    has_put_away: bool,
}

pub struct Areas {
    pub board: Rect,
    /// A small window has none.
    pub panel: Option<Rect>,
    pub strips: Strips,
    pub status: Rect,
}

/// The places of what is shown under and beside the board.
pub struct Strips {
    review: Option<Rect>,
    analysis: Option<AnalysisAreas>,
}

impl<G: Presented> Default for StudyTable<G> {
    fn default() -> Self {
        Self {
            is_open: false,
            tab: Tab::Moves,
            tree: MoveTree::default(),
            notes: Notes::default(),
            details: DetailFields::default(),
            finder: Finder::default(),
            analysis: None,
            review: None,
            news: None,
            has_put_away: false,
        }
    }
}

impl<G: Presented> StudyTable<G> {
    pub fn is_open(&self) -> bool {
        self.is_open
    }

    pub fn is_reviewing(&self) -> bool {
        self.review.is_some()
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
        match happening {
            MatchHappening::Began => self.begin_game(play),
            MatchHappening::PutAway => {
                self.has_put_away = true;
                self.stop_analysis();
            }
            MatchHappening::Moved => {
                self.tree.forget();
                self.stop_analysis();
            }
            MatchHappening::WentToAnotherPly => self.stop_analysis(),
            MatchHappening::Edited => {
                self.review.take_if(|review| !review.is_of(play.record()));
                self.tree.forget();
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
        self.tree = MoveTree::default();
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
        if self.is_open && self.tab == Tab::Find {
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
        if let Some(failure) = self.review.as_mut().and_then(ReviewStrip::take_failure) {
            self.review = None;
            self.news = Some(sentence(failure));
        }
    }

    fn tell_news(&mut self, play: &mut SessionAtSeat<'_, Match<G>>) {
        if let Some(news) = self.news.take() {
            play.notify(news);
        }
        if self.has_put_away && !play.own.is_guest {
            let status = play.own.notice.take().unwrap_or_else(|| play.turn());
            play.notify(format!("{status}  {}", tr!("study-put-away")));
        }
        self.has_put_away = false;
    }

    /// The game's own panel is `width` wide, and either panel needs a table of the `least` size.
    pub fn areas(&self, ui: &mut Ui<'_>, width: i32, least: Size) -> Areas {
        let [_, mut board, status] = ui.table_areas(1);
        let width = ui.px(if self.is_open { PANEL_WIDTH } else { width });
        let has_room = ui.theme.fits(least, board.size());
        let panel = if has_room { Some(board.cut_right(width)) } else { None };
        let mut strips = Strips { review: None, analysis: None };
        if self.review.is_some() {
            strips.review = Some(ReviewStrip::<G>::area(ui, &mut board));
        }
        if self.analysis.is_some() {
            strips.analysis = Some(AnalysisAreas::cut(ui, &mut board));
        }
        Areas { board, panel, strips, status }
    }

    /// Comes after the panel, and also takes what has been pasted. The `near` side is at the bottom.
    pub fn show_strips(
        &mut self,
        ui: &mut Ui<'_>,
        strips: Strips,
        play: &mut SessionAtSeat<'_, Match<G>>,
        near: Side,
    ) {
        if let Some(analysis) = &self.analysis
            && let Some(areas) = strips.analysis
        {
            analysis_strip::show(ui, areas, &analysis.lines(), play, near);
        }
        if let Some(review) = &self.review
            && let Some(area) = strips.review
        {
            let is_closed = review.show(ui, area, play);
            if is_closed {
                self.review = None;
            }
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
        if let Some(node) = self.tree.show::<G>(ui, rect, play.record(), play.position()) {
            play.act(MatchAction::Visit(node));
        }
    }
}
