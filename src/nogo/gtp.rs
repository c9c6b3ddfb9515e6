//! The Go Text Protocol, version 2.

use super::rules::{Board, Spot, Stone};
use super::{Strength, opponent, save_file};
use crate::chance::Chance;
use std::sync::atomic::AtomicBool;

/// GTP skips the letter I.
const COLUMNS: &str = "ABCDEFGHJKLMNOPQRSTUVWXYZ";
const FIRST_SIDE: usize = 9;
const COMMANDS: [&str; 14] = [
    "protocol_version",
    "name",
    "version",
    "known_command",
    "list_commands",
    "quit",
    "boardsize",
    "clear_board",
    "komi",
    "play",
    "genmove",
    "undo",
    "showboard",
    "final_score",
];
const SYNTAX_ERROR: &str = "syntax error";

pub struct Gtp {
    board: Board,
    winner: Option<Stone>,
    strength: Strength,
    chance: Chance,
    pub has_quit: bool,
}

impl Gtp {
    pub fn new(strength: Strength, seed: u64) -> Self {
        let board = Board::new(FIRST_SIDE, FIRST_SIDE).expect("the first size is in range");
        Self { board, winner: None, strength, chance: Chance::new(seed), has_quit: false }
    }

    /// The whole response, or nothing for a line without a command.
    pub fn answer(&mut self, line: &str) -> Option<String> {
        let line = line
            .split('#')
            .next()
            .unwrap_or_default()
            .replace(|c: char| c.is_control() && c != '\t', "")
            .to_ascii_lowercase();
        let words: Vec<&str> = line.split_whitespace().collect();
        let has_id = words.first()?.bytes().all(|byte| byte.is_ascii_digit());
        let id = if has_id { words[0] } else { "" };
        Some(match self.obey(&words[usize::from(has_id)..]) {
            Ok(text) => format!("={id} {text}\n\n"),
            Err(cause) => format!("?{id} {cause}\n\n"),
        })
    }

    fn obey(&mut self, words: &[&str]) -> Result<String, &'static str> {
        let (side, stones) = (self.board.height(), self.board.stones().len());
        match *words {
            ["protocol_version"] => return Ok("2".to_owned()),
            ["name"] => return Ok("nogo".to_owned()),
            ["version"] => return Ok(env!("CARGO_PKG_VERSION").to_owned()),
            ["known_command", name] => return Ok(COMMANDS.contains(&name).to_string()),
            ["list_commands"] => return Ok(COMMANDS.join("\n")),
            ["showboard"] => {
                return Ok(save_file::rows(&self.board).map(|row| format!("\n{row}")).collect());
            }
            ["final_score"] => {
                return self
                    .winner
                    .map(|winner| format!("{}+1", &winner.tag()[..1]))
                    .ok_or("cannot score");
            }
            ["genmove", color] => return Ok(self.generate(stone(color)?)),
            ["quit"] => self.has_quit = true,
            ["boardsize", side] => self.replay(side.parse().map_err(|_| SYNTAX_ERROR)?, 0)?,
            ["clear_board"] => self.replay(side, 0)?,
            ["undo"] => self.replay(side, stones.checked_sub(1).ok_or("cannot undo")?)?,
            ["komi", komi] if komi.parse::<f32>().is_ok() => {}
            ["play", color, vertex] => {
                let stone = stone(color)?;
                let is_legal = |&spot: &Spot| {
                    self.winner.is_none()
                        && self.board.contains(spot)
                        && self.board.at(spot).is_none()
                };
                let spot = self.spot(vertex)?.filter(is_legal).ok_or("illegal move")?;
                self.winner = self.board.play(spot, stone);
            }
            [name, ..] if COMMANDS.contains(&name) => return Err(SYNTAX_ERROR),
            _ => return Err("unknown command"),
        }
        Ok(String::new())
    }

    /// Starts a board of this `side` with the first so many stones of the present one.
    fn replay(&mut self, side: usize, stones: usize) -> Result<(), &'static str> {
        let mut board = Board::new(side, side)
            .ok()
            .filter(|_| side <= COLUMNS.len())
            .ok_or("unacceptable size")?;
        for (spot, stone) in self.board.stones().take(stones) {
            board.play(spot, stone);
        }
        (self.board, self.winner) = (board, None);
        Ok(())
    }

    fn generate(&mut self, stone: Stone) -> String {
        if let Some(winner) = self.winner {
            return if winner == stone { "pass" } else { "resign" }.to_owned();
        }
        let spot = opponent::choose(
            &self.board,
            stone,
            self.strength.level,
            self.strength.deadline(),
            &AtomicBool::new(false),
            &mut self.chance,
        );
        self.winner = self.board.play(spot, stone);
        format!("{}{}", &COLUMNS[spot.column..=spot.column], self.board.height() - spot.row)
    }

    /// Nothing for a pass, or for a row above the board.
    fn spot(&self, vertex: &str) -> Result<Option<Spot>, &'static str> {
        if vertex == "pass" {
            return Ok(None);
        }
        let (letter, digits) = vertex.split_at_checked(1).ok_or(SYNTAX_ERROR)?;
        let (column, number) = COLUMNS
            .find(&letter.to_ascii_uppercase())
            .zip(digits.parse().ok())
            .ok_or(SYNTAX_ERROR)?;
        Ok(self.board.height().checked_sub(number).map(|row| Spot { row, column }))
    }
}

fn stone(color: &str) -> Result<Stone, &'static str> {
    match color {
        "b" | "black" => Ok(Stone::Black),
        "w" | "white" => Ok(Stone::White),
        _ => Err(SYNTAX_ERROR),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mutation::fuzz;

    #[test]
    fn a_session_follows_the_protocol() {
        let mut gtp = Gtp::new(Strength { level: 2, milliseconds: 1000 }, 1);
        assert_eq!(gtp.answer("  # only a comment"), None);
        for (command, response) in [
            ("7 protocol_version", "=7 2"),
            ("known_command genmove", "= true"),
            ("dance", "? unknown command"),
            ("boardsize 26", "? unacceptable size"),
            ("boardsize\t9 # small", "= "),
            ("undo", "? cannot undo"),
            ("play white J1", "= "),
            ("play B h1", "= "),
            ("play w j1", "? illegal move"),
            ("play w pass", "? illegal move"),
            ("play w a0", "? illegal move"),
            ("play w i1", "? syntax error"),
            ("genmove b", "= J2"),
            ("final_score", "= B+1"),
            ("genmove w", "= resign"),
            ("undo", "= "),
            ("final_score", "? cannot score"),
        ] {
            assert_eq!(gtp.answer(command).unwrap(), format!("{response}\n\n"), "{command}");
        }
    }

    #[test]
    fn fuzzed_sessions_get_one_response_a_command() {
        let session = "1 boardsize 4\nplay b a1\nplay w a2 # c\ngenmove w\nshowboard\nundo\n\
            komi 6.5\nplay white B1\nfinal_score\ngenmove b\nclear_board\nknown_command quit";
        fuzz(&[session], |text| {
            let mut gtp = Gtp::new(Strength { level: 2, milliseconds: 1000 }, 1);
            for response in text.lines().filter_map(|line| gtp.answer(line)) {
                assert!(response.starts_with(['=', '?']));
                assert_eq!(response.find("\n\n"), Some(response.len() - 2));
            }
        });
    }
}
