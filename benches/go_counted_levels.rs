fn main() {
    // `cargo test --all-targets` runs this too, but without the flag.
    if std::env::args_os().any(|argument| argument == "--bench") {
        xparlor::tools::go_counted_levels();
    }
}
