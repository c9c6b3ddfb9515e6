//! The principal variation search below the root, on one thread.

use super::claims::{self, Claims};
use super::clock::{Clock, Stopped};
use super::estimates::Estimates;
use super::line::Line;
use super::ordering::{Candidate, Ordering};
use super::probing::Probing;
use super::score::{self, PROVEN, Score, WIN};
use super::transpositions::{Bound, Finding, Key, Transpositions};
use super::{MAX_PLY, Selectivity, Style, evaluation, selectivity};
use crate::damas::endgame::{Fate, Tables};
use crate::damas::network::Evaluator;
use crate::damas::rules::movegen::Move;
use crate::damas::rules::{Game, Position, Rules};

/// What all threads of a search use.
#[derive(Clone, Copy)]
pub struct Shared<'a> {
    pub game: &'a Game,
    pub table: &'a Transpositions,
    /// A lone thread needs none.
    pub claims: Option<&'a Claims>,
    pub style: &'a Style,
    pub endgames: Option<&'a Tables>,
}

/// What one thread keeps from search to search.
pub struct Memory {
    pub ordering: Ordering,
    pub estimates: Estimates,
}

/// A position that is being searched with depth to spare.
#[derive(Clone, Copy)]
struct Node {
    position: Position,
    key: Key,
    depth: i32,
    must_capture: bool,
}

pub struct Tree<'a> {
    shared: Shared<'a>,
    pub clock: Clock<'a>,
    line: Line,
    probing: Probing<'a>,
    evaluator: Option<Evaluator<'a>>,
    selectivity: Selectivity,
    /// After this many plies with no capture and no man's move, nothing would be left of a lead.
    fading: Score,
    estimates: &'a mut Estimates,
    ordering: &'a mut Ordering,
    /// The best line from each ply, last move first. Only open windows keep it.
    variations: Vec<Vec<Move>>,
}

impl<'a> Tree<'a> {
    pub fn new(shared: Shared<'a>, clock: Clock<'a>, memory: &'a mut Memory) -> Self {
        let Memory { ordering, estimates } = memory;
        ordering.begin_pass();
        Self {
            shared,
            clock,
            line: Line::new(shared.game),
            probing: Probing::new(shared.endgames, shared.game.position()),
            evaluator: shared.style.weights.as_deref().map(Evaluator::new),
            selectivity: shared.style.selectivity,
            fading: fading_plies(shared.style.rules),
            estimates,
            ordering,
            variations: vec![Vec::new(); MAX_PLY + 2],
        }
    }

    /// A lead is worth less the longer it brings no capture and no man's move.
    #[inline]
    pub fn estimate(&mut self) -> Score {
        let position = self.line.position();
        let value = self.estimates.recall_or(Key::of(position), || {
            self.evaluator.as_mut().map_or_else(
                || evaluation::evaluate(position),
                |network| network.evaluate(position),
            )
        });
        self.probing.estimate(position, value, |value| match self.line.quiet_plies() as Score {
            0 => value,
            quiet => value - value * quiet.min(self.fading) / self.fading,
        })
    }

    /// Where to claim the moves of a position with this `depth`, if they are shared out.
    #[inline]
    pub fn claims(&self, depth: i32) -> Option<&'a Claims> {
        if depth >= claims::LEAST_DEPTH { self.shared.claims } else { None }
    }

    /// The best play after the root move that last got a score inside its window.
    pub fn sequel(&self) -> Vec<Move> {
        self.variations[1].iter().rev().copied().collect()
    }

    /// The value of a move with `depth` plies after it. With a `reduction`, it must first beat
    /// `alpha` in cheaper searches.
    #[inline]
    pub fn try_move(
        &mut self,
        played: Move,
        depth: i32,
        reduction: Option<i32>,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, Stopped> {
        self.line.push(played);
        let mut score = WIN;
        if let Some(plies @ 1..) = reduction {
            score = -self.value(depth - plies, -alpha - 1, -alpha)?;
        }
        if score > alpha && reduction.is_some() && beta > alpha + 1 {
            score = -self.value(depth, -alpha - 1, -alpha)?;
        }
        if score > alpha {
            score = -self.value(depth, -beta, -alpha)?;
        }
        self.line.pop();
        Ok(score)
    }

    fn value(&mut self, depth: i32, alpha: Score, beta: Score) -> Result<Score, Stopped> {
        self.clock.count_node()?;
        let position = self.line.position();
        let ply = self.line.ply();
        if beta > alpha + 1 {
            self.variations[ply].clear();
        }
        if let Some(score) = self.final_score(position, ply) {
            return Ok(score);
        }
        let must_capture = position.must_capture();
        if must_capture && let Some(only) = position.only_move() {
            // What leaves no choice costs no depth, and is not worth a place in the table.
            self.ordering.note_arrival(position, only, ply);
            let score = self.try_move(only, depth, None, alpha, beta)?;
            if beta > alpha + 1 {
                self.extend_variation(ply, only);
            }
            return Ok(score);
        }
        if !must_capture && let Some(value) = self.probing.final_value(position, depth) {
            return Ok(Probing::score(value, ply, || self.estimate()));
        }
        if depth > 0 {
            let key = Key::of(position);
            self.shared.table.prefetch(key);
            return self.branch(Node { position, key, depth, must_capture }, alpha, beta);
        }
        // Captures are forced, so past the depth they are all followed. One threat is answered too.
        if must_capture {
            return self.search_until_quiet(position, depth, alpha, beta);
        }
        let estimate = self.estimate();
        let margin = self.selectivity.threat;
        let is_close = alpha - margin < estimate && estimate < beta + margin;
        if depth == 0 && is_close && position.is_threatened() {
            return self.search_until_quiet(position, depth - 1, alpha, beta);
        }
        Ok(estimate)
    }

    /// The score of a position that needs or allows no search.
    #[inline]
    fn final_score(&mut self, position: Position, ply: usize) -> Option<Score> {
        if self.line.is_drawn() {
            Some(0)
        } else if let Some(fate) = self.fate_in_tables(position) {
            Some(score::of_fate(fate, ply))
        } else if !position.can_move() {
            Some(ply as Score - WIN)
        } else if ply >= MAX_PLY {
            Some(self.estimate())
        } else {
            None
        }
    }

    /// The tables know no countdown, so a win that may come too late is left to the search.
    #[inline]
    fn fate_in_tables(&self, position: Position) -> Option<Fate> {
        let fate = self.shared.endgames?.fate(position)?;
        if let Fate::Win { plies } | Fate::Loss { plies } = fate
            && plies > 0
            && self.line.ending_runs_out_in(plies as usize - 1)
        {
            return None;
        }
        Some(fate)
    }

    /// Tries every move of a position past the depth that is too lively to be evaluated.
    fn search_until_quiet(
        &mut self,
        position: Position,
        depth: i32,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, Stopped> {
        let ply = self.line.ply();
        let moves = self.ordering.list(position, ply, None);
        let mut best = -WIN;
        for place in moves.clone() {
            let played = self.ordering.pick(place..moves.end, ply).played;
            let score = self.try_move(played, depth, None, alpha.max(best), beta)?;
            if score > alpha.max(best) && score < beta {
                self.extend_variation(ply, played);
            }
            best = best.max(score);
            if best >= beta {
                break;
            }
        }
        self.ordering.release(moves);
        Ok(best)
    }

    /// Looks for a cheap answer before it tries the moves.
    fn branch(&mut self, mut node: Node, alpha: Score, beta: Score) -> Result<Score, Stopped> {
        let table = self.shared.table;
        let ply = self.line.ply();
        let is_open = beta > alpha + 1;
        // The network runs while the table's bucket is on its way from memory.
        let may_prune = !is_open && !node.must_capture && beta.abs() < PROVEN;
        let estimate = if may_prune { Some(self.estimate()) } else { None };
        let mut known = table.get(node.key, ply);
        if let Some(known) = known
            && !is_open
            && i32::from(known.depth) >= node.depth
            && known.decides(alpha, beta)
        {
            return Ok(known.score);
        }
        if let Some(estimate) = estimate {
            let is_calm = !node.position.is_threatened();
            if is_calm && self.selectivity.is_far_ahead(estimate, beta, node.depth) {
                return Ok((estimate + beta) / 2);
            }
            if is_calm && self.selectivity.is_far_behind(estimate, alpha, node.depth) {
                node.depth -= 1;
                if node.depth == 0 {
                    return Ok(estimate);
                }
            }
            if let Some((depth, margin)) = self.selectivity.probe(node.depth)
                && known.map_or(estimate >= beta, |known| known.score >= beta + margin)
            {
                let bar = beta + margin;
                let score = self.branch(Node { depth, ..node }, bar - 1, bar)?;
                if score >= bar {
                    return Ok(if score < PROVEN { score - margin } else { score });
                }
                known = table.get(node.key, ply).or(known);
            }
        }
        let finding = self.try_moves(node, known.and_then(|known| known.best), alpha, beta)?;
        table.put(node.key, ply, finding);
        Ok(finding.score)
    }

    /// The move whose index is `favourite` goes first, and those that other threads have go last.
    #[inline]
    fn try_moves(
        &mut self,
        Node { position, depth, must_capture, .. }: Node,
        mut favourite: Option<u8>,
        alpha: Score,
        beta: Score,
    ) -> Result<Finding, Stopped> {
        let ply = self.line.ply();
        let is_open = beta > alpha + 1;
        let moves = self.ordering.list(position, ply, favourite);
        let mut best = -WIN;
        let next_depth = if moves.len() == 1 { depth } else { depth - 1 };
        // The favourite mostly refutes the position, and then the steps need no rating.
        let first_rated =
            (!must_capture && self.evaluator.is_some()).then_some(usize::from(favourite.is_some()));
        let mut places = moves.clone();
        while let Some(place) = places.next() {
            let rank = place - moves.start;
            let is_put_off = place >= moves.end;
            if first_rated == Some(rank)
                && let Some(network) = &mut self.evaluator
            {
                self.ordering.rate(moves.clone(), position, network);
            }
            let untried = place..if is_put_off { places.end } else { moves.end };
            let Candidate { played, index, doubt, .. } = self.ordering.pick(untried, ply);
            let doubt = if first_rated.is_some() || must_capture {
                doubt
            } else {
                selectivity::doubt_by_rank(rank)
            };
            // A loss is proven only once every move has been tried.
            if !is_open && best > -PROVEN && self.selectivity.is_too_doubtful(doubt, depth) {
                continue;
            }
            let claims = self.claims(depth).filter(|_| rank > 0 && !is_put_off);
            let claim = claims.map(|claims| claims.claim(Key::of(position.after(played))));
            if let Some(None) = claim {
                self.ordering.put_off(place);
                places.end += 1;
                continue;
            }
            let reduction = if rank > 0 {
                Some(self.selectivity.reduction(doubt, depth, is_open))
            } else {
                None
            };
            let score = self.try_move(played, next_depth, reduction, alpha.max(best), beta)?;
            if score > alpha.max(best) {
                favourite = Some(index);
                if is_open {
                    self.extend_variation(ply, played);
                }
            }
            best = best.max(score);
            if best >= beta {
                if !must_capture {
                    self.ordering.reward(moves.start..place + 1, ply, depth);
                }
                break;
            }
        }
        self.ordering.release(moves);
        let bound = Bound::of(best, alpha, beta);
        Ok(Finding { score: best, bound, depth: depth as u8, best: favourite })
    }

    fn extend_variation(&mut self, ply: usize, played: Move) {
        self.variations.swap(ply, ply + 1);
        self.variations[ply].push(played);
    }
}

/// Twice the plies of the draw by quiet moves. Where the pieces move as in Russian draughts, the
/// master's matches were played with the Russian figure.
fn fading_plies(rules: Rules) -> Score {
    let measured_as = match rules {
        Rules::Brazilian | Rules::Pool | Rules::UnifiedPool => Rules::Russian,
        other => other,
    };
    4 * measured_as.set().draws.quiet_moves as Score
}
