//! What finished games leave in the library: each person's result, and the best solitaires.

use super::contest::Contest;
use crate::files::printable;
use crate::library::{Change, GameResult, Kind, Library, PairTry, Reading, Who};
use crate::pexeso::rules::{Deck, Grid};
use crate::pexeso::sets::PictureSet;
use crate::pexeso::settings::Settings;
use std::collections::BTreeMap;

/// So many of a person's latest games with a set tell what they miss.
const RECENT_GAMES: usize = 10;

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

    /// The `set`'s deck, which in practice favours the pairs that these players have missed.
    pub fn deck(&self, set: &PictureSet, settings: &Settings) -> Deck {
        let favourites =
            if settings.practises { self.missed_pairs(set, settings) } else { Vec::new() };
        Deck { favourites, ..set.deck() }
    }

    /// The pairs of the `set` that any of the players have lately missed, each with how often.
    fn missed_pairs(&self, set: &PictureSet, settings: &Settings) -> Vec<(usize, usize)> {
        let people: Vec<Who> =
            (0..settings.players.len()).filter_map(|seat| settings.who(seat)).collect();
        let title = printable(set.name());
        let reading = self.library.read(move |database| {
            let mut counts = BTreeMap::<String, usize>::new();
            for who in &people {
                for pair in database.missed_pairs(who, &title, RECENT_GAMES)? {
                    *counts.entry(pair).or_default() += 1;
                }
            }
            Ok(counts)
        });
        let Some(counts) = reading.answer() else { return Vec::new() };
        let with_count = |pair: usize| Some((pair, *counts.get(&set.pair_title(pair))?));
        (0..set.pairs()).filter_map(with_count).collect()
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
                ..GameResult::new(Kind::Pexeso, who, &printable(set.name()))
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
