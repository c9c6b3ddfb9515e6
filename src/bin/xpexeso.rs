fn main() -> std::process::ExitCode {
    xparlor::by_name()
}
