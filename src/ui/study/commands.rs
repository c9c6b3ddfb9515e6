//! The commands of the study table.

use super::presented::Presented;
use super::review_box::ReviewBox;
use super::table::{StudyTable, Tab};
use crate::collection::{Format, Spelling};
use crate::gfx::Diagram;
use crate::messages::{Label, sentence};
use crate::session::{Analysis, Edit, Match, MatchAction, Task};
use crate::ui::Key::{self, Char, Control};
use crate::ui::view::command::{FILE_MENU, STUDY_MENU};
use crate::ui::{Clip, Command, Request, View};

/// A view that has a study table.
pub trait StudyView: View<Session = Match<Self::Game>> {
    type Game: Presented;

    fn table(&self) -> &StudyTable<Self::Game>;
    fn table_mut(&mut self) -> &mut StudyTable<Self::Game>;
    /// Of the position as it is shown.
    fn diagram(&self, play: &Match<Self::Game>) -> Diagram;
}

impl<G: Presented, V: StudyView<Game = G, Session = Match<G>>> Command<V> {
    pub const LIST: Self =
        Self::new(FILE_MENU, Label("command-list"), &[Control('l')], |_, play| play.list_games())
            .when(|_, play| play.source().is_some());
    pub const PREVIOUS_GAME: Self =
        Self::new(FILE_MENU, Label("command-previous-game"), &[Char('[')], |_, play| {
            play.go_to_game(-1)
        })
        .when(|_, play| play.has_neighbouring_games());
    pub const NEXT_GAME: Self =
        Self::new(FILE_MENU, Label("command-next-game"), &[Char(']')], |_, play| {
            play.go_to_game(1)
        })
        .when(|_, play| play.has_neighbouring_games());
    pub const SAVE_PICTURE: Self =
        Self::new(FILE_MENU, Label("command-save-picture"), &[Control('p')], |view, play| {
            play.save_picture(view.diagram(play))
        });
    pub const PRINT: Self =
        Self::new(FILE_MENU, Label("command-print-games"), &[], |_, play| play.offer_print());
    pub const COPY_GAME: Self =
        Self::new(FILE_MENU, Label("command-copy-game"), &[Control('c')], |_, play| {
            play.copy(G::File::write(&play.to_file(), Spelling::USUAL))
        })
        .for_guests();
    pub const COPY_POSITION: Self =
        Self::new(FILE_MENU, Label("command-copy-position"), &[Char('c')], |_, play| {
            play.copy(Ok(play.game().position_text(play.position())))
        })
        .for_guests();
    pub const PASTE: Self =
        Self::new(FILE_MENU, Label("command-paste"), &[Control('v')], |_, play| {
            play.request = Some(Request::PasteWhole(Clip::Clipboard))
        });

    pub const STUDY: Self =
        Self::new(STUDY_MENU, Label("command-study"), &[Char('s')], |view, play| {
            view.table_mut().set_study(play, !play.is_study())
        })
        .ticked(|_, play| play.is_study());
    pub const ANALYSIS: Self =
        Self::new(STUDY_MENU, Label("command-analysis"), &[Char('a')], |view, play| {
            if !play.may_consult() {
                return play.notify(tr!("study-not-unseen"));
            }
            let table = view.table_mut();
            if table.analysis.is_some() {
                table.analysis = None;
            } else {
                table.analysis = Some(Analysis::new(play.game().judge(false)));
                table.make_room_for_engine();
            }
        })
        .ticked(|view, _| view.table().analysis.is_some());
    pub const REVIEW: Self =
        Self::new(STUDY_MENU, Label("command-review"), &[Char('v')], |view, play| {
            let table = view.table_mut();
            if table.review.is_some() {
                table.review = None;
            } else if !play.may_consult() {
                play.notify(tr!("study-not-unseen"));
            } else if play.task() == Some(Task::Move) {
                play.notify(tr!("review-must-wait"));
            } else if play.standing().length == 0 {
                play.notify(tr!("review-no-move"));
            } else if let Err(cause) = play.game().judge(true).check(play.position()) {
                play.notify(sentence(cause));
            } else {
                table.review = Some(ReviewBox::new(play));
                table.is_open = true;
                table.make_room_for_engine();
            }
        })
        .when(|_, play| play.standing().length > 0)
        .ticked(|view, _| view.table().is_reviewing());
    pub const FIND: Self =
        Self::new(STUDY_MENU, Label("command-find"), &[Control('f')], |view, _| {
            view.table_mut().open(Tab::Find)
        });
    pub const NOTE: Self =
        Self::new(STUDY_MENU, Label("command-note"), &[Control('e')], |view, _| {
            view.table_mut().open(Tab::Moves);
            view.table_mut().notes.wants_focus = true;
        });
    pub const MARK_DIAGRAM: Self =
        Self::new(STUDY_MENU, G::DIAGRAM_COMMAND, &[Char('i')], |_, play| {
            play.toggle_diagram_mark()
        })
        .when(|_, play| play.record().node().step.is_some())
        .ticked(|_, play| G::has_diagram_mark(play.record().node()));
    pub const BETTER_MOVE: Self =
        Self::new(STUDY_MENU, Label("command-better"), &[Char('b')], |view, play| {
            if let Some(review) = &view.table().review {
                review.show_mistake(play);
            }
        })
        .when(|view, _| {
            view.table().review.as_ref().is_some_and(|review| review.mistake().is_some())
        });
    pub const LEARN: Self = Self::new(STUDY_MENU, Label("command-learn"), &[], |view, _| {
        view.table_mut().wants_to_learn = true;
    })
    .when(|view, _| view.table().review.as_ref().is_some_and(ReviewBox::has_bad_moves));
    pub const DELETE_REVIEW: Self =
        Self::new(STUDY_MENU, Label("command-delete-review"), &[], |view, play| {
            view.table_mut().review = None;
            play.delete_engine_work();
        })
        .when(|_, play| play.record().has_engine_work());
    pub const PROMOTE: Self =
        Self::new(STUDY_MENU, Label("command-promote"), &[Char('p')], |_, play| {
            play.act(MatchAction::Edit(Edit::Promote))
        })
        .when(|_, play| !play.record().is_in_main_line());
    pub const DELETE: Self =
        Self::new(STUDY_MENU, Label("command-delete"), &[Key::Delete], |_, play| {
            play.delete_moves()
        })
        .when(|_, play| play.standing().ply > 0);
    pub const RESTORE: Self =
        Self::new(STUDY_MENU, Label("command-restore"), &[Char('z')], |_, play| {
            play.act(MatchAction::Edit(Edit::Restore))
        })
        .when(|_, play| play.record().can_restore());
}
