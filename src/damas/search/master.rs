//! The master: looks a position up in the endgame tables, or searches it on one or more threads.

use super::claims::Claims;
use super::clock::{Clock, NodeLimit};
use super::deepening::{Deepening, News};
use super::estimates::Estimates;
use super::ordering::Ordering;
use super::transpositions::Transpositions;
use super::tree::{Memory, Shared, Tree};
use super::{Limits, MAX_DEPTH, Style, Verdict, score};
use crate::damas::endgame::{Fate, GameValue, Ruling, Tables};

use crate::damas::rules::{Game, Route};

use crate::worker::SetOnDrop;
use std::sync::atomic::AtomicBool;
use std::thread;

/// What to search, and for how long.
pub struct Task<'a> {
    pub game: &'a Game,
    /// The legal moves, of which there must be one. The first of equal moves wins.
    pub routes: Vec<Route>,
    pub limits: Limits<'a>,
    pub node_limit: NodeLimit,
    pub endgames: Option<&'a Tables>,
}

/// What the master keeps from move to move.
pub struct Master {
    style: Style,
    table: Transpositions,
    /// One for each thread.
    memories: Vec<Memory>,
}

impl Master {
    pub fn new(style: Style, table_bytes: usize, threads: usize) -> Self {
        let blank = |_| Memory { ordering: Ordering::new(), estimates: Estimates::new() };
        let memories = (0..threads.max(1)).map(blank).collect();
        Self { style, table: Transpositions::new(table_bytes), memories }
    }

    pub fn style(&self) -> &Style {
        &self.style
    }

    pub fn forget(&mut self) {
        self.table.clear();
        // The estimates change no search, and may stay.
        for memory in &mut self.memories {
            memory.ordering = Ordering::new();
        }
    }

    pub fn search(&mut self, task: Task<'_>, tell: &mut dyn FnMut(News<'_>)) -> Verdict {
        let clock = Clock::new(task.limits, NodeLimit::NONE);
        let ruling = task
            .endgames
            .and_then(|tables| tables.small().ruling(task.game, &mut || clock.is_due()));
        let ruling = ruling.filter(|ruling| {
            task.routes.iter().any(|route| ruling.moves.contains(&route.effect()))
        });
        let (Some(Ruling { fate, moves }), Some(tables)) = (ruling, task.endgames) else {
            return self.search_best_by_tables(task, tell);
        };
        let mut routes = task.routes;
        routes.retain(|route| moves.contains(&route.effect()));
        if fate == Fate::Draw {
            return self.search_draws(Task { routes, ..task }, tell);
        }
        let after = task.game.position().after(routes[0].effect());
        let sequel = after.routes_along(&tables.small().best_play(after));
        let score = score::of_fate(fate, 0);
        let depth = sequel.len() as u32 + 1;
        let verdict = Verdict { route: routes.swap_remove(0), sequel, score, depth, nodes: 0 };
        tell(News::Verdict(&|| verdict.clone()));
        verdict
    }

    /// If the tables know the values of the moves, only the best are searched.
    fn search_best_by_tables(&mut self, task: Task<'_>, tell: &mut dyn FnMut(News<'_>)) -> Verdict {
        let position = task.game.position();
        match task.endgames.and_then(|tables| tables.best_among(position, &task.routes)) {
            Some((GameValue::Draw, routes)) => self.search_draws(Task { routes, ..task }, tell),
            Some((_, routes)) => self.search_in_threads(Task { routes, ..task }, tell),
            None => self.search_in_threads(task, tell),
        }
    }

    /// To the tables all draws are alike. The network finds the one that is hardest to hold.
    fn search_draws(&mut self, task: Task<'_>, tell: &mut dyn FnMut(News<'_>)) -> Verdict {
        let drawn = |verdict: Verdict| Verdict { score: 0, ..verdict };
        drawn(self.search_in_threads(Task { endgames: None, ..task }, &mut |news| match news {
            News::Verdict(verdict) => tell(News::Verdict(&|| drawn(verdict()))),
            progress => tell(progress),
        }))
    }

    /// All threads search the same position, share out its moves, and meet in the hash table.
    fn search_in_threads(&mut self, task: Task<'_>, tell: &mut dyn FnMut(News<'_>)) -> Verdict {
        self.table.begin_search();
        let Task { game, routes, limits, node_limit, endgames } = task;
        let claims = if self.memories.len() > 1 { Some(Claims::new()) } else { None };
        let table = &self.table;
        let claims = claims.as_ref();
        let shared = Shared { game, table, claims, style: &self.style, endgames };
        let deepest = limits.depth.unwrap_or(MAX_DEPTH).min(MAX_DEPTH);
        let deepen = |memory: &mut Memory,
                      clock: Clock<'_>,
                      routes: Vec<Route>,
                      tell: &mut dyn FnMut(News<'_>)| {
            let tree = Tree::new(shared, clock, memory);
            Deepening::new(tree, game.position(), routes).run(deepest, tell)
        };
        let is_over = AtomicBool::new(false);
        let (own, others) = self.memories.split_at_mut(1);
        thread::scope(|scope| {
            // The scope waits for the helpers even after a panic, and they may have no other limit.
            let stop_helpers = SetOnDrop(&is_over);
            let start = |memory| {
                // The first thread alone decides when the time is up.
                let limits = Limits { deadline: None, stop: &is_over, ..limits };
                let clock = Clock::new(limits, NodeLimit::NONE);
                let routes = routes.clone();
                let help = move || deepen(memory, clock, routes, &mut |_| {}).nodes;
                // If the system has no more threads to give, fewer will do.
                thread::Builder::new().spawn_scoped(scope, help).ok()
            };
            let helpers: Vec<_> = others.iter_mut().map_while(start).collect();
            let verdict = deepen(&mut own[0], Clock::new(limits, node_limit), routes, tell);
            drop(stop_helpers);
            let helped: u64 = helpers.into_iter().filter_map(|helper| helper.join().ok()).sum();
            Verdict { nodes: verdict.nodes + helped, ..verdict }
        })
    }
}
