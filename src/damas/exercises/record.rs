//! An exercise as a game, for PDN and for printing.

use super::exercise::Exercise;
use crate::damas::pdn;
use crate::damas::rules::Route;
use crate::record::Record;

impl Exercise {
    /// The solution is the main line, and the `title` is the event.
    pub fn record(&self, title: &str) -> Record<Route> {
        let mut record = pdn::new_record(self.position);
        let mut side = self.position.side();
        let tags = record.tags_mut();
        tags.set("Event", title);
        tags.set("Result", pdn::result(self.position.rules(), Some(side)));
        tags.set("Theme", &self.theme.to_string());
        tags.set("Rating", &self.rating.to_string());
        for route in &self.solution {
            record.play(side, route.clone());
            side = side.other();
        }
        record
    }
}
