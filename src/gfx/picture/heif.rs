//! Has libheif's own program turn HEIC and AVIF into JPEG, since no decoder in Rust has a licence
//! that suits us.

use super::error::BadPicture;
use super::raster::{Raster, check_size};
use super::{PictureError, jpeg};
use crate::files::{self, InputError, MEGABYTE};
use image::metadata::Orientation;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

/// Its present name, and its older one.
const PROGRAMS: [&str; 2] = ["heif-dec", "heif-convert"];
const PATIENCE: Duration = Duration::from_secs(30);
const MAX_OUTPUT_BYTES: u64 = 256 * MEGABYTE;

pub fn decode(bytes: &[u8], keep: u32) -> Result<Raster, PictureError> {
    let raster = jpeg::decode(&to_jpeg(bytes)?, keep)?;
    // The converter has turned the pixels, but may have copied the EXIF note that asks for it.
    Ok(Raster { orientation: Orientation::NoTransforms, ..raster })
}

fn to_jpeg(bytes: &[u8]) -> Result<Vec<u8>, PictureError> {
    check_stated_sizes(bytes)?;
    // It sees only names of ours, so that no name of the user's can be taken for an option.
    let folder = tempfile::tempdir().map_err(InputError::from)?;
    fs::write(folder.path().join("in.heic"), bytes).map_err(InputError::from)?;
    let converter = start_converter(folder.path())?;
    if succeeds_in_time(converter).map_err(InputError::from)? {
        // A file of several pictures gives numbered ones.
        for name in ["out.jpg", "out-1.jpg"] {
            let output = folder.path().join(name);
            if output.exists() {
                return Ok(
                    files::read(&output, MAX_OUTPUT_BYTES).map_err(|error| error.input_error)?
                );
            }
        }
    }
    Err(InputError::new(BadPicture::BadHeif).into())
}

/// Each picture in the file has an `ispe` box of 20 bytes, which ends in its width and height.
fn check_stated_sizes(bytes: &[u8]) -> Result<(), InputError> {
    for part in bytes.windows(20).filter(|part| part.starts_with(b"\0\0\0\x14ispe")) {
        let numbers = part.as_chunks().0;
        check_size(u32::from_be_bytes(numbers[3]), u32::from_be_bytes(numbers[4]), 3)?;
    }
    Ok(())
}

fn start_converter(folder: &Path) -> Result<Child, PictureError> {
    for program in PROGRAMS {
        match start(program, folder) {
            Ok(child) => return Ok(child),
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            Err(error) => return Err(InputError::from(error).into()),
        }
    }
    Err(PictureError::NoHeifDecoder)
}

fn start(program: &str, folder: &Path) -> io::Result<Child> {
    Command::new(program)
        .args(["-q", "95", "in.heic", "out.jpg"])
        .current_dir(folder)
        .stdin(Stdio::null())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
}

fn succeeds_in_time(mut child: Child) -> io::Result<bool> {
    let start = Instant::now();
    while child.try_wait()?.is_none() {
        if start.elapsed() > PATIENCE {
            child.kill()?;
        }
        std::thread::sleep(Duration::from_millis(5));
    }
    Ok(child.wait()?.success())
}
