//! What finished games leave in the library: each person's result, and the best solitaires.

use super::contest::Contest;
use super::results;
use super::schedule::{Schedule, arrange};
use crate::library::{Change, GameResult, Kind, Library, PairTry, Reading, Who};
use crate::pexeso::rules::{Deck, Grid};
use crate::pexeso::sets::PictureSet;
use crate::pexeso::settings::Settings;
use std::collections::{BTreeMap, HashMap};

pub struct Records {
    library: Library,
    /// The fewest moves, by the number of cards. So 4x3 and 3x4 are one size.
    bests: Reading<BTreeMap<usize, usize>>,
}

impl Records {
    pub fn new(library: &Library) -> Self {
        let bests = library.ask(|database| database.best_solitaires());
        Self { library: library.clone(), bests }
    }

    pub fn best(&self, grid: Grid) -> Option<usize> {
        self.bests.answer()?.get(&grid.cards()).copied()
    }

    /// The `set`'s deck, which in practice begins with the pairs that are due for these players.
    pub fn deck(&self, set: &PictureSet, settings: &Settings) -> Deck {
        let mut deck = set.deck();
        if settings.practises {
            arrange(&mut deck, &self.schedules(set, settings), 0);
        }
        deck
    }

    /// One for each person who plays, in which today is day 0.
    fn schedules(&self, set: &PictureSet, settings: &Settings) -> Vec<Schedule> {
        let people: Vec<Who> =
            (0..settings.players.len()).filter_map(|seat| settings.who(seat)).collect();
        let titles = [false, true].map(|is_face_up| results::title(set, is_face_up));
        let reading = self.library.read(move |database| {
            let mut histories = Vec::new();
            for who in &people {
                histories.push(database.pair_history(who, &titles)?);
            }
            Ok(histories)
        });
        let Some(histories) = reading.answer() else { return Vec::new() };
        let mut by_title = HashMap::<String, Vec<usize>>::new();
        for pair in 0..set.pairs() {
            by_title.entry(set.pair_title(pair)).or_default().push(pair);
        }
        let mut schedules = Vec::new();
        for history in histories {
            let mut schedule = Schedule::default();
            for tried in history {
                for &pair in by_title.get(&tried.pair).into_iter().flatten() {
                    schedule.note(pair, -tried.days_ago, tried.is_right);
                }
            }
            schedules.push(schedule);
        }
        schedules
    }

    /// The `contest` is over. Returns whether it has beaten an earlier best solitaire.
    pub fn note(&mut self, contest: &Contest, set: &PictureSet) -> bool {
        let game = contest.game();
        let is_ranked = contest.is_solitaire() && contest.is_usual_deal();
        let mut is_record = false;
        if is_ranked {
            // Another window may have set one meanwhile.
            self.read_bests();
            is_record = self.best(game.spread().grid).is_some_and(|best| game.moves() < best);
        }
        for (seat, score) in game.scores().iter().enumerate() {
            let Some(who) = contest.settings().who(seat) else { continue };
            let mut tries = Vec::new();
            for chance in contest.chances().iter().filter(|chance| chance.player == seat) {
                let pair = set.pair_title(set.pair_of(chance.first.face));
                tries.push(PairTry { pair, is_right: chance.is_hit() });
            }
            self.library.change(Change::AddResult(GameResult {
                size: game.spread().grid.cards(),
                moves: score.moves,
                score: score.pairs,
                chances: tries.len(),
                tries,
                is_ranked,
                ..GameResult::new(Kind::Pexeso, who, &results::title(set, game.is_face_up()))
            }));
        }
        if is_ranked {
            self.read_bests();
        }
        is_record
    }

    fn read_bests(&mut self) {
        self.bests = self.library.read(|database| database.best_solitaires());
    }
}

impl Default for Records {
    fn default() -> Self {
        Self::new(&Library::default())
    }
}
