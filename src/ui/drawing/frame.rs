//! What a window shows: opaque rectangles from back to front.

use crate::gfx::{Color, Pixels, Point, Rect, Size};
use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;

/// An opaque picture that is painted once, on first use, and known by its key from then on.
#[derive(Clone)]
pub struct Sprite {
    key: u64,
    size: Size,
    paint: Rc<dyn Fn() -> Pixels>,
    base: Option<Rc<Sprite>>,
}

impl Sprite {
    /// `look` must hold everything but the size that the pixels depend on.
    pub fn new(look: impl Hash, size: Size, paint: impl Fn() -> Pixels + 'static) -> Self {
        let mut hasher = DefaultHasher::new();
        (look, size).hash(&mut hasher);
        Self { key: hasher.finish(), size, paint: Rc::new(paint), base: None }
    }

    /// Says that this sprite is much like `base`, so that only the difference need be sent.
    pub fn like(self, base: Self) -> Self {
        let is_kin = base != self && base.size == self.size;
        let base = if is_kin { Some(Rc::new(base)) } else { None };
        Self { base, ..self }
    }

    pub fn base(&self) -> Option<&Self> {
        self.base.as_deref()
    }

    pub fn key(&self) -> u64 {
        self.key
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn paint(&self) -> Pixels {
        (self.paint)()
    }
}

impl PartialEq for Sprite {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl Eq for Sprite {}

impl Hash for Sprite {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key.hash(state);
    }
}

/// A live picture. It stays the same item while its pixels change, so that only they are sent.
#[derive(Clone)]
pub struct Surface {
    pub pixels: Rc<Pixels>,
    /// In a piece to paint: what the window holds there now, if that is known.
    pub shown: Option<Rc<Pixels>>,
}

impl PartialEq for Surface {
    fn eq(&self, other: &Self) -> bool {
        self.pixels.size() == other.pixels.size()
    }
}

impl Eq for Surface {}

impl Hash for Surface {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.pixels.size().hash(state);
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Content {
    Fill(Color),
    /// A sprite, and where in the window its top left corner lies.
    Sprite(Sprite, Point),
    Surface(Surface, Point),
}

/// The part of `content` that lies in `rect`.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Item {
    pub rect: Rect,
    pub content: Content,
}

pub struct Frame {
    size: Size,
    items: Vec<Item>,
    /// Sprites that the next move will show. An idle link can send them ahead.
    pub soon: Vec<Sprite>,
    pub(in crate::ui) clip: Rect,
    /// Each line of text and its place, for tests to read and to click on.
    #[cfg(test)]
    pub texts: Vec<(String, Rect)>,
    /// The lines that were too wide for their places.
    #[cfg(test)]
    pub cut_texts: Vec<String>,
}

impl Frame {
    pub fn new(size: Size, ground: Color) -> Self {
        let mut frame = Self {
            size,
            items: Vec::new(),
            soon: Vec::new(),
            clip: size.into(),
            #[cfg(test)]
            texts: Vec::new(),
            #[cfg(test)]
            cut_texts: Vec::new(),
        };
        frame.fill(size.into(), ground);
        frame
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn items(&self) -> &[Item] {
        &self.items
    }

    pub fn fill(&mut self, rect: Rect, color: Color) {
        self.push(rect, Content::Fill(color));
    }

    pub fn sprite(&mut self, sprite: &Sprite, origin: Point) {
        self.sprite_part(sprite, origin, Rect::at(origin, sprite.size));
    }

    /// Shows only what falls into `rect` of a sprite placed at `origin`.
    pub fn sprite_part(&mut self, sprite: &Sprite, origin: Point, rect: Rect) {
        let part = rect.intersect(Rect::at(origin, sprite.size));
        self.push(part, Content::Sprite(sprite.clone(), origin));
    }

    pub fn surface(&mut self, pixels: Rc<Pixels>, origin: Point) {
        self.surface_part(pixels, origin, self.clip);
    }

    pub fn surface_part(&mut self, pixels: Rc<Pixels>, origin: Point, rect: Rect) {
        let part = rect.intersect(Rect::at(origin, pixels.size()));
        self.push(part, Content::Surface(Surface { pixels, shown: None }, origin));
    }

    fn push(&mut self, rect: Rect, content: Content) {
        let rect = rect.intersect(self.clip);
        if !rect.is_empty() {
            self.items.push(Item { rect, content });
        }
    }

    /// The picture that an X server would show.
    pub fn compose(&self) -> Pixels {
        let mut pixels = Pixels::new(self.size, Color::BLACK);
        paint_items(&self.items, &mut pixels);
        pixels
    }
}

pub(in crate::ui) fn paint_items(items: &[Item], pixels: &mut Pixels) {
    let mut painted = HashMap::new();
    for item in items {
        match &item.content {
            Content::Fill(color) => pixels.fill(item.rect, *color),
            Content::Surface(surface, origin) => {
                pixels.copy(item.rect, &surface.pixels, item.rect.origin() - *origin)
            }
            Content::Sprite(sprite, origin) => {
                let source = painted.entry(sprite.key).or_insert_with(|| sprite.paint());
                pixels.copy(item.rect, source, item.rect.origin() - *origin);
            }
        }
    }
}
