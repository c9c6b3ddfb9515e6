fn main() -> anyhow::Result<()> {
    xparlor::tools::checkers_conversion()
}
