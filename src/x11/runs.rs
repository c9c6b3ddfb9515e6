//! Finds the cheaper way to bring part of a surface up to date: an image of what changed, or
//! rectangles of one colour.

use crate::gfx::{Color, Pixels, Rect};
use std::collections::HashSet;

/// Surfaces are judged in bands of this height, since one may hold both a photograph and flat colour.
pub const BAND_HEIGHT: i32 = 24;
const RECTANGLE_BYTES: usize = 8;
const POINT_BYTES: usize = 4;
/// For changing the colour and beginning its requests.
const COLOR_BYTES: usize = 32;

#[derive(Debug, PartialEq, Eq)]
pub enum Update {
    Image(Rect),
    Runs(Vec<(Color, Rect)>),
}

/// `shown` is what the window holds in `band` now, if that is known.
pub fn update(
    pixels: &Pixels,
    shown: Option<&Pixels>,
    band: Rect,
    bytes_per_pixel: usize,
) -> Update {
    let changed = shown.map_or(band, |shown| changed_part(pixels, shown, band));
    let image_bytes = changed.size().area() * bytes_per_pixel;
    let columns = changed.x as usize..changed.right() as usize;
    let mut runs: Vec<(Color, Rect)> = Vec::new();
    // The runs that reach down to the row above, from left to right.
    let mut open: Vec<usize> = Vec::new();
    for y in changed.y..changed.bottom() {
        let mut above = std::mem::take(&mut open).into_iter().peekable();
        let mut start = columns.start;
        for run in pixels.row(y)[columns.clone()].chunk_by(|one, next| one == next) {
            let (color, span) = (run[0], start..start + run.len());
            start = span.end;
            let is_stale = |&x: &usize| shown.is_none_or(|shown| shown.row(y)[x] != color);
            let Some((first, last)) = span.clone().find(is_stale).zip(span.rev().find(is_stale))
            else {
                continue;
            };
            let rect = Rect::new(first as i32, y, (last + 1 - first) as i32, 1);
            while above.next_if(|&index| runs[index].1.x < rect.x).is_some() {}
            let taller = above.next_if(|&index| {
                (runs[index].0, runs[index].1.x, runs[index].1.width) == (color, rect.x, rect.width)
            });
            open.push(taller.unwrap_or(runs.len()));
            match taller {
                Some(index) => runs[index].1.height += 1,
                None => runs.push((color, rect)),
            }
        }
        if runs.len() * POINT_BYTES > image_bytes {
            return Update::Image(changed);
        }
    }
    if cost_exceeds(&runs, image_bytes) { Update::Image(changed) } else { Update::Runs(runs) }
}

fn cost_exceeds(runs: &[(Color, Rect)], bytes: usize) -> bool {
    let cost = |rect: &Rect| if rect.size().area() == 1 { POINT_BYTES } else { RECTANGLE_BYTES };
    let shapes: usize = runs.iter().map(|(_, rect)| cost(rect)).sum();
    // Counting the colours is slow, and seldom needed.
    let colors = || runs.iter().map(|&(color, _)| color).collect::<HashSet<_>>().len();
    shapes + runs.len() * COLOR_BYTES > bytes && shapes + colors() * COLOR_BYTES > bytes
}

fn changed_part(pixels: &Pixels, shown: &Pixels, band: Rect) -> Rect {
    let columns = band.x as usize..band.right() as usize;
    let in_row = |y: i32| {
        let pairs = || pixels.row(y)[columns.clone()].iter().zip(&shown.row(y)[columns.clone()]);
        let (first, last) = (
            pairs().position(|(new, old)| new != old)?,
            pairs().rposition(|(new, old)| new != old)?,
        );
        Some(Rect::new(band.x + first as i32, y, (last + 1 - first) as i32, 1))
    };
    (band.y..band.bottom()).filter_map(in_row).fold(Rect::default(), Rect::union)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chance::Chance;
    use crate::gfx::Size;

    const SIZE: Size = Size::new(40, 24);

    #[test]
    fn an_update_makes_the_window_equal_to_the_surface() {
        let mut chance = Chance::new(1);
        let mut window = Pixels::new(SIZE, Color::BLACK);
        for round in 0..500 {
            let mut next = window.clone();
            let (patches, largest) = chance.pick(&[(0, 1), (4, 20), (3000, 2)]).unwrap();
            for _ in 0..patches {
                let [x, y, width, height] =
                    [40, 24, largest, largest].map(|bound| chance.below(bound) as i32);
                next.fill(Rect::new(x, y, width, height), Color(chance.below(9) as u32));
            }
            match update(&next, Some(&window).filter(|_| round % 5 != 0), SIZE.into(), 4) {
                Update::Image(part) => window.copy(part, &next, part.origin()),
                Update::Runs(runs) => {
                    runs.into_iter().rev().for_each(|(color, rect)| window.fill(rect, color))
                }
            }
            assert_eq!(window, next);
        }
    }

    #[test]
    fn a_flat_patch_is_one_rectangle_and_noise_is_an_image() {
        let (shown, patch) = (Pixels::new(SIZE, Color::BLACK), Rect::new(3, 4, 20, 10));
        let mut next = shown.clone();
        next.fill(patch, Color::WHITE);
        assert_eq!(
            update(&next, Some(&shown), SIZE.into(), 4),
            Update::Runs(vec![(Color::WHITE, patch)])
        );
        next.colors_mut().iter_mut().zip(1..).for_each(|(color, value)| *color = Color(value));
        assert_eq!(update(&next, Some(&shown), SIZE.into(), 4), Update::Image(SIZE.into()));
    }
}
