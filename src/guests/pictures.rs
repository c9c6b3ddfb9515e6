//! Frames as they cross to a guest: each sprite once, and of a surface the rows that have changed.

use super::wire::{LARGEST, Paint, Rows, Slot, Update};
use crate::gfx::{Color, Pixels, Rect, Size};
use crate::ui::{Content, Frame, Pane, Sprite};
use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

/// When a guest holds more pixels of sprites than this, both ends start afresh.
const SPRITE_PIXELS: usize = 24 << 20;
const MOST_SURFACES: usize = 8;

/// What a guest has been sent.
#[derive(Default)]
pub struct Sent {
    /// By key. A guest is told no key, since that could be worked back to what is behind a picture.
    numbers: HashMap<u64, u64>,
    last_number: u64,
    pixels: usize,
    surfaces: HashMap<(Pane, usize), Rc<Pixels>>,
}

fn rows(slot: Slot, pixels: &Pixels, lines: Range<i32>) -> Rows {
    let top = lines.start;
    let mut bytes = Vec::with_capacity(4 * lines.len() * pixels.size().width as usize);
    for line in lines {
        bytes.extend(pixels.row(line).iter().flat_map(|color| color.0.to_le_bytes()))
    }
    Rows { slot, size: pixels.size(), top, bytes }
}

impl Sent {
    pub fn begin_update(&mut self) -> Update {
        let starts_afresh = self.pixels > SPRITE_PIXELS;
        if starts_afresh {
            self.numbers = HashMap::new();
            self.pixels = 0;
        }
        Update { starts_afresh, ..Update::default() }
    }

    /// Adds to `new` the pixels that the guest lacks.
    pub fn items(&mut self, pane: Pane, frame: &Frame, new: &mut Vec<Rows>) -> Vec<(Rect, Paint)> {
        let mut surfaces = 0..;
        let mut paint = |content: &Content| match content {
            Content::Fill(color) => Paint::Fill(*color),
            Content::Sprite(sprite, origin) => Paint::Sprite(self.sprite(sprite, new), *origin),
            Content::Surface(surface, origin) => {
                let index = surfaces.next().unwrap_or_default();
                new.extend(self.surface(pane, index, &surface.pixels));
                Paint::Surface(index, *origin)
            }
        };
        frame.items().iter().map(|item| (item.rect, paint(&item.content))).collect()
    }

    pub fn sprite(&mut self, sprite: &Sprite, new: &mut Vec<Rows>) -> u64 {
        if let Some(&number) = self.numbers.get(&sprite.key()) {
            return number;
        }
        let base = sprite.base().map(|base| self.sprite(base, new));
        self.last_number += 1;
        self.pixels += sprite.size().area();
        self.numbers.insert(sprite.key(), self.last_number);
        new.push(rows(
            Slot::Sprite(self.last_number, base),
            &sprite.paint(),
            0..sprite.size().height,
        ));
        self.last_number
    }

    fn surface(&mut self, pane: Pane, index: usize, pixels: &Rc<Pixels>) -> Option<Rows> {
        let old = self
            .surfaces
            .insert((pane, index), pixels.clone())
            .filter(|old| old.size() == pixels.size());
        old.as_ref().is_none_or(|old| !Rc::ptr_eq(old, pixels)).then_some(())?;
        let differs =
            |&line: &i32| old.as_ref().is_none_or(|old| old.row(line) != pixels.row(line));
        let lines = || 0..pixels.size().height;
        Some(rows(
            Slot::Surface(pane, index),
            pixels,
            lines().find(differs)?..lines().rfind(differs)? + 1,
        ))
    }
}

/// What a guest has received.
#[derive(Default)]
pub struct Received {
    sprites: HashMap<u64, Sprite>,
    surfaces: HashMap<(Pane, usize), Rc<Pixels>>,
}

impl Received {
    /// Gives nothing if the update makes no sense.
    pub fn take_in(&mut self, update: &Update) -> Option<()> {
        if update.starts_afresh {
            self.sprites.clear();
        }
        for Rows { slot, size, top, bytes } in &update.rows {
            let is_sane = size.width >= 0
                && size.height >= 0
                && size.at_most(Size::square(2 * LARGEST.width)) == *size;
            is_sane.then_some(())?;
            let write = |pixels: &mut Pixels| {
                let start = usize::try_from(*top).ok()? * size.width as usize;
                let colors = pixels.colors_mut().get_mut(start..start + bytes.len() / 4)?;
                for (color, &four) in colors.iter_mut().zip(bytes.as_chunks().0) {
                    *color = Color(u32::from_le_bytes(four) & 0xff_ffff)
                }
                Some(())
            };
            let old = match *slot {
                Slot::Surface(pane, index) => {
                    self.surfaces.remove(&(pane, index)).filter(|old| old.size() == *size)
                }
                Slot::Sprite(..) => None,
            };
            (old.is_some() || bytes.len() == 4 * size.area()).then_some(())?;
            let mut pixels =
                old.map_or_else(|| Pixels::new(*size, Color::BLACK), Rc::unwrap_or_clone);
            write(&mut pixels)?;
            match *slot {
                Slot::Surface(pane, index) => {
                    drop(self.surfaces.insert((pane, index % MOST_SURFACES), Rc::new(pixels)))
                }
                Slot::Sprite(number, base) => {
                    let mut sprite = Sprite::new(("host", number), *size, move || pixels.clone());
                    if let Some(base) = base.and_then(|base| self.sprite(base)) {
                        sprite = sprite.like(base);
                    }
                    self.sprites.insert(number, sprite);
                }
            }
        }
        Some(())
    }

    pub fn sprite(&self, number: u64) -> Option<Sprite> {
        self.sprites.get(&number).cloned()
    }

    pub fn draw(&self, pane: Pane, items: &[(Rect, Paint)], frame: &mut Frame) {
        let is_near =
            |numbers: &[i32]| numbers.iter().all(|number| number.unsigned_abs() < 1 << 24);
        for (rect, paint) in
            items.iter().filter(|(rect, _)| is_near(&[rect.x, rect.y, rect.width, rect.height]))
        {
            match *paint {
                Paint::Fill(color) => frame.fill(*rect, Color(color.0 & 0xff_ffff)),
                Paint::Sprite(number, origin) if is_near(&origin.to_array()) => self
                    .sprites
                    .get(&number)
                    .into_iter()
                    .for_each(|sprite| frame.sprite_part(sprite, origin, *rect)),
                Paint::Surface(index, origin) if is_near(&origin.to_array()) => self
                    .surfaces
                    .get(&(pane, index))
                    .into_iter()
                    .for_each(|pixels| frame.surface_part(pixels.clone(), origin, *rect)),
                _ => {}
            }
        }
    }
}
