//! A list of people to pick one from. It opens over whatever asked for it.

use crate::files::printable;
use crate::gfx::{Rect, Size};
use crate::library::{People, Person, Who, name_key};
use crate::messages::Label;
use crate::ui::{Align, Answer, Scroll, Style, TextField, Ui, WindowSpec};
use std::cell::RefCell;
use std::rc::Rc;

const LONGEST_SEARCH: usize = 60;

/// Where the choice is left for whoever asked.
pub type Chosen = Rc<RefCell<Option<Who>>>;

pub struct PersonChooser {
    /// Nothing stands for no name.
    choices: Vec<Option<Person>>,
    search: TextField,
    selected: usize,
    scroll: Scroll,
    chosen: Chosen,
}

impl PersonChooser {
    pub const WINDOW: WindowSpec =
        WindowSpec::new(Label("people-choose"), Size::new(460, 480), Size::new(380, 300));

    /// Of everybody, and of no name.
    pub fn of_all(people: &People, chosen: &Chosen) -> Self {
        let everybody = people.all.iter().cloned().map(Some);
        Self::among(everybody.chain([None]).collect(), chosen)
    }

    pub fn among(choices: Vec<Option<Person>>, chosen: &Chosen) -> Self {
        Self {
            choices,
            search: TextField::new("", LONGEST_SEARCH),
            selected: 0,
            scroll: Scroll::default(),
            chosen: chosen.clone(),
        }
    }

    /// Returns whether it is closed.
    pub fn show(&mut self, ui: &mut Ui<'_>) -> bool {
        let (mut body, footer) = ui.dialog_areas();
        let old_search = self.search.text().to_owned();
        ui.search_field(body.cut_top(ui.px(42)).cut_top(ui.px(32)), &mut self.search);
        if self.search.text() != old_search {
            self.selected = 0;
        }
        let search = name_key(self.search.text());
        let is_found = |choice: &Option<Person>| match choice {
            Some(person) => {
                let words = name_key(&format!("{} {}", person.name, person.class));
                search.split(' ').all(|word| words.contains(word))
            }
            None => search.is_empty(),
        };
        let found: Vec<&Option<Person>> =
            self.choices.iter().filter(|&one| is_found(one)).collect();
        let draw = |ui: &mut Ui<'_>, index: usize, row: Rect| {
            draw_person(ui, row, found[index].as_ref());
        };
        let pick = ui.steered_list(body, &mut self.scroll, found.len(), self.selected, draw);
        self.selected = pick.map_or(self.selected, |pick| pick.index);
        let who = found.get(self.selected).map(|choice| choice.as_ref().map(Who::from));
        let outcome = who.ok_or(crate::ui::BadField::Empty.into());
        let by_click = outcome.clone().ok().filter(|_| pick.is_some_and(|pick| pick.by_pointer));
        let by_button = ui.dialog_footer(footer, &tr!("dialog-choose"), outcome);
        let Some(answer) = by_button.or(by_click.map(Answer::Accepted)) else { return false };
        *self.chosen.borrow_mut() = answer.accepted().map(Option::unwrap_or_default);
        true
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
