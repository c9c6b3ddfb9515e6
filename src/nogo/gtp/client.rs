//! Runs another program as the computer of counted games, and trusts it with nothing.

use crate::engine::{EngineError, EngineProcess, Found, NoMove};
use crate::files::printable;
use crate::messages::{AnyError, excerpt};
use crate::nogo::rules::coordinates::LETTERS;
use crate::nogo::rules::{Board, Game, Komi, Move, Spot, Stone};
use crate::settings::engine::EngineProgram;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

/// How long an answer is waited for, beyond the time for a move. An engine may have large files to load.
const PATIENCE: Duration = Duration::from_secs(20);
/// No answer that we ask for is nearly as long.
const MOST_ANSWER_BYTES: usize = 100_000;

errors! {
    pub enum GtpError {
        "gtp-board"(most = LETTERS.len()) => Board,
        "gtp-no-move" => NoMove { text: String },
        "gtp-illegal-move" => IllegalMove { spot: String, cause: AnyError },
    }
}

pub struct Client {
    program: EngineProgram,
    patience: Duration,
    connection: Option<Connection>,
}

struct Connection {
    process: EngineProcess,
    patience: Duration,
    /// The size and the komi that the engine has been told, and the moves on its board.
    setting: Option<(usize, Komi)>,
    steps: Vec<(Stone, Move)>,
}

/// GTP has only square boards, and a letter for each column.
pub fn check_board(height: usize, width: usize) -> Result<(), GtpError> {
    if height == width && width <= LETTERS.len() { Ok(()) } else { Err(GtpError::Board) }
}

/// Starts the `program` only to see that it speaks GTP, and gives it back under its own name.
pub fn greet(program: EngineProgram) -> Result<EngineProgram, AnyError> {
    let mut connection = Connection::open(&program, PATIENCE)?;
    let name = connection.ask("name", Duration::ZERO, &AtomicBool::new(false))?;
    Ok(program.named(&name))
}

impl Client {
    pub fn new(program: EngineProgram) -> Self {
        Self { program, patience: PATIENCE, connection: None }
    }

    #[cfg(test)]
    pub fn with_patience(self, patience: Duration) -> Self {
        Self { patience, ..self }
    }

    /// A legal move. GTP cannot cut thinking short, so `stop` ends the program, as a failure does.
    /// The next call starts it afresh.
    pub fn think(&mut self, game: &Game, time: Duration, stop: &AtomicBool) -> Found<Move> {
        match self.about(game, stop, |connection| connection.generate(game, time, stop)) {
            Ok(Some(played)) => Ok(Some(played)),
            Ok(None) => Err(NoMove::Resigned),
            Err(_) if stop.load(Relaxed) => Ok(None),
            Err(cause) => Err(NoMove::Failed(cause)),
        }
    }

    /// Nothing if the engine cannot tell.
    pub fn dead_stones(&mut self, game: &Game, stop: &AtomicBool) -> Option<Vec<Spot>> {
        let ask = |connection: &mut Connection| {
            Ok(connection.ask("final_status_list dead", Duration::ZERO, stop)?)
        };
        let answer = self.about(game, stop, ask).ok()?;
        let board = game.board();
        let mut dead = Vec::new();
        for name in answer.split_whitespace() {
            let spot = board.named(name).filter(|&spot| board.contains(spot))?;
            board.at(spot)?;
            if !dead.contains(&spot) {
                dead.extend(board.chain(spot).stones);
            }
        }
        Some(dead)
    }

    /// Has the `question` put once the engine has the `game`. The process is kept only if it answers.
    fn about<T>(
        &mut self,
        game: &Game,
        stop: &AtomicBool,
        question: impl FnOnce(&mut Connection) -> Result<T, AnyError>,
    ) -> Result<T, AnyError> {
        check_board(game.board().height(), game.board().width())?;
        let mut connection = match self.connection.take() {
            Some(connection) => connection,
            None => Connection::open(&self.program, self.patience)?,
        };
        connection.tell(game, stop)?;
        let answer = question(&mut connection)?;
        self.connection = Some(connection);
        Ok(answer)
    }
}

impl Connection {
    fn open(program: &EngineProgram, patience: Duration) -> Result<Self, EngineError> {
        let process = EngineProcess::spawn(program)?;
        Ok(Self { process, patience, setting: None, steps: Vec::new() })
    }

    /// Brings the engine's board up to the `game`.
    fn tell(&mut self, game: &Game, stop: &AtomicBool) -> Result<(), EngineError> {
        let board = game.board();
        let komi = game.komi().unwrap_or_default();
        let steps = game.steps();
        let mut commands = Vec::new();
        if self.setting != Some((board.width(), komi)) || !steps.starts_with(&self.steps) {
            commands.push(format!("boardsize {}", board.width()));
            commands.push("clear_board".to_owned());
            commands.push(format!("komi {komi}"));
            self.steps.clear();
        }
        for &(stone, played) in &steps[self.steps.len()..] {
            commands.push(format!("play {stone} {}", vertex(board, played)));
        }
        for command in commands {
            self.ask(&command, Duration::ZERO, stop)?;
        }
        self.setting = Some((board.width(), komi));
        self.steps = steps;
        Ok(())
    }

    /// Nothing if the engine resigns.
    fn generate(
        &mut self,
        game: &Game,
        time: Duration,
        stop: &AtomicBool,
    ) -> Result<Option<Move>, AnyError> {
        let limit = format!("time_settings 0 {} 1", time.as_secs().max(1));
        match self.ask(&limit, Duration::ZERO, stop) {
            // An engine need not know about time.
            Ok(_) | Err(EngineError::Complains { .. }) => {}
            Err(error) => return Err(error.into()),
        }
        let answer = self.ask(&format!("genmove {}", game.mover()), time, stop)?;
        if answer.eq_ignore_ascii_case("resign") {
            return Ok(None);
        }
        let played = read_move(&answer, game)?;
        self.steps.push((game.mover(), played));
        Ok(Some(played))
    }

    /// The engine may `think` so long. Whatever it prints before its answer is passed over.
    fn ask(
        &mut self,
        command: &str,
        think: Duration,
        stop: &AtomicBool,
    ) -> Result<String, EngineError> {
        self.process.send(command)?;
        let deadline = Instant::now() + think + self.patience;
        let mut answer = String::new();
        while Instant::now() < deadline && !stop.load(Relaxed) && answer.len() < MOST_ANSWER_BYTES {
            let Some(line) = self.process.next_line()? else { continue };
            if answer.is_empty() && !line.starts_with(['=', '?']) {
                continue;
            }
            if !line.trim().is_empty() {
                answer += &line;
                continue;
            }
            let (sign, text) = answer.split_at(1);
            if sign == "=" {
                return Ok(text.trim().to_owned());
            }
            let message = printable(&format!("{:.100} ({command})", text.trim()));
            return Err(EngineError::Complains { message });
        }
        Err(EngineError::NoAnswer { command: command.to_owned() })
    }
}

pub(super) fn vertex(board: &Board, Move(spot): Move) -> String {
    spot.map_or("pass".to_owned(), |spot| board.name(spot))
}

fn read_move(text: &str, game: &Game) -> Result<Move, GtpError> {
    if text.eq_ignore_ascii_case("pass") {
        return Ok(Move(None));
    }
    let board = game.board();
    let Some(spot) = board.named(text).filter(|&spot| board.contains(spot)) else {
        return Err(GtpError::NoMove { text: printable(&excerpt(text)) });
    };
    match game.check(spot) {
        Ok(()) => Ok(Move(Some(spot))),
        Err(cause) => Err(GtpError::IllegalMove { spot: board.name(spot), cause: cause.into() }),
    }
}
