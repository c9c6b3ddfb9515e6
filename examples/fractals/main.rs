//! Writes `picsets/fractals`: `cargo run --example fractals`.

mod attractors;
mod back;
mod branching;
mod curves;
mod escape_time;
mod figure;
mod gallery;
mod newton;
mod quantize;
mod raster;
mod subdivisions;
#[path = "../support/mod.rs"]
mod support;

use anyhow::Result;
use flate2::{Compression, write::GzEncoder};
use raster::Raster;
use std::io::Write;
use support::set_folder::SetFolder;
use support::xpm;

fn main() -> Result<()> {
    let mut folder: SetFolder = SetFolder::create("Fractals", "xpm.gz")?;
    folder.write_back(&gzipped_xpm(&back::paint())?)?;
    for (name, paint) in gallery::FACES {
        folder.write_face(name, &gzipped_xpm(&paint())?)?;
    }
    folder.write_names()
}

/// The encoder leaves the header's time at zero, so every run gives the same bytes.
fn gzipped_xpm(raster: &Raster) -> Result<Vec<u8>> {
    let mut encoder: GzEncoder<Vec<u8>> = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(xpm::encode(&quantize::reduce(&raster.pixels))?.as_bytes())?;
    Ok(encoder.finish()?)
}
