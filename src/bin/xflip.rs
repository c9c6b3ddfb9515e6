fn main() -> std::process::ExitCode {
    xparlor::xflip()
}
