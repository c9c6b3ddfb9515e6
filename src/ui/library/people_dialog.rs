//! People: adds, renames, merges and removes them, and deletes one result.

use super::person_chooser::{PersonChooser, draw_person};
use super::result_titles;
use crate::files::printable;
use crate::gfx::{Rect, Size};
use crate::library::{
    Change, GameResult, Id, Kind, LONGEST_NAME, Library, People, Person, PersonId, ROBOT_FACE,
    Reading, Saved, Who,
};
use crate::messages::{Choice, Label};
use crate::session::Session;
use crate::ui::{
    Dialog, DialogState, Form, Key, Question, Reply, Room, Scroll, SessionAtSeat, Style, TextField,
    Ui,
};
use std::sync::Arc;

const PEOPLE: Room = Room::for_list(16).wide(270, 210);
const RESULTS: Room = Room::for_list(8).wide(530, 480);
const FACE: i32 = 44;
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
    heir: Reply<Who>,
    /// What the user has said yes to.
    agreed: Reply<Change>,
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
            heir: Reply::default(),
            agreed: Reply::default(),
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

    fn show_fields(&mut self, form: &mut Form<'_, '_>) {
        if self.page == Page::Nameless {
            return form.message(&tr!("people-no-name"), &tr!("people-nameless-advice"));
        }
        if std::mem::take(&mut self.is_name_wanted) {
            form.ui.focus_next();
        }
        let mut is_typing = false;
        let fields = [(tr!("people-name"), &mut self.name), (tr!("people-class"), &mut self.class)];
        for (label, field) in fields {
            form.row(&label);
            if form.ui.has_focus_next() {
                is_typing = true;
            }
            form.text_field(field);
        }
        form.row(&tr!("people-face"));
        let face = form.cell(Size::square(form.ui.px(FACE)));
        form.ui.face_button(face, &mut self.face);
        if is_typing && form.ui.pressed(&[Key::Enter]) {
            // After a new person, that is the page for another.
            self.turn_to(self.page);
        }
    }

    fn show_people(&mut self, ui: &mut Ui<'_>, mut area: Rect) {
        let add = ui.cut_button_row(&mut area);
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

    /// Returns the selected result.
    fn show_doings(&mut self, form: &mut Form<'_, '_>) -> Option<GameResult> {
        let doings = self.doings.as_ref().and_then(Reading::answer);
        let summary = match doings {
            Some(doings) => tr!("people-tally", games = doings.games, exercises = doings.exercises),
            None if self.page == Page::New => tr!("people-new-advice"),
            None => tr!("library-reading"),
        };
        form.paragraph(Style::Body, &summary);
        let area = form.stretching(RESULTS);
        let results = &doings?.results;
        let draw = |ui: &mut Ui<'_>, index: usize, row: Rect| {
            ui.cut_cells(row, &RESULT_SHARES, &result_cells(&results[index]));
        };
        let selected = Some(self.selected_result);
        let scroll = &mut self.results_scroll;
        if let Some(pick) = form.ui.drawn_list(area, scroll, [results.len(), 1], selected, draw) {
            self.selected_result = pick.index;
        }
        if results.is_empty() {
            form.ui.explain_empty_list(area, &tr!("people-no-results"));
        }
        results.get(self.selected_result).cloned()
    }

    fn show_tools<S: Session + Saved>(
        &mut self,
        form: &mut Form<'_, '_>,
        result: Option<GameResult>,
        play: &mut SessionAtSeat<'_, S>,
    ) {
        form.bare_row();
        if form.button_if(&tr!("people-delete-result"), result.is_some())
            && let Some(result) = result
        {
            let question = Question {
                heading: tr!("people-delete-result-question"),
                explanation: result_cells(&result).join(", "),
                verb: tr!("library-delete"),
            };
            self.ask_before(Change::DeleteResult(result.id), question, play);
        }
        let is_other = |person: &&Person| self.page != Page::Person(person.id);
        let others: Vec<_> = self.people.all.iter().filter(is_other).cloned().map(Some).collect();
        let label =
            if self.page == Page::Nameless { tr!("people-claim") } else { tr!("people-merge") };
        if form.button_if(&label, self.page != Page::New && !others.is_empty()) {
            self.store();
            play.ask(PersonChooser::among(others), self.heir.sequel());
        }
        if form.button_if(&tr!("people-remove"), self.person().is_some())
            && let Some(person) = self.person()
        {
            let question = Question {
                heading: printable(&tr!("people-remove-question", name = person.name)),
                explanation: tr!("people-remove-what"),
                verb: tr!("people-remove-verb"),
            };
            self.ask_before(Change::RemovePerson(person.id), question, play);
        }
    }

    fn ask_before<S: Session + Saved>(
        &self,
        change: Change,
        question: Question,
        play: &mut SessionAtSeat<'_, S>,
    ) {
        play.ask(question, self.agreed.sequel_as(|()| change));
    }

    fn ask_before_merging<S: Session + Saved>(&self, into: Who, play: &mut SessionAtSeat<'_, S>) {
        let from = self.person();
        let name = from.map_or_else(|| tr!("people-no-name"), |person| person.name.clone());
        let question = Question {
            heading: printable(&tr!("people-merge-question", heir = into.name)),
            explanation: printable(&tr!("people-merge-what", name, heir = into.name)),
            verb: tr!("people-merge-verb"),
        };
        let change = Change::MergePeople { from: from.map(|person| person.id), into };
        self.ask_before(change, question, play);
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
        _ => (result_titles::shown(&result.title), result.size / 2),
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
    fn title(&self) -> Label {
        Label("command-people")
    }

    fn show(&mut self, ui: &mut Ui<'_>, play: &mut SessionAtSeat<'_, S>) -> DialogState {
        self.people = self.library.people();
        let mut form = Form::begin(ui);
        // The list has the keyboard first, so that a stray key renames nobody.
        let list = form.side(PEOPLE);
        self.show_people(form.ui, list);
        self.show_fields(&mut form);
        let result = self.show_doings(&mut form);
        self.show_tools(&mut form, result, play);
        form.end_with_close()
    }

    fn advance(&mut self, play: &mut SessionAtSeat<'_, S>) -> DialogState {
        if let Some(heir) = self.heir.take() {
            self.ask_before_merging(heir, play);
        }
        if let Some(change) = self.agreed.take() {
            self.carry_out(change);
        }
        DialogState::Open
    }
}
