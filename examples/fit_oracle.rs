//! Prints the oracle's model, fitted to a file with a line of Y and N for each person.

fn main() -> anyhow::Result<()> {
    match std::env::args_os().nth(1) {
        Some(data) => xparlor::benchmarks::fit_oracle(data.as_ref()),
        None => anyhow::bail!("usage: cargo run --release --example fit_oracle DATA"),
    }
}
