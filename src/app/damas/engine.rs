//! `damas engine`: a move for each line of standard input.

use crate::damas::rules::{Game, Rules, Written};
use crate::damas::search::{Engine, Level, Limits, MAX_MILLISECONDS, Timing, Verdict};
use crate::files::{self, InputError, printable};
use crate::messages::AnyError;
use anyhow::Result;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

#[derive(Debug, thiserror::Error)]
#[error("expected new, or MS FEN [MOVE...] with MS at most {MAX_MILLISECONDS}")]
struct BadRequest;

pub fn serve(
    mut engine: Engine,
    level: Level,
    rules: Rules,
    mut timing: Timing,
) -> Result<ExitCode> {
    let source = Path::new(files::STANDARD_INPUT);
    let mut status = ExitCode::SUCCESS;
    if level == Level::Master {
        engine.warm_up(rules);
    }
    for line in files::input_lines() {
        let (number, line) = line?;
        match line.as_str() {
            "" => {}
            line if line.eq_ignore_ascii_case("new") => {
                engine.forget();
                timing.begin_game();
            }
            line => {
                // A bad line is answered too, so that the other side does not wait for ever.
                let answer = answer(&mut engine, level, rules, &mut timing, line);
                let answer = answer.unwrap_or_else(|cause| {
                    log::error!("{}", InputError::on_line(number, cause.clone()).in_file(source));
                    status = ExitCode::FAILURE;
                    format!("error {}", printable(&cause.to_string()))
                });
                writeln!(io::stdout(), "{answer}")?;
            }
        }
    }
    Ok(status)
}

fn answer(
    engine: &mut Engine,
    level: Level,
    rules: Rules,
    timing: &mut Timing,
    line: &str,
) -> Result<String, AnyError> {
    let start = Instant::now();
    let (time, game) = read_request(line, rules)?;
    // A little is kept back for noticing the deadline and answering.
    let time = Duration::from_millis(time.into());
    let time = time - (time / 10).min(Duration::from_millis(1));
    let deadline = timing.deadline(start, time);
    let limits = Limits { deadline: Some(deadline), depth: None, stop: &AtomicBool::new(false) };
    let Some(found) = engine.choose(&game, level, limits, &mut |_| {}) else {
        return Ok("move none".to_owned());
    };
    timing.end_move(start, time);
    let Verdict { route, depth, nodes, score, .. } = found;
    let milliseconds = start.elapsed().as_millis();
    Ok(format!("move {route} depth {depth} nodes {nodes} ms {milliseconds} eval {score}"))
}

fn read_request(line: &str, rules: Rules) -> Result<(u32, Game), AnyError> {
    let mut words = line.split_whitespace();
    let time: u32 = words.next().and_then(|word| word.parse().ok()).ok_or(BadRequest)?;
    if time > MAX_MILLISECONDS {
        return Err(BadRequest.into());
    }
    let fen = words.next().ok_or(BadRequest)?;
    let mut game = Game::new(rules.position(fen)?);
    for text in words {
        game.play(Written::read(text, game.position())?);
    }
    Ok((time, game))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fuzzed_requests_are_refused_or_get_a_legal_move() {
        let mut engine = Engine::new(1);
        let stop = AtomicBool::new(false);
        crate::mutation::fuzz(
            &["50 start 11-15 22-18 15x22", "9 W:W21,K30,5:B1,K2,26 30x23"],
            |line| {
                if let Ok((_, game)) = read_request(line, Rules::English) {
                    let verdict = engine.choose(
                        &game,
                        Level::Master,
                        Limits { deadline: None, depth: Some(3), stop: &stop },
                        &mut |_| {},
                    );
                    assert_eq!(
                        verdict.is_some_and(|verdict| game
                            .position()
                            .routes()
                            .contains(&verdict.route)),
                        game.position().can_move()
                    );
                }
            },
        );
    }
}
