fn main() -> std::process::ExitCode {
    xparlor::damas()
}
