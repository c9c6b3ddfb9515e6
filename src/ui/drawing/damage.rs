//! Works out the least painting that turns one frame into the next.

use super::frame::Surface;
use crate::gfx::{Rect, Region};
use crate::ui::{Content, Frame, Item};
use std::collections::{HashMap, HashSet};

#[derive(Default)]
pub struct Damage {
    /// What the window shows, each item with its place in the order.
    shown: HashMap<Item, usize>,
    stale: Region,
}

impl Damage {
    /// Notes that the window has lost this part of its picture.
    pub fn expose(&mut self, rect: Rect) {
        self.stale.add(rect);
    }

    /// The pieces of `frame` to paint. They never overlap, so nothing flickers and their order is free.
    pub fn repair(&mut self, frame: &Frame) -> Vec<Item> {
        let items = distinct_items(frame);
        let changed_surfaces = self.take_over(&items);
        let mut stale = std::mem::take(&mut self.stale);
        let mut pieces = Vec::new();
        for ChangedSurface { index, content } in changed_surfaces {
            let mut visible = Region::default();
            visible.add(items[index].rect);
            for above in &items[index + 1..] {
                visible.take(above.rect);
            }
            for rect in stale.rects() {
                visible.take(rect);
            }
            for rect in visible.rects() {
                pieces.push(Item { rect, content: content.clone() });
            }
        }
        for item in items.iter().rev() {
            if stale.is_empty() {
                break;
            }
            for rect in stale.take(item.rect) {
                pieces.push(Item { rect, content: item.content.clone() });
            }
        }
        pieces
    }

    /// Makes `items` what the window shows. The place of each item that has come, gone or changed its
    /// rank becomes stale.
    fn take_over(&mut self, items: &[&Item]) -> Vec<ChangedSurface> {
        let mut highest_kept = 0;
        let mut changed_surfaces = Vec::new();
        for (index, &item) in items.iter().enumerate() {
            match self.shown.remove_entry(item) {
                Some((old, order)) if order >= highest_kept => {
                    highest_kept = order;
                    if let Some(content) = change(&old.content, &item.content) {
                        changed_surfaces.push(ChangedSurface { index, content });
                    }
                }
                _ => self.stale.add(item.rect),
            }
        }
        let mut gone: Vec<(Item, usize)> = self.shown.drain().collect();
        gone.sort_by_key(|&(_, order)| order);
        for (item, _) in gone {
            self.stale.add(item.rect);
        }
        for (order, &item) in items.iter().enumerate() {
            self.shown.insert(item.clone(), order);
        }
        changed_surfaces
    }
}

/// A surface that has kept its place, but has other pixels.
struct ChangedSurface {
    /// Among the frame's items.
    index: usize,
    content: Content,
}

/// In a small window, things are squeezed into the same place. One that is there twice would be
/// found only once among those shown, and be painted for ever. So only the upper one is kept.
fn distinct_items(frame: &Frame) -> Vec<&Item> {
    let mut seen = HashSet::new();
    let mut items = Vec::new();
    for item in frame.items().iter().rev() {
        if seen.insert(item) {
            items.push(item);
        }
    }
    items.reverse();
    items
}

/// A surface whose pixels differ, together with its old ones. One that was merely painted again
/// must give nothing, or the frame that answers it would start the next.
fn change(old: &Content, new: &Content) -> Option<Content> {
    let (Content::Surface(old, _), Content::Surface(new, origin)) = (old, new) else { return None };
    if old.pixels == new.pixels {
        return None;
    }
    let surface = Surface { pixels: new.pixels.clone(), shown: Some(old.pixels.clone()) };
    Some(Content::Surface(surface, *origin))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chance::Chance;
    use crate::gfx::{Color, Pixels, Size};
    use crate::ui::Sprite;
    use crate::ui::drawing::frame::paint_items;
    use std::rc::Rc;

    const SIZE: Size = Size::new(40, 30);

    fn any_rect(chance: &mut Chance) -> Rect {
        let [x, y, width, height] = [45, 35, 20, 20].map(|bound| chance.below(bound) as i32);
        Rect::new(x - 5, y - 5, width, height)
    }

    fn frame_of(things: &[(Rect, u32)]) -> Frame {
        let mut frame = Frame::new(SIZE, Color::WHITE);
        for &(rect, look) in things {
            let paint = move || {
                let mut pixels = Pixels::new(rect.size(), Color::BLACK);
                for (color, value) in pixels.colors_mut().iter_mut().zip(look..) {
                    *color = Color(value);
                }
                pixels
            };
            match look % 3 {
                0 => frame.fill(rect, Color(look)),
                1 => frame.surface(Rc::new(paint()), rect.origin()),
                _ => frame.sprite(&Sprite::new(look, rect.size(), paint), rect.origin()),
            }
        }
        frame
    }

    #[test]
    fn repairs_keep_the_window_equal_to_the_frame() {
        let mut chance = Chance::new(1);
        let mut things: Vec<(Rect, u32)> =
            (0..12).map(|look| (any_rect(&mut chance), look)).collect();
        let mut window = Pixels::new(SIZE, Color::BLACK);
        let mut damage = Damage::default();
        for _ in 0..2000 {
            let one = chance.below(things.len());
            let other = chance.below(things.len());
            match chance.below(4) {
                0 => things.swap(one, other),
                1 => things[one].1 = chance.below(20) as u32,
                2 => things[one].0 = any_rect(&mut chance),
                _ => {
                    let covered = any_rect(&mut chance);
                    window.fill(covered, Color::BLACK);
                    damage.expose(covered);
                }
            }
            let frame = frame_of(&things);
            let pieces = damage.repair(&frame);
            for (index, piece) in pieces.iter().enumerate() {
                assert!(
                    pieces[..index].iter().all(|other| other.rect.intersect(piece.rect).is_empty())
                );
            }
            for Item { rect, content } in &pieces {
                if let Content::Surface(Surface { shown: Some(shown), .. }, origin) = content {
                    let mut claimed = window.clone();
                    claimed.copy(*rect, shown, rect.origin() - *origin);
                    assert_eq!(claimed, window);
                }
            }
            paint_items(&pieces, &mut window);
            assert_eq!(window, frame.compose());
        }
    }

    #[test]
    fn only_what_changed_is_painted() {
        let still = Rect::new(0, 0, 9, 9);
        let changing = Rect::new(20, 20, 5, 5);
        let mut damage = Damage::default();
        damage.repair(&frame_of(&[(still, 2), (changing, 5)]));
        let next = frame_of(&[(still, 2), (changing, 3)]);
        assert_eq!(
            damage.repair(&next).iter().map(|piece| piece.rect).collect::<Vec<_>>(),
            [changing]
        );
        assert!(damage.repair(&next).is_empty());
    }

    #[test]
    fn a_thing_that_is_there_twice_is_painted_once() {
        let rect = Rect::new(0, 0, 9, 9);
        let mut damage = Damage::default();
        let frame = frame_of(&[(rect, 3), (rect.inset(2, 2), 2), (rect, 3)]);
        damage.repair(&frame);
        assert!(damage.repair(&frame).is_empty());
    }

    #[test]
    fn a_surface_painted_again_alike_costs_nothing() {
        let surface = [(Rect::new(0, 0, 9, 9), 1)];
        let mut damage = Damage::default();
        damage.repair(&frame_of(&surface));
        assert!(damage.repair(&frame_of(&surface)).is_empty());
    }
}
