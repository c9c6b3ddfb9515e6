//! The end of a game: who won, and a button to play again.

use crate::gfx::{Picture, Rect, Size};
use crate::pexeso::contest::Contest;
use crate::ui::{Align, Answer, Key, Panel, Style, Ui, counted};

const TROPHY: &str = include_str!("trophy.svg");

pub fn is_you(name: &str) -> bool {
    name.eq_ignore_ascii_case("you")
}

pub fn headline(contest: &Contest) -> String {
    let game = contest.game();
    match game.leaders()[..] {
        _ if game.scores().len() == 1 => "All pairs found!".to_owned(),
        [winner] if is_you(contest.name(winner)) => "You win!".to_owned(),
        [winner] => format!("{} wins!", contest.name(winner)),
        _ => "It's a tie!".to_owned(),
    }
}

fn detail(contest: &Contest) -> String {
    let (game, leaders) = (contest.game(), contest.game().leaders());
    let (pairs, moves) =
        (counted(game.scores()[leaders[0]].pairs, "pair"), counted(game.moves(), "move"));
    let names: Vec<&str> = leaders.iter().map(|&player| contest.name(player)).collect();
    match &names[..] {
        _ if game.scores().len() == 1 => format!("{pairs} in {moves}."),
        [others @ .., last] if !others.is_empty() => {
            format!("{} and {last} have {pairs} each.", others.join(", "))
        }
        _ => format!("{pairs} of {}, in a game of {moves}.", game.spread().grid.pairs()),
    }
}

/// Accepting is to play again. Escape puts the sign away, to look at the cards. `remark`
/// is a further line.
pub fn show(
    ui: &mut Ui<'_>,
    area: Rect,
    contest: &Contest,
    remark: Option<&str>,
) -> Option<Answer<()>> {
    ui.asks("play again?");
    let sign = area
        .centred(ui.theme.size(Size::new(460, 340)).at_most(area.inset(ui.px(8), ui.px(8)).size()));
    ui.frame.fill(sign.inset(-ui.px(8), -ui.px(8)), ui.swatch.ground);
    let paper = ui.theme.paper;
    ui.panel(
        sign,
        Panel {
            swatch: paper,
            edge: ui.theme.accent.ground,
            edge_width: ui.px(4),
            radius: ui.px(18),
        },
    );
    let plays_again = ui.on(paper, |ui| {
        let mut inside = sign.inset(ui.px(16), ui.px(22));
        let button = inside.cut_bottom(ui.px(40));
        let mut words = inside.cut_bottom(ui.px(56));
        let title = inside.cut_bottom(ui.px(50));
        if inside.height >= ui.px(32) {
            let cup = inside.centred(Size::square(inside.height));
            ui.drawing("trophy", cup, |canvas, whole| {
                canvas.picture(whole, 0, &Picture::built_in(TROPHY))
            });
        }
        let headline = headline(contest);
        let style = ui.style_to_fit(Style::Banner, &headline, title.width);
        ui.text(title, style, Align::Centre, &headline);
        ui.paragraph(words, Style::Body, Align::Centre, &detail(contest));
        if let Some(remark) = remark {
            words.cut_top(ui.px(20));
            let style = ui.style_to_fit(Style::Body, remark, words.width);
            ui.on(paper.quiet(), |ui| {
                ui.text(words.cut_top(ui.px(24)), style, Align::Centre, remark)
            });
        }
        ui.default_button(button.centred(Size::new(ui.px(150), button.height)), "Play again", true)
    });
    plays_again
        .then_some(Answer::Accepted(()))
        .or(ui.pressed(&[Key::Escape]).then_some(Answer::Cancelled))
}
