//! The arguments that `nogo` and `xnogo` share.

use crate::app::file_options::FileOptions;
use crate::app::program::Exit;
use crate::collection::Collection;
use crate::files::printable;
use crate::nogo::archive::{self, GoFile};
use crate::nogo::opponent::Level;
use crate::nogo::rules::{Board, Game, Goals, Move, handicap};
use crate::nogo::save_file::{self, Mistake};
use crate::nogo::settings::Settings;
use crate::nogo::{MAX_MILLISECONDS, Player, Strength, sgf};
use crate::record::Record;
use anyhow::{Error, Result};
use clap::value_parser;
use std::fmt::Display;
use std::path::{Path, PathBuf};

pub const USUAL_PLAYERS: [Player; 2] = [Player::Human, Player::Engine];

/// The game that the arguments ask for. Of a file's, it is the first unless one is named.
pub struct Opening {
    pub game: Game,
    pub record: Record<Move>,
    pub players: [Player; 2],
    pub file: Option<Collection<GoFile>>,
}

#[derive(clap::Args, Debug)]
pub struct Arguments {
    /// P1 P2 HEIGHT WIDTH, or a saved game. A player is h (human), c (the original's computer) or e (a real opponent)
    #[arg(value_name = "ARGUMENT", allow_negative_numbers = true)]
    pub words: Vec<PathBuf>,
    /// Player e's level: 1, 1+, 2-, 2 and so on to 5 [default: 5 in nogo, 2 in xnogo]
    #[arg(long, value_name = "N")]
    level: Option<Level>,
    /// Player e's time for a move, in milliseconds
    #[arg(long, value_name = "MS", default_value_t = 1000, value_parser = value_parser!(u32).range(1..=i64::from(MAX_MILLISECONDS)))]
    time: u32,
    /// Start with four stones crosswise in the middle
    #[arg(long)]
    pub crosscut: bool,
    /// The stones that win, or Black's and White's, such as 3,5
    #[arg(long, value_name = "N", default_value = "1")]
    pub captures: Goals,
    /// Black's stones at the start, 2 to 9
    #[arg(long, value_name = "N", default_value_t = 0, hide_default_value = true, conflicts_with = "crosscut", value_parser = value_parser!(u8).range(..=handicap::MOST as i64))]
    pub handicap: u8,
    #[command(flatten)]
    pub reading: FileOptions,
}

impl Arguments {
    pub fn strength(&self, usual_level: Level) -> Strength {
        Strength { level: self.level.unwrap_or(usual_level), milliseconds: self.time }
    }

    pub fn file(&self) -> Option<&Path> {
        self.words.first().filter(|_| self.words.len() == 1).map(PathBuf::as_path)
    }

    pub fn game(&self) -> Result<Opening> {
        if let Some(path) = self.file() {
            let games = self
                .reading
                .open::<GoFile>(path)
                .map_err(|error| failure((Mistake::Unreadable, error)))?;
            let (record, game) = (games
                .entry(self.reading.index().unwrap_or(0))
                .map_err(|fault| (Mistake::Value, fault))
                .and_then(archive::read))
            .map_err(|(mistake, fault)| failure((mistake, fault.in_file(path))))?;
            let players = sgf::players(&record, USUAL_PLAYERS);
            record
                .remark
                .inspect(|&remark| log::warn!("{}: {remark}", printable(&path.to_string_lossy())));
            if self.captures != Goals::FIRST_CAPTURE && self.captures != game.goals() {
                log::warn!(
                    "{}: the file's game keeps its own rules, whatever -captures says",
                    printable(&path.to_string_lossy())
                );
            }
            return Ok(Opening { game, record, players, file: Some(games) });
        }
        let [black, white, height, width] = self.exactly(&tr!("go-setup-arguments"))?;
        let (board, players) =
            save_file::read_setup([&height, &width, &black, &white]).map_err(failure)?;
        let settings = Settings { players, ..self.settings(&board) };
        Ok(Opening { record: settings.new_game()?, game: settings.start()?, players, file: None })
    }

    /// The position for `-solve`.
    pub fn puzzle(&self) -> Result<Game> {
        if self.file().is_some() {
            return Ok(self.game()?.game);
        }
        let [height, width] = self.exactly("HEIGHT WIDTH or a file after -solve")?;
        Ok(self.settings(&save_file::read_size(&height, &width).map_err(failure)?).start()?)
    }

    fn settings(&self, empty: &Board) -> Settings {
        Settings {
            height: empty.height(),
            width: empty.width(),
            is_crosscut: self.crosscut,
            goals: self.captures,
            handicap: self.handicap.into(),
            ..Settings::default()
        }
    }

    pub fn exactly<const COUNT: usize>(&self, expected: &str) -> Result<[String; COUNT]> {
        let words: Vec<String> =
            self.words.iter().map(|word| word.to_string_lossy().into_owned()).collect();
        words
            .try_into()
            .map_err(|_| failure((Mistake::ArgumentCount, tr!("go-arguments", expected))))
    }
}

fn failure((mistake, cause): (Mistake, impl Display)) -> Error {
    Exit { status: mistake as u8, cause: printable(&cause.to_string()) }.into()
}
