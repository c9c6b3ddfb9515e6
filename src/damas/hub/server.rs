//! `damas hub`: the master as a Hub engine.

use super::allowance::Allowance;
use super::message::Message;
use super::score::write_score;
use super::spelling::{read_game, variant_name, write_move};
use crate::damas::rules::{Game, Rules};
use crate::damas::search::{Engine, Limits, MAX_THREADS, NodeLimit, Resources, Timing, Verdict};
use crate::files::{self, printable};
use crate::messages::{Choice, number_in};
use anyhow::{Context, Result, bail};
use std::collections::VecDeque;
use std::io::{self, Write};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

/// A forced move needs only a score.
const FORCED_MOVE_DEPTH: u32 = 4;

enum Event {
    Heard(Message),
    /// The client has said `quit`, or its input has closed.
    ClientLeft,
    SearchEnded,
}

/// Tells of a search's end when it is dropped, so that even a panic leaves nobody waiting.
struct EndSignal(Sender<Event>);

impl Drop for EndSignal {
    fn drop(&mut self) {
        self.0.send(Event::SearchEnded).ok();
    }
}

struct Inbox {
    sender: Sender<Event>,
    events: Receiver<Event>,
    /// What came during a search, and was not about it.
    waiting: VecDeque<Message>,
    has_client_left: bool,
}

struct Server {
    rules: Rules,
    resources: Resources,
    engine: Engine,
    timing: Timing,
    /// There is none after a position that was refused.
    game: Option<Game>,
    /// The allowance of the last search. It holds for the next one too, unless `level` is sent.
    allowance: Allowance,
    /// What the `level` lines since the last search add up to.
    next_allowance: Option<Allowance>,
    inbox: Inbox,
}

/// Answers the commands on standard input until the client leaves.
pub fn serve(rules: Rules, resources: Resources, timing: Timing) -> Result<()> {
    let mut server = Server {
        rules,
        engine: Engine::with_resources(0, resources.clone()),
        resources,
        timing,
        game: Some(Game::new(rules.start())),
        allowance: Allowance::one_second(),
        next_allowance: None,
        inbox: Inbox::of_standard_input(),
    };
    while let Some(message) = server.inbox.next_command() {
        if let Err(cause) = server.obey(&message) {
            say(&format!("error message=\"{}\"", printable(&cause.to_string()).replace('"', "'")))?;
        }
    }
    Ok(())
}

fn read_input(sender: &Sender<Event>) {
    for line in files::input_lines() {
        let message = match line {
            Ok((_, line)) => Message::read(&line),
            Err(error) => {
                log::error!("{error}");
                break;
            }
        };
        if message.command == "quit" || sender.send(Event::Heard(message)).is_err() {
            break;
        }
    }
    sender.send(Event::ClientLeft).ok();
}

impl Inbox {
    fn of_standard_input() -> Self {
        let (sender, events) = mpsc::channel();
        let readers_sender = sender.clone();
        std::thread::spawn(move || read_input(&readers_sender));
        Self { sender, events, waiting: VecDeque::new(), has_client_left: false }
    }

    fn next_command(&mut self) -> Option<Message> {
        if let Some(message) = self.waiting.pop_front() {
            return Some(message);
        }
        while !self.has_client_left {
            match self.events.recv().ok()? {
                Event::Heard(message) => return Some(message),
                Event::ClientLeft => self.has_client_left = true,
                Event::SearchEnded => {}
            }
        }
        None
    }

    /// Listens to the client until a search has ended and its answer is due. The answer to
    /// pondering or to an endless search is held back until it is asked for.
    fn attend_search(&mut self, allowance: Allowance, mut is_pondering: bool, stop: &AtomicBool) {
        let mut has_ended = false;
        let mut deadline = None::<Instant>;
        loop {
            if self.has_client_left {
                stop.store(true, Relaxed);
            }
            let is_held_back = (is_pondering || allowance.is_endless()) && !stop.load(Relaxed);
            if has_ended && !is_held_back {
                return;
            }
            let patience =
                deadline.map_or(Duration::MAX, |end| end.saturating_duration_since(Instant::now()));
            match self.events.recv_timeout(patience) {
                Ok(Event::SearchEnded) => has_ended = true,
                Ok(Event::ClientLeft) => self.has_client_left = true,
                Ok(Event::Heard(message)) => match message.command.as_str() {
                    "ping" => _ = say("pong"),
                    "stop" => stop.store(true, Relaxed),
                    "ponder-hit" => {
                        is_pondering = false;
                        deadline = allowance.time().map(|time| Instant::now() + time);
                    }
                    _ => self.waiting.push_back(message),
                },
                Err(_) => {
                    stop.store(true, Relaxed);
                    deadline = None;
                }
            }
        }
    }
}

fn say(line: &str) -> Result<()> {
    Ok(writeln!(io::stdout(), "{line}")?)
}

impl Server {
    fn obey(&mut self, message: &Message) -> Result<()> {
        match message.command.as_str() {
            "hub" => {
                let variants: Vec<String> = Rules::ALL.iter().copied().map(variant_name).collect();
                say(&format!(
                    "id name=damas version={} author=xparlor",
                    env!("CARGO_PKG_VERSION")
                ))?;
                say(&format!(
                    "param name=variant value={} type=enum values=\"{}\"",
                    variant_name(self.rules),
                    variants.join(" ")
                ))?;
                say(&format!(
                    "param name=threads value={} type=int min=1 max={MAX_THREADS}\nwait",
                    self.resources.threads
                ))?;
            }
            "set-param" => self.set(
                message.get("name").unwrap_or_default(),
                message.get("value").unwrap_or_default(),
            )?,
            "init" => {
                self.engine.warm_up(self.rules);
                say("ready")?;
            }
            "new-game" => {
                self.engine.forget();
                self.timing.begin_game();
            }
            "pos" => {
                self.game = None;
                self.game = Some(read_game(message, self.rules)?);
            }
            "level" => {
                let earlier = self.next_allowance.unwrap_or_default();
                self.next_allowance = Some(earlier.with(message)?);
            }
            "go" => {
                self.search(message.get("ponder").is_some(), message.get("analyze").is_some())?
            }
            "ping" => say("pong")?,
            _ => {}
        }
        Ok(())
    }

    fn set(&mut self, name: &str, value: &str) -> Result<()> {
        match name {
            "variant" => {
                self.rules =
                    if value == "normal" { Rules::International } else { value.parse()? };
                self.game = Some(Game::new(self.rules.start()));
            }
            "threads" => {
                self.resources.threads = number_in(value, 1..=usize::from(MAX_THREADS))?;
                self.engine = Engine::with_resources(0, self.resources.clone());
            }
            _ => {}
        }
        Ok(())
    }

    fn search(&mut self, is_pondering: bool, is_analysis: bool) -> Result<()> {
        let start = Instant::now();
        let allowance = self.next_allowance.take().unwrap_or(self.allowance);
        self.allowance = allowance;
        let game = self.game.as_ref().context("there is no position")?;
        if !game.position().can_move() {
            bail!("there is no legal move");
        }
        // An analysis is not a move of the game, and uses just the time that it is given.
        let is_move = !is_analysis && !is_pondering;
        let timing = if is_move { self.timing } else { Timing::Limit };
        let stop = AtomicBool::new(false);
        let mut limits = Limits { deadline: None, depth: allowance.depth(), stop: &stop };
        if !is_pondering {
            limits.deadline = allowance.deadline(start, timing);
        }
        if !is_analysis && game.position().only_move().is_some() {
            limits.depth = Some(FORCED_MOVE_DEPTH);
        }
        let node_limit =
            allowance.nodes().map_or(NodeLimit::NONE, |most| NodeLimit { enough: most, most });
        let mut report = |verdict: &Verdict| {
            if say(&info(verdict, start.elapsed())).is_err() {
                stop.store(true, Relaxed);
            }
        };
        let end_signal = EndSignal(self.inbox.sender.clone());
        let verdict = std::thread::scope(|scope| {
            let search = scope.spawn(|| {
                let _end_signal = end_signal;
                self.engine.analyse(game, limits, node_limit, &mut report)
            });
            self.inbox.attend_search(allowance, is_pondering, &stop);
            search.join().ok().flatten()
        });
        let verdict = verdict.context("the search has failed")?;
        if is_move && let Some(time) = allowance.time() {
            self.timing.end_move(start, time);
        }
        let ponder = verdict
            .sequel
            .first()
            .map(|reply| format!(" ponder={}", write_move(reply)))
            .unwrap_or_default();
        say(&format!("done move={}{ponder}", write_move(&verdict.route)))
    }
}

fn info(verdict: &Verdict, time: Duration) -> String {
    let Verdict { depth, nodes, .. } = verdict;
    let seconds = time.as_secs_f64();
    let line: Vec<String> = verdict.line().map(write_move).collect();
    let score = write_score(verdict.score);
    let speed = *nodes as f64 / seconds.max(1e-6) / 1e6;
    format!(
        "info depth={depth} score={score} nodes={nodes} time={seconds:.3} nps={speed:.1} pv=\"{}\"",
        line.join(" ")
    )
}
