//! Times the opening, indexing and searching of collections of random games.

use crate::chance::Chance;
use crate::collection::{Collection, Format, IndexCache, IndexedGames, PositionIndex, Searchable};
use crate::damas::pdn::{Pdn, new_record, write_whole};
use crate::damas::rules::{Position, Route};
use crate::files::{self, Decoded, MEGABYTE};
use crate::record::Record;
use crate::side::Side;
use std::hint::black_box;
use std::io::{BufWriter, Write};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

/// Games, and the most single moves in each. A million long games would be past the limit of size.
const SIZES: [(usize, usize); 4] = [(10_000, 60), (100_000, 60), (100_000, 8), (1_000_000, 8)];
const ROWS_IN_VIEW: usize = 20;

/// Prints a line for each size. The peer is reading the same file and counting its lines.
pub fn collections() {
    for (count, plies) in SIZES {
        let file = tempfile::NamedTempFile::new().expect("a scratch file can be made");
        let mut out = BufWriter::new(&file);
        let mut chance = Chance::new(1);
        for _ in 0..count {
            let game = write_whole(&random_record(plies, &mut chance));
            out.write_all(game.as_bytes()).expect("the disk has room");
        }
        out.flush().expect("the disk has room");
        let (bytes, reading) = timed(|| {
            files::read(file.path(), Pdn::MAX_BYTES)
                .map(|bytes| black_box((files::text(&bytes).lines().count(), bytes.len())).1)
        });
        let (games, opening) = timed(|| {
            let games =
                Collection::<Pdn>::open(file.path(), None).expect("it is within the limits");
            black_box((
                (0..ROWS_IN_VIEW).map(|index| games.details(index)).collect::<Vec<_>>(),
                games.source(Some(0)),
            ));
            games
        });
        let (index, indexing) = timed(|| PositionIndex::of(&games, &AtomicBool::new(false)));
        // Every game reaches the start, so that is the slowest search.
        let (found, search) = timed(|| index.find(Position::START.key()).games.len());
        assert_eq!(found, count);
        let megabytes = bytes.unwrap_or_default() >> 20;
        let ratio = opening.div_duration_f32(reading);
        println!(
            "{count} games of {plies} plies, {megabytes} MB: open {opening:.2?} ({ratio:.1} times reading it), index {indexing:.2?}, search {search:.2?}, memory {}",
            resident_memory()
        );
        drop(index);
        time_reference(games, count);
    }
}

/// A reference is ready when the moves from the starting position can be shown.
fn time_reference(games: Collection<Pdn>, count: usize) {
    let folder = tempfile::tempdir().expect("a scratch folder can be made");
    let cache = IndexCache::within(Some(folder.path()));
    let path = games.path().to_owned();
    let (_, first) = timed(|| IndexedGames::of(Arc::new(games), &cache, &AtomicBool::new(false)));
    let (found, second) = timed(|| match Searchable::<Pdn>::open(&path, None, "", &cache) {
        Ok(Decoded::Read(Searchable::Indexed(reference))) => {
            reference.index.find(Position::START.key()).games.len()
        }
        _ => panic!("the index is not in the cache"),
    });
    assert_eq!(found, count);
    println!("  as a reference: indexed and cached in {first:.2?}, ready again in {second:.2?}");
}

pub fn random_record(plies: usize, chance: &mut Chance) -> Record<Route> {
    let mut record = new_record(Position::START);
    let mut position = Position::START;
    record.tags_mut().remove("Event");
    for side in Side::BOTH {
        record.tags_mut().set(side.tag(), &format!("P{}", chance.below(1000)));
    }
    while record.ply() < plies && position.can_move() {
        let mut routes = position.routes();
        let route = routes.swap_remove(chance.below(routes.len()));
        position = position.after(route.effect());
        record.play(position.side().other(), route);
    }
    record
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    (work(), start.elapsed())
}

fn resident_memory() -> String {
    let status = files::read(Path::new("/proc/self/status"), MEGABYTE)
        .map(|bytes| files::text(&bytes))
        .unwrap_or_default();
    status
        .lines()
        .find_map(|line| line.strip_prefix("VmRSS:"))
        .unwrap_or("unknown")
        .trim()
        .to_owned()
}
