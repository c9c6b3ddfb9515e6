//! The class's scores and runs against luck, large enough for a projector, and the next pupil's name.

use super::bars::{self, Bar};
use crate::files;
use crate::flip::class::Played;
use crate::flip::session::{FlipAction, FlipSession, LONGEST_NAME};
use crate::flip::statistics::luck::{self, Runs};
use crate::gfx::Rect;
use crate::ui::{Align, ExportDialog, NameChooser, Question, Seated, Style, TextField, Ui};
use std::path::Path;

const MOST_BARS: usize = 27;

pub struct ClassPage {
    name: TextField,
}

impl ClassPage {
    pub fn new() -> Self {
        Self { name: TextField::new("", LONGEST_NAME) }
    }

    /// Returns whether a pupil has begun a game.
    pub fn show(
        &mut self,
        ui: &mut Ui<'_>,
        mut body: Rect,
        play: &mut Seated<'_, FlipSession>,
    ) -> bool {
        let (mut row, gap) = (body.cut_bottom(ui.px(34)), ui.px(12));
        body.cut_bottom(gap);
        let (flips, games) = (play.game().rules().flips as usize, alike(play));
        let runs = games.iter().fold(Runs::default(), |runs, played| runs.and(&played.guesses()));
        let (right, heading) = (body.cut_right(body.width * 36 / 100), tr!("class-scores", flips));
        body.cut_right(gap);
        bars::show(
            ui,
            body,
            Style::Body,
            [&heading, &tr!("flip-luck-line")],
            &histogram(&games, flips),
        );
        bars::show(
            ui,
            right,
            Style::Body,
            [&tr!("flip-runs"), &tr!("flip-runs-length")],
            &bars::of_runs(&runs),
        );

        let labels =
            [tr!("class-clear"), tr!("class-export"), tr!("dialog-start"), tr!("class-next")];
        let [clear, export, start, label] =
            labels.each_ref().map(|label| ui.text_width(Style::Body, label) + 2 * gap);
        ui.text(row.cut_left(label - gap), Style::Body, Align::Left, &labels[3]);
        let [clear, export, start] =
            [clear, export, start].map(|width| row.cut_right(width + gap).cut_right(width));
        ui.text_field(row, &mut self.name);
        if ui.button(export, &labels[1]) {
            let table = play.class.table();
            play.open(ExportDialog(
                NameChooser::new(&[".csv"], Path::new("flip-class.csv")),
                move |path: &Path| files::save(path, &table),
            ));
        }
        if ui.button(clear, &labels[0]) {
            play.open(Question::new(
                [tr!("class-clear-question"), tr!("class-clear-what"), tr!("class-clear")],
                FlipAction::ClearClass,
            ));
        }
        let name = self.name.text().trim();
        let has_begun = ui.default_button(start, &labels[2], !name.is_empty());
        if has_begun {
            play.act(FlipAction::Begin(play.game().rules(), name.to_owned()));
        }
        has_begun
    }
}

/// The games of today's length, since only they have one curve.
fn alike(session: &FlipSession) -> Vec<&Played> {
    let flips = session.game().rules().flips as usize;
    session.class.games().iter().filter(|played| played.flips.len() == flips).collect()
}

pub fn status(session: &FlipSession) -> String {
    let games = alike(session);
    let Some(last) = games.last().filter(|_| !session.class.is_full()) else {
        return if games.is_empty() { tr!("class-empty") } else { tr!("class-full") };
    };
    let mean = games.iter().map(|played| played.score()).sum::<usize>() as f64 / games.len() as f64;
    let (mean, luck) = (format!("{mean:.1}"), last.flips.len() as f64 / 2.0);
    tr!("class-status", name = last.name, score = last.score(), games = games.len(), mean, luck)
}

fn histogram(games: &[&Played], flips: usize) -> Vec<Bar> {
    let (scores, chances): (Vec<usize>, _) =
        (games.iter().map(|played| played.score()).collect(), luck::binomial(flips));
    let likely = (0..=flips).filter(|&score| chances[score] * (flips as f64).sqrt() > 0.01);
    let ends = || likely.clone().chain(scores.iter().copied());
    let (least, most) = (ends().min().unwrap_or(0), ends().max().unwrap_or(0));
    let width = (most - least) / MOST_BARS + 1;
    let bar = |first: usize| {
        let last = flips.min(first + width - 1);
        Bar {
            label: if last > first { format!("{first}–{last}") } else { first.to_string() },
            count: scores.iter().filter(|score| (first..=last).contains(score)).count(),
            expected: chances[first..=last].iter().sum::<f64>() * games.len() as f64,
        }
    };
    (least..=most).step_by(width).map(bar).collect()
}
