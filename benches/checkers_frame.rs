fn main() {
    xparlor::benchmarks::checkers_frame();
}
