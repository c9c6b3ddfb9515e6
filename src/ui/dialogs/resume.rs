//! Asks whether to go on with a kept game.

use crate::gfx::Size;
use crate::ui::{Align, Answer, Style, Ui, WindowSpec};

const SIZE: Size = Size::new(480, 180);
pub const WINDOW: WindowSpec = WindowSpec { title: "Resume", size: SIZE, compact: SIZE };

pub fn show(ui: &mut Ui<'_>, description: &str) -> Option<Answer<()>> {
    let (mut body, mut footer) = ui.dialog_areas();
    ui.text(body.cut_top(ui.px(32)), Style::Heading, Align::Left, "Go on with your last game?");
    ui.paragraph(body.shifted(0, ui.px(4)), Style::Body, Align::Left, description);
    let buttons = footer.cut_right(ui.px(250));
    let [left, right] = [0, 1].map(|index| buttons.column(index, 2, ui.px(10)));
    // Resume is first in the Tab order, so that a hasty Space loses nothing.
    let is_resumed = ui.primary_button(right, "Resume", true);
    let is_declined = ui.button(left, "New game") || ui.is_dismissed();
    (is_resumed.then_some(Answer::Accepted(()))).or(is_declined.then_some(Answer::Cancelled))
}
