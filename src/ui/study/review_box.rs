//! The review in the panel: a plot of who stood better, and the move that decided it.

use super::panel::GAP;
use super::presented::Presented;
use super::review_plot;
use crate::gfx::Rect;
use crate::record::{NodeId, ROOT, Record};
use crate::session::{Edit, Findings, Match, MatchAction, Mistake, Playable, review};
use crate::side::Side;
use crate::ui::{Align, SessionAtSeat, Style, Ui};
use crate::worker::{WorkFailure, Worker};
use std::sync::{Arc, Mutex, PoisonError};

/// Without the button for learning from mistakes, which a low panel leaves to the menu.
pub const HEIGHT: i32 = 92;
const BUTTON_HEIGHT: i32 = 26;

/// What the user has asked of the box.
pub enum ReviewButton {
    Close,
    Learn,
}

pub struct ReviewBox<G: Presented> {
    news: Arc<Mutex<Option<Findings<G::Move>>>>,
    findings: Option<Findings<G::Move>>,
    last: NodeId,
    /// Until it has ended.
    worker: Option<Worker<()>>,
}

impl<G: Presented> ReviewBox<G> {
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

    pub fn has_bad_moves(&self) -> bool {
        self.findings.as_ref().is_some_and(|found| found.is_done && !found.mistakes.is_empty())
    }

    /// Each with the position before it, in the order of the game.
    pub fn bad_moves(&self, record: &Record<G::Move>) -> Vec<(G::Position, G::Move)> {
        let Some(findings) = &self.findings else { return Vec::new() };
        let mut cursor = record.clone();
        let mut bad_moves = Vec::new();
        for mistake in findings.mistakes.iter().rev() {
            if let Some((_, played)) = &record[mistake.node].step {
                cursor.visit(mistake.before);
                let (position, _) = G::Position::reach(&mut cursor);
                bad_moves.push((position, played.clone()));
            }
        }
        bad_moves
    }

    pub fn full_height(&self) -> i32 {
        if self.has_bad_moves() { HEIGHT + GAP + BUTTON_HEIGHT } else { HEIGHT }
    }

    /// Goes to the worst move, and hints at the better one.
    pub fn show_mistake(&self, play: &mut SessionAtSeat<'_, Match<G>>) {
        if let Some(mistake) = self.mistake() {
            play.act(MatchAction::Visit(mistake.before));
            play.act(MatchAction::ShowHint(mistake.better.first().cloned()));
        }
    }

    pub fn show(
        &self,
        ui: &mut Ui<'_>,
        mut area: Rect,
        play: &mut SessionAtSeat<'_, Match<G>>,
    ) -> Option<ReviewButton> {
        let mut learn = area.cut_bottom((area.height - ui.px(HEIGHT)).max(0));
        learn.cut_top(ui.px(GAP).min(learn.height));
        let sentence = area.cut_top(ui.px(36)).inset(ui.px(4), 0);
        let close = tr!("dialog-close");
        let show = tr!("review-show");
        let mut buttons = area.cut_right(ui.button_width(&close).max(ui.button_width(&show)));
        area.cut_right(ui.px(GAP));
        if let Some(findings) = &self.findings
            && self.is_of(play.record())
        {
            let mut words = self.words(findings, play.record(), play.position());
            let here = findings.nodes.iter().position(|&node| node == play.record().here());
            if findings.is_done
                && let Some(&worth) = here.and_then(|back| findings.worths.get(back))
            {
                words = format!("{words} {}", tr!("review-here", worth = G::describe_worth(worth)));
            }
            ui.paragraph(sentence, Style::Small, Align::Left, &words);
            if let Some(node) = review_plot::show::<G>(ui, area, findings, play.record().here()) {
                play.act(MatchAction::Visit(node));
            }
        } else {
            ui.paragraph(sentence, Style::Small, Align::Left, &tr!("analysis-working"));
        }
        let is_closed = ui.button(buttons.cut_bottom(ui.px(BUTTON_HEIGHT)), &close);
        if self.mistake().is_some() && ui.button(buttons.cut_top(ui.px(BUTTON_HEIGHT)), &show) {
            self.show_mistake(play);
        }
        if !learn.is_empty() && ui.button(learn, &tr!("command-learn")) {
            return Some(ReviewButton::Learn);
        }
        if is_closed { Some(ReviewButton::Close) } else { None }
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
