//! Pexeso's settings, and its games as rows of the library.

use super::computer::choice::Reason;
use super::rules::game::{Game, Phase, Step};
use super::rules::{Deck, Face, Grid};
use super::session::contest::{Act, Contest};
use super::session::play::PexesoSession;
use super::session::players::{Player, Players};
use super::session::settings::{MAX_DELAY, MAX_REMEMBERED_MOVES, Mind, Settings};
use super::sets::{Origin, PictureSet, SetError, SetList};
use crate::files::{InputError, spreadsheet};
use crate::keep::Fields;
use crate::library::{
    self, Id, Kind, People, Purpose, ResumeError, Saved, Snapshot, Stage, Summary, Who,
};
use crate::messages::excerpt;
use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

/// The keys of the two minds start as their options do.
const MIND_PREFIXES: [&str; 2] = ["", "second-"];
/// In a list by seats, for a seat that has none.
const NOTHING: &str = "-";
/// The files of earlier releases lack these.
const LATER_KEYS: [&str; 7] =
    ["turn-back", "halves", "speak", "practice", "levels", "portraits", "people"];
const REASONS: [(Reason, &str); 7] = [
    (Reason::KnowsBoth, "kb"),
    (Reason::GuessesBoth, "gb"),
    (Reason::KnowsSecond, "ks"),
    (Reason::GuessesSecond, "gs"),
    (Reason::Random, "r"),
    (Reason::Spite, "s"),
    (Reason::Waits, "w"),
];

/// What the two dialogs set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeptSettings {
    pub settings: Settings,
    pub grid: Grid,
    pub set: Option<Origin>,
}

impl KeptSettings {
    fn of(contest: &Contest, set: &PictureSet) -> Self {
        Self {
            settings: contest.settings().clone(),
            grid: contest.game().spread().grid,
            set: Some(set.origin.clone()),
        }
    }

    pub fn fields(&self) -> Fields {
        let settings = &self.settings;
        let mut fields = Fields::default()
            .with("players", &settings.players)
            .with_list("people", settings.players.iter().map(person_word))
            .with("t1", settings.before_move)
            .with("t2", settings.between_cards)
            .with("t3", settings.showing_both)
            .with("talk", settings.talk)
            .with("no-move-out", settings.keeps_pairs_on_table)
            .with("turn-back", settings.turning_back)
            .with("halves", settings.has_halves)
            .with("speak", settings.speaks)
            .with("practice", settings.practises)
            .with_list(
                "levels",
                settings
                    .levels
                    .iter()
                    .map(|level| level.map_or(NOTHING.to_owned(), |level| level.to_string())),
            )
            .with_list("portraits", &settings.portraits)
            .with("cards", self.grid);
        for (prefix, mind) in MIND_PREFIXES.into_iter().zip(settings.minds) {
            fields = fields
                .with(&format!("{prefix}m1"), mind.capacity.exact())
                .with(&format!("{prefix}m2"), mind.capacity.total())
                .with(&format!("{prefix}strategy"), mind.strategy);
        }
        self.set.iter().fold(fields, |fields, origin| {
            fields.with("set", origin).with("set-reading", origin.reading)
        })
    }

    pub fn read(fields: &Fields) -> Result<Self, InputError> {
        let usual =
            Self { settings: Settings::default(), grid: Grid::default(), set: None }.fields();
        let fields = &usual.only(|key| LATER_KEYS.contains(&key)).under(fields);
        let mut levels = Vec::new();
        let mut portraits = Vec::new();
        fields.each("levels", |word| {
            levels.push(if word == NOTHING { None } else { Some(word.parse().ok()?) });
            Some(())
        })?;
        fields.each("portraits", |word| word.parse().ok().map(|number| portraits.push(number)))?;
        levels.truncate(Players::MAX_COUNT);
        let [at, star] = MIND_PREFIXES.map(|prefix| -> Result<Mind, InputError> {
            let moves =
                |key: &str| fields.number(&format!("{prefix}{key}"), 0..=MAX_REMEMBERED_MOVES);
            let strategy = fields.get(&format!("{prefix}strategy"))?;
            Ok(Mind::new(moves("m1")?, moves("m2")?, strategy))
        });
        let settings = Settings {
            players: read_players(fields)?,
            minds: [at?, star?],
            before_move: fields.number("t1", 0..=MAX_DELAY)?,
            between_cards: fields.number("t2", 0..=MAX_DELAY)?,
            showing_both: fields.number("t3", 0..=MAX_DELAY)?,
            talk: fields.get("talk")?,
            keeps_pairs_on_table: fields.switch("no-move-out")?,
            turning_back: fields.get("turn-back")?,
            has_halves: fields.switch("halves")?,
            speaks: fields.switch("speak")?,
            practises: fields.switch("practice")?,
            levels,
            portraits,
        };
        Ok(Self {
            settings,
            grid: fields.get("cards")?,
            set: fields.text("set").map(|_| read_origin(fields, "set")).transpose()?,
        })
    }
}

/// The name goes with the number, so that `-players` cannot seat one person under another's.
fn person_word(player: &Player) -> String {
    player.id.map_or(NOTHING.to_owned(), |id| format!("{id}:{}", player.name()))
}

fn read_players(fields: &Fields) -> Result<Players, InputError> {
    let mut players: Players = fields.get("players")?;
    for (seat, word) in fields.text("people").unwrap_or_default().split_whitespace().enumerate() {
        if let Some((id, name)) = word.split_once(':')
            && players.get(seat).is_some_and(|player| player.name() == name)
        {
            players.identify(seat, id.parse().ok());
        }
    }
    Ok(players)
}

fn read_origin(fields: &Fields, key: &str) -> Result<Origin, InputError> {
    let mut origin = fields.get::<Origin>(key)?;
    let reading = format!("{key}-reading");
    origin.reading = fields.text(&reading).map_or(Ok(origin.reading), |_| fields.get(&reading))?;
    Ok(origin)
}

/// Pictures go by file name, since a folder may gain or lose others.
fn game(contest: &Contest, set: &PictureSet) -> Fields {
    let word = |act: &Act| match *act {
        Act::Touch(place, None) => place.to_string(),
        Act::Touch(place, Some(reason)) => format!("{place}:{}", REASONS[reason as usize].1),
        Act::PassTo(player) => format!(">{player}"),
    };
    let faces = contest.game().faces();
    let fields = KeptSettings::of(contest, set)
        .fields()
        .only(|key| !key.starts_with("set") && key != "people")
        .with("game-players", &contest.settings().players)
        .with("game-cards", contest.game().spread().grid)
        .with("game-set", &set.origin)
        .with("game-set-reading", set.origin.reading)
        .with("game-halves", contest.game().spread().answers.is_some())
        .with("seed", contest.seed())
        .with_list("deal", faces)
        .with_list("moves", contest.acts().iter().map(word));
    BTreeSet::from_iter(faces)
        .into_iter()
        .fold(fields, |fields, &face| fields.with(&format!("face-{face}"), set.exact_name(face)))
}

pub(super) fn read_game(fields: &Fields) -> Result<(Contest, PictureSet), ResumeError> {
    read_game_of(fields, fields.get("game-players")?)
}

fn read_game_of(fields: &Fields, players: Players) -> Result<(Contest, PictureSet), ResumeError> {
    let origin: Origin = read_origin(fields, "game-set")?;
    let grid: Grid = fields.get("game-cards")?;
    // What is on a disk may come back, and what is built in will not.
    let absence = if origin.is_built_in() { ResumeError::Damaged } else { ResumeError::Waiting };
    let set = fields
        .read("game-set", |_| {
            let mut sets = SetList::open(None)?;
            sets.find(&origin).and_then(|index| sets.preview(index))
        })
        .map_err(absence)?;
    let settings = Settings { players, ..KeptSettings::read(fields)?.settings };
    let faces = read_deal(fields, grid, &set, absence)?;
    let in_halves = fields.switch("game-halves") == Ok(true);
    let replay = |deck: &Deck| {
        let game = Game::laid_out(grid, deck, faces.clone(), in_halves, settings.players.len());
        let is_sound = faces.len() == grid.cards() && game.lone_cards() == grid.cards() % 2;
        fields.read("deal", |_| is_sound.then_some(()).ok_or(SetError::BadDeal { grid }))?;
        let mut contest = Contest::laid_out(fields.get("seed")?, game, settings.clone());
        fields.each("moves", |word| contest.repeat(read_act(word)?).then_some(()))?;
        Ok::<Contest, InputError>(contest)
    };
    // In a game that an earlier release dealt, two copies of one picture may have been a miss.
    let contest = replay(&set.deck()).or_else(|_| replay(&set.deck_of_distinct_files()))?;
    Ok((contest, set))
}

fn read_deal(
    fields: &Fields,
    grid: Grid,
    set: &PictureSet,
    absence: fn(InputError) -> ResumeError,
) -> Result<Vec<Face>, ResumeError> {
    // Format 1 has the names as they are shown.
    let shown = set.faces.iter().map(|face| face.file_name()).zip(0..);
    let by_name: HashMap<String, Face> =
        shown.chain((0..set.faces.len()).map(|face| (set.exact_name(face), face))).collect();
    let face = |number: &str| {
        let key = format!("face-{number}");
        let name: String = fields.get(&key)?;
        fields
            .read(&key, |_| {
                by_name.get(&name).copied().ok_or(SetError::FaceGone { file: excerpt(&name) })
            })
            .map_err(absence)
    };
    let numbers = fields.text("deal").unwrap_or_default().split_whitespace().take(grid.cards() + 1);
    numbers.map(face).collect()
}

fn read_act(word: &str) -> Option<Act> {
    if let Some(player) = word.strip_prefix('>') {
        return player.parse().ok().map(Act::PassTo);
    }
    let Some((place, reason)) = word.split_once(':') else {
        return Some(Act::Touch(word.parse().ok()?, None));
    };
    let &(reason, _) = REASONS.iter().find(|(_, code)| code.eq_ignore_ascii_case(reason))?;
    Some(Act::Touch(place.parse().ok()?, Some(reason)))
}

/// Of a game in which nothing is known to have been played.
fn bare_summary(settings: &Settings, set: &Origin) -> Summary {
    let player = |(seat, player): (usize, &Player)| library::Player {
        seat,
        name: player.name().to_owned(),
        who: settings.who(seat),
    };
    Summary {
        stage: Stage::Unfinished,
        players: settings.players.iter().enumerate().map(player).collect(),
        title: set.name.clone(),
        result: String::new(),
        moves: 0,
        notes: String::new(),
    }
}

fn summary(contest: &Contest, set: &PictureSet) -> Summary {
    let game = contest.game();
    let mut summary = bare_summary(contest.settings(), &set.origin);
    summary.moves = game.moves();
    if game.phase() == Phase::Over {
        let pairs: Vec<String> =
            game.scores().iter().map(|score| score.pairs.to_string()).collect();
        summary.stage = Stage::Finished;
        summary.result = pairs.join(":");
    }
    summary
}

/// A row for each move.
fn table_of_moves(contest: &Contest, set: &PictureSet) -> Vec<u8> {
    let end = contest.game();
    let mut game = Game::laid_out(
        end.spread().grid,
        &set.deck(),
        end.faces().to_vec(),
        end.spread().answers.is_some(),
        end.scores().len(),
    );
    let mut rows = vec![["move", "player", "first", "second", "result"].map(String::from).to_vec()];
    for &act in contest.acts() {
        let step = match act {
            Act::Touch(place, _) => game.touch(place),
            Act::PassTo(player) => {
                game.pass_to(player);
                None
            }
        };
        if let Some(Step::Second(played)) = step {
            rows.push(vec![
                game.moves().to_string(),
                contest.name(played.player).replace('_', " "),
                set.faces[played.first.face].title.clone(),
                set.faces[played.second.face].title.clone(),
                if played.is_hit() { "hit" } else { "miss" }.to_owned(),
            ]);
        }
    }
    spreadsheet::write(rows)
}

impl Saved for PexesoSession {
    type Preferences = ();
    const KIND: Kind = Kind::Pexeso;
    const EXPORT_ENDINGS: &[&str] = &[".csv"];

    fn settings(&self, (): ()) -> Fields {
        KeptSettings::of(self.contest(), self.set()).fields()
    }

    fn games(&self, (): ()) -> Vec<Snapshot> {
        if !self.contest().is_begun() {
            return Vec::new();
        }
        let fields = game(self.contest(), self.set());
        let summary = summary(self.contest(), self.set());
        vec![Snapshot::new(self.key(), library::Game { fields, summary })]
    }

    fn resume(
        &mut self,
        stored: &library::Game,
        _: Purpose,
        (): &mut (),
    ) -> Result<Id, ResumeError> {
        let mut players: Players = stored.fields.get("game-players")?;
        for player in &stored.summary.players {
            players.identify(player.seat, player.who.as_ref().and_then(|who| who.id));
        }
        let (contest, set) = read_game_of(&stored.fields, players)?;
        self.begin(contest, Rc::new(set));
        Ok(self.key())
    }

    fn follow_people(&mut self, people: &People) {
        self.update_people(people);
    }

    fn summarise(kept: &Fields) -> Result<Summary, ResumeError> {
        match read_game(kept) {
            Ok((contest, set)) => Ok(summary(&contest, &set)),
            Err(ResumeError::Waiting(_)) => {
                let settings =
                    Settings { players: kept.get("game-players")?, ..Settings::default() };
                Ok(bare_summary(&settings, &read_origin(kept, "game-set")?))
            }
            Err(error) => Err(error),
        }
    }

    fn export(kept: &Fields) -> Result<Vec<u8>, InputError> {
        match read_game(kept) {
            Ok((contest, set)) => Ok(table_of_moves(&contest, &set)),
            Err(ResumeError::Damaged(fault) | ResumeError::Waiting(fault)) => Err(fault),
        }
    }

    fn rename(kept: &mut Fields, seat: usize, name: &str) -> String {
        let player = Player::of(&Who::named(name));
        for key in ["players", "game-players"] {
            if let Ok(mut players) = kept.get::<Players>(key) {
                players.put(seat, player.clone());
                kept.set(key, players.to_string());
            }
        }
        player.name().to_owned()
    }
}
