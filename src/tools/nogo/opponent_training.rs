//! Teaches a network by self-play: each position should be worth what a shallow search made of it,
//! blended with what came later, and the search's move should be rated best.

use super::fitting::{self, Lesson};
use crate::chance::Chance;
use crate::nogo::opponent::clock::Clock;
use crate::nogo::opponent::clues::Clues;
use crate::nogo::opponent::judge::Survey;
use crate::nogo::opponent::network::{Network, POINTS_PER_LOGIT, chance_of};
use crate::nogo::opponent::search::{self, Outlook, Skill};
use crate::nogo::opponent::window::{Cells, Window, each};
use crate::nogo::rules::{Board, Game, Goals, Move, Spot, Stone};
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

/// The nodes for a move in most rounds.
const NODES: u64 = 24;
/// The nodes for a move in the last fifth of the rounds.
const LATE_NODES: u64 = 120;
const FORESIGHT: f32 = 0.8;
/// The share of moves that are random, so that the network also sees what good play avoids.
const STRAY_SHARE: f64 = 0.03;
/// A game in which one side has so small a chance soon ends.
const HOPELESS: f32 = 0.02;
const SIDES: [usize; 10] = [5, 6, 6, 7, 8, 9, 9, 9, 9, 10];
const GOALS: [u32; 6] = [2, 3, 5, 5, 5, 8];

/// Gives the bytes of the weights. Those for several captures start from those for the first.
/// `report` gets each round's number and error.
pub fn train_go(
    is_first_capture: bool,
    rounds: usize,
    report: &mut dyn FnMut(usize, f32),
) -> Vec<u8> {
    let start = if is_first_capture { None } else { Some(Network::built_in(true)) };
    fitting::train(start, rounds, report, |network, round, chance| {
        let nodes = if 5 * round >= 4 * rounds { LATE_NODES } else { NODES };
        play(network, is_first_capture, nodes, chance)
    })
}

fn new_game(is_first_capture: bool, chance: &mut Chance) -> Game {
    let mut pick =
        |choices: &[u32]| if is_first_capture { 1 } else { choices[chance.below(choices.len())] };
    let goal = pick(&GOALS);
    let is_even = pick(&[0, 1, 1]) == 1;
    let goals = Goals([if is_even { goal } else { pick(&[1, 2, 3, 5]) }, goal]);
    let side = SIDES[chance.below(SIDES.len())];
    let game = Board::new(side, side).and_then(|board| Game::new(board, Stone::Black));
    game.expect("the sizes are in range").played_to(goals)
}

fn play(network: &Network, is_first_capture: bool, nodes: u64, chance: &mut Chance) -> Vec<Lesson> {
    let mut game = new_game(is_first_capture, chance);
    let stop = AtomicBool::new(false);
    let clock = Clock::new(Instant::now() + Duration::from_secs(86_400), &stop);
    let skill = Skill { nodes, blur: 12, ..Skill::full(Some(network)) };
    let random_stones = 2 + chance.below(3);
    // For each move: the lesson of a position that was judged, and whether the move was not the search's.
    let mut steps: Vec<(Option<Lesson>, bool)> = Vec::new();
    while !game.is_over() {
        let ataris = if is_first_capture { game.board().ataris() } else { Vec::new() };
        if let Some(atari) = ataris.iter().max_by_key(|atari| atari.stone != game.mover()) {
            steps.push((None, false));
            game.play(Move(Some(atari.liberty)));
            continue;
        }
        let window = if is_first_capture {
            Window::around(game.board(), Spot::default(), game.mover())
        } else {
            Window::counting(&game, Spot::default())
        };
        let position = &window.position;
        let best = search::best_move(&window, &[], skill, clock, chance, |_| true);
        let value = match best.map(|best| best.outlook) {
            Some(Outlook::Open(points)) => chance_of(points as f32 / POINTS_PER_LOGIT),
            outlook => f32::from(matches!(outlook, Some(Outlook::Wins(_)))),
        };
        let is_best = |&cell: &Cells| best.is_some_and(|best| best.played == window.as_move(cell));
        let choice = if value > 0.0 { each(position.empty).find(is_best) } else { None };
        let lesson = Lesson {
            clues: Clues::of(position, &Survey::both(position)),
            value,
            empty: position.empty,
            choice,
        };
        let gives_up = value < HOPELESS && chance.happens(0.4);
        let strays = steps.len() < random_stones || chance.happens(STRAY_SHARE);
        steps.push((Some(lesson), strays || gives_up));
        if gives_up {
            break;
        }
        let allowed =
            || Vec::from_iter(each(position.empty).filter(|&cell| position.after(cell).is_some()));
        let stray = if strays { chance.pick(&allowed()) } else { None };
        let played = stray.map(|cell| window.as_move(cell)).or(best.map(|best| best.played));
        game.play(played.unwrap_or_else(|| Move(game.legal_spots().next())));
    }
    let mut later = game.winner().map_or(0.5, |winner| f32::from(winner == game.mover()));
    let blend = |(judged, has_strayed): (Option<Lesson>, bool)| {
        later = 1.0 - later;
        let lesson = judged?;
        let foresight = if has_strayed { 0.0 } else { FORESIGHT };
        later = lesson.value + foresight * (later - lesson.value);
        Some(Lesson { value: later, ..lesson })
    };
    steps.into_iter().rev().filter_map(blend).collect()
}
