//! Asks where games are to be copied or moved to.

use crate::collection::Originals;
use crate::messages::Label;
use crate::ui::{Answer, Form, Prompt, Style, Ui};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Destination {
    File,
    MyGames,
}

pub struct DestinationChoice {
    games: usize,
    originals: Originals,
    destination: Destination,
}

impl DestinationChoice {
    pub fn new(games: usize, originals: Originals) -> Self {
        Self { games, originals, destination: Destination::File }
    }
}

impl Prompt for DestinationChoice {
    type Value = Destination;

    const TITLE: Label = Label("list-where");

    fn show(&mut self, ui: &mut Ui<'_>) -> Option<Answer<Destination>> {
        let mut form = Form::begin(ui);
        form.paragraph(Style::Strong, &tr!("list-ticked", games = self.games));
        let options = [
            (Destination::File, tr!("list-another-file")),
            (Destination::MyGames, tr!("command-my-games")),
        ];
        form.bare_row();
        form.radios(&options, &mut self.destination);
        form.aside(&tr!("list-added-at-end"));
        let verb = match self.originals {
            Originals::Stay => tr!("list-copy"),
            Originals::Go => tr!("list-move"),
        };
        form.end(&verb, Ok(self.destination))
    }
}
