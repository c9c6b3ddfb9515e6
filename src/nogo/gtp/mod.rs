//! The Go Text Protocol, version 2.

pub mod client;
mod clock;

use super::archive::GoFile;
use super::computer::Computer;
use super::rules::coordinates::LETTERS;
use super::rules::{Board, Count, Game, Komi, Move, Rules, Spot, Stone, handicap};
use super::{Strength, save_file, sgf};
use crate::chance::Chance;
use crate::collection::Collection;
use crate::record::{Node, Properties, Record};
use clock::Clock;
use std::collections::BTreeSet;
use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

const FIRST_SIDE: usize = 9;
/// GTP has fixed handicaps for no smaller board.
const LEAST_SIDE_FOR_HANDICAP: usize = 7;
const COMMANDS: &str = "protocol_version name version known_command list_commands quit boardsize clear_board komi play genmove undo \
    showboard final_score final_status_list reg_genmove fixed_handicap place_free_handicap set_free_handicap time_settings time_left loadsgf";
const SYNTAX_ERROR: &str = "syntax error";
const BAD_COUNT: &str = "invalid number of stones";
const BAD_SIZE: &str = "unacceptable size";
const TOO_LARGE: &str = "a counted game is played on boards up to 9x9";
/// Captures make a counted game longer than its empty points suggest, by about so many moves a side.
const SPARE_MOVES: u32 = 10;
const BAD_VERTICES: &str = "bad vertex list";

type Failure = &'static str;

pub struct Gtp {
    /// Those of the next game.
    rules: Rules,
    /// What `undo` goes back to at most, and the nodes from there to `game`.
    start: Game,
    history: Vec<Node<Move>>,
    game: Game,
    /// Either side's clock at the start of a game.
    time: Option<Clock>,
    clocks: [Option<Clock>; 2],
    strength: Strength,
    chance: Chance,
    pub has_quit: bool,
}

impl Gtp {
    pub fn new(strength: Strength, rules: Rules, seed: u64) -> Self {
        let game = Board::new(FIRST_SIDE, FIRST_SIDE)
            .and_then(|board| Game::new(board, Stone::Black))
            .expect("the first size is in range")
            .under(rules);
        Self {
            rules,
            start: game.clone(),
            history: Vec::new(),
            game,
            time: None,
            clocks: [None; 2],
            strength,
            chance: Chance::new(seed),
            has_quit: false,
        }
    }

    /// The whole response, or nothing for a line without a command.
    pub fn answer(&mut self, line: &str) -> Option<String> {
        let line = line
            .split('#')
            .next()
            .unwrap_or_default()
            .replace(|c: char| c.is_control() && c != '\t', "");
        let words: Vec<&str> = line.split_whitespace().collect();
        let first = *words.first()?;
        let has_id = first.bytes().all(|byte| byte.is_ascii_digit());
        let (id, words) = if has_id { (first, &words[1..]) } else { ("", &words[..]) };
        let (name, arguments) = words.split_first().unwrap_or((&"", &[]));
        Some(match self.obey(&name.to_ascii_lowercase(), arguments) {
            Ok(text) => format!("={id} {text}\n\n"),
            Err(cause) => format!("?{id} {cause}\n\n"),
        })
    }

    fn obey(&mut self, name: &str, arguments: &[&str]) -> Result<String, Failure> {
        let is_known =
            |name: &str| COMMANDS.split(' ').any(|known| known.eq_ignore_ascii_case(name));
        let side = self.game.board().height();
        match (name, arguments) {
            ("protocol_version", []) => return Ok("2".to_owned()),
            ("name", []) => return Ok("nogo".to_owned()),
            ("version", []) => return Ok(env!("CARGO_PKG_VERSION").to_owned()),
            ("known_command", [name]) => return Ok(is_known(name).to_string()),
            ("list_commands", []) => return Ok(COMMANDS.replace(' ', "\n")),
            ("showboard", []) => {
                return Ok(save_file::rows(self.game.board())
                    .map(|row| format!("\n{row}"))
                    .collect());
            }
            ("final_score", []) => return self.score().ok_or("cannot score"),
            ("final_status_list", [status]) => return self.list_stones(status),
            ("genmove" | "reg_genmove", [color]) => {
                return self.generate(stone(color)?, name == "genmove");
            }
            ("fixed_handicap" | "place_free_handicap", [count]) => {
                return self.give_handicap(number(count)? as usize, name == "fixed_handicap");
            }
            ("loadsgf", [file]) => return self.load(file, None).ok_or("cannot load file"),
            ("loadsgf", [file, before]) => {
                return self.load(file, Some(number(before)? as usize)).ok_or("cannot load file");
            }
            ("set_free_handicap", vertices) => {
                let spots: Vec<Option<Spot>> =
                    vertices.iter().map(|vertex| self.vertex(vertex)).collect::<Result<_, _>>()?;
                self.set_handicap(
                    &spots.into_iter().collect::<Option<Vec<Spot>>>().ok_or(BAD_VERTICES)?,
                )?
            }
            ("quit", []) => self.has_quit = true,
            ("boardsize", [side]) => self.clear(number(side)? as usize)?,
            ("clear_board", []) => self.clear(side)?,
            ("undo", []) => {
                self.history.pop().ok_or("cannot undo")?;
                self.game = self.start.clone();
                for node in &self.history {
                    _ = sgf::enter(&mut self.game, node);
                }
            }
            ("komi", [komi]) => self.set_komi(komi.parse().map_err(|_| SYNTAX_ERROR)?)?,
            ("play", [color, vertex]) => self.play(stone(color)?, Move(self.vertex(vertex)?))?,
            ("time_settings", [main, period, stones]) => {
                self.time = Clock::new(number(main)?, number(period)?, number(stones)?);
                self.clocks = [self.time; 2];
            }
            ("time_left", [color, seconds, stones]) => {
                self.clocks[stone(color)? as usize] =
                    Some(Clock::corrected(self.time, number(seconds)?, number(stones)?))
            }
            _ if is_known(name) => return Err(SYNTAX_ERROR),
            _ => return Err("unknown command"),
        }
        Ok(String::new())
    }

    fn begin(&mut self, start: Game) {
        self.game = start.clone();
        self.start = start;
        self.history = Vec::new();
        self.clocks = [self.time; 2];
    }

    fn clear(&mut self, side: usize) -> Result<(), Failure> {
        if side > LETTERS.len() {
            return Err(BAD_SIZE);
        }
        let board = Board::new(side, side).map_err(|_| BAD_SIZE)?;
        let game = Game::new(board, Stone::Black).map_err(|_| BAD_SIZE)?;
        self.begin(game.under(self.rules));
        Ok(())
    }

    /// Only a counted game has a use for it.
    fn set_komi(&mut self, points: f32) -> Result<(), Failure> {
        if let Rules::Counted(_) = self.rules {
            self.rules = Rules::Counted(Komi::near(points).ok_or("unacceptable komi")?);
        }
        if self.game.is_counted() {
            self.start = self.start.clone().under(self.rules);
            self.game = self.game.clone().under(self.rules);
        }
        Ok(())
    }

    /// Clients go on passing after the end, which changes nothing.
    fn play(&mut self, stone: Stone, played: Move) -> Result<(), Failure> {
        if let Some(spot) = played.0 {
            self.game.check_for(stone, spot).map_err(|_| "illegal move")?;
        }
        let node = Node::new(Some((stone, played)), Properties::default());
        _ = sgf::enter(&mut self.game, &node);
        self.history.push(node);
        Ok(())
    }

    fn generate(&mut self, stone: Stone, is_played: bool) -> Result<String, Failure> {
        if self.game.winner() == Some(stone.other()) {
            return Ok("resign".to_owned());
        }
        let start = Instant::now();
        let mut game = self.game.clone();
        game.give_move_to(stone);
        let spare = if game.is_counted() {
            SPARE_MOVES
        } else {
            game.need(stone) + game.need(stone.other())
        };
        let moves = game.board().empty_spots().count() as u32 / 2 + spare;
        let most = Duration::from_millis(self.strength.milliseconds.into());
        let time = self.clocks[stone as usize].map_or(most, |clock| clock.share(moves).min(most));
        let played = if game.is_over() || game.awaits_count() {
            Move(None)
        } else {
            let stop = AtomicBool::new(false);
            let level = self.strength.level;
            let found =
                Computer::default().choose(&game, level, start + time, &stop, &mut self.chance);
            found.ok().flatten().ok_or(TOO_LARGE)?
        };
        if is_played {
            if let Some(clock) = &mut self.clocks[stone as usize] {
                clock.charge(start.elapsed());
            }
            self.play(stone, played)?;
        }
        Ok(client::vertex(game.board(), played))
    }

    /// Unless it `is_fixed`, it may give fewer stones than are asked for.
    fn give_handicap(&mut self, count: usize, is_fixed: bool) -> Result<String, Failure> {
        let board = self.game.board();
        let is_possible = (2..board.height() * board.width()).contains(&count)
            && (!is_fixed || board.height() >= LEAST_SIDE_FOR_HANDICAP);
        if !is_possible {
            return Err(BAD_COUNT);
        }
        let least = if is_fixed { count } else { 2 };
        let spots = (least..=count.min(handicap::MOST))
            .rev()
            .find_map(|count| handicap::spots(board, count).ok());
        let spots = spots.ok_or(BAD_COUNT)?;
        self.set_handicap(&spots)?;
        Ok(spots.into_iter().map(|spot| self.game.board().name(spot)).collect::<Vec<_>>().join(" "))
    }

    fn set_handicap(&mut self, spots: &[Spot]) -> Result<(), Failure> {
        let mut board = self.game.board().clone();
        if board.stones().len() > 0 {
            return Err("board not empty");
        }
        if spots.len() < 2 {
            return Err(BAD_VERTICES);
        }
        for &spot in spots {
            if !board.contains(spot) || board.at(spot).is_some() {
                return Err(BAD_VERTICES);
            }
            board.play(spot, Stone::Black);
        }
        let game = Game::new(board, Stone::White).map_err(|_| BAD_VERTICES)?;
        self.begin(game.under(self.rules));
        Ok(())
    }

    /// Plays a file's main line up to the move of this `number`, and tells who is to move. A file that
    /// names no goals has our rules, though with its own komi.
    fn load(&mut self, file: &str, number: Option<usize>) -> Option<String> {
        let path = Path::new(file);
        // A pipe or a device could keep us, and so the client, waiting for ever.
        if !path.is_file() {
            return None;
        }
        let record: Record<Move> = Collection::<GoFile>::open(path, None).ok()?.game(0).ok()?;
        let start = sgf::start(&record).ok()?;
        let side = start.board().width();
        if start.board().height() != side || side > LETTERS.len() {
            return None;
        }
        if start.is_counted()
            && matches!(self.rules, Rules::Counted(_))
            && record.tags().get("KM").is_some()
        {
            self.rules = start.rules();
        }
        let has_goals = !start.is_first_capture() && !start.is_counted();
        self.begin(if has_goals { start } else { start.under(self.rules) });
        for node in record.line()[1..].iter().map(|&id| &record[id]) {
            if number.is_some_and(|number| node.moves() >= number) {
                if let Some((side, _)) = node.step {
                    self.game.give_move_to(side);
                }
                break;
            }
            let Ok(()) = sgf::enter(&mut self.game, node) else { break };
            self.history.push(node.clone());
        }
        Some(self.game.mover().to_string())
    }

    /// A loaded game may have its dead stones marked.
    fn count(&self) -> Count {
        match self.game.count() {
            Some(marked) => self.game.count_with(marked.dead()),
            None => Computer::default().propose_count(&self.game, &AtomicBool::new(false)),
        }
    }

    /// A string on each line. Stones in seki are among the living.
    fn list_stones(&self, status: &str) -> Result<String, Failure> {
        let board = self.game.board();
        let dead = if self.game.is_counted() { self.count().dead().to_vec() } else { Vec::new() };
        let mut stones: BTreeSet<Spot> = board.stones().map(|(spot, _)| spot).collect();
        match status.to_ascii_lowercase().as_str() {
            "alive" => stones.retain(|spot| !dead.contains(spot)),
            "dead" => stones.retain(|spot| dead.contains(spot)),
            "seki" => stones.clear(),
            _ => return Err(SYNTAX_ERROR),
        }
        let mut lines = Vec::new();
        while let Some(&first) = stones.first() {
            let mut string = board.chain(first).stones;
            string.retain(|spot| stones.remove(spot));
            lines.push(string.iter().map(|&spot| board.name(spot)).collect::<Vec<_>>().join(" "));
        }
        Ok(lines.join("\n"))
    }

    fn score(&self) -> Option<String> {
        if self.game.is_counted() {
            return Some(self.count().to_string());
        }
        let lead = self.game.need(Stone::Black).abs_diff(self.game.need(Stone::White)).max(1);
        match self.game.winner() {
            _ if !self.game.is_over() => None,
            Some(winner) => Some(format!("{}+{lead}", &winner.tag()[..1])),
            None => Some("0".to_owned()),
        }
    }

    /// A pass has no spot.
    fn vertex(&self, text: &str) -> Result<Option<Spot>, Failure> {
        if text.eq_ignore_ascii_case("pass") {
            return Ok(None);
        }
        let spot = self.game.board().named(text).ok_or(SYNTAX_ERROR)?;
        Ok(Some(spot))
    }
}

fn number(text: &str) -> Result<u32, Failure> {
    text.parse().ok().filter(|&number| i32::try_from(number).is_ok()).ok_or(SYNTAX_ERROR)
}

fn stone(color: &str) -> Result<Stone, Failure> {
    match color.to_ascii_lowercase().as_str() {
        "b" | "black" => Ok(Stone::Black),
        "w" | "white" => Ok(Stone::White),
        _ => Err(SYNTAX_ERROR),
    }
}

#[cfg(test)]
mod tests;
