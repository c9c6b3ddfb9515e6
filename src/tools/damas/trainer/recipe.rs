//! Training that is written down, so that it can be repeated, and stopped and taken up again.

use super::{Common, ROUNDS_REMEMBERED, Stage, read_games, read_weights};
use crate::app::command_line;
use crate::files::{self, FileError, InputError, MEGABYTE};
use crate::tools::damas::training::record;
use anyhow::Result;
use clap::{CommandFactory, FromArgMatches, Parser};
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct BadOptions(String);

/// One line of a recipe. Only the first round starts from `-weights`, which lie beside the recipe.
#[derive(Parser)]
struct Line {
    #[command(flatten)]
    stage: Stage,
    #[command(flatten)]
    common: Common,
}

/// A round is done once its weights are in the `folder`.
pub fn follow(recipe: &Path, folder: &Path, threads: u8) -> Result<()> {
    let lines = read(recipe)?;
    fs::create_dir_all(folder).map_err(|error| FileError::new(folder, error))?;
    let file = |round: u16, kind: &str| folder.join(format!("round-{round:03}.{kind}"));
    let mut latest = lines
        .first()
        .and_then(|line| line.common.weights.as_ref())
        .map(|name| recipe.with_file_name(name));
    let mut rounds = 1..=u16::MAX;
    for Line { stage, common } in &lines {
        let rules = common.rules.chosen();
        let mut tables = None;
        for round in rounds.by_ref().take(stage.rounds.into()) {
            let start = latest.replace(file(round, "bin"));
            if file(round, "bin").exists() {
                continue;
            }
            let weights = start.map(|path| read_weights(&path, rules)).transpose()?;
            let seed = common.seed_of(round);
            if !file(round, "games").exists() {
                let known = tables.take().map_or_else(|| stage.playing.tables(rules), Ok)?;
                let records =
                    stage.playing.play(weights.clone(), tables.insert(known), seed, threads)?;
                files::save(&file(round, "games"), &record::encode(&records))?;
            }
            let first = round.saturating_sub(ROUNDS_REMEMBERED as u16) + 1;
            let games: Vec<PathBuf> = (first..=round).map(|round| file(round, "games")).collect();
            let fitted =
                stage.fitting.fit(&read_games(&games, rules)?, rules, weights.as_deref(), seed)?;
            files::save(&file(round, "bin"), &fitted.into_bytes())?;
            writeln!(
                io::stdout(),
                "saved {}",
                files::printable(&file(round, "bin").to_string_lossy())
            )?;
            // Games that no round needs any more only take room.
            fs::remove_file(file(first - 1, "games")).ok();
        }
    }
    Ok(())
}

fn read(recipe: &Path) -> Result<Vec<Line>, FileError> {
    let text = files::read_lenient_text(recipe, MEGABYTE)?;
    let parse = |line: &str| {
        let words = std::iter::once("recipe").chain(line.split_whitespace()).map(Into::into);
        let matches = command_line::parse(&mut command_line::complete(Line::command()), words)?;
        Line::from_arg_matches(&matches)
    };
    let lines = files::lines(&text).map(str::trim).zip(1..);
    let stages = lines.filter(|(line, _)| !line.is_empty() && !line.starts_with('#')).map(
        |(line, number)| {
            parse(line).map_err(|cause| {
                let text = command_line::with_one_dash(&cause.to_string());
                let first = text.lines().next().unwrap_or_default().trim_start_matches("error: ");
                InputError::on_line(number, BadOptions(first.to_owned())).in_file(recipe)
            })
        },
    );
    stages.collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_recipe_that_is_taken_up_again_gives_the_same_weights() {
        let folder = tempfile::tempdir().unwrap();
        let recipe = folder.path().join("recipe.txt");
        let stage = "-rules czech -rounds 1 -games 60 -nodes 10 -pieces 2 -rate 0.1\r\n";
        for (stages, name) in [(2, "whole"), (1, "resumed"), (2, "resumed")] {
            fs::write(&recipe, format!("\u{feff}# A title\n\n{}", stage.repeat(stages))).unwrap();
            follow(&recipe, &folder.path().join(name), 1).unwrap();
        }
        let weights = |name: &str| fs::read(folder.path().join(name)).unwrap();
        assert!(weights("whole/round-002.bin") == weights("resumed/round-002.bin"));
        assert!(weights("whole/round-002.bin") != weights("whole/round-001.bin"));
        fs::write(&recipe, "\n-games many").unwrap();
        assert!(read(&recipe).is_err_and(|error| error.to_string().contains("recipe.txt:2")));
    }

    #[test]
    fn each_shipped_recipe_is_sound_and_for_its_own_rules() {
        for name in ["english", "international", "russian", "spanish", "italian"] {
            let lines =
                read(Path::new(&format!("{}/weights/{name}.txt", env!("CARGO_MANIFEST_DIR"))))
                    .unwrap();
            assert!(
                !lines.is_empty()
                    && lines.iter().all(|line| line.common.rules.chosen().to_string() == name)
            );
        }
    }
}
