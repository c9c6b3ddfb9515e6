//! The one queue in which a program's tables are loaded, built and mended, on a thread of its own.

use super::cache::Cache;
use super::{BuildError, SmallTables, Tables};
use crate::damas::rules::Rules;
use crate::keep::Home;
use crate::worker::{Waker, catch_panic};
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::Duration;

const POLLING_PAUSE: Duration = Duration::from_millis(20);

/// The tables of some rules and so many pieces. Those of the usual number are the small ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order {
    pub rules: Rules,
    pub pieces: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct QueueStatus {
    /// The first is being worked on.
    pub orders: VecDeque<Order>,
    /// Of the first.
    pub percent: usize,
    /// Why the last order failed, unless it was stopped.
    pub trouble: Option<BuildError>,
}

/// Dropping it stops its work.
pub struct Queue(Arc<Shared>);

struct Shared {
    home: Home,
    state: Mutex<State>,
    /// Of the order that is being worked on. It changes only while the state is locked.
    stop: AtomicBool,
}

#[derive(Default)]
struct State {
    status: QueueStatus,
    small: BTreeMap<Rules, Arc<SmallTables>>,
    /// Only those of the latest rules are open, which bounds their memory.
    open: Option<Arc<Tables>>,
    /// What was stopped or has failed does not start again by itself.
    given_up: BTreeSet<(Rules, u32)>,
    /// The loop that last asked for the status.
    watcher: Weak<Waker>,
}

impl Queue {
    pub fn new(home: Home) -> Self {
        Self(Arc::new(Shared { home, state: Mutex::default(), stop: AtomicBool::new(false) }))
    }

    pub fn cache(&self, rules: Rules) -> Cache {
        Cache::new(&self.0.home, rules)
    }

    /// Gives the tables that are ready, and waits for none. It orders the small ones if they are
    /// not, and the mending of large ones that have shown damage.
    pub fn tables(&self, rules: Rules) -> Option<Arc<Tables>> {
        let mut state = self.0.state();
        let Some(small) = state.small.get(&rules).cloned() else {
            self.order_unasked(&mut state, Order { rules, pieces: Tables::USUAL_PIECES });
            return None;
        };
        state.open.take_if(|tables| tables.rules() != rules);
        let large = || self.cache(rules).large(Tables::most_pieces(rules));
        let tables =
            state.open.get_or_insert_with(|| Arc::new(Tables::new(small, large()))).clone();
        if tables.is_damaged() {
            self.order_unasked(&mut state, Order { rules, pieces: tables.pieces() });
        }
        Some(tables)
    }

    /// For a worker. It orders the small tables though they were given up before, and gives nothing
    /// if they are given up again, or at `stop`.
    pub fn wait_for_tables(&self, rules: Rules, stop: &AtomicBool) -> Option<Arc<Tables>> {
        let small = (rules, Tables::USUAL_PIECES);
        self.0.state().given_up.remove(&small);
        loop {
            let tables = self.tables(rules);
            if tables.is_some() || stop.load(Relaxed) || self.0.state().given_up.contains(&small) {
                return tables;
            }
            std::thread::sleep(POLLING_PAUSE);
        }
    }

    /// Orders the largest tables, after the small ones that they need.
    pub fn build_largest(&self, rules: Rules) {
        let mut state = self.0.state();
        state.given_up.retain(|&(other, _)| other != rules);
        state.status.trouble = None;
        if !state.small.contains_key(&rules) {
            self.order(&mut state, Order { rules, pieces: Tables::USUAL_PIECES });
        }
        self.order(&mut state, Order { rules, pieces: Tables::most_pieces(rules) });
    }

    /// Gives up all orders, and waits for nothing. What has been saved stays.
    pub fn stop(&self) {
        let state = &mut *self.0.state();
        state.given_up.extend(state.status.orders.iter().map(|order| (order.rules, order.pieces)));
        state.status.orders.truncate(1);
        self.0.stop.store(!state.status.orders.is_empty(), Relaxed);
    }

    /// The calling thread's loop is woken when it changes.
    pub fn status(&self) -> QueueStatus {
        let mut state = self.0.state();
        state.watcher = Arc::downgrade(&Waker::of_this_thread());
        state.status.clone()
    }

    fn order_unasked(&self, state: &mut State, order: Order) {
        if !state.given_up.contains(&(order.rules, order.pieces)) {
            self.order(state, order);
        }
    }

    fn order(&self, state: &mut State, order: Order) {
        let orders = &mut state.status.orders;
        let stopping = usize::from(self.0.stop.load(Relaxed));
        if orders.iter().skip(stopping).any(|&other| other == order) {
            return;
        }
        if orders.is_empty() {
            let shared = self.0.clone();
            if let Err(error) = std::thread::Builder::new().spawn(move || shared.work_off(order)) {
                log::warn!("playing without endgame tables: {error}");
                state.given_up.insert((order.rules, order.pieces));
                return;
            }
        }
        orders.push_back(order);
    }
}

impl Drop for Queue {
    fn drop(&mut self) {
        self.stop();
    }
}

impl State {
    fn tell_watcher(&self) {
        if let Some(waker) = self.watcher.upgrade() {
            waker.wake();
        }
    }
}

impl Shared {
    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Ends when no order is left.
    fn work_off(&self, first: Order) {
        let mut next = Some(first);
        while let Some(order) = next {
            let outcome = catch_panic(|| self.fulfil(order))
                .unwrap_or_else(|failure| Err(BuildError::Failed { cause: failure.into() }));
            let mut state = self.state();
            if let Err(error) = outcome
                && error != BuildError::Stopped
            {
                log::warn!("{error}");
                state.given_up.insert((order.rules, order.pieces));
                state.status.trouble = Some(error);
            }
            self.stop.store(false, Relaxed);
            state.open.take_if(|tables| tables.rules() == order.rules);
            state.status.percent = 0;
            state.status.orders.pop_front();
            state.tell_watcher();
            next = state.status.orders.front().copied();
        }
    }

    fn fulfil(&self, Order { rules, pieces }: Order) -> Result<(), BuildError> {
        let cache = Cache::new(&self.home, rules);
        let report = &mut |share: f64| {
            let mut state = self.state();
            let percent = (100.0 * share) as usize;
            if state.status.percent != percent {
                state.status.percent = percent;
                state.tell_watcher();
            }
        };
        if pieces > Tables::USUAL_PIECES {
            return cache.build_large(pieces, &self.stop, report);
        }
        let small = cache.usual(&self.stop, report)?;
        self.state().small.insert(rules, Arc::new(small));
        Ok(())
    }
}
