//! The static value of a position under any rules but English.

use super::Score;
use crate::damas::rules::geometry::Bits;
use crate::damas::rules::{Position, Side};

const MAN: Score = 100;
const SHORT_KING: Score = 150;
/// A side's first flying king is worth more than its others.
const FIRST_FLYING_KING: Score = 280;
const FLYING_KING: Score = 200;
/// For a man that is one, two and three rows from its crown.
const NEAR_CROWN: [Score; 3] = [45, 20, 6];

fn count(bits: Bits) -> Score {
    bits.count_ones() as Score
}

pub fn evaluate(position: Position) -> Score {
    let rules = position.rules();
    let kings = position.board().kings;
    let us = position.side();
    let material = |side: Side| {
        let own = position.bits(side);
        let crowned = count(position.bits(side) & kings);
        let first = if rules.set().kings_fly { FIRST_FLYING_KING } else { SHORT_KING };
        let others = if rules.set().kings_fly { FLYING_KING } else { SHORT_KING };
        MAN * count(own & !kings) + others * crowned + (first - others) * crowned.min(1)
    };
    // From 0 at the start to 16 on an empty board.
    let phase = (16 - 8 * position.board().piece_count() as Score / rules.men() as Score).max(0);
    let lead = material(us) - material(us.other());
    let score = lead + lead * phase / 40 + placement(position, us, phase)
        - placement(position, us.other(), phase);
    let strong = if score > 0 { us } else { us.other() };
    match count(position.bits(strong)) {
        _ if position.bits(strong.other()) & kings == 0 || !rules.set().kings_fly => score,
        // It takes three kings to catch a flying one, and four on the large board.
        ..=2 => score / 16,
        3 => score / rules.set().size,
        _ => score * 2 / 3,
    }
}

fn placement(position: Position, side: Side, phase: Score) -> Score {
    let rules = position.rules();
    let kings = position.board().kings;
    let enemy = position.bits(side.other());
    let geometry = rules.geometry();
    let size = rules.set().size;
    let own = position.bits(side);
    let men = own & !kings;
    let columns = &geometry.columns[..size as usize];
    let half = size as usize / 2;
    let ahead = |bits: Bits, side: Side| {
        if side == Side::Black {
            [bits << half, bits << (half + 1)]
        } else {
            [bits >> half, bits >> (half + 1)]
        }
    };
    let row = |rows: i32| rules.row_before_crowning(side, rows);
    let edges = columns[0] | columns[2 * half - 1];
    let centre = columns[half - 2..half + 2].iter().sum::<Bits>();

    // Early on, men do well to hold back; later, to run.
    let advance: Score = (1..size - 1).map(|rows| (size - 1 - rows) * count(men & row(rows))).sum();
    let mut score = advance * (phase - 5) / 5 + 4 * count(men & centre) - 3 * count(men & edges);
    score +=
        (1..).zip(NEAR_CROWN).map(|(rows, bonus)| bonus * count(men & row(rows))).sum::<Score>()
            * (phase + 8)
            / 24;
    if enemy & !kings != 0 {
        score += count(men & row(size - 1) & !edges) * (20 - phase) / 3;
    }
    let [left, right] = ahead(men, side);
    score += 3 * (count(men & left) + count(men & right))
        - 4 * count(men & !(left | right | row(size - 1) | edges));
    score -= 3 * (2 * count(men & columns[..half].iter().sum::<Bits>()) - count(men)).abs();
    let [one, other] = ahead(enemy, side.other());
    score += 3 * count((left | right) & geometry.all & !(own | enemy | one | other));
    score
        + if rules.set().kings_fly {
            15 * Score::from(own & kings & geometry.long_diagonal != 0)
        } else {
            6 * count(own & kings & centre & !row(0) & !row(size - 1))
        }
}
