//! What finished games leave in the library: each person's result, and the best solitaires.

use super::contest::Contest;
use super::results;
use super::schedule::{Schedule, arrange};
use crate::library::{Change, GameResult, Kind, Library, PairTry, Reading, Who};
use crate::pexeso::rules::{Deck, Grid};
use crate::pexeso::sets::PictureSet;
use crate::pexeso::settings::Settings;
use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap};

pub struct Records {
    library: Library,
    /// Those of the person who was last asked about.
    bests: RefCell<Option<Bests>>,
}

struct Bests {
    who: Who,
    /// The fewest moves, by the number of cards. So 4x3 and 3x4 are one size.
    moves: Reading<BTreeMap<usize, usize>>,
}

impl Records {
    pub fn new(library: &Library) -> Self {
        Self { library: library.clone(), bests: RefCell::default() }
    }

    /// Of the one person who plays with these `settings`.
    pub fn best(&self, settings: &Settings, grid: Grid) -> Option<usize> {
        let who = settings.who(0)?;
        let mut known = self.bests.borrow_mut();
        known.take_if(|bests| bests.who != who);
        let bests = known.get_or_insert_with(|| Bests {
            who: who.clone(),
            moves: self.library.read(move |database| database.best_solitaires(&who)),
        });
        bests.moves.answer()?.get(&grid.cards()).copied()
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

    /// The `contest` is over. Returns whether its player has beaten an earlier best solitaire.
    pub fn note(&mut self, contest: &Contest, set: &PictureSet) -> bool {
        let game = contest.game();
        let is_ranked = contest.is_solitaire() && contest.is_usual_deal();
        let mut is_record = false;
        if is_ranked {
            // Another window may have set one meanwhile.
            self.bests.take();
            let best = self.best(contest.settings(), game.spread().grid);
            is_record = best.is_some_and(|best| game.moves() < best);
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
        self.bests.take();
        is_record
    }
}

impl Default for Records {
    fn default() -> Self {
        Self::new(&Library::default())
    }
}
