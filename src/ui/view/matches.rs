//! The commands, words and file dialogs that checkers and Go share.

use super::command::{FILE_MENU, PLAY_MENU, VIEW_MENU};
use super::contract::{Command, Run, View};
use super::seated::{Dialog, Seated};
use crate::keep::Saved;
use crate::messages::{Label, sentence};
use crate::session::{BoardGame, Match, MatchAction, Seat, Standing, Task};
use crate::side::Side;
use crate::ui::Key::{self, Char, Control};
use crate::ui::dialogs::file_dialog::FileOutcome;
use crate::ui::{Answer, FileDialog, Ui, WindowSpec};

impl<G: BoardGame, V: View<Session = Match<G>>> Command<V>
where
    Match<G>: Saved,
{
    pub const OPEN: Self =
        Self::new(FILE_MENU, Label("command-open"), &[Control('o')], |_, play| {
            play.open(FileDialog::open(play.source()))
        });
    pub const SAVE: Self =
        Self::new(FILE_MENU, Label("command-save"), &[Control('s')], |_, play| {
            play.open(FileDialog::save(play.to_file(), play.source()))
        });
    pub const UNDO: Self =
        Self::new(PLAY_MENU, Label("command-undo"), &[Char('u'), Control('z')], |_, play| {
            play.act(MatchAction::Step(-1))
        })
        .when(|_, play| play.standing().ply > 0)
        .in_panel();
    pub const REDO: Self =
        Self::new(PLAY_MENU, Label("command-redo"), &[Char('y'), Control('y')], |_, play| {
            play.act(MatchAction::Step(1))
        })
        .when(|_, play| play.standing().ply < play.standing().length);
    pub const HINT: Self = Self::new(PLAY_MENU, Label("command-hint"), &[Char('h')], |_, play| {
        play.act(MatchAction::FindHint)
    })
    .when(|_, play| play.is_to_move())
    .in_panel();

    pub const fn zoom_in(run: Run<V>) -> Self {
        Self::new(VIEW_MENU, Label("command-zoom-in"), &[Char('+'), Char('='), Key::PageUp], run)
    }

    pub const fn zoom_out(run: Run<V>) -> Self {
        Self::new(VIEW_MENU, Label("command-zoom-out"), &[Char('-'), Key::PageDown], run)
    }

    pub const fn reset_view(run: Run<V>) -> Self {
        Self::new(VIEW_MENU, Label("command-reset-view"), &[Char('r')], run)
    }
}

impl<G: BoardGame> Seated<'_, Match<G>>
where
    Match<G>: Saved,
{
    pub fn is_to_move(&self) -> bool {
        self.check_turn(self.own.seat).is_ok()
    }

    /// Whose move it is or what the computer is doing, in words.
    pub fn turn(&self) -> String {
        let Standing { ply, length, mover: side, .. } = self.standing();
        match self.task() {
            Some(Task::Move) => tr!("match-thinking", side),
            Some(Task::Hint) => tr!("match-finding-hint"),
            None if ply < length => tr!("match-looking-back", side),
            None => tr!("match-to-move", side),
        }
    }

    pub fn headline(&self, side: Side) -> String {
        let is_own = self.lone_person() == Some(side) || self.own.seat == Seat(Some(side as usize));
        if is_own { tr!("match-you-win") } else { tr!("match-wins", side) }
    }
}

impl<G: BoardGame> Dialog<Match<G>> for FileDialog<G::File>
where
    Match<G>: Saved,
{
    fn window(&self) -> WindowSpec {
        self.present_window()
    }

    fn show(&mut self, ui: &mut Ui<'_>, play: &mut Seated<'_, Match<G>>) -> Option<()> {
        match self.ask(ui)? {
            Answer::Accepted(FileOutcome::Opened(record, source)) => {
                let (game, remark) = play.opened(record);
                play.act(MatchAction::Begin(game, Some(source)));
                play.own.notice = remark.map(sentence);
            }
            Answer::Accepted(FileOutcome::Saved(source, notice)) => {
                play.act(MatchAction::SavedAs(source));
                play.notify(notice);
            }
            Answer::Cancelled => {}
        }
        Some(())
    }
}
