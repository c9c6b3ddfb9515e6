//! Prints how often Flip's trick catches the people in a file with a line of Y and N for each.

fn main() -> anyhow::Result<()> {
    match &std::env::args_os().skip(1).collect::<Vec<_>>()[..] {
        [data] => xparlor::tools::measure_trick(data.as_ref()),
        _ => anyhow::bail!("usage: cargo run --release -F tools --example measure_trick DATA"),
    }
}
