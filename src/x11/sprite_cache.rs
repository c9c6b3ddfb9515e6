//! Keeps painted sprites in pixmaps on the server, within a budget.

use super::Display;
use super::presenter::put_pixels;
use crate::gfx::Point;
use crate::ui::Sprite;
use anyhow::Result;
use std::collections::HashMap;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ConnectionExt, Gcontext, Pixmap};

/// Enough for every card of a game that fills a 4K screen.
const BUDGET_PIXELS: usize = 12 << 20;
/// What a pixmap costs besides its pixels, so that tiny ones are bounded in number too.
const OVERHEAD_PIXELS: usize = 2048;

#[derive(Default)]
pub struct SpriteCache {
    entries: HashMap<u64, Entry>,
    pixels: usize,
    clock: u64,
}

struct Entry {
    pixmap: Pixmap,
    pixels: usize,
    last_used: u64,
}

impl SpriteCache {
    /// The pixmap that holds `sprite`. It lasts until the next call.
    pub fn pixmap(&mut self, display: &Display, pen: Gcontext, sprite: &Sprite) -> Result<Pixmap> {
        self.clock += 1;
        if let Some(entry) = self.entries.get_mut(&sprite.key()) {
            entry.last_used = self.clock;
            return Ok(entry.pixmap);
        }
        let connection = &display.connection;
        let size = sprite.size();
        let pixels = size.area() + OVERHEAD_PIXELS;
        for pixmap in self.make_room(pixels) {
            connection.free_pixmap(pixmap)?;
        }
        let pixmap = connection.generate_id()?;
        connection.create_pixmap(
            display.format.depth,
            pixmap,
            display.screen.root,
            size.width as u16,
            size.height as u16,
        )?;
        put_pixels(display, pixmap, pen, &sprite.paint(), size.into(), Point::default())?;
        self.pixels += pixels;
        self.entries.insert(sprite.key(), Entry { pixmap, pixels, last_used: self.clock });
        Ok(pixmap)
    }

    /// Forgets the sprites unused for longest until `pixels` more fit. Returns their pixmaps.
    fn make_room(&mut self, pixels: usize) -> Vec<Pixmap> {
        let mut freed = Vec::new();
        while self.pixels + pixels > BUDGET_PIXELS {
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
            (pixmap.into(), Entry { pixmap, pixels: quarter, last_used })
        };
        let mut cache = SpriteCache {
            entries: [(1, 9), (2, 3), (3, 5)].map(entry).into(),
            pixels: 3 * quarter,
            clock: 9,
        };
        assert!(cache.make_room(quarter).is_empty());
        assert_eq!(cache.make_room(3 * quarter), [2, 3]);
        assert_eq!(cache.make_room(9 * quarter), [1]);
    }
}
