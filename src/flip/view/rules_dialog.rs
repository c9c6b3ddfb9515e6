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
    is_for_name_only: bool,
    /// The person who was last looked up.
    looked_up: Who,
    /// How many of that person's guesses the oracle remembers.
    remembered_guesses: usize,
    /// With these, the game under way goes on.
    present: Option<(Rules, Who)>,
}

impl RulesDialog {
    pub fn new(play: &SessionAtSeat<'_, FlipSession>, is_new_game: bool) -> Self {
        let rules = play.game().rules();
        let who = &play.desk(play.own.seat).who;
        Self {
            name: PersonField::new(who),
            looked_up: Who::default(),
            remembered_guesses: 0,
            is_for_name_only: play.own.is_guest,
            rules,
            typed: TypedNumbers::default(),
            present: if is_new_game { None } else { Some((rules, who.clone())) },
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
        if self.looked_up != name {
            self.looked_up = name.clone();
            self.remembered_guesses = play.remembered_by(CoinKind::Oracle, &name).len();
        }
        let guesses = self.remembered_guesses;
        form.hint(&tr!("flip-remembered", guesses));
        if guesses > 0 {
            form.row("");
            if form.button(&tr!("flip-forget")) {
                play.act(FlipAction::Forget(name.clone()));
                self.remembered_guesses = 0;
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
        if !self.is_for_name_only {
            self.show_rules(&mut form);
        }
        let name = self.show_name(&mut form, play);
        let chosen = Some((self.rules, name));
        let new_game = if chosen == self.present { None } else { chosen };
        let outcome = self.typed.check().map(|()| new_game);
        let verb = if outcome == Ok(None) { tr!("dialog-ok") } else { tr!("dialog-start") };
        DialogState::after(form.end(&verb, outcome.map_err(AnyError::from)), |new_game| {
            if let Some((rules, name)) = new_game {
                play.act(FlipAction::Begin(rules, name));
            }
        })
    }
}
