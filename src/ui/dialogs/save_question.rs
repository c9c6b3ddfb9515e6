//! Asks how a game should go into a file that holds something. Enter never loses anything.

use crate::collection::{Change, Format, SavePlan, Situation, Way};
use crate::files::printable;
use crate::gfx::Size;
use crate::ui::{Align, Answer, Style, Ui, WindowSpec, counted};

const SIZE: Size = Size::new(660, 190);
pub const WINDOW: WindowSpec = WindowSpec { title: "The file exists", size: SIZE, compact: SIZE };

pub fn show<F: Format>(ui: &mut Ui<'_>, plan: &SavePlan<F>) -> Option<Answer<Way>> {
    let (mut body, mut footer) = ui.dialog_areas();
    let name = printable(&plan.path().file_name().unwrap_or_default().to_string_lossy());
    let (ways, usual, games) = (plan.ways(), plan.usual_way(), counted(plan.old.len(), "game"));
    let can_add = ways.contains(&Way::Add);
    let heading = match plan.situation {
        Situation::ChangedOnDisk => format!("{name} has changed since you opened it"),
        _ if can_add => format!("{name} holds {games}"),
        _ => format!("{name} exists"),
    };
    let explanation = match plan.situation {
        Situation::Own(_, Change::Nothing | Change::Adds) => {
            "This game came from it, and can be brought up to date. All else stays as it is."
        }
        Situation::Own(_, Change::DropsMoves) => {
            "This game came from it, but has gone another way. Adding it keeps both. Updating drops the moves, names or result that differ."
        }
        Situation::Own(_, Change::DropsNotes) if can_add => {
            "This game has notes or names there that would not be saved, so it is added as a new game. All else stays as it is."
        }
        Situation::OtherGames => "This game can be added at its end. All else stays as it is.",
        _ if can_add => {
            "You can add this game to what it holds now, or go back and choose another name."
        }
        _ => "Replacing it loses all that it holds. You can go back and choose another name.",
    };
    ui.text(body.cut_top(ui.px(32)), Style::Heading, Align::Left, &heading);
    ui.paragraph(body.shifted(0, ui.px(4)), Style::Body, Align::Left, explanation);

    // The first button has the keyboard.
    let others = ways.into_iter().filter(|&way| Some(way) != usual).map(Some);
    let mut choices: Vec<Option<Way>> = usual.map(Some).into_iter().chain(others).collect();
    choices.insert(if usual.is_some() { choices.len() } else { 0 }, None);
    let mut answer = None;
    for (index, choice) in choices.into_iter().enumerate() {
        let label = match choice {
            Some(Way::Update(index)) if can_add => format!("Update game {}", index + 1),
            Some(Way::Update(_)) => "Update".to_owned(),
            Some(_) => "Add this game".to_owned(),
            None => "Back".to_owned(),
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
    let label = if can_add { format!("Replace, losing {games}") } else { "Replace".to_owned() };
    let is_replaced =
        ui.button(footer.cut_left(ui.text_width(Style::Body, &label) + ui.px(22)), &label);
    answer
        .or(is_replaced.then_some(Answer::Accepted(Way::ReplaceAll)))
        .or(ui.is_dismissed().then_some(Answer::Cancelled))
}
