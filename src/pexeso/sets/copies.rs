//! Finds files with the same bytes before any is decoded, and reads little of those that differ.

use super::NamedPicture;
use crate::files;
use crate::gfx::MAX_PICTURE_BYTES;
use std::collections::HashMap;
use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::os::unix::fs::FileExt;
use std::path::Path;
use std::sync::Arc;

const SAMPLES: u64 = 8;

type Fingerprint<'a> = &'a dyn Fn(&Path) -> Option<u64>;

/// Each copy and its original. That has the shorter name, since copies gain a "(1)".
pub(super) fn find(faces: &[Arc<NamedPicture>]) -> Vec<[&NamedPicture; 2]> {
    let mut faces: Vec<&NamedPicture> = faces.iter().map(Arc::as_ref).collect();
    faces.sort_by_key(|face| face.path.as_os_str().len());
    let hasher = RandomState::new();
    let tests: [Fingerprint<'_>; 3] = [
        &|path| Some(path.metadata().ok()?.len()).filter(|&length| length > 0),
        &|path| Some(hasher.hash_one(samples(path)?)),
        &|path| Some(hasher.hash_one(files::read(path, MAX_PICTURE_BYTES).ok()?)),
    ];
    let mut groups = vec![faces];
    for test in tests {
        let mut alike: HashMap<(usize, u64), Vec<&NamedPicture>> = HashMap::new();
        for (index, group) in groups.into_iter().enumerate() {
            for face in group {
                if let Some(result) = test(&face.path) {
                    alike.entry((index, result)).or_default().push(face);
                }
            }
        }
        groups = alike.into_values().filter(|group| group.len() > 1).collect();
    }
    let mut copies: Vec<_> =
        groups.iter().flat_map(|group| group[1..].iter().map(|&copy| [copy, group[0]])).collect();
    copies.sort_by_key(|[copy, _]| &copy.path);
    copies
}

/// Uncompressed photographs from one camera all have the same length.
fn samples(path: &Path) -> Option<Vec<[u8; 256]>> {
    let file = File::open(path).ok()?;
    let length = file.metadata().ok()?.len();
    let sample = |index: u64| {
        let mut bytes = [0; 256];
        file.read_at(&mut bytes, length * index / SAMPLES).ok().map(|_| bytes)
    };
    (0..SAMPLES).map(sample).collect()
}
