//! The master's running view of the position: a bar beside the board, and the best line below it.

use super::model::Model;
use crate::damas::endgame::Fate;
use crate::damas::review::{prospects, seen_by};
use crate::damas::rules::{Game, Outcome, Position, Side};
use crate::damas::search::{Resources, Score, Verdict, WIN, proven};
use crate::damas::session::Thinker;
use crate::gfx::{Rect, Size};
use crate::ui::{Align, Style, Ui};
use crate::worker::Worker;
use std::time::Duration;

const TIME: Duration = Duration::from_secs(20);
const BAR_WIDTH: i32 = 34;
const LINE_HEIGHT: i32 = 34;
/// A smaller lead, in hundredths of a man, is none.
const EVEN: Score = 5;

pub struct Analysis {
    thinker: Thinker,
    worker: Option<Worker<Option<Verdict>>>,
    /// All of the game that its verdict depends on.
    subject: Vec<Position>,
}

impl Analysis {
    pub fn new(resources: Resources) -> Self {
        Self { thinker: Thinker::new(0, resources), worker: None, subject: Vec::new() }
    }

    pub fn follow(&mut self, game: &Game) {
        self.worker.take_if(|worker| worker.is_finished());
        if self.subject != game.quiet_positions() {
            (self.worker, self.subject) = (None, game.quiet_positions().to_vec());
            self.worker = Some(self.thinker.analyse(game.clone(), TIME));
        }
    }

    /// It begins afresh when it is next told to follow.
    pub fn stop(&mut self) {
        if self.worker.take().is_some() {
            self.subject.clear();
        }
    }

    /// Cuts its room off `table`. The `near` side's share of the bar is at the bottom.
    pub fn show(&self, ui: &mut Ui<'_>, table: &mut Rect, game: &Game, near: Side) {
        let verdict = self
            .thinker
            .verdict()
            .filter(|_| self.subject == game.quiet_positions() && game.outcome().is_none());
        let score = match game.outcome() {
            Some(Outcome::Won(side)) => Some(seen_by(side, WIN)),
            Some(_) => Some(0),
            None => verdict.as_ref().map(|verdict| seen_by(game.position().side(), verdict.score)),
        };
        let strip = table.cut_bottom(ui.px(LINE_HEIGHT));
        ui.frame.fill(strip, ui.theme.paper.ground);
        ui.on(ui.theme.paper, |ui| {
            let mut line = strip.inset(ui.px(14), 0);
            ui.text(
                line.cut_left(ui.px(190)),
                Style::Strong,
                Align::Left,
                &score.map_or_else(|| tr!("analysis-working"), standing),
            );
            if let Some(verdict) = &verdict {
                let depth = line.cut_right(ui.px(76));
                ui.note(
                    depth,
                    Style::Body,
                    Align::Right,
                    &tr!("checkers-depth", depth = verdict.depth),
                );
                let moves: Vec<String> = verdict.line().map(ToString::to_string).collect();
                ui.text(line, Style::Body, Align::Left, &moves.join("  "));
            }
        });
        bar(ui, table.cut_left(ui.px(BAR_WIDTH)), seen_by(near, score.unwrap_or(0)), near);
    }
}

/// Black's `score` in words.
pub fn standing(score: Score) -> String {
    let side = if score > 0 { Side::Black } else { Side::White };
    match proven(score.abs()) {
        Some(Fate::Win { plies: 0 }) => tr!("analysis-won", side),
        Some(Fate::Win { plies }) => {
            tr!("analysis-wins", side, moves = plies.div_ceil(2))
        }
        _ if score.abs() < EVEN => tr!("analysis-even"),
        _ => tr!("analysis-leads", side, men = format!("{:.2}", score.abs() as f32 / 100.0)),
    }
}

fn bar(ui: &mut Ui<'_>, mut area: Rect, score: Score, near: Side) {
    area.cut_left(ui.px(14));
    let edged = area.inset(0, ui.px(16));
    let mut inside = edged.inset(ui.px(2), ui.px(2));
    let middle = inside.centred(Size::new(inside.width, ui.px(2)));
    ui.frame.fill(edged, ui.swatch.ground.mix(Model::color(Side::Black), 0.6));
    let share = (prospects(score) + 1.0) / 2.0;
    ui.frame
        .fill(inside.cut_bottom((share * inside.height as f32).round() as i32), Model::color(near));
    ui.frame.fill(inside, Model::color(near.other()));
    ui.frame.fill(middle, ui.theme.accent.ground);
}
