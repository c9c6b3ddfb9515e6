//! One key for all the mirror images and rotations of a position.

use super::grid::{Grid, Points, each};
use super::position::Position;
use crate::nogo::rules::Spot;

/// A set of points under each of the eight symmetries of a square.
type Images = [Points; 8];

pub struct Symmetries {
    images_of_point: Vec<Images>,
}

/// A position's images, from which the keys of later positions follow cheaply.
#[derive(Clone, Copy, Default)]
pub struct Views {
    position: Position,
    own: Images,
    enemy: Images,
}

impl Symmetries {
    pub fn new(grid: &Grid, height: usize, width: usize) -> Self {
        let image = |Spot { row, column }: Spot, symmetry: usize| {
            let row = if symmetry & 1 == 0 { row } else { height - 1 - row };
            let column = if symmetry & 2 == 0 { column } else { width - 1 - column };
            let transposes = symmetry & 4 != 0 && height == width;
            grid.point(if transposes {
                Spot { row: column, column: row }
            } else {
                Spot { row, column }
            })
        };
        let images =
            |point: Points| std::array::from_fn(|symmetry| image(grid.spot(point), symmetry));
        Self { images_of_point: each(grid.all).map(images).collect() }
    }

    /// The views of `position`, which has all the stones of `earlier` on the same sides.
    pub fn extend(&self, earlier: &Views, position: Position) -> Views {
        let add = |mut images: Images, points: Points| {
            for point in each(points) {
                let added = &self.images_of_point[point.trailing_zeros() as usize];
                images = std::array::from_fn(|symmetry| images[symmetry] | added[symmetry]);
            }
            images
        };
        Views {
            position,
            own: add(earlier.own, position.own ^ earlier.position.own),
            enemy: add(earlier.enemy, position.enemy ^ earlier.position.enemy),
        }
    }
}

impl Views {
    pub fn swapped(&self) -> Self {
        Self { position: self.position.swapped(), own: self.enemy, enemy: self.own }
    }

    /// The least image. It is the whole position, so two keys never collide.
    pub fn key(&self) -> Position {
        let packed = |symmetry: usize| {
            u128::from(self.own[symmetry]) << 64 | u128::from(self.enemy[symmetry])
        };
        let least = (0..8).map(packed).fold(u128::MAX, u128::min);
        Position { own: (least >> 64) as Points, enemy: least as Points }
    }
}
