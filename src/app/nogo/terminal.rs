//! The original's dialogue, to the byte.

use crate::app::program::Exit;
use crate::chance::Chance;
use crate::files::{self, FileError, printable};
use crate::nogo::{Game, Player, Spot, Strength, Walk, archive, opponent, save_file};
use anyhow::Result;
use std::io::{self, BufWriter, StdoutLock, Write};
use std::path::Path;
use std::sync::atomic::AtomicBool;

const END_OF_INPUT: u8 = 6;
const FAREWELL: &str = "\nThank you for playing nogo!\n";

pub struct Terminal {
    pub game: Game,
    pub players: [Player; 2],
    pub strength: Strength,
    pub chance: Chance,
    pub is_quiet: bool,
    pub out: BufWriter<StdoutLock<'static>>,
}

impl Terminal {
    pub fn play(mut self, is_resumed: bool) -> Result<()> {
        let (first, mut walks, mut input) =
            (self.game.mover(), Walk::both(self.game.board()), files::input_lines());
        writeln!(self.out, "Welcome to nogo{}!\n", if is_resumed { " again" } else { "" })?;
        self.show_board()?;
        let winner = loop {
            if let Some(winner) = self.game.winner() {
                break winner;
            }
            let (board, mover) = (self.game.board(), self.game.mover());
            let player = self.players[mover as usize];
            let spot = match player {
                Player::Original => walks[mover as usize].next(board),
                Player::Engine => {
                    self.out.flush()?;
                    opponent::choose(
                        board,
                        mover,
                        self.strength.level,
                        self.strength.deadline(),
                        &AtomicBool::new(false),
                        &mut self.chance,
                    )
                }
                Player::Human => match self.ask(&mut input)? {
                    Some(spot) => spot,
                    None => return Ok(self.out.flush()?),
                },
            };
            if player != Player::Human {
                writeln!(self.out, "Player {}: {} {}", mover.letter(), spot.row, spot.column)?;
            }
            self.game.play(spot);
            self.show_board()?;
            if self.game.winner().is_some() && mover == first {
                self.show_board()?;
            }
        };
        writeln!(self.out, "Player {} wins!\n{FAREWELL}", winner.letter())?;
        Ok(self.out.flush()?)
    }

    /// Returns nothing once the game has been saved.
    fn ask(
        &mut self,
        input: &mut impl Iterator<Item = Result<(usize, String), FileError>>,
    ) -> Result<Option<Spot>> {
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
            let line = line?.1;
            let outcome = match line.strip_prefix(['w', 'W']).map(str::trim) {
                Some("") => Err("expected the file's name after w, such as wgame.nogo".to_owned()),
                Some(path) => archive::save(Path::new(path), &self.game, self.players)
                    .map(|()| None)
                    .map_err(|error| error.to_string()),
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

    fn read_move(&self, line: &str) -> Result<Spot, String> {
        let numbers: Result<Vec<usize>, _> =
            line.split([' ', '\t', ',']).filter(|word| !word.is_empty()).map(str::parse).collect();
        let Ok(&[row, column]) = numbers.as_deref() else {
            return Err(
                "expected a row and a column counted from 0, such as 1 2, or w and a file's name"
                    .to_owned(),
            );
        };
        self.game.check(Spot { row, column }).map(|()| Spot { row, column })
    }

    fn show_board(&mut self) -> io::Result<()> {
        if self.is_quiet {
            return Ok(());
        }
        let rule = "-".repeat(self.game.board().width());
        writeln!(self.out, "/{rule}\\")?;
        save_file::rows(self.game.board()).try_for_each(|row| writeln!(self.out, "|{row}|"))?;
        writeln!(self.out, "\\{rule}/\n")
    }
}
