//! New game, and Settings, which has only the players and the clock.

use crate::damas::ballots;
use crate::damas::pdn::{new_record, start_of};
use crate::damas::rules::{Position, Rules, Side};
use crate::damas::session::CheckersMatch;
use crate::damas::settings::{BALLOT, LEVEL, Player, Players, Preferences, SIDES, TIME};
use crate::library::Who;
use crate::messages::{AnyError, Choice, Label};
use crate::session::{MatchAction, Origin};
use crate::ui::{
    ClockFields, Dialog, DialogState, Form, PersonField, SessionAtSeat, TextField, TypedNumbers, Ui,
};

const MAX_FEN_LENGTH: usize = 300;

pub struct GameDialog {
    players: Players,
    typed: TypedNumbers,
    clock: ClockFields,
    new_game: Option<NewGame>,
}

/// What only a new game can choose.
struct NewGame {
    rules: Rules,
    people: [PersonField; 2],
    position: TextField,
    has_ballot: bool,
}

impl GameDialog {
    pub fn new_game(players: Players, preferences: Preferences, people: &[Who; 2]) -> Self {
        let new_game = NewGame {
            rules: preferences.rules,
            people: people.each_ref().map(PersonField::new),
            position: TextField::new("", MAX_FEN_LENGTH),
            has_ballot: preferences.has_ballot,
        };
        Self { new_game: Some(new_game), ..Self::settings(players) }
    }

    pub fn settings(players: Players) -> Self {
        Self {
            players,
            typed: TypedNumbers::default(),
            clock: ClockFields::new(players.clock),
            new_game: None,
        }
    }

    /// Whoever was to move first still does.
    fn show_rules(&mut self, form: &mut Form<'_, '_>) {
        let Some(new_game) = &mut self.new_game else { return };
        let first = new_game.rules.set().first;
        form.row(&tr!("checkers-rules-label"));
        form.drop_down(&rules_with_local_ones_first(), &mut new_game.rules);
        form.hint(&tr!("checkers-rules-line", choice = new_game.rules));
        if new_game.rules.set().first != first {
            self.players.sides.reverse();
            new_game.people.reverse();
        }
    }

    fn show_players(
        &mut self,
        form: &mut Form<'_, '_>,
        play: &mut SessionAtSeat<'_, CheckersMatch>,
    ) {
        for side in Side::BOTH {
            let player = &mut self.players.sides[side as usize];
            form.row(&side.label());
            form.setting(&SIDES[side as usize], player);
            if let Some(new_game) = &mut self.new_game
                && *player == Player::Human
            {
                new_game.people[side as usize].show_in(form, play);
            }
        }
        form.setting(&LEVEL, &mut self.players.level);
    }

    fn show_more_options(&mut self, form: &mut Form<'_, '_>) {
        form.number_setting(&TIME, &mut self.players.milliseconds, &mut self.typed);
        self.clock.show_numbers(form);
        let Some(new_game) = &mut self.new_game else { return };
        form.row(&tr!("checkers-position"));
        let place = form.rest(300);
        form.ui.text_field(place, &mut new_game.position);
        form.hint(&tr!("checkers-position-hint", example = new_game.rules.example_position()));
        form.setting(&BALLOT, &mut new_game.has_ballot);
    }

    fn outcome(&self) -> Result<(Players, Option<Position>), AnyError> {
        self.typed.check()?;
        let players = Players { clock: self.clock.value()?, ..self.players };
        let start = self.new_game.as_ref().map(NewGame::start).transpose()?;
        Ok((players, start))
    }
}

impl NewGame {
    fn start(&self) -> Result<Position, AnyError> {
        let text = self.position.text();
        if text.trim().is_empty() {
            return Ok(self.rules.start());
        }
        Ok(self.rules.position(text)?)
    }

    fn people(&self, players: Players) -> [Who; 2] {
        Side::BOTH.map(|side| match players.sides[side as usize] {
            Player::Human => self.people[side as usize].who(),
            Player::Computer => Who::default(),
        })
    }
}

/// Each language names the rules that its speakers play.
fn rules_with_local_ones_first() -> Vec<(Rules, String)> {
    let local = tr!("checkers-own-rules");
    let mut all = Vec::from_iter(Rules::ALL.iter().map(|&rules| (rules, rules.label())));
    all.sort_by_key(|(rules, _)| {
        local.split(' ').position(|word| word == rules.to_string()).unwrap_or(Rules::ALL.len())
    });
    all
}

fn begin(
    play: &mut SessionAtSeat<'_, CheckersMatch>,
    players: Players,
    start: Position,
    people: [Who; 2],
) {
    let record = if play.own.preferences.has_ballot && start == Position::START {
        ballots::drawn(play.next_seed())
    } else {
        new_record(start)
    };
    let origin = if start == start.rules().start() {
        Origin::New(people)
    } else {
        Origin::NewFromPosition(people)
    };
    play.act(MatchAction::Begin(play.game().with_players(players), record, origin));
}

/// The same game with colours swapped. Players on several displays keep their seats.
pub fn play_again(play: &mut SessionAtSeat<'_, CheckersMatch>) {
    if play.own.has_company {
        return play.act(play.rematch());
    }
    let mut players = play.game().players;
    let mut people = play.people();
    players.sides.reverse();
    people.reverse();
    begin(play, players, start_of(play.record()), people);
}

impl Dialog<CheckersMatch> for GameDialog {
    fn title(&self) -> Label {
        match self.new_game {
            Some(_) => Label("command-new-game"),
            None => Label("command-settings"),
        }
    }

    fn show(
        &mut self,
        ui: &mut Ui<'_>,
        play: &mut SessionAtSeat<'_, CheckersMatch>,
    ) -> DialogState {
        let mut form = Form::begin(ui);
        self.show_rules(&mut form);
        self.show_players(&mut form, play);
        self.clock.show_usual(&mut form);
        if form.more_options() {
            self.show_more_options(&mut form);
        }
        let verb = if self.new_game.is_some() { tr!("dialog-start") } else { tr!("dialog-ok") };
        DialogState::after(form.end(&verb, self.outcome()), |(players, start)| {
            if let Some((new_game, start)) = self.new_game.as_ref().zip(start) {
                play.own.preferences.has_ballot = new_game.has_ballot;
                play.own.preferences.rules = new_game.rules;
                begin(play, players, start, new_game.people(players));
            } else {
                play.act(MatchAction::Reseat(players));
            }
        })
    }
}
