fn main() -> std::process::ExitCode {
    xparlor::xpexeso()
}
