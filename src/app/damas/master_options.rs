//! The options of every program in which the master plays.

use crate::damas::endgame::Tables;
use crate::damas::endgame::cache::Cache;
use crate::damas::endgame::queue::Queue;
use crate::damas::rules::Rules;
use crate::damas::search::{MAX_THREADS, Resources};
use crate::keep::Home;
use clap::{Args, value_parser};
use std::sync::Arc;

#[derive(Args, Debug)]
pub struct MasterOptions {
    /// How many threads the master searches with
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u8).range(1..=i64::from(MAX_THREADS)))]
    threads: u8,
    /// Let the master neither use nor build endgame tables
    #[arg(long)]
    no_tables: bool,
}

impl MasterOptions {
    pub fn resources(&self, home: &Home) -> Resources {
        self.resources_from(self.queue(home))
    }

    pub fn queue(&self, home: &Home) -> Option<Arc<Queue>> {
        if self.no_tables { None } else { Some(Arc::new(Queue::new(home.clone()))) }
    }

    pub fn resources_from(&self, queue: Option<Arc<Queue>>) -> Resources {
        let endgames = Arc::new(move |rules| queue.as_ref()?.tables(rules));
        Resources { threads: self.threads.into(), endgames, ..Resources::default() }
    }

    /// Waits for the tables, as a program must that searches only once.
    pub fn ready_tables(&self, rules: Rules) -> Option<Arc<Tables>> {
        if self.no_tables {
            None
        } else {
            Some(Arc::new(Cache::new(&Home::of_user(), rules).tables(Tables::most_pieces(rules))))
        }
    }

    pub fn resources_with(&self, tables: Option<Arc<Tables>>) -> Resources {
        Resources { endgames: Arc::new(move |_| tables.clone()), ..self.resources_from(None) }
    }
}
