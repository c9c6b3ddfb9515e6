//! A first guess at how hard an exercise is.

use super::deeds::Deeds;
use crate::damas::rules::{Position, Route};

/// It grows with what the solver must foresee, and with the moves that there are to choose from.
pub fn first_rating(start: Position, solution: &[Route]) -> u16 {
    let deeds = Deeds::of(start, solution);
    let routes = start.routes();
    let sacrifices = routes.iter().filter(|route| start.after(route.effect()).must_capture());
    let given =
        solution.iter().skip(1).step_by(2).map(|route| route.effect().captured.count_ones());
    let rating = 200
        + 85 * deeds.plies
        + 110 * deeds.sacrifices
        + 260 * deeds.quiet_moves
        + 50 * given.sum::<u32>()
        + 25 * deeds.longest_capture
        + 20 * sacrifices.count() as u32
        + 8 * routes.len() as u32;
    (rating.min(2400) / 10 * 10) as u16
}
