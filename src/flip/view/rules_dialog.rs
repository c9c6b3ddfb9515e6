//! The New game and Settings dialogs: the coin, the length and the name.

use crate::flip::rules::{CoinKind, Rules};
use crate::flip::session::{FlipAction, FlipSession};
use crate::flip::settings::{COIN, FLIPS};
use crate::library::Who;
use crate::messages::{AnyError, Label};
use crate::ui::{Dialog, DialogState, Form, PersonField, SessionAtSeat, TypedNumbers, Ui};

pub struct RulesDialog {
    rules: Rules,
    typed: TypedNumbers,
    name: PersonField,
    /// A guest plays by the host's rules, and gives only a name.
    is_guests: bool,
    /// The person last looked up, and how many of their guesses the oracle remembers.
    remembered: (Who, usize),
    /// With these, the game under way goes on.
    present: Option<(Rules, Who)>,
}

impl RulesDialog {
    pub fn new(play: &SessionAtSeat<'_, FlipSession>, is_new_game: bool) -> Self {
        let rules = play.game().rules();
        let who = &play.desk(play.own.seat).who;
        Self {
            name: PersonField::new(who),
            remembered: Default::default(),
            is_guests: play.own.is_guest,
            rules,
            typed: TypedNumbers::default(),
            present: (!is_new_game).then(|| (rules, who.clone())),
        }
    }

    fn show_rules(&mut self, form: &mut Form<'_, '_>) {
        form.setting(&COIN, &mut self.rules.coin);
        form.hint(&tr!("flip-coin-about", coin = self.rules.coin));
        form.number_setting(&FLIPS, &mut self.rules.flips, &mut self.typed);
    }

    fn show_name(
        &mut self,
        form: &mut Form<'_, '_>,
        play: &mut SessionAtSeat<'_, FlipSession>,
    ) -> Who {
        form.row(&tr!("people-name"));
        let place = form.rest(400);
        self.name.show(form.ui, place, play);
        let name = self.name.who();
        if play.own.is_guest {
            return name;
        }
        if self.remembered.0 != name {
            self.remembered = (name.clone(), play.remembered_by(CoinKind::Oracle, &name).len());
        }
        let guesses = self.remembered.1;
        form.hint(&tr!("flip-remembered", guesses));
        if guesses > 0 {
            form.row("");
            if form.button(&tr!("flip-forget")) {
                play.act(FlipAction::Forget(name.clone()));
                self.remembered.1 = 0;
            }
        }
        name
    }
}

impl Dialog<FlipSession> for RulesDialog {
    fn title(&self) -> Label {
        if self.present.is_some() { Label("command-settings") } else { Label("command-new-game") }
    }

    fn is_for_guests(&self) -> bool {
        true
    }

    fn show(&mut self, ui: &mut Ui<'_>, play: &mut SessionAtSeat<'_, FlipSession>) -> DialogState {
        let mut form = Form::begin(ui);
        if !self.is_guests {
            self.show_rules(&mut form);
        }
        let name = self.show_name(&mut form, play);
        let rules = self.typed.check().map(|()| self.rules);
        let outcome = rules
            .map(|rules| Some((rules, name)).filter(|wish| Some(wish) != self.present.as_ref()));
        let verb = if outcome == Ok(None) { tr!("dialog-ok") } else { tr!("dialog-start") };
        DialogState::after(form.end(&verb, outcome.map_err(AnyError::from)), |new_game| {
            if let Some((rules, name)) = new_game {
                play.act(FlipAction::Begin(rules, name));
            }
        })
    }
}
