//! `damas find`: the games that reach a position, and the moves played from it.

use super::rules_option::{RulesOption, read_position};
use crate::app::file_options::FileOptions;
use crate::collection::PositionIndex;
use crate::damas::pdn::{Pdn, rules_in};
use crate::damas::rules::Game;
use crate::session::Playable;
use anyhow::Result;
use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::process::ExitCode;
use std::sync::atomic::AtomicBool;

pub fn print(
    fen: &str,
    rules: RulesOption,
    path: &Path,
    reading: &FileOptions,
) -> Result<ExitCode> {
    let games = reading.open_assuming::<Pdn>(path, &rules.word())?;
    let first = games.entry(reading.index().unwrap_or(0)).map_err(|error| error.in_file(path))?;
    let position = read_position(rules.rules.unwrap_or_else(|| rules_in(first)), fen)?;
    let part = reading.index().map_or(0..games.len(), |index| index..index + 1);
    let index = PositionIndex::of_part(&games, part, Some(position.key()), &AtomicBool::new(false));
    for error in index.faults(&games) {
        log::error!("{}", error.in_file(path));
    }
    let wanted = Game::new(position);
    let is_true_hit =
        |game: usize| games.game(game).is_ok_and(|record| wanted.ply_in(&record).is_some());
    let found = index.find_confirmed(position.key(), is_true_hit);
    let mut out = BufWriter::new(io::stdout().lock());
    for &game in &found.games {
        let details = games.listed_details(game);
        let cells = details.map(|text| if text.is_empty() { "?".to_owned() } else { text });
        writeln!(out, "game {}\t{}", game + 1, cells.join("\t"))?;
    }
    for (played, tally @ [black, white, drawn, other]) in &found.moves {
        writeln!(
            out,
            "move {played}\tplayed {}\tblack {black}\tdrawn {drawn}\twhite {white}\tother {other}",
            tally.iter().sum::<usize>()
        )?;
    }
    writeln!(out, "{} games", found.games.len())?;
    out.flush()?;
    Ok(if index.left_out.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
