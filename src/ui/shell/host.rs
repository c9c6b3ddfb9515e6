//! One session with its views: carries actions one way and happenings the other, and keeps the game.

use super::hosted::Hosted;
use super::seating::{HOST, Handover, Row, Seating};
use crate::keep::{Fields, Keeper, Offer, ResumeError, Saved};
use crate::messages::{Choice, Label, Language};
use crate::session::{Seat, Session, Wish};
use crate::sound::Speaker;
use crate::ui::dialogs::{consent, resume};
use crate::ui::view::seated::SeatState;
use crate::ui::view::toolbar::Toolbar;
use crate::ui::{Answer, Command, CommandItem, Pane, Seated, Ui, View, WindowSpec};
use std::collections::BTreeMap;
use std::time::Instant;

/// An action that waits for the others' consent.
struct Proposal<Action> {
    wish: Wish,
    action: Action,
    by: usize,
    /// The views that have yet to agree.
    asked: Vec<usize>,
}

pub struct Host<V: View> {
    session: V::Session,
    /// The host's preferences are kept, and it is asked whether to resume.
    views: BTreeMap<usize, (V, SeatState<V::Session>, Toolbar)>,
    seating: Seating,
    proposal: Option<Proposal<<V::Session as Session>::Action>>,
    keeper: Keeper,
    offer: Option<Offer>,
    now: Instant,
    is_paused: bool,
}

impl<V: View> Host<V> {
    /// Its view speaks the present language.
    pub fn new(
        session: V::Session,
        view: V,
        preferences: <V::Session as Saved>::Preferences,
        now: Instant,
    ) -> Self {
        let own = SeatState { language: Language::present(), ..SeatState::new(preferences, false) };
        Self {
            session,
            views: [(HOST, (view, own, Toolbar::default()))].into(),
            seating: Seating::default(),
            proposal: None,
            keeper: Keeper::default(),
            offer: None,
            now,
            is_paused: false,
        }
    }

    pub fn kept_by(mut self, keeper: Keeper, offers_resume: bool) -> Box<dyn Hosted> {
        let (settings, game) = self.documents();
        self.keeper = keeper;
        self.keeper.begin(settings, game);
        self.offer = offers_resume.then(|| self.keeper.offer(V::Session::describe)).flatten();
        self.spread_news(Some(HOST));
        Box::new(self)
    }

    /// Lets `work` use one view, in that view's language.
    pub fn at<T>(
        &mut self,
        index: usize,
        work: impl FnOnce(&mut V, &mut Seated<'_, V::Session>, &mut Toolbar) -> T,
    ) -> Option<T> {
        let (session, now, is_paused) = (&mut self.session, self.now, self.is_paused);
        let (view, own, toolbar) = self.views.get_mut(&index)?;
        let play = &mut Seated {
            session,
            own,
            now,
            is_paused,
            commands: Vec::new(),
            chosen: None,
            request: None,
        };
        Some(play.own.language.speaking(|| work(view, play, toolbar)))
    }

    fn tell(&mut self, index: usize, words: impl FnOnce() -> String) {
        self.at(index, |_, play, _| play.notify(words()));
    }

    /// Lets every view hear what has happened and catch up. Returns whether anything had.
    fn spread_news(&mut self, actor: Option<usize>) -> bool {
        let (mut happenings, mut has_news) = (self.session.take_happenings(), false);
        // News outdates a notice, unless that came with it.
        let mut authors = Vec::from_iter(actor);
        loop {
            if !happenings.is_empty() && !self.seating.is_idle() {
                self.reseat(Seating::follow);
            }
            for index in Vec::from_iter(self.views.keys().copied()) {
                self.at(index, |view, play, _| {
                    let notice = &mut play.own.notice;
                    notice.take_if(|_| !happenings.is_empty() && !authors.contains(&index));
                    let earlier = notice.clone();
                    happenings.iter().for_each(|happening| view.hear(happening, play));
                    view.advance(play);
                    authors.extend((play.own.notice != earlier).then_some(index));
                });
                self.follow_wish(index);
            }
            has_news |= !happenings.is_empty();
            // A view may have answered with an action, such as a move that was typed ahead.
            happenings = self.session.take_happenings();
            if happenings.is_empty() {
                return has_news;
            }
        }
    }

    /// Who sits where is not kept as a setting, so the next start is as it would have been.
    fn reseat(&mut self, change: impl FnOnce(&mut Seating, &mut V::Session)) {
        let preferences = self.views[&HOST].1.preferences;
        let before = self.session.settings(preferences);
        Language::ENGLISH.speaking(|| change(&mut self.seating, &mut self.session));
        self.keeper.overlook(&before, &self.session.settings(preferences));
        let seats: Vec<Seat> =
            self.views.keys().map(|&index| self.seating.seat(index, &self.session)).collect();
        let has_seated_guest = seats[1..].iter().any(|&seat| seat != Seat::WATCHER);
        for ((_, own, _), seat) in self.views.values_mut().zip(seats) {
            (own.seat, own.has_company) = (seat, own.is_guest || has_seated_guest);
        }
    }

    /// For a change of seats that the views are to show.
    fn rearrange(&mut self, change: impl FnOnce(&mut Seating, &mut V::Session)) {
        let before: Vec<(usize, Seat)> =
            self.views.iter().map(|(&index, (_, own, _))| (index, own.seat)).collect();
        self.reseat(change);
        for (index, seat) in before {
            self.at(index, |view, play, _| (play.own.seat != seat).then(|| view.sit_down(play)));
        }
        self.spread_news(None);
    }

    fn follow_wish(&mut self, by: usize) {
        let Some((_, own, _)) = self.views.get_mut(&by) else { return };
        let (has_played, wish) = (std::mem::take(&mut own.has_played), own.wish.take());
        self.proposal.take_if(|proposal| has_played && proposal.by == by);
        if let Some((wish, action)) = wish {
            let others = self.views.iter().filter(|&(&index, (_, own, _))| {
                index != by && (index == HOST || own.seat != Seat::WATCHER)
            });
            self.proposal = Some(Proposal {
                wish,
                action,
                by,
                asked: others.map(|(&index, _)| index).collect(),
            });
            self.tell(by, || tr!("wish-waiting"));
        }
    }

    fn asked_of(&self, index: usize) -> Option<Wish> {
        self.proposal
            .as_ref()
            .filter(|proposal| proposal.asked.contains(&index))
            .map(|proposal| proposal.wish)
    }

    fn take_answer(&mut self, index: usize, is_agreed: bool) {
        self.proposal
            .iter_mut()
            .for_each(|proposal| proposal.asked.retain(|&asked| asked != index));
        let Some(Proposal { action, by, .. }) =
            self.proposal.take_if(|proposal| !is_agreed || proposal.asked.is_empty())
        else {
            return;
        };
        let outcome = is_agreed.then(|| {
            Language::ENGLISH.speaking(|| self.session.act(self.views[&by].1.seat, action))
        });
        self.spread_news(None);
        self.at(by, |_, play, _| {
            play.own.notice = outcome.map_or(Some(tr!("wish-declined")), |outcome| {
                outcome.err().map(|why| why.to_string())
            })
        });
    }

    fn ask_about(&mut self, offer: Offer, ui: &mut Ui<'_>) {
        match resume::show(ui, &offer.description) {
            Some(Answer::Accepted(())) => match self.resume(&offer.game) {
                Ok(()) => {
                    let (settings, game) = self.documents();
                    self.keeper.take_over(offer, settings, game);
                }
                Err(error) => self.keeper.let_go(&error),
            },
            Some(Answer::Cancelled) => {}
            None => self.offer = Some(offer),
        }
    }
}

fn show_main<V: View>(
    ui: &mut Ui<'_>,
    view: &mut V,
    play: &mut Seated<'_, V::Session>,
    toolbar: &mut Toolbar,
) {
    let is_guest = play.own.is_guest;
    play.commands = Command::all(is_guest).map(|command| command.item_now(view, play)).collect();
    let in_menu = toolbar.follow_menu(ui, &play.commands);
    view.show(ui, play);
    let chosen = toolbar.show(ui, &play.commands).or(in_menu).or(play.chosen);
    if let Some(command) = chosen.and_then(|index| Command::all(is_guest).nth(index)) {
        play.own.notice = None;
        command.run(view, play);
    }
    ui.request = ui.request.take().or(play.request.take());
}

impl<V: View> Hosted for Host<V> {
    fn window(&self, index: usize, pane: Pane) -> Option<WindowSpec> {
        let (view, own, _) = self.views.get(&index)?;
        match pane {
            Pane::Main => Some(view.window(&self.session)),
            Pane::Dialog if index == HOST && self.offer.is_some() => Some(resume::WINDOW),
            Pane::Dialog if self.asked_of(index).is_some() => Some(consent::WINDOW),
            Pane::Dialog => own.dialog.as_ref().map(|dialog| dialog.window()),
        }
    }

    fn show(&mut self, index: usize, pane: Pane, ui: &mut Ui<'_>) {
        if pane == Pane::Main {
            self.at(index, |view, play, toolbar| show_main(ui, view, play, toolbar));
        } else if let Some(offer) = self.offer.take_if(|_| index == HOST) {
            self.ask_about(offer, ui);
        } else if let Some(wish) = self.asked_of(index) {
            consent::ask(ui, &wish.label())
                .into_iter()
                .for_each(|is_agreed| self.take_answer(index, is_agreed));
        } else {
            self.at(index, |_, play, _| {
                let mut dialog = play.own.dialog.take()?;
                play.own.dialog = dialog.show(ui, play).is_none().then_some(dialog);
                Some(())
            });
        }
        if !ui.is_drawing {
            self.spread_news(Some(index));
        }
    }

    fn commands(&self, index: usize) -> Vec<CommandItem> {
        Command::<V>::all(index != HOST).map(|command| command.item).collect()
    }

    fn connect(&mut self, speaker: Speaker) {
        self.at(HOST, |_, play, _| play.own.speaker = speaker);
    }

    fn set_language(&mut self, index: usize, language: Language) {
        self.at(index, |_, play, _| {
            play.own.notice.take_if(|_| play.own.language != language);
            play.own.language = language;
        });
    }

    fn admit(&mut self, index: usize, name: &str, is_remote: bool) {
        let (view, own, _) = &self.views[&HOST];
        let chair =
            (view.for_guest(is_remote), SeatState::new(own.preferences, true), Toolbar::default());
        let is_new = self.views.insert(index, chair).is_none();
        self.at(index, |view, play, _| view.sit_down(play));
        self.rearrange(|seating, session| {
            if is_new {
                seating.admit(index, name, session);
            }
        });
    }

    fn dismiss(&mut self, index: usize) {
        self.proposal.take_if(|proposal| proposal.by == index);
        if self.asked_of(index).is_some() {
            self.take_answer(index, false);
        }
        self.views.remove(&index);
        let (name, mut is_awaited) = (self.seating.name(index).to_owned(), false);
        self.rearrange(|seating, _| is_awaited = seating.dismiss(index));
        if is_awaited {
            self.tell(HOST, || tr!("guests-left", name));
        }
    }

    fn rows(&self) -> Vec<Row> {
        self.seating.rows(&self.session)
    }

    fn hand_over(&mut self, place: usize, handover: Handover) {
        self.proposal = None;
        self.rearrange(|seating, session| seating.hand_over(place, handover, session));
    }

    fn advance(&mut self, now: Instant) {
        self.now = now;
        Language::ENGLISH.speaking(|| self.session.advance(now));
        if self.spread_news(None) {
            self.keep();
        }
    }

    fn deadline(&self) -> Option<Instant> {
        let views = self.views.values().filter_map(|(view, ..)| view.deadline(self.now));
        views.chain(self.session.deadline()).min()
    }

    fn set_paused(&mut self, is_paused: bool) {
        self.is_paused = is_paused;
        self.session.set_paused(is_paused);
        self.advance(self.now);
    }

    fn keep(&mut self) {
        if self.session.is_played_out() {
            self.keeper.end_game();
        }
        let (settings, game) = self.documents();
        self.keeper.keep(settings, game);
    }

    fn take_warning(&self) -> Option<Label> {
        self.keeper.take_warning()
    }

    fn documents(&self) -> (Fields, Option<Fields>) {
        let preferences = self.views[&HOST].1.preferences;
        Language::ENGLISH.speaking(|| {
            (self.session.settings(preferences), self.session.game_in_progress(preferences))
        })
    }

    fn resume(&mut self, game: &Fields) -> Result<(), ResumeError> {
        let preferences = Language::ENGLISH.speaking(|| self.session.resume(game))?;
        self.at(HOST, |_, play, _| play.own.preferences = preferences);
        self.spread_news(None);
        Ok(())
    }

    #[cfg(test)]
    fn describe(&self, game: &Fields) -> Result<String, ResumeError> {
        V::Session::describe(game)
    }
}
