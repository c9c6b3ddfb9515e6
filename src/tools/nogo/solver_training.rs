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

#[derive(Clone, Copy)]
struct Choice {
    /// The move's ease for the mover.
    ease: f32,
    /// The quiet position that it leads to, unless it decides the game.
    next: Option<Position>,
    keeps_turn: bool,
}

struct Step {
    position: Position,
    ease: f32,
    /// The move that was taken there, unless that strayed or decided the game.
    taken: Option<Choice>,
}

fn choices(network: &Network, grid: &Grid, position: Position) -> Vec<Choice> {
    let decided = |is_won: bool| {
        let ease = if is_won { AT_ONCE } else { -AT_ONCE - 9.0 };
        Choice { ease, next: None, keeps_turn: false }
    };
    let choice = |point| match position.play(grid, point) {
        Sequel::Won => decided(true),
        Sequel::Lost => decided(false),
        Sequel::Quiet { position, keeps_turn } => {
            if position.wins_ladder(grid, position.enemy) {
                return decided(keeps_turn);
            }
            let sign = if keeps_turn { 1.0 } else { -1.0 };
            let ease = sign * ease::guess(network, grid, position);
            Choice { ease, next: Some(position), keeps_turn }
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
        let best = choices.iter().map(|choice| choice.ease).fold(-AT_ONCE, f32::max);
        let share = |choice: &Choice| (SHARPNESS * (choice.ease - best)).exp();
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
                choice.next.is_some()
            } else if best > 0.0 {
                choice.ease == best
            } else {
                ticket < 0.0
            }
        });
        let Some(&choice @ Choice { next: Some(next), .. }) = taken else {
            steps.push(Step { position, ease, taken: None });
            break;
        };
        steps.push(Step { position, ease, taken: if strays { None } else { Some(choice) } });
        position = next;
    }
    let mut later = 0.0;
    let lesson = |Step { position, ease, taken }: Step| {
        let surprise = |choice: Choice| {
            if choice.keeps_turn { later - choice.ease } else { -later - choice.ease }
        };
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
