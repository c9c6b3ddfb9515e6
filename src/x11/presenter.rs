//! Sends the pieces of a frame to the server.

use super::pen::{Pen, Target};
use super::sprite_cache::SpriteCache;
use crate::gfx::{Color, Pixels, Point, Rect};
use crate::ui::{Content, Damage, Frame, Item, Sprite};
use anyhow::Result;
use std::collections::{BTreeMap, HashMap};
use x11rb::protocol::xproto::{ChangeWindowAttributesAux, ConnectionExt, Drawable, Window};

pub struct Presenter<'a> {
    pen: Pen<'a>,
    sprites: SpriteCache,
}

impl<'a> Presenter<'a> {
    pub fn new(pen: Pen<'a>) -> Self {
        Self { pen, sprites: SpriteCache::default() }
    }

    /// The bytes sent since the last call, roughly.
    pub fn take_bytes(&mut self) -> usize {
        std::mem::take(&mut self.pen.bytes)
    }

    /// The pieces must not overlap, since they are painted in the cheapest order.
    pub fn paint(&mut self, drawable: Drawable, pieces: &[Item]) -> Result<()> {
        let target = Target { drawable, phase: Point::default() };
        let mut fills = BTreeMap::<Color, Vec<Rect>>::new();
        // The sprites for which the server has no room.
        let mut uncached: HashMap<u64, Pixels> = HashMap::new();
        for Item { rect, content } in pieces {
            let within = |origin: &Point| rect.shifted(-origin.x, -origin.y);
            match content {
                Content::Fill(color) => fills.entry(*color).or_default().push(*rect),
                Content::Surface(surface, origin) => {
                    let shown = surface.shown.as_deref();
                    self.pen.update(target, &surface.pixels, shown, within(origin), *origin)?
                }
                Content::Sprite(sprite, origin) => {
                    match self.sprites.pixmap(&mut self.pen, sprite, *origin)? {
                        Some(pixmap) => {
                            self.pen.copy(pixmap, within(origin).origin(), target, *rect)?
                        }
                        None => {
                            let pixels =
                                uncached.entry(sprite.key()).or_insert_with(|| sprite.paint());
                            self.pen.update(target, pixels, None, within(origin), *origin)?
                        }
                    }
                }
            }
        }
        for (color, rects) in fills {
            self.pen.fill(target, color, rects)?;
        }
        Ok(())
    }

    /// Sends sprites before they are shown, unless room is so short that they would only push each
    /// other out.
    pub fn send_ahead(&mut self, sprites: &[Sprite]) -> Result<()> {
        if self.sprites.has_met_refusal() {
            return Ok(());
        }
        for sprite in sprites {
            self.sprites.pixmap(&mut self.pen, sprite, Point::default())?;
        }
        Ok(())
    }

    /// Makes `frame` the background of a new window. It then shows as soon as the window does,
    /// which is a round trip before we hear of that.
    pub fn underlay(&mut self, window: Window, frame: &Frame) -> Result<()> {
        let connection = &self.pen.display.connection;
        let (pixmap, _) = self.pen.pixmap(frame.size())?;
        self.paint(pixmap, &Damage::default().repair(frame))?;
        connection.change_window_attributes(
            window,
            &ChangeWindowAttributesAux::new().background_pixmap(pixmap),
        )?;
        connection.free_pixmap(pixmap)?;
        Ok(())
    }

    /// The server had no room for the pixmap of this request. All must be painted again.
    pub fn note_refusal(&mut self, request: u16) -> Result<()> {
        if self.pen.tile.is_some_and(|(_, asked)| asked == request) {
            self.pen.tile = None;
        }
        self.sprites.shrink(&self.pen, request)
    }
}
