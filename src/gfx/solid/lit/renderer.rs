//! Keeps the last pictures, and paints only where a new scene differs from one of theirs.

use super::instructions::InstructionSet;
use super::pace::Pace;
use super::painter::{Layer, Painter};
use super::scene::{Backdrop, Quality, Scene};
use crate::gfx::{Color, Pixels, Rect, Size};
use std::num::NonZero;
use std::rc::Rc;
use std::sync::OnceLock;
use std::time::Instant;

/// More threads than this would only wait for memory.
const MOST_THREADS: usize = 16;

pub struct Renderer {
    pub instructions: InstructionSet,
    pub threads: usize,
    pace: Pace,
    latest: Option<Rendered>,
    /// A window holds the latest picture until it has the next. So the next is made from the one
    /// before, which saves copying.
    earlier: Option<Rendered>,
}

struct Rendered {
    scene: Scene,
    pixels: Rc<Pixels>,
}

impl Default for Renderer {
    fn default() -> Self {
        static CORES: OnceLock<usize> = OnceLock::new();
        let cores =
            CORES.get_or_init(|| std::thread::available_parallelism().map_or(1, NonZero::get));
        Self {
            instructions: InstructionSet::available()[0],
            threads: MOST_THREADS.min(*cores),
            pace: Pace::default(),
            latest: None,
            earlier: None,
        }
    }
}

impl Renderer {
    /// The best that this machine has been keeping up with.
    pub fn quality_in_motion(&self) -> Quality {
        self.pace.quality
    }

    pub fn render(&mut self, scene: Scene) -> Rc<Pixels> {
        if let Some(latest) = &self.latest
            && latest.scene.has_setting_of(&scene)
            && latest.scene.things == scene.things
        {
            return latest.pixels.clone();
        }
        let start = Instant::now();
        let whole = Rect::from(scene.size);
        let mut stale = vec![whole];
        let mut pixels = match self.take_base(scene.size) {
            Some(base) => {
                if base.scene.has_setting_of(&scene) {
                    stale = differences(&base.scene, &scene);
                }
                base.pixels
            }
            None => Rc::new(Pixels::new(scene.size, Color::BLACK)),
        };
        if scene.quality == Quality::Coarse {
            self.paint_coarsely(&scene, Rc::make_mut(&mut pixels));
        } else {
            Painter::new(&scene, self.instructions).paint(
                Rc::make_mut(&mut pixels),
                &stale,
                self.threads,
            );
        }
        if stale == [whole] && scene.quality == self.pace.quality {
            self.pace.note(start.elapsed());
        }
        if let Some(latest) = self.latest.replace(Rendered { scene, pixels: pixels.clone() }) {
            self.earlier = Some(latest);
        }
        pixels
    }

    /// The picture to paint over. One that nobody else holds is best.
    fn take_base(&mut self, size: Size) -> Option<Rendered> {
        self.latest.take_if(|latest| latest.scene.size != size);
        self.earlier.take_if(|earlier| earlier.scene.size != size);
        let is_free = |rendered: &mut Rendered| Rc::strong_count(&rendered.pixels) == 1;
        if let Some(latest) = self.latest.take_if(is_free) {
            return Some(latest);
        }
        if let Some(earlier) = self.earlier.take_if(is_free) {
            return Some(earlier);
        }
        let latest = self.latest.as_ref()?;
        Some(Rendered { scene: latest.scene.clone(), pixels: latest.pixels.clone() })
    }

    fn paint_coarsely(&self, scene: &Scene, pixels: &mut Pixels) {
        let mut small = scene.clone();
        small.size = Size::new((scene.size.width + 1) / 2, (scene.size.height + 1) / 2);
        small.camera.focal /= 2.0;
        small.camera.centre /= 2.0;
        if let Backdrop::Picture(picture) = &scene.backdrop {
            small.backdrop = Backdrop::Picture(halved(picture, small.size).into());
        }
        let mut painted = Pixels::new(small.size, Color::BLACK);
        Painter::new(&small, self.instructions).paint(
            &mut painted,
            &[small.size.into()],
            self.threads,
        );
        for y in 0..scene.size.height {
            let colors = painted.row(y / 2);
            let (pairs, last) = pixels.row_mut(y).as_chunks_mut();
            for (pair, &color) in pairs.iter_mut().zip(colors) {
                *pair = [color; 2];
            }
            last.fill(colors[colors.len() - 1]);
        }
    }
}

fn halved(picture: &Pixels, size: Size) -> Pixels {
    let mut small = Pixels::new(size, Color::BLACK);
    for y in 0..size.height {
        for (color, pair) in small.row_mut(y).iter_mut().zip(picture.row(2 * y).chunks(2)) {
            *color = pair[0];
        }
    }
    small
}

/// The places of the things that only one of the scenes has.
fn differences(old: &Scene, new: &Scene) -> Vec<Rect> {
    let gone = old.things.iter().filter(|thing| !new.things.contains(thing));
    let come = new.things.iter().filter(|thing| !old.things.contains(thing));
    let mut layers = Vec::new();
    for thing in gone.chain(come) {
        Layer::push_all(thing, new, &mut layers);
    }
    layers.iter().map(|layer| layer.bounds).collect()
}
