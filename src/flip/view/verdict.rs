//! The end of a game: its score and switches against luck, the player's habits, and where the coin was surest.

use crate::flip::rules::Game;
use crate::flip::statistics::habits::habits;
use crate::flip::statistics::luck::{self, chance_of_at_least};
use crate::gfx::Rect;
use crate::messages::all_of;
use crate::ui::{Align, Style, Ui};

pub const SUREST_TOLD: usize = 5;

/// Returns whether the button called `next` was used.
pub fn show(ui: &mut Ui<'_>, area: Rect, game: &Game, next: &str) -> bool {
    ui.result_sign(area, [3, 10], |ui| {
        let mut body = area.inset(ui.px(18), ui.px(14));
        // The button is away from where Heads and Tails were, so that one click too many starts no game.
        let mut top = body.cut_top(ui.px(34));
        let button = top.cut_right(ui.text_width(Style::Body, next) + ui.px(36));
        body.cut_top(ui.px(8));
        ui.text(top, Style::Heading, Align::Left, &tr!("flip-verdict"));
        ui.flow(&mut body, Style::Body, &verdict(game.score(), game.flips().len()));
        let found: Vec<String> = habits(game.flips()).iter().map(ToString::to_string).collect();
        let heading = if found.is_empty() { tr!("flip-no-habit") } else { tr!("flip-habits") };
        let text = if found.is_empty() { tr!("flip-no-habit-caution") } else { found.join(" ") };
        ui.text(body.cut_top(ui.px(24)), Style::Strong, Align::Left, &heading);
        ui.flow(&mut body, Style::Body, &text);
        ui.flow(&mut body, Style::Body, &switches(game));
        if let Some(surest) = surest(game) {
            ui.flow(&mut body, Style::Body, &surest);
        }
        // The first stop for the keyboard stays empty, so that one Space too many starts no game.
        ui.touch(Rect::default());
        ui.default_button(button, next, true)
    })
}

fn switches(game: &Game) -> String {
    let (least, most) = luck::usual_heads(game.flips().len().saturating_sub(1)).into_inner();
    tr!("flip-switches", switches = luck::switches(&game.guesses()), least, most)
}

fn surest(game: &Game) -> Option<String> {
    let flips = game.surest(SUREST_TOLD);
    if flips.is_empty() {
        return None;
    }
    let foreseen = flips.iter().filter(|(_, is_foreseen)| *is_foreseen).count();
    Some(tr!(
        "flip-surest",
        count = flips.len(),
        flips = all_of(flips.iter().map(|(index, _)| index + 1)),
        foreseen
    ))
}

fn verdict(score: usize, flips: usize) -> String {
    let well = how_often(chance_of_at_least(score, flips));
    let badly = how_often(chance_of_at_least(flips - score, flips));
    if 2 * score < flips { tr!("luck-low", well, badly) } else { tr!("luck-high", well) }
}

pub fn how_often(chance: f64) -> String {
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
