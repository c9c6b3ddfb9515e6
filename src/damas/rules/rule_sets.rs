//! The kinds of draughts. Another needs a table here, and its name and its line in the catalogue.

use super::rule_set::Priority::{KingsFirst, MostKings, MostPieces, WithKing};
use super::rule_set::{Countdown, Diagonal, Draws, Material, RuleSet, Squares};
use crate::side::Side;
use std::ops::RangeInclusive;

/// What is compiled afresh for each rule set, so that its table costs nothing at run time.
pub trait PerRuleSet {
    fn of<const RULES: usize>() -> Self;
}

macro_rules! rule_sets {
    ($($name:ident = $word:literal: $table:expr,)*) => {
        choices! {
            pub enum Rules: "checkers-rules" { $($name = $word,)* }
        }

        /// Indexed by `Rules`.
        pub const RULE_SETS: &[RuleSet] = &[$($table),*];

        impl Rules {
            #[inline]
            pub fn compiled<T: PerRuleSet>(self) -> T {
                match self { $(Self::$name => T::of::<{ Self::$name as usize }>(),)* }
            }
        }
    };
}

rule_sets! {
    English = "english": ENGLISH,
    International = "international": INTERNATIONAL,
    Brazilian = "brazilian": BRAZILIAN,
    Russian = "russian": RUSSIAN,
    Pool = "pool": POOL,
    Czech = "czech": CZECH,
    Italian = "italian": ITALIAN,
    Spanish = "spanish": SPANISH,
    Portuguese = "portuguese": PORTUGUESE,
    UnifiedPool = "unified-pool": UNIFIED_POOL,
}

impl Rules {
    #[inline]
    pub const fn set(self) -> &'static RuleSet {
        &RULE_SETS[self as usize]
    }
}

const fn lone_king(
    pieces: RangeInclusive<u32>,
    kings: u32,
    diagonal: Diagonal,
    moves: usize,
) -> Countdown {
    Countdown { ending: Material::LoneKing { pieces, kings, diagonal }, moves }
}

const ENGLISH: RuleSet = RuleSet {
    game_type: "21,B,8,8,N1,0",
    size: 8,
    first: Side::Black,
    squares: Squares::DarkLeft,
    numbered_from: Side::Black,
    is_algebraic: false,
    capture_sign: 'x',
    results: ["1-0", "0-1", "1/2-1/2"],
    men_take_backwards: false,
    men_take_kings: true,
    kings_fly: false,
    crowns_in_passing: false,
    priorities: &[],
    draws: Draws { repetitions: 3, quiet_moves: 40, countdowns: &[] },
};

const INTERNATIONAL: RuleSet = RuleSet {
    game_type: "20,W,10,10,N2,0",
    size: 10,
    first: Side::White,
    results: ["2-0", "0-2", "1-1"],
    men_take_backwards: true,
    kings_fly: true,
    priorities: &[MostPieces],
    draws: Draws {
        repetitions: 3,
        quiet_moves: 25,
        countdowns: &[
            lone_king(3..=3, 1, Diagonal::Nothing, 16),
            lone_king(1..=2, 1, Diagonal::Nothing, 5),
        ],
    },
    ..ENGLISH
};

const RUSSIAN: RuleSet = RuleSet {
    game_type: "25,W,8,8,A0,0",
    first: Side::White,
    is_algebraic: true,
    capture_sign: ':',
    men_take_backwards: true,
    kings_fly: true,
    crowns_in_passing: true,
    draws: Draws {
        repetitions: 3,
        quiet_moves: 15,
        countdowns: &[
            lone_king(3..=32, 3, Diagonal::Nothing, 15),
            lone_king(3..=3, 1, Diagonal::Defended, 5),
            lone_king(1..=2, 1, Diagonal::Nothing, 5),
            Countdown { ending: Material::Kings { pieces: 4..=5 }, moves: 30 },
            Countdown { ending: Material::Kings { pieces: 6..=7 }, moves: 60 },
        ],
    },
    ..ENGLISH
};

const BRAZILIAN: RuleSet = RuleSet {
    game_type: "26,W,8,8,A0,0",
    capture_sign: 'x',
    crowns_in_passing: false,
    priorities: &[MostPieces],
    ..RUSSIAN
};

const POOL: RuleSet = RuleSet {
    game_type: "23,B,8,8,N1,0",
    men_take_backwards: true,
    kings_fly: true,
    draws: Draws { repetitions: 3, quiet_moves: 15, countdowns: &[] },
    ..ENGLISH
};

const UNIFIED_POOL: RuleSet =
    RuleSet { game_type: "23,W,8,8,A0,0", first: Side::White, is_algebraic: true, ..POOL };

const CZECH: RuleSet = RuleSet {
    game_type: "29,W,8,8,A0,0",
    first: Side::White,
    is_algebraic: true,
    kings_fly: true,
    priorities: &[WithKing],
    draws: Draws {
        repetitions: 3,
        quiet_moves: 15,
        countdowns: &[
            lone_king(3..=3, 3, Diagonal::Nothing, 15),
            lone_king(3..=3, 3, Diagonal::Defended, 5),
            lone_king(1..=2, 1, Diagonal::Nothing, 5),
        ],
    },
    ..ENGLISH
};

const ITALIAN: RuleSet = RuleSet {
    game_type: "22,W,8,8,N2,1",
    first: Side::White,
    squares: Squares::DarkRight,
    men_take_kings: false,
    priorities: &[MostPieces, WithKing, MostKings, KingsFirst],
    draws: Draws { repetitions: 4, quiet_moves: 40, countdowns: &[] },
    ..ENGLISH
};

const SPANISH: RuleSet = RuleSet {
    game_type: "24,W,8,8,N1,1",
    first: Side::White,
    squares: Squares::LightRight,
    numbered_from: Side::White,
    kings_fly: true,
    priorities: &[MostPieces, MostKings],
    draws: Draws { repetitions: 3, quiet_moves: 20, countdowns: &[] },
    ..ENGLISH
};

const PORTUGUESE: RuleSet = RuleSet {
    game_type: "28,W,8,8,N1,1",
    squares: Squares::DarkRight,
    draws: Draws {
        repetitions: 3,
        quiet_moves: 20,
        countdowns: &[lone_king(3..=3, 3, Diagonal::Taken, 12)],
    },
    ..SPANISH
};
