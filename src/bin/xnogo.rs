fn main() -> std::process::ExitCode {
    xparlor::xnogo()
}
