//! What the board widget shows and acts on: a match, or a problem of the school.

use crate::damas::rules::{Game, Route, Square};
use crate::damas::session::CheckersMatch;
use crate::damas::settings::Preferences;
use crate::session::{MatchAction, Refusal};
use crate::settings::Look;
use crate::ui::SessionAtSeat;
use std::time::Instant;

pub trait BoardUser {
    fn position(&self) -> &Game;
    fn hint(&self) -> Option<&Route>;
    fn may_move(&self) -> Result<(), Refusal>;
    fn preferences(&self) -> Preferences;
    fn look(&self) -> Look;
    fn now(&self) -> Instant;
    fn make_move(&mut self, route: Route);
    /// The answer to a click, such as why it was refused.
    fn set_notice(&mut self, notice: Option<String>);

    /// The square to which a lesson asks for a piece to be brought.
    fn destination(&self) -> Option<Square> {
        None
    }

    /// A star under the piece that must capture would give the answer away.
    fn is_to_find_the_capture(&self) -> bool {
        false
    }

    fn is_to_move(&self) -> bool {
        self.may_move().is_ok()
    }
}

impl BoardUser for SessionAtSeat<'_, CheckersMatch> {
    fn position(&self) -> &Game {
        CheckersMatch::position(self)
    }

    fn hint(&self) -> Option<&Route> {
        CheckersMatch::hint(self)
    }

    fn may_move(&self) -> Result<(), Refusal> {
        SessionAtSeat::may_move(self)
    }

    fn preferences(&self) -> Preferences {
        self.own.preferences
    }

    fn look(&self) -> Look {
        self.own.look
    }

    fn now(&self) -> Instant {
        self.now
    }

    fn make_move(&mut self, route: Route) {
        self.act(MatchAction::Play(route));
    }

    fn set_notice(&mut self, notice: Option<String>) {
        self.own.notice = notice;
    }
}
