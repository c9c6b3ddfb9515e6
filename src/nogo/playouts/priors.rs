//! What is believed of a move before any playout has tried it.

use super::good_shapes::is_good_shape;
use super::playout::vital_points;
use super::points::Point;
use super::shapes::Cell;
use super::tree::{Candidate, Tally};
use super::{SmallGrid, SmallPoints};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Care {
    /// Sees shapes, but overlooks what can be captured or killed.
    Careless,
    Careful,
}

/// Each playable point, with games that it is imagined to have won and lost.
pub fn rated_moves(grid: &SmallGrid, care: Care) -> impl Iterator<Item = Candidate> {
    let mut priors = vec![Tally::even(10.0); grid.length()];
    if let Some(last) = grid.last {
        rate_nearness(grid, last, &mut priors);
    }
    if care == Care::Careful {
        for point in grid.last.iter().flat_map(|&last| vital_points(grid, last).iter()) {
            priors[point].add_wins(20.0);
        }
        for head in grid.heads() {
            rate_fight(grid, head, &mut priors);
        }
    }
    grid.points().filter(|&point| grid.is_playable(point)).map(move |point| {
        rate_shape(grid, point, &mut priors[point]);
        Candidate { point: Some(point), prior: priors[point] }
    })
}

/// Favours the points within three steps of the `last` stone. A whole string is one step.
fn rate_nearness(grid: &SmallGrid, last: Point, priors: &mut [Tally]) {
    let mut reached = grid.chain(last).stones;
    let mut frontier = reached;
    for wins in [12.0, 10.0, 4.0] {
        let mut next = SmallPoints::NONE;
        for point in frontier.iter().flat_map(|point| grid.neighbours(point)) {
            if reached.contains(point) || next.contains(point) {
                continue;
            }
            if grid.has_stone(point) {
                next.insert_all(&grid.chain(point).stones);
            } else if grid.at(point) == Cell::Empty {
                next.insert(point);
                priors[point].add_wins(wins);
            }
        }
        reached.insert_all(&next);
        frontier = next;
    }
}

/// Favours what captures or saves the string on `head`.
fn rate_fight(grid: &SmallGrid, head: Point, priors: &mut [Tally]) {
    let chain = grid.chain(head);
    let worth = if chain.size == 1 { 15.0 } else { 30.0 };
    if grid.is_prey(head, 2) {
        for liberty in chain.liberties.iter() {
            if chain.liberty_count == 1 || grid.starts_ladder(liberty, head) {
                priors[liberty].add_wins(worth / chain.liberty_count as f32);
            }
        }
    } else if chain.liberty_count == 1 {
        for escape in grid.escapes(head).iter().filter(|&escape| grid.is_legal(escape)) {
            if grid.runs_into_ladder(escape) {
                priors[escape].add_losses(worth);
            } else {
                priors[escape].add_wins(worth);
            }
        }
    }
}

fn rate_shape(grid: &SmallGrid, point: Point, prior: &mut Tally) {
    if !grid.is_sensible(point) {
        prior.add_losses(40.0);
    } else if grid.is_self_atari(point) {
        prior.add_losses(10.0);
    } else if is_good_shape(grid.surroundings(point)) {
        prior.add_wins(10.0);
    }
    let is_alone = !grid.ring(point).into_iter().any(|near| grid.has_stone(near));
    if is_alone {
        match grid.line(point) {
            1 => prior.add_losses(20.0),
            2 => prior.add_losses(5.0),
            _ => prior.add_wins(8.0),
        }
    }
}
