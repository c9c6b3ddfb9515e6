//! `damas hub`: the master as a Hub engine.

use super::master_options::MAX_THREADS;
use crate::damas::hub::{Message, read_game, variant_name, write_move};
use crate::damas::rules::{Game, Rules};
use crate::damas::search::{Engine, Limits, MAX_MILLISECONDS, NodeLimit, Resources, Verdict};
use crate::files::{self, printable};
use crate::messages::{Choice, number_in};
use anyhow::{Context, Result, anyhow, bail};
use std::collections::VecDeque;
use std::io::{self, Write};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

/// Without a number of moves, the clock is shared out as if so many were left.
const MOVES_AHEAD: f64 = 30.0;
/// A forced move needs only a score.
const FORCED_MOVE_DEPTH: u32 = 4;

enum Event {
    Heard(Message),
    SearchEnded,
}

/// What `level` has set. With nothing, a search goes on until it is stopped.
#[derive(Clone, Copy, Default)]
struct Allowance {
    time: Option<Duration>,
    depth: Option<u32>,
    nodes: Option<u64>,
}

struct Server {
    rules: Rules,
    resources: Resources,
    engine: Engine,
    /// Nothing after a position that was refused.
    game: Option<Game>,
    allowance: Allowance,
    events: (Sender<Event>, Receiver<Event>),
    /// What came during a search, and was not about it.
    waiting: VecDeque<Message>,
}

pub fn serve(rules: Rules, resources: Resources) -> Result<()> {
    let events = mpsc::channel();
    let sender = events.0.clone();
    std::thread::spawn(move || {
        let lines = files::input_lines()
            .map_while(|line| line.inspect_err(|error| log::error!("{error}")).ok())
            .map(|(_, line)| line);
        lines
            .chain(["quit".to_owned()])
            .try_for_each(|line| sender.send(Event::Heard(Message::read(&line))))
    });
    let (engine, allowance) = (
        Engine::with_resources(0, resources.clone()),
        Allowance { time: Some(Duration::from_secs(1)), ..Allowance::default() },
    );
    let mut server = Server {
        rules,
        resources,
        engine,
        game: Some(Game::new(rules.start())),
        allowance,
        events,
        waiting: VecDeque::new(),
    };
    loop {
        let Event::Heard(message) = server
            .waiting
            .pop_front()
            .map_or_else(|| server.events.1.recv(), |message| Ok(Event::Heard(message)))?
        else {
            continue;
        };
        if message.command == "quit" {
            return Ok(());
        }
        if let Err(cause) = server.obey(&message) {
            say(&format!("error message=\"{}\"", printable(&cause.to_string()).replace('"', "'")))?;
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
            "new-game" => self.engine.forget(),
            "pos" => {
                self.game = None;
                self.game = Some(read_game(message, self.rules)?);
            }
            "level" => self.allowance = allowance(message)?,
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
                self.resources.threads = number_in(value, 1..=MAX_THREADS as usize)?;
                self.engine = Engine::with_resources(0, self.resources.clone());
            }
            _ => {}
        }
        Ok(())
    }

    fn search(&mut self, mut is_pondering: bool, is_analysis: bool) -> Result<()> {
        let (start, game) = (Instant::now(), self.game.as_ref().context("there is no position")?);
        let (Allowance { time, mut depth, nodes }, stop) = (self.allowance, AtomicBool::new(false));
        let is_endless = time.is_none() && depth.is_none() && nodes.is_none();
        if !is_analysis && game.position().only_move().is_some() {
            depth = Some(FORCED_MOVE_DEPTH);
        }
        let limits = Limits {
            deadline: time.filter(|_| !is_pondering).map(|time| start + time),
            depth,
            stop: &stop,
        };
        let node_limit = nodes.map_or(NodeLimit::NONE, |most| NodeLimit { enough: most, most });
        let (engine, (sender, events), waiting) =
            (&mut self.engine, &self.events, &mut self.waiting);
        let verdict = std::thread::scope(|scope| {
            let search = scope.spawn(|| {
                let verdict = engine.analyse(game, limits, node_limit, &mut |verdict| {
                    _ = say(&info(verdict, start.elapsed()))
                });
                sender.send(Event::SearchEnded).ok();
                verdict
            });
            let (mut has_ended, mut deadline) = (false, None::<Instant>);
            stop.store(
                (is_pondering || is_endless)
                    && waiting.iter().any(|message| message.command == "quit"),
                Relaxed,
            );
            // The answer to pondering or to an endless search is held back until it is asked for.
            while !has_ended || ((is_pondering || is_endless) && !stop.load(Relaxed)) {
                match events.recv_timeout(
                    deadline
                        .map_or(Duration::MAX, |end| end.saturating_duration_since(Instant::now())),
                ) {
                    Ok(Event::SearchEnded) => has_ended = true,
                    Ok(Event::Heard(message)) => match message.command.as_str() {
                        "ping" => _ = say("pong"),
                        "stop" => stop.store(true, Relaxed),
                        "ponder-hit" => {
                            (is_pondering, deadline) =
                                (false, time.map(|time| Instant::now() + time))
                        }
                        command => {
                            stop.fetch_or(
                                command == "quit" && (is_pondering || is_endless),
                                Relaxed,
                            );
                            waiting.push_back(message);
                        }
                    },
                    Err(_) => {
                        stop.store(true, Relaxed);
                        deadline = None;
                    }
                }
            }
            search.join().ok().flatten()
        });
        let Some(verdict) = verdict else { bail!("there is no legal move") };
        let ponder = verdict
            .sequel
            .first()
            .map(|reply| format!(" ponder={}", write_move(reply)))
            .unwrap_or_default();
        say(&format!("done move={}{ponder}", write_move(&verdict.route)))
    }
}

fn allowance(message: &Message) -> Result<Allowance> {
    let number = |name: &str| {
        let read = |text: &str| {
            text.parse::<f64>()
                .ok()
                .filter(|number| number.is_finite())
                .ok_or_else(|| anyhow!("{name} is not a number"))
        };
        message.get(name).map(read).transpose()
    };
    let (moves, increment) = (
        number("moves")?.filter(|&moves| moves >= 1.0).unwrap_or(MOVES_AHEAD),
        number("inc")?.unwrap_or(0.0),
    );
    let share = number("time")?
        .map(|left| (left / (moves + 1.0) + 0.8 * increment).min((left + increment) / 2.0));
    // A little is kept back for noticing the deadline and answering.
    let seconds = number("move-time")?
        .or(share)
        .map(|seconds| (seconds - 0.001).clamp(0.0, f64::from(MAX_MILLISECONDS) / 1000.0));
    Ok(Allowance {
        time: seconds.map(Duration::from_secs_f64),
        depth: number("depth")?.map(|plies| (plies as u32).max(1)),
        nodes: number("nodes")?.map(|nodes| nodes as u64),
    })
}

fn info(verdict: &Verdict, time: Duration) -> String {
    let (Verdict { depth, nodes, .. }, seconds) = (verdict, time.as_secs_f64());
    let line: Vec<String> = verdict.line().map(write_move).collect();
    let (men, speed) = (f64::from(verdict.score) / 100.0, *nodes as f64 / seconds.max(1e-6) / 1e6);
    format!(
        "info depth={depth} score={men:.2} nodes={nodes} time={seconds:.3} nps={speed:.1} pv=\"{}\"",
        line.join(" ")
    )
}
