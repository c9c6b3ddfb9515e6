//! The list of a file's games, with the buttons that edit the file.

use super::destination::{Destination, DestinationChoice};
use super::edit::{Edit, Handover, Storing, put_in_bin};
use crate::collection::{Collection, Format, Listing, Originals, Source, Survey};
use crate::files::{FileError, FileErrorKind, printable};
use crate::library::{Change, GameId, Reading};
use crate::messages::{AnyError, Label, sentence};
use crate::session::{KeptGame, Match, MatchAction};
use crate::ui::dialogs::game_list::{GameList, Scope};
use crate::ui::{
    Answer, Dialog, DialogState, FileRequest, FileWork, Form, IfExists, Key, Prompt, Reply,
    SessionAtSeat, Style, Ui,
};
use std::fmt::Display;
use std::path::PathBuf;
use std::sync::Arc;

/// What a worker or another dialog has brought.
enum Step<G: KeptGame> {
    Surveyed(Scope, Result<Survey, FileError>),
    Directed(Originals, Destination),
    Prepared(Result<Box<Handover<G>>, FileError>),
    Edited(Edit),
    /// These games are in the library, and could not leave their file.
    NotRemoved(Vec<GameId>, FileError),
    Undone(Arc<Edit>, Result<Option<FileError>, FileError>),
    ReadAgain(Result<Listing<G::File>, FileError>),
}

pub struct CollectionDialog<G: KeptGame> {
    list: GameList<G::File>,
    file: Source,
    /// Games that the library is writing. It answers the question when it has tried.
    storing: Option<(Box<Handover<G>>, Reading<()>)>,
    next: Reply<Step<G>>,
}

impl<G: KeptGame> CollectionDialog<G> {
    pub fn new(games: Arc<Collection<G::File>>, present: usize) -> Self {
        let file = games.source(None);
        Self { list: GameList::new(games, present), file, storing: None, next: Reply::default() }
    }

    fn show_scopes(&mut self, form: &mut Form<'_, '_>, play: &mut SessionAtSeat<'_, Match<G>>) {
        let mut scope = self.list.scope();
        form.bare_row();
        form.radios_of(&mut scope);
        if scope == self.list.scope() {
            return;
        }
        if scope == Scope::All || self.list.is_surveyed() {
            return self.list.show_only(scope);
        }
        let games = self.list.games().clone();
        let work = FileWork::read(&self.file.path, move |_| Survey::of(&games));
        play.wait_for(work, self.next.sequel_as(move |survey| Step::Surveyed(scope, survey)));
    }

    fn show_tools(&mut self, form: &mut Form<'_, '_>, play: &mut SessionAtSeat<'_, Match<G>>) {
        let ticked = self.list.ticked_count();
        let is_free = self.storing.is_none();
        let can_act = is_free && ticked > 0;
        let has_listed = is_free && !self.list.listed().is_empty();
        form.bare_row();
        let label = if ticked > 0 { tr!("list-tick-none") } else { tr!("list-tick-all") };
        let width =
            [tr!("list-tick-none"), tr!("list-tick-all")].map(|all| form.ui.button_width(&all));
        let place = form.place(width[0].max(width[1]));
        if form.ui.button(place, &label) {
            self.list.tick_all_or_none();
        }
        for (label, originals) in
            [(tr!("list-copy"), Originals::Stay), (tr!("list-move"), Originals::Go)]
        {
            if form.button_if(&label, can_act) {
                let sequel = self.next.sequel_as(move |place| Step::Directed(originals, place));
                play.ask(DestinationChoice::new(ticked, originals), sequel);
            }
        }
        if form.button_if(&tr!("study-delete"), can_act)
            || (can_act && form.ui.pressed(&[Key::Delete]))
        {
            self.prepare(Storing::Delete, play);
        }
        if form.button_if(&tr!("list-save"), has_listed) {
            self.transfer(self.list.listed().to_vec(), Originals::Stay, IfExists::Refuse, play);
        }
        let can_undo = is_free && self.last_edit(play).is_some();
        if form.button_if(&tr!("list-undo"), can_undo)
            || (can_undo && form.ui.pressed(&[Key::Control('z')]))
        {
            self.undo(play);
        }
    }

    fn state_in_words(&self) -> String {
        if self.storing.is_some() {
            return tr!("dialog-saving");
        }
        match (&self.list.notice, self.list.ticked_count()) {
            (Some(notice), _) => notice.clone(),
            (None, 0) => tr!("list-how-to-tick"),
            (None, games) => tr!("list-ticked", games),
        }
    }

    fn transfer(
        &self,
        chosen: Vec<usize>,
        originals: Originals,
        if_exists: IfExists,
        play: &mut SessionAtSeat<'_, Match<G>>,
    ) {
        let games = self.list.games().clone();
        let endings = &G::File::ENDINGS[..1];
        let usual: PathBuf = self.file.path.with_file_name(format!("games{}", endings[0]));
        let request = FileRequest::save_text(endings, &usual, if_exists, move |path, encoding| {
            Edit::transfer(&games, &chosen, originals, path, encoding)
        });
        play.request_file(request, self.next.sequel_as(Step::Edited));
    }

    fn prepare(&self, storing: Storing, play: &mut SessionAtSeat<'_, Match<G>>) {
        let games = self.list.games().clone();
        let chosen = self.list.ticked();
        let work = FileWork::read(&self.file.path, move |_| {
            Handover::<G>::prepare(&games, &chosen, storing).map(Box::new)
        });
        play.wait_for(work, self.next.sequel_as(Step::Prepared));
    }

    /// The games leave their file only once the library has them on its disk.
    fn follow_library(&mut self, play: &mut SessionAtSeat<'_, Match<G>>) {
        let has_tried = self.storing.take_if(|(_, written)| written.outcome().is_some());
        let Some((handover, _)) = has_tried else { return };
        let ids = handover.ids();
        if let Some(cause) = play.own.library.trouble() {
            withdraw(ids, play);
            return self.tell(tr!("list-not-stored", cause));
        }
        let work = FileWork::write(&self.file.path, move |_| handover.finish());
        let sequel = self.next.sequel_as(|outcome| match outcome {
            Ok(edit) => Step::Edited(edit),
            Err(error) => Step::NotRemoved(ids, error),
        });
        play.wait_for(work, sequel);
    }

    fn last_edit(&self, play: &SessionAtSeat<'_, Match<G>>) -> Option<Arc<Edit>> {
        play.own.file_edits.iter().rfind(|edit| edit.is_from(&self.file.path)).cloned()
    }

    fn undo(&self, play: &mut SessionAtSeat<'_, Match<G>>) {
        let Some(edit) = self.last_edit(play) else { return };
        let workers_edit = edit.clone();
        let work =
            FileWork::write(&self.file.path, move |_| workers_edit.undo_in_files::<G::File>());
        play.wait_for(work, self.next.sequel_as(|outcome| Step::Undone(edit, outcome)));
    }

    fn take_step(&mut self, step: Step<G>, play: &mut SessionAtSeat<'_, Match<G>>) {
        match step {
            Step::Surveyed(scope, Ok(survey)) => {
                self.list.take_survey(survey);
                self.list.show_only(scope);
            }
            Step::Directed(originals, Destination::File) => {
                self.transfer(self.list.ticked(), originals, IfExists::GoOn, play)
            }
            Step::Directed(Originals::Stay, Destination::MyGames) => {
                self.prepare(Storing::Copy, play)
            }
            Step::Directed(Originals::Go, Destination::MyGames) => {
                self.prepare(Storing::Move, play)
            }
            Step::Prepared(Ok(mut handover)) => {
                handover.hand_to(&play.own.library);
                self.storing = Some((handover, play.own.library.read(|_| Ok(()))));
            }
            Step::Edited(edit) => {
                self.tell(edit.describe());
                self.follow_edit(&edit, play);
                play.own.file_edits.push(Arc::new(edit));
            }
            Step::NotRemoved(ids, error) => {
                // The file may be in any state now, so the copies are not thrown away.
                put_in_bin(&play.own.library, &ids);
                self.complain(&error, play);
            }
            Step::Undone(edit, Ok(left_over)) => {
                edit.undo_in(&play.own.library);
                play.own.file_edits.retain(|other| !Arc::ptr_eq(other, &edit));
                match left_over {
                    Some(cause) => {
                        self.tell(tr!("list-half-undone", cause = named_briefly(&cause)))
                    }
                    None => self.tell(tr!("list-undone")),
                }
                self.follow_edit(&edit, play);
            }
            Step::Undone(edit, Err(error)) => {
                // It can never be undone now, and must not stand in the way of earlier ones.
                if error.input_error.cause == AnyError::from(FileErrorKind::ChangedSince) {
                    play.own.file_edits.retain(|other| !Arc::ptr_eq(other, &edit));
                }
                self.complain(&error, play);
            }
            Step::ReadAgain(Ok(listing)) => {
                self.list.replace_games(listing.games.clone());
                if play.source().is_some_and(|source| listing.is_of(source)) {
                    play.act_quietly(MatchAction::List(listing));
                }
            }
            Step::Surveyed(_, Err(error))
            | Step::Prepared(Err(error))
            | Step::ReadAgain(Err(error)) => self.complain(&error, play),
        }
    }

    fn tell(&mut self, notice: impl Display) {
        self.list.notice = Some(printable(&notice.to_string()));
    }

    fn complain(&mut self, error: &FileError, play: &mut SessionAtSeat<'_, Match<G>>) {
        if error.input_error.cause == AnyError::from(FileErrorKind::JustChanged) {
            self.tell(tr!("list-changed-outside"));
            self.read_again(play);
        } else {
            self.tell(format!("{}.", named_briefly(error)));
        }
    }

    fn read_again(&self, play: &mut SessionAtSeat<'_, Match<G>>) {
        let file = self.file.clone();
        let work = FileWork::read(&self.file.path, move |_| Listing::of(&file));
        play.wait_for(work, self.next.sequel_as(Step::ReadAgain));
    }

    /// Reads again this file and that of the game on the board, if the `edit` has changed them.
    fn follow_edit(&self, edit: &Edit, play: &mut SessionAtSeat<'_, Match<G>>) {
        if edit.has_changed(&self.file.path) {
            self.read_again(play);
        }
        let Some(source) = play.source().cloned() else { return };
        if source.clone().file_only() != self.file && edit.has_changed(&source.path) {
            let work = FileWork::read(&source.path.clone(), move |_| Listing::of(&source));
            play.wait_for(work, |outcome, play| match outcome {
                Ok(listing) => play.act_quietly(MatchAction::List(listing)),
                Err(error) => play.notify(printable(&sentence(error))),
            });
        }
    }
}

/// Takes games out of the library that have only just come, and are still in their file.
fn withdraw<G: KeptGame>(ids: Vec<GameId>, play: &SessionAtSeat<'_, Match<G>>) {
    put_in_bin(&play.own.library, &ids);
    play.own.library.change(Change::DeleteFromBin(ids));
}

/// With the file's name, and not its whole path.
fn named_briefly(error: &FileError) -> String {
    let name = error.path.file_name().unwrap_or_default().to_string_lossy();
    format!("{name}: {}", error.input_error)
}

impl<G: KeptGame> Dialog<Match<G>> for CollectionDialog<G> {
    fn title(&self) -> Label {
        GameList::<G::File>::TITLE
    }

    fn show(&mut self, ui: &mut Ui<'_>, play: &mut SessionAtSeat<'_, Match<G>>) -> DialogState {
        self.list.follow_typing(ui);
        let mut form = Form::begin(ui);
        let is_clicked_again = self.list.show_table(&mut form);
        // The user may have chosen other rules.
        self.file = self.list.games().source(None);
        self.show_scopes(&mut form, play);
        self.show_tools(&mut form, play);
        form.paragraph(Style::Body, &self.state_in_words());
        // The second half of a double click must not undo two edits.
        form.ui.asks(play.own.file_edits.len());
        let answer = self.list.end(form, is_clicked_again);
        if answer.is_some()
            && let Some((handover, _)) = self.storing.take()
        {
            withdraw(handover.ids(), play);
        }
        match answer {
            None => return DialogState::Open,
            Some(Answer::Accepted(chosen)) => {
                play.begin_listed(chosen.game, chosen.index, chosen.listing)
            }
            Some(Answer::Cancelled) => {}
        }
        DialogState::Closed
    }

    fn advance(&mut self, play: &mut SessionAtSeat<'_, Match<G>>) -> DialogState {
        self.follow_library(play);
        while let Some(step) = self.next.take() {
            self.take_step(step, play);
            self.follow_library(play);
        }
        DialogState::Open
    }
}
