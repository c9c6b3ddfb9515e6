//! The checkers settings: who plays each side and how well, and what one window prefers.

use super::rules::Rules;
use super::search::{Level, MAX_MILLISECONDS};
use crate::clocks::{CLOCK, TimeControl};
use crate::messages::Label;
use crate::settings::{Nested, Setting};

pub const LEVEL_HELP: &str = "beginner, novice, very-easy, light, easy, medium, hard, harder, \
    club, strong, county, expert, champion or master";
pub const RULES_HELP: &str = "english, international, brazilian, russian, pool, czech, italian, \
    spanish, portuguese or unified-pool [default: english]";

choices! {
    pub enum Player: "checkers-player" {
        Human = "human",
        Computer = "computer",
    }
}

/// Indexed by `Side`.
pub const SIDES: [Setting<Player>; 2] = [
    Setting::new("black", || Player::Human)
        .option_hiding_default(
            "WHO",
            "Who plays Black: human or computer [default: a human has the side that moves first]",
        )
        .radios(),
    Setting::new("white", || Player::Computer)
        .option_hiding_default("WHO", "Who plays White: human or computer")
        .radios(),
];

settings! {
    #[derive(Clone, Copy, Debug)]
    pub struct Settings {
        players: Players = Nested;
        preferences: Preferences = Nested;
    }
}

settings! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Players {
        /// Indexed by `Side`.
        sides: [Player; 2] = SIDES;
        level: Level as LEVEL = Setting::new("level", || Level::Easy)
            .option("LEVEL", LEVEL_HELP)
            .label(Label("dialog-level"))
            .slider(Label("level-gentle"), Label("level-strong"));
        milliseconds: u32 as TIME = Setting::number("time", || 1000, 1..=MAX_MILLISECONDS)
            .option("MS", "The master's time for a move, in milliseconds")
            .label(Label("checkers-time"))
            .unit(Label("checkers-time-unit"))
            .named_in_objections(Label("field-time"))
            .in_steps_of(100);
        clock: TimeControl = CLOCK;
    }
}

settings! {
    #[derive(Clone, Copy, Debug)]
    pub struct Preferences {
        /// For a new game. A record names its own.
        rules: Rules as RULES = Setting::new("rules", || Rules::English)
            .option_hiding_default("NAME", RULES_HELP);
        has_ballot: bool as BALLOT = Setting::off("ballot")
            .flag("Open with three moves drawn by lot, as tournaments do")
            .label(Label("checkers-ballot"));
        is_flat: bool = Setting::off("flat").flag("Show a flat board in place of the 3D one");
        shows_numbers: bool = Setting::off("show-numbers");
    }
}

impl Players {
    pub(super) fn for_log(self) -> String {
        let Self { sides: [black, white], level, milliseconds, .. } = self;
        format!("black={black} white={white} level={level} time={milliseconds}")
    }
}
