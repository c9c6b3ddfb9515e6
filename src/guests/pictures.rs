//! Frames as they cross to a guest: each sprite once, and of a surface the rows that have changed.

use super::wire::{LARGEST, Paint, Rows, Slot, Update};
use crate::gfx::{Color, Pixels, Rect};
use crate::ui::{Content, Frame, Pane, Sprite};
use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

/// When a guest holds more pixels of sprites than this, both ends start afresh.
const SPRITE_PIXELS: usize = 24 << 20;
/// The wooden Go board is many small surfaces, about a thousand in the largest window.
const MOST_SURFACES: usize = 4096;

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
        let mut items = Vec::new();
        let mut surfaces = 0;
        for item in frame.items() {
            let paint = match &item.content {
                Content::Fill(color) => Paint::Fill(*color),
                Content::Sprite(sprite, origin) => Paint::Sprite(self.sprite(sprite, new), *origin),
                Content::Surface(surface, origin) => {
                    let index = surfaces;
                    surfaces += 1;
                    new.extend(self.surface(pane, index, &surface.pixels));
                    Paint::Surface(index, *origin)
                }
            };
            items.push((item.rect, paint));
        }
        items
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
        if old.as_ref().is_some_and(|old| Rc::ptr_eq(old, pixels)) {
            return None;
        }
        let differs =
            |&line: &i32| old.as_ref().is_none_or(|old| old.row(line) != pixels.row(line));
        let height = pixels.size().height;
        let first = (0..height).find(differs)?;
        let last = (0..height).rfind(differs)?;
        Some(rows(Slot::Surface(pane, index), pixels, first..last + 1))
    }
}

/// What a guest has received.
#[derive(Default)]
pub struct Received {
    sprites: HashMap<u64, Sprite>,
    surfaces: HashMap<(Pane, usize), Rc<Pixels>>,
}

/// An update that no host of ours would send.
#[derive(Debug)]
pub struct BadUpdate;

impl Received {
    pub fn take_in(&mut self, update: &Update) -> Result<(), BadUpdate> {
        if update.starts_afresh {
            self.sprites.clear();
        }
        for rows in &update.rows {
            match rows.slot {
                Slot::Surface(_, MOST_SURFACES..) => return Err(BadUpdate),
                Slot::Surface(pane, index) => {
                    let pixels = apply(rows, self.surfaces.remove(&(pane, index)))?;
                    self.surfaces.insert((pane, index), Rc::new(pixels));
                }
                Slot::Sprite(number, base) => {
                    let pixels = apply(rows, None)?;
                    let mut sprite =
                        Sprite::new(("host", number), rows.size, move || pixels.clone());
                    if let Some(base) = base.and_then(|base| self.sprite(base)) {
                        sprite = sprite.like(base);
                    }
                    self.sprites.insert(number, sprite);
                }
            }
        }
        Ok(())
    }

    pub fn sprite(&self, number: u64) -> Option<Sprite> {
        self.sprites.get(&number).cloned()
    }

    pub fn draw(&self, pane: Pane, items: &[(Rect, Paint)], frame: &mut Frame) {
        let is_near =
            |numbers: &[i32]| numbers.iter().all(|number| number.unsigned_abs() < 1 << 24);
        for (rect, paint) in items {
            if !is_near(&[rect.x, rect.y, rect.width, rect.height]) {
                continue;
            }
            match *paint {
                Paint::Fill(color) => frame.fill(*rect, Color(color.0 & 0xff_ffff)),
                Paint::Sprite(number, origin) if is_near(&origin.to_array()) => {
                    if let Some(sprite) = self.sprites.get(&number) {
                        frame.sprite_part(sprite, origin, *rect);
                    }
                }
                Paint::Surface(index, origin) if is_near(&origin.to_array()) => {
                    if let Some(pixels) = self.surfaces.get(&(pane, index)) {
                        frame.surface_part(pixels.clone(), origin, *rect);
                    }
                }
                _ => {}
            }
        }
    }
}

/// Writes `rows` over the `old` picture. Without one of their size, they must be a whole picture.
fn apply(rows: &Rows, old: Option<Rc<Pixels>>) -> Result<Pixels, BadUpdate> {
    let Rows { size, top, ref bytes, .. } = *rows;
    let sides = 0..=2 * LARGEST.width;
    if !sides.contains(&size.width) || !sides.contains(&size.height) || top < 0 {
        return Err(BadUpdate);
    }
    let mut pixels = match old {
        Some(old) if old.size() == size => Rc::unwrap_or_clone(old),
        _ if bytes.len() == 4 * size.area() => Pixels::new(size, Color::BLACK),
        _ => return Err(BadUpdate),
    };
    let start = top as usize * size.width as usize;
    let colors = pixels.colors_mut().get_mut(start..start + bytes.len() / 4).ok_or(BadUpdate)?;
    for (color, &four) in colors.iter_mut().zip(bytes.as_chunks().0) {
        *color = Color(u32::from_le_bytes(four) & 0xff_ffff);
    }
    Ok(pixels)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::{Point, Size};

    #[test]
    fn a_frame_of_a_thousand_surfaces_arrives_whole_and_so_does_a_change() {
        const TILE: Size = Size::new(1, 2);
        let size = Size::new(1000, 2);
        let mut sent = Sent::default();
        let mut received = Received::default();
        for lower_color in [Color::BLACK, Color::WHITE] {
            let mut frame = Frame::new(size, Color::BLACK);
            for x in 0..size.width {
                let mut pixels = Pixels::new(TILE, Color(x as u32));
                pixels.fill(Rect::new(0, 1, 1, 1), lower_color);
                frame.surface(Rc::new(pixels), Point::new(x, 0));
            }
            let mut update = sent.begin_update();
            let items = sent.items(Pane::Main, &frame, &mut update.rows);
            received.take_in(&update).unwrap();
            let mut mirrored = Frame::new(size, Color::BLACK);
            received.draw(Pane::Main, &items, &mut mirrored);
            assert_eq!(mirrored.compose(), frame.compose());
        }
    }
}
