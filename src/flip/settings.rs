//! Flip's settings, which are the rules of its next game.

use super::rules::{CoinKind, MAX_FLIPS, Rules};
use crate::messages::Label;
use crate::settings::Setting;

settings! {
    impl Rules {
        coin: CoinKind as COIN = Setting::new("coin", || CoinKind::Classic)
            .option("COIN", "classic, oracle or fair")
            .label(Label("flip-coin-row"))
            .radios();
        flips: u32 as FLIPS = Setting::number("flips", || 50, 1..=MAX_FLIPS)
            .option("N", "The length of a game")
            .label(Label("flip-flips-row"))
            .named_in_objections(Label("flip-field"))
            .in_steps_of(10);
    }
}
