//! The New game and Settings dialogs, which differ only in the starting position.

use crate::damas::ballots;
use crate::damas::pdn::new_record;
use crate::damas::rules::{Position, Rules, Side};
use crate::damas::saved::Preferences;
use crate::damas::search::MAX_MILLISECONDS;
use crate::damas::session::{CheckersMatch, Player, Players};
use crate::gfx::{Rect, Size};
use crate::library::Who;
use crate::messages::{Cause, Choice, Label};
use crate::session::{MatchAction, Origin};
use crate::ui::{
    Align, Answer, ClockFields, Dialog, NumberField, PersonField, Seated, Style, TextField, Ui,
    WindowSpec,
};

const MAX_FEN_LENGTH: usize = 300;

pub struct GameDialog {
    players: Players,
    time: NumberField,
    clock: ClockFields,
    has_ballot: bool,
    rules: Rules,
    /// Only for a new game.
    start: Option<TextField>,
    people: [PersonField; 2],
}

impl GameDialog {
    pub fn new_game(
        players: Players,
        Preferences { has_ballot, rules, .. }: Preferences,
        people: &[Who; 2],
    ) -> Self {
        Self {
            start: Some(TextField::new("", MAX_FEN_LENGTH)),
            has_ballot,
            rules,
            people: people.each_ref().map(PersonField::new),
            ..Self::settings(players)
        }
    }

    pub fn settings(players: Players) -> Self {
        Self {
            players,
            time: NumberField::new(players.milliseconds, 1..=MAX_MILLISECONDS).in_steps_of(100),
            clock: ClockFields::new(players.clock),
            has_ballot: false,
            rules: Rules::English,
            start: None,
            people: [(); 2].map(|()| PersonField::new(&Who::default())),
        }
    }

    /// Whoever was to move first still does.
    fn choose_rules(&mut self, ui: &mut Ui<'_>, mut area: Rect) {
        let first = self.rules.set().first;
        let row = ui.labelled_row(&mut area, &tr!("checkers-rules-label"));
        let choices = Rect { height: ui.px(56), ..row };
        let own = tr!("checkers-own-rules");
        let mut all = Vec::from_iter(Rules::ALL.iter().map(|&rules| (rules, rules.label())));
        all.sort_by_key(|(rules, _)| {
            own.split(' ').position(|word| word == rules.to_string()).unwrap_or(usize::MAX)
        });
        ui.radio_row(choices, &all, &mut self.rules);
        ui.note(
            Rect { y: choices.bottom(), height: ui.px(22), ..row },
            Style::Small,
            Align::Left,
            &tr!("checkers-rules-line", choice = self.rules),
        );
        if self.rules.set().first != first {
            self.players.sides.reverse();
            self.people.reverse();
        }
    }

    /// They come last in the Tab order, since most games need none.
    fn show_names(
        &mut self,
        ui: &mut Ui<'_>,
        rows: Vec<Rect>,
        play: &mut Seated<'_, CheckersMatch>,
    ) {
        for (side, mut row) in rows.into_iter().enumerate() {
            if self.players.sides[side] == Player::Human {
                ui.text(row.cut_left(ui.px(70)), Style::Body, Align::Left, &tr!("people-name"));
                self.people[side].show(ui, row, play);
            }
        }
    }

    fn people(&self) -> [Who; 2] {
        [0, 1].map(|side| match self.players.sides[side] {
            Player::Human => self.people[side].who(),
            Player::Computer => Who::default(),
        })
    }

    fn outcome(&self) -> Result<(Players, Option<Position>), Cause> {
        let read = |text: &str| {
            if text.trim().is_empty() { Ok(self.rules.start()) } else { self.rules.position(text) }
        };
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
            Some(_) => WindowSpec::fixed(Label("command-new-game"), Size::new(900, 530)),
            None => WindowSpec::fixed(Label("command-settings"), Size::new(900, 344)),
        }
    }

    fn show(&mut self, ui: &mut Ui<'_>, play: &mut Seated<'_, CheckersMatch>) -> Option<()> {
        let (mut body, footer) = ui.dialog_areas();
        let rules_row = self.start.is_some().then(|| body.cut_top(ui.px(92)));
        let mut name_rows = Vec::new();
        for side in Side::BOTH {
            let mut row = ui.labelled_row(&mut body, &side.label());
            ui.choice_row(row.cut_left(ui.px(330)), &mut self.players.sides[side as usize]);
            name_rows.push(row);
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
            ui.note(
                below,
                Style::Small,
                Align::Left,
                &tr!("checkers-position-hint", example = self.rules.example_position()),
            );
            body.cut_top(ui.px(12));
            let row = ui.labelled_row(&mut body, "");
            ui.check_box(row, &tr!("checkers-ballot"), &mut self.has_ballot);
        }
        self.clock.show(ui, &mut body);
        if let Some(row) = rules_row {
            self.choose_rules(ui, row);
        }
        if self.start.is_some() {
            self.show_names(ui, name_rows, play);
        }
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
            play.own.preferences.rules = self.rules;
            let origin = if start == self.rules.start() {
                Origin::New(self.people())
            } else {
                Origin::NewFromPosition(self.people())
            };
            play.act(MatchAction::Begin(play.with_players(players), record, origin));
        }
        Some(())
    }
}
