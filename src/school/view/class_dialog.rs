//! The class's table of lessons and ratings.

use super::rating_plot::rating_text;
use crate::files::spreadsheet;
use crate::library::{Library, Reading, Saved};
use crate::messages::{Label, sentence};
use crate::school::class_table::{self, ClassTable, PupilRow};
use crate::school::{Course, School};
use crate::session::Session;
use crate::ui::{Dialog, DialogState, Form, PupilTable, SessionAtSeat, Style, Ui};

pub struct ClassDialog {
    tables: Reading<Vec<ClassTable>>,
    lesson_count: usize,
    table: PupilTable,
}

fn header() -> Vec<String> {
    vec![tr!("pupils-pupil"), tr!("school-lessons"), tr!("school-exercises"), tr!("school-rating")]
}

/// The table as CSV in the window's language.
fn export(table: &ClassTable) -> Vec<u8> {
    let mut rows = vec![header()];
    for pupil in &table.pupils {
        let rating = pupil.rating.map(|rating| rating.to_string()).unwrap_or_default();
        let lessons = pupil.lessons.to_string();
        rows.push(vec![pupil.name.clone(), lessons, pupil.exercises.to_string(), rating]);
    }
    spreadsheet::write(rows)
}

fn cells(pupil: &PupilRow, lesson_count: usize) -> Vec<String> {
    let lessons = format!("{}/{lesson_count}", pupil.lessons);
    let rating = rating_text(pupil.rating, pupil.is_settled);
    vec![pupil.name.clone(), lessons, pupil.exercises.to_string(), rating]
}

impl ClassDialog {
    /// It opens at the learner's class.
    pub fn new<C: Course>(school: &School<C>, library: &Library) -> Self {
        let tables = class_table::read(library, school.course().rules(), school.chapters());
        let people = library.refresh_people();
        let learner = people.update(school.learner()).id.and_then(|id| people.with_id(id));
        let class = learner.map(|person| person.class.clone());
        let selected =
            tables.answer().and_then(|all| all.iter().position(|table| table.class == class));
        let lessons = school.chapters().iter().filter(|chapter| chapter.is_lesson());
        Self {
            tables,
            lesson_count: lessons.filter(|lesson| !lesson.entries.is_empty()).count(),
            table: PupilTable::at_class(selected.unwrap_or(0)),
        }
    }

    /// Returns the export, if the user asks for it.
    fn show_tables(&mut self, form: &mut Form<'_, '_>) -> Option<Vec<u8>> {
        let tables = self.tables.answer()?;
        self.table.choose_class(form, tables.iter().map(|table| table.class.as_deref()));
        let table = &tables[self.table.class()];
        let wants_export = form.button(&tr!("pupils-export"));
        form.aside(&tr!("school-class-measure"));
        let row = |index: usize| cells(&table.pupils[index], self.lesson_count);
        self.table.show(form, 4, &[(Style::Strong, header())], table.pupils.len(), row, None);
        if wants_export { Some(export(table)) } else { None }
    }
}

impl<S: Session + Saved> Dialog<S> for ClassDialog {
    fn title(&self) -> Label {
        Label("school-class-title")
    }

    fn show(&mut self, ui: &mut Ui<'_>, play: &mut SessionAtSeat<'_, S>) -> DialogState {
        let mut form = Form::begin(ui);
        let mut export = None;
        match self.tables.outcome() {
            None => form.paragraph(Style::Heading, &tr!("library-reading")),
            Some(Err(cause)) => form.message(&tr!("results-none"), &sentence(cause)),
            Some(Ok(tables)) if tables[0].pupils.is_empty() => {
                form.message(&tr!("results-none"), &tr!("school-no-pupils"))
            }
            Some(Ok(_)) => export = self.show_tables(&mut form),
        }
        let state = form.end_with_close();
        if let Some(table) = export {
            play.export_table("lessons-class.csv", table);
            return DialogState::Closed;
        }
        state
    }
}
