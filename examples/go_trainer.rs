//! Trains one of the two networks of the Atari Go opponent by seeded self-play.

use std::io::Write;

fn main() -> anyhow::Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [kind @ ("first" | "several"), rounds] =
        arguments.iter().map(String::as_str).collect::<Vec<_>>()[..]
    else {
        anyhow::bail!("usage: go_trainer first|several ROUNDS > FILE")
    };
    let report = &mut |round: usize, error: f32| eprintln!("round {round}, error {error:.4}");
    Ok(std::io::stdout().write_all(&xparlor::benchmarks::train_go(
        kind == "first",
        rounds.parse()?,
        report,
    ))?)
}
