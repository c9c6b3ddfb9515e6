//! What a game's commands know of the program around them.

use crate::files::has_ending;
use crate::keep::{Home, RecentFiles};
use crate::ui::dialogs::guests::Invitation;
use crate::ui::{GameFiles, GameInfo, Help};
use std::cell::RefCell;
use std::path::Path;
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

/// The games other than the present one, each with its place. A worker can take them along.
pub(in crate::ui) struct OtherGames(Vec<(usize, &'static GameInfo)>);

impl ProgramContext {
    pub(in crate::ui) fn other_games(&self) -> OtherGames {
        let games = self.games.iter().copied().enumerate();
        OtherGames(games.filter(|&(game, _)| game != self.present).collect())
    }
}

impl OtherGames {
    /// The one whose files have such a name.
    pub fn owner_of(&self, path: &Path) -> Option<(usize, &'static GameFiles)> {
        for &(game, info) in &self.0 {
            if let Some(kind) = &info.files
                && has_ending(path, kind.endings)
            {
                return Some((game, kind));
            }
        }
        None
    }
}
