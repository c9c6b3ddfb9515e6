//! Trains one of the three Atari Go networks by seeded self-play.

use std::io::Write;
use xparlor::tools::{train_go, train_go_solver};

fn main() -> anyhow::Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let report = &mut |round: usize, error: f32| eprintln!("round {round}, error {error:.4}");
    let weights = match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["first", rounds] => train_go(true, rounds.parse()?, report),
        ["several", rounds] => train_go(false, rounds.parse()?, report),
        ["solver", rounds] => train_go_solver(rounds.parse()?, report),
        _ => anyhow::bail!("usage: go_trainer first|several|solver ROUNDS > FILE"),
    };
    Ok(std::io::stdout().write_all(&weights)?)
}
