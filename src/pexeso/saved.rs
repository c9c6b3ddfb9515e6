//! Pexeso's games as rows of the library.

use super::computer::choice::Reason;
use super::rules::game::{AfterHit, Game, Phase, Step};
use super::rules::{Deck, Face, Grid};
use super::session::contest::{Act, Contest};
use super::session::play::PexesoSession;
use super::session::players::{Player, Players};
use super::sets::{Origin, PictureSet, SetError, SetList};
use super::settings::{KeptSettings, Mode, PEOPLE_KEY, SetRow, Settings};
use crate::files::{InputError, spreadsheet};
use crate::keep::Fields;
use crate::library::{
    self, Id, Kind, People, Purpose, ResumeError, Saved, Snapshot, Stage, Summary, Who,
};
use crate::messages::excerpt;
use crate::settings::SettingsTable;
use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;
use std::time::Duration;

const GAME_SET: SetRow = SetRow { key: "game-set" };
const GAME_MODE: &str = "game-mode";
/// A face-up game without it was begun when a hit kept the turn.
const HIT_PASSES: &str = "game-hit-passes";
const MILLISECONDS: &str = "game-milliseconds";
const REASONS: [(Reason, &str); 7] = [
    (Reason::KnowsBoth, "kb"),
    (Reason::GuessesBoth, "gb"),
    (Reason::KnowsSecond, "ks"),
    (Reason::GuessesSecond, "gs"),
    (Reason::Random, "r"),
    (Reason::Spite, "s"),
    (Reason::Waits, "w"),
];

fn kept_settings(contest: &Contest, set: &PictureSet) -> KeptSettings {
    KeptSettings {
        settings: contest.settings().clone(),
        grid: contest.game().spread().grid,
        set: Some(set.origin.clone()),
    }
}

/// Pictures go by file name, since a folder may gain or lose others.
fn game(contest: &Contest, set: &PictureSet) -> Fields {
    let word = |act: &Act| match *act {
        Act::Touch(place, None) => place.to_string(),
        Act::Touch(place, Some(reason)) => format!("{place}:{}", REASONS[reason as usize].1),
        Act::PassTo(player) => format!(">{player}"),
    };
    let faces = contest.game().faces();
    let mut fields = KeptSettings { set: None, ..kept_settings(contest, set) }
        .fields()
        .only(|key| key != PEOPLE_KEY)
        .with("game-players", &contest.settings().players)
        .with("game-cards", contest.game().spread().grid)
        .with("game-halves", contest.game().spread().answers.is_some())
        .with(GAME_MODE, contest.settings().mode)
        .with("seed", contest.seed())
        .with_list("deal", faces)
        .with_list("moves", contest.acts().iter().map(word));
    if contest.game().after_hit() == AfterHit::NextPlayer {
        fields.set(HIT_PASSES, true.to_string());
    }
    GAME_SET.write_origin(&set.origin, &mut fields);
    for &face in BTreeSet::from_iter(faces) {
        fields.set(&format!("face-{face}"), set.exact_name(face));
    }
    fields
}

pub(super) fn read_game(fields: &Fields) -> Result<(Contest, PictureSet), ResumeError> {
    read_game_of(fields, fields.get("game-players")?)
}

fn read_game_of(fields: &Fields, players: Players) -> Result<(Contest, PictureSet), ResumeError> {
    let mut origin = GAME_SET.read_origin(fields)?;
    let grid: Grid = fields.get("game-cards")?;
    // What is on a disk may come back, and what is built in will not.
    let absence = if origin.is_built_in() { ResumeError::Damaged } else { ResumeError::Waiting };
    let open = |origin: &Origin| {
        let set = fields
            .read(GAME_SET.key, |_| {
                let mut sets = SetList::open(None)?;
                sets.find(origin).and_then(|index| sets.preview(index))
            })
            .map_err(absence)?;
        let faces = read_deal(fields, grid, &set, absence)?;
        Ok::<_, ResumeError>((set, faces))
    };
    let mut opened = open(&origin);
    if opened.is_err()
        && let Some(earlier) = origin.earlier_versions().iter().find_map(|older| open(older).ok())
    {
        opened = Ok(earlier);
    }
    if opened.is_err() && !origin.is_built_in() && origin.reading.has_header.is_none() {
        // An earlier release may have dealt a row that is now taken for a header.
        origin.reading.has_header = Some(false);
        opened = open(&origin).or(opened);
    }
    let (set, faces) = opened?;
    let mode = if fields.text(GAME_MODE).is_some() { fields.get(GAME_MODE)? } else { Mode::Memory };
    let settings = Settings { players, mode, ..Settings::read(fields)? };
    let in_halves = fields.switch("game-halves") == Ok(true);
    let hit_passes = fields.switch(HIT_PASSES) == Ok(true);
    let after_hit = if hit_passes { AfterHit::NextPlayer } else { AfterHit::SamePlayer };
    let replay = |deck: &Deck| {
        let mut game = Game::laid_out(grid, deck, faces.clone(), in_halves, settings.players.len());
        if mode.is_face_up() {
            game.lay_face_up(after_hit);
        }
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
    summary.title = set.present_name().to_owned();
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
    if end.is_face_up() {
        game.lay_face_up(end.after_hit());
    }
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
        kept_settings(self.contest(), self.set()).fields()
    }

    fn games(&self, (): ()) -> Vec<Snapshot> {
        if !self.contest().is_begun() {
            return Vec::new();
        }
        let mut fields = game(self.contest(), self.set());
        if self.time().is_some() {
            fields.set(MILLISECONDS, self.kept_time().as_millis().to_string());
        }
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
        let mut milliseconds: u32 = 0;
        if stored.fields.text(MILLISECONDS).is_some() {
            milliseconds = stored.fields.get(MILLISECONDS)?;
        }
        self.begin(contest, Rc::new(set));
        self.set_time(Duration::from_millis(milliseconds.into()));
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
                Ok(bare_summary(&settings, &GAME_SET.read_origin(kept)?))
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
