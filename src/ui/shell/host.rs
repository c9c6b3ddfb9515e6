//! One session with its views: carries actions one way and happenings the other, and keeps the game.

use crate::keep::{Fields, Keeper, Offer, ResumeError, Saved};
use crate::messages::Label;
use crate::session::{Seat, Session};
use crate::sound::Speaker;
use crate::ui::dialogs::resume;
use crate::ui::view::seated::SeatState;
use crate::ui::view::toolbar::Toolbar;
use crate::ui::{Answer, Command, CommandItem, Pane, Seated, Ui, View, WindowSpec};
use std::time::Instant;

/// A `Host` of any game. Views are numbered in the order in which they joined.
pub trait Hosted {
    fn window(&self, view: usize, pane: Pane) -> Option<WindowSpec>;
    fn show(&mut self, view: usize, pane: Pane, ui: &mut Ui<'_>);
    fn commands(&self) -> Vec<CommandItem>;
    fn connect(&mut self, view: usize, speaker: Speaker);
    fn advance(&mut self, now: Instant);
    fn deadline(&self) -> Option<Instant>;
    fn set_paused(&mut self, is_paused: bool);
    /// Writes whatever has changed.
    fn keep(&mut self);
    fn take_warning(&self) -> Option<Label>;
    /// The settings, and the game in progress.
    fn documents(&self) -> (Fields, Option<Fields>);
    fn resume(&mut self, game: &Fields) -> Result<(), ResumeError>;
    #[cfg(test)]
    fn describe(&self, game: &Fields) -> Result<String, ResumeError>;
}

pub struct Host<V: View> {
    session: V::Session,
    /// The first one's preferences are kept, and it is asked whether to resume.
    views: Vec<(V, SeatState<V::Session>, Toolbar)>,
    keeper: Keeper,
    offer: Option<Offer>,
    now: Instant,
    is_paused: bool,
}

impl<V: View> Host<V> {
    pub fn new(session: V::Session, now: Instant) -> Self {
        Self {
            session,
            views: Vec::new(),
            keeper: Keeper::default(),
            offer: None,
            now,
            is_paused: false,
        }
    }

    /// Adds a view. It needs one before anything else is done with it.
    pub fn seating(
        mut self,
        view: V,
        seat: Seat,
        preferences: <V::Session as Saved>::Preferences,
    ) -> Self {
        self.views.push((
            view,
            SeatState {
                seat,
                preferences,
                notice: None,
                speaker: Speaker::default(),
                dialog: None,
            },
            Toolbar::default(),
        ));
        self
    }

    pub fn kept_by(mut self, keeper: Keeper, offers_resume: bool) -> Box<dyn Hosted> {
        let (settings, game) = self.documents();
        self.keeper = keeper;
        self.keeper.begin(settings, game);
        self.offer = offers_resume.then(|| self.keeper.offer(V::Session::describe)).flatten();
        self.spread_news(Some(0));
        Box::new(self)
    }

    pub fn seated(&mut self, index: usize) -> (&mut V, Seated<'_, V::Session>, &mut Toolbar) {
        let Self { session, now, is_paused, .. } = self;
        let (view, own, toolbar) = &mut self.views[index];
        let (now, is_paused) = (*now, *is_paused);
        (
            view,
            Seated {
                session,
                own,
                now,
                is_paused,
                commands: Vec::new(),
                chosen: None,
                request: None,
            },
            toolbar,
        )
    }

    /// Lets every view hear what has happened and catch up. Returns whether anything had.
    fn spread_news(&mut self, actor: Option<usize>) -> bool {
        let (mut happenings, mut has_news) = (self.session.take_happenings(), false);
        loop {
            for index in 0..self.views.len() {
                let (view, mut play, _) = self.seated(index);
                play.own.notice.take_if(|_| !happenings.is_empty() && actor != Some(index));
                happenings.iter().for_each(|happening| view.hear(happening, &play));
                view.advance(&mut play);
            }
            has_news |= !happenings.is_empty();
            // A view may have answered with an action, such as a move that was typed ahead.
            happenings = self.session.take_happenings();
            if happenings.is_empty() {
                return has_news;
            }
        }
    }

    fn show_main(&mut self, index: usize, ui: &mut Ui<'_>) {
        let (view, mut play, toolbar) = self.seated(index);
        play.commands = Command::all().map(|command| command.item_now(view, &play)).collect();
        let in_menu = toolbar.follow_menu(ui, &play.commands);
        view.show(ui, &mut play);
        let chosen = toolbar.show(ui, &play.commands).or(in_menu).or(play.chosen);
        if let Some(command) = chosen.and_then(|index| Command::all().nth(index)) {
            play.own.notice = None;
            (command.run)(view, &mut play);
        }
        ui.request = ui.request.take().or(play.request);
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

impl<V: View> Hosted for Host<V> {
    fn window(&self, index: usize, pane: Pane) -> Option<WindowSpec> {
        let (view, own, _) = &self.views[index];
        match pane {
            Pane::Main => Some(view.window(&self.session)),
            Pane::Dialog if index == 0 && self.offer.is_some() => Some(resume::WINDOW),
            Pane::Dialog => own.dialog.as_ref().map(|dialog| dialog.window()),
        }
    }

    fn show(&mut self, index: usize, pane: Pane, ui: &mut Ui<'_>) {
        if pane == Pane::Main {
            self.show_main(index, ui);
        } else if let Some(offer) = self.offer.take_if(|_| index == 0) {
            self.ask_about(offer, ui);
        } else if let (_, mut play, _) = self.seated(index)
            && let Some(mut dialog) = play.own.dialog.take()
        {
            play.own.dialog = dialog.show(ui, &mut play).is_none().then_some(dialog);
        }
        if !ui.is_drawing {
            self.spread_news(Some(index));
        }
    }

    fn commands(&self) -> Vec<CommandItem> {
        Command::<V>::all().map(|command| command.item).collect()
    }

    fn connect(&mut self, index: usize, speaker: Speaker) {
        self.views[index].1.speaker = speaker;
    }

    fn advance(&mut self, now: Instant) {
        self.now = now;
        self.session.advance(now);
        if self.spread_news(None) {
            self.keep();
        }
    }

    fn deadline(&self) -> Option<Instant> {
        let views = self.views.iter().filter_map(|(view, ..)| view.deadline(self.now));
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
        let preferences = self.views[0].1.preferences;
        (self.session.settings(preferences), self.session.game_in_progress(preferences))
    }

    fn resume(&mut self, game: &Fields) -> Result<(), ResumeError> {
        self.views[0].1.preferences = self.session.resume(game)?;
        self.spread_news(None);
        Ok(())
    }

    #[cfg(test)]
    fn describe(&self, game: &Fields) -> Result<String, ResumeError> {
        V::Session::describe(game)
    }
}
