//! The kinds of draughts. Another needs a table here, and its name and its line in the catalogue.
//!
//! Each draw rule names its article. `docs/dev/reference.md` lists the texts. Where good sources
//! differ, the game ends at the later count.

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

const fn against_pieces(
    pieces: RangeInclusive<u32>,
    diagonal: Diagonal,
    moves: usize,
) -> Countdown {
    Countdown { ending: Material::LoneKingAgainstPieces { pieces, diagonal }, moves }
}

const fn against_kings(kings: RangeInclusive<u32>, diagonal: Diagonal, moves: usize) -> Countdown {
    Countdown { ending: Material::LoneKingAgainstKings { kings, diagonal }, moves }
}

const fn few_pieces(pieces: RangeInclusive<u32>, moves: usize) -> Countdown {
    Countdown { ending: Material::FewPieces { pieces }, moves }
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
    draws: Draws {
        repetitions: 3,  // ACF 1.32.1
        quiet_moves: 40, // ACF 1.32.2
        countdowns: &[],
    },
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
        repetitions: 3,  // FMJD Annex 1, 6.1
        quiet_moves: 25, // 6.2
        countdowns: &[
            against_pieces(3..=3, Diagonal::Nothing, 16), // 6.3
            against_pieces(1..=2, Diagonal::Nothing, 5),  // 6.4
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
        repetitions: 3,  // IDF 7.2.3
        quiet_moves: 15, // 7.2.5
        countdowns: &[
            against_kings(3..=31, Diagonal::Nothing, 15), // 7.2.4
            against_pieces(3..=3, Diagonal::Defended, 5), // 7.2.7
            against_pieces(1..=2, Diagonal::Nothing, 5),  // 7.2.8
            few_pieces(4..=5, 30),                        // 7.2.6
            few_pieces(6..=7, 60),                        // 7.2.6
        ],
    },
    ..ENGLISH
};

const BRAZILIAN: RuleSet = RuleSet {
    game_type: "26,W,8,8,A0,0",
    capture_sign: 'x',
    crowns_in_passing: false,
    priorities: &[MostPieces],
    // Brazil's own rules and the IDF's differ. An ending has a count only if both give it one.
    draws: Draws {
        repetitions: 3,  // IDF 7.2.3, and Brazil alike
        quiet_moves: 20, // Brazil's official rules in summary, 16. The IDF has 15.
        countdowns: &[
            against_pieces(3..=3, Diagonal::Defended, 5), // IDF 7.2.7, and Brazil alike
            against_pieces(1..=2, Diagonal::Nothing, 5),  // IDF 7.2.8, and Brazil alike
        ],
    },
    ..RUSSIAN
};

const POOL: RuleSet = RuleSet {
    game_type: "23,B,8,8,N1,0",
    men_take_backwards: true,
    kings_fly: true,
    draws: Draws {
        repetitions: 3,  // APCA 26
        quiet_moves: 30, // APCA 26, which some read as 15 moves each
        countdowns: &[
            against_kings(3..=3, Diagonal::Nothing, 13), // The APCA's count of thirteen
        ],
    },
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
        repetitions: 3,  // Czech Draughts Federation 6.1
        quiet_moves: 15, // 6.2
        countdowns: &[
            against_kings(3..=3, Diagonal::Nothing, 15), // 6.3
            against_kings(3..=3, Diagonal::Defended, 5), // 6.4
            against_pieces(1..=2, Diagonal::Nothing, 5), // 6.4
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
    draws: Draws {
        repetitions: 4,  // FID chapter I, 9.3(b1)
        quiet_moves: 40, // 10.4
        countdowns: &[],
    },
    ..ENGLISH
};

const SPANISH: RuleSet = RuleSet {
    game_type: "24,W,8,8,N1,1",
    first: Side::White,
    squares: Squares::LightRight,
    numbered_from: Side::White,
    kings_fly: true,
    priorities: &[MostPieces, MostKings],
    // No federation's text is behind these. They are the Portuguese counts.
    draws: Draws { repetitions: 3, quiet_moves: 20, countdowns: &[] },
    ..ENGLISH
};

const PORTUGUESE: RuleSet = RuleSet {
    game_type: "28,W,8,8,N1,1",
    squares: Squares::DarkRight,
    draws: Draws {
        repetitions: 3,  // The Portuguese federation's rules in summary, 14(b)
        quiet_moves: 20, // Its laws of limited moves, to which 14(a) refers
        countdowns: &[
            against_kings(3..=3, Diagonal::Taken, 12), // The same laws
        ],
    },
    ..SPANISH
};
