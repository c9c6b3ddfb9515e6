//! The end of a game in one sentence. On request follow its score and switches against luck, the
//! player's habits, and where the coin was surest.

use super::reasons;
use crate::flip::rules::{CoinKind, Game};
use crate::flip::statistics::habits::habits;
use crate::flip::statistics::luck::{self, chance_of_at_least};
use crate::gfx::Rect;
use crate::messages::all_of;
use crate::ui::{Align, Style, Ui};

pub const SUREST_TOLD: usize = 5;

/// How much the verdict tells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    Sentence,
    Statistics,
}

/// Returns whether the button called `next` was used.
pub fn show(ui: &mut Ui<'_>, area: Rect, game: &Game, detail: &mut Detail, next: &str) -> bool {
    ui.result_sign(area, [3, 10], |ui| {
        let mut body = area.inset(ui.px(18), ui.px(14));
        // The buttons are away from where Heads and Tails were, so that one click too many does nothing.
        let mut top = body.cut_top(ui.px(34));
        let button = top.cut_right(ui.text_width(Style::Body, next) + ui.px(36));
        body.cut_top(ui.px(8));
        ui.text(top, Style::Heading, Align::Left, &tr!("flip-verdict"));
        // The first stop for the keyboard stays empty, so that one Space too many starts no game.
        ui.touch(Rect::default());
        let sentence = summary(game.score(), game.flips().len(), game.rules().coin);
        match detail {
            Detail::Sentence => {
                body.cut_top(ui.px(10));
                ui.flow(&mut body, Style::Heading, &sentence);
                body.cut_top(ui.px(10));
                let label = tr!("flip-show-numbers");
                let place = body.cut_top(ui.px(34)).cut_left(ui.button_width(&label));
                if ui.button(place, &label) {
                    *detail = Detail::Statistics;
                }
            }
            Detail::Statistics => {
                // The keyboard's stop outlasts its button, or it would pass to the next game's.
                ui.touch(Rect::default());
                show_statistics(ui, body, game);
            }
        }
        ui.default_button(button, next, true)
    })
}

fn show_statistics(ui: &mut Ui<'_>, mut body: Rect, game: &Game) {
    ui.flow(&mut body, Style::Body, &odds(game.score(), game.flips().len()));
    let found: Vec<String> = habits(game.flips()).iter().map(reasons::habit).collect();
    let heading = if found.is_empty() { tr!("flip-no-habit") } else { tr!("flip-habits") };
    let text = if found.is_empty() { tr!("flip-no-habit-caution") } else { found.join(" ") };
    ui.text(body.cut_top(ui.px(24)), Style::Strong, Align::Left, &heading);
    ui.flow(&mut body, Style::Body, &text);
    ui.flow(&mut body, Style::Body, &switches(game));
    if let Some(surest) = surest(game) {
        ui.flow(&mut body, Style::Body, &surest);
    }
}

/// A score is put down to luck unless luck strays so far from half at most once in 20 games.
fn summary(score: usize, flips: usize, coin: CoinKind) -> String {
    let usual = luck::usual_heads(flips);
    if usual.contains(&score) {
        tr!("flip-summary-usual", score, flips)
    } else if score > *usual.end() {
        tr!("flip-summary-high", score, flips)
    } else if coin == CoinKind::Fair {
        tr!("flip-summary-unlucky", score, flips)
    } else {
        tr!("flip-summary-read", score, flips)
    }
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

fn odds(score: usize, flips: usize) -> String {
    if 2 * score < flips {
        tr!("luck-low", badly = how_often(chance_of_at_least(flips - score, flips)))
    } else {
        tr!("luck-high", well = how_often(chance_of_at_least(score, flips)))
    }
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
            (25, 50, "well or better 56 times in 100."),
            (10, 10, "well or better once in 1024 games."),
            (19, 50, "badly or worse 6 times in 100."),
            (3, 50, "badly or worse less than once in a million games."),
            (5050, 10_000, "well or better 16 times in 100."),
        ] {
            assert_eq!(odds(score, flips), format!("Luck alone does this {words}"));
        }
    }

    #[test]
    fn only_a_score_that_luck_seldom_gives_is_blamed_on_an_unfair_coin() {
        for (score, coin, ending) in [
            (17, CoinKind::Oracle, "what you would say."),
            (17, CoinKind::Fair, "bad luck."),
            (18, CoinKind::Oracle, "could just be luck."),
            (32, CoinKind::Classic, "could just be luck."),
            (33, CoinKind::Classic, "luck usually gives!"),
        ] {
            assert!(summary(score, 50, coin).ends_with(ending), "{score} {coin}");
        }
    }
}
