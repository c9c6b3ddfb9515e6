//! A computer player of any level.

use super::deepening::News;
use super::level::Sight;
use super::{Level, Limits, Master, NodeLimit, Progress, Style, Task, Verdict, book, classic};
use crate::chance::Chance;
use crate::damas::endgame::Tables;
use crate::damas::rules::{Game, Route, Rules};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

/// The most threads that a user may give to the master.
pub const MAX_THREADS: u8 = 64;

const TABLE_BYTES: usize = 16 << 20;
const SMALL_TABLE_BYTES: usize = 1 << 20;
/// A forced move needs only a score.
const FORCED_MOVE_DEPTH: u32 = 4;

/// What the master may use. The default is one thread, with no book and no endgame tables.
#[derive(Clone)]
pub struct Resources {
    pub threads: usize,
    pub has_book: bool,
    /// Gives the tables that are ready. It is asked before each of the master's searches, and must
    /// not wait.
    pub endgames: Arc<dyn Fn(Rules) -> Option<Arc<Tables>> + Send + Sync>,
}

impl Default for Resources {
    fn default() -> Self {
        Self { threads: 1, has_book: false, endgames: Arc::new(|_| None) }
    }
}

/// What a computer player keeps from move to move.
pub struct Engine {
    seed: u64,
    chance: Chance,
    resources: Resources,
    /// It is made on first use, since it takes time and memory.
    master: Option<Master>,
    /// For the levels between hard and master.
    small_master: Option<Master>,
}

impl Engine {
    pub fn new(seed: u64) -> Self {
        Self::with_resources(seed, Resources::default())
    }

    pub fn with_resources(seed: u64, resources: Resources) -> Self {
        Self { seed, chance: Chance::new(seed), resources, master: None, small_master: None }
    }

    /// The master's endgame tables, if they are ready.
    pub fn tables(&self, rules: Rules) -> Option<Arc<Tables>> {
        (self.resources.endgames)(rules)
    }

    /// Makes it play as it did when it was new.
    pub fn forget(&mut self) {
        self.chance = Chance::new(self.seed);
        if let Some(master) = &mut self.master {
            master.forget();
        }
    }

    /// Unpacks the master's weights and claims its memory now, and not on the first move's time.
    pub(crate) fn warm_up(&mut self, rules: Rules) {
        self.best_other(&Game::new(rules.start()), &[], 1, &AtomicBool::new(false));
        self.forget();
    }

    /// Returns nothing if there is no legal move.
    pub fn choose(
        &mut self,
        game: &Game,
        level: Level,
        limits: Limits<'_>,
        report: &mut dyn FnMut(&Progress),
    ) -> Option<Verdict> {
        let mut routes = game.position().routes();
        if routes.is_empty() {
            return None;
        }
        let sight = level.sight(&mut self.chance);
        if let Sight::Plies(depth) = sight {
            let progress = Progress { depth, routes, tested: 0 };
            return Some(classic::search(game, progress, limits.stop, &mut self.chance, report));
        }
        if level == Level::Master
            && self.resources.has_book
            && let Some((route, score)) = book::choose(game.position(), &mut self.chance)
        {
            return Some(Verdict { route, sequel: Vec::new(), score, depth: 0, nodes: 0 });
        }
        // The first of equal moves wins, so their order is the chance.
        self.chance.shuffle(&mut routes);
        let depth = if routes.len() == 1 { Some(FORCED_MOVE_DEPTH) } else { limits.depth };
        let tell = &mut |news: News<'_>| {
            if let News::Progress(progress) = news {
                report(progress);
            }
        };
        let limits = Limits { depth, ..limits };
        Some(match sight {
            Sight::Positions(enough) => {
                // It recalls nothing of its last search, or it would see ever further.
                let master = master_for(game.rules(), &mut self.small_master, SMALL_TABLE_BYTES, 1);
                let node_limit = NodeLimit::about(enough);
                master.forget();
                master.search(Task { game, routes, limits, node_limit, endgames: None }, tell)
            }
            _ => self.ask_master(game, routes, limits, NodeLimit::NONE, tell),
        })
    }

    /// The master's view of a position, even of one with a single move. `report` gets the verdict
    /// of each depth. With no deadline and no depth, it ends only when it is stopped, has seen the
    /// end of the game, or has reached `MAX_DEPTH`. Returns nothing if there is no legal move.
    pub fn analyse(
        &mut self,
        game: &Game,
        limits: Limits<'_>,
        node_limit: NodeLimit,
        report: &mut dyn FnMut(&Verdict),
    ) -> Option<Verdict> {
        let routes = game.position().routes();
        if routes.is_empty() {
            return None;
        }
        Some(self.ask_master(game, routes, limits, node_limit, &mut |news| {
            if let News::Verdict(verdict) = news {
                report(&verdict());
            }
        }))
    }

    /// The master's best move but for the `excluded`, after about so many `nodes`.
    pub fn best_other(
        &mut self,
        game: &Game,
        excluded: &[Route],
        nodes: u64,
        stop: &AtomicBool,
    ) -> Option<Verdict> {
        let mut routes = game.position().routes();
        routes.retain(|route| excluded.iter().all(|other| other.effect() != route.effect()));
        let limits = Limits { deadline: None, depth: None, stop };
        if routes.is_empty() {
            return None;
        }
        Some(self.ask_master(game, routes, limits, NodeLimit::about(nodes), &mut |_| {}))
    }

    fn ask_master(
        &mut self,
        game: &Game,
        routes: Vec<Route>,
        limits: Limits<'_>,
        node_limit: NodeLimit,
        tell: &mut dyn FnMut(News<'_>),
    ) -> Verdict {
        let master =
            master_for(game.rules(), &mut self.master, TABLE_BYTES, self.resources.threads);
        let tables = (self.resources.endgames)(game.rules());
        let endgames = tables.as_deref();
        master.search(Task { game, routes, limits, node_limit, endgames }, tell)
    }
}

/// What a master has found under other rules is of no use.
fn master_for(
    rules: Rules,
    place: &mut Option<Master>,
    table_bytes: usize,
    threads: usize,
) -> &mut Master {
    place.take_if(|master| master.style().rules != rules);
    place.get_or_insert_with(|| Master::new(Style::built_in(rules), table_bytes, threads))
}
