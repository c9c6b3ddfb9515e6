//! `damas analyse`: the master's best line at each depth.

use super::master_options::MasterOptions;
use super::tables;
use crate::damas::endgame::{Fate, GameValue};
use crate::damas::rules::{Game, Position, Route};
use crate::damas::search::{self, Engine, Limits, NodeLimit, Verdict};
use anyhow::Result;
use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

pub fn print(position: Position, depth: u32, master: &MasterOptions) -> Result<()> {
    let stop = &AtomicBool::new(false);
    let mut written = Ok(());
    let mut report = |verdict: &Verdict| {
        if let Err(error) = writeln!(io::stdout(), "{}", describe(verdict)) {
            stop.store(true, Ordering::Relaxed);
            written = Err(error);
        }
    };
    let limits = Limits { deadline: None, depth: Some(depth), stop };
    let tables = master.ready_tables(position.rules());
    let mut engine = Engine::with_resources(0, master.resources_with(tables.clone()));
    if engine.analyse(&Game::new(position), limits, NodeLimit::NONE, &mut report).is_none() {
        writeln!(io::stdout(), "depth 0 nodes 0 loss 0 line")?;
    }
    if let Some(damaged) = tables.filter(|tables| tables.is_damaged()) {
        tables::build_large(position.rules(), damaged.pieces())?;
    }
    Ok(written?)
}

fn describe(verdict: &Verdict) -> String {
    let value = match search::proven(verdict.score) {
        Some(Fate::Win { plies }) => format!("win {plies}"),
        Some(Fate::Loss { plies }) => format!("loss {plies}"),
        _ => match search::by_tables(verdict.score) {
            Some(GameValue::Win) => "win -".to_owned(),
            Some(GameValue::Loss) => "loss -".to_owned(),
            _ => format!("eval {}", verdict.score),
        },
    };
    let line: Vec<String> = verdict.line().map(Route::to_string).collect();
    format!("depth {} nodes {} {value} line {}", verdict.depth, verdict.nodes, line.join(" "))
}
