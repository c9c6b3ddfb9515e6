//! Depth-first proof-number search over quiet positions. Stones are only ever added, so no
//! position repeats and a stored result holds wherever it is met.

use super::cache::{self, Entry, ProofCache};
use super::estimate::{Effort, estimate};
use super::grid::{Grid, Points, each};
use super::position::{Position, Sequel};
use super::symmetry::{Symmetries, Views};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU8, AtomicU64};

const NODES_PER_REPORT: u64 = 1 << 12;
const STALE_NODES: u64 = 16;
const BUSY_SLOTS: usize = 1 << 14;
/// A move that another thread is working on looks so many times harder.
const CROWDING: f32 = 3.0;
/// How many times harder than the runner-up a move must look before the search turns from it.
const PATIENCE: f32 = 1.75;
/// Keeps a child's limit above its present effort, whatever was rounded off the parent's sum.
const ROUNDING_MARGIN: f32 = 1.01;
const GREATEST_EFFORT: f32 = 1e30;

#[derive(Clone, Copy)]
struct Child {
    point: Points,
    position: Position,
    key: Position,
    keeps_turn: bool,
    /// As the parent's mover sees it.
    effort: Effort,
}

/// What the threads of a search have in common.
pub struct Shared {
    pub grid: Grid,
    symmetries: Symmetries,
    pub table: ProofCache,
    /// How many threads are below each position, by its hash.
    busy: Vec<AtomicU8>,
    pub nodes: AtomicU64,
    pub is_over: AtomicBool,
}

impl Shared {
    pub fn new(height: usize, width: usize, table_bytes: usize) -> Self {
        let grid = Grid::new(height, width);
        let busy = (0..BUSY_SLOTS).map(|_| AtomicU8::new(0)).collect();
        Self {
            symmetries: Symmetries::new(&grid, height, width),
            grid,
            table: ProofCache::new(table_bytes),
            busy,
            nodes: 0.into(),
            is_over: false.into(),
        }
    }

    fn busy(&self, key: Position) -> &AtomicU8 {
        &self.busy[cache::hash(key) % BUSY_SLOTS]
    }
}

/// What best play brings the side to move.
pub enum Answer {
    WinsBy(Points),
    Loses,
}

/// One thread's search.
pub struct Search<'a> {
    shared: &'a Shared,
    grid: &'a Grid,
    symmetries: &'a Symmetries,
    /// The children of every position on the current path.
    children: Vec<Child>,
    nodes: u64,
    progress: &'a mut dyn FnMut(u64),
}

impl<'a> Search<'a> {
    pub fn new(shared: &'a Shared, progress: &'a mut dyn FnMut(u64)) -> Self {
        Self {
            shared,
            grid: &shared.grid,
            symmetries: &shared.symmetries,
            children: Vec::new(),
            nodes: 0,
            progress,
        }
    }

    /// Finds one of `moves` that wins, if any does. Each must be fit for `Position::play`. There is
    /// no answer if the search is ended first, as it is by the first thread that has one.
    pub fn answer(&mut self, position: Position, moves: Points) -> Option<Answer> {
        let views = self.symmetries.extend(&Views::default(), position);
        let (effort, point) = self.explore(position, &views, moves, Effort::UNLIMITED);
        self.shared.nodes.fetch_add(self.nodes % NODES_PER_REPORT, Relaxed);
        self.shared.is_over.store(true, Relaxed);
        if effort == Effort::WON {
            Some(Answer::WinsBy(point))
        } else if effort == Effort::LOST {
            Some(Answer::Loses)
        } else {
            None
        }
    }

    /// Searches until either effort reaches its limit. Returns the efforts and the best move.
    fn explore(
        &mut self,
        position: Position,
        views: &Views,
        moves: Points,
        limit: Effort,
    ) -> (Effort, Points) {
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_PER_REPORT) {
            (self.progress)(
                self.shared.nodes.fetch_add(NODES_PER_REPORT, Relaxed) + NODES_PER_REPORT,
            );
        }
        let first = self.children.len();
        let result = match self.expand(position, views, moves) {
            Some(point) => (Effort::WON, point),
            None => self.deepen(first, views, limit),
        };
        self.children.truncate(first);
        result
    }

    /// Pushes a child for each move that is still open, or returns a move known to win.
    fn expand(&mut self, parent: Position, views: &Views, moves: Points) -> Option<Points> {
        let first = self.children.len();
        let swapped = views.swapped();
        for point in each(moves) {
            match parent.play(self.grid, point) {
                Sequel::Won => return Some(point),
                Sequel::Lost => {}
                Sequel::Quiet { position, keeps_turn } => {
                    let key = self
                        .symmetries
                        .extend(if keeps_turn { views } else { &swapped }, position)
                        .key();
                    if !self.children[first..]
                        .iter()
                        .any(|twin| twin.key == key && twin.keeps_turn == keeps_turn)
                    {
                        self.children.push(Child {
                            point,
                            position,
                            key,
                            keeps_turn,
                            effort: Effort::default(),
                        });
                    }
                }
            }
        }
        // A pass of its own, so that a win by force is found before any ladder is read.
        for child in &mut self.children[first..] {
            let effort = self.shared.table.get(child.key).unwrap_or_else(|| {
                if child.position.wins_ladder(self.grid, child.position.enemy) {
                    Effort::WON
                } else {
                    estimate(self.grid, child.position)
                }
            });
            child.effort = effort.swapped_unless(child.keeps_turn);
            if child.effort == Effort::WON {
                return Some(child.point);
            }
        }
        None
    }

    /// Works on the most promising of the children from `first` on, again and again.
    fn deepen(&mut self, first: usize, views: &Views, limit: Effort) -> (Effort, Points) {
        let mut has_descended = false;
        loop {
            let Survey { effort, best, runner_up } = survey(&self.children[first..], self.shared);
            if effort == Effort::LOST {
                return (effort, 0);
            }
            let child = self.children[first + best];
            // Listing the moves is the dear part, so it always buys at least one step down.
            if effort == Effort::WON
                || (has_descended && effort.reaches(limit))
                || self.shared.is_over.load(Relaxed)
            {
                return (effort, child.point);
            }
            has_descended = true;
            let child_limit = Effort {
                to_win: limit.to_win.min(runner_up * PATIENCE),
                to_lose: (limit.to_lose - effort.to_lose + child.effort.to_lose) * ROUNDING_MARGIN,
            };
            let nodes_before = self.nodes;
            self.children[first + best].effort = self.descend(child, views, child_limit);
            // After long work, others may know more of the other moves.
            if self.nodes - nodes_before >= STALE_NODES {
                for child in
                    self.children[first..].iter_mut().filter(|child| !child.effort.is_settled())
                {
                    child.effort = self
                        .shared
                        .table
                        .get(child.key)
                        .map_or(child.effort, |effort| effort.swapped_unless(child.keeps_turn));
                }
            }
        }
    }

    /// Explores and stores `child`. The limit and the result are as the parent's mover sees them.
    fn descend(&mut self, child: Child, parent_views: &Views, limit: Effort) -> Effort {
        let Child { position, key, keeps_turn, .. } = child;
        let earlier = if keeps_turn { *parent_views } else { parent_views.swapped() };
        let views = self.symmetries.extend(&earlier, position);
        let moves = position.empty(self.grid);
        let nodes_before = self.nodes;
        self.shared.busy(key).fetch_add(1, Relaxed);
        let (effort, _) = self.explore(position, &views, moves, limit.swapped_unless(keeps_turn));
        self.shared.busy(key).fetch_sub(1, Relaxed);
        self.shared.table.store(Entry { key, effort, work: self.nodes - nodes_before });
        effort.swapped_unless(keeps_turn)
    }
}

/// What a position's children add up to.
struct Survey {
    effort: Effort,
    /// The index of the child that is easiest to win with.
    best: usize,
    /// The effort to win with the next easiest.
    runner_up: f32,
}

/// A win needs one child, and a loss all of them.
fn survey(children: &[Child], shared: &Shared) -> Survey {
    let mut effort = Effort::LOST;
    let mut best = 0;
    let mut least = f32::INFINITY;
    let mut runner_up = f32::INFINITY;
    for (index, child) in children.iter().enumerate() {
        // The cap keeps an overflow from passing for a proof.
        effort.to_lose = (effort.to_lose + child.effort.to_lose).min(GREATEST_EFFORT);
        effort.to_win = effort.to_win.min(child.effort.to_win);
        let seeming = child.effort.to_win
            * if shared.busy(child.key).load(Relaxed) > 0 { CROWDING } else { 1.0 };
        if seeming < least {
            best = index;
            runner_up = least;
            least = seeming;
        } else {
            runner_up = runner_up.min(seeming);
        }
    }
    Survey { effort: if effort.to_win == 0.0 { Effort::WON } else { effort }, best, runner_up }
}
