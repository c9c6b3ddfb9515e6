//! Flip's window: the coin and its two buttons, the score, and at the end the verdict.

mod chart;
mod new_game;
mod props;
#[cfg(test)]
mod tests;
mod toss;

use super::habits::habits;
use super::verdict::verdict;
use super::{Game, Rules, record};
use crate::game_log::GameLog;
use crate::gfx::{Rect, Size};
use crate::ui::{Align, Answer, Help, HelpDialog, Key, Pane, Panel, Screen, Style, Ui, WindowSpec};
use new_game::NewGameDialog;
use std::time::Instant;
use toss::Toss;

pub const HELP: &str = include_str!("help.txt");
pub const ICON: &str = include_str!("icon.svg");

const WINDOW: WindowSpec =
    WindowSpec { title: "Flip", size: Size::new(800, 620), compact: Size::new(680, 580) };
const SIDES: [(bool, &str); 2] = [(true, "Heads"), (false, "Tails")];

#[derive(Clone, Copy)]
enum Command {
    NewGame,
    Help,
    Quit,
}

const TOOLBAR: [(Command, &str, Key); 3] = [
    (Command::NewGame, "New game", Key::Control('n')),
    (Command::Help, "Help", Key::F1),
    (Command::Quit, "Quit", Key::Control('q')),
];

enum Dialog {
    NewGame(NewGameDialog),
    Help(HelpDialog),
}

pub struct FlipScreen {
    game: Game,
    toss: Toss,
    log: GameLog,
    now: Instant,
    help: Help,
    dialog: Option<Dialog>,
    has_quit: bool,
}

impl FlipScreen {
    pub fn new(game: Game, is_remote: bool, help: Help, mut log: GameLog, now: Instant) -> Self {
        record::start(&mut log, &game);
        Self { game, toss: Toss::new(is_remote), log, now, help, dialog: None, has_quit: false }
    }

    fn begin(&mut self, rules: Rules) {
        self.game = self.game.next(rules);
        self.toss.start(None);
        record::start(&mut self.log, &self.game);
    }

    fn show_main(&mut self, ui: &mut Ui<'_>) {
        let [top, table, bottom] = ui.table_areas(1);
        let mut body = table.inset(ui.px(18), ui.px(16));
        let run = body.cut_bottom(ui.px(chart::RUN_HEIGHT));
        body.cut_bottom(ui.px(18));
        let [left, right] = [0, 1].map(|column| body.column(column, 2, ui.px(18)));
        if self.game.is_over() && self.toss.is_covered(self.now) {
            self.show_verdict(ui, left)
        } else {
            self.show_coin(ui, left)
        }
        chart::plot(ui, right, &self.game);
        chart::run(ui, run.shifted(0, ui.px(6)), &self.game);

        let (rules, done) = (self.game.rules(), self.game.flips().len());
        let tally = if self.game.is_over() {
            "Game over".to_owned()
        } else {
            format!("Flip {} of {}", done + 1, rules.flips)
        };
        ui.status_bar(bottom, &[rules.coin.description()], &tally);
        match ui.toolbar(top, &TOOLBAR).or(ui.is_close_requested().then_some(Command::Quit)) {
            Some(Command::NewGame) => {
                self.dialog = Some(Dialog::NewGame(NewGameDialog::new(rules)))
            }
            Some(Command::Help) => {
                self.dialog = Some(Dialog::Help(HelpDialog::new(self.help.clone())))
            }
            Some(Command::Quit) => self.has_quit = true,
            None => {}
        }
    }

    fn show_coin(&mut self, ui: &mut Ui<'_>, mut area: Rect) {
        let (buttons, caption) = (area.cut_bottom(ui.px(54)), area.cut_bottom(ui.px(44)));
        let mut guess = ui.take_key(|key| match key {
            Key::Char('y' | 'Y' | 'h' | 'H') => Some(true),
            Key::Char('n' | 'N' | 't' | 'T') => Some(false),
            _ => None,
        });
        for (index, (side, label)) in SIDES.into_iter().enumerate() {
            if ui.custom_button(
                buttons.column(index, 2, ui.px(14)),
                ui.theme.control,
                ui.theme.edge,
                |ui, face| ui.text(face, Style::Banner, Align::Centre, label),
            ) {
                guess = Some(side);
            }
        }
        if let Some(flip) =
            guess.and_then(|guess| record::guess(&mut self.log, &mut self.game, guess))
        {
            self.toss.start(Some((flip.coin, self.now)));
        }
        self.toss.draw(ui, area, self.now);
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
            let button = body.cut_bottom(ui.px(38));
            ui.text(body.cut_top(ui.px(32)), Style::Heading, Align::Left, "The verdict");
            ui.paragraph(body.cut_top(ui.px(72)), Style::Body, Align::Left, &verdict);
            ui.text(body.cut_top(ui.px(32)), Style::Heading, Align::Left, heading);
            lines.iter().for_each(|line| {
                ui.paragraph(body.cut_top(ui.px(46)), Style::Body, Align::Left, line)
            });
            // The first stop for the keyboard stays empty, so that one Space too many starts no game.
            ui.touch(Rect::default());
            ui.default_button(
                button.centred(Size::new(ui.px(150), button.height)),
                "Play again",
                true,
            )
        });
        if plays_again {
            self.begin(self.game.rules());
        }
    }
}

impl Screen for FlipScreen {
    fn window(&self, pane: Pane) -> Option<WindowSpec> {
        match (pane, &self.dialog) {
            (Pane::Main, _) => (!self.has_quit).then_some(WINDOW),
            (Pane::Dialog, Some(Dialog::NewGame(_))) => Some(NewGameDialog::WINDOW),
            (Pane::Dialog, Some(Dialog::Help(_))) => Some(HelpDialog::WINDOW),
            (Pane::Dialog, None) => None,
        }
    }

    fn show(&mut self, pane: Pane, ui: &mut Ui<'_>) {
        let answer = match (pane, &mut self.dialog) {
            (Pane::Dialog, Some(Dialog::NewGame(dialog))) => dialog.show(ui),
            (Pane::Dialog, Some(Dialog::Help(dialog))) => {
                dialog.show(ui).then_some(Answer::Cancelled)
            }
            _ => return self.show_main(ui),
        };
        self.dialog.take_if(|_| answer.is_some());
        if let Some(Answer::Accepted(rules)) = answer {
            self.begin(rules);
        }
    }

    fn advance(&mut self, now: Instant) {
        self.now = now;
    }

    fn deadline(&self) -> Option<Instant> {
        self.toss.deadline(self.now)
    }
}
