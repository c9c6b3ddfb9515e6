fn main() -> std::process::ExitCode {
    xparlor::flip()
}
