//! Flip's window: the coin and its two buttons, the score, and at the end the verdict.

mod chart;
mod props;
mod rules_dialog;
#[cfg(test)]
mod tests;
mod toss;

use super::habits::habits;
use super::rules::{Game, Rules};
use super::verdict::verdict;
use super::{record, saved};
use crate::game_log::GameLog;
use crate::gfx::{Rect, Size};
use crate::keep::{Fields, ResumeError};
use crate::ui::{
    Align, Answer, GameInfo, Key, NEW_GAME, Panel, SETTINGS, Screen, Style, Ui, WindowSpec,
};
use rules_dialog::RulesDialog;
use std::time::Instant;
use toss::Toss;

pub const INFO: GameInfo = GameInfo {
    program: "xflip",
    class: "XFlip",
    title: "Flip",
    motto: "Outguess a coin that reads you",
    icon: include_str!("icon.svg"),
    help: include_str!("help.txt"),
    colors: props::tones,
};

const WINDOW: WindowSpec =
    WindowSpec { title: INFO.title, size: Size::new(800, 620), compact: Size::new(680, 580) };
/// A smaller table shows only the coin, and the score goes to the status line.
const LEAST_FOR_CHARTS: Size = Size::new(560, 400);
const SIDES: [(bool, &str); 2] = [(true, "Heads"), (false, "Tails")];

pub struct FlipScreen {
    game: Game,
    toss: Toss,
    log: GameLog,
    now: Instant,
    dialog: Option<RulesDialog>,
}

impl FlipScreen {
    pub fn new(game: Game, is_remote: bool, log: GameLog, now: Instant) -> Self {
        record::start(&log, &game);
        Self { game, toss: Toss::new(is_remote), log, now, dialog: None }
    }

    fn begin(&mut self, rules: Rules) {
        self.game = self.game.next(rules);
        self.toss.start(None);
        record::start(&self.log, &self.game);
    }

    fn show_coin(&mut self, ui: &mut Ui<'_>, mut area: Rect) {
        let (buttons, caption) = (area.cut_bottom(ui.px(54)), area.cut_bottom(ui.px(44)));
        let mut guess = ui.take_key(|key| match key {
            Key::Char('y' | 'Y' | 'h' | 'H') => Some(true),
            Key::Char('n' | 'N' | 't' | 'T') => Some(false),
            _ => None,
        });
        for (index, (side, label)) in SIDES.into_iter().enumerate() {
            ui.preload_hover(Style::Banner, label);
            if ui.custom_button(
                buttons.column(index, 2, ui.px(14)),
                ui.theme.control,
                ui.theme.edge,
                |ui, face| ui.text(face, Style::Banner, Align::Centre, label),
            ) {
                guess = Some(side);
            }
        }
        if let Some(flip) = guess.and_then(|guess| record::guess(&self.log, &mut self.game, guess))
        {
            self.toss.start(Some((flip.coin, self.now)));
        }
        self.toss.draw(ui, area, self.now);
        ui.preload_words(Style::Heading, "Heads. Tails. You were right! wrong.");
        let latest = self.game.flips().last().filter(|_| !self.toss.is_covered(self.now));
        let words = latest.map(|flip| {
            format!(
                "{}. {}",
                SIDES[usize::from(!flip.coin)].1,
                if flip.is_hit() { "You were right!" } else { "You were wrong." }
            )
        });
        ui.text(
            caption,
            Style::Heading,
            Align::Centre,
            words.as_deref().unwrap_or("What is under the cup?"),
        );
    }

    fn show_verdict(&mut self, ui: &mut Ui<'_>, area: Rect) {
        ui.asks("play again?");
        let (flips, paper) = (self.game.flips(), ui.theme.paper);
        let found = habits(flips);
        let (heading, lines) = if found.is_empty() {
            ("No habit stood out", vec!["That is as hard as it sounds.".to_owned()])
        } else {
            ("Your habits", found)
        };
        let verdict = verdict(self.game.score(), flips.len());
        ui.panel(
            area,
            Panel {
                swatch: paper,
                edge: ui.theme.accent.ground,
                edge_width: ui.px(3),
                radius: ui.px(10),
            },
        );
        let plays_again = ui.on(paper, |ui| {
            let mut body = area.inset(ui.px(18), ui.px(14));
            // Away from where Heads and Tails were, so that one click too many starts no game.
            let mut top = body.cut_top(ui.px(34));
            let button = top.cut_right(ui.px(120));
            body.cut_top(ui.px(8));
            ui.text(top, Style::Heading, Align::Left, "The verdict");
            ui.paragraph(body.cut_top(ui.px(72)), Style::Body, Align::Left, &verdict);
            ui.text(body.cut_top(ui.px(32)), Style::Heading, Align::Left, heading);
            lines.iter().for_each(|line| {
                ui.paragraph(body.cut_top(ui.px(46)), Style::Body, Align::Left, line)
            });
            // The first stop for the keyboard stays empty, so that one Space too many starts no game.
            ui.touch(Rect::default());
            ui.default_button(button, "Play again", true)
        });
        if plays_again {
            self.begin(self.game.rules());
        }
    }
}

impl Screen for FlipScreen {
    fn window(&self) -> WindowSpec {
        WINDOW
    }

    fn dialog(&self) -> Option<WindowSpec> {
        self.dialog.as_ref().map(RulesDialog::window)
    }

    fn show(&mut self, ui: &mut Ui<'_>) {
        let [top, table, bottom] = ui.table_areas(1);
        let mut body = table.inset(ui.px(18), ui.px(16));
        let has_charts = ui.theme.fits(LEAST_FOR_CHARTS, table.size());
        if has_charts {
            let run = body.cut_bottom(ui.px(chart::RUN_HEIGHT));
            body.cut_bottom(ui.px(18));
            chart::plot(ui, body.column(1, 2, ui.px(18)), &self.game);
            chart::run(ui, run.shifted(0, ui.px(6)), &self.game);
            body = body.column(0, 2, ui.px(18));
        }
        if self.game.is_over() && self.toss.is_covered(self.now) {
            self.show_verdict(ui, body)
        } else {
            self.show_coin(ui, body)
        }

        let (rules, done) = (self.game.rules(), self.game.flips().len());
        let tally = if self.game.is_over() {
            "Game over".to_owned()
        } else {
            format!("Flip {} of {}", done + 1, rules.flips)
        };
        let score = chart::score(&self.game);
        ui.status_bar(
            bottom,
            &[if has_charts { rules.coin.description() } else { &score }],
            &tally,
        );
        if let Some(is_new_game) = ui.toolbar(top, &[(NEW_GAME, true), (SETTINGS, false)]) {
            self.dialog = Some(RulesDialog::new(rules, is_new_game));
        }
    }

    fn show_dialog(&mut self, ui: &mut Ui<'_>) {
        let answer = self.dialog.as_mut().and_then(|dialog| dialog.show(ui));
        self.dialog.take_if(|_| answer.is_some());
        if let Some(Answer::Accepted(Some(rules))) = answer {
            self.begin(rules);
        }
    }

    /// The coin moves only when the player does.
    fn set_paused(&mut self, _: bool) {}

    fn advance(&mut self, now: Instant) {
        self.now = now;
    }

    fn deadline(&self) -> Option<Instant> {
        self.toss.deadline(self.now)
    }

    fn settings(&self) -> Fields {
        saved::settings(self.game.rules())
    }

    fn game_in_progress(&self) -> Option<Fields> {
        saved::game(&self.game)
    }

    fn is_played_out(&self) -> bool {
        self.game.is_over()
    }

    fn describe(&self, game: &Fields) -> Result<String, ResumeError> {
        let game = saved::read_game(game)?;
        let Rules { coin, flips } = game.rules();
        Ok(format!(
            "You have {} right after {} of {flips} flips, against the {} coin.",
            game.score(),
            game.flips().len(),
            coin.word()
        ))
    }

    fn resume(&mut self, game: &Fields) -> Result<(), ResumeError> {
        self.game = saved::read_game(game)?;
        record::start(&self.log, &self.game);
        self.log.resume(self.game.flips().len());
        Ok(())
    }
}
