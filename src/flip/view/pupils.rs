//! The list of a class's pupils, each with their latest score.

use crate::gfx::Rect;
use crate::library::{GameResult, Who};
use crate::ui::{Align, Scroll, Style, Ui, person_name};

const SCORE_WIDTH: i32 = 54;

/// Shows everybody who has played one of the `games`, and returns the pupil who is picked.
pub fn show(
    ui: &mut Ui<'_>,
    mut area: Rect,
    scroll: &mut Scroll,
    games: &[GameResult],
    next: &Who,
) -> Option<Who> {
    let latest = latest_games(games);
    let heading = tr!("class-pupils", pupils = latest.len());
    ui.text(area.cut_top(ui.px(28)), Style::Strong, Align::Left, &heading);
    let selected = latest.iter().position(|game| game.who == *next);
    let pick = ui.drawn_list(area, scroll, [latest.len(), 1], selected, |ui, index, mut row| {
        let game = latest[index];
        let score = format!("{}/{}", game.score, game.size);
        let width = ui.text_width(Style::Body, &score).max(ui.px(SCORE_WIDTH));
        ui.text(row.cut_right(width), Style::Body, Align::Right, &score);
        ui.cut_text(row, Style::Body, &person_name(&game.who.name));
    })?;
    Some(latest[pick.index].who.clone())
}

/// One for each pupil, in the order of their names.
fn latest_games(games: &[GameResult]) -> Vec<&GameResult> {
    let mut latest: Vec<&GameResult> = Vec::new();
    for game in games.iter().rev() {
        if !latest.iter().any(|later| later.who == game.who) {
            latest.push(game);
        }
    }
    latest.sort_by_cached_key(|game| game.who.name.to_lowercase());
    latest
}
