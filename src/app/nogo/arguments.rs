//! The arguments that `nogo` and `xnogo` share.

use crate::app::file_options::FileOptions;
use crate::app::program::Exit;
use crate::collection::Collection;
use crate::files::printable;
use crate::nogo::archive::{self, GoFile};
use crate::nogo::computer::Computer;
use crate::nogo::rules::{Board, Game, Goals, Move, Rules};
use crate::nogo::save_file::{self, Mistake};
use crate::nogo::settings::{
    CAPTURES, COUNTED, CROSSCUT, HANDICAP, KOMI, KomiChoice, LEVEL, Settings, TIME,
};
use crate::nogo::{Player, sgf};
use crate::record::Record;
use crate::settings::engine::EngineProgram;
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
    settings_before("engine", [LEVEL.arg(), TIME.arg(), CROSSCUT.arg(), CAPTURES.arg()]),
    settings_before("engine", [HANDICAP.arg().conflicts_with(CROSSCUT.key)]),
    settings_before("engine", [COUNTED.arg().conflicts_with(CAPTURES.key), KOMI.arg().allow_negative_numbers(true)])
)]
pub struct Arguments {
    /// P1 P2 HEIGHT WIDTH, or a saved game. A player is h (human), c (the original's computer) or e (a real opponent)
    #[arg(value_name = "ARGUMENT", allow_negative_numbers = true)]
    pub words: Vec<PathBuf>,
    #[command(flatten)]
    pub given: Given<Settings>,
    /// A GTP engine that plays counted games as player e, such as "gnugo --mode gtp"
    #[arg(long, value_name = "COMMAND", value_parser = EngineProgram::of_option)]
    pub engine: Option<EngineProgram>,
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
            if let Some(option) = self.overruled_option(&game) {
                log::warn!(
                    "{}: the file's game keeps its own rules, whatever -{option} says",
                    printable(&path.to_string_lossy())
                );
            }
            return Ok(Opening { game, record, players, file: Some(games) });
        }
        let [black, white, height, width] = self.exactly(&tr!("go-setup-arguments"))?;
        let (board, players) =
            save_file::read_setup([&height, &width, &black, &white]).map_err(failure)?;
        let settings = Settings { players, ..self.settings(&board) };
        settings.check_size().map_err(|cause| failure((Mistake::SizeRange, cause)))?;
        Ok(Opening { record: settings.new_game()?, game: settings.start()?, players, file: None })
    }

    /// One that asks for other rules than those of a file's `game`.
    fn overruled_option(&self, game: &Game) -> Option<&'static str> {
        let Settings { goals, is_counted, komi, .. } = self.given.settings;
        if goals != Goals::FIRST_CAPTURE && Rules::Capture(goals) != game.rules() {
            return Some(CAPTURES.key);
        }
        if is_counted && !game.is_counted() {
            return Some(COUNTED.key);
        }
        match komi {
            KomiChoice::Fixed(komi) if game.komi() != Some(komi) => Some(KOMI.key),
            _ => None,
        }
    }

    /// The position for `-solve`. Editors give a komi to any file, so it is taken for first capture.
    pub fn puzzle(&self) -> Result<Game> {
        if self.file().is_some() {
            let game = self.game()?.game;
            if !game.is_counted() {
                return Ok(game);
            }
            return Ok(Game::new(game.board().clone(), game.mover())?);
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

/// Refuses a `game` that was asked for with a player e who cannot play it.
pub fn check_computer(computer: &Computer, game: &Game) -> Result<()> {
    let advice = if computer.program().is_none() { ", which -engine names" } else { "" };
    computer.check(game).map_err(|cause| failure((Mistake::SizeRange, format!("{cause}{advice}"))))
}

fn failure((mistake, cause): (Mistake, impl Display)) -> Error {
    Exit { status: mistake as u8, cause: printable(&cause.to_string()) }.into()
}
