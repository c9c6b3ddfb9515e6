//! The New game and Settings dialogs.

use crate::gfx::Size;
use crate::messages::{Cause, Choice, Label};
use crate::nogo::opponent::LEVELS;
use crate::nogo::rules::Stone;
use crate::nogo::rules::board::SIDES;
use crate::nogo::session::{AtariGo, GoMatch};
use crate::nogo::settings::Settings;
use crate::nogo::{MAX_MILLISECONDS, Strength};
use crate::session::MatchAction;
use crate::ui::{Answer, ClockFields, Dialog, NumberField, Seated, Ui, WindowSpec};

const SIDE_NAMES: [Label; 2] = [Label("field-rows"), Label("field-columns")];

pub struct GameDialog {
    is_new_game: bool,
    settings: Settings,
    sides: [NumberField; 2],
    time: NumberField,
    clock: ClockFields,
}

impl GameDialog {
    pub fn new(settings: Settings, is_new_game: bool) -> Self {
        let sides = [settings.height, settings.width]
            .map(|side| NumberField::new(side as u32, *SIDES.start() as u32..=*SIDES.end() as u32));
        let time =
            NumberField::new(settings.strength.milliseconds, 1..=MAX_MILLISECONDS).in_steps_of(100);
        Self { is_new_game, settings, sides, time, clock: ClockFields::new(settings.clock) }
    }

    fn outcome(&self) -> Result<Settings, Cause> {
        let side = |index: usize| self.sides[index].value(SIDE_NAMES[index]);
        let (height, width) = (side(0)? as usize, side(1)? as usize);
        let milliseconds = self.time.value(Label("field-time"))?;
        let strength = Strength { milliseconds, ..self.settings.strength };
        Ok(Settings { height, width, strength, clock: self.clock.value()?, ..self.settings })
    }
}

impl Dialog<GoMatch> for GameDialog {
    fn window(&self) -> WindowSpec {
        match self.is_new_game {
            true => WindowSpec::fixed(Label("command-new-game"), Size::new(680, 370)),
            false => WindowSpec::fixed(Label("command-settings"), Size::new(680, 290)),
        }
    }

    fn show(&mut self, ui: &mut Ui<'_>, play: &mut Seated<'_, GoMatch>) -> Option<()> {
        let (mut body, footer) = ui.dialog_areas();
        if self.is_new_game {
            let mut row = ui.labelled_row(&mut body, &tr!("go-size"));
            for (side, label) in self.sides.iter_mut().zip(SIDE_NAMES) {
                ui.number_with_unit(&mut row, side, [110, 90], label);
            }
            let row = ui.labelled_row(&mut body, &tr!("go-start"));
            ui.radio_row(
                row,
                &[(false, Label("go-empty")), (true, Label("go-crosscut"))],
                &mut self.settings.is_crosscut,
            );
        }
        for stone in Stone::BOTH {
            let row = ui.labelled_row(&mut body, &stone.label());
            ui.choice_row(row, &mut self.settings.players[stone as usize]);
        }
        let row = ui.labelled_row(&mut body, &tr!("dialog-level"));
        let levels: Vec<_> = LEVELS.map(|level| (level, tr!("go-level", level))).collect();
        ui.radio_row(row, &levels, &mut self.settings.strength.level);
        let mut row = ui.labelled_row(&mut body, &tr!("go-time"));
        ui.number_with_unit(&mut row, &mut self.time, [140, 300], Label("go-time-unit"));
        self.clock.show(ui, &mut body);

        let verb = if self.is_new_game { tr!("dialog-start") } else { tr!("dialog-ok") };
        if let Answer::Accepted(settings) = ui.dialog_footer(footer, &verb, self.outcome())? {
            play.own.preferences = settings;
            // A board is built only once it is wanted, since a large one takes a while.
            play.act(match self.is_new_game {
                true => MatchAction::Begin(AtariGo::new(settings), settings.new_game().ok()?, None),
                false => MatchAction::Reseat(settings),
            });
        }
        Some(())
    }
}
