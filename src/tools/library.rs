//! Times the library at three sizes. The peer is a line appended to a plain file and synced.

use super::damas::collections::random_record;
use crate::chance::Chance;
use crate::damas::rules::Route;
use crate::damas::session::Checkers;
use crate::files::{self, MEGABYTE};
use crate::flip::rules::{CoinKind, Rules};
use crate::flip::session::{FlipAction, FlipSession};
use crate::game_log::GameLog;
use crate::keep::Home;
use crate::library::{
    Change, Game, GameKeeper, Id, Kind, Library, Saved, Shelf, Snapshot, StoredGame, Who,
};
use crate::record::Record;
use crate::session::{Seat, Session, game_of_record};
use std::fs::File;
use std::io::Write;
use std::path::Path;
use std::time::{Duration, Instant};

const SIZES: [usize; 3] = [1_000, 10_000, 100_000];
const PLIES: usize = 60;
/// So many different games fill the library, each many times.
const SAMPLES: usize = 1_000;
const TIMED_GAMES: usize = 15;
const LINES_IN_A_PAGE: usize = 50;
const GUESSES: u32 = 3_000;

/// Prints a line for each size, in a temporary folder under `TMPDIR`.
pub fn library() {
    let mut chance = Chance::new(1);
    let samples: Vec<Record<Route>> = (0..SAMPLES).map(|_| sample(&mut chance)).collect();
    for size in SIZES {
        let folder = tempfile::tempdir().expect("a scratch folder can be made");
        let home = Home::at(folder.path());
        fill(&open(&home), &samples, size);
        let peer = time_peer(folder.path());
        let in_peers =
            |time: Duration| format!("{time:.2?} ({:.1} peers)", time.div_duration_f32(peer));
        let opening = time_list(&home, "");
        let search = time_list(&home, "p12 fine");
        let library = open(&home);
        let mut moves = Costs::default();
        let mut endings = Costs::default();
        for record in &samples[..TIMED_GAMES] {
            play(&library, record, &mut moves, &mut endings);
        }
        let guesses = guess(&library);
        println!("{size} games, with a peer of {peer:.2?}:");
        println!("  a move {}, {}", in_peers(moves.median()), moves.most_bytes());
        println!("  a finished game {}", in_peers(endings.median()));
        println!(
            "  any of {GUESSES} guesses {}, {}",
            in_peers(guesses.median()),
            guesses.most_bytes()
        );
        println!("  My games opens in {opening:.2?}, and with a search in {search:.2?}");
    }
}

fn open(home: &Home) -> Library {
    crate::app::library::open(home, Library::TERMINALS_PATIENCE)
}

/// Every tenth has a note.
fn sample(chance: &mut Chance) -> Record<Route> {
    let mut record = random_record(PLIES, chance);
    record.tags_mut().set("Result", "1-0");
    if chance.happens(0.1) {
        let last = record.here();
        record[last].note = "A fine ending, worth another look.".to_owned();
    }
    record
}

fn fill(library: &Library, samples: &[Record<Route>], size: usize) {
    let games: Vec<Game> = samples.iter().map(game_of_record::<Checkers>).collect();
    for _ in 0..size / games.len() {
        let row = |game: &Game| StoredGame::new(Id::fresh(), Kind::Checkers, game.clone());
        library.change_all(games.iter().map(row).map(Change::AddGame).collect());
        library.flush();
    }
}

fn time_peer(folder: &Path) -> Duration {
    let mut file = File::create(folder.join("peer")).expect("a scratch file can be made");
    let mut costs = Costs::default();
    for _ in 0..200 {
        costs.measure(|| {
            file.write_all(b"11-15\n").and_then(|()| file.sync_all()).expect("the disk has room");
        });
    }
    costs.median()
}

/// With a connection of its own, so that SQLite has nothing cached.
fn time_list(home: &Home, search: &'static str) -> Duration {
    let start = Instant::now();
    let lines = open(home).read(move |database| {
        let ids = database.find_games(Kind::Checkers, Shelf::All, search)?;
        ids.iter().take(LINES_IN_A_PAGE).map(|&id| database.line(id)).collect::<Result<Vec<_>, _>>()
    });
    assert!(lines.answer().is_some(), "the list could be read");
    start.elapsed()
}

/// The last move also has the result, and the game is then left.
fn play(library: &Library, whole: &Record<Route>, moves: &mut Costs, endings: &mut Costs) {
    let mut keeper = GameKeeper::new(library, Kind::Checkers, Some(":0"));
    let key = Id::fresh();
    let mut record = Record::new(whole.tags().clone());
    record.tags_mut().remove("Result");
    for (side, route) in whole.line().iter().filter_map(|&id| whole[id].step.clone()) {
        record.play(side, route);
        moves.measure(|| {
            keeper.keep(vec![Snapshot::new(key, game_of_record::<Checkers>(&record))]);
            library.flush();
        });
    }
    endings.measure(|| {
        keeper.keep(vec![Snapshot::new(key, game_of_record::<Checkers>(whole))]);
        keeper.keep(Vec::new());
        library.refresh_people();
    });
}

/// The game goes on after them, since a result has all its guesses once more.
fn guess(library: &Library) -> Costs {
    let rules = Rules { coin: CoinKind::Fair, flips: GUESSES + 1 };
    let mut session = FlipSession::new(rules, Who::named("Ann"), 1, library, GameLog::default());
    let mut keeper = GameKeeper::new(library, Kind::Flip, Some(":0"));
    let mut costs = Costs::default();
    for turn in 0..GUESSES {
        session.act(Seat::Shared, FlipAction::Guess(turn % 3 == 0)).expect("the game goes on");
        costs.measure(|| {
            keeper.keep(session.games(()));
            library.flush();
        });
    }
    costs
}

#[derive(Default)]
struct Costs {
    times: Vec<Duration>,
    bytes: Vec<u64>,
}

impl Costs {
    fn measure(&mut self, work: impl FnOnce()) {
        let bytes_before = bytes_written();
        let start = Instant::now();
        work();
        self.times.push(start.elapsed());
        self.bytes.push(bytes_written() - bytes_before);
    }

    fn median(&self) -> Duration {
        let mut times = self.times.clone();
        times.sort();
        times[times.len() / 2]
    }

    fn most_bytes(&self) -> String {
        let most = self.bytes.iter().max().unwrap_or(&0);
        let last = self.bytes.last().unwrap_or(&0);
        format!(
            "at most {:.1} KB and the last {:.1} KB",
            *most as f32 / 1024.0,
            *last as f32 / 1024.0
        )
    }
}

/// By this process so far, as Linux counts them.
fn bytes_written() -> u64 {
    let counts = files::read(Path::new("/proc/self/io"), MEGABYTE).unwrap_or_default();
    let counts = files::text(&counts);
    let count = counts.lines().find_map(|line| line.strip_prefix("wchar:"));
    count.and_then(|count| count.trim().parse().ok()).unwrap_or(0)
}
