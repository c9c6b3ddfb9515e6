//! Asks how a game should go into a file that holds something. Enter never loses anything.

use crate::collection::{Change, Format, SavePlan, Situation, Way};
use crate::files::printable;
use crate::gfx::Size;
use crate::messages::Label;
use crate::ui::{Answer, Style, Ui, WindowSpec};

pub const WINDOW: WindowSpec = WindowSpec::fixed(Label("save-title"), Size::new(660, 190));

pub fn show<F: Format>(ui: &mut Ui<'_>, plan: &SavePlan<F>) -> Option<Answer<Way>> {
    let (body, mut footer) = ui.dialog_areas();
    let name = printable(&plan.path().file_name().unwrap_or_default().to_string_lossy());
    let (ways, usual, games) = (plan.ways(), plan.usual_way(), plan.old.len());
    let can_add = ways.contains(&Way::Add);
    let heading = match plan.situation {
        Situation::ChangedOnDisk => tr!("save-changed", name),
        _ if can_add => tr!("save-holds", name, games),
        _ => tr!("save-exists", name),
    };
    let explanation = match plan.situation {
        Situation::Own(_, Change::Nothing | Change::Adds) => {
            tr!("save-own")
        }
        Situation::Own(_, Change::DropsMoves) => {
            tr!("save-diverged")
        }
        Situation::Own(_, Change::DropsNotes) if can_add => {
            tr!("save-has-notes")
        }
        Situation::OtherGames => tr!("save-other-games"),
        _ if can_add => {
            tr!("save-can-add")
        }
        _ => tr!("save-cannot-add"),
    };
    ui.message(body, &heading, &explanation);

    // The first button has the keyboard.
    let others = ways.into_iter().filter(|&way| Some(way) != usual).map(Some);
    let mut choices: Vec<Option<Way>> = usual.map(Some).into_iter().chain(others).collect();
    choices.insert(if usual.is_some() { choices.len() } else { 0 }, None);
    let mut answer = None;
    for (index, choice) in choices.into_iter().enumerate() {
        let label = match choice {
            Some(Way::Update(index)) if can_add => tr!("save-update-game", number = index + 1),
            Some(Way::Update(_)) => tr!("save-update"),
            Some(_) => tr!("save-add"),
            None => tr!("save-back"),
        };
        let place =
            footer.cut_right((ui.text_width(Style::Strong, &label) + ui.px(22)).max(ui.px(80)));
        footer.cut_right(ui.px(10));
        if if index == 0 {
            ui.primary_button(place, &label, true)
        } else {
            ui.button(place, &label)
        } {
            answer = Some(choice.map_or(Answer::Cancelled, Answer::Accepted));
        }
    }
    let label = if can_add { tr!("save-replace-all", games) } else { tr!("save-replace") };
    let is_replaced =
        ui.button(footer.cut_left(ui.text_width(Style::Body, &label) + ui.px(22)), &label);
    answer
        .or(is_replaced.then_some(Answer::Accepted(Way::ReplaceAll)))
        .or(ui.is_dismissed().then_some(Answer::Cancelled))
}
