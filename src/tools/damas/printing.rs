//! Times the printing of books of random games.

use super::collections::random_record;
use crate::chance::Chance;
use crate::collection::Collection;
use crate::damas::pdn::{Pdn, write_whole};
use crate::damas::session::Checkers;
use crate::gfx::pdf::Paper;
use crate::print::{GameToPrint, PrintJob, Printable};
use std::path::Path;
use std::sync::Arc;
use std::time::Instant;

const PLIES: usize = 60;
const PLIES_BETWEEN_NOTES: usize = 15;
const NOTE: &str =
    "This gives up the centre. It was better to wait, and to keep both wings guarded.";

/// Prints a line for each size. Each game has about four notes, each with a diagram.
pub fn printing() {
    for count in [100, 1_000, 10_000] {
        let mut chance = Chance::new(1);
        let text: String = (0..count).map(|_| annotated_game(&mut chance)).collect();
        let out = tempfile::NamedTempFile::new().expect("a scratch file can be made");
        let start = Instant::now();
        let games = Arc::new(Collection::<Pdn>::of(Path::new("games.pdn"), text.into(), None));
        let games = (0..count).map(|index| GameToPrint::InFile(games.clone(), index)).collect();
        let job =
            PrintJob::<Checkers> { games, layout: None, paper: Paper::A4, title: "Games".into() };
        job.save(out.path(), None, |error| panic!("{error}")).expect("the disk has room");
        let time = start.elapsed();
        let kilobytes = out.path().metadata().expect("it was saved").len() >> 10;
        println!("{count} games: {time:.2?}, {kilobytes} KB");
    }
}

fn annotated_game(chance: &mut Chance) -> String {
    let mut record = random_record(PLIES, chance);
    let line = record.line().to_vec();
    for id in line.into_iter().step_by(PLIES_BETWEEN_NOTES).skip(1) {
        record[id].note = NOTE.to_owned();
        record[id].properties = Checkers::toggle_diagram_mark(&record[id]);
    }
    write_whole(&record)
}
