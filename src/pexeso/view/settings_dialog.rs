//! The Settings dialog.

use crate::messages::{AnyError, Label};
use crate::pexeso::computer::choice::Strategy;
use crate::pexeso::session::play::{PexesoAction, PexesoSession};
use crate::pexeso::session::players::Players;
use crate::pexeso::session::settings::{MAX_DELAY, MAX_REMEMBERED_MOVES, Mind, Settings};
use crate::ui::{
    BadField, Dialog, DialogState, Form, NumberField, SessionAtSeat, Style, TextField, Ui,
};

const DELAY_LABELS: [Label; 3] =
    [Label("delay-before"), Label("delay-between"), Label("delay-both")];

struct MindFields {
    exact: NumberField,
    total: NumberField,
    strategy: Strategy,
}

pub struct SettingsDialog {
    players: TextField,
    /// Those of the game under way, with the changes that need no checking.
    settings: Settings,
    minds: [MindFields; 2],
    delays: [NumberField; 3],
}

impl SettingsDialog {
    pub fn new(settings: &Settings) -> Self {
        let moves = |count: u32| NumberField::new(count, 0..=MAX_REMEMBERED_MOVES);
        let mind = |mind: Mind| MindFields {
            exact: moves(mind.capacity.exact()),
            total: moves(mind.capacity.total()),
            strategy: mind.strategy,
        };
        Self {
            players: TextField::new(
                &settings.players.to_string(),
                Players::MAX_COUNT * (Players::MAX_NAME_LENGTH + 1),
            ),
            settings: settings.clone(),
            minds: settings.minds.map(mind),
            delays: [settings.before_move, settings.between_cards, settings.showing_both]
                .map(|delay| NumberField::new(delay, 0..=MAX_DELAY)),
        }
    }

    fn show_usual(&mut self, form: &mut Form<'_, '_>) {
        let settings = &mut self.settings;
        form.row(&tr!("pexeso-turning-row"));
        form.drop_down_of(&mut settings.turning_back);
        form.row(&tr!("pexeso-talk-row"));
        form.drop_down_of(&mut settings.talk);
        let switches = [
            (tr!("pexeso-leave-pairs"), &mut settings.keeps_pairs_on_table),
            (tr!("pexeso-speak"), &mut settings.speaks),
            (tr!("pexeso-practice"), &mut settings.practises),
        ];
        for (label, is_on) in switches {
            form.row("");
            form.check_box(&label, is_on);
        }
    }

    fn show_players(&mut self, form: &mut Form<'_, '_>) {
        form.row(&tr!("pexeso-players"));
        let place = form.rest(300);
        form.ui.text_field(place, &mut self.players);
        let typed = self.players.text().parse::<Players>();
        if typed.is_ok_and(|players| players.len() != self.settings.players.len()) {
            form.hint(&tr!("pexeso-other-count"));
        } else {
            form.hint(&tr!("pexeso-names-hint"));
        }
    }

    fn show_minds(&mut self, form: &mut Form<'_, '_>) {
        for (mind, mark) in self.minds.iter_mut().zip(['@', '*']) {
            let heading = format!("{}: {}", tr!("pexeso-computers"), tr!("pexeso-type", mark));
            form.paragraph(Style::Heading, &heading);
            form.row(&tr!("pexeso-exact"));
            form.number(&mut mind.exact);
            form.row(&tr!("pexeso-total"));
            form.number(&mut mind.total);
            form.row(&tr!("pexeso-strategy-row"));
            form.radios_of(&mut mind.strategy);
        }
    }

    fn show_delays(&mut self, form: &mut Form<'_, '_>) {
        form.paragraph(Style::Heading, &tr!("pexeso-delays"));
        for (delay, label) in self.delays.iter_mut().zip(DELAY_LABELS) {
            form.row(&label.to_string());
            form.number(delay);
        }
    }

    fn outcome(&self) -> Result<Settings, AnyError> {
        let mut players: Players = self.players.text().parse()?;
        for (seat, old) in self.settings.players.iter().enumerate() {
            if players.get(seat).is_some_and(|player| player.name() == old.name()) {
                players.identify(seat, old.id);
            }
        }
        let [at, star] = self.minds.each_ref().map(|mind| -> Result<Mind, BadField> {
            Ok(Mind::new(
                mind.exact.value(Label("mind-field"))?,
                mind.total.value(Label("mind-field"))?,
                mind.strategy,
            ))
        });
        let [before_move, between_cards, showing_both] =
            self.delays.each_ref().map(|delay| delay.value(Label("delay-field")));
        let minds = [at?, star?];
        let old = self.settings.clone();
        // A seat's own level would hide a change to the minds.
        let has_same_seats = players.len() == old.players.len();
        Ok(Settings {
            levels: Some(old.levels.clone())
                .filter(|_| has_same_seats && minds == old.minds)
                .unwrap_or_default(),
            players,
            minds,
            before_move: before_move?,
            between_cards: between_cards?,
            showing_both: showing_both?,
            ..old
        })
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
        self.show_players(&mut form);
        self.show_usual(&mut form);
        if form.more_options() {
            self.show_minds(&mut form);
            self.show_delays(&mut form);
        }
        let answer = form.end(&tr!("dialog-ok"), self.outcome());
        DialogState::after(answer, |settings| play.act(PexesoAction::Adopt(settings)))
    }
}
