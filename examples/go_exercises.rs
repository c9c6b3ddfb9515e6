//! Prints the exercises of Atari Go, which are `src/nogo/lessons/exercises.txt`.

fn main() {
    print!("{}", xparlor::benchmarks::go_exercises());
}
