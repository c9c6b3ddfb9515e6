//! Teaches a network by self-play: each position should be worth what a shallow search made of it,
//! blended with what came later.

use super::clock::Clock;
use super::clues::{self, CLUES, Clues};
use super::judge::Survey;
use super::network::{HIDDEN, Network, POINTS_PER_LOGIT};
use super::search::{self, Outlook, Skill};
use super::window::{Window, each};
use crate::chance::Chance;
use crate::nogo::rules::{Board, Game, Goals, Move, Spot, Stone};
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

const GAMES_IN_A_ROUND: usize = 250;
/// A round learns from so many of the latest positions.
const REMEMBERED: usize = 150_000;
const BATCH: usize = 256;
const FIRST_RATE: f32 = 0.003;
const FORESIGHT: f32 = 0.8;
/// The share of moves that are random, so that the network also sees what good play avoids.
const STRAY_SHARE: f64 = 0.07;
const SIDES: [usize; 10] = [5, 6, 6, 7, 8, 9, 9, 9, 9, 10];
const GOALS: [u32; 6] = [2, 3, 5, 5, 5, 8];

/// A position's clues, and the mover's chance of winning.
type Lesson = (Clues, f32);

/// Gives the bytes of the weights. `report` gets each round's number and error.
pub fn train_go(
    is_first_capture: bool,
    rounds: usize,
    report: &mut dyn FnMut(usize, f32),
) -> Vec<u8> {
    let chance = &mut Chance::new(1);
    let mut network = Network(std::array::from_fn(|_| {
        std::array::from_fn(|_| chance.below(201) as f32 / 1000.0 - 0.1)
    }));
    let (mut lessons, mut averages) =
        (Vec::new(), [Network([[0.0; HIDDEN]; _]), Network([[1e-2; HIDDEN]; _])]);
    for round in 0..rounds {
        (0..GAMES_IN_A_ROUND)
            .for_each(|_| lessons.extend(play(&network, is_first_capture, chance)));
        lessons.drain(..lessons.len().saturating_sub(REMEMBERED));
        let (mut order, rate) =
            (Vec::from_iter(&lessons), FIRST_RATE * (1.0 - round as f32 / rounds as f32));
        chance.shuffle(&mut order);
        let squares: f32 =
            order.chunks(BATCH).map(|batch| learn(&mut network, batch, rate, &mut averages)).sum();
        report(round + 1, squares / lessons.len() as f32);
    }
    network.to_bytes()
}

fn chance_of(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

fn play(network: &Network, is_first_capture: bool, chance: &mut Chance) -> Vec<Lesson> {
    let mut pick =
        |choices: &[u32]| if is_first_capture { 1 } else { choices[chance.below(choices.len())] };
    let (goal, is_even) = (pick(&GOALS), pick(&[0, 1, 1]) == 1);
    let goals = Goals([if is_even { goal } else { pick(&[1, 2, 3, 5]) }, goal]);
    let (side, stop) = (SIDES[chance.below(SIDES.len())], AtomicBool::new(false));
    let mut game = Board::new(side, side)
        .and_then(|board| Game::new(board, Stone::Black))
        .expect("the sizes are in range")
        .played_to(goals);
    let clock = Clock::new(Instant::now() + Duration::from_secs(86_400), &stop);
    let skill =
        Skill { network: Some(network), depth: 1, nodes: 2000, blur: 12, reads_ladders: true };
    // For each move: the clues and the value of a position that was judged, and whether the move strayed.
    let mut steps: Vec<(Option<Lesson>, bool)> = Vec::new();
    while !game.is_over() {
        if let Some(atari) = game
            .board()
            .ataris()
            .into_iter()
            .filter(|_| is_first_capture)
            .max_by_key(|atari| atari.stone != game.mover())
        {
            steps.push((None, false));
            game.play(Move(Some(atari.liberty)));
            continue;
        }
        let window = if is_first_capture {
            Window::around(game.board(), Spot::default(), game.mover())
        } else {
            Window::counting(&game, Spot::default())
        };
        let (position, best) =
            (window.position, search::best_move(&window, &[], skill, clock, chance, |_| true));
        let value = match best.map(|best| best.outlook) {
            Some(Outlook::Open(points)) => chance_of(points as f32 / POINTS_PER_LOGIT),
            outlook => f32::from(matches!(outlook, Some(Outlook::Wins(_)))),
        };
        let [mover, waiter] =
            [position.mover, position.waiter].map(|side| Survey::of(side, position.empty));
        let strays = game.board().stones().len() < 2 || chance.happens(STRAY_SHARE);
        let allowed = || {
            each(position.empty).filter(|&cell| position.after(cell).is_some()).collect::<Vec<_>>()
        };
        let stray =
            strays.then(|| chance.pick(&allowed())).flatten().map(|cell| window.as_move(cell));
        steps.push((Some((clues::of(&position, &mover, &waiter), value)), stray.is_some()));
        game.play(
            stray
                .or(best.map(|best| best.played))
                .unwrap_or_else(|| Move(game.legal_spots().next())),
        );
    }
    let mut later = game.winner().map_or(0.5, |winner| f32::from(winner == game.mover()));
    let blend = |(judged, has_strayed): (Option<Lesson>, bool)| {
        later = 1.0 - later;
        let (clues, value) = judged?;
        later = if has_strayed { value } else { value + FORESIGHT * (later - value) };
        Some((clues, later))
    };
    steps.into_iter().rev().filter_map(blend).collect()
}

/// One step of Adam on the cross entropy. Gives the sum of the squared errors.
fn learn(
    network: &mut Network,
    batch: &[&Lesson],
    rate: f32,
    [means, squares]: &mut [Network; 2],
) -> f32 {
    let (mut slopes, mut errors) = ([[0.0; HIDDEN]; CLUES + 2], 0.0);
    for (clues, target) in batch {
        let hidden = network.hidden(clues);
        let error = chance_of(network.output(&hidden)) - target;
        let blame: [f32; HIDDEN] = std::array::from_fn(|unit| {
            f32::from(hidden[unit] > 0.0) * error * network.0[CLUES + 1][unit]
        });
        for (row, clue) in slopes.iter_mut().zip(clues.iter().chain(&[1.0])) {
            (0..HIDDEN).for_each(|unit| row[unit] += clue * blame[unit]);
        }
        (0..HIDDEN).for_each(|unit| slopes[CLUES + 1][unit] += error * hidden[unit]);
        errors += error * error;
    }
    let averages = means.0.as_flattened_mut().iter_mut().zip(squares.0.as_flattened_mut());
    for ((weight, slope), (mean, square)) in
        network.0.as_flattened_mut().iter_mut().zip(slopes.as_flattened()).zip(averages)
    {
        // The small terms keep idle averages from becoming subnormal numbers, which are slow.
        *mean += 0.1 * (slope + 1e-12 - *mean);
        *square += 0.002 * (slope * slope + 1e-12 - *square);
        *weight -= rate * *mean / (square.sqrt() + 1e-4);
    }
    errors
}
