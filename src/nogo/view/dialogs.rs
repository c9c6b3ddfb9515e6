//! The New game and Settings dialogs.

use crate::collection::Detail;
use crate::gfx::{Rect, Size};
use crate::library::Who;
use crate::messages::{Cause, Choice, Label};
use crate::nogo::rules::board::SIDES;
use crate::nogo::rules::{Board, Goals, Stone, handicap};
use crate::nogo::session::{AtariGo, GoMatch};
use crate::nogo::settings::Settings;
use crate::nogo::{MAX_MILLISECONDS, Strength, sgf};
use crate::session::{BoardGame, MatchAction, Origin};
use crate::ui::{
    Align, Answer, ClockFields, Dialog, NumberField, PersonField, Seated, Style, Ui, WindowSpec,
};

const SIDE_NAMES: [Label; 2] = [Label("field-rows"), Label("field-columns")];
const USUAL_SIDES: [usize; 5] = [5, 7, 9, 13, 19];
const FIELDS_INDENT: i32 = 370;

pub struct GameDialog {
    is_new_game: bool,
    settings: Settings,
    sides: [NumberField; 2],
    goals: [NumberField; 2],
    names: [PersonField; 2],
    time: NumberField,
    clock: ClockFields,
}

/// The people who play, or the name that a computer has been given in a game of our own.
pub fn names(play: &GoMatch) -> [Who; 2] {
    let is_own = play.source().and_then(|source| source.index()).is_none();
    let mut people = play.people();
    for (side, tag) in Stone::BOTH.into_iter().zip([Detail::Black, Detail::White]) {
        let name = play.detail(tag).filter(|name| !sgf::NAMES.contains(name));
        if let Some(name) = name.filter(|_| is_own && play.is_computer(side)) {
            people[side as usize] = Who::named(name);
        }
    }
    people
}

pub fn begin(play: &mut Seated<'_, GoMatch>, settings: Settings, people: [Who; 2]) {
    // A board is built only once it is wanted, since a large one takes a while.
    let Ok(record) = settings.new_game() else { return };
    play.own.preferences = settings;
    play.act(MatchAction::Begin(AtariGo::new(settings), record, Origin::New(people)));
}

fn side_fields(sides: [usize; 2]) -> [NumberField; 2] {
    sides.map(|side| NumberField::new(side as u32, *SIDES.start() as u32..=*SIDES.end() as u32))
}

impl GameDialog {
    /// With `names`, it is New game.
    pub fn new(settings: Settings, names: Option<[Who; 2]>) -> Self {
        Self {
            is_new_game: names.is_some(),
            settings,
            sides: side_fields([settings.height, settings.width]),
            goals: settings.goals.0.map(|goal| NumberField::new(goal, 1..=Goals::MOST)),
            names: names.unwrap_or_default().map(|who| PersonField::new(&who)),
            time: NumberField::new(settings.strength.milliseconds, 1..=MAX_MILLISECONDS)
                .in_steps_of(100),
            clock: ClockFields::new(settings.clock),
        }
    }

    fn size(&self) -> Result<[usize; 2], Cause> {
        let side = |index: usize| self.sides[index].value(SIDE_NAMES[index]);
        Ok([side(0)? as usize, side(1)? as usize])
    }

    fn goals(&self) -> Result<Goals, Cause> {
        let goal = |index: usize| self.goals[index].value(Label("go-goal-field"));
        Ok(Goals([goal(0)?, goal(1)?]))
    }

    fn outcome(&self) -> Result<Settings, Cause> {
        let [height, width] = self.size()?;
        // Beyond this size, only whether a side is odd matters to the handicap.
        let [rows, columns] = [height, width].map(|side| side.min(18 + side % 2));
        handicap::spots(&Board::new(rows, columns)?, self.settings.handicap)?;
        let strength = Strength {
            milliseconds: self.time.value(Label("field-time"))?,
            ..self.settings.strength
        };
        Ok(Settings {
            height,
            width,
            goals: self.goals()?,
            strength,
            clock: self.clock.value()?,
            ..self.settings
        })
    }

    fn show_rules(&mut self, ui: &mut Ui<'_>, body: &mut Rect) {
        let mut row = ui.labelled_row(body, &tr!("go-size"));
        let presets = row.cut_left(ui.px(FIELDS_INDENT));
        for (side, label) in self.sides.iter_mut().zip(SIDE_NAMES) {
            ui.number_with_unit(&mut row, side, [100, 90], label);
        }
        if let Some(size) =
            ui.presets(presets, &USUAL_SIDES.map(|side| ([side; 2], side)), self.size().ok())
        {
            self.sides = side_fields(size);
        }
        let mut row = ui.labelled_row(body, &tr!("go-goal"));
        let presets =
            [1, 3, 5].map(|goal| (Goals([goal; 2]), tr!("go-goal-stones", stones = goal)));
        if let Some(Goals(goals)) =
            ui.presets(row.cut_left(ui.px(FIELDS_INDENT)), &presets, self.goals().ok())
        {
            self.goals = goals.map(|goal| NumberField::new(goal, 1..=Goals::MOST));
        }
        for (goal, label) in
            self.goals.iter_mut().zip([Label("go-for-black"), Label("go-for-white")])
        {
            ui.number_with_unit(&mut row, goal, [100, 90], label);
        }
        let mut row = ui.labelled_row(body, &tr!("go-start"));
        let mut start = (
            self.settings.is_crosscut,
            if self.settings.is_crosscut { 0 } else { self.settings.handicap },
        );
        let openings = [((false, 0), Label("go-empty")), ((true, 0), Label("go-crosscut"))];
        start = ui.presets(row.cut_left(ui.px(250)), &openings, Some(start)).unwrap_or(start);
        ui.text(row.cut_left(ui.px(84)), Style::Body, Align::Left, &tr!("go-handicap"));
        let handicaps: Vec<_> =
            (2..=handicap::MOST).map(|stones| ((false, stones), stones)).collect();
        (self.settings.is_crosscut, self.settings.handicap) =
            ui.presets(row, &handicaps, Some(start)).unwrap_or(start);
    }
}

impl Dialog<GoMatch> for GameDialog {
    fn window(&self) -> WindowSpec {
        match self.is_new_game {
            true => WindowSpec::fixed(Label("command-new-game"), Size::new(940, 390)),
            false => WindowSpec::fixed(Label("command-settings"), Size::new(920, 290)),
        }
    }

    fn show(&mut self, ui: &mut Ui<'_>, play: &mut Seated<'_, GoMatch>) -> Option<()> {
        let (mut body, footer) = ui.dialog_areas();
        if self.is_new_game {
            self.show_rules(ui, &mut body);
        }
        for stone in Stone::BOTH {
            let mut row = ui.labelled_row(&mut body, &stone.label());
            ui.choice_row(row.cut_left(ui.px(450)), &mut self.settings.players[stone as usize]);
            if self.is_new_game {
                ui.text(row.cut_left(ui.px(60)), Style::Body, Align::Left, &tr!("people-name"));
                self.names[stone as usize].show(ui, row, play);
            }
        }
        let row = ui.labelled_row(&mut body, &tr!("dialog-level"));
        ui.choice_row(row, &mut self.settings.strength.level);
        let mut row = ui.labelled_row(&mut body, &tr!("go-time"));
        ui.number_with_unit(&mut row, &mut self.time, [140, 300], Label("go-time-unit"));
        self.clock.show(ui, &mut body);

        let verb = if self.is_new_game { tr!("dialog-start") } else { tr!("dialog-ok") };
        if let Answer::Accepted(mut settings) = ui.dialog_footer(footer, &verb, self.outcome())? {
            let old = play.own.preferences;
            if (old.strength.level, old.handicap, old.goals)
                != (settings.strength.level, settings.handicap, settings.goals)
            {
                settings.streak = 0;
            }
            if self.is_new_game {
                begin(play, settings, self.names.each_ref().map(PersonField::who));
            } else {
                play.own.preferences = settings;
                play.act(MatchAction::Reseat(settings));
            }
        }
        Some(())
    }
}
