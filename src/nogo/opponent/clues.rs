//! What the network is told of a position: counts that mean the same on a board of any size.

use super::judge::Survey;
use super::window::{Cells, Position, STRIDE, Side, each, flood, spread};

const OF_A_SIDE: usize = 29;
pub const CLUES: usize = 2 * OF_A_SIDE + 6;
/// Bounds the reading of one ladder.
const LADDER_STEPS: u32 = 40;

pub type Clues = [f32; CLUES];

fn count(cells: Cells) -> f32 {
    cells.count_ones() as f32
}

/// The cells that have a neighbour in `cells`.
fn beside(cells: Cells) -> Cells {
    cells << 1 | cells >> 1 | cells << STRIDE | cells >> STRIDE
}

pub fn of(position: &Position, mover: &Survey, waiter: &Survey) -> Clues {
    let (sides, empty) = ([position.mover, position.waiter], position.empty);
    let board = empty | sides[0].stones | sides[1].stones;
    let edge = board & !(board << 1 & board >> 1 & board << STRIDE & board >> STRIDE);
    // Each side's cells, by how many steps it needs to get there before the other.
    let (mut fronts, mut free) = (sides.map(|side| side.stones), empty);
    let zones = [(); 4].map(|()| {
        let [own, other] = fronts.map(|front| spread(front) & free);
        fronts = [own, other];
        free &= !(own | other);
        [own & !other, other & !own]
    });
    let reaches = sides.map(|side| flood(spread(side.stones) & empty, empty));
    let mut clues = [0.0; CLUES];
    for (index, survey) in [mover, waiter].into_iter().enumerate() {
        let (stones, [first, second, third, fourth]) =
            (sides[index].stones, zones.map(|step| step[index]));
        let (zone, liberties, sealed) = (
            first | second | third | fourth,
            spread(stones) & empty,
            reaches[index] & !reaches[1 - index],
        );
        let home = zone & !spread(empty & !zone & !free);
        let [small, middling, large, groups] = groups(stones, zone | survey.joints, home);
        let (strings, in_strings) = (survey.strings.map(f32::from), survey.stones.map(f32::from));
        let diagonals =
            count(stones & stones << (STRIDE + 1)) + count(stones & stones << (STRIDE - 1));
        let eyes = count(liberties & !beside(board & !stones));
        let cuts = count(survey.joints & spread(sides[1 - index].stones));
        let many = [
            count(stones),
            count(liberties),
            count(first),
            count(second),
            count(third | fourth),
            count(home),
            count(sealed),
            count(zone & edge),
            count(home & edge),
            count(stones & edge),
            diagonals,
            small,
            middling,
            large,
            in_strings[3],
        ];
        let few = [
            eyes,
            cuts,
            groups,
            count(survey.joints),
            in_strings[2].min(8.0),
            strings[3],
            strings[4],
            strings[5] + strings[6],
        ];
        let need = position.tally.map_or(1.0, |tally| f32::from(tally.needs[index]));
        let telling = [
            strings[1],
            strings[2],
            (in_strings[1] / need).min(1.0),
            laddered(position, index, survey, sides[index]),
            1.0 / need,
            need.min(10.0) / 5.0,
        ];
        let all = many
            .map(|number| number / 8.0)
            .into_iter()
            .chain(few.map(|number| number / 3.0))
            .chain(telling);
        clues[index * OF_A_SIDE..].iter_mut().zip(all).for_each(|(clue, number)| *clue = number);
    }
    let (open, touching) =
        (reaches[0] & reaches[1], spread(sides[0].stones) & spread(sides[1].stones) & empty);
    let passes = position.tally.map_or(0, |tally| tally.passes);
    let is_settled = open.count_ones() < 8;
    let parity = f32::from(is_settled && open.count_ones() % 2 == 1);
    clues[2 * OF_A_SIDE..].copy_from_slice(&[
        count(empty) / 40.0,
        count(open) / 40.0,
        count(touching) / 4.0,
        f32::from(is_settled),
        parity,
        passes.into(),
    ]);
    clues
}

/// The stones in groups with little, middling and more room at `home`, and the number of groups.
fn groups(stones: Cells, links: Cells, home: Cells) -> [f32; 4] {
    let mut counts = [0.0; 4];
    for group in (Side { stones: stones | links, exits: 0 }).strings(stones) {
        if let Some(class) =
            [1, 4, 8].into_iter().position(|most| (group & home).count_ones() <= most)
        {
            counts[class] += count(group & stones);
        }
        counts[3] += 1.0;
    }
    counts
}

/// The largest share of its foe's need that a ladder takes from a side, which for the mover must be
/// in atari already. At first capture the search itself reads ladders.
fn laddered(position: &Position, index: usize, survey: &Survey, side: Side) -> f32 {
    let Some(tally) = position.tally else { return 0.0 };
    let (near, mut steps) =
        (spread(if index == 0 { survey.captures } else { survey.ataris }), LADDER_STEPS);
    let is_lost = |string: &Cells| {
        let stone = string & string.wrapping_neg();
        if index == 0 {
            !escapes(position, stone, &mut steps)
        } else {
            catches(position, stone, &mut steps)
        }
    };
    let most = side.strings(near).filter(is_lost).map(Cells::count_ones).max().unwrap_or(0);
    (most as f32 / f32::from(tally.needs[1 - index])).min(1.0)
}

fn catches(position: &Position, prey: Cells, steps: &mut u32) -> bool {
    let Some(liberties) =
        position.waiter.few_liberties(prey, position.empty, 2).filter(|_| *steps > 0)
    else {
        return false;
    };
    *steps -= 1;
    liberties.is_power_of_two()
        || each(liberties)
            .filter_map(|atari| position.after(atari))
            .any(|next| !escapes(&next, prey, steps))
}

fn escapes(position: &Position, prey: Cells, steps: &mut u32) -> bool {
    let Some(liberty) = position.mover.few_liberties(prey, position.empty, 1) else { return true };
    let hunters = each(spread(flood(prey, position.mover.stones)) & position.waiter.stones);
    let ways = hunters
        .filter_map(|hunter| position.waiter.few_liberties(hunter, position.empty, 1))
        .fold(liberty, |all, way| all | way);
    each(ways).filter_map(|way| position.after(way)).any(|next| !catches(&next, prey, steps))
}
