//! Trains the network of the checkers master. `docs/dev/training.md` tells how.

fn main() -> std::process::ExitCode {
    xparlor::tools::checkers_trainer()
}
