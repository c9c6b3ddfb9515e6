//! The faces that players may choose, from the built-in sets.

use super::store::Store;
use crate::gfx::Picture;
use std::path::Path;

const FILES: [&str; 13] = [
    "animals/fox",
    "animals/panda",
    "animals/frog",
    "animals/lion",
    "animals/rabbit",
    "animals/owl",
    "animals/cat",
    "animals/pig",
    "animals/monkey",
    "animals/dog",
    "animals/koala",
    "animals/penguin",
    "toys/robot",
];
pub const PORTRAITS: usize = FILES.len();
pub const ROBOT: usize = PORTRAITS - 1;

pub fn portrait(number: usize) -> Picture {
    let path = format!("picsets/{}.svg", FILES[number % PORTRAITS]);
    Store::BuiltIn.picture(Path::new(&path), 0).expect("the built-in pictures are sound")
}
