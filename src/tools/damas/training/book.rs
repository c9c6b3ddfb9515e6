//! Grows an opening book, always by the move that is likeliest to be met: one that is near the
//! start, and reached by moves that give little away.

use crate::damas::endgame::Tables;
use crate::damas::rules::{Game, Position, Route};
use crate::damas::search::{Limits, Master, NodeLimit, Score, Style, Task};
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};
use std::sync::atomic::AtomicBool;

/// A ply more is as unlikely as a move that gives away so much.
const PLY_COST: Score = 4;
/// A side that leads by so much needs no book.
const DECIDED: Score = 90;
/// A move that is so much worse than the best is not written down.
const WORST_KEPT: Score = 12;
const TABLE_BYTES: usize = 128 << 20;

struct Choice {
    route: Route,
    /// By a search, until the position after it has an entry.
    score: Score,
}

pub struct Book<'a> {
    /// All but the last choice lead to an entry.
    entries: HashMap<Position, Vec<Choice>>,
    master: Master,
    tables: &'a Tables,
    nodes: u64,
}

impl<'a> Book<'a> {
    /// Each move gets about so many `nodes`.
    pub fn new(tables: &'a Tables, nodes: u64) -> Self {
        let master = Master::new(Style::built_in(tables.rules()), TABLE_BYTES, 1);
        Self { entries: HashMap::new(), master, tables, nodes }
    }

    /// Scores every line of so many `plies` from `position`, so that no sound opening is left out.
    pub fn cover(&mut self, position: Position, plies: u32) {
        if self.entries.contains_key(&position) {
            return;
        }
        if plies == 0 {
            return self.add_choice(position);
        }
        let routes = position.routes();
        for route in routes.iter() {
            self.cover(position.after(route.effect()), plies - 1);
        }
        let choices = routes.into_iter().map(|route| Choice { route, score: 0 });
        self.entries.insert(position, choices.collect());
    }

    /// The text of the book that has grown from the `roots` by so many `positions`.
    pub fn grown(
        mut self,
        roots: &[Position],
        positions: usize,
        report: &mut dyn FnMut(f64),
    ) -> String {
        for &root in roots.iter() {
            self.cover(root, 0);
        }
        for done in 0..positions {
            let Some((position, next)) = self.likeliest_exit(roots, &self.values()) else { break };
            self.add_choice(next);
            self.add_choice(position);
            report((done + 1) as f64 / positions as f64);
        }
        let values = self.values();
        let line = |(&position, choices): (&Position, &Vec<Choice>)| {
            let mut scored: Vec<_> = choices
                .iter()
                .map(|choice| (worth(position, choice, &values), &choice.route))
                .collect();
            scored.sort_by_key(|&(score, _)| Reverse(score));
            let good = scored.iter().filter(|(score, _)| score + WORST_KEPT >= values[&position]);
            format!(
                "{position}{}\n",
                good.map(|(score, route)| format!(" {route}={score}")).collect::<String>()
            )
        };
        let mut lines: Vec<String> = self
            .entries
            .iter()
            .filter(|(position, _)| position.only_move().is_none())
            .map(line)
            .collect();
        lines.sort();
        lines.concat()
    }

    /// Searches for the best move that the position's entry lacks, and goes on to the next while
    /// that leads into the book. A forced move is followed.
    fn add_choice(&mut self, position: Position) {
        let mut routes = position.routes();
        let known = self.entries.entry(position).or_default();
        routes.retain(|route| known.iter().all(|choice| choice.route.effect() != route.effect()));
        let Some(first) = routes.first().cloned() else { return };
        if position.only_move().is_some() && position.after(first.effect()).can_move() {
            let next = position.after(first.effect());
            known.push(Choice { route: first, score: 0 });
            if !self.entries.contains_key(&next) {
                self.add_choice(next);
            }
            return;
        }
        let limits = Limits { deadline: None, depth: None, stop: &AtomicBool::new(false) };
        let game = &Game::new(position);
        let node_limit = NodeLimit::about(self.nodes);
        let verdict = self.master.search(
            Task { game, routes, limits, node_limit, endgames: Some(self.tables) },
            &mut |_| {},
        );
        let next = position.after(verdict.route.effect());
        known.push(Choice { route: verdict.route, score: verdict.score });
        if self.entries.contains_key(&next) {
            self.add_choice(position);
        }
    }

    /// Minimax. No position with a king is entered, so none can come again.
    fn values(&self) -> HashMap<Position, Score> {
        let mut values = HashMap::new();
        for &position in self.entries.keys() {
            self.back_up(position, &mut values);
        }
        values
    }

    fn back_up(&self, position: Position, values: &mut HashMap<Position, Score>) {
        if values.contains_key(&position) {
            return;
        }
        let Some(choices) = self.entries.get(&position) else { return };
        for choice in choices.iter() {
            self.back_up(position.after(choice.route.effect()), values);
        }
        let best = choices.iter().map(|choice| worth(position, choice, values)).max();
        values.insert(position, best.unwrap_or(0));
    }

    /// The move by which the book is cheapest to leave, as the positions before and after it.
    /// Lopsided roots come first, since that is where games are won and lost.
    fn likeliest_exit(
        &self,
        roots: &[Position],
        values: &HashMap<Position, Score>,
    ) -> Option<(Position, Position)> {
        let mut steps: Vec<(Position, Position)> = roots.iter().map(|&root| (root, root)).collect();
        let mut queue: BinaryHeap<_> =
            roots.iter().map(|root| values[root].abs() / 2).zip(0..).collect();
        let mut unseen = values.clone();
        while let Some((odds, step)) = queue.pop() {
            let (before, position): (Position, Position) = steps[step];
            let Some(choices) = self.entries.get(&position) else {
                return Some((before, position));
            };
            let Some(best) = unseen.remove(&position) else { continue };
            for choice in choices {
                let next = position.after(choice.route.effect());
                let score = worth(position, choice, values);
                if next.board().kings == 0 && next.can_move() && score.abs() < DECIDED {
                    let cost =
                        if position.only_move().is_some() { 0 } else { PLY_COST + best - score };
                    queue.push((odds - cost, steps.len()));
                    steps.push((position, next));
                }
            }
        }
        None
    }
}

fn worth(position: Position, choice: &Choice, values: &HashMap<Position, Score>) -> Score {
    values.get(&position.after(choice.route.effect())).map_or(choice.score, |value| -value)
}
