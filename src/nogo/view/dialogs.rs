//! The New game and Settings dialogs.

use crate::collection::Detail;
use crate::library::Who;
use crate::messages::{AnyError, Choice, Label};
use crate::nogo::rules::{Board, Goals, Stone, handicap};
use crate::nogo::session::{AtariGo, GoMatch};
use crate::nogo::settings::{HEIGHT, LEVEL, PLAYERS, Settings, TIME, WIDTH};
use crate::nogo::sgf;
use crate::session::{BoardGame, MatchAction, Origin};
use crate::ui::{
    ClockFields, Dialog, DialogState, Form, NumberField, PersonField, SessionAtSeat, TypedNumbers,
    Ui,
};

const USUAL_SIDES: [usize; 5] = [5, 7, 9, 13, 19];
const USUAL_GOALS: [u32; 3] = [1, 3, 5];

pub struct GameDialog {
    is_new_game: bool,
    settings: Settings,
    typed: TypedNumbers,
    goals: [NumberField; 2],
    names: [PersonField; 2],
    clock: ClockFields,
}

/// The people who play, or the name that a computer has been given in a game of our own.
pub fn names(play: &GoMatch) -> [Who; 2] {
    let is_own = play.source().and_then(|source| source.index()).is_none();
    let mut people = play.people();
    for (side, tag) in Stone::BOTH.into_iter().zip([Detail::Black, Detail::White]) {
        if is_own
            && play.game().is_computer(side)
            && let Some(name) = play.detail(tag)
            && !sgf::NAMES.contains(&name)
        {
            people[side as usize] = Who::named(name);
        }
    }
    people
}

pub fn begin(play: &mut SessionAtSeat<'_, GoMatch>, settings: Settings, people: [Who; 2]) {
    // A board is built only once it is wanted, since a large one takes a while.
    let Ok(record) = settings.new_game() else { return };
    play.own.preferences = settings;
    play.act(MatchAction::Begin(AtariGo::new(settings), record, Origin::New(people)));
}

/// The same game with colours swapped. A handicap and a guest's seat stay with their player.
pub fn play_again(play: &mut SessionAtSeat<'_, GoMatch>) {
    if play.own.has_company {
        return play.act(play.rematch());
    }
    let mut settings = play.own.preferences;
    let mut people = names(play);
    let Goals([black, white]) = settings.goals;
    if settings.handicap == 0 && black == white {
        settings.players.reverse();
        people.reverse();
    }
    begin(play, settings, people);
}

fn goal_fields(goals: Goals) -> [NumberField; 2] {
    goals.0.map(|goal| NumberField::new(goal, 1..=Goals::MOST))
}

fn name_of_goals(Goals([black, white]): Goals) -> String {
    let stones = |stones: u32| tr!("go-goal-stones", stones);
    if black == white {
        return stones(black);
    }
    format!("{} {}, {} {}", stones(black), tr!("go-for-black"), stones(white), tr!("go-for-white"))
}

/// The `usual` options and the `present` one, each with its name.
fn options<T: Copy + PartialEq>(
    usual: &[T],
    present: T,
    name: fn(T) -> String,
) -> Vec<(T, String)> {
    let mut all = usual.to_vec();
    if !all.contains(&present) {
        all.push(present);
    }
    all.into_iter().map(|option| (option, name(option))).collect()
}

/// What is on the board before the first move.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Opening {
    Empty,
    Crosscut,
    Handicap(usize),
}

impl GameDialog {
    /// With `names`, it is New game.
    pub fn new(settings: Settings, names: Option<[Who; 2]>) -> Self {
        Self {
            is_new_game: names.is_some(),
            settings,
            typed: TypedNumbers::default(),
            goals: goal_fields(settings.goals),
            names: names.unwrap_or_default().map(|who| PersonField::new(&who)),
            clock: ClockFields::new(settings.clock),
        }
    }

    fn goals(&self) -> Result<Goals, AnyError> {
        let goal = |index: usize| self.goals[index].value(Label("go-goal-field"));
        Ok(Goals([goal(0)?, goal(1)?]))
    }

    fn outcome(&self) -> Result<Settings, AnyError> {
        self.typed.check()?;
        let Settings { height, width, .. } = self.settings;
        // Beyond this size, only whether a side is odd matters to the handicap.
        let [rows, columns] = [height, width].map(|side| side.min(18 + side % 2));
        handicap::spots(&Board::new(rows, columns)?, self.settings.handicap)?;
        Ok(Settings { goals: self.goals()?, clock: self.clock.value()?, ..self.settings })
    }

    fn show_usual_rules(&mut self, form: &mut Form<'_, '_>) {
        let size = [self.settings.height, self.settings.width];
        let sizes = USUAL_SIDES.map(|side| [side; 2]);
        let name_of_size = |[rows, columns]: [usize; 2]| format!("{rows} × {columns}");
        let mut chosen = size;
        form.row(&tr!("go-size"));
        form.drop_down(&options(&sizes, size, name_of_size), &mut chosen);
        if chosen != size {
            let [rows, columns] = chosen;
            self.settings.height = rows;
            self.settings.width = columns;
            self.typed.forget(&HEIGHT);
            self.typed.forget(&WIDTH);
        }

        let goals = self.goals().unwrap_or(self.settings.goals);
        let usual = USUAL_GOALS.map(|goal| Goals([goal; 2]));
        let mut chosen = goals;
        form.row(&tr!("go-goal"));
        form.drop_down(&options(&usual, goals, name_of_goals), &mut chosen);
        if chosen != goals {
            self.goals = goal_fields(chosen);
        }
    }

    fn show_players(&mut self, form: &mut Form<'_, '_>, play: &mut SessionAtSeat<'_, GoMatch>) {
        for stone in Stone::BOTH {
            form.row(&stone.label());
            form.setting(&PLAYERS[stone as usize], &mut self.settings.players[stone as usize]);
            if self.is_new_game {
                self.names[stone as usize].show_in(form, play);
            }
        }
        form.setting(&LEVEL, &mut self.settings.strength.level);
    }

    fn show_opening(&mut self, form: &mut Form<'_, '_>) {
        let mut opening = match self.settings.handicap {
            _ if self.settings.is_crosscut => Opening::Crosscut,
            0 => Opening::Empty,
            stones => Opening::Handicap(stones),
        };
        let mut options =
            vec![(Opening::Empty, tr!("go-empty")), (Opening::Crosscut, tr!("go-crosscut"))];
        for stones in 2..=handicap::MOST {
            options.push((Opening::Handicap(stones), format!("{} {stones}", tr!("go-handicap"))));
        }
        form.row(&tr!("go-start"));
        form.drop_down(&options, &mut opening);
        self.settings.is_crosscut = opening == Opening::Crosscut;
        self.settings.handicap = if let Opening::Handicap(stones) = opening { stones } else { 0 };
    }

    fn show_own_rules(&mut self, form: &mut Form<'_, '_>) {
        form.number_setting(&HEIGHT, &mut self.settings.height, &mut self.typed);
        form.number_setting(&WIDTH, &mut self.settings.width, &mut self.typed);
        form.row(&tr!("go-own-goal"));
        for (goal, label) in self.goals.iter_mut().zip([tr!("go-for-black"), tr!("go-for-white")]) {
            form.number(goal);
            form.words(&label);
        }
    }

    fn show_more_options(&mut self, form: &mut Form<'_, '_>) {
        if self.is_new_game {
            self.show_opening(form);
            self.show_own_rules(form);
            self.clock.show_usual(form);
        }
        self.clock.show_numbers(form);
        form.number_setting(&TIME, &mut self.settings.strength.milliseconds, &mut self.typed);
    }
}

impl Dialog<GoMatch> for GameDialog {
    fn title(&self) -> Label {
        if self.is_new_game { Label("command-new-game") } else { Label("command-settings") }
    }

    fn show(&mut self, ui: &mut Ui<'_>, play: &mut SessionAtSeat<'_, GoMatch>) -> DialogState {
        let mut form = Form::begin(ui);
        if self.is_new_game {
            self.show_usual_rules(&mut form);
        }
        self.show_players(&mut form, play);
        if !self.is_new_game {
            self.clock.show_usual(&mut form);
        }
        if form.more_options() {
            self.show_more_options(&mut form);
        }
        let verb = if self.is_new_game { tr!("dialog-start") } else { tr!("dialog-ok") };
        DialogState::after(form.end(&verb, self.outcome()), |mut settings| {
            let old = play.own.preferences;
            let is_other_challenge = old.strength.level != settings.strength.level
                || old.handicap != settings.handicap
                || old.goals != settings.goals;
            if is_other_challenge {
                settings.streak = 0;
            }
            if self.is_new_game {
                begin(play, settings, self.names.each_ref().map(PersonField::who));
            } else {
                play.own.preferences = settings;
                play.act(MatchAction::Reseat(settings));
            }
        })
    }
}
