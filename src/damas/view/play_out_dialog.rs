//! Play this position: as which side, or why the tables cannot play it.

use super::classroom::CheckersClassroom;
use super::tables_dialog::TablesDialog;
use crate::damas::endgame::Tables;
use crate::damas::rules::{Position, Side};
use crate::damas::session::{CheckersCourse, CheckersMatch, Topic};
use crate::messages::{AnyError, Label};
use crate::ui::{Dialog, DialogState, Form, SessionAtSeat, Style, Ui};

errors! {
    pub enum Obstacle {
        "problem-over" => GameOver,
        "ending-tables-not-ready" => TablesNotReady,
        "ending-needs-larger" => NeedsLargerTables { pieces: u32 },
        "ending-out-of-reach" => OutOfReach { pieces: u32, most: u32 },
    }
}

pub struct PlayOutDialog {
    /// Until its page is opened.
    classroom: Option<CheckersClassroom>,
    position: Position,
    side: Side,
}

impl PlayOutDialog {
    pub fn new(classroom: CheckersClassroom, position: Position) -> Self {
        Self { classroom: Some(classroom), position, side: position.side() }
    }

    /// It asks only for tables that are ready.
    fn obstacle(&self, play: &CheckersMatch) -> Option<Obstacle> {
        let rules = self.position.rules();
        let pieces = self.position.board().piece_count();
        let most = Tables::most_pieces(rules);
        if !self.position.can_move() || self.position.board().enemy == 0 {
            return Some(Obstacle::GameOver);
        }
        if pieces > most {
            return Some(Obstacle::OutOfReach { pieces, most });
        }
        // The page waits for the usual tables by itself.
        if pieces <= Tables::USUAL_PIECES {
            return None;
        }
        // Asking for the status has the dialog woken when tables arrive.
        let queue = play.game().table_queue.as_ref();
        let is_building = queue.is_some_and(|queue| !queue.status().orders.is_empty());
        match (play.game().thinker.resources().endgames)(rules) {
            Some(tables) if pieces <= tables.pieces() => None,
            Some(tables) if tables.fate(self.position).is_some() => None,
            None if is_building => Some(Obstacle::TablesNotReady),
            _ => Some(Obstacle::NeedsLargerTables { pieces }),
        }
    }

    fn open_position(&mut self, play: &mut SessionAtSeat<'_, CheckersMatch>) {
        let Some(classroom) = self.classroom.take() else { return };
        let rules = self.position.rules();
        let course = CheckersCourse::new(rules, play.game());
        let chapter = course.endings.of_position(self.position, self.side);
        classroom.page(rules, play).open_with_chapter(chapter, play);
    }
}

impl Dialog<CheckersMatch> for PlayOutDialog {
    fn title(&self) -> Label {
        Label("command-play-out")
    }

    fn show(
        &mut self,
        ui: &mut Ui<'_>,
        play: &mut SessionAtSeat<'_, CheckersMatch>,
    ) -> DialogState {
        let rules = self.position.rules();
        let obstacle = self.obstacle(play);
        let mut form = Form::begin(ui);
        form.paragraph(Style::Body, &tr!("ending-about"));
        form.row(&tr!("ending-your-side"));
        form.radios_of(&mut self.side);
        form.bare_row();
        let wants_standard = form.button(&tr!("ending-standard"));
        if matches!(obstacle, Some(Obstacle::NeedsLargerTables { .. }))
            && let Some(queue) = play.game().table_queue.clone()
            && form.button(&tr!("command-tables"))
        {
            play.open(TablesDialog::new(queue, rules));
        }
        let outcome = obstacle.map_or(Ok(()), |obstacle| Err(AnyError::from(obstacle)));
        let answer = form.end(&tr!("mistakes-begin"), outcome);
        if wants_standard && let Some(classroom) = self.classroom.take() {
            classroom.page(rules, play).open_at(Topic::StandardEndings, play);
            return DialogState::Closed;
        }
        DialogState::after(answer, |()| self.open_position(play))
    }
}
