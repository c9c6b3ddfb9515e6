//! Alpha-beta in a window, deeper and deeper. Answers to ataris cost no depth.

use super::clock::Clock;
use super::clues::Clues;
use super::judge::{self, Survey};
use super::network::Network;
use super::window::{CELL_COUNT, Cells, PASS, Position, Tally, Window, each, spread};
use crate::chance::Chance;
use crate::nogo::rules::{Move, Spot};
use std::cmp::Reverse;

/// A win is worth this, and one more for each cell left empty, so that sooner is better.
const WIN: i32 = 20_000;
const INFINITY: i32 = 30_000;
const TABLE_SIZE: usize = 1 << 17;
const NODES_PER_CLOCK_CHECK: u64 = 32;
/// With fewer empty cells it may be a burden to move, so no move is skipped and no pass tried.
const ENDGAME_CELLS: u32 = 20;
const SETTLING_PLIES: i32 = 4;
/// A lead of so many points for each ply that is left needs no search.
const SAFE_LEAD: i32 = 150;
/// Captures make room again, so the board does not bound the depth.
const MOST_DEPTH: i32 = 200;

#[derive(Clone, Copy)]
pub struct Skill<'a> {
    /// Without one, it judges by hand-made rules, which know only first capture.
    pub network: Option<&'a Network>,
    pub depth: i32,
    pub nodes: u64,
    /// Each judgement is off by less than this.
    pub blur: u64,
    pub reads_ladders: bool,
}

impl<'a> Skill<'a> {
    pub fn full(network: Option<&'a Network>) -> Self {
        Self { network, depth: i32::MAX, nodes: u64::MAX, blur: 0, reads_ladders: true }
    }

    /// The plies that a move loses for being so late. A network orders moves well, so it may cut more.
    fn reduction(self, depth: i32, rank: i32) -> i32 {
        let log = |number: i32| (number * number).max(1).ilog2() as i32;
        (log(depth) * log(rank + 1) / if self.network.is_some() { 8 } else { 24 }).min(depth - 1)
    }

    /// After so many moves, only sharp ones are tried.
    fn breadth(self, depth: i32) -> i32 {
        if self.network.is_some() { 3 + 3 * depth * depth / 2 } else { 6 + 4 * depth * depth }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Assessment {
    pub played: Move,
    pub outlook: Outlook,
    pub depth: u32,
}

/// For the mover. A win or a loss takes about so many plies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlook {
    Wins(u32),
    Loses(u32),
    Open(i32),
}

impl Outlook {
    fn of(score: i32, root: &Position) -> Self {
        let plies = (win(root) + 1 - score.abs()).max(1) as u32;
        match score {
            _ if score > WIN => Self::Wins(plies),
            _ if score <= -WIN => Self::Loses(plies),
            _ => Self::Open(score),
        }
    }

    pub(super) fn a_move_earlier(self) -> Self {
        match self {
            Self::Wins(plies) => Self::Loses(plies + 1),
            Self::Loses(plies) => Self::Wins(plies + 1),
            Self::Open(points) => Self::Open(-points),
        }
    }
}

/// What is known of a position: its key, bounds on its score, their depth, and the best cell's
/// index. A tuple of numbers, as a table of those is zeroed for free.
type Entry = (u64, i16, i16, u8, u8);

struct Search<'a> {
    skill: Skill<'a>,
    clock: Clock<'a>,
    is_whole_board: bool,
    salt: u64,
    nodes: u64,
    is_aborted: bool,
    table: Vec<Entry>,
    /// How well each cell has done lately, for each side.
    history: [[i32; CELL_COUNT]; 2],
    /// The cell that last refuted a move, for each ply.
    killers: [usize; 2 * CELL_COUNT],
}

/// The best move in `window`, if one is safe. `is_sound` vetoes moves that fail outside it.
pub fn best_move(
    window: &Window,
    excluded: &[Move],
    skill: Skill,
    clock: Clock,
    chance: &mut Chance,
    mut is_sound: impl FnMut(Spot) -> bool,
) -> Option<Assessment> {
    let root = &window.position;
    let mut moves: Vec<(Cells, Position)> =
        each(root.empty & !window.rim | pass_in(root, window.is_whole_board()))
            .filter_map(|cell| Some((cell, root.after(cell)?)))
            .collect();
    moves.retain(|&(cell, _)| !excluded.contains(&window.as_move(cell)));
    chance.shuffle(&mut moves);
    let guide = skill.network.map(|network| (network, Clues::of(root, &Survey::both(root))));
    moves.sort_by_cached_key(|(cell, next)| match (next.tally.and_then(Tally::result), &guide) {
        (Some(result), _) => result as i32 * INFINITY,
        (_, Some((network, clues))) => -network.promise(clues, *cell),
        (_, None) => judge::worth(next, &Survey::both(next)),
    });
    let mut search = Search {
        skill,
        clock,
        is_whole_board: window.is_whole_board(),
        salt: chance.below(usize::MAX) as u64 | 1,
        nodes: 0,
        is_aborted: false,
        table: vec![(0, 0, 0, 0, 0); TABLE_SIZE.min(skill.nodes as usize)],
        history: [[0; CELL_COUNT]; 2],
        killers: [0; 2 * CELL_COUNT],
    };
    let mut verdicts = [None; CELL_COUNT];
    // The score of each whole pass.
    let mut passes: Vec<i32> = Vec::new();
    // Late moves are searched less deep, so reading to the end takes more depth than cells.
    for depth in 1..=skill.depth.min(2 * root.empty.count_ones().max(1) as i32).min(MOST_DEPTH) {
        let mut best = -INFINITY;
        for rank in 0..moves.len() {
            let (cell, next) = moves[rank];
            let reduction = skill.reduction(depth, rank as i32 / 2);
            let mut score = search.score_move(&next, depth, reduction, best, INFINITY, 0);
            if search.is_aborted {
                break;
            }
            if score > best.max(-WIN) {
                let check = || window.as_move(cell).0.is_none_or(&mut is_sound);
                let holds_outside = *verdicts[index(cell)].get_or_insert_with(check);
                if !holds_outside {
                    score = -WIN;
                }
            }
            if score > best {
                best = score;
                // Until a move is found that holds, the earlier favourite stays in front.
                if score > -WIN {
                    moves[..=rank].rotate_right(1);
                }
            }
        }
        if !search.is_aborted || (passes.is_empty() && best > -WIN) {
            passes.push(best);
        }
        if search.is_aborted || best.abs() > WIN || moves.len() < 2 {
            break;
        }
    }
    let score = match passes[..] {
        // Whoever moved last looks better, so two passes are steadier than one.
        [.., earlier, last] if earlier.abs().max(last.abs()) < WIN => earlier.midpoint(last),
        _ => passes.last().copied().unwrap_or(0),
    };
    let outlook = Outlook::of(score, root);
    let depth = passes.len() as u32;
    moves.first().map(|&(cell, _)| Assessment { played: window.as_move(cell), outlook, depth })
}

/// A pass costs a stone, and is worth trying only when the board is nearly full.
fn pass_in(position: &Position, is_whole_board: bool) -> Cells {
    let is_late = position
        .tally
        .is_some_and(|tally| tally.passes > 0 || position.empty.count_ones() < ENDGAME_CELLS);
    if is_late && is_whole_board { PASS } else { 0 }
}

fn index(cell: Cells) -> usize {
    cell.trailing_zeros() as usize
}

fn win(position: &Position) -> i32 {
    WIN + 1 + position.empty.count_ones() as i32
}

impl Search<'_> {
    /// The score of the move that led to `next`. A cheap search first tries to show it is no better
    /// than `alpha`.
    fn score_move(
        &mut self,
        next: &Position,
        depth: i32,
        reduction: i32,
        alpha: i32,
        beta: i32,
        ply: usize,
    ) -> i32 {
        if alpha > -INFINITY && depth > 1 && (reduction > 0 || beta > alpha + 1) {
            let score = -self.score(next, depth - 1 - reduction, -alpha - 1, -alpha, ply + 1);
            if score <= alpha {
                return score;
            }
        }
        -self.score(next, depth - 1, -beta, -alpha, ply + 1)
    }

    fn score(&mut self, position: &Position, depth: i32, alpha: i32, beta: i32, ply: usize) -> i32 {
        self.nodes += 1;
        self.is_aborted |= self.nodes > self.skill.nodes
            || (self.nodes.is_multiple_of(NODES_PER_CLOCK_CHECK) && self.clock.is_up());
        if self.is_aborted {
            return 0;
        }
        if let Some(result) = position.tally.and_then(Tally::result) {
            return result as i32 * win(position);
        }
        if position.forced != 0 {
            return match position.after_escape() {
                Some(next) => -self.score(&next, depth, -beta, -alpha, ply + 1),
                None => -win(position),
            };
        }
        let key = position.key();
        let slot = key as usize % self.table.len();
        let mut hint = None;
        if depth > 0 && self.table[slot].0 == key {
            let (_, low, high, known_depth, cell) = self.table[slot];
            let low = i32::from(low);
            let high = i32::from(high);
            let is_deep_enough = i32::from(known_depth) >= depth;
            if low > WIN || (is_deep_enough && (low >= beta || low == high)) {
                return low;
            }
            if high < -WIN || (is_deep_enough && high <= alpha) {
                return high;
            }
            hint = Some(usize::from(cell));
        }

        let waiter = Survey::of(position.waiter, position.empty);
        if self.skill.reads_ladders
            && position.tally.is_none()
            && judge::wins_by_ataris(position, waiter.ataris)
        {
            return win(position) - 1;
        }
        let surveys = [Survey::of(position.mover, position.empty), waiter];
        let [mover, waiter] = &surveys;
        let guide = self.skill.network.map(|network| (network, Clues::of(position, &surveys)));
        let blur = ((key.wrapping_mul(self.salt) >> 32) * self.skill.blur) >> 32;
        let worth = blur as i32
            + match &guide {
                Some((network, clues)) => network.worth(clues),
                None => judge::worth(position, &surveys),
            };
        if depth <= 0 {
            return self.settle(
                position,
                worth,
                [waiter.captures, mover.captures],
                depth,
                [alpha, beta],
                ply,
            );
        }
        let is_endgame = position.empty.count_ones() < ENDGAME_CELLS;
        if !is_endgame && beta == alpha + 1 && worth >= beta && beta > -WIN && mover.captures == 0 {
            if guide.is_some() && worth - SAFE_LEAD * depth >= beta && mover.ataris == 0 {
                return worth;
            }
            let rest = depth - 3 - depth / 5;
            if -self.score(&position.after_pass(), rest, -beta, -alpha, ply + 1) >= beta {
                return beta;
            }
        }

        let mut moves = [(0, 0u8); CELL_COUNT];
        let cells = position.empty | pass_in(position, self.is_whole_board);
        let moves = &mut moves[..cells.count_ones() as usize];
        let pressing = mover.captures | waiter.captures;
        let urgent = mover.ataris | waiter.ataris | pressing;
        let sharp = urgent | mover.squeezes | waiter.squeezes | spread(urgent);
        let contested = spread(spread(position.waiter.stones) & position.empty);
        for (ranked, cell) in moves.iter_mut().zip(each(cells)) {
            let among = |cells: Cells| i32::from(cell & cells != 0);
            let looks = match &guide {
                Some((network, clues)) => 2 * network.promise(clues, cell),
                None => among(contested) * 200 + (among(sharp) + among(urgent)) * 300,
            };
            let promise = looks
                + self.history[ply % 2][index(cell)]
                + i32::from(index(cell) == self.killers[ply]) * 1000
                + i32::from(Some(index(cell)) == hint) * 20_000;
            *ranked = (promise, index(cell) as u8);
        }
        moves.sort_unstable_by_key(|&(promise, _)| Reverse(promise));

        let mut best = -INFINITY;
        let mut best_cell = 0;
        let mut tried = 0;
        for (rank, &(_, cell)) in moves.iter().enumerate() {
            let is_sharp = (1 << cell) & if guide.is_some() { pressing } else { sharp } != 0;
            if !is_endgame && !is_sharp && best > -WIN && tried >= self.skill.breadth(depth) {
                continue;
            }
            let Some(next) = position.after(1 << cell) else { continue };
            let reduction = if best < -WIN { 0 } else { self.skill.reduction(depth, tried) };
            let floor = alpha.max(best);
            let score = self.score_move(&next, depth, reduction, floor, beta, ply);
            if self.is_aborted {
                return 0;
            }
            tried += 1;
            if score > best {
                best = score;
                best_cell = cell;
            }
            if score >= beta {
                self.learn(ply, depth, cell, &moves[..rank]);
                break;
            }
        }
        if tried == 0 {
            // Out of safe moves, unless there are more outside the window.
            return if self.is_whole_board && position.tally.is_none() {
                -win(position)
            } else {
                worth
            };
        }
        let low = if best > alpha { best } else { -INFINITY };
        let high = if best < beta { best } else { INFINITY };
        self.table[slot] = (key, low as i16, high as i16, depth as u8, best_cell);
        best
    }

    /// Past the depth, the mover may still capture, or run from an atari.
    fn settle(
        &mut self,
        position: &Position,
        worth: i32,
        [captures, escapes]: [Cells; 2],
        depth: i32,
        [alpha, beta]: [i32; 2],
        ply: usize,
    ) -> i32 {
        let mut best = worth;
        for next in
            each(captures).chain(each(escapes & !captures)).filter_map(|cell| position.after(cell))
        {
            let is_won = next.tally.and_then(Tally::result).is_some();
            if is_won || (best < beta && depth > -SETTLING_PLIES) {
                best = best.max(-self.score(
                    &next,
                    depth.min(0) - 1,
                    -beta,
                    -alpha.max(best),
                    ply + 1,
                ));
            }
        }
        best
    }

    /// Notes that `refutation` worked where the moves in `failures` did not.
    fn learn(&mut self, ply: usize, depth: i32, refutation: u8, failures: &[(i32, u8)]) {
        self.killers[ply] = usize::from(refutation);
        let step = (depth * depth * 4).min(200);
        let history = &mut self.history[ply % 2];
        let mut pull = |cell: u8, target: i32| {
            let merit = &mut history[usize::from(cell)];
            *merit += (target - *merit) * step / 1024;
        };
        pull(refutation, 1024);
        for &(_, cell) in failures {
            pull(cell, -1024);
        }
    }
}
