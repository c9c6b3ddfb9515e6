//! Writes `picsets/coats-of-arms`: `cargo run --example coats_of_arms`.

mod arms;
mod back;
mod canvas;
mod charge;
mod palette;
mod pattern;
mod roll;
mod shield;
#[path = "../support/mod.rs"]
mod support;

use anyhow::{Result, ensure};
use support::set_folder::SetFolder;
use support::xpm;

fn main() -> Result<()> {
    let mut folder: SetFolder = SetFolder::create("Coats of arms", "xpm")?;
    folder.write_back(xpm::encode(&back::paint()?.pixels)?.as_bytes())?;
    for arms in roll::ROLL {
        let blazon: String = arms.blazon();
        ensure!(arms.obeys_rule_of_tincture(), "\"{blazon}\" breaks the rule of tincture");
        folder.write_face(&blazon, xpm::encode(&shield::paint(arms)?.pixels)?.as_bytes())?;
    }
    folder.write_names()
}
