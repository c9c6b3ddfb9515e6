//! The Settings dialog.

use crate::gfx::{Rect, Size};
use crate::messages::{Cause, Label};
use crate::pexeso::computer::choice::Strategy;

use crate::pexeso::session::play::{PexesoAction, PexesoSession};
use crate::pexeso::session::players::Players;
use crate::pexeso::session::settings::{MAX_DELAY, MAX_REMEMBERED_MOVES, Mind, Settings};
use crate::ui::{
    Align, Answer, BadField, Dialog, NumberField, Seated, Style, TextField, Ui, WindowSpec,
};

const LABEL_WIDTH: i32 = 205;
const FIELD_WIDTH: i32 = 130;
const ROW_HEIGHT: i32 = 30;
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

    fn show_players(&mut self, ui: &mut Ui<'_>, body: &mut Rect) {
        let mut line = row(ui, body);
        ui.text(line.cut_left(ui.px(80)), Style::Strong, Align::Left, &tr!("pexeso-players"));
        ui.text_field(line, &mut self.players);
        let hint = match self.players.text().parse::<Players>() {
            Ok(players) if players.len() != self.settings.players.len() => {
                tr!("pexeso-other-count")
            }
            _ => tr!("pexeso-names-hint"),
        };
        let below = Rect { y: line.bottom() + ui.px(2), height: ui.px(20), ..line };
        ui.note(below, Style::Small, Align::Left, &hint);
        body.cut_top(ui.px(14));
        divider(ui, body);
    }

    fn show_minds(&mut self, ui: &mut Ui<'_>, body: &mut Rect) {
        let labels = [
            (tr!("pexeso-computers"), Style::Strong),
            (tr!("pexeso-exact"), Style::Body),
            (tr!("pexeso-total"), Style::Body),
            (tr!("pexeso-strategy-row"), Style::Body),
        ];
        let rows = labels.map(|(label, style)| {
            let mut line = row(ui, body);
            ui.text(line.cut_left(ui.px(LABEL_WIDTH)), style, Align::Left, &label);
            line
        });
        for (column, (mind, mark)) in self.minds.iter_mut().zip(['@', '*']).enumerate() {
            let [title, mut exact, mut total, strategy] =
                rows.map(|line| line.column(column, 2, 0));
            ui.text(title, Style::Strong, Align::Left, &tr!("pexeso-type", mark));
            ui.number_field(exact.cut_left(ui.px(FIELD_WIDTH)), &mut mind.exact);
            ui.number_field(total.cut_left(ui.px(FIELD_WIDTH)), &mut mind.total);
            ui.choice_row(strategy, &mut mind.strategy);
        }
        divider(ui, body);
    }

    fn show_delays(&mut self, ui: &mut Ui<'_>, body: &mut Rect) {
        ui.text(body.cut_top(ui.px(26)), Style::Strong, Align::Left, &tr!("pexeso-delays"));
        let labels = body.cut_top(ui.px(26));
        let fields = row(ui, body);
        for (column, (delay, label)) in self.delays.iter_mut().zip(DELAY_LABELS).enumerate() {
            let shift = [
                0,
                ui.px(LABEL_WIDTH),
                ui.px(LABEL_WIDTH) + (fields.width - ui.px(LABEL_WIDTH)) / 2,
            ][column];
            ui.text(
                Rect { width: ui.px(190), ..labels.shifted(shift, 0) },
                Style::Body,
                Align::Left,
                &label.to_string(),
            );
            ui.number_field(Rect { width: ui.px(FIELD_WIDTH), ..fields.shifted(shift, 0) }, delay);
        }
        divider(ui, body);
    }

    fn outcome(&self) -> Result<Settings, Cause> {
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

fn row(ui: &Ui<'_>, body: &mut Rect) -> Rect {
    body.cut_top(ui.px(ROW_HEIGHT + 6)).cut_top(ui.px(ROW_HEIGHT))
}

fn divider(ui: &mut Ui<'_>, body: &mut Rect) {
    let band = body.cut_top(ui.px(19));
    ui.frame.fill(
        band.centred(Size::new(band.width, ui.px(1))).shifted(0, -ui.px(2)),
        ui.swatch.shade(0.16),
    );
}

impl Dialog<PexesoSession> for SettingsDialog {
    fn window(&self) -> WindowSpec {
        WindowSpec::fixed(Label("command-settings"), Size::new(780, 566))
    }

    fn show(&mut self, ui: &mut Ui<'_>, play: &mut Seated<'_, PexesoSession>) -> Option<()> {
        let (mut body, footer) = ui.dialog_areas();
        self.show_players(ui, &mut body);
        self.show_minds(ui, &mut body);
        self.show_delays(ui, &mut body);
        let [talk, turning] = [tr!("pexeso-talk-row"), tr!("pexeso-turning-row")].map(|label| {
            let mut line = row(ui, &mut body);
            ui.text(line.cut_left(ui.px(LABEL_WIDTH)), Style::Strong, Align::Left, &label);
            line
        });
        let own = &mut self.settings;
        let [upper, lower] = [(); 2].map(|()| row(ui, &mut body));
        ui.choice_row(talk, &mut own.talk);
        ui.choice_row(turning, &mut own.turning_back);
        ui.check_box(
            upper.column(0, 2, 0),
            &tr!("pexeso-leave-pairs"),
            &mut own.keeps_pairs_on_table,
        );
        ui.check_box(upper.column(1, 2, 0), &tr!("pexeso-speak"), &mut own.speaks);
        ui.check_box(lower, &tr!("pexeso-practice"), &mut own.practises);
        if let Answer::Accepted(settings) =
            ui.dialog_footer(footer, &tr!("dialog-ok"), self.outcome())?
        {
            play.act(PexesoAction::Adopt(settings));
        }
        Some(())
    }
}
