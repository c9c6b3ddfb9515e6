//! The original's dialogue, to the byte.

use crate::app::library::TerminalKeeper;
use crate::app::program::Exit;
use crate::chance::Chance;
use crate::collection::{Entry, Format, SavePlan, Situation, Source, Way};
use crate::files::{self, FileError, printable};
use crate::library::{Id, Snapshot};
use crate::nogo::archive::GoFile;
use crate::nogo::rules::{Game, Move, Rules, Spot, Stone};
use crate::nogo::saved;
use crate::nogo::{Player, Strength, Walk, opponent, save_file, sgf};
use crate::record::Record;
use anyhow::{Result, anyhow, bail, ensure};
use std::ffi::OsStr;
use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::sync::atomic::AtomicBool;

const PASS: &str = "pass";
const END_OF_INPUT: u8 = 6;
/// Writing a game out costs as much as it is long, so a longer one of a script is kept only at its end.
const LONGEST_KEPT_AT_EACH_MOVE: usize = 1000;
const FAREWELL: &str = "\nThank you for playing nogo!\n";

pub struct Terminal {
    pub game: Game,
    pub record: Record<Move>,
    pub players: [Player; 2],
    pub source: Option<Source>,
    pub strength: Strength,
    pub chance: Chance,
    pub is_quiet: bool,
    pub out: BufWriter<StdoutLock<'static>>,
    pub keeper: TerminalKeeper,
    /// The key by which the library knows the game.
    pub key: Id,
    pub has_person_moved: bool,
}

impl Terminal {
    pub fn play(mut self, is_resumed: bool) -> Result<()> {
        let outcome = self.converse(is_resumed);
        self.keep();
        outcome
    }

    fn keep(&mut self) {
        if self.has_person_moved {
            let game = saved::terminal_game(&self.record, &self.game, self.players, self.strength);
            self.keeper.keep_games(vec![Snapshot::new(self.key, game)]);
        }
    }

    fn converse(&mut self, is_resumed: bool) -> Result<()> {
        let first = self.game.mover();
        let mut walks = Walk::both(self.game.board());
        let mut input = files::input_bytes();
        writeln!(self.out, "Welcome to nogo{}!\n", if is_resumed { " again" } else { "" })?;
        self.show_board()?;
        while !self.game.is_over() {
            let mover = self.game.mover();
            let player = self.players[mover as usize];
            let played = match player {
                Player::Original => walks[mover as usize].next(&self.game),
                Player::Engine => {
                    self.out.flush()?;
                    opponent::choose(
                        &self.game,
                        self.strength.level,
                        self.strength.deadline(),
                        &AtomicBool::new(false),
                        &mut self.chance,
                    )
                }
                Player::Human => match self.ask(&mut input)? {
                    Some(played) => played,
                    None => return Ok(self.out.flush()?),
                },
            };
            if player != Player::Human {
                let place = played
                    .0
                    .map_or(PASS.to_owned(), |spot| format!("{} {}", spot.row, spot.column));
                writeln!(self.out, "Player {}: {place}", mover.letter())?;
            }
            // Only a person can save.
            if self.players.contains(&Player::Human) {
                self.record.play(mover, played);
            }
            self.game.play(played);
            if player == Player::Human {
                self.has_person_moved = true;
            }
            if self.record.len() <= LONGEST_KEPT_AT_EACH_MOVE || io::stdin().is_terminal() {
                self.keep();
            }
            self.show_board()?;
            if self.game.is_over() && mover == first && self.game.is_first_capture() {
                self.show_board()?;
            }
        }
        let result = self
            .game
            .winner()
            .map_or("A draw!".to_owned(), |winner| format!("Player {} wins!", winner.letter()));
        writeln!(self.out, "{result}\n{FAREWELL}")?;
        Ok(self.out.flush()?)
    }

    /// Returns nothing once the game has been saved.
    fn ask(
        &mut self,
        input: &mut impl Iterator<Item = Result<(usize, Vec<u8>), FileError>>,
    ) -> Result<Option<Move>> {
        loop {
            write!(self.out, "Player {}> ", self.game.mover().letter())?;
            self.out.flush()?;
            let Some(line) = input.next() else {
                writeln!(self.out)?;
                self.out.flush()?;
                return Err(Exit {
                    status: END_OF_INPUT,
                    cause: "the input ended before the game did".to_owned(),
                }
                .into());
            };
            let bytes = line?.1;
            let line = files::text(&bytes).trim().to_owned();
            let outcome = match line.strip_prefix(['w', 'W']).map(str::trim) {
                Some("") => Err(anyhow!("expected the file's name after w, such as wgame.nogo")),
                Some(name) => {
                    // A name need not be UTF-8.
                    let name = match bytes.trim_ascii().get(1..) {
                        Some(exact) if str::from_utf8(&bytes).is_err() => exact.trim_ascii(),
                        _ => name.as_bytes(),
                    };
                    let name = OsStr::from_bytes(name);
                    self.save(Path::new(name), input).map(|()| None)
                }
                None => self.read_move(&line).map(Some),
            };
            match outcome {
                Ok(None) => {
                    writeln!(
                        self.out,
                        "\nFinished saving current game state to file {}\n{FAREWELL}",
                        printable(line[1..].trim())
                    )?;
                    return Ok(None);
                }
                Ok(spot) => return Ok(spot),
                Err(cause) => log::error!("{cause}"),
            }
        }
    }

    /// Only a person is asked. A script replaces a file as it always has, unless that is SGF with
    /// more in it than a game such as ours.
    fn save(
        &mut self,
        path: &Path,
        input: &mut impl Iterator<Item = Result<(usize, Vec<u8>), FileError>>,
    ) -> Result<()> {
        let record = &self.record;
        let is_person = io::stdin().is_terminal();
        if !is_person && !GoFile::holds_many(path, "") {
            save_file::check(&self.game)?;
            let text = save_file::write(&self.game, self.players);
            return Ok(files::save(path, text.as_bytes())?);
        }
        let plan = SavePlan::<GoFile>::new(path, record, self.source.as_ref())?;
        let is_plain = |entry: Entry<'_>| GoFile::read(entry).is_ok_and(|old| sgf::is_plain(&old));
        let way = match plan.usual_way().or(plan.ways().pop()) {
            Some(Way::Add)
                if !is_person
                    && plan.situation != Situation::ChangedOnDisk
                    && plan.old.len() == 1
                    && plan.old.entry(0).is_ok_and(is_plain) =>
            {
                Way::Update(0)
            }
            way => way.unwrap_or(Way::ReplaceAll),
        };
        if is_person && plan.situation != Situation::Empty {
            let name = printable(&path.to_string_lossy());
            match way {
                Way::Add => write!(self.out, "Add this game to those in {name}? (y/N) ")?,
                Way::Update(index) if plan.old.len() > 1 => {
                    write!(self.out, "Replace game {} in {name}? (y/N) ", index + 1)?
                }
                _ => write!(self.out, "The file {name} exists. Replace it? (y/N) ")?,
            }
            self.out.flush()?;
            let (_, line) = input.next().transpose()?.unwrap_or_default();
            let answer = line.trim_ascii().to_ascii_lowercase();
            ensure!(answer == b"y" || answer == b"yes", "not saved; the game goes on");
        }
        plan.carry_out(way)?;
        Ok(())
    }

    fn read_move(&self, line: &str) -> Result<Move> {
        if !self.game.is_first_capture() && line.eq_ignore_ascii_case(PASS) {
            return Ok(Move(None));
        }
        let numbers: Result<Vec<usize>, _> =
            line.split([' ', '\t', ',']).filter(|word| !word.is_empty()).map(str::parse).collect();
        let Ok(&[row, column]) = numbers.as_deref() else {
            bail!(
                "expected a row and a column counted from 0, such as 1 2, or w and a file's name"
            );
        };
        let spot = Spot { row, column };
        self.game.check(spot)?;
        Ok(Move(Some(spot)))
    }

    fn show_board(&mut self) -> io::Result<()> {
        if self.is_quiet {
            return Ok(());
        }
        let rule = "-".repeat(self.game.board().width());
        writeln!(self.out, "/{rule}\\")?;
        for row in save_file::rows(self.game.board()) {
            writeln!(self.out, "|{row}|")?;
        }
        writeln!(self.out, "\\{rule}/")?;
        if let Rules::Capture(goals) = self.game.rules()
            && !self.game.is_first_capture()
        {
            for side in Stone::BOTH {
                let taken = self.game.taken(side);
                let goal = goals.0[side as usize];
                writeln!(self.out, "Player {} has {taken} of {goal}", side.letter())?;
            }
        }
        writeln!(self.out)
    }
}
