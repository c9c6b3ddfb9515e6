//! Finds the exercises in `src/damas/exercises/found`. `docs/dev/training.md` tells how.

fn main() -> std::process::ExitCode {
    xparlor::tools::checkers_exercises()
}
