//! The list of chapters, each with how much of it is solved.

use super::classroom::{Classroom, chapter_title};
use crate::gfx::Rect;
use crate::school::{Heading, School};
use crate::ui::{Align, Key, Scroll, Style, Ui};
use std::cell::Cell;

/// What the course's own chapters need. A file's title is cut short.
pub fn width<R: Classroom>(ui: &Ui<'_>, school: &School<R::Course>) -> i32 {
    let mut width = 0;
    for (index, chapter) in school.chapters().iter().enumerate() {
        if !matches!(chapter.heading, Heading::File(_)) {
            let title = ui.text_width(Style::Body, &chapter_title::<R>(school, index));
            let count = chapter.entries.len();
            let tally = ui.text_width(Style::Small, &format!("{count}/{count}"));
            width = width.max(title + tally + ui.list_margins());
        }
    }
    width
}

/// What the user has just done in the list.
pub struct Wish {
    pub chapter: Option<usize>,
    /// A click or Enter goes on to the board, where an arrow key only browses.
    pub is_final: bool,
}

pub fn show<R: Classroom>(
    ui: &mut Ui<'_>,
    mut area: Rect,
    scroll: &mut Scroll,
    school: &School<R::Course>,
) -> Wish {
    let footer = area.cut_bottom(ui.px(20));
    let last_seen = Cell::new(0);
    let draw = |ui: &mut Ui<'_>, index: usize, mut row: Rect| {
        last_seen.set(index);
        let chapter = &school.chapters()[index];
        let count = chapter.entries.len();
        if count > 0 && !matches!(chapter.heading, Heading::Practice) {
            let solved = school.solved_count(chapter);
            let tally =
                if solved == count { "✓".to_owned() } else { format!("{solved}/{count}") };
            let place = row.cut_right(ui.text_width(Style::Small, &tally) + ui.px(4));
            ui.text(place, Style::Small, Align::Right, &tally);
        }
        ui.cut_text(row, Style::Body, &chapter_title::<R>(school, index));
    };
    let size = [school.chapters().len(), 1];
    let is_entered = ui.has_focus_next() && ui.pressed(&[Key::Enter]);
    let pick = ui.drawn_list(area, scroll, size, Some(school.place().chapter), draw);
    // The list shows only whole rows, and would look finished at any of them.
    let count = school.chapters().len() - last_seen.get() - 1;
    if count > 0 {
        ui.text(footer, Style::Small, Align::Centre, &tr!("school-more-chapters", count));
    }
    let is_clicked = pick.is_some_and(|pick| pick.by_pointer);
    Wish { chapter: pick.map(|pick| pick.index), is_final: is_clicked || is_entered }
}
