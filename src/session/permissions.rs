//! Who may do what in a match, and when.

use super::action::{CountAction, Edit, MatchAction};
use super::board_game::{BoardGame, Task};
use super::contract::{Refusal, Seat};
use super::playable::Playable;
use super::sharing::{ConsentTopic, Permission};
use super::two_sided_match::Match;
use crate::side::Side;

impl<G: BoardGame> Match<G> {
    /// Whether a person at `seat` may move now.
    pub fn check_turn(&self, seat: Seat) -> Result<(), Refusal> {
        if self.task() == Some(Task::Move) {
            return Err(Refusal::ComputersMove);
        }
        if self.ending().is_some() {
            return Err(Refusal::GameOver);
        }
        if self.is_study() {
            return Ok(());
        }
        if self.is_counting() {
            return Err(Refusal::Counting);
        }
        seat.check_turn(self.position.mover() as usize)
    }

    /// The side for which `seat` would resign or offer a draw.
    pub fn own_side(&self, seat: Seat) -> Result<Side, Refusal> {
        if seat == Seat::Watcher {
            return Err(Refusal::Watching);
        }
        if self.is_study() {
            return Err(Refusal::InStudy);
        }
        if self.ending().is_some() {
            return Err(Refusal::GameOver);
        }
        let side = seat.side().or(self.lone_person()).unwrap_or(self.position.mover());
        if self.game.is_computer(side) {
            return Err(Refusal::ComputersMove);
        }
        Ok(side)
    }

    /// Who may do what, when people on several displays share the match. Study is the host's alone.
    pub(super) fn permission_for(&self, action: &MatchAction<G>) -> Permission {
        if self.is_study() {
            return Permission::Host;
        }
        let is_undecided = !self.has_result();
        let is_under_way = is_undecided && self.record.len() > 1;
        match action {
            MatchAction::Play(_)
            | MatchAction::FindHint
            | MatchAction::ShowHint(_)
            | MatchAction::Count(CountAction::Correct(_) | CountAction::Resume(_))
            | MatchAction::Resign => Permission::Player,
            MatchAction::Begin(..) => Permission::Agreed(ConsentTopic::NewGame),
            MatchAction::Count(CountAction::Accept) => Permission::Agreed(ConsentTopic::Count),
            MatchAction::Draw => Permission::Agreed(ConsentTopic::Draw),
            MatchAction::Step(..0) if is_under_way => Permission::Agreed(ConsentTopic::Undo),
            MatchAction::Step(_)
            | MatchAction::GoTo(_)
            | MatchAction::Visit(_)
            | MatchAction::Follow(_)
                if is_under_way =>
            {
                Permission::Agreed(ConsentTopic::Change)
            }
            MatchAction::Step(_)
            | MatchAction::GoTo(_)
            | MatchAction::Visit(_)
            | MatchAction::Follow(_) => Permission::Player,
            MatchAction::Study(true) if is_under_way => Permission::HostAgreed(ConsentTopic::Study),
            MatchAction::Edit(
                Edit::Promote
                | Edit::Delete
                | Edit::Restore
                | Edit::SetUp(_)
                | Edit::DeleteEngineWork,
            ) if is_undecided => Permission::HostAgreed(ConsentTopic::Change),
            _ => Permission::Host,
        }
    }
}
