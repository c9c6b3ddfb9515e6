//! The options of every program in which the master plays.

use crate::damas::endgame::cache;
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
        let mut resources = Resources { threads: self.threads.into(), ..Resources::default() };
        if !self.no_tables {
            resources.endgames = Arc::new(cache::in_background(home.clone()));
        }
        resources
    }

    /// Waits for the tables, as a program must that searches only once.
    pub fn ready_resources(&self, rules: Rules) -> Resources {
        let tables = if self.no_tables {
            None
        } else {
            cache::largest(Home::of_user(), rules).map(Arc::new)
        };
        Resources {
            threads: self.threads.into(),
            has_book: false,
            endgames: Arc::new(move |_| tables.clone()),
        }
    }
}
