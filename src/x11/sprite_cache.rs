//! Keeps painted sprites in pixmaps on the server, within a budget.

use super::dither;
use super::pen::{Pen, Target};
use crate::gfx::Point;
use crate::ui::Sprite;
use anyhow::Result;
use std::collections::HashMap;
use x11rb::protocol::xproto::{ConnectionExt, Pixmap};

/// Enough for every card of a game that fills a 4K screen.
const BUDGET_PIXELS: usize = 12 << 20;
/// What a pixmap costs besides its pixels, so that tiny ones are bounded in number too.
const OVERHEAD_PIXELS: usize = 2048;

pub struct SpriteCache {
    /// By the sprite's key and the phase of its dithering.
    entries: HashMap<(u64, Point), Entry>,
    /// For each request for a pixmap since the last refusal, the pixels held before it.
    requests: HashMap<u16, usize>,
    budget: usize,
    pixels: usize,
    clock: u64,
}

struct Entry {
    pixmap: Pixmap,
    pixels: usize,
    last_used: u64,
}

impl Default for SpriteCache {
    fn default() -> Self {
        Self {
            entries: HashMap::new(),
            requests: HashMap::new(),
            budget: BUDGET_PIXELS,
            pixels: 0,
            clock: 0,
        }
    }
}

impl SpriteCache {
    /// The pixmap that holds `sprite` for showing at `origin`, unless there is no room for it.
    /// It lasts until the next call.
    pub fn pixmap(
        &mut self,
        pen: &mut Pen<'_>,
        sprite: &Sprite,
        origin: Point,
    ) -> Result<Option<Pixmap>> {
        let period = if pen.format.dither().is_some() { dither::SIDE } else { 1 };
        let phase = Point::new(origin.x.rem_euclid(period), origin.y.rem_euclid(period));
        self.clock += 1;
        if let Some(entry) = self.entries.get_mut(&(sprite.key(), phase)) {
            entry.last_used = self.clock;
            return Ok(Some(entry.pixmap));
        }
        let whole = sprite.size().into();
        let pixels = sprite.size().area() + OVERHEAD_PIXELS;
        if pixels > self.budget / 2 {
            return Ok(None);
        }
        // On a local display, painting the base too would cost more than its bytes save.
        let mut cached_base = None;
        if pen.display.is_remote
            && let Some(base) = sprite.base()
            && let Some(base_pixmap) = self.pixmap(pen, base, origin)?
        {
            cached_base = Some((base, base_pixmap));
        }
        for pixmap in self.make_room(pixels) {
            pen.display.connection.free_pixmap(pixmap)?;
        }

        let (pixmap, request) = pen.pixmap(sprite.size())?;
        let target = Target { drawable: pixmap, phase };
        let corner = Point::default();
        let mut shown = None;
        if let Some((base, base_pixmap)) = cached_base {
            pen.copy(base_pixmap, corner, target, whole)?;
            shown = Some(base.paint());
        }
        pen.update(target, &sprite.paint(), shown.as_ref(), whole, corner)?;

        self.requests.insert(request, self.pixels);
        let entry = Entry { pixmap, pixels, last_used: self.clock };
        self.entries.insert((sprite.key(), phase), entry);
        self.pixels += pixels;

        Ok(Some(pixmap))
    }

    pub fn has_met_refusal(&self) -> bool {
        self.budget < BUDGET_PIXELS
    }

    /// Starts afresh with half of what the server held when it refused `request`.
    pub fn shrink(&mut self, pen: &Pen<'_>, request: u16) -> Result<()> {
        if let Some(&held) = self.requests.get(&request) {
            log::debug!("the server refused a pixmap when it held {held} pixels of ours");
            self.budget = held / 2;
            self.requests.clear();
            for pixmap in self.make_room(BUDGET_PIXELS) {
                pen.display.connection.free_pixmap(pixmap)?;
            }
        }
        Ok(())
    }

    /// Forgets the sprites unused for longest until `pixels` more fit. Returns their pixmaps.
    fn make_room(&mut self, pixels: usize) -> Vec<Pixmap> {
        let mut freed = Vec::new();
        while self.pixels + pixels > self.budget {
            let oldest =
                self.entries.iter().min_by_key(|(_, entry)| entry.last_used).map(|(&key, _)| key);
            let Some(entry) = oldest.and_then(|key| self.entries.remove(&key)) else { break };
            self.pixels -= entry.pixels;
            freed.push(entry.pixmap);
        }
        freed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_longest_unused_sprites_make_room() {
        let quarter = BUDGET_PIXELS / 4;
        let entry = |(pixmap, last_used): (u32, u64)| {
            ((pixmap.into(), Point::default()), Entry { pixmap, pixels: quarter, last_used })
        };
        let mut cache = SpriteCache {
            entries: [(1, 9), (2, 3), (3, 5)].map(entry).into(),
            pixels: 3 * quarter,
            ..SpriteCache::default()
        };
        assert!(cache.make_room(quarter).is_empty());
        assert_eq!(cache.make_room(3 * quarter), [2, 3]);
        assert_eq!(cache.make_room(9 * quarter), [1]);
    }
}
