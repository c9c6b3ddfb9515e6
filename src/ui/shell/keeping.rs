//! How a running game keeps its settings, games and drafts, and takes games from the library again.

use super::requests::ShellRequest;
use super::running_game::RunningGame;
use super::seat_assignments::HOST;
use crate::keep::{Fields, SettingsFile};
use crate::library::{
    Change, Game, GameKeeper, Id, Kind, Library, People, Purpose, Reading, ResumeError, Saved,
    Snapshot, Stage, StoredGame,
};
use crate::messages::Label;
use crate::session::Session;
use crate::ui::library::offer::OfferQuestion;
use crate::ui::library::trouble::DamageNotice;
use crate::ui::{Dialog, DraftFate, SessionWords, View};
use std::sync::Arc;

/// The field of a shared game that tells which guest has which seat.
const GUESTS_KEY: &str = "guests";

/// What the library may have to offer at the start.
struct Latest {
    game: Option<StoredGame>,
    draft: Option<StoredGame>,
}

/// A game or a draft that the user is being asked about.
pub(in crate::ui) struct Offer<S: Session + Saved> {
    stored: StoredGame,
    otherwise: Otherwise<S>,
}

/// What follows if an offer is declined.
enum Otherwise<S: Session + Saved> {
    Nothing,
    /// The game that lay on the table behind the draft. It comes back with the draft too.
    Game(Box<StoredGame>),
    EmptyEditor(Box<dyn Dialog<S>>),
}

pub struct Keeping {
    kind: Kind,
    pub(in crate::ui) library: Library,
    pub(super) settings: SettingsFile,
    pub(super) games: GameKeeper,
    display: String,
    /// Asked for at the start, which does not wait for the answer.
    latest: Option<Reading<Latest>>,
    /// The key of the game which all seats share, as last seen.
    shared_key: Option<Id>,
    /// The key of the open dialog's draft.
    draft_key: Id,
    /// As the session last followed them.
    people: Arc<People>,
    pub(super) warning: Option<Label>,
}

impl Keeping {
    pub fn new(kind: Kind, library: &Library, settings: SettingsFile, display: &str) -> Self {
        Self {
            kind,
            library: library.clone(),
            settings,
            games: GameKeeper::new(library, kind, Some(display)),
            display: display.to_owned(),
            latest: None,
            shared_key: None,
            draft_key: Id::fresh(),
            people: Arc::default(),
            warning: None,
        }
    }

    pub(super) fn is_looking_for_offer(&self) -> bool {
        self.latest.is_some()
    }

    pub(super) fn stop_looking_for_offer(&mut self) {
        self.latest = None;
    }

    /// Either way the library is opened, and so brought up to date.
    pub fn offering_latest(mut self, is_wanted: bool) -> Self {
        let kind = self.kind;
        let display = self.display.clone();
        let latest = self.library.ask(move |database| {
            let game = database.game_to_offer(kind, &display)?;
            let draft = database.draft_to_offer(kind, &display)?;
            Ok(Latest { game, draft })
        });
        self.latest = if is_wanted { Some(latest) } else { None };
        self
    }
}

impl<V: View> RunningGame<V> {
    pub(super) fn present_settings(&self) -> Fields {
        self.session.settings(self.host_state().preferences)
    }

    pub(super) fn present_games(&self) -> Vec<Snapshot> {
        let preferences = self.host_state().preferences;
        self.session.games(preferences)
    }

    fn present_game(&self, key: Id) -> Option<Game> {
        let snapshot = self.present_games().into_iter().find(|snapshot| snapshot.key == key)?;
        Some(snapshot.game)
    }

    pub(super) fn keep_changes(&mut self) {
        self.follow_people();
        let settings = self.present_settings();
        self.keeping.settings.keep(settings);
        let mut snapshots = self.games_with_guests();
        if let Some(draft) = self.host_state().dialogs.draft() {
            snapshots.push(Snapshot::new(self.keeping.draft_key, draft));
        }
        self.keeping.games.keep(snapshots);
        if let Some(id) = self.host_state().opened_game
            && !self.keeping.games.follows(id)
        {
            self.host_state_mut().opened_game = None;
        }
    }

    fn games_with_guests(&mut self) -> Vec<Snapshot> {
        let mut snapshots = self.present_games();
        for snapshot in &mut snapshots {
            self.note_guests(snapshot);
        }
        snapshots
    }

    fn note_guests(&mut self, snapshot: &mut Snapshot) {
        if let Some(seat) = snapshot.seat {
            snapshot.guest = self.seats.owner(seat).map(|badge| badge.to_string());
            return;
        }
        if self.keeping.shared_key != Some(snapshot.key) {
            self.keeping.shared_key = Some(snapshot.key);
            self.seats.begin_game();
        }
        let owners = self.seats.owners_as_text();
        if !owners.is_empty() {
            snapshot.game.fields.set(GUESTS_KEY, owners);
        }
    }

    pub(super) fn follow_people(&mut self) {
        let people = self.keeping.library.people();
        if Arc::ptr_eq(&people, &self.keeping.people) {
            return;
        }
        let before = self.present_settings();
        self.session.follow_people(&people);
        // Names that came from an option or a guest must not become the kept ones.
        if !self.keeping.settings.options().is_empty() || !self.seats.is_idle() {
            let after = self.present_settings();
            self.keeping.settings.leave_unwritten(&before, &after);
        }
        self.keeping.people = people;
    }

    /// The host's editor has closed.
    pub(super) fn settle_draft(&mut self, fate: DraftFate) {
        let key = std::mem::replace(&mut self.keeping.draft_key, Id::fresh());
        match fate {
            DraftFate::Stays => {}
            DraftFate::Cancelled => self.keeping.games.put_in_bin(key),
            DraftFate::Used => {
                let snapshots = self.games_with_guests();
                self.keeping.games.replace_draft(key, snapshots);
            }
        }
    }

    /// An answer that comes after the user has begun something is not thrust upon them.
    pub(super) fn follow_start(&mut self) {
        let Some(reading) = self.keeping.latest.take_if(|latest| latest.outcome().is_some()) else {
            return;
        };
        let is_busy = !self.host_state().dialogs.is_empty()
            || self.present_games().iter().any(|game| game.seat.is_none_or(|seat| seat == 0));
        if is_busy {
            return;
        }
        let Some(latest) = reading.answer() else { return };
        let game = latest.game.clone().map(|mut stored| {
            stored.game.fields = stored.game.fields.under(self.keeping.settings.options());
            stored
        });
        let is_newest =
            |draft: &StoredGame| game.as_ref().is_none_or(|game| game.changed <= draft.changed);
        match (latest.draft.clone().filter(is_newest), game) {
            (Some(draft), Some(game)) => self.offer(draft, Otherwise::Game(Box::new(game))),
            (Some(draft), None) => self.offer(draft, Otherwise::Nothing),
            (None, Some(game)) => self.offer(game, Otherwise::Nothing),
            (None, None) => {}
        }
    }

    fn offer(&mut self, stored: StoredGame, otherwise: Otherwise<V::Session>) {
        let language = self.host_state().language;
        let description = match stored.game.summary.stage {
            Stage::Draft => Ok(String::new()),
            _ => language.speaking(|| V::Session::describe(&stored.game.fields)),
        };
        let description = match description {
            Ok(description) => description,
            Err(error) => return self.warn_of(&error),
        };
        self.at(HOST, |_, play, _| {
            let question = OfferQuestion::new::<V::Session>(&stored.game.summary, description);
            let offer = Box::new(Offer { stored, otherwise });
            play.ask(question, |is_accepted, play| {
                if is_accepted {
                    play.request_of_shell(ShellRequest::AcceptOffer(offer));
                } else {
                    play.request_of_shell(ShellRequest::DeclineOffer(offer));
                }
            });
        });
    }

    /// It waits for the offer, which an open dialog would prevent.
    pub(super) fn tell_of_damage(&mut self) {
        if !self.keeping.is_looking_for_offer()
            && let Some(set_aside) = self.keeping.library.take_set_aside()
        {
            self.open_dialog(Box::new(DamageNotice { set_aside }));
        }
    }

    fn warn_of(&mut self, error: &ResumeError) {
        log::warn!("a game in the library cannot be resumed: {error}");
        self.keeping.warning = Some(match error {
            ResumeError::Waiting(_) => Label("warning-waiting"),
            ResumeError::Damaged(_) => Label("warning-not-resumed"),
        });
    }

    /// Offers the latest draft first, if there is one.
    pub(super) fn open_editor(&mut self, empty: Box<dyn Dialog<V::Session>>) {
        let kind = V::Session::KIND;
        let display = self.keeping.display.clone();
        let draft =
            self.keeping.library.read(move |database| database.draft_to_offer(kind, &display));
        match draft.answer().cloned().flatten() {
            Some(draft) => self.offer(draft, Otherwise::EmptyEditor(empty)),
            None => self.open_dialog(empty),
        }
    }

    fn open_dialog(&mut self, dialog: Box<dyn Dialog<V::Session>>) {
        self.host_state_mut().dialogs.push(dialog);
    }

    pub(super) fn accept_offer(&mut self, offer: Offer<V::Session>) {
        if let Otherwise::Game(game) = offer.otherwise {
            self.open_stored(&game, Purpose::AsItWasLeft);
        }
        self.open_stored(&offer.stored, Purpose::AsItWasLeft);
    }

    pub(super) fn decline_offer(&mut self, offer: Offer<V::Session>) {
        let Offer { stored, otherwise } = offer;
        if stored.game.summary.stage == Stage::Draft {
            self.keeping.library.change(Change::StopOffering(stored.id));
        }
        match otherwise {
            Otherwise::Nothing => {}
            Otherwise::Game(game) => self.offer(*game, Otherwise::Nothing),
            Otherwise::EmptyEditor(empty) => self.open_dialog(empty),
        }
    }

    pub(super) fn open_stored(&mut self, stored: &StoredGame, purpose: Purpose) {
        let outcome = match stored.game.summary.stage {
            Stage::Draft => self.resume_draft(stored),
            _ => self.resume_game(stored, purpose),
        };
        if let Err(error) = outcome {
            self.warn_of(&error);
        }
    }

    fn resume_draft(&mut self, stored: &StoredGame) -> Result<(), ResumeError> {
        let editor = self.views[&HOST].view.editor_of(&stored.game.fields)?;
        self.keeping.draft_key = Id::fresh();
        self.keeping.games.take_up(self.keeping.draft_key, stored, None);
        self.open_dialog(editor);
        Ok(())
    }

    pub(super) fn resume_game(
        &mut self,
        stored: &StoredGame,
        purpose: Purpose,
    ) -> Result<(), ResumeError> {
        let mut preferences = self.host_state().preferences;
        let key = self.session.resume(&stored.game, purpose, &mut preferences)?;
        self.host_state_mut().preferences = preferences;
        let people = self.keeping.library.people();
        self.session.follow_people(&people);
        let settings = self.present_settings();
        self.keeping.settings.take_for_granted(settings);
        // Looking at a game writes nothing until something is changed.
        let unchanged = if purpose == Purpose::ToLook { self.present_game(key) } else { None };
        self.keeping.games.take_up(key, stored, unchanged);
        if !V::Session::HAS_GAME_AT_EACH_SEAT {
            self.keeping.shared_key = Some(key);
            let owners = stored.game.fields.text(GUESTS_KEY).unwrap_or_default();
            self.rearrange(|seats, session| seats.restore_owners(owners, session));
        }
        self.spread_news(None);
        self.host_state_mut().opened_game = Some(stored.id);
        Ok(())
    }
}
