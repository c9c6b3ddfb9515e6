//! The Settings dialog.

use crate::messages::{AnyError, Label};
use crate::pexeso::computer::choice::Strategy;
use crate::pexeso::session::play::{PexesoAction, PexesoSession};
use crate::pexeso::session::players::Players;
use crate::pexeso::settings::{
    BEFORE_MOVE, BETWEEN_CARDS, MINDS, Mind, NO_MOVE_OUT, PRACTICE, SHOWING_BOTH, SPEAK, Settings,
    TALK, TURN_BACK,
};
use crate::ui::{Dialog, DialogState, Form, SessionAtSeat, Style, TextField, TypedNumbers, Ui};

/// A `Mind` would raise its total to its exact memory while that is being typed.
#[derive(Clone, Copy)]
struct TypedMind {
    exact: u32,
    total: u32,
    strategy: Strategy,
}

pub struct SettingsDialog {
    players: TextField,
    /// Those of the game under way, with all changes but those to the players and the minds.
    settings: Settings,
    minds: [TypedMind; 2],
    typed: TypedNumbers,
}

impl SettingsDialog {
    pub fn new(settings: &Settings) -> Self {
        let mind = |mind: Mind| TypedMind {
            exact: mind.capacity.exact(),
            total: mind.capacity.total(),
            strategy: mind.strategy,
        };
        Self {
            players: TextField::new(
                &settings.players.to_string(),
                Players::MAX_COUNT * (Players::MAX_NAME_LENGTH + 1),
            ),
            settings: settings.clone(),
            minds: settings.minds.map(mind),
            typed: TypedNumbers::default(),
        }
    }

    fn show_usual(&mut self, form: &mut Form<'_, '_>) {
        let settings = &mut self.settings;
        form.setting(&TURN_BACK, &mut settings.turning_back);
        form.setting(&TALK, &mut settings.talk);
        form.setting(&NO_MOVE_OUT, &mut settings.keeps_pairs_on_table);
        form.setting(&SPEAK, &mut settings.speaks);
        form.setting(&PRACTICE, &mut settings.practises);
    }

    fn show_players(&mut self, form: &mut Form<'_, '_>) {
        form.row(&tr!("pexeso-players"));
        form.text_field(&mut self.players);
        let typed = self.players.text().parse::<Players>();
        if typed.is_ok_and(|players| players.len() != self.settings.players.len()) {
            form.hint(&tr!("pexeso-other-count"));
        } else {
            form.hint(&tr!("pexeso-names-hint"));
        }
    }

    fn show_minds(&mut self, form: &mut Form<'_, '_>) {
        for (index, mark) in ['@', '*'].into_iter().enumerate() {
            let rows = &MINDS[index];
            let mind = &mut self.minds[index];
            let heading = format!("{}: {}", tr!("pexeso-computers"), tr!("pexeso-type", mark));
            form.paragraph(Style::Heading, &heading);
            form.number_setting(&rows.exact, &mut mind.exact, &mut self.typed);
            form.number_setting(&rows.total, &mut mind.total, &mut self.typed);
            form.setting(&rows.strategy, &mut mind.strategy);
        }
    }

    fn show_delays(&mut self, form: &mut Form<'_, '_>) {
        let settings = &mut self.settings;
        form.paragraph(Style::Heading, &tr!("pexeso-delays"));
        form.number_setting(&BEFORE_MOVE, &mut settings.before_move, &mut self.typed);
        form.number_setting(&BETWEEN_CARDS, &mut settings.between_cards, &mut self.typed);
        form.number_setting(&SHOWING_BOTH, &mut settings.showing_both, &mut self.typed);
    }

    fn outcome(&self) -> Result<Settings, AnyError> {
        let mut players: Players = self.players.text().parse()?;
        for (seat, old) in self.settings.players.iter().enumerate() {
            if players.get(seat).is_some_and(|player| player.name() == old.name()) {
                players.identify(seat, old.id);
            }
        }
        self.typed.check()?;
        let minds = self.minds.map(|mind| Mind::new(mind.exact, mind.total, mind.strategy));
        let mut settings = self.settings.clone();
        // A seat's own level would hide a change to the minds.
        if players.len() != settings.players.len() || minds != settings.minds {
            settings.levels.clear();
        }
        Ok(Settings { players, minds, ..settings })
    }
}

impl Dialog<PexesoSession> for SettingsDialog {
    fn title(&self) -> Label {
        Label("command-settings")
    }

    fn show(
        &mut self,
        ui: &mut Ui<'_>,
        play: &mut SessionAtSeat<'_, PexesoSession>,
    ) -> DialogState {
        let mut form = Form::begin(ui);
        self.show_usual(&mut form);
        if form.more_options() {
            self.show_players(&mut form);
            self.show_minds(&mut form);
            self.show_delays(&mut form);
        }
        let answer = form.end(&tr!("dialog-ok"), self.outcome());
        DialogState::after(answer, |settings| play.act(PexesoAction::Adopt(settings)))
    }
}
