mod desktop;
mod finding;
mod lettering;
mod link;
mod messages;
mod opening;
mod process;
mod shot;

pub use desktop::Desktop;
pub use finding::is_card_back;
pub use link::{Line, Link};
pub use opening::first_move;
pub use process::{
    Finished, Running, command, field, run, run_in_home, run_with_cache, run_with_input,
    screenshot, start_with_cache, wait_for,
};
pub use shot::{Area, Shot, is_near};

pub const DAMAS: &str = env!("CARGO_BIN_EXE_damas");
pub const FLIP: &str = env!("CARGO_BIN_EXE_flip");
pub const XFLIP: &str = env!("CARGO_BIN_EXE_xflip");
pub const NOGO: &str = env!("CARGO_BIN_EXE_nogo");
pub const XNOGO: &str = env!("CARGO_BIN_EXE_xnogo");
pub const XDAMAS: &str = env!("CARGO_BIN_EXE_xdamas");
pub const XPEXESO: &str = env!("CARGO_BIN_EXE_xpexeso");

/// Each window program with its title.
pub const GAMES: [(&str, &str); 4] =
    [(XPEXESO, "Pexeso"), (XDAMAS, "Checkers"), (XNOGO, "Atari Go"), (XFLIP, "Flip")];

pub const FELT: u32 = 0x2e6b55;
pub const GOLD: u32 = 0xf8c74e;
pub const CONTROL: u32 = 0xfffcf5;
