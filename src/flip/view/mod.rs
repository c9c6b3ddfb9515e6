//! Flip's window: the coin and its two buttons, the score, and at the end the verdict.

mod bars;
mod chart;
mod class_page;
mod lit_props;
mod pose;
mod props;
mod pupils;
pub mod reasons;
mod rules_dialog;
pub mod sides;
#[cfg(test)]
mod tests;
mod toss;
mod trick;
mod verdict;
mod words;

use super::rules::{Flip, Game, Rules};
use super::session::{Desk, FlipAction, FlipHappening, FlipSession};
use super::statistics::luck::{self, Runs};
use crate::files::InputError;
use crate::gfx::{Rect, Size};
use crate::keep::Fields;
use crate::messages::Label;
use crate::session::Seat;
use crate::settings::Look;
use crate::sound::Cue;
use crate::ui::Key::{self, Char};
use crate::ui::{
    Align, Command, Dialog, GameInfo, MORE_MENU, SessionAtSeat, Style, Ui, View, WindowSpec,
    person_name,
};
use class_page::ClassPage;
use rules_dialog::RulesDialog;
use std::time::Instant;
use toss::{Throw, Toss};
use trick::TrickDialog;
use verdict::Detail;

pub const INFO: GameInfo = GameInfo {
    program: "xflip",
    class: "XFlip",
    title: Label("flip-title"),
    motto: Label("flip-motto"),
    icon: include_str!("icon.svg"),
    colors: props::tones,
    files: None,
};
/// A smaller table shows only the coin, and the score goes to the status line.
const LEAST_FOR_CHARTS: Size = Size::new(560, 400);

/// The room between the coin, the plot and the run.
const GAP: i32 = 18;

/// The band of pure chance, in standard deviations, for games of so many flips.
#[derive(Default)]
struct Band {
    flips: u32,
    width: f32,
}

pub struct FlipView {
    toss: Toss,
    /// It is worked out again only when the length of the game changes.
    band: Band,
    class_page: Option<ClassPage>,
    /// Whether the game was begun from the class's page, to which its verdict then leads back.
    is_pupils_turn: bool,
    detail: Detail,
}

impl FlipView {
    pub fn new(is_remote: bool) -> Self {
        Self {
            toss: Toss::new(is_remote),
            band: Band::default(),
            class_page: None,
            is_pupils_turn: false,
            detail: Detail::Sentence,
        }
    }

    /// Begins what the first picture in this `look` needs.
    pub fn prepared_for(self, look: Look) -> Self {
        self.toss.prepare(look);
        self
    }

    fn guess(&mut self, play: &mut SessionAtSeat<'_, FlipSession>, guess: bool) {
        if self.class_page.is_none() {
            play.act(FlipAction::Guess(guess));
        }
    }

    /// Returns what is left of the `body`.
    fn show_charts(
        &mut self,
        ui: &mut Ui<'_>,
        mut body: Rect,
        game: &Game,
        is_ended: bool,
    ) -> Rect {
        let run = body.cut_bottom(ui.px(chart::RUN_HEIGHT));
        let flips = game.rules().flips;
        body.cut_bottom(ui.px(GAP));
        let mut plot = body.column(1, 2, ui.px(GAP));
        if is_ended && self.detail == Detail::Statistics {
            let area = plot.cut_bottom(plot.height * 2 / 5);
            let runs = Runs::default().and(&game.guesses());
            plot.cut_bottom(ui.px(10));
            bars::show(
                ui,
                area,
                Style::Small,
                &tr!("flip-runs"),
                &tr!("flip-luck-line"),
                &bars::of_runs(&runs),
            );
        }
        if self.band.flips != flips {
            self.band = Band { flips, width: luck::band(flips as usize) as f32 };
        }
        chart::plot(ui, plot, game, self.band.width);
        chart::run(ui, run.shifted(0, ui.px(6)), game);
        body.column(0, 2, ui.px(GAP))
    }

    fn show_coin(
        &mut self,
        ui: &mut Ui<'_>,
        mut area: Rect,
        play: &mut SessionAtSeat<'_, FlipSession>,
    ) {
        let buttons = area.cut_bottom(ui.px(54));
        let caption = area.cut_bottom(ui.px(44));
        play.panel_buttons(ui, buttons, Style::Banner);
        self.toss.draw(ui, area, play.own.look, play.now);
        let words = |Flip { guess, coin }: Flip| {
            tr!("flip-outcome", is_heads = coin, is_hit = guess == coin)
        };
        for coin in [true, false] {
            ui.preload_words(Style::Heading, &words(Flip { guess: true, coin }));
        }
        let words = match play.desk(play.own.seat).game.flips().last() {
            Some(&flip) if !self.toss.is_covered(play.now) => words(flip),
            _ => tr!("flip-question"),
        };
        ui.text(caption, Style::Heading, Align::Centre, &words);
    }
}

type Row = Command<FlipView>;

impl View for FlipView {
    type Session = FlipSession;

    const COMMANDS: &[Row] = &[
        Row::new_game(|_, play| play.open(RulesDialog::new(play, true))).for_guests(),
        Row::settings(|_, play| play.open(RulesDialog::new(play, false))),
        Row::new(MORE_MENU, Label("flip-heads"), &[Char('h'), Char('y')], |view, play| {
            view.guess(play, true)
        })
        .with_own_letter(|| sides::letter(true))
        .for_guests()
        .in_panel(),
        Row::new(MORE_MENU, Label("flip-tails"), &[Char('t'), Char('n')], |view, play| {
            view.guess(play, false)
        })
        .with_own_letter(|| sides::letter(false))
        .for_guests()
        .in_panel(),
        Row::new(MORE_MENU, Label("class-command"), &[Key::Control('l')], |view, play| {
            view.class_page = match view.class_page {
                Some(_) => None,
                None => Some(ClassPage::new(&play.own.library)),
            };
            view.is_pupils_turn = false;
        })
        .ticked(|view, _| view.class_page.is_some()),
        Row::new(MORE_MENU, Label("trick-title"), &[Key::Control('j')], |_, play| {
            play.open_editor(TrickDialog::new())
        }),
        Row::my_games(MORE_MENU),
        Row::people(MORE_MENU),
        Row::guests(MORE_MENU),
        Row::look(MORE_MENU),
        Row::language(MORE_MENU),
        Row::full_screen(MORE_MENU),
    ];

    fn for_guest(&self, is_remote: bool) -> Self {
        Self::new(is_remote)
    }

    fn help(_: &FlipSession) -> String {
        tr!("flip-help")
    }

    fn window(&self, _: &FlipSession) -> WindowSpec {
        WindowSpec::new(INFO.title, Size::new(800, 620), Size::new(680, 580))
    }

    fn show(&mut self, ui: &mut Ui<'_>, play: &mut SessionAtSeat<'_, FlipSession>) {
        let [_, table, bottom] = ui.table_areas(1);
        let mut body = table.inset(ui.px(18), ui.px(16));
        if let Some(page) = &mut self.class_page {
            self.is_pupils_turn = page.show(ui, body, play);
            let line = play.own.notice.clone().unwrap_or_else(|| page.status(play));
            if self.is_pupils_turn {
                self.class_page = None;
            }
            return ui.status_bar(bottom, &[&line], "");
        }
        let Desk { who, game, .. } = play.desk(play.own.seat);
        let Rules { coin, flips } = game.rules();
        let number = game.flips().len() + 1;
        let mut line = chart::score(game);
        let is_ended = game.is_over() && self.toss.is_covered(play.now);
        if ui.theme.fits(LEAST_FOR_CHARTS, table.size()) {
            body = self.show_charts(ui, body, game, is_ended);
            line = tr!("flip-coin-about", coin);
        }
        let line =
            if who.is_nameless() { line } else { format!("{}: {line}", person_name(&who.name)) };
        let tally =
            if game.is_over() { tr!("flip-over") } else { tr!("flip-count", number, flips) };
        let next = if self.is_pupils_turn { tr!("class-next") } else { tr!("dialog-play-again") };
        if !is_ended {
            self.show_coin(ui, body, play);
        } else if verdict::show(ui, body, game, &mut self.detail, &next) {
            if self.is_pupils_turn {
                self.class_page = Some(ClassPage::new(&play.own.library));
            } else {
                play.act(FlipAction::Begin(Rules { coin, flips }, who.clone()));
            }
        }
        ui.status_bar(bottom, &[&play.own.notice.clone().unwrap_or(line)], &tally);
    }

    fn hear(
        &mut self,
        &FlipHappening { desk, flip }: &FlipHappening,
        play: &SessionAtSeat<'_, FlipSession>,
    ) {
        if let Some(page) = &mut self.class_page
            && play.desk(Seat::Player(desk)).game.is_over()
        {
            page.read_again(&play.own.library);
        }
        if play.desk_number(play.own.seat) != Some(desk) {
            return;
        }
        if flip.is_none() {
            // Another game is on the table, and is to be seen.
            self.class_page = None;
            self.detail = Detail::Sentence;
        } else {
            let is_over = play.desk(play.own.seat).game.is_over();
            play.own.speaker.play(if is_over { Cue::End } else { Cue::Coin });
        }
        self.toss.start(flip.map(|flip| Throw { is_heads: flip.coin, start: play.now }));
    }

    fn editor_of(&self, draft: &Fields) -> Result<Box<dyn Dialog<FlipSession>>, InputError> {
        Ok(Box::new(TrickDialog::resumed(draft)))
    }

    fn deadline(&self, now: Instant) -> Option<Instant> {
        self.toss.deadline(now)
    }
}
