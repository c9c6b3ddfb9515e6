//! The review under the board: a plot of who stood better, and the move that decided it.

use super::presented::Presented;
use crate::gfx::{Canvas, Rect, Size};
use crate::record::{NodeId, ROOT, Record};
use crate::session::{Edit, Findings, Match, MatchAction, Mistake, Playable, review};
use crate::side::Side;
use crate::ui::{Align, SessionAtSeat, Style, Ui};
use crate::worker::{WorkFailure, Worker};
use std::rc::Rc;
use std::sync::{Arc, Mutex, PoisonError};

const HEIGHT: i32 = 140;

pub struct ReviewStrip<G: Presented> {
    news: Arc<Mutex<Option<Findings<G::Move>>>>,
    findings: Option<Findings<G::Move>>,
    last: NodeId,
    /// Until it has ended.
    worker: Option<Worker<()>>,
}

impl<G: Presented> ReviewStrip<G> {
    pub fn new(play: &Match<G>) -> Self {
        let record = play.record().clone();
        let mut judge = play.game().judge(true);
        let news = Arc::new(Mutex::new(None));
        let loser = play
            .recorded_ending()
            .filter(|_| record.branches().next().is_none())
            .and_then(|ending| ending.winner.map(Side::other));
        let shown = news.clone();
        let last = record.line().last().copied().unwrap_or(ROOT);
        let worker = Worker::start(move |stop, waker| {
            review(record, loser, &mut *judge, stop, &|findings| {
                *shown.lock().unwrap_or_else(PoisonError::into_inner) = Some(findings.clone());
                waker.wake();
            })
        });
        Self { news, findings: None, last, worker: Some(worker) }
    }

    /// Whether none of its moves has been deleted.
    pub fn is_of(&self, record: &Record<G::Move>) -> bool {
        record.holds(self.last)
    }

    /// Told once.
    pub fn take_failure(&mut self) -> Option<WorkFailure> {
        self.worker.take_if(|worker| worker.is_finished())?.finish().err()
    }

    pub fn advance(&mut self, play: &mut SessionAtSeat<'_, Match<G>>) {
        let Some(findings) = self.news.lock().unwrap_or_else(PoisonError::into_inner).take() else {
            return;
        };
        if findings.is_done {
            play.act_quietly(MatchAction::Edit(Edit::Review(findings.mistakes.clone())));
        }
        self.findings = Some(findings);
    }

    pub fn mistake(&self) -> Option<&Mistake<G::Move>> {
        self.findings.as_ref().filter(|findings| findings.is_done)?.worst_mistake()
    }

    /// Goes to the worst move, and hints at the better one.
    pub fn show_mistake(&self, play: &mut SessionAtSeat<'_, Match<G>>) {
        if let Some(mistake) = self.mistake() {
            play.act(MatchAction::Visit(mistake.before));
            play.act(MatchAction::ShowHint(mistake.better.first().cloned()));
        }
    }

    pub fn area(ui: &Ui<'_>, table: &mut Rect) -> Rect {
        table.cut_bottom(ui.px(HEIGHT))
    }

    /// Returns whether it was closed.
    pub fn show(
        &self,
        ui: &mut Ui<'_>,
        area: Rect,
        play: &mut SessionAtSeat<'_, Match<G>>,
    ) -> bool {
        ui.frame.fill(area, ui.theme.paper.ground);
        ui.on(ui.theme.paper, |ui| {
            let mut body = area.inset(ui.px(14), ui.px(10));
            let mut line = body.cut_top(ui.px(30));
            body.cut_top(ui.px(8));
            let is_closed = ui.button(line.cut_right(ui.px(70)), &tr!("dialog-close"));
            line.cut_right(ui.px(8));
            if self.mistake().is_some() && ui.button(line.cut_right(ui.px(90)), &tr!("review-show"))
            {
                self.show_mistake(play);
            }
            if let Some(findings) = self.findings.as_ref().filter(|_| self.is_of(play.record())) {
                write(ui, line, &self.words(findings, play.record(), play.position()));
                if let Some(node) = plot::<G>(ui, body, findings, play.record().here()) {
                    play.act(MatchAction::Visit(node));
                }
            }
            is_closed
        })
    }

    fn words(
        &self,
        findings: &Findings<G::Move>,
        record: &Record<G::Move>,
        position: &G::Position,
    ) -> String {
        let judged = findings.worths.len();
        let count = findings.nodes.len();
        let Some((mistake, (side, played))) =
            self.mistake().and_then(|mistake| Some((mistake, record[mistake.node].step.as_ref()?)))
        else {
            return match findings.is_done {
                true => tr!("review-undecided"),
                false if judged == count => tr!("review-checking"),
                false => tr!("review-working", number = judged + 1, count),
            };
        };
        let number = G::move_number(&record[mistake.node], position.opener());
        let better = position.spell(&mistake.better[0]);
        let played = position.spell(played);
        if findings.loser.is_some() {
            tr!("review-lost", side, number, played, better)
        } else {
            tr!("review-slipped", side, number, played, better)
        }
    }
}

/// Returns the node that the pointer picks.
fn plot<G: Presented>(
    ui: &mut Ui<'_>,
    mut area: Rect,
    findings: &Findings<G::Move>,
    here: NodeId,
) -> Option<NodeId> {
    let mut legend = area.cut_right(ui.px(150));
    legend.cut_left(ui.px(10));
    let back_to = |node: NodeId| findings.nodes.iter().position(|&other| other == node);
    let worth = back_to(here).and_then(|back| findings.worths.get(back).copied());
    ui.text(legend, Style::Small, Align::Left, &worth.map(G::describe_worth).unwrap_or_default());
    for (place, side) in
        [legend.cut_top(ui.px(16)), legend.cut_bottom(ui.px(16))].into_iter().zip(Side::BOTH)
    {
        ui.note(place, Style::Small, Align::Left, &tr!("review-good-for", side));
    }
    let touch = ui.touch(area);
    let plies = (findings.nodes.len() - 1).max(1) as f32;
    let margin = ui.px(6);
    if ui.is_drawing && !area.is_empty() {
        let mut canvas = Canvas::new(area.size(), ui.swatch.shade(0.1));
        let inside = Rect::from(area.size()).inset(margin, margin);
        let across = |back: usize| 1.0 - back as f32 / plies;
        let points: Vec<(f32, f32)> = findings
            .worths
            .iter()
            .enumerate()
            .map(|(back, worth)| (across(back), 0.5 - worth.prospects() / 2.0))
            .collect();
        let thickness = |units: i32| ui.px(units) as f32 / inside.height.max(1) as f32;
        canvas.block(inside.centred(Size::new(area.width, ui.px(1))), ui.swatch.shade(0.4));
        if let Some(present) = back_to(here).map(across) {
            canvas.line(
                inside,
                &[(present, 0.0), (present, 1.0)],
                thickness(4),
                ui.theme.accent.ground,
            );
        }
        canvas.line(inside, &points, thickness(2), G::color(Side::Black));
        let worst = findings.worst_mistake();
        for mistake in findings.mistakes.iter().filter(|_| findings.is_done) {
            let size = thickness(if Some(mistake) == worst { 11 } else { 6 });
            if let Some(back) = back_to(mistake.node) {
                canvas.line(inside, &[points[back]; 2], size, ui.theme.alarm);
            }
        }
        ui.frame.surface(Rc::new(canvas.finish()), area.origin());
    }
    let share =
        (area.right() - margin - touch.drag?.x) as f32 / (area.width - 2 * margin).max(1) as f32;
    findings.nodes.get((share.min(1.0) * plies).round() as usize).copied()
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
