//! The New game and Settings dialogs, which differ only in the starting position.

use crate::damas::ballots;
use crate::damas::pdn::new_record;
use crate::damas::rules::{Position, Side};
use crate::damas::search::MAX_MILLISECONDS;
use crate::damas::session::{Checkers, CheckersMatch, Players};
use crate::gfx::{Rect, Size};
use crate::messages::{Cause, Choice, Label};
use crate::session::MatchAction;
use crate::ui::{
    Align, Answer, ClockFields, Dialog, NumberField, Seated, Style, TextField, Ui, WindowSpec,
};

const MAX_FEN_LENGTH: usize = 200;

pub struct GameDialog {
    players: Players,
    time: NumberField,
    clock: ClockFields,
    has_ballot: bool,
    /// Only for a new game.
    start: Option<TextField>,
}

impl GameDialog {
    pub fn new_game(players: Players, has_ballot: bool) -> Self {
        Self {
            start: Some(TextField::new("", MAX_FEN_LENGTH)),
            has_ballot,
            ..Self::settings(players)
        }
    }

    pub fn settings(players: Players) -> Self {
        Self {
            players,
            time: NumberField::new(players.milliseconds, 1..=MAX_MILLISECONDS).in_steps_of(100),
            clock: ClockFields::new(players.clock),
            has_ballot: false,
            start: None,
        }
    }

    fn outcome(&self) -> Result<(Players, Option<Position>), Cause> {
        let read =
            |text: &str| if text.trim().is_empty() { Ok(Position::START) } else { text.parse() };
        let players = Players {
            milliseconds: self.time.value(Label("field-time"))?,
            clock: self.clock.value()?,
            ..self.players
        };
        Ok((players, self.start.as_ref().map(TextField::text).map(read).transpose()?))
    }
}

impl Dialog<CheckersMatch> for GameDialog {
    fn window(&self) -> WindowSpec {
        match self.start {
            Some(_) => WindowSpec::fixed(Label("command-new-game"), Size::new(720, 440)),
            None => WindowSpec::fixed(Label("command-settings"), Size::new(720, 344)),
        }
    }

    fn show(&mut self, ui: &mut Ui<'_>, play: &mut Seated<'_, CheckersMatch>) -> Option<()> {
        let (mut body, footer) = ui.dialog_areas();
        for side in Side::BOTH {
            let row = ui.labelled_row(&mut body, &side.label());
            ui.choice_row(row, &mut self.players.sides[side as usize]);
        }
        let row = ui.labelled_row(&mut body, &tr!("dialog-level"));
        ui.choice_row(
            Rect { height: row.height + body.cut_top(ui.px(54)).height, ..row },
            &mut self.players.level,
        );
        let mut row = ui.labelled_row(&mut body, &tr!("checkers-time"));
        ui.number_with_unit(&mut row, &mut self.time, [140, 300], Label("checkers-time-unit"));
        if let Some(start) = &mut self.start {
            let row = ui.labelled_row(&mut body, &tr!("checkers-position"));
            ui.text_field(row, start);
            let below = row.shifted(0, ui.px(27)).inset(0, ui.px(6));
            ui.note(below, Style::Small, Align::Left, &tr!("checkers-position-hint"));
            body.cut_top(ui.px(12));
            let row = ui.labelled_row(&mut body, "");
            ui.check_box(row, &tr!("checkers-ballot"), &mut self.has_ballot);
        }
        self.clock.show(ui, &mut body);
        let verb = if self.start.is_some() { tr!("dialog-start") } else { tr!("dialog-ok") };
        if let Answer::Accepted((players, start)) =
            ui.dialog_footer(footer, &verb, self.outcome())?
        {
            let Some(start) = start else {
                play.act(MatchAction::Reseat(players));
                return Some(());
            };
            let record = if self.has_ballot && start == Position::START {
                ballots::drawn(play.next_seed())
            } else {
                new_record(start)
            };
            play.own.preferences.has_ballot = self.has_ballot;
            play.act(MatchAction::Begin(
                Checkers::new(players, play.thinker.resources()),
                record,
                None,
            ));
        }
        Some(())
    }
}
