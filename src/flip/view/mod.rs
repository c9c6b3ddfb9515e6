//! Flip's window: the coin and its two buttons, the score, and at the end the verdict.

mod chart;
mod habits;
mod props;
mod rules_dialog;
#[cfg(test)]
mod tests;
mod toss;
mod verdict;

use super::rules::{Flip, Rules};
use super::session::{FlipAction, FlipSession};
use crate::gfx::{Rect, Size};
use crate::keep::Saved;
use crate::messages::Label;
use crate::sound::Cue;
use crate::ui::Key::Char;
use crate::ui::{Align, Command, GameInfo, MORE_MENU, Seated, Style, Ui, View, WindowSpec};
use rules_dialog::RulesDialog;
use std::time::Instant;
use toss::Toss;

pub const INFO: GameInfo = GameInfo {
    program: "xflip",
    class: "XFlip",
    title: Label("flip-title"),
    motto: Label("flip-motto"),
    icon: include_str!("icon.svg"),
    help: Label("flip-help"),
    colors: props::tones,
};
/// A smaller table shows only the coin, and the score goes to the status line.
const LEAST_FOR_CHARTS: Size = Size::new(560, 400);

pub struct FlipView {
    toss: Toss,
}

impl FlipView {
    pub fn new(is_remote: bool) -> Self {
        Self { toss: Toss::new(is_remote) }
    }

    fn show_coin(&mut self, ui: &mut Ui<'_>, mut area: Rect, play: &mut Seated<'_, FlipSession>) {
        let (buttons, caption) = (area.cut_bottom(ui.px(54)), area.cut_bottom(ui.px(44)));
        play.panel_buttons(ui, buttons, Style::Banner);
        self.toss.draw(ui, area, play.now);
        let words = |Flip { guess, coin }: Flip| {
            tr!("flip-outcome", is_heads = coin, is_hit = guess == coin)
        };
        for coin in [true, false] {
            ui.preload_words(Style::Heading, &words(Flip { guess: true, coin }));
        }
        let latest = play.game().flips().last().filter(|_| !self.toss.is_covered(play.now));
        let words = latest.map_or_else(|| tr!("flip-question"), |&flip| words(flip));
        ui.text(caption, Style::Heading, Align::Centre, &words);
    }
}

type Row = Command<FlipView>;

impl View for FlipView {
    type Session = FlipSession;

    const COMMANDS: &[Row] = &[
        Row::new_game(|_, play| play.open(RulesDialog::new(play.game().rules(), true))),
        Row::settings(|_, play| play.open(RulesDialog::new(play.game().rules(), false))),
        Row::new(MORE_MENU, Label("flip-heads"), &[Char('h'), Char('y')], |_, play| {
            play.act(FlipAction::Guess(true))
        })
        .in_panel(),
        Row::new(MORE_MENU, Label("flip-tails"), &[Char('t'), Char('n')], |_, play| {
            play.act(FlipAction::Guess(false))
        })
        .in_panel(),
        Row::full_screen(MORE_MENU),
    ];

    fn window(&self, _: &FlipSession) -> WindowSpec {
        WindowSpec::new(INFO.title, Size::new(800, 620), Size::new(680, 580))
    }

    fn show(&mut self, ui: &mut Ui<'_>, play: &mut Seated<'_, FlipSession>) {
        let ([_, table, bottom], game) = (ui.table_areas(1), play.game());
        let mut body = table.inset(ui.px(18), ui.px(16));
        let (Rules { coin, flips }, number) = (game.rules(), game.flips().len() + 1);
        let mut line = chart::score(game);
        if ui.theme.fits(LEAST_FOR_CHARTS, table.size()) {
            let run = body.cut_bottom(ui.px(chart::RUN_HEIGHT));
            body.cut_bottom(ui.px(18));
            chart::plot(ui, body.column(1, 2, ui.px(18)), game);
            chart::run(ui, run.shifted(0, ui.px(6)), game);
            (body, line) = (body.column(0, 2, ui.px(18)), tr!("flip-coin-about", coin));
        }
        let tally =
            if game.is_over() { tr!("flip-over") } else { tr!("flip-count", number, flips) };
        if !game.is_over() || !self.toss.is_covered(play.now) {
            self.show_coin(ui, body, play);
        } else if verdict::show(ui, body, game) {
            play.act(FlipAction::Begin(Rules { coin, flips }));
        }
        ui.status_bar(bottom, &[&line], &tally);
    }

    fn hear(&mut self, flip: &Option<Flip>, play: &Seated<'_, FlipSession>) {
        if flip.is_some() {
            play.own.speaker.play(if play.is_played_out() { Cue::End } else { Cue::Coin });
        }
        self.toss.start(flip.map(|flip| (flip.coin, play.now)));
    }

    fn deadline(&self, now: Instant) -> Option<Instant> {
        self.toss.deadline(now)
    }
}
