//! The arguments that `nogo` and `xnogo` share.

use crate::app::file_options::FileOptions;
use crate::app::program::Exit;
use crate::collection::Collection;
use crate::files::printable;
use crate::nogo::archive::{self, GoFile};
use crate::nogo::rules::{Board, Game, Goals, Move, Rules};
use crate::nogo::save_file::{self, Mistake};
use crate::nogo::settings::{CAPTURES, CROSSCUT, HANDICAP, LEVEL, Settings, TIME};
use crate::nogo::{Player, sgf};
use crate::record::Record;
use crate::settings::{Given, SettingOptions};
use anyhow::{Error, Result};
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
#[command(
    settings_before("encoding", [LEVEL.arg(), TIME.arg(), CROSSCUT.arg(), CAPTURES.arg()]),
    settings_before("encoding", [HANDICAP.arg().conflicts_with(CROSSCUT.key)])
)]
pub struct Arguments {
    /// P1 P2 HEIGHT WIDTH, or a saved game. A player is h (human), c (the original's computer) or e (a real opponent)
    #[arg(value_name = "ARGUMENT", allow_negative_numbers = true)]
    pub words: Vec<PathBuf>,
    #[command(flatten)]
    pub given: Given<Settings>,
    #[command(flatten)]
    pub reading: FileOptions,
}

impl Arguments {
    pub fn file(&self) -> Option<&Path> {
        match &self.words[..] {
            [path] => Some(path),
            _ => None,
        }
    }

    pub fn game(&self) -> Result<Opening> {
        if let Some(path) = self.file() {
            let games = self
                .reading
                .open::<GoFile>(path)
                .map_err(|error| failure((Mistake::Unreadable, error)))?;
            let entry = games.entry(self.reading.index().unwrap_or(0));
            let entry = entry.map_err(|error| failure((Mistake::Value, error.in_file(path))))?;
            let (record, game) = archive::read(entry)
                .map_err(|(mistake, error)| failure((mistake, error.in_file(path))))?;
            let players = sgf::players(&record, USUAL_PLAYERS);
            if let Some(remark) = record.remark {
                log::warn!("{}: {remark}", printable(&path.to_string_lossy()));
            }
            let goals = self.given.settings.goals;
            if goals != Goals::FIRST_CAPTURE && Rules::Capture(goals) != game.rules() {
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
        Settings { height: empty.height(), width: empty.width(), ..self.given.settings }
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
