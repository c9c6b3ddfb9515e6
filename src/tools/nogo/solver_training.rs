//! Teaches the guess of ease by random walks down proofs: the winner takes the easiest move, and the
//! loser any, as often as it has a share in the proof.

use super::fitting::{self, Lesson};
use crate::chance::Chance;
use crate::nogo::opponent::network::Network;
use crate::nogo::solver::ease::{self, AT_ONCE};
use crate::nogo::solver::grid::{Grid, each};
use crate::nogo::solver::position::{Position, Sequel};

const SIZES: [(usize, usize); 8] = [(4, 6), (5, 5), (5, 6), (5, 7), (6, 6), (6, 6), (6, 6), (6, 7)];
const STRAY_SHARE: f64 = 0.06;
const FORESIGHT: f32 = 0.7;
/// Over 1, since the proofs of a loser's moves have much in common.
const SHARPNESS: f32 = 1.2;

/// Gives the bytes of the weights, which start from the opponent's. `report` gets each round's
/// number and error.
pub fn train_go_solver(rounds: usize, report: &mut dyn FnMut(usize, f32)) -> Vec<u8> {
    let start = Some(Network::built_in(true));
    fitting::train(start, rounds, report, |network, _, chance| walk(network, chance))
}

/// A move's ease for the mover, and the quiet position that it leads to with whether the turn is kept.
type Choice = (f32, Option<(Position, bool)>);
/// A position, its ease, and unless the move taken there strayed, its guess and whether it kept the turn.
type Step = (Position, f32, Option<(f32, bool)>);

fn choices(network: &Network, grid: &Grid, position: Position) -> Vec<Choice> {
    let choice = |point| match position.play(grid, point) {
        Sequel::Won => (AT_ONCE, None),
        Sequel::Lost => (-AT_ONCE - 9.0, None),
        Sequel::Quiet { position, keeps_turn } => {
            let sign = if keeps_turn { 1.0 } else { -1.0 };
            if position.wins_ladder(grid, position.enemy) {
                (if keeps_turn { AT_ONCE } else { -AT_ONCE - 9.0 }, None)
            } else {
                (sign * ease::guess(network, grid, position), Some((position, keeps_turn)))
            }
        }
    };
    each(position.empty(grid)).map(choice).collect()
}

fn walk(network: &Network, chance: &mut Chance) -> Vec<Lesson> {
    let (height, width) = SIZES[chance.below(SIZES.len())];
    let grid = &Grid::new(height, width);
    let mut position = Position::default();
    let mut steps: Vec<Step> = Vec::new();
    loop {
        let mut choices = choices(network, grid, position);
        chance.shuffle(&mut choices);
        let best = choices.iter().map(|choice| choice.0).fold(-AT_ONCE, f32::max);
        let share = |choice: &Choice| (SHARPNESS * (choice.0 - best)).exp();
        let total: f32 = choices.iter().map(share).sum();
        // Each node counts once itself.
        let with_own = |ease: f32| ease - (SHARPNESS * (ease - AT_ONCE)).exp().ln_1p() / SHARPNESS;
        let spread = (total + (SHARPNESS * (-AT_ONCE - best)).exp()).ln() / SHARPNESS;
        let ease = if best > 0.0 { with_own(best) } else { (best + spread).min(0.0) };
        let strays = chance.happens(STRAY_SHARE);
        let mut ticket = total * chance.below(1 << 20) as f32 / (1 << 20) as f32;
        let taken = choices.iter().find(|choice| {
            ticket -= share(choice);
            if strays {
                choice.1.is_some()
            } else if best > 0.0 {
                choice.0 == best
            } else {
                ticket < 0.0
            }
        });
        let Some(&(guess, Some((next, keeps_turn)))) = taken else {
            steps.push((position, ease, None));
            break;
        };
        steps.push((position, ease, (!strays).then_some((guess, keeps_turn))));
        position = next;
    }
    let mut later = 0.0;
    let lesson = |(position, ease, taken): Step| {
        let surprise =
            |(guess, keeps_turn)| if keeps_turn { later - guess } else { -later - guess };
        later = ease + FORESIGHT * taken.map_or(0.0, surprise);
        Lesson {
            clues: ease::clues(grid, position),
            value: ease::as_value(later),
            empty: 0,
            choice: None,
        }
    };
    steps.into_iter().rev().map(lesson).collect()
}
