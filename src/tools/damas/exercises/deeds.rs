//! What the solver's moves in a solution do, and the theme that this makes.

use crate::damas::exercises::Theme;
use crate::damas::rules::{Position, Route};

#[derive(Default)]
pub struct Deeds {
    pub plies: u32,
    pub sacrifices: u32,
    pub quiet_moves: u32,
    pub longest_capture: u32,
    pub kings_taken: u32,
    pub crownings: u32,
    pub ends_game: bool,
}

impl Deeds {
    pub fn of(start: Position, solution: &[Route]) -> Self {
        let mut deeds = Self { plies: solution.len() as u32, ..Self::default() };
        let mut position = start;
        for route in solution {
            if position.side() == start.side() {
                deeds.add(position, route);
            }
            position = position.after(route.effect());
        }
        deeds.ends_game = !position.can_move();
        deeds
    }

    fn add(&mut self, position: Position, route: &Route) {
        let played = route.effect();
        let kings = position.board().kings;
        let after = position.after(played);
        if played.captured != 0 {
            self.longest_capture = self.longest_capture.max(played.captured.count_ones());
            self.kings_taken += (played.captured & kings).count_ones();
        } else if after.must_capture() {
            self.sacrifices += 1;
        } else {
            self.quiet_moves += 1;
        }
        if played.from & kings == 0 && played.to & after.board().kings != 0 {
            self.crownings += 1;
        }
    }

    /// A solution with several ideas is named by the first that is asked for here.
    pub fn theme(&self) -> Theme {
        if self.ends_game {
            Theme::Finish
        } else if self.kings_taken > 0 {
            Theme::KingTrap
        } else if self.quiet_moves > 0 {
            Theme::QuietMove
        } else if self.sacrifices > 1 {
            Theme::Combination
        } else if self.crownings > 0 {
            Theme::Breakthrough
        } else if self.longest_capture > 2 {
            Theme::LongCapture
        } else if self.plies == 3 {
            Theme::TwoForOne
        } else {
            Theme::Rebound
        }
    }
}
