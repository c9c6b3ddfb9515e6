//! The commands and words that checkers and Go share.

use super::command::{FILE_MENU, PLAY_MENU, VIEW_MENU};
use super::contract::{Command, Run, View};
use super::session_at_seat::SessionAtSeat;
use crate::library::{Change, Id, StoredGame};
use crate::messages::{Label, excerpt, sentence};
use crate::record::Record;
use crate::session::{
    Edit, Ending, KeptGame, Match, MatchAction, MatchHappening, Origin, Reason, Refusal, Seat,
    Standing, Task, game_of_record,
};
use crate::side::Side;
use crate::sound::Cue;
use crate::ui::Key::{self, Char, Control};
use crate::ui::Question;

impl<G: KeptGame, V: View<Session = Match<G>>> Command<V> {
    pub const OPEN: Self =
        Self::new(FILE_MENU, Label("command-open"), &[Control('o')], |_, play| play.open_file());
    pub const SAVE: Self =
        Self::new(FILE_MENU, Label("command-save"), &[Control('s')], |_, play| play.save());
    pub const SAVE_AS: Self =
        Self::new(FILE_MENU, Label("command-save-as"), &[], |_, play| play.save_as(None));
    pub const UNDO: Self =
        Self::new(PLAY_MENU, Label("command-undo"), &[Char('u'), Control('z')], |_, play| {
            play.act(MatchAction::Step(-1))
        })
        .for_guests()
        .when(|_, play| play.can_undo())
        .in_panel();
    pub const REDO: Self =
        Self::new(PLAY_MENU, Label("command-redo"), &[Char('y'), Control('y')], |_, play| {
            play.act(MatchAction::Step(1))
        })
        .for_guests()
        .when(|_, play| play.standing().ply < play.standing().length);
    pub const HINT: Self = Self::new(PLAY_MENU, Label("command-hint"), &[Char('h')], |_, play| {
        play.act(MatchAction::FindHint)
    })
    .for_guests()
    .when(|_, play| play.is_to_move())
    .in_panel();

    pub const FIRST: Self =
        Self::new(PLAY_MENU, Label("command-first"), &[Key::Home], |_, play| {
            play.act(MatchAction::GoTo(0))
        });
    pub const LAST: Self = Self::new(PLAY_MENU, Label("command-last"), &[Key::End], |_, play| {
        play.act(MatchAction::GoTo(usize::MAX))
    });
    /// It is also how a search that has failed is tried again.
    pub const MOVE_NOW: Self =
        Self::new(PLAY_MENU, Label("command-move-now"), &[Char('m')], |_, play| {
            play.act(MatchAction::MoveNow)
        })
        .when(|_, play| !play.standing().is_over);
    pub const RESIGN: Self =
        Self::new(PLAY_MENU, Label("command-resign"), &[], |_, play| play.resign())
            .for_guests()
            .when(|_, play| play.own_side(play.own.seat).is_ok());
    pub const DRAW: Self =
        Self::new(PLAY_MENU, Label("command-draw"), &[], |_, play| play.offer_draw())
            .for_guests()
            .when(|_, play| play.own_side(play.own.seat).is_ok());

    pub const fn zoom_in(run: Run<V>) -> Self {
        Self::new(VIEW_MENU, Label("command-zoom-in"), &[Char('+'), Char('='), Key::PageUp], run)
            .for_guests()
    }

    pub const fn zoom_out(run: Run<V>) -> Self {
        Self::new(VIEW_MENU, Label("command-zoom-out"), &[Char('-'), Key::PageDown], run)
            .for_guests()
    }

    pub const fn reset_view(run: Run<V>) -> Self {
        Self::new(VIEW_MENU, Label("command-reset-view"), &[Char('r')], run).for_guests()
    }
}

impl<G: KeptGame> SessionAtSeat<'_, Match<G>> {
    fn resign(&mut self) {
        let side = match self.own_side(self.own.seat) {
            Ok(side) => side,
            Err(refusal) => return self.notify(refusal),
        };
        let question = Question {
            heading: tr!("match-resign", side),
            explanation: tr!("match-will-win", side),
            verb: tr!("command-resign"),
        };
        self.ask_before(MatchAction::Resign, question);
    }

    /// The computer and a guest answer for themselves. A person at the same display is asked here.
    fn offer_draw(&mut self) {
        let side = match self.own_side(self.own.seat) {
            Ok(side) => side,
            Err(refusal) => return self.notify(refusal),
        };
        if self.game().is_computer(side.other()) || self.own.has_company {
            return self.act(MatchAction::Draw);
        }
        let question = Question {
            heading: tr!("match-offers-draw", side),
            explanation: tr!("match-takes-draw", side),
            verb: tr!("match-agree"),
        };
        self.ask_before(MatchAction::Draw, question);
    }

    pub fn is_to_move(&self) -> bool {
        self.may_move().is_ok()
    }

    pub fn may_move(&self) -> Result<(), Refusal> {
        if self.own.is_guest && self.is_study() {
            Err(Refusal::HostOnly)
        } else {
            self.check_turn(self.own.seat)
        }
    }

    /// Whether a game that was played here has just ended.
    pub fn offers_another_game(&self) -> bool {
        let is_from_file = self.source().is_some_and(|source| source.index().is_some());
        self.ending().is_some() && !self.is_study() && !is_from_file
    }

    /// Whether the analysis, the review, the book and Find may be shown. A guest cannot see them,
    /// so during a game they need Study, to which the guest agrees.
    pub fn may_consult(&self) -> bool {
        let has_result = self.ending().is_some() || self.recorded_ending().is_some();
        let is_over = has_result && !self.is_live();
        !self.own.has_company || self.is_study() || is_over
    }

    /// `has_captured` is of the last move.
    pub fn make_heard(&self, happening: MatchHappening, has_captured: bool) {
        if happening == MatchHappening::Moved {
            let cue = if has_captured { Cue::Capture } else { Cue::Move };
            self.own.speaker.play(self.ending().map_or(cue, |_| Cue::End));
        }
    }

    /// Whose move it is or what the computer is doing, in words.
    pub fn turn(&self) -> String {
        let Standing { ply, length, mover: side, .. } = self.standing();
        match self.task() {
            _ if self.is_weighing_draw() => tr!("match-weighing-draw"),
            Some(Task::Move) => tr!("match-thinking", side),
            Some(Task::Hint) => tr!("match-finding-hint"),
            None if ply > 0
                && let Some(result) = self.result_here() =>
            {
                tr!("match-ended-here", result = excerpt(result), side)
            }
            None if self.is_study() && !self.own.is_guest => tr!("match-studying", side),
            None if self.is_study() => tr!("match-to-move", side),
            None if ply < length => tr!("match-looking-back", side),
            None if self.own.seat.side() == Some(side) => tr!("match-your-move", side),
            None => tr!("match-to-move", side),
        }
    }

    /// Goes on to a game that was read. Its file's remark becomes the notice.
    pub fn begin(&mut self, record: Record<G::Move>, origin: Origin) {
        let remark = record.remark;
        let is_study = self.is_study();
        self.act(MatchAction::Begin(self.game().opened(&record), record, origin));
        self.act(MatchAction::Study(is_study));
        self.own.notice = remark.map(sentence);
    }

    /// Deletes the move at the cursor and all after it. If that is more than one bare move, the
    /// game as it was goes into the bin.
    pub fn delete_moves(&mut self) {
        let node = self.record().node();
        let is_bare = node.children().is_empty() && node.note.is_empty() && node.drawing.is_empty();
        if !is_bare && self.standing().ply > 0 {
            self.put_in_bin(&self.to_file());
        }
        self.act(MatchAction::Edit(Edit::Delete));
    }

    /// The game as it was goes into the bin, since the user may have written in the engine's lines.
    pub fn delete_engine_work(&mut self) {
        if !self.record().has_engine_work() {
            return self.notify(tr!("review-nothing-added"));
        }
        self.put_in_bin(&self.to_file());
        self.act(MatchAction::Edit(Edit::DeleteEngineWork));
    }

    pub(super) fn put_in_bin(&self, record: &Record<G::Move>) {
        let game = game_of_record::<G>(record);
        let binned = StoredGame { is_binned: true, ..StoredGame::new(Id::fresh(), G::KIND, game) };
        self.own.library.change(Change::AddGame(binned));
    }

    /// The headline of a game that has ended, and the reason. The game words its own `rules`.
    pub fn result(&self, rules: impl FnOnce() -> String) -> Option<(String, String)> {
        let Ending { winner, reason } = self.ending()?;
        let reason = if matches!(reason, Reason::Rules | Reason::Count) {
            rules()
        } else {
            tr!("match-reason", choice = reason, side = winner.unwrap_or(Side::Black))
        };
        Some((winner.map_or_else(|| tr!("match-draw"), |side| self.headline(side)), reason))
    }

    fn headline(&self, side: Side) -> String {
        let is_own =
            if self.own.seat == Seat::Shared { self.lone_person() } else { self.own.seat.side() }
                == Some(side);
        if is_own && !self.is_study() { tr!("match-you-win") } else { tr!("match-wins", side) }
    }
}
