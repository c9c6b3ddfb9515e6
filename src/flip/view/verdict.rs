//! The end of a game: how its score compares with luck, and the player's habits.

use super::habits::habits;
use crate::flip::rules::Game;
use crate::gfx::Rect;
use crate::ui::{Align, Style, Ui};

/// Returns whether the player wants another game.
pub fn show(ui: &mut Ui<'_>, area: Rect, game: &Game) -> bool {
    let (heading, lines) = match habits(game.flips()) {
        none if none.is_empty() => (tr!("flip-no-habit"), vec![tr!("flip-no-habit-praise")]),
        found => (tr!("flip-habits"), found),
    };
    ui.result_sign(area, [3, 10], |ui| {
        let mut body = area.inset(ui.px(18), ui.px(14));
        // Away from where Heads and Tails were, so that one click too many starts no game.
        let mut top = body.cut_top(ui.px(34));
        let button = top.cut_right(ui.px(120));
        body.cut_top(ui.px(8));
        ui.text(top, Style::Heading, Align::Left, &tr!("flip-verdict"));
        let verdict = verdict(game.score(), game.flips().len());
        ui.paragraph(body.cut_top(ui.px(72)), Style::Body, Align::Left, &verdict);
        ui.text(body.cut_top(ui.px(32)), Style::Heading, Align::Left, &heading);
        for line in &lines {
            ui.paragraph(body.cut_top(ui.px(46)), Style::Body, Align::Left, line);
        }
        // The first stop for the keyboard stays empty, so that one Space too many starts no game.
        ui.touch(Rect::default());
        ui.default_button(button, &tr!("dialog-play-again"), true)
    })
}

/// The chance of `score` or more in so many `flips` of a fair coin.
fn chance_of_at_least(score: usize, flips: usize) -> f64 {
    // In logarithms, since one half to the ten-thousandth is too small for a float.
    let mut log_chance = -(flips as f64) * std::f64::consts::LN_2;
    let terms = (0..=flips - score).map(|misses| {
        let chance = log_chance.exp();
        log_chance += ((flips - misses) as f64 / (misses + 1) as f64).ln();
        chance
    });
    terms.sum()
}

fn verdict(score: usize, flips: usize) -> String {
    let [well, badly] =
        [score, flips - score].map(|hits| how_often(chance_of_at_least(hits, flips)));
    if 2 * score < flips { tr!("luck-low", well, badly) } else { tr!("luck-high", well) }
}

fn how_often(chance: f64) -> String {
    match chance {
        0.995.. => tr!("luck-always"),
        0.015.. => tr!("luck-often", times = format!("{:.0}", chance * 100.0)),
        1e-6.. => tr!("luck-seldom", games = format!("{:.0}", 1.0 / chance)),
        _ => tr!("luck-never"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_odds_are_the_binomial_ones() {
        for (score, flips, words) in [
            (25, 50, "56 times in 100."),
            (10, 10, "once in 1024 games."),
            (19, 50, "97 times in 100, and this badly 6 times in 100."),
            (3, 50, "nearly always, and this badly less than once in a million games."),
            (5050, 10_000, "16 times in 100."),
        ] {
            assert_eq!(
                verdict(score, flips),
                format!("Luck alone does this well or better {words}")
            );
        }
    }
}
