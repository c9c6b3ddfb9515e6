//! What commands and dialogs ask of the shell, because it reaches beyond their own seat.

use super::dialog::{Dialog, DraftFate};
use super::dropped_files::DroppedFiles;
use super::keeping::Offer;
use super::proposals::Proposed;
use super::returning::Belonging;
use super::running_game::RunningGame;
use super::seat_assignments::{HOST, Handover};
use crate::collection::Source;
use crate::library::{Purpose, Saved, Stage, StoredGame};
use crate::messages::Language;
use crate::session::{ConsentTopic, Session};
use crate::settings::Look;
use crate::ui::View;
use crate::ui::library::trouble::UnsavedDialog;

/// The `RunningGame` does these once the command or the dialog has returned.
pub(in crate::ui) enum ShellRequest<S: Session + Saved> {
    OpenStored(Box<StoredGame>, Purpose),
    /// An editor with nothing in it, unless the user would rather go on with a draft.
    OpenEditor(Box<dyn Dialog<S>>),
    /// A file that was opened has turned out to hold problems.
    OpenProblems(Source),
    /// An editor has closed.
    SettleDraft(DraftFate),
    AcceptOffer(Box<Offer<S>>),
    DeclineOffer(Box<Offer<S>>),
    AnswerProposal {
        is_agreed: bool,
    },
    /// With nothing to claim, the guest is seated as a newcomer.
    Claim(Option<Belonging>),
    HandOver {
        place: usize,
        handover: Handover,
    },
    /// The host is asked first if any work is unwritten.
    Quit,
    OfSwitcher(SwitcherRequest),
}

/// These concern all four games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SwitcherRequest {
    CloseWindow,
    SwitchTo(usize),
    /// Switches to a game, and drops a file of that game on it.
    OpenIn(usize, DroppedFiles),
    /// With none, the environment decides.
    Speak(Option<Language>),
    ShowIn(Look),
}

impl<V: View> RunningGame<V> {
    /// Does what the view of this `index` has asked for.
    pub(super) fn follow_requests(&mut self, index: usize) {
        let Some(shown) = self.views.get_mut(&index) else { return };
        for request in std::mem::take(&mut shown.state.requests) {
            match request {
                ShellRequest::OpenStored(stored, purpose) => self.open_or_propose(stored, purpose),
                ShellRequest::OpenEditor(empty) => self.open_editor(empty),
                ShellRequest::OpenProblems(source) => {
                    self.at(index, |view, play, _| view.open_problems(source, play));
                }
                ShellRequest::SettleDraft(fate) => self.settle_draft(fate),
                ShellRequest::AcceptOffer(offer) => self.accept_offer(*offer),
                ShellRequest::DeclineOffer(offer) => self.decline_offer(*offer),
                ShellRequest::AnswerProposal { is_agreed } => self.take_answer(index, is_agreed),
                ShellRequest::Claim(belonging) => self.give_back(index, belonging),
                ShellRequest::HandOver { place, handover } => self.hand_over(place, handover),
                ShellRequest::Quit => self.quit(index),
                ShellRequest::OfSwitcher(request) => self.switcher_requests.push((index, request)),
            }
        }
    }

    /// Another game needs the other players' consent.
    fn open_or_propose(&mut self, stored: Box<StoredGame>, purpose: Purpose) {
        let is_shared = self.host_state().has_company && !V::Session::HAS_GAME_AT_EACH_SEAT;
        if is_shared && stored.game.summary.stage != Stage::Draft {
            self.propose(ConsentTopic::NewGame, Proposed::Open(stored, purpose), HOST);
        } else {
            self.open_stored(&stored, purpose);
        }
    }

    fn hand_over(&mut self, place: usize, handover: Handover) {
        self.proposal = None;
        self.rearrange(|seats, session| seats.hand_over(place, handover, session));
    }

    fn quit(&mut self, index: usize) {
        if index != HOST || self.write_all() {
            self.switcher_requests.push((index, SwitcherRequest::CloseWindow));
            return;
        }
        let own = self.host_state_mut();
        if !own.dialogs.contains(UnsavedDialog::TITLE) {
            let dialog = UnsavedDialog::new(&own.library);
            own.dialogs.push(Box::new(dialog));
        }
    }

    /// Returns whether that has succeeded.
    fn write_all(&mut self) -> bool {
        self.keep_changes();
        self.keeping.library.flush();
        !self.keeping.library.has_unwritten_work()
    }
}
