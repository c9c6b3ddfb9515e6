//! Runs another program as an engine, and trusts it with nothing.

use super::message::Message;
use super::score::read_score;
use super::spelling::{read_move, variant_name, write_move, write_position};
use crate::damas::rules::{Game, Route, Rules};
use crate::damas::search::Score;
use crate::engine::{EngineError, EngineProcess};
use crate::files::printable;
use crate::messages::AnyError;
use crate::settings::engine::EngineProgram;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

/// How long an engine is waited for: for its greeting, and beyond the time for a move.
const PATIENCE: Duration = Duration::from_secs(5);
/// An engine may have large files to load.
const LOADING_TIME: Duration = Duration::from_secs(30);
/// How long an engine may go on once it has been told to stop. The window waits for this.
const STOPPING_TIME: Duration = Duration::from_millis(300);

errors! {
    pub enum HubError {
        "engine-other-rules" => OtherRules { choice: Rules },
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// An engine may take it from its book, or answer a forced one with no search.
    Move,
    Analysis,
}

pub struct Advice {
    /// The line is never empty.
    pub line: Vec<Route>,
    pub score: Score,
    pub depth: u32,
}

pub struct Client {
    program: EngineProgram,
    process: Option<(Process, Rules)>,
}

/// What an engine tells of itself.
#[derive(Default)]
struct Greeting {
    /// With its version.
    name: String,
    variants: Option<String>,
}

struct Process(EngineProcess);

/// Starts the `program` only to see that it speaks Hub, and gives it back under its own name.
pub fn greet(program: EngineProgram) -> Result<EngineProgram, AnyError> {
    let greeting = Process::spawn(&program)?.greet(&AtomicBool::new(false))?;
    Ok(program.named(&greeting.name))
}

impl Client {
    pub fn new(program: EngineProgram) -> Self {
        Self { program, process: None }
    }

    /// Once it has been started, it has the name that it told.
    pub fn program(&self) -> &EngineProgram {
        &self.program
    }

    /// Has nothing if it is stopped too soon. After a failure, the next call starts the program afresh.
    pub fn think(
        &mut self,
        game: &Game,
        purpose: Purpose,
        time: Duration,
        stop: &AtomicBool,
    ) -> Result<Option<Advice>, AnyError> {
        match self.ask(game, purpose, time, stop) {
            Ok(advice) => Ok(Some(advice)),
            Err(_) if stop.load(Relaxed) => Ok(None),
            Err(error) => {
                log::error!("{}", printable(&error.to_string()));
                Err(error)
            }
        }
    }

    /// The process is kept only if it has answered.
    fn ask(
        &mut self,
        game: &Game,
        purpose: Purpose,
        time: Duration,
        stop: &AtomicBool,
    ) -> Result<Advice, AnyError> {
        let rules = game.rules();
        self.process.take_if(|(_, its_rules)| *its_rules != rules);
        let mut process = match self.process.take() {
            Some((process, _)) => process,
            None => self.start(rules, stop)?,
        };
        let advice = process.think(game, purpose, time, stop)?;
        self.process = Some((process, rules));
        Ok(advice)
    }

    fn start(&mut self, rules: Rules, stop: &AtomicBool) -> Result<Process, AnyError> {
        let mut process = Process::spawn(&self.program)?;
        let greeting = process.greet(stop)?;
        self.program = self.program.clone().named(&greeting.name);
        let variant = variant_name(rules);
        match greeting.variants {
            Some(values) if values.split(' ').any(|value| value == variant) => {
                process.0.send(&format!("set-param name=variant value={variant}"))?
            }
            Some(_) => return Err(HubError::OtherRules { choice: rules }.into()),
            None => {}
        }
        process.0.send("init")?;
        process.wait_for("ready", LOADING_TIME, stop, |_| {})?;
        Ok(process)
    }
}

impl Process {
    fn spawn(program: &EngineProgram) -> Result<Self, EngineError> {
        EngineProcess::spawn(program).map(Self)
    }

    fn greet(&mut self, stop: &AtomicBool) -> Result<Greeting, EngineError> {
        let mut greeting = Greeting::default();
        self.0.send("hub")?;
        self.wait_for("wait", PATIENCE, stop, |message| match message.get("name") {
            Some(name) if message.command == "id" => {
                greeting.name = format!("{name} {}", message.get("version").unwrap_or_default());
            }
            Some("variant") => greeting.variants = message.get("values").map(str::to_owned),
            _ => {}
        })?;
        Ok(greeting)
    }

    fn think(
        &mut self,
        game: &Game,
        purpose: Purpose,
        time: Duration,
        stop: &AtomicBool,
    ) -> Result<Advice, EngineError> {
        let quiet = game.quiet_positions();
        let moves: Vec<String> =
            game.routes()[game.ply() + 1 - quiet.len()..].iter().map(write_move).collect();
        let history = if moves.is_empty() {
            String::new()
        } else {
            format!(" moves=\"{}\"", moves.join(" "))
        };
        self.0.send(&format!("pos pos={}{history}", write_position(quiet[0])))?;
        self.0.send(&format!("level move-time={:.3}", time.as_secs_f32()))?;
        self.0.send(match purpose {
            Purpose::Move => "go think",
            Purpose::Analysis => "go analyze",
        })?;
        let mut score = 0;
        let mut depth = 0;
        let mut sequel = String::new();
        let mut hear = |info: &Message| {
            score = info.get("score").and_then(read_score).unwrap_or(score);
            depth = info.get("depth").and_then(|plies| plies.parse().ok()).unwrap_or(depth);
            if let Some(line) = info.get("pv") {
                sequel = line.to_owned();
            }
        };
        let done = match purpose {
            Purpose::Move => self.wait_for("done", time + PATIENCE, stop, &mut hear)?,
            Purpose::Analysis => self.end_analysis(time, stop, &mut hear)?,
        };
        let mut position = game.position();
        let best = read_move(done.get("move").unwrap_or_default(), position)
            .map_err(|cause| EngineError::Nonsense { cause: cause.into() })?;
        let mut line = Vec::new();
        for text in sequel.split_whitespace() {
            let Ok(route) = read_move(text, position) else { break };
            position = position.after(route.effect());
            line.push(route);
        }
        Ok(Advice {
            line: if line.first() == Some(&best) { line } else { vec![best] },
            score,
            depth,
        })
    }

    /// Some engines analyse until they are stopped, whatever time they were given.
    fn end_analysis(
        &mut self,
        time: Duration,
        stop: &AtomicBool,
        mut hear: impl FnMut(&Message),
    ) -> Result<Message, EngineError> {
        match self.wait_for("done", time, stop, &mut hear) {
            Err(EngineError::Silent { .. }) if !stop.load(Relaxed) => {
                self.0.send("stop")?;
                self.wait_for("done", PATIENCE, stop, hear)
            }
            answer => answer,
        }
    }

    /// Lets `hear` have each line before the one that begins with `word`.
    fn wait_for(
        &mut self,
        word: &str,
        time: Duration,
        stop: &AtomicBool,
        mut hear: impl FnMut(&Message),
    ) -> Result<Message, EngineError> {
        let mut deadline = Instant::now() + time;
        let mut is_stopping = false;
        while Instant::now() < deadline {
            if !is_stopping && stop.load(Relaxed) {
                deadline = Instant::now() + STOPPING_TIME;
                is_stopping = true;
                if word == "done" {
                    self.0.send("stop")?;
                }
            }
            let Some(line) = self.0.next_line()? else { continue };
            let message = Message::read(&line);
            if message.command == word {
                return Ok(message);
            }
            if message.command == "error" {
                let message = format!("{:.100}", message.get("message").unwrap_or_default());
                return Err(EngineError::Complains { message });
            }
            hear(&message);
        }
        Err(EngineError::Silent { word: word.to_owned() })
    }
}
