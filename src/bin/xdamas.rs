fn main() -> std::process::ExitCode {
    xparlor::xdamas()
}
