//! Print exercises: worksheets of built-in exercises, by theme and difficulty.

use crate::chance::Chance;
use crate::damas::exercises::Selection;
use crate::damas::rules::Rules;
use crate::damas::session::{Checkers, CheckersMatch};
use crate::files::printable;
use crate::messages::{AnyError, Choice, Label};
use crate::print::{GameToPrint, Layout, PrintJob};
use crate::ui::{Dialog, DialogState, FileRequest, Form, IfExists, NumberField, SessionAtSeat, Ui};
use std::hash::{BuildHasher, RandomState};
use std::path::Path;
use std::sync::Arc;

const USUAL_COUNT: u32 = 12;
const MOST_EXERCISES: u32 = 120;
const COUNT: Label = Label("school-exercises");

errors! {
    pub enum SheetError {
        "sheet-none" => NoneFits,
    }
}

pub struct SheetDialog {
    rules: Rules,
    selection: Selection,
    count: NumberField,
    layout: Layout,
}

/// Every value of a choice, after the option that leaves it open.
fn any_or_one<T: Choice>() -> Vec<(Option<T>, String)> {
    let mut options = vec![(None, tr!("sheet-any"))];
    for &value in T::ALL {
        options.push((Some(value), value.label()));
    }
    options
}

impl SheetDialog {
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            selection: Selection::default(),
            count: NumberField::new(USUAL_COUNT, 1..=MOST_EXERCISES),
            layout: Layout::TwelveProblems,
        }
    }

    fn title_of_sheet(&self) -> String {
        let mut parts = vec![COUNT.to_string()];
        parts.extend(self.selection.theme.map(Choice::label));
        parts.extend(self.selection.difficulty.map(Choice::label));
        parts.join(" · ")
    }

    fn save(&self, count: u32, play: &mut SessionAtSeat<'_, CheckersMatch>) {
        // A teacher who prints again wants other exercises.
        let mut chance = Chance::new(RandomState::new().hash_one(count));
        let mut games = Vec::new();
        for exercise in self.selection.sheet(self.rules, count as usize, &mut chance) {
            games.push(GameToPrint::InMemory(Arc::new(exercise.record(""))));
        }
        let title = self.title_of_sheet();
        let job =
            PrintJob::<Checkers> { games, layout: Some(self.layout), paper: play.own.paper, title };
        let print = move |path: &Path| {
            job.save(path, None, |error| log::warn!("{error}"))?;
            Ok(printable(&tr!("saved-new", path = path.display())))
        };
        let usual = Path::new("exercises.pdf");
        let request = FileRequest::save(&[".pdf"], usual, IfExists::AskToReplace, print);
        play.request_file(request, |notice, play| play.notify(notice));
    }
}

impl Dialog<CheckersMatch> for SheetDialog {
    fn title(&self) -> Label {
        Label("command-print-exercises")
    }

    fn show(
        &mut self,
        ui: &mut Ui<'_>,
        play: &mut SessionAtSeat<'_, CheckersMatch>,
    ) -> DialogState {
        let mut form = Form::begin(ui);
        form.row(&tr!("checkers-rules-label"));
        form.drop_down_of(&mut self.rules);
        form.row(&tr!("sheet-theme"));
        form.drop_down(&any_or_one(), &mut self.selection.theme);
        form.row(&tr!("sheet-difficulty"));
        form.drop_down(&any_or_one(), &mut self.selection.difficulty);
        let fitting = self.selection.exercises(self.rules).len();
        form.row(&COUNT.to_string());
        form.number(&mut self.count);
        form.words(&tr!("sheet-out-of", count = fitting));
        form.row(&tr!("print-layout-row"));
        let layouts = [Layout::SixProblems, Layout::TwelveProblems];
        form.radios(&layouts.map(|layout| (layout, layout.label())), &mut self.layout);
        form.row(&tr!("print-paper"));
        form.radios_of(&mut play.own.paper);
        form.aside(&tr!("sheet-advice"));
        let outcome = if fitting == 0 {
            Err(SheetError::NoneFits.into())
        } else {
            self.count.value(COUNT).map_err(AnyError::from)
        };
        DialogState::after(form.end(&tr!("command-save"), outcome), |count| self.save(count, play))
    }
}
