//! The checkers window: the 3D board, the panel beside it and the status line.

mod analysis;
pub mod benchmark;
mod board;
mod flight;
mod game_dialog;
mod model;
mod orbit;
mod panel;
mod progress_grid;
mod review_strip;
mod scene;
mod selection;
mod status;
#[cfg(test)]
mod tests;
mod typing;
mod viewport;

pub use model::Model;

use super::session::CheckersMatch;
use crate::gfx::{Picture, Size};
use crate::messages::Label;
use crate::session::{BoardGame, MatchAction, MatchHappening, Task};
use crate::ui::Key::{self, Char};
use crate::ui::{Command, GameInfo, PLAY_MENU, Scroll, Seated, Ui, VIEW_MENU, View, WindowSpec};
use analysis::Analysis;
use board::Board;
use game_dialog::GameDialog;
use orbit::Orbit;
use review_strip::ReviewStrip;
use std::f32::consts::PI;
use std::time::Instant;
use typing::Typing;

pub const INFO: GameInfo = GameInfo {
    program: "xdamas",
    class: "XDamas",
    title: Label("checkers-title"),
    motto: Label("checkers-motto"),
    icon: include_str!("icon.svg"),
    help: Label("checkers-help"),
    colors: Model::tones,
};
/// In a smaller table the panel is left out, and the menus and keys still work.
const LEAST_FOR_PANEL: Size = Size::new(600, 440);

pub struct CheckersView {
    board: Board,
    typing: Typing,
    analysis: Option<Analysis>,
    review: Option<ReviewStrip>,
    move_list: Scroll,
}

impl CheckersView {
    pub fn new(model: Model, background: Option<Picture>, is_remote: bool) -> Self {
        Self {
            board: Board::new(model, background, is_remote),
            typing: Typing::default(),
            analysis: None,
            review: None,
            move_list: Scroll::default(),
        }
    }

    /// The jumps of a move that is not yet whole are taken back first.
    fn undo(&mut self, play: &mut Seated<'_, CheckersMatch>) {
        if self.board.path().len() > 1 {
            self.board.put_down()
        } else {
            play.act(MatchAction::Step(-1))
        }
    }

    fn toggle_analysis(&mut self, play: &mut Seated<'_, CheckersMatch>) {
        self.analysis = self.analysis.is_none().then(|| Analysis::new(play.thinker.resources()));
    }

    fn toggle_review(&mut self, play: &mut Seated<'_, CheckersMatch>) {
        if play.task() == Some(Task::Move) {
            play.notify(tr!("review-must-wait"));
        } else if play.game().routes().is_empty() {
            play.notify(tr!("review-no-move"));
        } else {
            self.review = self
                .review
                .is_none()
                .then(|| ReviewStrip::new(&play.record, play.thinker.resources()));
        }
    }
}

type Row = Command<CheckersView>;

impl View for CheckersView {
    type Session = CheckersMatch;

    const COMMANDS: &[Row] = &[
        Row::new_game(|_, play| play.open(GameDialog::new_game(play.players))),
        Row::settings(|_, play| play.open(GameDialog::settings(play.players))),
        Row::OPEN,
        Row::SAVE,
        Row::UNDO.doing(Self::undo),
        Row::REDO,
        Row::new(PLAY_MENU, Label("checkers-first"), &[Key::Home], |_, play| {
            play.act(MatchAction::GoTo(0))
        }),
        Row::new(PLAY_MENU, Label("checkers-last"), &[Key::End], |_, play| {
            play.act(MatchAction::GoTo(usize::MAX))
        }),
        Row::HINT,
        Row::new(PLAY_MENU, Label("checkers-move-now"), &[Char('m')], |_, play| {
            play.act(MatchAction::MoveNow)
        })
        .when(|_, play| !play.standing().is_over),
        Row::new(PLAY_MENU, Label("checkers-analysis"), &[Char('a')], Self::toggle_analysis)
            .ticked(|view, _| view.analysis.is_some()),
        Row::new(PLAY_MENU, Label("checkers-review"), &[Char('v')], Self::toggle_review)
            .when(|_, play| play.standing().length > 0)
            .ticked(|view, _| view.review.is_some()),
        Row::new(PLAY_MENU, Label("checkers-better"), &[Char('b')], |view, play| {
            view.review.iter().for_each(|review| review.show_mistake(play))
        })
        .when(|view, _| view.review.as_ref().is_some_and(|review| !review.is_working())),
        Row::new(VIEW_MENU, Label("checkers-top"), &[Char('t')], |view, play| {
            view.board.move_view(play.now, Orbit::toggled_top)
        }),
        Row::new(VIEW_MENU, Label("checkers-flip"), &[Char('f')], |view, play| {
            view.board.move_view(play.now, |orbit| orbit.turned(PI, 0.0))
        }),
        Row::zoom_in(|view, play| view.board.move_view(play.now, |orbit| orbit.zoomed(1.0))),
        Row::zoom_out(|view, play| view.board.move_view(play.now, |orbit| orbit.zoomed(-1.0))),
        Row::reset_view(|view, play| view.board.take_seat(play)),
        Row::new(VIEW_MENU, Label("checkers-numbers"), &[Char('n')], |_, play| {
            play.own.preferences.shows_numbers ^= true
        })
        .ticked(|_, play| play.own.preferences.shows_numbers),
        Row::full_screen(VIEW_MENU),
    ];

    fn window(&self, _: &CheckersMatch) -> WindowSpec {
        WindowSpec::new(INFO.title, Size::new(1140, 700), Size::new(640, 560))
    }

    fn show(&mut self, ui: &mut Ui<'_>, play: &mut Seated<'_, CheckersMatch>) {
        if ui.pressed(&[Key::Escape]) {
            self.typing = Typing::default();
            self.board.put_down();
            play.act(MatchAction::ShowHint(None));
        }
        self.typing.follow_keys(ui, play);
        let [_, mut table, bottom] = ui.table_areas(1);
        let side = ui
            .theme
            .fits(LEAST_FOR_PANEL, table.size())
            .then(|| table.cut_right(ui.px(panel::WIDTH)));
        let strip = self.review.as_ref().map(|_| ReviewStrip::area(ui, &mut table));
        if let Some(analysis) = &self.analysis {
            analysis.show(ui, &mut table, play.game(), self.board.orbit().nearer_side());
        }
        // The board is first in the Tab order, but takes only the keys that nothing else wants.
        let touch = ui.touch_and_focus(table);
        if let Some(side) = side {
            panel::show(ui, side, play, &mut self.move_list, self.board.orbit());
        }
        self.review.take_if(|review| strip.is_some_and(|area| review.show(ui, area, play)));
        self.board.show(ui, table, touch, play);
        if self.review.is_none() && !self.board.is_moving() {
            status::show_result(ui, table, play);
        }
        status::show(ui, bottom, play, self.board.path(), self.typing.text());
    }

    fn hear(&mut self, happening: &MatchHappening, play: &Seated<'_, CheckersMatch>) {
        if matches!(happening, MatchHappening::Began | MatchHappening::WentToAnotherPly) {
            self.typing = Typing::default();
        }
        if *happening == MatchHappening::Began {
            self.move_list = Scroll::default();
        }
        self.review.take_if(|review| !review.is_of(play.game()));
        self.board.hear(*happening, play);
    }

    fn advance(&mut self, play: &mut Seated<'_, CheckersMatch>) {
        self.board.advance(play.now);
        if play.is_paused {
            return self.analysis.iter_mut().for_each(Analysis::stop);
        }
        self.analysis.iter_mut().for_each(|analysis| analysis.follow(play.game()));
        self.review.iter_mut().for_each(ReviewStrip::advance);
        if !self.board.is_moving() {
            self.typing.play_what_waits(play);
        }
    }

    fn deadline(&self, now: Instant) -> Option<Instant> {
        self.board.deadline(now)
    }
}
