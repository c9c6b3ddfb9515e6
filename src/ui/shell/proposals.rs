//! What one player wants to do, while the others are asked whether they agree.

use super::requests::ShellRequest;
use super::running_game::RunningGame;
use super::seat_assignments::HOST;
use crate::library::{Purpose, StoredGame};
use crate::session::{ConsentTopic, Seat, Session};
use crate::ui::dialogs::consent::ConsentQuestion;
use crate::ui::{Prompt, View};

/// What is done if the others agree.
pub(super) enum Proposed<Action> {
    Act(Action),
    Open(Box<StoredGame>, Purpose),
}

pub(super) struct Proposal<Action> {
    topic: ConsentTopic,
    proposed: Proposed<Action>,
    /// The view that has made it.
    by: usize,
    /// The views that have yet to agree.
    asked: Vec<usize>,
}

impl<V: View> RunningGame<V> {
    /// Proposes what a view has just tried to do. A move withdraws its player's earlier proposal.
    pub(super) fn follow_request_for_consent(&mut self, by: usize) {
        let Some(shown) = self.views.get_mut(&by) else { return };
        let has_played = std::mem::take(&mut shown.state.has_played);
        let topic = shown.state.needs_consent.take();
        if has_played {
            self.withdraw_proposal_of(by);
        }
        if let Some((topic, action)) = topic {
            self.propose(topic, Proposed::Act(action), by);
        }
    }

    /// The host is asked even if it only watches.
    pub(super) fn propose(
        &mut self,
        topic: ConsentTopic,
        proposed: Proposed<<V::Session as Session>::Action>,
        by: usize,
    ) {
        let mut asked = Vec::new();
        for (&index, shown) in &mut self.views {
            // Nobody must agree to this while they read of an earlier proposal.
            shown.state.dialogs.withdraw(ConsentQuestion::TITLE);
            let has_a_say = index == HOST || shown.state.seat != Seat::Watcher;
            if has_a_say && index != by {
                asked.push(index);
            }
        }
        self.proposal = Some(Proposal { topic, proposed, by, asked });
        self.tell(by, || tr!("consent-waiting"));
    }

    /// Has the question shown to those who have yet to answer, and to nobody else.
    pub(super) fn follow_proposal(&mut self) {
        for index in Vec::from_iter(self.views.keys().copied()) {
            let topic = self.asked_of(index);
            self.at(index, |_, play, _| match topic {
                None => play.own.dialogs.withdraw(ConsentQuestion::TITLE),
                Some(_) if play.own.dialogs.contains(ConsentQuestion::TITLE) => {}
                Some(topic) => play.ask(ConsentQuestion(topic), |is_agreed, play| {
                    play.request_of_shell(ShellRequest::AnswerProposal { is_agreed })
                }),
            });
        }
    }

    pub(super) fn withdraw_proposal_of(&mut self, index: usize) {
        self.proposal.take_if(|proposal| proposal.by == index);
    }

    /// What this view has yet to answer.
    pub(super) fn asked_of(&self, index: usize) -> Option<ConsentTopic> {
        let proposal = self.proposal.as_ref()?;
        if proposal.asked.contains(&index) { Some(proposal.topic) } else { None }
    }

    /// Whoever asks stays on the clock, or else asking would be a way to gain time.
    pub(super) fn is_mover_asked(&self) -> bool {
        let mover = self.session.mover().map_or(Seat::Shared, Seat::Player);
        let mut views = self.views.iter();
        views.any(|(&index, shown)| shown.state.seat == mover && self.asked_of(index).is_some())
    }

    pub(super) fn take_answer(&mut self, index: usize, is_agreed: bool) {
        let Some(mut proposal) = self.proposal.take() else { return };
        if !is_agreed {
            self.tell(proposal.by, || tr!("consent-declined"));
            return;
        }
        proposal.asked.retain(|&asked| asked != index);
        if proposal.asked.is_empty() {
            self.carry_out(proposal.proposed, proposal.by);
        } else {
            self.proposal = Some(proposal);
        }
    }

    fn carry_out(&mut self, proposed: Proposed<<V::Session as Session>::Action>, by: usize) {
        let outcome = match proposed {
            Proposed::Act(action) => {
                let seat = self.views[&by].state.seat;
                self.session.act(seat, action)
            }
            Proposed::Open(stored, purpose) => {
                self.open_stored(&stored, purpose);
                Ok(())
            }
        };
        self.spread_news(None);
        self.at(by, |_, play, _| play.own.notice = outcome.err().map(|why| why.to_string()));
    }
}
