//! What the network is told of a position. It means the same on a board of any size.

use super::judge::Survey;
use super::shapes::Shapes;
use super::window::{Cells, Position, STRIDE, Side, each, flood, spread};

const OF_A_SIDE: usize = 23;
pub const COUNTS: usize = 2 * OF_A_SIDE + 6;
/// Bounds the reading of one ladder.
const LADDER_STEPS: u32 = 40;

pub struct Clues {
    pub counts: [f32; COUNTS],
    pub shapes: Shapes,
}

/// The empty cells that belong to one side, more or less.
struct Ground {
    /// Those that it reaches before the other side, in one step, two, three and four.
    steps: [Cells; 4],
    zone: Cells,
    /// The zone without its border.
    home: Cells,
    /// Those that the other side has no way to.
    sealed: Cells,
    /// The stones in groups with little, middling and more room at home.
    cramped: [Cells; 3],
    groups: f32,
}

fn count(cells: Cells) -> f32 {
    cells.count_ones() as f32
}

/// The cells that have a neighbour in `cells`.
fn beside(cells: Cells) -> Cells {
    cells << 1 | cells >> 1 | cells << STRIDE | cells >> STRIDE
}

/// The cells whose neighbours are all in `cells`.
fn within(cells: Cells) -> Cells {
    cells << 1 & cells >> 1 & cells << STRIDE & cells >> STRIDE
}

impl Clues {
    pub fn of(position: &Position, surveys: &[Survey; 2]) -> Self {
        let sides = [position.mover.stones, position.waiter.stones];
        let empty = position.empty;
        let mut fronts = sides;
        let mut free = empty;
        let zones = [(); 4].map(|()| {
            let [own, other] = [spread(fronts[0]) & free, spread(fronts[1]) & free];
            fronts = [own, other];
            free &= !(own | other);
            [own & !other, other & !own]
        });
        let reaches = sides.map(|stones| flood(spread(stones) & empty, empty));
        let grounds = [0, 1].map(|index| {
            let steps = [0, 1, 2, 3].map(|step| zones[step][index]);
            let zone = steps[0] | steps[1] | steps[2] | steps[3];
            let home = zone & !spread(empty & !zone & !free);
            let (cramped, groups) = groups(sides[index], zone | surveys[index].joints, home);
            Ground {
                steps,
                zone,
                home,
                sealed: reaches[index] & !reaches[1 - index],
                cramped,
                groups,
            }
        });
        let mut counts = [0.0; COUNTS];
        for index in 0..2 {
            let of_side = counts_of(position, index, &surveys[index], &grounds[index]);
            counts[index * OF_A_SIDE..][..OF_A_SIDE].copy_from_slice(&of_side);
        }
        let open = reaches[0] & reaches[1];
        let touching = spread(sides[0]) & spread(sides[1]) & empty;
        let is_settled = open.count_ones() < 8;
        counts[2 * OF_A_SIDE..].copy_from_slice(&[
            count(empty) / 40.0,
            count(open) / 40.0,
            count(touching) / 4.0,
            f32::from(is_settled),
            f32::from(is_settled && open.count_ones() % 2 == 1),
            position.tally.map_or(0, |tally| tally.passes).into(),
        ]);
        Self { counts, shapes: shapes(position, surveys, &grounds) }
    }
}

/// `index` is 0 for the mover.
fn counts_of(
    position: &Position,
    index: usize,
    survey: &Survey,
    ground: &Ground,
) -> [f32; OF_A_SIDE] {
    let side = [position.mover, position.waiter][index];
    let strings = survey.strings.map(f32::from);
    let in_strings = survey.stones.map(f32::from);
    let need = position.tally.map_or(1.0, |tally| f32::from(tally.needs[index]));
    let prize = position.tally.map_or(1.0, |tally| f32::from(tally.needs[1 - index]));
    let open = position.empty | (position.mover.stones | position.waiter.stones) ^ side.stones;
    [
        count(side.stones) / 8.0,
        count(spread(side.stones) & position.empty) / 8.0,
        count(ground.steps[0]) / 8.0,
        count(ground.steps[1]) / 8.0,
        count(ground.steps[2] | ground.steps[3]) / 8.0,
        count(ground.home) / 8.0,
        count(ground.sealed) / 8.0,
        count(ground.cramped[0]) / 8.0,
        count(ground.cramped[1]) / 8.0,
        count(ground.cramped[2]) / 8.0,
        ground.groups / 3.0,
        count(position.empty & !beside(open)) / 3.0,
        in_strings[3] / 8.0,
        in_strings[2].min(8.0) / 3.0,
        strings[1],
        strings[2],
        strings[3] / 3.0,
        strings[4] / 3.0,
        (strings[5] + strings[6]) / 3.0,
        (in_strings[1] / prize).min(1.0),
        laddered(position, index, survey, side),
        1.0 / need,
        need.min(10.0) / 5.0,
    ]
}

fn shapes(
    position: &Position,
    [mover, waiter]: &[Survey; 2],
    [own, other]: &[Ground; 2],
) -> Shapes {
    let stones = [position.mover.stones, position.waiter.stones];
    let empty = position.empty;
    let board = empty | stones[0] | stones[1];
    let second_line = within(board) & board;
    let third_line = within(second_line);
    let cramped = [0, 1, 2].map(|class| own.cramped[class] | other.cramped[class]);
    let ground = [
        own.zone | mover.short | waiter.short,
        other.zone | mover.squeezed | waiter.squeezed,
        stones[0] | !board,
        stones[1] | !board,
        second_line ^ third_line ^ within(third_line),
        third_line,
        own.home | other.home | cramped[0] | cramped[1],
        own.sealed | other.sealed | cramped[0] | cramped[2],
    ];
    let [[own_low, own_high], [other_low, other_high]] = [mover, waiter].map(|survey| {
        [survey.captures | survey.squeezes & !survey.ataris, survey.captures | survey.ataris]
    });
    let near = stones.map(|stones| spread(spread(stones) & empty));
    let tactics =
        [own_low, own_high, other_low, other_high, mover.joints, waiter.joints, near[0], near[1]];
    Shapes::new(ground, tactics)
}

/// The stones in groups with little, middling and more room at `home`, and the number of groups.
fn groups(stones: Cells, links: Cells, home: Cells) -> ([Cells; 3], f32) {
    let mut cramped = [0; 3];
    let mut groups = 0.0;
    for group in (Side { stones: stones | links, exits: 0 }).strings(stones) {
        let room = (group & home).count_ones();
        if let Some(class) = [1, 4, 8].into_iter().position(|most| room <= most) {
            cramped[class] |= group & stones;
        }
        groups += 1.0;
    }
    (cramped, groups)
}

/// The largest share of its foe's need that a ladder takes from a side, which for the mover must be
/// in atari already. At first capture the search itself reads ladders.
fn laddered(position: &Position, index: usize, survey: &Survey, side: Side) -> f32 {
    let Some(tally) = position.tally else { return 0.0 };
    let near = spread(if index == 0 { survey.captures } else { survey.ataris });
    let mut steps = LADDER_STEPS;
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
