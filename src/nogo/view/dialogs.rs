//! The New game and Settings dialogs.

use crate::collection::Detail;
use crate::library::Who;
use crate::messages::{AnyError, Choice, Label, decimal};
use crate::nogo::rules::{Board, Goals, Komi, Stone, handicap};
use crate::nogo::session::GoMatch;
use crate::nogo::settings::{HEIGHT, KomiChoice, LEVEL, PLAYERS, Settings, TIME, WIDTH};
use crate::nogo::{Player, playouts, sgf};
use crate::session::{BoardGame, MatchAction, Origin};
use crate::settings::engine::KeptEngine;
use crate::ui::{
    ClockFields, Dialog, DialogState, Form, NumberField, PersonField, SessionAtSeat, TypedNumbers,
    Ui,
};

const USUAL_SIDES: [usize; 5] = [5, 7, 9, 13, 19];
const USUAL_GOALS: [u32; 3] = [1, 3, 5];
/// In half points.
const USUAL_KOMIS: [i32; 6] = [0, 1, 11, 13, 14, 15];

pub struct GameDialog {
    is_new_game: bool,
    settings: Settings,
    typed: TypedNumbers,
    goals: [NumberField; 2],
    names: [PersonField; 2],
    clock: ClockFields,
    kept_engine: KeptEngine,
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
            && name != play.game().name(side)
        {
            people[side as usize] = Who::named(name);
        }
    }
    people
}

pub fn begin(play: &mut SessionAtSeat<'_, GoMatch>, settings: Settings, people: [Who; 2]) {
    // A board is built only once it is wanted, since a large one takes a while.
    let game = play.game().with_settings(settings);
    let Ok(record) = game.new_record(settings) else { return };
    play.own.preferences = settings;
    play.act(MatchAction::Begin(game, record, Origin::New(people)));
}

/// The same game with colours swapped. A handicap and a guest's seat stay with their player.
pub fn play_again(play: &mut SessionAtSeat<'_, GoMatch>) {
    if play.own.has_company {
        return play.act(play.rematch());
    }
    let mut settings = play.own.preferences;
    let mut people = names(play);
    let Goals([black, white]) = settings.goals;
    if settings.handicap == 0 && (settings.is_counted || black == white) {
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
    name: impl Fn(T) -> String,
) -> Vec<(T, String)> {
    let mut all = usual.to_vec();
    if !all.contains(&present) {
        all.push(present);
    }
    all.into_iter().map(|option| (option, name(option))).collect()
}

/// What wins.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Goal {
    Stones(Goals),
    Area,
}

impl Goal {
    fn name(self) -> String {
        match self {
            Self::Stones(goals) => name_of_goals(goals),
            Self::Area => tr!("go-goal-area"),
        }
    }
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
    pub fn new(settings: Settings, names: Option<[Who; 2]>, kept_engine: KeptEngine) -> Self {
        Self {
            is_new_game: names.is_some(),
            settings,
            typed: TypedNumbers::default(),
            goals: goal_fields(settings.goals),
            names: names.unwrap_or_default().map(|who| PersonField::new(&who)),
            clock: ClockFields::new(settings.clock),
            kept_engine,
        }
    }

    fn goals(&self) -> Result<Goals, AnyError> {
        let goal = |index: usize| self.goals[index].value(Label("go-goal-field"));
        Ok(Goals([goal(0)?, goal(1)?]))
    }

    /// The rows and columns of the game in question, if it is a counted one that the computer plays.
    fn counted_by_computer(&self, play: &GoMatch) -> Option<[usize; 2]> {
        let board = play.position().board();
        let (is_counted, size) = if self.is_new_game {
            (self.settings.is_counted, [self.settings.height, self.settings.width])
        } else {
            (play.position().is_counted(), [board.height(), board.width()])
        };
        let has_computer = self.settings.players.contains(&Player::Engine);
        if is_counted && has_computer { Some(size) } else { None }
    }

    fn outcome(&self, play: &GoMatch) -> Result<Settings, AnyError> {
        self.typed.check()?;
        self.settings.check_size()?;
        if let Some([rows, columns]) = self.counted_by_computer(play) {
            play.game().computer.check_size(rows, columns)?;
        }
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
        let usual = USUAL_GOALS.map(|goal| Goal::Stones(Goals([goal; 2])));
        let mut options = options(&usual, Goal::Stones(goals), Goal::name);
        options.push((Goal::Area, Goal::Area.name()));
        let present = if self.settings.is_counted { Goal::Area } else { Goal::Stones(goals) };
        let mut chosen = present;
        form.row(&tr!("go-goal"));
        form.drop_down(&options, &mut chosen);
        self.settings.is_counted = chosen == Goal::Area;
        if let Goal::Stones(goals) = chosen
            && chosen != present
        {
            self.goals = goal_fields(goals);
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
        // The user's engine has no levels, and ours has none for a large board.
        let program = play.game().computer.program();
        let is_beyond_ours =
            |[rows, columns]: [usize; 2]| rows.max(columns) > playouts::LARGEST_SIDE;
        match self.counted_by_computer(play) {
            Some(size) if program.is_some() || is_beyond_ours(size) => {
                form.row(&tr!("command-engine"));
                if form.button(&tr!("dialog-choose")) {
                    super::choose_engine(&self.kept_engine, play);
                }
                if let Some(program) = program {
                    form.words(program.name());
                }
            }
            _ => form.setting(&LEVEL, &mut self.settings.strength.level),
        }
    }

    fn show_komi(&mut self, form: &mut Form<'_, '_>) {
        let usual = self.settings.usual_komi();
        let name = |choice: KomiChoice| match choice {
            KomiChoice::Usual => tr!("go-komi-usual", komi = decimal(usual)),
            KomiChoice::Fixed(komi) => decimal(komi),
        };
        let mut choices = vec![KomiChoice::Usual];
        choices.extend(USUAL_KOMIS.map(|halves| KomiChoice::Fixed(Komi::of_halves(halves))));
        form.row(&tr!("go-komi"));
        form.drop_down(&options(&choices, self.settings.komi, name), &mut self.settings.komi);
        form.words(&tr!("go-for-white"));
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
        if self.settings.is_counted {
            return self.show_komi(form);
        }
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
        DialogState::after(form.end(&verb, self.outcome(play)), |mut settings| {
            let old = play.own.preferences;
            let is_other_challenge = old.strength.level != settings.strength.level
                || old.handicap != settings.handicap
                || old.rules() != settings.rules();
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
