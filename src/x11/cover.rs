//! Finds few rectangles that paint a picture. Colours go from the commonest to the rarest, and a
//! rectangle may spill over whatever a later colour will paint, as a square does under its piece.

use crate::gfx::{Color, Pixels, Rect};
use std::cmp::Reverse;
use std::collections::HashMap;

/// Bounds the search for one rectangle.
const MOST_ROWS: i32 = 128;

/// Each colour with its rectangles, in the order of painting.
pub type Layers = Vec<(Color, Vec<Rect>)>;

/// Covers the pixels of `part` for which `is_stale` holds, given x and y.
pub fn layers(pixels: &Pixels, part: Rect, is_stale: impl Fn(i32, i32) -> bool) -> Layers {
    let colors: Vec<Color> = pixels.rows_in(part).flatten().copied().collect();
    let places = (part.y..part.bottom()).flat_map(|y| (part.x..part.right()).map(move |x| (x, y)));
    let is_stale: Vec<bool> = places.map(|(x, y)| is_stale(x, y)).collect();
    let runs = || colors.chunk_by(PartialEq::eq);
    let mut counts = HashMap::<Color, usize>::new();
    for run in runs() {
        *counts.entry(run[0]).or_default() += run.len();
    }
    let mut layers: Layers = counts.keys().map(|&color| (color, Vec::new())).collect();
    layers.sort_by_key(|&(color, _)| (Reverse(counts[&color]), color));
    let turn_of: HashMap<Color, u32> = layers.iter().map(|&(color, _)| color).zip(0..).collect();
    let turns = runs().flat_map(|run| std::iter::repeat_n(turn_of[&run[0]], run.len())).collect();

    let mut grid = Grid { turns, is_open: is_stale.clone(), is_stale, width: part.width as usize };
    for start in 0..colors.len() {
        if grid.is_open[start] {
            let layer = grid.turns[start] as usize;
            layers[layer].1.push(grid.cover_from(start).shifted(part.x, part.y));
        }
    }
    layers.retain(|(_, rects)| !rects.is_empty());
    layers
}

struct Grid {
    /// For each pixel, its colour's place in the order.
    turns: Vec<u32>,
    /// One that is not will not be painted, so only its own colour may spill over it.
    is_stale: Vec<bool>,
    /// Whether no rectangle of its own colour covers it yet.
    is_open: Vec<bool>,
    width: usize,
}

impl Grid {
    /// Of the rectangles whose top row holds `start`, the one that covers most open pixels.
    fn cover_from(&mut self, start: usize) -> Rect {
        let x = start % self.width;
        let top = start / self.width;
        let turn = self.turns[start];
        let mut columns = 0..self.width;
        let mut best = (0, 0..0, 0);
        let mut gains = Vec::new();
        for (row, height) in
            (top * self.width..self.turns.len()).step_by(self.width).zip(1..=MOST_ROWS)
        {
            let turns = &self.turns[row..];
            let is_open = &self.is_open[row..];
            let is_stale = &self.is_stale[row..];
            let is_free = |&column: &usize| {
                turns[column] == turn || (turns[column] > turn && is_stale[column])
            };
            if !is_free(&x) {
                break;
            }
            let left = x - (columns.start..x).rev().take_while(is_free).count();
            gains.drain(..gains.len().min(left - columns.start));
            columns = left..x + (x..columns.end).take_while(is_free).count();
            gains.resize(columns.len(), 0);
            for (gain, column) in gains.iter_mut().zip(columns.clone()) {
                *gain += u32::from(is_open[column] && turns[column] == turn);
            }
            let gain = gains.iter().sum();
            if gain > best.0 {
                best = (gain, columns.clone(), height);
            }
        }
        let (gain, columns, height) = best;
        for row in top..top + height as usize {
            for place in columns.clone().map(|column| row * self.width + column) {
                self.is_open[place] &= self.turns[place] != turn;
            }
        }
        let columns = if gain == 1 { x..x + 1 } else { columns };
        Rect::new(columns.start as i32, top as i32, columns.len() as i32, height)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chance::Chance;
    use crate::gfx::Size;

    const SIZE: Size = Size::new(40, 24);

    #[test]
    fn the_layers_make_the_window_equal_to_the_picture() {
        let mut chance = Chance::new(1);
        let mut window = Pixels::new(SIZE, Color::BLACK);
        for _ in 0..500 {
            let mut next = window.clone();
            let (patches, largest) = chance.pick(&[(0, 1), (4, 20), (3000, 2)]).unwrap();
            for _ in 0..patches {
                let [x, y, width, height] =
                    [40, 24, largest, largest].map(|bound| chance.below(bound) as i32);
                next.fill(Rect::new(x, y, width, height), Color(chance.below(9) as u32));
            }
            let is_stale = |x: i32, y: i32| next.row(y)[x as usize] != window.row(y)[x as usize];
            for (color, rects) in layers(&next, SIZE.into(), is_stale) {
                for rect in rects {
                    window.fill(rect, color);
                }
            }
            assert_eq!(window, next);
        }
    }

    #[test]
    fn a_patch_on_a_ground_is_two_rectangles() {
        let mut pixels = Pixels::new(SIZE, Color::BLACK);
        let patch = Rect::new(3, 4, 20, 10);
        pixels.fill(patch, Color::WHITE);
        assert_eq!(
            layers(&pixels, SIZE.into(), |_, _| true),
            [(Color::BLACK, vec![SIZE.into()]), (Color::WHITE, vec![patch])]
        );
    }
}
