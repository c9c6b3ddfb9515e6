//! Asks whether to go on with a kept game.

use crate::gfx::Size;
use crate::messages::Label;
use crate::ui::{Answer, Ui, WindowSpec};

pub const WINDOW: WindowSpec = WindowSpec::fixed(Label("resume-resume"), Size::new(480, 180));

pub fn show(ui: &mut Ui<'_>, description: &str) -> Option<Answer<()>> {
    let (body, mut footer) = ui.dialog_areas();
    ui.message(body, &tr!("resume-question"), description);
    let buttons = footer.cut_right(ui.px(250));
    let [left, right] = [0, 1].map(|index| buttons.column(index, 2, ui.px(10)));
    // Resume is first in the Tab order, so that a hasty Space loses nothing.
    let is_resumed = ui.primary_button(right, &tr!("resume-resume"), true);
    let is_declined = ui.button(left, &tr!("command-new-game")) || ui.is_dismissed();
    (is_resumed.then_some(Answer::Accepted(()))).or(is_declined.then_some(Answer::Cancelled))
}
