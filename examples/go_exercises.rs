//! Prints the exercises of Atari Go, which are `src/nogo/lessons/exercises.txt`.

fn main() {
    print!("{}", xparlor::tools::go_exercises());
}
