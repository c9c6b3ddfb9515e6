//! A list of people to pick one from. It opens over whatever asked for it.

use crate::files::printable;
use crate::gfx::Rect;
use crate::library::{People, Person, Who, name_key};
use crate::messages::Label;
use crate::ui::{Align, Answer, BadField, Form, Prompt, Room, Scroll, Style, TextField, Ui};

const LONGEST_SEARCH: usize = 60;

pub struct PersonChooser {
    /// Nothing stands for no name.
    choices: Vec<Option<Person>>,
    search: TextField,
    selected: usize,
    scroll: Scroll,
}

impl PersonChooser {
    /// Of everybody, and of no name.
    pub fn of_all(people: &People) -> Self {
        let everybody = people.all.iter().cloned().map(Some);
        Self::among(everybody.chain([None]).collect())
    }

    pub fn among(choices: Vec<Option<Person>>) -> Self {
        let search = TextField::new("", LONGEST_SEARCH);
        Self { choices, search, selected: 0, scroll: Scroll::default() }
    }
}

fn is_found(choice: Option<&Person>, search: &str) -> bool {
    let Some(person) = choice else { return search.is_empty() };
    let words = name_key(&format!("{} {}", person.name, person.class));
    search.split(' ').all(|word| words.contains(word))
}

impl Prompt for PersonChooser {
    type Value = Who;

    const TITLE: Label = Label("people-choose");

    fn show(&mut self, ui: &mut Ui<'_>) -> Option<Answer<Who>> {
        let mut form = Form::begin(ui);
        form.bare_row();
        if form.search_field(&mut self.search) {
            self.selected = 0;
        }
        let search = name_key(self.search.text());
        let mut found = Vec::from_iter(self.choices.iter().map(Option::as_ref));
        found.retain(|&choice| is_found(choice, &search));
        let draw = |ui: &mut Ui<'_>, index: usize, row: Rect| draw_person(ui, row, found[index]);
        let list = form.stretching(Room::for_list(12));
        let pick = form.ui.steered_list(list, &mut self.scroll, found.len(), self.selected, draw);
        if let Some(pick) = pick {
            self.selected = pick.index;
        }
        let who = found.get(self.selected).map(|choice| choice.map(Who::from).unwrap_or_default());
        let answer = form.end(&tr!("dialog-choose"), who.clone().ok_or(BadField::Empty.into()));
        if pick.is_some_and(|pick| pick.by_pointer) {
            return who.map(Answer::Accepted);
        }
        answer
    }
}

/// A row of a list: the face, the name and the class.
pub fn draw_person(ui: &mut Ui<'_>, mut row: Rect, person: Option<&Person>) {
    let face = row.cut_left(row.height).inset(0, ui.px(2));
    row.cut_left(ui.px(6));
    let Some(person) = person else {
        return ui.text(row, Style::Body, Align::Left, &tr!("people-no-name"));
    };
    ui.face(face, person.face);
    let class = printable(&person.class);
    let class_width = ui.text_width(Style::Small, &class).min(row.width / 3);
    ui.cut_text(row.cut_right(class_width), Style::Small, &class);
    ui.cut_text(row, Style::Body, &printable(&person.name));
}
