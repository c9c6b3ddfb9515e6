//! The `checkers_trainer` example: self-play, fitting and matches for the master.

mod recipe;

use crate::app::damas::progress_bar::with_bar;
use crate::app::damas::rules_option::RulesOption;
use crate::app::damas::tables;
use crate::app::program;
use crate::damas::ballots;
use crate::damas::endgame::{SmallTables, Tables};
use crate::damas::network::{Shape, Weights};
use crate::damas::rules::{Position, Rules};
use crate::damas::search::{NodeLimit, Style};
use crate::files::{self, FileError, MEGABYTE};
use crate::messages::{BadValue, number_in};
use crate::tools::damas::training::book::Book;
use crate::tools::damas::training::fit::{self, Schedule};
use crate::tools::damas::training::record::{self, Record};
use crate::tools::damas::training::{Effort, Player, duel, self_play};
use anyhow::{Result, ensure};
use clap::{Args, Parser, value_parser};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

const MAX_WEIGHTS_BYTES: u64 = 8 * MEGABYTE;
const MAX_GAMES_BYTES: u64 = 4096 * MEGABYTE;
/// A round learns from the games of this many rounds, since older ones were played worse.
const ROUNDS_REMEMBERED: usize = 4;

/// Trains the network of the checkers master.
#[derive(Parser, Debug)]
#[command(name = "checkers_trainer")]
enum Command {
    /// Play and fit in turns, and save the weights after each round
    Train {
        output: PathBuf,
        #[command(flatten)]
        stage: Stage,
        #[command(flatten)]
        common: Common,
    },
    /// Train by a recipe, or go on from where that was stopped
    Follow {
        /// A file with a line of the options of train for each stage
        recipe: PathBuf,
        /// For the weights of each round and the latest games
        folder: PathBuf,
        /// How many games to play at once
        #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u8).range(1..))]
        threads: u8,
    },
    /// Save games of self-play
    Play {
        output: PathBuf,
        #[command(flatten)]
        playing: Playing,
        #[command(flatten)]
        common: Common,
    },
    /// Save weights that are fitted to saved games
    Fit {
        output: PathBuf,
        #[arg(required = true)]
        games: Vec<PathBuf>,
        #[command(flatten)]
        fitting: Fitting,
        #[command(flatten)]
        common: Common,
    },
    /// Save an English opening book that grows from the start and from each ballot
    Book {
        output: PathBuf,
        #[arg(long, value_name = "N", default_value_t = 2000)]
        positions: usize,
        /// The nodes after which a move's search goes no deeper
        #[arg(long, value_name = "N", default_value_t = 600_000)]
        nodes: u64,
    },
    /// Print the score of some weights against a rival's
    Duel {
        #[command(flatten)]
        rivalry: Rivalry,
        #[command(flatten)]
        common: Common,
    },
}

#[derive(Args, Debug)]
struct Stage {
    #[arg(long, value_name = "N", default_value_t = 20)]
    rounds: u16,
    #[command(flatten)]
    playing: Playing,
    #[command(flatten)]
    fitting: Fitting,
}

#[derive(Args, Debug)]
struct Common {
    #[command(flatten)]
    rules: RulesOption,
    /// The weights to start from; without them, a duel has the built-in ones and the rest has none
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// How many games to play at once
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u8).range(1..))]
    threads: u8,
}

#[derive(Args, Debug)]
struct Playing {
    /// The games of a round
    #[arg(long, value_name = "N", default_value_t = 150_000, value_parser = value_parser!(u32).range(1..))]
    games: u32,
    /// The nodes after which a move's search goes no deeper
    #[arg(long, value_name = "N", default_value_t = 90)]
    nodes: u64,
    /// The pieces of the endgame tables [default: the most that the rules have]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(2..=i64::from(SmallTables::most_pieces(Rules::English))))]
    pieces: Option<u32>,
}

#[derive(Args, Debug)]
struct Fitting {
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(1..))]
    epochs: u16,
    /// The learning rate at the start
    #[arg(long, value_name = "SHARE", default_value_t = 0.003, value_parser = share)]
    rate: f32,
    /// How much of a position's value is taken from the rest of its game
    #[arg(long, value_name = "SHARE", default_value_t = 0.65, value_parser = share)]
    foresight: f32,
}

#[derive(Args, Debug)]
struct Rivalry {
    /// The rival's weights, in place of the built-in ones
    #[arg(long, value_name = "FILE")]
    rival_weights: Option<PathBuf>,
    /// Give the rival the hand-written evaluation
    #[arg(long, conflicts_with = "rival_weights")]
    by_hand: bool,
    /// Each is played with both colours
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = value_parser!(u32).range(1..))]
    openings: u32,
    /// The nodes for a move
    #[arg(long, value_name = "N", default_value_t = 1000)]
    nodes: u64,
    /// The milliseconds for a move, in place of nodes
    #[arg(long, value_name = "MS", conflicts_with = "nodes")]
    time: Option<u32>,
}

fn share(text: &str) -> Result<f32, BadValue> {
    number_in(text, 0.0..=1.0)
}

/// Runs the trainer with the process's arguments.
pub fn checkers_trainer() -> ExitCode {
    program::main(|command: Command, _| run(command).map(|()| ExitCode::SUCCESS))
}

fn run(command: Command) -> Result<()> {
    match command {
        Command::Train { output, stage, common } => {
            let mut weights = common.weights()?;
            let tables = stage.playing.tables(common.rules.chosen())?;
            let mut remembered = Vec::new();
            for round in 0..stage.rounds {
                let seed = common.seed_of(round);
                remembered.push(stage.playing.play(
                    weights.clone(),
                    &tables,
                    seed,
                    common.threads,
                )?);
                remembered.drain(..remembered.len().saturating_sub(ROUNDS_REMEMBERED));
                let fitted = stage.fitting.fit(
                    &remembered.concat(),
                    tables.rules(),
                    weights.as_deref(),
                    seed,
                )?;
                files::save(&output, &fitted.clone().into_bytes())?;
                weights = Some(Arc::new(fitted));
            }
        }
        Command::Follow { recipe, folder, threads } => recipe::follow(&recipe, &folder, threads)?,
        Command::Play { output, playing, common } => {
            let weights = common.weights()?;
            let tables = playing.tables(common.rules.chosen())?;
            let records = playing.play(weights, &tables, common.seed, common.threads)?;
            files::save(&output, &record::encode(&records))?;
        }
        Command::Fit { output, games, fitting, common } => {
            let records = read_games(&games, common.rules.chosen())?;
            let rules = common.rules.chosen();
            let fitted = fitting.fit(&records, rules, common.weights()?.as_deref(), common.seed)?;
            files::save(&output, &fitted.into_bytes())?;
        }
        Command::Book { output, positions, nodes } => {
            let pieces = SmallTables::most_pieces(Rules::English);
            let tables = tables::obtain_small(Rules::English, pieces)?.into();
            let roots = [vec![Position::START], ballots::positions()].concat();
            let mut book = Book::new(&tables, nodes);
            book.cover(Position::START, ballots::PLIES);
            let text = with_bar("Searching", |report| book.grown(&roots, positions, report));
            files::save(&output, text.as_bytes())?;
        }
        Command::Duel { rivalry, common } => rivalry.duel(&common)?,
    }
    Ok(())
}

fn read_games(paths: &[PathBuf], rules: Rules) -> Result<Vec<Record>, FileError> {
    let mut records = Vec::new();
    for path in paths {
        let bytes = files::read(path, MAX_GAMES_BYTES)?;
        records.extend(record::decode(&bytes, rules).map_err(|why| FileError::new(path, why))?);
    }
    Ok(records)
}

fn read_weights(path: &Path, rules: Rules) -> Result<Arc<Weights>, FileError> {
    let weights = Weights::from_bytes(&files::read(path, MAX_WEIGHTS_BYTES)?, Shape::of(rules));
    weights.map(Arc::new).map_err(|cause| FileError::new(path, cause))
}

impl Common {
    fn weights(&self) -> Result<Option<Arc<Weights>>, FileError> {
        self.weights.as_deref().map(|path| read_weights(path, self.rules.chosen())).transpose()
    }

    fn seed_of(&self, round: u16) -> u64 {
        self.seed.wrapping_mul(1 << u16::BITS) + u64::from(round)
    }
}

impl Playing {
    fn tables(&self, rules: Rules) -> Result<Tables> {
        Ok(tables::obtain_small(rules, self.pieces.unwrap_or(SmallTables::most_pieces(rules)))?
            .into())
    }

    /// Without `weights`, the master only counts material.
    fn play(
        &self,
        weights: Option<Arc<Weights>>,
        tables: &Tables,
        seed: u64,
        threads: u8,
    ) -> Result<Vec<Record>> {
        let weights = weights.unwrap_or_else(|| Arc::new(Weights::zero(Shape::of(tables.rules()))));
        let records = with_bar("Playing", |report| {
            self_play::play(
                &weights,
                self.nodes,
                tables,
                self.games as usize,
                seed,
                threads.into(),
                report,
            )
        });
        writeln!(io::stdout(), "played {} games with {} positions", self.games, records.len())?;
        Ok(records)
    }
}

impl Fitting {
    fn fit(
        &self,
        records: &[Record],
        rules: Rules,
        start: Option<&Weights>,
        seed: u64,
    ) -> Result<Weights> {
        let Self { epochs, rate, foresight } = *self;
        let schedule = Schedule { epochs: epochs.into(), rate, foresight, seed };
        let fitted = with_bar("Fitting", |report| {
            fit::fit(records, Shape::of(rules), start, schedule, report)
        });
        let count = fitted.lessons;
        let seen = fitted.training_error;
        let unseen = fitted.test_error;
        ensure!(count > 0, "the games hold no position to learn from");
        writeln!(io::stdout(), "fitted {count} positions, error {seen:.5}, unseen {unseen:.5}")?;
        Ok(fitted.weights)
    }
}

impl Rivalry {
    fn duel(&self, common: &Common) -> Result<()> {
        let time = self.time.map(|time| Duration::from_millis(time.into()));
        let limit = NodeLimit { enough: self.nodes, most: self.nodes };
        let effort = time.map_or(Effort::Nodes(limit), Effort::Time);
        let rules = common.rules.chosen();
        let player = |path: Option<&Path>| -> Result<Player> {
            let mut style = Style::built_in(rules);
            if let Some(path) = path {
                style.weights = Some(read_weights(path, rules)?);
            }
            Ok(Player { style, effort })
        };
        let mut players =
            [player(common.weights.as_deref())?, player(self.rival_weights.as_deref())?];
        if self.by_hand {
            players[1].style.weights = None;
        }
        let tally = with_bar("Playing", |report| {
            duel::duel(&players, self.openings as usize, common.seed, common.threads.into(), report)
        });
        Ok(writeln!(io::stdout(), "{tally}")?)
    }
}
