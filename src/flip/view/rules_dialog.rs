//! The New game and Settings dialogs: the coin, the length and the name.

use crate::flip::rules::{CoinKind, MAX_FLIPS, Rules};
use crate::flip::session::{FlipAction, FlipSession};
use crate::gfx::{Rect, Size};
use crate::library::Who;
use crate::messages::{Cause, Label};
use crate::ui::{Align, Answer, Dialog, NumberField, PersonField, Seated, Style, Ui, WindowSpec};

pub struct RulesDialog {
    coin: CoinKind,
    flips: NumberField,
    name: PersonField,
    /// A guest plays by the host's rules, and gives only a name.
    is_guests: bool,
    /// The person last looked up, and how many of their guesses the oracle remembers.
    remembered: (Who, usize),
    /// With these, the game under way goes on.
    present: Option<(Rules, Who)>,
}

impl RulesDialog {
    pub fn new(play: &Seated<'_, FlipSession>, is_new_game: bool) -> Self {
        let rules = play.game().rules();
        let who = &play.desk(play.own.seat).who;
        Self {
            name: PersonField::new(who),
            remembered: Default::default(),
            is_guests: play.own.is_guest,
            coin: rules.coin,
            flips: NumberField::new(rules.flips, 1..=MAX_FLIPS).in_steps_of(10),
            present: (!is_new_game).then(|| (rules, who.clone())),
        }
    }

    fn show_rules(&mut self, ui: &mut Ui<'_>, body: &mut Rect) {
        let row = ui.labelled_row(body, &tr!("flip-coin-row"));
        ui.choice_row(row, &mut self.coin);
        body.cut_top(ui.px(24));
        let below = row.shifted(0, ui.px(28)).inset(0, ui.px(5));
        ui.note(below, Style::Small, Align::Left, &tr!("flip-coin-about", coin = self.coin));
        let mut row = ui.labelled_row(body, &tr!("flip-flips-row"));
        ui.number_field(row.cut_left(ui.px(120)), &mut self.flips);
    }

    fn show_name(
        &mut self,
        ui: &mut Ui<'_>,
        body: &mut Rect,
        play: &mut Seated<'_, FlipSession>,
    ) -> Who {
        let mut row = ui.labelled_row(body, &tr!("people-name"));
        let below = row.shifted(0, ui.px(30)).inset(0, ui.px(5));
        let forget = row.cut_right(ui.px(150)).cut_right(ui.px(140));
        self.name.show(ui, row, play);
        let name = self.name.who();
        if play.own.is_guest {
            return name;
        }
        if self.remembered.0 != name {
            self.remembered = (name.clone(), play.remembered_by(CoinKind::Oracle, &name).len());
        }
        let guesses = self.remembered.1;
        ui.note(below, Style::Small, Align::Left, &tr!("flip-remembered", guesses));
        if guesses > 0 && ui.button(forget, &tr!("flip-forget")) {
            play.act(FlipAction::Forget(name.clone()));
            self.remembered.1 = 0;
        }
        name
    }
}

impl Dialog<FlipSession> for RulesDialog {
    fn window(&self) -> WindowSpec {
        let title = if self.present.is_some() {
            Label("command-settings")
        } else {
            Label("command-new-game")
        };
        WindowSpec::fixed(title, Size::new(620, if self.is_guests { 130 } else { 270 }))
    }

    fn is_for_guests(&self) -> bool {
        true
    }

    fn show(&mut self, ui: &mut Ui<'_>, play: &mut Seated<'_, FlipSession>) -> Option<()> {
        let (mut body, footer) = ui.dialog_areas();
        if !self.is_guests {
            self.show_rules(ui, &mut body);
        }
        let name = self.show_name(ui, &mut body, play);
        let rules =
            self.flips.value(Label("flip-field")).map(|flips| Rules { coin: self.coin, flips });
        let outcome = rules
            .map(|rules| Some((rules, name)).filter(|wish| Some(wish) != self.present.as_ref()));
        let verb = if outcome == Ok(None) { tr!("dialog-ok") } else { tr!("dialog-start") };
        if let Answer::Accepted(Some((rules, name))) =
            ui.dialog_footer(footer, &verb, outcome.map_err(Cause::from))?
        {
            play.act(FlipAction::Begin(rules, name));
        }
        Some(())
    }
}
