//! Positions, and the tactics that need no search tree: forced replies and ladders.

use super::grid::{Grid, Points, each, has_several};

/// The stones, as the side to move sees them. It is quiet if no string is in atari.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Position {
    pub own: Points,
    pub enemy: Points,
}

/// Where a move leads, for the side that made it, once every atari is answered.
#[derive(Clone, Copy)]
pub enum Sequel {
    Won,
    Lost,
    Quiet { position: Position, keeps_turn: bool },
}

impl Position {
    pub fn empty(self, grid: &Grid) -> Points {
        grid.all ^ self.own ^ self.enemy
    }

    pub fn swapped(self) -> Self {
        Self { own: self.enemy, enemy: self.own }
    }

    /// Plays `point` and the forced replies to it. No string may be in atari, except own ones
    /// whose liberty is `point`. So nobody can capture, and a stone left in atari loses.
    pub fn play(mut self, grid: &Grid, mut point: Points) -> Sequel {
        let mut is_mover = true;
        loop {
            self.own |= point;
            let empty = self.empty(grid);
            if !has_several(some_liberties(grid, point, self.own, empty)) {
                return if is_mover { Sequel::Lost } else { Sequel::Won };
            }
            let escapes = each(grid.beside(point) & self.enemy)
                .map(|stone| some_liberties(grid, stone, self.enemy, empty))
                .filter(|&liberties| !has_several(liberties))
                .fold(0, |escapes, liberty| escapes | liberty);
            if has_several(escapes) {
                return if is_mover { Sequel::Won } else { Sequel::Lost };
            }
            self = self.swapped();
            point = escapes;
            is_mover = !is_mover;
            if escapes == 0 {
                return Sequel::Quiet { position: self, keeps_turn: is_mover };
            }
        }
    }

    /// Whether the side to move in a quiet position captures by ataris alone, starting on a string
    /// with a stone in `prey`. Only what runs is chased, so some such wins are left to the search.
    pub fn wins_ladder(self, grid: &Grid, prey: Points) -> bool {
        let ataris = grid
            .liberties(prey, self.enemy, self.empty(grid))
            .filter(|&liberties| !has_several(liberties & (liberties - 1)))
            .fold(0, |ataris, liberties| ataris | liberties);
        each(ataris).any(|atari| match self.play(grid, atari) {
            Sequel::Won => true,
            Sequel::Quiet { position, keeps_turn: true } => {
                position.wins_ladder(grid, position.enemy ^ self.enemy)
            }
            _ => false,
        })
    }
}

/// The liberties of the string through `string`, cut short once two are known.
fn some_liberties(grid: &Grid, mut string: Points, stones: Points, empty: Points) -> Points {
    loop {
        let around = grid.beside(string);
        let grown = string | (around & stones);
        if grown == string || has_several(around & empty) {
            return around & empty;
        }
        string = grown;
    }
}
