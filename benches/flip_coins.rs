fn main() -> anyhow::Result<()> {
    // Cargo adds --bench to the arguments.
    match std::env::args_os().skip(1).find(|argument| argument != "--bench") {
        Some(data) => xparlor::tools::flip_coins(data.as_ref())?,
        None => eprintln!("This one needs a file: cargo bench -F tools --bench flip_coins -- DATA"),
    }
    Ok(())
}
