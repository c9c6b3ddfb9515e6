//! The points in a contact fight that both sides want, as far as the eight neighbours show.

use super::shapes::{Cell, Surroundings};
use crate::nogo::rules::Stone;
use std::sync::LazyLock;

/// A playout asks several times for each move, so the rules are applied once to all surroundings.
static IS_GOOD: LazyLock<Vec<bool>> =
    LazyLock::new(|| Surroundings::all().map(is_wanted).collect());

pub fn is_good_shape(surroundings: Surroundings) -> bool {
    IS_GOOD[surroundings.index()]
}

/// A point that is good for one side is as good for the other to take first.
fn is_wanted(surroundings: Surroundings) -> bool {
    let ring = surroundings.clockwise();
    let mut mirrored = ring;
    mirrored[1..].reverse();
    for mut ring in [ring, mirrored] {
        for _quarter in 0..4 {
            ring.rotate_left(2);
            if Stone::BOTH.into_iter().any(|stone| Outlook::new(ring, stone).is_good()) {
                return true;
            }
        }
    }
    false
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Seen {
    Friend,
    Enemy,
    Empty,
    Edge,
}

/// The neighbours of a new stone, as it sees them when it faces one way.
struct Outlook {
    ahead: Seen,
    ahead_right: Seen,
    right: Seen,
    behind_right: Seen,
    behind: Seen,
    behind_left: Seen,
    left: Seen,
    ahead_left: Seen,
}

impl Outlook {
    fn new(ring: [Cell; 8], stone: Stone) -> Self {
        let seen = ring.map(|cell| match cell {
            Cell::Empty => Seen::Empty,
            Cell::Edge => Seen::Edge,
            _ if cell == stone.into() => Seen::Friend,
            _ => Seen::Enemy,
        });
        let [ahead, ahead_right, right, behind_right, behind, behind_left, left, ahead_left] = seen;
        Self { ahead, ahead_right, right, behind_right, behind, behind_left, left, ahead_left }
    }

    /// Each rule is about an enemy stone straight ahead.
    fn is_good(&self) -> bool {
        if self.ahead != Seen::Enemy || self.is_in_tigers_mouth() {
            return false;
        }
        self.bends_round()
            || self.cuts()
            || self.pushes_between()
            || self.blocks()
            || self.stops_a_crawl()
    }

    /// The other side need not defend a point where a stone would be in atari at once.
    fn is_in_tigers_mouth(&self) -> bool {
        let open = [self.left, self.right, self.behind];
        let liberties = open.iter().filter(|&&seen| seen == Seen::Empty).count();
        liberties < 2 && !open.contains(&Seen::Friend)
    }

    /// A hane, from a friend that touches the same enemy.
    fn bends_round(&self) -> bool {
        let is_free = [self.left, self.right, self.behind] == [Seen::Empty; 3];
        self.ahead_left == Seen::Friend && is_free
    }

    /// Two enemies touch only at a corner, and a friend holds the other way between them.
    fn cuts(&self) -> bool {
        self.left == Seen::Enemy && self.ahead_left == Seen::Friend
    }

    /// From a friend, through a gap of one point that the enemies cannot close on the far side.
    fn pushes_between(&self) -> bool {
        let far_side = [self.ahead_right, self.right, self.behind_right];
        self.behind == Seen::Enemy && self.left == Seen::Friend && !far_side.contains(&Seen::Enemy)
    }

    /// Extends from a friend across the enemy's way, without making an empty triangle.
    fn blocks(&self) -> bool {
        let has_room = self.right == Seen::Empty && self.behind == Seen::Empty;
        self.left == Seen::Friend && self.behind_left != Seen::Friend && has_room
    }

    /// On the first line, in the way of an enemy that comes along it under a friend.
    fn stops_a_crawl(&self) -> bool {
        self.right == Seen::Edge && [self.left, self.ahead_left].contains(&Seen::Friend)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether the middle of three rows is good. `#` is the edge.
    fn is_good(picture: &str) -> bool {
        let signs: Vec<char> = picture.chars().filter(|&sign| sign != '/').collect();
        let mut surroundings = Surroundings::default();
        for (place, index) in [1, 3, 5, 7, 0, 2, 6, 8].into_iter().enumerate() {
            let cell = match signs[index] {
                'X' => Cell::Black,
                'O' => Cell::White,
                '#' => Cell::Edge,
                _ => Cell::Empty,
            };
            surroundings = surroundings.with(place, cell);
        }
        is_good_shape(surroundings)
    }

    #[test]
    fn the_points_of_a_contact_fight_are_good_from_any_side() {
        let hanes = [".../..O/..X", "OX./.../..."];
        let cuts = [".../X../OX.", ".OX/..O/..."];
        for picture in hanes.into_iter().chain(cuts).chain([".O./X../.O.", "#X./#.O/#.."]) {
            assert!(is_good(picture), "{picture}");
        }
    }

    #[test]
    fn points_without_a_fight_and_tigers_mouths_are_not() {
        for picture in [".../.../...", ".X./X../...", "X../.../..O", "OX./X.X/..."] {
            assert!(!is_good(picture), "{picture}");
        }
    }
}
