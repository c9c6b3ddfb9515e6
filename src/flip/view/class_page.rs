//! The class's pupils, their scores and runs against luck, and the next pupil's name. It suits a projector.

use super::bars::{self, Bar};
use super::{pupils, sides};
use crate::files::printable;
use crate::flip::class;
use crate::flip::rules::CoinKind;
use crate::flip::session::{FlipAction, FlipSession};
use crate::flip::statistics::luck::{self, Runs};
use crate::gfx::Rect;
use crate::library::{GameResult, Library, LibraryError, Reading, Who};
use crate::messages::{Choice, decimal, sentence};
use crate::ui::{Align, PersonField, Question, Scroll, SessionAtSeat, Style, Ui};
use std::ops::RangeInclusive;

const MOST_BARS: usize = 27;

pub struct ClassPage {
    name: PersonField,
    games: Reading<Vec<GameResult>>,
    scroll: Scroll,
    /// Whether a dialog lay over it when it was last shown. That may have changed the class.
    was_covered: bool,
}

impl ClassPage {
    pub fn new(library: &Library) -> Self {
        let name = PersonField::new(&Who::default());
        Self { name, games: class::read(library), scroll: Scroll::default(), was_covered: false }
    }

    pub fn read_again(&mut self, library: &Library) {
        self.games = class::read(library);
    }

    /// The games of today's length, since only they have one curve.
    fn alike(&self, session: &FlipSession) -> Vec<&GameResult> {
        let flips = session.game().rules().flips as usize;
        self.games.answer().into_iter().flatten().filter(|game| game.size == flips).collect()
    }

    pub fn status(&self, session: &FlipSession) -> String {
        let games = self.alike(session);
        let Some(last) = games.last() else { return tr!("class-empty") };
        let games = against(&games, &last.title);
        let coin = tr!("flip-coin", choice = last.title);
        let luck = decimal(last.size as f64 / 2.0);
        let name = printable(&last.who.name);
        let mean = mean(&games);
        let status = tr!("class-status", name, score = last.score, games = games.len(), mean, luck);
        format!("{coin}: {status}")
    }

    /// Returns whether a pupil has begun a game.
    pub fn show(
        &mut self,
        ui: &mut Ui<'_>,
        mut body: Rect,
        play: &mut SessionAtSeat<'_, FlipSession>,
    ) -> bool {
        let is_covered = !play.own.dialogs.is_empty();
        if self.was_covered && !is_covered {
            self.read_again(&play.own.library);
        }
        self.was_covered = is_covered;
        let mut row = body.cut_bottom(ui.px(34));
        let gap = ui.px(12);
        body.cut_bottom(gap);
        let flips = play.game().rules().flips as usize;
        let games = self.alike(play);
        let mut runs = Runs::default();
        for game in &games {
            runs = runs.and(&class::sides(&game.guesses));
        }
        let list = body.cut_left(body.width * 27 / 100);
        body.cut_left(gap);
        let below = body.cut_bottom(body.height * 42 / 100);
        body.cut_bottom(gap);
        show_scores(ui, body, &games, flips);
        bars::show(
            ui,
            below,
            Style::Body,
            &tr!("flip-runs"),
            &tr!("flip-runs-length"),
            &bars::of_runs(&runs),
        );

        let next_label = tr!("class-next");
        let clear_label = tr!("class-clear");
        let export_label = tr!("class-export");
        let start_label = tr!("dialog-start");
        let label_place = row.cut_left(ui.text_width(Style::Body, &next_label) + gap);
        ui.text(label_place, Style::Body, Align::Left, &next_label);
        let mut cut_button = |label: &str| {
            let width = ui.text_width(Style::Body, label) + 2 * gap;
            row.cut_right(width + gap).cut_right(width)
        };
        let clear = cut_button(&clear_label);
        let export = cut_button(&export_label);
        let start = cut_button(&start_label);
        self.name.show(ui, row, play);
        if ui.button(export, &export_label) {
            export_class(play);
        }
        if ui.button(clear, &clear_label) {
            let question = Question {
                heading: tr!("class-clear-question"),
                explanation: tr!("class-clear-what"),
                verb: tr!("class-clear"),
            };
            play.ask_before(FlipAction::BeginClass, question);
        }
        let all_games = self.games.answer().map_or(&[][..], Vec::as_slice);
        if let Some(picked) = pupils::show(ui, list, &mut self.scroll, all_games, &self.name.who())
        {
            self.name = PersonField::new(&picked);
        }
        let who = self.name.who();
        let has_begun = ui.default_button(start, &start_label, !who.is_nameless());
        if has_begun {
            play.act(FlipAction::Begin(play.game().rules(), who));
        }
        has_begun
    }
}

/// The games are read afresh, since other windows may have finished games meanwhile.
fn export_class(play: &mut SessionAtSeat<'_, FlipSession>) {
    let games = class::read(&play.own.library);
    let Some(games) = games.answer() else { return play.notify(sentence(LibraryError::Busy)) };
    play.export_table("flip-class.csv", class::table(games, sides::letter));
}

fn against<'a>(games: &[&'a GameResult], coin: &str) -> Vec<&'a GameResult> {
    games.iter().copied().filter(|game| game.title == coin).collect()
}

fn mean(games: &[&GameResult]) -> String {
    let total: usize = games.iter().map(|game| game.score).sum();
    decimal(format!("{:.1}", total as f64 / games.len() as f64))
}

/// Each coin that was played has its own chart, over the same scores, so that they can be compared.
fn show_scores(ui: &mut Ui<'_>, area: Rect, games: &[&GameResult], flips: usize) {
    let mut coins: Vec<CoinKind> = CoinKind::ALL.to_vec();
    coins.retain(|coin| !against(games, &coin.to_string()).is_empty());
    coins.sort_by_key(|&coin| coin != CoinKind::Fair);
    let scores = shown_scores(games, flips);
    if coins.len() < 2 {
        let heading = tr!("class-scores", flips);
        let bars = histogram(games, flips, scores, MOST_BARS);
        return bars::show(ui, area, Style::Body, &heading, &tr!("flip-luck-line"), &bars);
    }
    for (index, coin) in coins.iter().enumerate() {
        let own = against(games, &coin.to_string());
        let caption = tr!("class-coin-mean", mean = mean(&own), flips);
        let bars = histogram(&own, flips, scores.clone(), MOST_BARS / 2);
        let place = area.column(index, coins.len(), ui.px(12));
        bars::show(ui, place, Style::Small, &coin.label(), &caption, &bars);
    }
}

/// All the scores that were got, and all that luck is likely to give.
fn shown_scores(games: &[&GameResult], flips: usize) -> RangeInclusive<usize> {
    let chances = luck::binomial(flips);
    let likely = (0..=flips).filter(|&score| chances[score] * (flips as f64).sqrt() > 0.01);
    let scores: Vec<usize> = likely.chain(games.iter().map(|game| game.score)).collect();
    let least = scores.iter().copied().min().unwrap_or(0);
    least..=scores.into_iter().max().unwrap_or(0).min(flips)
}

fn histogram(
    games: &[&GameResult],
    flips: usize,
    scores: RangeInclusive<usize>,
    most_bars: usize,
) -> Vec<Bar> {
    let chances = luck::binomial(flips);
    let width = (scores.end() - scores.start()) / most_bars + 1;
    let bar = |first: usize| {
        let last = flips.min(first + width - 1);
        Bar {
            label: if last > first { format!("{first}–{last}") } else { first.to_string() },
            count: games.iter().filter(|game| (first..=last).contains(&game.score)).count(),
            expected: chances[first..=last].iter().sum::<f64>() * games.len() as f64,
        }
    };
    scores.step_by(width).map(bar).collect()
}
