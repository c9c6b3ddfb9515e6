//! What a position is worth to the mover, short of a full search.

use super::window::{Cells, Position, Side, each, flood, spread};

/// What a string costs its owner, by its liberties. Even a strong one costs something, since
/// each must keep liberties of its own to the end.
const STRING_COST: [i32; 7] = [0, 0, 44, 24, 14, 9, 6];
/// The worth of a cell that one side reaches first, by its distance from that side's stones.
const CELL_WORTH: [i32; 4] = [10, 9, 7, 5];
/// The extra worth of a walled-in cell: a safe move that the other side cannot take away.
const SEALED_WORTH: i32 = 3;
const TURN_WORTH: i32 = 15;
/// Bounds a hunt where ataris abound. The longest ladder in a window takes about half of it.
const HUNT_ATARIS: u32 = 80;

/// The strings of one side at a glance.
#[derive(Default)]
pub struct Survey {
    cost: i32,
    /// How many strings have one liberty, two, and so on, and how many stones those hold.
    pub strings: [u8; STRING_COST.len()],
    pub stones: [u8; STRING_COST.len()],
    /// The liberties that two strings share.
    pub joints: Cells,
    /// The liberties of strings that have one.
    pub captures: Cells,
    /// The liberties of strings that have two.
    pub ataris: Cells,
    /// The liberties of strings that have three.
    pub squeezes: Cells,
    /// The stones of strings with one or two liberties, and of those with three.
    pub short: Cells,
    pub squeezed: Cells,
}

impl Survey {
    /// The mover's and the waiter's.
    pub fn both(position: &Position) -> [Self; 2] {
        [position.mover, position.waiter].map(|side| Self::of(side, position.empty))
    }

    pub fn of(side: Side, empty: Cells) -> Self {
        let mut survey = Self::default();
        let mut seen = 0;
        for string in side.strings(side.stones) {
            let liberties = spread(string) & empty;
            let outside = if string & side.exits == 0 { 0 } else { 3 };
            let count = liberties.count_ones() as usize + outside;
            let class = count.min(STRING_COST.len() - 1);
            survey.cost += STRING_COST[class];
            survey.strings[class] += 1;
            survey.stones[class] += string.count_ones() as u8;
            survey.joints |= seen & liberties;
            seen |= liberties;
            survey.short |= if count < 3 { string } else { 0 };
            survey.squeezed |= if count == 3 { string } else { 0 };
            match count {
                1 => survey.captures |= liberties,
                2 => survey.ataris |= liberties,
                3 => survey.squeezes |= liberties,
                _ => {}
            }
        }
        survey
    }
}

/// Room to move, less the weakness of the strings.
pub fn worth(position: &Position, [mover, waiter]: &[Survey; 2]) -> i32 {
    let lead = |own: Cells, other: Cells| own.count_ones() as i32 - other.count_ones() as i32;
    let mut own = position.mover.stones;
    let mut other = position.waiter.stones;
    let mut free = position.empty;
    let reach = |stones: Cells| flood(spread(stones) & position.empty, position.empty);
    let mut worth = TURN_WORTH + waiter.cost - mover.cost;
    worth += SEALED_WORTH * lead(reach(own), reach(other));
    for cell_worth in CELL_WORTH {
        own = spread(own) & free;
        other = spread(other) & free;
        free &= !(own | other);
        worth += cell_worth * lead(own, other);
    }
    worth
}

/// Whether the mover wins by ataris alone, the first of them among `ataris`.
pub fn wins_by_ataris(position: &Position, ataris: Cells) -> bool {
    let mut ataris_left = HUNT_ATARIS;
    hunt(position, ataris, &mut ataris_left)
}

fn hunt(position: &Position, ataris: Cells, ataris_left: &mut u32) -> bool {
    each(ataris).any(|atari| {
        if *ataris_left == 0 {
            return false;
        }
        *ataris_left -= 1;
        let Some(attacked) = position.after(atari).filter(|next| next.forced != 0) else {
            return false;
        };
        let Some(escaped) = attacked.after_escape() else { return true };
        let next_ataris = if escaped.forced == 0 {
            each((spread(atari) | attacked.forced) & escaped.waiter.stones)
                .filter_map(|stone| escaped.waiter.few_liberties(stone, escaped.empty, 2))
                .fold(0, |all, liberties| all | liberties)
        } else if escaped.forced.is_power_of_two() {
            escaped.forced
        } else {
            0
        };
        hunt(&escaped, next_ataris, ataris_left)
    })
}
