fn main() {
    xparlor::benchmarks::checkers_levels();
}
