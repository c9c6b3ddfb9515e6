//! A field for a player: a name is typed, or a person is picked from the list.

use super::person_chooser::PersonChooser;
use crate::gfx::Rect;
use crate::library::{LONGEST_NAME, Saved, Who};
use crate::session::Session;
use crate::ui::{Form, Reply, SessionAtSeat, TextField, Ui};

pub struct PersonField {
    name: TextField,
    /// The person counts for as long as the field has their name.
    picked: Who,
    chosen: Reply<Who>,
}

impl PersonField {
    pub fn new(who: &Who) -> Self {
        let name = TextField::new(&who.name, LONGEST_NAME);
        Self { name, picked: who.clone(), chosen: Reply::default() }
    }

    pub fn text(&self) -> &str {
        self.name.text()
    }

    pub fn who(&self) -> Who {
        if self.text().trim() == self.picked.name {
            self.picked.clone()
        } else {
            Who::named(self.text())
        }
    }

    /// With its label, as the rest of a form's row.
    pub fn show_in<S: Session + Saved>(
        &mut self,
        form: &mut Form<'_, '_>,
        play: &mut SessionAtSeat<'_, S>,
    ) {
        form.words(&tr!("people-name"));
        let place = form.rest(170);
        self.show(form.ui, place, play);
    }

    /// The list's button is left out while there is nobody to pick, and a guest never sees the
    /// host's people. Returns whether somebody has just been picked.
    pub fn show<S: Session + Saved>(
        &mut self,
        ui: &mut Ui<'_>,
        mut rect: Rect,
        play: &mut SessionAtSeat<'_, S>,
    ) -> bool {
        let picked = self.chosen.take();
        if let Some(who) = &picked {
            *self = Self::new(who);
        }
        if play.own.is_guest || play.own.library.people().all.is_empty() {
            ui.text_field(rect, &mut self.name);
            return picked.is_some();
        }
        let button = rect.cut_right(rect.height.min(ui.px(28)));
        rect.cut_right(ui.px(3));
        ui.text_field(rect, &mut self.name);
        if ui.button(button, "▾") {
            let people = play.own.library.refresh_people();
            play.ask(PersonChooser::of_all(&people), self.chosen.sequel());
        }
        picked.is_some()
    }
}
