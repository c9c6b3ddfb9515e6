//! The master: deepens a principal variation search until its time is up.

use super::evaluation::evaluate;
use super::line::Line;
use super::table::{Bound, Finding, Table};
use super::{Limits, MAX_PLY, Progress, Score, Verdict, WIN};
use crate::damas::movegen::Move;
use crate::damas::{Game, Route, Side};
use std::sync::atomic::Ordering;
use std::time::Instant;

const MAX_DEPTH: u32 = 60;
const NODES_BETWEEN_LOOKS: u64 = 1024;

/// The search was cut short.
struct Stopped;

#[derive(Clone, Copy)]
struct Candidate {
    played: Move,
    /// Its place in the order of generation.
    index: u8,
    promise: i32,
}

struct Searcher<'a> {
    line: Line,
    limits: Limits<'a>,
    table: &'a mut Table,
    /// How often each quiet move refuted a position, by side, origin and target.
    history: Vec<i32>,
    /// The moves of every position on the line.
    candidates: Vec<Candidate>,
    nodes: u64,
}

/// There must be a legal move among `routes`.
pub fn search(
    game: &Game,
    routes: Vec<Route>,
    limits: Limits<'_>,
    table: &mut Table,
    report: &mut dyn FnMut(&Progress),
) -> Verdict {
    let mut verdict =
        Verdict { route: routes[0].clone(), score: evaluate(game.position()), depth: 0, nodes: 0 };
    let mut searcher = Searcher {
        line: Line::new(game),
        limits,
        table,
        history: vec![0; 2 << 12],
        candidates: Vec::new(),
        nodes: 0,
    };
    // A forced move needs only a score.
    let deepest = if routes.len() == 1 { 4 } else { limits.depth.unwrap_or(MAX_DEPTH) };
    let mut progress = Progress { depth: 0, routes, tested: 0 };
    while progress.depth < deepest && WIN - verdict.score.abs() > progress.depth as Score {
        progress.depth += 1;
        if searcher.deepen(&mut progress, &mut verdict, report).is_err() {
            break;
        }
    }
    Verdict { nodes: searcher.nodes, ..verdict }
}

impl Searcher<'_> {
    /// The best move so far is tested first, so even part of a pass can improve the `verdict`.
    fn deepen(
        &mut self,
        progress: &mut Progress,
        verdict: &mut Verdict,
        report: &mut dyn FnMut(&Progress),
    ) -> Result<(), Stopped> {
        let mut alpha = -WIN;
        for index in 0..progress.routes.len() {
            progress.tested = index;
            report(progress);
            let route = &progress.routes[index];
            let score = self.try_move(
                route.effect(),
                progress.depth - 1,
                (index > 0).then_some(0),
                alpha,
                WIN,
            )?;
            if score > alpha {
                alpha = score;
                *verdict = Verdict { route: route.clone(), score, depth: progress.depth, nodes: 0 };
                progress.routes[..=index].rotate_right(1);
            }
        }
        progress.tested += 1;
        report(progress);
        Ok(())
    }

    /// With a `reduction`, the move must first beat `alpha` in a cheaper search.
    fn try_move(
        &mut self,
        played: Move,
        depth: u32,
        reduction: Option<u32>,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, Stopped> {
        self.line.push(played);
        let mut score = match reduction {
            Some(plies) => -self.value(depth.saturating_sub(plies), -alpha - 1, -alpha)?,
            None => WIN,
        };
        if score > alpha && (reduction != Some(0) || beta > alpha + 1) {
            score = -self.value(depth, -beta, -alpha)?;
        }
        self.line.pop();
        Ok(score)
    }

    fn value(&mut self, depth: u32, alpha: Score, beta: Score) -> Result<Score, Stopped> {
        self.count_node()?;
        let (position, ply) = (self.line.position(), self.line.ply());
        if self.line.is_drawn() {
            return Ok(0);
        }
        // Past the depth, only captures are followed. They are forced, so none can be declined.
        if ply >= MAX_PLY || (depth == 0 && !position.must_capture()) {
            return Ok(if position.can_move() { evaluate(position) } else { ply as Score - WIN });
        }
        let known = if depth > 0 { self.table.get(position, ply) } else { None };
        if let Some(Finding { score, bound, .. }) =
            known.filter(|known| u32::from(known.depth) >= depth)
        {
            match bound {
                Bound::AtLeast if score < beta => {}
                Bound::AtMost if score > alpha => {}
                _ => return Ok(score),
            }
        }

        let first = self.candidates.len();
        self.list_candidates(known.map(|known| known.best));
        let count = self.candidates.len() - first;
        let next_depth = if count == 1 { depth } else { depth.saturating_sub(1) };
        let (mut score, mut best) = (ply as Score - WIN, 0);
        for rank in 0..count {
            let Candidate { played, index, .. } = self.candidates[first + rank];
            let is_late = rank >= 2 && depth >= 3 && played.captured == 0;
            let reduction =
                (rank > 0).then_some(if is_late { 1 + u32::from(rank >= 5) } else { 0 });
            let value = self.try_move(played, next_depth, reduction, alpha.max(score), beta)?;
            if value > score {
                (score, best) = (value, index);
            }
            if score >= beta {
                self.reward(first, rank, depth);
                break;
            }
        }
        self.candidates.truncate(first);
        if depth > 0 {
            let bound = if score >= beta {
                Bound::AtLeast
            } else if score <= alpha {
                Bound::AtMost
            } else {
                Bound::Exact
            };
            self.table.put(position, ply, Finding { score, bound, depth: depth as u8, best });
        }
        Ok(score)
    }

    fn count_node(&mut self) -> Result<(), Stopped> {
        self.nodes += 1;
        let is_due = || {
            self.limits.stop.load(Ordering::Relaxed)
                || self.limits.deadline.is_some_and(|deadline| Instant::now() >= deadline)
        };
        if self.nodes.is_multiple_of(NODES_BETWEEN_LOOKS) && is_due() {
            Err(Stopped)
        } else {
            Ok(())
        }
    }

    /// Appends the present position's moves, the most promising first.
    fn list_candidates(&mut self, best: Option<u8>) {
        let (position, first) = (self.line.position(), self.candidates.len());
        position.for_each_move(|played| {
            let index = (self.candidates.len() - first) as u8;
            let promise = match played.captured {
                _ if best == Some(index) => i32::MAX,
                0 => self.history[history_index(position.side(), played)],
                captured => captured.count_ones() as i32,
            };
            self.candidates.push(Candidate { played, index, promise });
        });
        self.candidates[first..].sort_by_key(|candidate| std::cmp::Reverse(candidate.promise));
    }

    /// Raises the move that refuted the position, and lowers those tried before it.
    fn reward(&mut self, first: usize, rank: usize, depth: u32) {
        const CEILING: i32 = 1 << 14;
        let bonus = (depth * depth).min(400) as i32;
        for (tried, candidate) in self.candidates[first..=first + rank]
            .iter()
            .enumerate()
            .filter(|(_, candidate)| candidate.played.captured == 0)
        {
            let entry =
                &mut self.history[history_index(self.line.position().side(), candidate.played)];
            *entry += if tried == rank { bonus } else { -bonus } - *entry * bonus / CEILING;
        }
    }
}

fn history_index(side: Side, played: Move) -> usize {
    (side as usize) << 12
        | (played.from.trailing_zeros() as usize) << 6
        | played.to.trailing_zeros() as usize
}
