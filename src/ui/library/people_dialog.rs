//! People: adds, renames, merges and removes them, and deletes one result.

use super::person_chooser::{Chosen, PersonChooser, draw_person};
use crate::files::printable;
use crate::gfx::{Rect, Size};
use crate::library::{
    Change, GameResult, Id, Kind, LONGEST_NAME, Library, People, Person, PersonId, ROBOT_FACE,
    Reading, Saved, Who,
};
use crate::messages::{Choice, Label, translated_name};
use crate::session::Session;
use crate::ui::{
    Align, Answer, Dialog, Key, Scroll, SessionAtSeat, Style, TextField, Ui, WindowSpec, question,
};
use std::sync::Arc;

const WINDOW: WindowSpec =
    WindowSpec::new(Label("command-people"), Size::new(860, 540), Size::new(800, 440));
const RESULT_SHARES: [i32; 4] = [32, 16, 36, 16];

/// Whose page is shown.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Page {
    Person(PersonId),
    /// Somebody who is added once they have a name.
    New,
    /// What was done under no name.
    Nameless,
}

/// What the library has of one person.
struct Doings {
    games: usize,
    exercises: usize,
    /// The latest first.
    results: Vec<GameResult>,
}

pub struct PeopleDialog {
    library: Library,
    people: Arc<People>,
    page: Page,
    name: TextField,
    /// The name is to take the keyboard.
    is_name_wanted: bool,
    class: TextField,
    face: usize,
    doings: Option<Reading<Doings>>,
    selected_result: usize,
    people_scroll: Scroll,
    results_scroll: Scroll,
    /// The person whom the page is to be merged into.
    heir: Chosen,
    /// The words of a question, and what a yes does.
    question: Option<([String; 3], Change)>,
}

impl PeopleDialog {
    pub fn new(library: &Library) -> Self {
        let people = library.refresh_people();
        let first = people.all.first().map_or(Page::New, |person| Page::Person(person.id));
        let mut dialog = Self {
            library: library.clone(),
            people,
            page: first,
            name: TextField::new("", LONGEST_NAME),
            class: TextField::new("", LONGEST_NAME),
            is_name_wanted: false,
            face: 0,
            doings: None,
            selected_result: 0,
            people_scroll: Scroll::default(),
            results_scroll: Scroll::default(),
            heir: Chosen::default(),
            question: None,
        };
        dialog.load(first);
        dialog
    }

    fn person(&self) -> Option<&Person> {
        match self.page {
            Page::Person(id) => self.people.with_id(id),
            Page::New | Page::Nameless => None,
        }
    }

    /// A new person gets the class of the last, so that a class is typed with Enter alone.
    fn load(&mut self, page: Page) {
        self.page = page;
        self.is_name_wanted = page == Page::New;
        self.selected_result = 0;
        self.results_scroll = Scroll::default();
        if let Some(person) = self.person().cloned() {
            self.name = TextField::new(&person.name, LONGEST_NAME);
            self.class = TextField::new(&person.class, LONGEST_NAME);
            self.face = person.face;
        } else {
            self.name = TextField::new("", LONGEST_NAME);
            self.face = self.people.all.len() % ROBOT_FACE;
        }
        self.doings = match page {
            Page::Person(id) => Some(self.read_doings(Some(id))),
            Page::Nameless => Some(self.read_doings(None)),
            Page::New => None,
        };
    }

    fn read_doings(&self, person: Option<PersonId>) -> Reading<Doings> {
        self.library.read(move |database| {
            let (games, exercises) = database.tally_of(person)?;
            let mut results = database.results_of(person)?;
            results.reverse();
            Ok(Doings { games, exercises, results })
        })
    }

    /// Writes what has been typed on the page. A name that was wiped out stays as it was.
    fn store(&mut self) {
        let words =
            |field: &TextField| field.text().split_whitespace().collect::<Vec<_>>().join(" ");
        let mut typed = Person {
            id: Id::fresh(),
            name: words(&self.name),
            face: self.face,
            class: words(&self.class),
        };
        let has_name = !Who::named(&typed.name).is_nameless();
        if let Some(old) = self.person() {
            typed.id = old.id;
            if !has_name {
                typed.name = old.name.clone();
            }
            if typed != *old {
                self.change(Change::EditPerson(typed));
            }
        } else if self.page == Page::New && has_name {
            self.page = Page::Person(typed.id);
            self.change(Change::AddPerson(typed));
        }
    }

    fn change(&mut self, change: Change) {
        self.library.change(change);
        self.people = self.library.refresh_people();
    }

    fn turn_to(&mut self, page: Page) {
        self.store();
        self.load(page);
    }

    fn show_fields(&mut self, ui: &mut Ui<'_>, mut area: Rect) {
        if self.page == Page::Nameless {
            return ui.message(area, &tr!("people-no-name"), &tr!("people-nameless-advice"));
        }
        let face = area.cut_left(ui.px(86)).cut_left(ui.px(72)).cut_top(ui.px(72));
        if std::mem::take(&mut self.is_name_wanted) {
            ui.focus_next();
        }
        let mut is_typing = false;
        let fields = [(tr!("people-name"), &mut self.name), (tr!("people-class"), &mut self.class)];
        for (label, field) in fields {
            let mut row = area.cut_top(ui.px(40)).cut_top(ui.px(32));
            ui.text(row.cut_left(ui.px(80)), Style::Strong, Align::Left, &label);
            is_typing |= ui.has_focus_next();
            ui.text_field(row, field);
        }
        ui.face_button(face, &mut self.face);
        if is_typing && ui.pressed(&[Key::Enter]) {
            // After a new person, that is the page for another.
            self.turn_to(self.page);
        }
    }

    fn show_people(&mut self, ui: &mut Ui<'_>, mut area: Rect) {
        let add = area.cut_bottom(ui.px(42)).cut_bottom(ui.px(34));
        let people = self.people.clone();
        let mut pages: Vec<Page> =
            people.all.iter().map(|person| Page::Person(person.id)).collect();
        pages.push(Page::Nameless);
        let selected = pages.iter().position(|&page| page == self.page);
        let draw = |ui: &mut Ui<'_>, index: usize, row: Rect| {
            draw_person(ui, row, people.all.get(index));
        };
        let pick = ui.drawn_list(area, &mut self.people_scroll, [pages.len(), 1], selected, draw);
        if let Some(pick) = pick {
            self.turn_to(pages[pick.index]);
        }
        if ui.button(add, &tr!("people-add")) {
            self.turn_to(Page::New);
        }
    }

    fn show_doings(&mut self, ui: &mut Ui<'_>, mut area: Rect) {
        let Some(doings) = self.doings.as_ref().and_then(Reading::answer) else {
            let words = if self.page == Page::New {
                tr!("people-new-advice")
            } else {
                tr!("library-reading")
            };
            return ui.paragraph(area, Style::Body, Align::Left, &words);
        };
        let tally = tr!("people-tally", games = doings.games, exercises = doings.exercises);
        ui.text(area.cut_top(ui.px(32)).cut_top(ui.px(24)), Style::Body, Align::Left, &tally);
        let mut tools = area.cut_bottom(ui.px(42)).cut_bottom(ui.px(34));
        let results = &doings.results;
        let draw = |ui: &mut Ui<'_>, index: usize, row: Rect| {
            ui.cut_cells(row, &RESULT_SHARES, &result_cells(&results[index]));
        };
        let selected = Some(self.selected_result);
        let pick =
            ui.drawn_list(area, &mut self.results_scroll, [results.len(), 1], selected, draw);
        self.selected_result = pick.map_or(self.selected_result, |pick| pick.index);
        if results.is_empty() {
            let words = tr!("people-no-results");
            ui.on(ui.theme.control, |ui| {
                ui.note(area.inset(ui.px(12), 0), Style::Body, Align::Centre, &words)
            });
        }
        let result = results.get(self.selected_result);
        if ui.left_button(&mut tools, &tr!("people-delete-result"), result.is_some())
            && let Some(result) = result
        {
            let words = [
                tr!("people-delete-result-question"),
                result_cells(result).join(", "),
                tr!("library-delete"),
            ];
            self.question = Some((words, Change::DeleteResult(result.id)));
        }
    }

    fn show_tools<S: Session + Saved>(
        &mut self,
        ui: &mut Ui<'_>,
        footer: &mut Rect,
        play: &mut SessionAtSeat<'_, S>,
    ) {
        let is_other = |person: &&Person| self.page != Page::Person(person.id);
        let others: Vec<_> = self.people.all.iter().filter(is_other).cloned().map(Some).collect();
        let label =
            if self.page == Page::Nameless { tr!("people-claim") } else { tr!("people-merge") };
        if ui.left_button(footer, &label, self.page != Page::New && !others.is_empty()) {
            self.store();
            play.own.person_chooser = Some(PersonChooser::among(others, &self.heir));
        }
        if ui.left_button(footer, &tr!("people-remove"), self.person().is_some())
            && let Some(person) = self.person()
        {
            let words = [
                printable(&tr!("people-remove-question", name = person.name)),
                tr!("people-remove-what"),
                tr!("people-remove-verb"),
            ];
            self.question = Some((words, Change::RemovePerson(person.id)));
        }
    }

    fn question_of_merging(&self, into: Who) -> ([String; 3], Change) {
        let from = self.person();
        let name = from.map_or_else(|| tr!("people-no-name"), |person| person.name.clone());
        let words = [
            printable(&tr!("people-merge-question", heir = into.name)),
            printable(&tr!("people-merge-what", name, heir = into.name)),
            tr!("people-merge-verb"),
        ];
        (words, Change::MergePeople { from: from.map(|person| person.id), into })
    }

    fn carry_out(&mut self, change: Change) {
        self.store();
        let next = match &change {
            Change::MergePeople { into, .. } => into.id.map_or(Page::Nameless, Page::Person),
            Change::RemovePerson(id) => {
                let other = self.people.all.iter().find(|person| person.id != *id);
                other.map_or(Page::New, |person| Page::Person(person.id))
            }
            _ => self.page,
        };
        self.change(change);
        self.load(next);
    }
}

fn result_cells(result: &GameResult) -> [String; 4] {
    let (title, most) = match result.kind {
        Kind::Flip => (tr!("flip-coin", choice = result.title), result.size),
        _ => (translated_name(&result.title), result.size / 2),
    };
    let score = format!("{}/{most}", result.score);
    [printable(&result.date), result.kind.label(), printable(&title), score]
}

/// What was typed is kept however the dialog goes, also with its program.
impl Drop for PeopleDialog {
    fn drop(&mut self) {
        self.store();
    }
}

impl<S: Session + Saved> Dialog<S> for PeopleDialog {
    fn window(&self) -> WindowSpec {
        let is_asking = self.question.is_some() || self.heir.borrow().is_some();
        if is_asking { question::WINDOW } else { WINDOW }
    }

    fn show(&mut self, ui: &mut Ui<'_>, play: &mut SessionAtSeat<'_, S>) -> Option<()> {
        self.people = self.library.people();
        if let Some(heir) = self.heir.take() {
            self.question = Some(self.question_of_merging(heir));
        }
        if let Some((words, _)) = &self.question {
            let answer = question::ask(ui, words)?;
            let (_, change) = self.question.take()?;
            if answer != Answer::Cancelled {
                self.carry_out(change);
            }
            return None;
        }
        let (mut body, mut footer) = ui.dialog_areas();
        let list = body.cut_left(ui.px(290)).cut_left(ui.px(270));
        // The list has the keyboard first, so that a stray key renames nobody.
        self.show_people(ui, list);
        self.show_fields(ui, body.cut_top(ui.px(88)));
        self.show_doings(ui, body);
        self.show_tools(ui, &mut footer, play);
        let close = footer.cut_right(ui.px(110));
        (ui.default_button(close, &tr!("dialog-close"), true) || ui.is_dismissed()).then_some(())
    }
}
