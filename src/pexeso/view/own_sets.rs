//! The buttons beside the user's own sets in New game, and their work on files.

use crate::files::FileError;
use crate::gfx::Rect;
use crate::pexeso::session::play::PexesoSession;
use crate::pexeso::sets::draft::Draft;
use crate::pexeso::sets::{Listing, MySets, PictureSet};
use crate::ui::{FileRequest, FileWork, IfExists, SessionAtSeat, Style, Ui};
use std::path::{Path, PathBuf};

const GAP: i32 = 4;
const MOST_BUTTON_HEIGHT: i32 = 30;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SetCommand {
    New,
    Edit,
    Copy,
    Export,
    Delete,
    Restore,
}

/// There are none where nothing is kept.
pub fn my_sets(play: &SessionAtSeat<'_, PexesoSession>) -> Option<MySets> {
    Some(MySets::new(&play.own.library.folder()?))
}

/// Whether it is a folder or a word list that is read from where the user has it.
pub fn is_outside(set: &PictureSet, my_sets: Option<&MySets>) -> bool {
    let Some(path) = set.own_path() else { return false };
    !my_sets.is_some_and(|my_sets| my_sets.has(path))
}

pub fn list(my_sets: MySets) -> FileWork<Listing> {
    FileWork::read(&my_sets.folder(), move |_| Ok(my_sets.list()))
}

/// Cuts a column of buttons off the `area`. Returns each with its place.
pub fn cut_buttons(ui: &Ui<'_>, area: &mut Rect) -> Vec<(SetCommand, String, Rect)> {
    let labels = [
        (SetCommand::New, tr!("my-sets-new")),
        (SetCommand::Edit, tr!("my-sets-edit")),
        (SetCommand::Copy, tr!("my-sets-copy")),
        (SetCommand::Export, tr!("library-export")),
        (SetCommand::Delete, tr!("library-delete")),
        (SetCommand::Restore, tr!("my-sets-restore")),
    ];
    let width = labels.iter().map(|(_, label)| ui.button_width(label)).max().unwrap_or(0);
    let mut column = area.cut_right(width + ui.px(2 * GAP)).cut_right(width);
    let gap = ui.px(GAP);
    let pitch = ((column.height + gap) / labels.len() as i32).min(ui.px(MOST_BUTTON_HEIGHT) + gap);
    let mut buttons = Vec::new();
    for (command, label) in labels {
        buttons.push((command, label, column.cut_top(pitch - gap)));
        column.cut_top(gap);
    }
    buttons
}

/// Returns the command that the user gives.
pub fn show_buttons(
    ui: &mut Ui<'_>,
    buttons: &[(SetCommand, String, Rect)],
    is_enabled: impl Fn(SetCommand) -> bool,
) -> Option<SetCommand> {
    let mut given = None;
    for (command, label, place) in buttons {
        let is_enabled = is_enabled(*command);
        if ui.command_button(*place, Style::Body, label, is_enabled) && is_enabled {
            given = Some(*command);
        }
    }
    given
}

/// Asks for a new folder, and fills it with the `set`. One that has a `folder` is copied as it is.
pub fn export(set: &PictureSet, folder: Option<PathBuf>) -> FileRequest<String> {
    let draft = Draft::copy_of(set);
    let usual = std::env::home_dir().unwrap_or_default().join(draft.name.replace('/', " "));
    let write = move |new: &Path| -> Result<(), FileError> {
        match &folder {
            Some(folder) => MySets::export(folder, new),
            None => draft.save(new, None),
        }
    };
    FileRequest::export(&[], &usual, IfExists::GoOn, write)
}
