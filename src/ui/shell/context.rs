//! What a game's commands know of the program around them.

use crate::keep::{Home, RecentFiles};
use crate::ui::dialogs::guests::Invitation;
use crate::ui::{GameInfo, Help};
use std::cell::RefCell;
use std::rc::Rc;

#[derive(Default)]
pub struct ProgramContext {
    pub(in crate::ui) games: Vec<&'static GameInfo>,
    /// This game's place among them.
    pub(in crate::ui) present: usize,
    /// The user's own text, in place of the game's help.
    pub(in crate::ui) own_help: Option<Help>,
    pub(in crate::ui) recent_files: RecentFiles,
    pub(in crate::ui) home: Home,
    /// It is the same for all games.
    pub(in crate::ui) invitation: Rc<RefCell<Invitation>>,
}
