//! Prints one of the oracle's models, fitted to a file with a line of Y and N for each person.

fn main() -> anyhow::Result<()> {
    match &std::env::args_os().skip(1).collect::<Vec<_>>()[..] {
        [data] => xparlor::tools::fit_oracle(data.as_ref(), false),
        [data, word] if word == "memory" => xparlor::tools::fit_oracle(data.as_ref(), true),
        _ => {
            anyhow::bail!("usage: cargo run --release -F tools --example fit_oracle DATA [memory]")
        }
    }
}
