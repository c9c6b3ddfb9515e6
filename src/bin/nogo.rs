fn main() -> std::process::ExitCode {
    xparlor::nogo()
}
