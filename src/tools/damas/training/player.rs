//! A master with any weights, for self-play and matches.

use crate::chance::Chance;
use crate::damas::endgame::Tables;
use crate::damas::network::{Evaluator, RATING_BITS};
use crate::damas::rules::{Game, Route, Rules};
use crate::damas::search::{Deadline, Limits, Master, NodeLimit, Style, Task, Verdict};

use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

/// What a move may cost. Nodes give the same games on every machine.
#[derive(Clone, Copy, Debug)]
pub enum Effort {
    Nodes(NodeLimit),
    Time(Duration),
}

#[derive(Clone)]
pub struct Player {
    pub style: Style,
    pub effort: Effort,
}

/// A player with the table that its searches need.
pub struct Searcher {
    master: Master,
    effort: Effort,
}

impl Player {
    pub(super) fn searcher(&self) -> Searcher {
        // A table no larger than the search needs is quicker to clear and to read.
        let table_bytes = match self.effort {
            Effort::Nodes(limit) => {
                limit.enough.saturating_mul(16).clamp(1 << 15, 1 << 24) as usize
            }
            Effort::Time(_) => 1 << 24,
        };
        let master = Master::new(self.style.clone(), table_bytes, 1);
        Searcher { master, effort: self.effort }
    }
}

impl Searcher {
    pub fn rules(&self) -> Rules {
        self.master.style().rules
    }

    pub fn forget(&mut self) {
        self.master.forget();
    }

    /// The game must not be over.
    pub fn choose(&mut self, game: &Game, endgames: Option<&Tables>) -> Verdict {
        let (node_limit, deadline) = match self.effort {
            Effort::Nodes(nodes) => (nodes, None),
            Effort::Time(time) => (NodeLimit::NONE, Some(Deadline::Fixed(Instant::now() + time))),
        };
        let routes = game.position().routes();
        let depth = if routes.len() == 1 { Some(2) } else { None };
        let limits = Limits { deadline, depth, stop: &AtomicBool::new(false) };
        self.master.search(Task { game, routes, limits, node_limit, endgames }, &mut |_| {})
    }
}

/// The chance of one game among many, whichever thread plays it.
pub fn chance_of_game(seed: u64, game: usize) -> Chance {
    Chance::new(seed.rotate_left(32) ^ game as u64)
}

/// Makes a random move, and mostly one that gives no piece away. There must be a legal move.
pub fn play_at_random(game: &mut Game, chance: &mut Chance) {
    const TRIES: usize = 3;
    let position = game.position();
    let mut routes = game.position().routes();
    let is_safe = |&index: &usize| !position.after(routes[index].effect()).must_capture();
    let picks: [usize; TRIES] = std::array::from_fn(|_| chance.below(routes.len()));
    let pick = match picks[1..].iter().copied().find(is_safe) {
        Some(safe) if chance.happens(0.7) => safe,
        _ => picks[0],
    };
    game.play(routes.swap_remove(pick));
}

/// Picks a move by the odds that the `guide` gives it. There must be a legal move.
pub fn play_plausibly(game: &mut Game, guide: &mut Evaluator<'_>, chance: &mut Chance) {
    let position = game.position();
    let mut routes = game.position().routes();
    let mut ratings = vec![0; routes.len()];
    if !position.must_capture() {
        guide.rate(position, routes.iter().map(Route::effect).zip(&mut ratings));
    }
    let top = ratings.iter().copied().max().unwrap_or(0);
    loop {
        let pick = chance.below(routes.len());
        if chance.happens((f64::from(ratings[pick] - top) / f64::from(1 << RATING_BITS)).exp()) {
            return game.play(routes.swap_remove(pick));
        }
    }
}

pub fn random_opening(rules: Rules, plies: usize, chance: &mut Chance) -> Game {
    let mut game = Game::new(rules.start());
    while game.ply() < plies && game.outcome().is_none() {
        play_at_random(&mut game, chance);
    }
    game
}
