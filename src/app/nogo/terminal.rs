//! The original's dialogue, to the byte.

use super::counting;
use crate::app::library::TerminalKeeper;
use crate::app::program::Exit;
use crate::chance::Chance;
use crate::collection::{Entry, Format, SavePlan, Situation, Source, Way};
use crate::files::{self, FileError, printable};
use crate::library::{Id, Snapshot};
use crate::messages::excerpt;
use crate::nogo::archive::GoFile;
use crate::nogo::computer::Computer;
use crate::nogo::rules::{Count, Game, Move, Rules, Spot, Stone};
use crate::nogo::saved;
use crate::nogo::session::AtariGo;
use crate::nogo::{Player, Strength, Walk, save_file, sgf};
use crate::record::Record;
use crate::session::{BoardGame, Ending, NoMove, Reason};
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
    pub computer: Computer,
    pub chance: Chance,
    pub is_quiet: bool,
    pub out: BufWriter<StdoutLock<'static>>,
    pub keeper: TerminalKeeper,
    /// The key by which the library knows the game.
    pub key: Id,
    pub has_person_moved: bool,
}

/// The lines of standard input.
trait Input: Iterator<Item = Result<(usize, Vec<u8>), FileError>> {}

impl<T: Iterator<Item = Result<(usize, Vec<u8>), FileError>>> Input for T {}

/// What a person answers to a prompt.
enum Reply<T> {
    Given(T),
    /// The game has been saved, which ends the program.
    Saved,
    EndOfInput,
}

/// What a person can say of a count.
enum Verdict {
    Toggle(Spot),
    Accept,
    Resume,
}

/// How things stand after a move or a count.
enum Stage {
    Playing,
    Counting,
    /// With the last words about the game.
    Over(String),
    Saved,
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
        let mut stage = match self.record.tags().get("RE") {
            Some(result) if self.game.is_counted() && result.trim() != "?" => {
                Stage::Over(format!("The game has ended: {}", printable(&excerpt(result))))
            }
            _ => self.stage(),
        };
        loop {
            stage = match stage {
                Stage::Playing => self.take_turn(first, &mut walks, &mut input)?,
                Stage::Counting => self.count(&mut input)?,
                Stage::Over(result) => {
                    writeln!(self.out, "{result}\n{FAREWELL}")?;
                    break;
                }
                Stage::Saved => break,
            };
        }
        Ok(self.out.flush()?)
    }

    /// By the position alone.
    fn stage(&self) -> Stage {
        if self.game.is_over() {
            Stage::Over(headline(self.game.winner()))
        } else if self.game.awaits_count() {
            Stage::Counting
        } else {
            Stage::Playing
        }
    }

    /// `first` is the side that moved first in this run.
    fn take_turn(
        &mut self,
        first: Stone,
        walks: &mut [Walk; 2],
        input: &mut impl Input,
    ) -> Result<Stage> {
        let mover = self.game.mover();
        let player = self.players[mover as usize];
        let played = match player {
            Player::Original => walks[mover as usize].next(&self.game),
            Player::Engine => match self.think()? {
                Some(played) => played,
                None => return self.resign(),
            },
            Player::Human => {
                match self.ask(&format!("Player {}", mover.letter()), Self::read_move, input)? {
                    Reply::Given(played) => played,
                    Reply::Saved => return Ok(Stage::Saved),
                    Reply::EndOfInput => {
                        let cause = "the input ended before the game did".to_owned();
                        return Err(Exit { status: END_OF_INPUT, cause }.into());
                    }
                }
            }
        };
        if player != Player::Human {
            let place =
                played.0.map_or(PASS.to_owned(), |spot| format!("{} {}", spot.row, spot.column));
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
        Ok(self.stage())
    }

    /// Nothing if the engine resigns.
    fn think(&mut self) -> Result<Option<Move>> {
        self.out.flush()?;
        let Strength { level, .. } = self.strength;
        let deadline = self.strength.deadline();
        let stop = AtomicBool::new(false);
        match self.computer.choose(&self.game, level, deadline, &stop, &mut self.chance) {
            Ok(played) => Ok(played),
            Err(NoMove::Resigned) => Ok(None),
            Err(NoMove::Failed(cause)) if self.has_person_moved => {
                bail!("{cause}; the game is kept in My games")
            }
            Err(NoMove::Failed(cause)) => bail!("{cause}"),
        }
    }

    fn resign(&mut self) -> Result<Stage> {
        let loser = self.game.mover();
        writeln!(self.out, "Player {}: resign", loser.letter())?;
        let ending = Ending { winner: Some(loser.other()), reason: Reason::Resignation };
        self.record.tags_mut().set("RE", &AtariGo::result(&self.game, ending));
        Ok(Stage::Over(headline(ending.winner)))
    }

    /// The end of the input accepts the count, as computers do.
    fn count(&mut self, input: &mut impl Input) -> Result<Stage> {
        let mut count = match self.game.count() {
            Some(count) => count.clone(),
            None => self.computer.propose_count(&self.game, &AtomicBool::new(false)),
        };
        loop {
            self.show_count(&count)?;
            if !self.players.contains(&Player::Human) {
                break;
            }
            let here = self.record.here();
            let properties = &mut self.record[here].properties;
            *properties = sgf::with_count(properties, self.game.board(), &count);
            writeln!(self.out, "{}", counting::ADVICE)?;
            match self.ask("Count", Self::read_verdict, input)? {
                Reply::Given(Verdict::Toggle(spot)) => {
                    count = count.toggled(self.game.board(), spot);
                }
                Reply::Given(Verdict::Resume) => {
                    self.record[here].properties =
                        sgf::without_count(&self.record[here].properties);
                    return Ok(Stage::Playing);
                }
                Reply::Given(Verdict::Accept) | Reply::EndOfInput => break,
                Reply::Saved => return Ok(Stage::Saved),
            }
        }
        self.record.tags_mut().set("RE", &count.to_string());
        Ok(Stage::Over(format!("Result: {count}\n{}", headline(count.winner()))))
    }

    /// Asks until a line can be `read`, or saves the game.
    fn ask<T>(
        &mut self,
        prompt: &str,
        read: fn(&Self, &str) -> Result<T>,
        input: &mut impl Input,
    ) -> Result<Reply<T>> {
        loop {
            write!(self.out, "{prompt}> ")?;
            self.out.flush()?;
            let Some(line) = input.next() else {
                writeln!(self.out)?;
                self.out.flush()?;
                return Ok(Reply::EndOfInput);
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
                    self.save(Path::new(name), input).map(|()| Reply::Saved)
                }
                None => read(self, &line).map(Reply::Given),
            };
            match outcome {
                Ok(Reply::Saved) => {
                    writeln!(
                        self.out,
                        "\nFinished saving current game state to file {}\n{FAREWELL}",
                        printable(line[1..].trim())
                    )?;
                    return Ok(Reply::Saved);
                }
                Ok(reply) => return Ok(reply),
                Err(cause) => log::error!("{cause}"),
            }
        }
    }

    /// Only a person is asked. A script replaces a file as it always has, unless that is SGF with
    /// more in it than a game such as ours.
    fn save(&mut self, path: &Path, input: &mut impl Input) -> Result<()> {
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
        let Some(spot) = read_spot(line) else {
            bail!(
                "expected a row and a column counted from 0, such as 1 2, or w and a file's name"
            );
        };
        self.game.check(spot)?;
        Ok(Move(Some(spot)))
    }

    fn read_verdict(&self, line: &str) -> Result<Verdict> {
        let board = self.game.board();
        match (line.to_ascii_lowercase().as_str(), read_spot(line)) {
            ("done", _) => Ok(Verdict::Accept),
            ("play", _) => Ok(Verdict::Resume),
            (_, Some(spot)) if board.contains(spot) && board.at(spot).is_some() => {
                Ok(Verdict::Toggle(spot))
            }
            _ => bail!(
                "expected the row and the column of a stone, done, play, or w and a file's name"
            ),
        }
    }

    fn show_count(&mut self, count: &Count) -> io::Result<()> {
        if !self.is_quiet {
            let board = self.game.board();
            write_framed(&mut self.out, board.width(), counting::rows(board, count))?;
        }
        for side in Stone::BOTH {
            writeln!(self.out, "{}", counting::sum(count, side))?;
        }
        Ok(())
    }

    fn show_board(&mut self) -> io::Result<()> {
        if self.is_quiet {
            return Ok(());
        }
        let board = self.game.board();
        write_framed(&mut self.out, board.width(), save_file::rows(board))?;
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

fn read_spot(line: &str) -> Option<Spot> {
    let numbers: Result<Vec<usize>, _> =
        line.split([' ', '\t', ',']).filter(|word| !word.is_empty()).map(str::parse).collect();
    let Ok(&[row, column]) = numbers.as_deref() else { return None };
    Some(Spot { row, column })
}

fn write_framed(
    out: &mut impl Write,
    width: usize,
    rows: impl IntoIterator<Item = String>,
) -> io::Result<()> {
    let rule = "-".repeat(width);
    writeln!(out, "/{rule}\\")?;
    for row in rows {
        writeln!(out, "|{row}|")?;
    }
    writeln!(out, "\\{rule}/")
}

fn headline(winner: Option<Stone>) -> String {
    winner.map_or("A draw!".to_owned(), |winner| format!("Player {} wins!", winner.letter()))
}
