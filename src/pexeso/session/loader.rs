//! Decodes an album's photographs in the background. One that is turned sooner is decoded then.

use crate::pexeso::rules::Face;
use crate::pexeso::sets::{Kind, NamedPicture, PictureSet};
use crate::worker::Worker;
use std::collections::BTreeSet;
use std::sync::Arc;
use std::sync::atomic::Ordering;

/// Of a larger album, only the pictures that were dealt are loaded.
const WHOLE_ALBUM: usize = 64;

pub struct Loader {
    faces: Vec<Arc<NamedPicture>>,
    worker: Worker<()>,
}

impl Loader {
    /// There is none if nothing is left to load.
    pub fn start(set: &PictureSet, dealt: &[Face]) -> Option<Self> {
        if set.kind == Kind::Listed {
            return None;
        }
        let dealt = BTreeSet::from_iter(dealt.iter().copied());
        let spare = (0..set.faces.len())
            .filter(|face| set.faces.len() <= WHOLE_ALBUM && !dealt.contains(face));
        let faces: Vec<_> =
            dealt.iter().copied().chain(spare).map(|face| set.faces[face].clone()).collect();
        if !faces.iter().any(|face| face.is_photo() && !face.is_decoded()) {
            return None;
        }
        let queue = faces.clone();
        let worker = Worker::start(move |stop, waker| {
            for face in queue {
                if stop.load(Ordering::Relaxed) {
                    break;
                }
                _ = face.picture();
                waker.wake();
            }
        });
        Some(Self { faces, worker })
    }

    /// How many pictures are ready, and of how many.
    pub fn progress(&self) -> (usize, usize) {
        (self.faces.iter().filter(|face| face.is_decoded()).count(), self.faces.len())
    }

    pub fn is_finished(&self) -> bool {
        self.worker.is_finished()
    }

    pub fn has_found_damage(&self) -> bool {
        self.faces.iter().any(|face| face.known_flaw().is_some())
    }
}
