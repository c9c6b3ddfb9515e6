//! The review under the board: a plot of who stood better, and the move that decided it.

use super::analysis::standing;
use super::model::Model;
use crate::damas::pdn::Record;
use crate::damas::review::{Mistake, Review, prospects};
use crate::damas::rules::{Game, Side};
use crate::damas::search::{Resources, Verdict};
use crate::damas::session::{CheckersMatch, Thinker};
use crate::gfx::{Canvas, Rect, Size};
use crate::session::MatchAction;
use crate::ui::{Align, Seated, Style, Ui};
use crate::worker::Worker;
use std::rc::Rc;
use std::time::Duration;

const TIME_FOR_A_POSITION: Duration = Duration::from_millis(150);
const TIME_FOR_A_CHECK: Duration = Duration::from_secs(2);
const HEIGHT: i32 = 140;

pub struct ReviewStrip {
    review: Review,
    thinker: Thinker,
    worker: Option<Worker<Option<Verdict>>>,
}

impl ReviewStrip {
    pub fn new(record: &Record, resources: Resources) -> Self {
        Self {
            review: Review::new(record.game.clone(), record.tags.result()),
            thinker: Thinker::new(0, resources),
            worker: None,
        }
    }

    pub fn is_of(&self, game: &Game) -> bool {
        self.review.is_of(game)
    }

    pub fn is_working(&self) -> bool {
        self.review.next().is_some()
    }

    pub fn advance(&mut self) {
        if let Some(mut worker) = self.worker.take_if(|worker| worker.is_finished()) {
            self.review.note(worker.finish().flatten());
        }
        if self.worker.is_none() {
            let time =
                if self.review.is_checking() { TIME_FOR_A_CHECK } else { TIME_FOR_A_POSITION };
            self.worker = self.review.next().map(|game| self.thinker.analyse(game.clone(), time));
        }
    }

    fn mistake(&self) -> Option<Mistake> {
        if self.is_working() { None } else { self.review.worst_mistake() }
    }

    /// Goes to the worst move, and hints at the better one.
    pub fn show_mistake(&self, play: &mut Seated<'_, CheckersMatch>) {
        if let Some(Mistake { ply, better, .. }) = self.mistake() {
            play.act(MatchAction::GoTo(ply));
            play.act(MatchAction::ShowHint(Some(better)));
        }
    }

    pub fn area(ui: &Ui<'_>, table: &mut Rect) -> Rect {
        table.cut_bottom(ui.px(HEIGHT))
    }

    /// Returns whether it was closed.
    pub fn show(&self, ui: &mut Ui<'_>, area: Rect, play: &mut Seated<'_, CheckersMatch>) -> bool {
        ui.frame.fill(area, ui.theme.paper.ground);
        ui.on(ui.theme.paper, |ui| {
            let (mut body, mistake) = (area.inset(ui.px(14), ui.px(10)), self.mistake());
            let mut line = body.cut_top(ui.px(30));
            body.cut_top(ui.px(8));
            let is_closed = ui.button(line.cut_right(ui.px(70)), &tr!("dialog-close"));
            line.cut_right(ui.px(8));
            if mistake.is_some() && ui.button(line.cut_right(ui.px(90)), &tr!("review-show")) {
                self.show_mistake(play);
            }
            write(ui, line, &self.words(play.game(), mistake.as_ref()));
            if let Some(ply) = self.plot(ui, body, play.game(), mistake.as_ref()) {
                play.act(MatchAction::GoTo(ply));
            }
            is_closed
        })
    }

    fn words(&self, game: &Game, mistake: Option<&Mistake>) -> String {
        let Some(Mistake { ply, better, has_lost }) = mistake else {
            return match self.review.next() {
                Some(_) if self.review.is_checking() => tr!("review-checking"),
                Some(_) => tr!(
                    "review-working",
                    number = self.review.scores().count() + 1,
                    count = self.review.positions()
                ),
                None => tr!("review-undecided"),
            };
        };
        let ((number, side), played) = (game.numbering(*ply), &game.routes()[*ply]);
        if *has_lost {
            tr!("review-lost", side, number, played, better)
        } else {
            tr!("review-slipped", side, number, played, better)
        }
    }

    /// Returns the ply that the pointer picks.
    fn plot(
        &self,
        ui: &mut Ui<'_>,
        mut area: Rect,
        game: &Game,
        mistake: Option<&Mistake>,
    ) -> Option<usize> {
        let mut legend = area.cut_right(ui.px(150));
        legend.cut_left(ui.px(10));
        let here = self
            .review
            .scores()
            .find(|&(ply, _)| ply == game.ply())
            .map(|(_, score)| standing(score));
        ui.text(legend, Style::Small, Align::Left, &here.unwrap_or_default());
        ui.note(
            legend.cut_top(ui.px(16)),
            Style::Small,
            Align::Left,
            &tr!("review-good-for", side = Side::Black),
        );
        ui.note(
            legend.cut_bottom(ui.px(16)),
            Style::Small,
            Align::Left,
            &tr!("review-good-for", side = Side::White),
        );
        let (touch, plies) = (ui.touch(area), (self.review.positions() - 1).max(1) as f32);
        let margin = ui.px(6);
        if ui.is_drawing && !area.is_empty() {
            let (mut canvas, inside) = (
                Canvas::new(area.size(), ui.swatch.shade(0.1)),
                Rect::from(area.size()).inset(margin, margin),
            );
            let points: Vec<(f32, f32)> = self
                .review
                .scores()
                .map(|(ply, score)| (ply as f32 / plies, 0.5 - prospects(score) / 2.0))
                .collect();
            let thickness = |units: i32| ui.px(units) as f32 / inside.height.max(1) as f32;
            let present = game.ply() as f32 / plies;
            canvas.block(inside.centred(Size::new(area.width, ui.px(1))), ui.swatch.shade(0.4));
            canvas.line(
                inside,
                &[(present, 0.0), (present, 1.0)],
                thickness(4),
                ui.theme.accent.ground,
            );
            canvas.line(inside, &points, thickness(2), Model::color(Side::Black));
            if let Some(&spot) =
                mistake.and_then(|mistake| points.get(game.routes().len() - mistake.ply - 1))
            {
                canvas.line(inside, &[spot; 2], thickness(10), ui.theme.alarm);
            }
            ui.frame.surface(Rc::new(canvas.finish()), area.origin());
        }
        touch.drag.map(|at| {
            ((at.x - area.x - margin) as f32 / (area.width - 2 * margin).max(1) as f32 * plies)
                .round() as usize
        })
    }
}

/// Two sentences that do not fit side by side get a row each.
fn write(ui: &mut Ui<'_>, mut line: Rect, words: &str) {
    let style = ui.style_to_fit(Style::Strong, words, line.width);
    match words.find(". ").filter(|_| style == Style::Small) {
        Some(stop) => {
            ui.text(line.cut_top(line.height / 2), style, Align::Left, &words[..=stop]);
            ui.text(line, style, Align::Left, words[stop + 1..].trim_start());
        }
        None => ui.text(line, style, Align::Left, words),
    }
}
