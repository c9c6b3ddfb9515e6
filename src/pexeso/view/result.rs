//! The end of a game: who won, and a button to play again.

use super::words::{minutes_and_seconds, shown_name};
use crate::gfx::{Picture, Rect, Size};
use crate::messages::{all_of, decimal};
use crate::pexeso::rules::Grid;
use crate::pexeso::session::contest::Contest;
use crate::pexeso::session::play::PexesoSession;
use crate::pexeso::session::players::YOU;
use crate::pexeso::session::records::Records;
use crate::pexeso::session::solitaire::perfect_average;
use crate::pexeso::settings::Settings;
use crate::ui::{Align, Answer, Key, Style, Ui};

const MOST_WINNERS: usize = 5;
const SIGN: Size = Size::new(460, 340);
/// The felt that shows around the sign.
const SIGN_MARGIN: i32 = 8;
const TROPHY: &str = include_str!("trophy.svg");

pub fn is_you(name: &str) -> bool {
    name.eq_ignore_ascii_case(YOU)
}

pub fn headline(contest: &Contest) -> String {
    let game = contest.game();
    if game.scores().len() == 1 {
        return tr!("pexeso-all-found");
    }
    match game.leaders()[..] {
        [winner] if is_you(contest.name(winner)) => tr!("match-you-win"),
        [winner] => tr!("pexeso-wins", name = shown_name(contest.name(winner))),
        _ => tr!("pexeso-tie"),
    }
}

fn detail(contest: &Contest) -> String {
    let game = contest.game();
    let leaders = contest.game().leaders();
    let pairs = game.scores()[leaders[0]].pairs;
    let moves = game.moves();
    if game.scores().len() == 1 {
        return tr!("pexeso-alone-result", pairs, moves);
    }
    if leaders.len() == 1 {
        return tr!("pexeso-win-result", pairs, all = game.spread().grid.pairs(), moves);
    }
    let names = all_of(leaders.iter().map(|&player| shown_name(contest.name(player))));
    tr!("pexeso-tie-result", names, pairs)
}

/// The marks to beat for one person alone.
pub fn marks(records: &Records, settings: &Settings, grid: Grid, is_new: bool) -> String {
    let average = decimal(format!("{:.1}", perfect_average(grid)));
    match records.best(settings, grid) {
        Some(moves) if is_new => tr!("pexeso-new-best", moves, average),
        Some(moves) => tr!("pexeso-best", moves, average),
        None => tr!("pexeso-average", average),
    }
}

fn remark(play: &PexesoSession) -> Option<String> {
    if let Some(time) = play.time() {
        return Some(tr!("pexeso-time", time = minutes_and_seconds(time)));
    }
    if play.contest().is_solitaire() && play.contest().is_usual_deal() {
        return Some(marks(
            play.records(),
            play.contest().settings(),
            play.grid(),
            play.is_record(),
        ));
    }
    None
}

/// Accepting is to play again. Escape puts the sign away, to look at the cards.
pub fn show(ui: &mut Ui<'_>, area: Rect, play: &PexesoSession) -> Option<Answer<()>> {
    let contest = play.contest();
    let margin = ui.px(SIGN_MARGIN);
    let room = area.inset(margin, margin).size();
    let sign = area.centred(ui.theme.size(SIGN).at_most(room));
    ui.frame.fill(sign.inset(-margin, -margin), ui.swatch.ground);
    let plays_again = ui.result_sign(sign, [4, 18], |ui| {
        let mut inside = sign.inset(ui.px(16), ui.px(22));
        let button = inside.cut_bottom(ui.px(40));
        let mut words = inside.cut_bottom(ui.px(56));
        let title = inside.cut_bottom(ui.px(50));
        if inside.height >= ui.px(32) {
            // The winners stand beside their cup.
            let winners = contest.game().leaders();
            let count = winners.len().min(MOST_WINNERS) + 1;
            let side = inside.height.min(inside.width / count as i32);
            let row = inside.centred(Size::new(side * count as i32, side));
            for (index, &winner) in winners.iter().take(MOST_WINNERS).enumerate() {
                ui.face(
                    row.column(index, count, 0).inset(0, side / 14),
                    contest.settings().portrait(winner),
                );
            }
            let cup = row.column(count - 1, count, 0);
            ui.drawing("trophy", cup, |canvas, whole| {
                canvas.picture(whole, 0, &Picture::built_in(TROPHY))
            });
        }
        let headline = headline(contest);
        let style = ui.style_to_fit(Style::Banner, &headline, title.width);
        ui.text(title, style, Align::Centre, &headline);
        ui.paragraph(words, Style::Body, Align::Centre, &detail(contest));
        if let Some(remark) = &remark(play) {
            words.cut_top(ui.px(20));
            let style = ui.style_to_fit(Style::Body, remark, words.width);
            ui.note(words.cut_top(ui.px(24)), style, Align::Centre, remark);
        }
        ui.default_button(
            button.centred(Size::new(ui.px(150), button.height)),
            &tr!("dialog-play-again"),
            true,
        )
    });
    let is_put_away = ui.pressed(&[Key::Escape]);
    if plays_again {
        Some(Answer::Accepted(()))
    } else if is_put_away {
        Some(Answer::Cancelled)
    } else {
        None
    }
}
