//! The present folder and those above it, each of which can be clicked.

use crate::files::FolderEntry;
use crate::gfx::Rect;
use crate::ui::{Align, Key, Panel, Style, Ui};
use std::path::{Path, PathBuf};

const PADDING: i32 = 8;
const ARROW_WIDTH: i32 = 14;
const WIDEST_NAME: i32 = 200;

struct Step<'a> {
    path: &'a Path,
    name: String,
    width: i32,
}

/// From the top down. If they do not all fit, the highest that is shown is an ellipsis.
fn steps<'a>(ui: &Ui<'_>, folder: &'a Path, mut room: i32) -> Vec<Step<'a>> {
    let width_of = |name: &str| ui.text_width(Style::Strong, name) + 2 * ui.px(PADDING);
    let arrow = ui.px(ARROW_WIDTH);
    room -= width_of("…");
    let mut steps = Vec::new();
    for path in folder.ancestors() {
        let whole = FolderEntry::new(path.to_owned(), true).name;
        let name = ui.theme.font(Style::Strong).elide(&whole, ui.px(WIDEST_NAME));
        let width = width_of(&name);
        room -= width + arrow;
        if room < 0 && !steps.is_empty() {
            steps.push(Step { path, name: "…".to_owned(), width: width_of("…") });
            break;
        }
        steps.push(Step { path, name, width });
    }
    steps.reverse();
    steps
}

/// It is one stop for Tab, where Enter or Space goes up. Returns the folder that the user goes to.
pub fn show(ui: &mut Ui<'_>, mut bar: Rect, folder: &Path) -> Option<PathBuf> {
    let touch = ui.touch(bar);
    let mut chosen = None;
    if touch.has_focus && ui.pressed(&[Key::Enter, Key::SPACE]) {
        chosen = folder.parent();
    }
    for step in steps(ui, folder, bar.width) {
        let place = bar.cut_left(step.width);
        if touch.click.is_some_and(|at| place.contains(at)) {
            chosen = Some(step.path);
        }
        let is_present = step.path == folder;
        let is_hovered = touch.hover.is_some_and(|at| place.contains(at));
        let swatch = ui.swatch.shaded(if is_hovered { 0.16 } else { 0.06 });
        let shows_focus = touch.shows_focus && step.path == folder.parent().unwrap_or(folder);
        ui.focusable_panel(place, Panel::plain(swatch, ui.px(6)), shows_focus);
        let style = if is_present { Style::Strong } else { Style::Body };
        ui.on(swatch, |ui| ui.text(place, style, Align::Centre, &step.name));
        if !is_present {
            let arrow = bar.cut_left(ui.px(ARROW_WIDTH));
            ui.chevron(arrow.inset(ui.px(4), 0), false);
        }
    }
    chosen.map(Path::to_owned)
}
