//! The review under the board: a plot of who stood better, and the move that decided it.

use super::presented::Presented;
use super::review_plot;
use crate::gfx::Rect;
use crate::record::{NodeId, ROOT, Record};
use crate::session::{Edit, Findings, Match, MatchAction, Mistake, Playable, review};
use crate::side::Side;
use crate::ui::{Align, SessionAtSeat, Style, Ui};
use crate::worker::{WorkFailure, Worker};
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
        let is_main_line = record.branches().next().is_none();
        let loser = match play.recorded_ending() {
            Some(ending) if is_main_line => ending.winner.map(Side::other),
            _ => None,
        };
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
        let findings = self.findings.as_ref()?;
        if findings.is_done { findings.worst_mistake() } else { None }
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
            if let Some(findings) = &self.findings
                && self.is_of(play.record())
            {
                write(ui, line, &self.words(findings, play.record(), play.position()));
                if let Some(node) = review_plot::show::<G>(ui, body, findings, play.record().here())
                {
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
        let Some(mistake) = self.mistake() else { return progress(findings) };
        let Some((side, played)) = &record[mistake.node].step else { return progress(findings) };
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

/// What is said while there is no mistake to name.
fn progress<M>(findings: &Findings<M>) -> String {
    let judged = findings.worths.len();
    let count = findings.nodes.len();
    if findings.is_done {
        tr!("review-undecided")
    } else if judged == count {
        tr!("review-checking")
    } else {
        tr!("review-working", number = judged + 1, count)
    }
}

/// Two sentences that do not fit side by side get a row each.
fn write(ui: &mut Ui<'_>, mut line: Rect, words: &str) {
    let style = ui.style_to_fit(Style::Strong, words, line.width);
    if style == Style::Small
        && let Some(stop) = words.find(". ")
    {
        ui.text(line.cut_top(line.height / 2), style, Align::Left, &words[..=stop]);
        ui.text(line, style, Align::Left, words[stop + 1..].trim_start());
    } else {
        ui.text(line, style, Align::Left, words);
    }
}
