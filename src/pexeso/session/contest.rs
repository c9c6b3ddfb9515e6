//! A game with its players: keeps the computers' memories up to date, and moves for them.

use super::players::Computer;
use crate::chance::Chance;
use crate::pexeso::computer::choice::{self, Reason, Strategy};
use crate::pexeso::computer::memory::{Memory, Recall};
use crate::pexeso::computer::talk::Commentary;
use crate::pexeso::rules::game::{AfterHit, Game, Move, Phase, Step};
use crate::pexeso::rules::grid::Place;
use crate::pexeso::rules::{Deck, Face, Grid};
use crate::pexeso::sets::PictureSet;
use crate::pexeso::settings::{Level, Mind, Settings};
use std::collections::BTreeSet;

/// With the deal, these are the whole of a contest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    /// A computer has a reason for each card that it turns up.
    Touch(Place, Option<Reason>),
    PassTo(usize),
}

pub struct Contest {
    seed: u64,
    settings: Settings,
    game: Game,
    /// Indexed by `Computer`, and then by the seats that may have their own.
    memories: Vec<Memory>,
    /// Each move of a person whose first card's mate had been shown.
    chances: Vec<Move>,
    /// Each move that found a pair.
    hits: Vec<Move>,
    chance: Chance,
    commentary: Commentary,
    acts: Vec<Act>,
    /// Misses since a card was last shown for the first time.
    idle_moves: usize,
}

impl Contest {
    /// The `deck` must fill the grid. Computers sit out a face-up game, which tests no memory.
    pub fn new(seed: u64, grid: Grid, deck: &Deck, mut settings: Settings) -> Self {
        if settings.mode.is_face_up() {
            settings = settings.without_computers();
        }
        let in_halves = settings.has_halves || settings.mode.is_face_up();
        let mut chance = Chance::new(seed);
        let mut game = Game::deal(grid, deck, in_halves, settings.players.len(), &mut chance);
        if settings.mode.is_face_up() {
            // Else a player who knows every pair would leave the others no turn.
            game.lay_face_up(AfterHit::NextPlayer);
        }
        Self::of(seed, game, settings, chance)
    }

    /// A kept deal, on which its acts are to be repeated.
    pub(in crate::pexeso) fn laid_out(seed: u64, game: Game, settings: Settings) -> Self {
        // The seed's own numbers shuffled the cards, and must not guide the computer.
        Self::of(seed, game, settings, Chance::new(!seed))
    }

    fn of(seed: u64, game: Game, settings: Settings, chance: Chance) -> Self {
        let memories = minds(&settings).map(|mind| Memory::new(mind.capacity)).collect();
        Self {
            seed,
            settings,
            game,
            memories,
            chance,
            commentary: Commentary::default(),
            acts: Vec::new(),
            chances: Vec::new(),
            hits: Vec::new(),
            idle_moves: 0,
        }
    }

    pub fn acts(&self) -> &[Act] {
        &self.acts
    }

    /// Returns whether the rules allow it.
    pub(in crate::pexeso) fn repeat(&mut self, act: Act) -> bool {
        match act {
            Act::Touch(place, reason) => {
                place < self.game.spread().grid.cards() && self.play(place, reason).is_some()
            }
            Act::PassTo(player) => player < self.settings.players.len() && self.pass_to(player),
        }
    }

    /// The computer's opening moves against a person do not count.
    pub fn is_begun(&self) -> bool {
        if self.computer().is_none() && matches!(self.game.phase(), Phase::OneUp(_)) {
            return true;
        }
        let players = &self.settings.players;
        let has_people = players.iter().any(|player| player.computer().is_none());
        for (player, score) in players.iter().zip(self.game.scores()) {
            let counts = player.computer().is_none() || !has_people;
            if counts && score.moves > 0 {
                return true;
            }
        }
        false
    }

    /// Whether one person has played it all, with no computer's help.
    pub fn is_solitaire(&self) -> bool {
        let players = &self.settings.players;
        let is_one_person = players.len() == 1 && players[0].computer().is_none();
        is_one_person && self.acts.iter().all(|act| matches!(act, Act::Touch(_, None)))
    }

    /// Whether the deal is the kind for which records and averages are kept.
    pub fn is_usual_deal(&self) -> bool {
        let game = &self.game;
        !game.is_face_up() && game.spread().answers.is_none() && !game.has_shared_mates()
    }

    /// In the order of the `set`, so that they give no place away.
    pub fn dealt_pairs(&self, set: &PictureSet) -> Vec<usize> {
        let pairs: BTreeSet<usize> =
            self.game.faces().iter().map(|&face| set.pair_of(face)).collect();
        pairs.into_iter().collect()
    }

    pub fn chances(&self) -> &[Move] {
        &self.chances
    }

    /// A card of each pair that the `player` has won, the latest last.
    pub fn pile(&self, player: usize) -> Vec<Face> {
        self.hits.iter().filter(|hit| hit.player == player).map(|hit| hit.first.face).collect()
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn memory(&self, computer: Computer) -> &Memory {
        &self.memories[computer as usize]
    }

    pub fn commentary(&self) -> &Commentary {
        &self.commentary
    }

    pub fn name(&self, player: usize) -> &str {
        self.settings.players[player].name()
    }

    /// The type of computer whose turn it is.
    pub fn computer(&self) -> Option<Computer> {
        if self.game.phase() == Phase::Over {
            return None;
        }
        self.settings.players[self.game.turn()].computer()
    }

    /// Goes on under new settings, which must have as many players as the old.
    pub fn adopt(&mut self, settings: Settings) {
        let shared = self.memories[0].clone();
        self.memories.resize(minds(&settings).count(), shared);
        for (memory, mind) in self.memories.iter_mut().zip(minds(&settings)) {
            memory.capacity = mind.capacity;
        }
        self.settings = Settings { mode: self.settings.mode, ..settings };
    }

    pub fn pass_to(&mut self, player: usize) -> bool {
        let is_passed = self.game.pass_to(player);
        if is_passed {
            self.acts.push(Act::PassTo(player));
        }
        is_passed
    }

    /// Whether a person's touch would turn this card, up or back.
    pub fn would_turn(&self, place: Place) -> bool {
        self.computer().is_none() && self.game.clone().touch(place).is_some()
    }

    /// A person's touch, which does nothing in a computer's turn.
    pub fn touch(&mut self, place: Place) -> Option<Step> {
        if self.computer().is_some() { None } else { self.play(place, None) }
    }

    /// Turns one card up or back, if it is a computer's turn.
    pub fn step_computer(&mut self) -> Option<Step> {
        self.computer()?;
        let spread = self.game.spread();
        let memory = &self.memories[self.speaker()];
        let strategy = self.settings.mind(self.game.turn())?.strategy;
        let players = self.settings.players.len();
        // Alone there is nobody to outwit. After a round of waiting, someone has to go on.
        let strategy =
            if strategy == Strategy::Expert && players == 1 { Strategy::Open } else { strategy };
        let plan = strategy.plan(self.game.pairs_left(), memory, self.idle_moves < players);
        let choice = match self.game.phase() {
            Phase::Ready => choice::choose_first(spread, memory, plan, &mut self.chance),
            Phase::OneUp(first) => {
                choice::choose_second(spread, memory, plan, first, &mut self.chance)
            }
            Phase::Missed(place, _) | Phase::HalfCleared(place) => return self.play(place, None),
            Phase::Over => return None,
        };
        self.play(choice.place, Some(choice.reason))
    }

    /// The memory of the computer whose turn it is. The kibitzer speaks from the @ memory.
    fn speaker(&self) -> usize {
        let Some(computer) = self.computer() else { return Computer::At as usize };
        let turn = self.game.turn();
        if self.settings.own_level(turn).is_some() {
            self.settings.minds.len() + turn
        } else {
            computer as usize
        }
    }

    fn play(&mut self, place: Place, reason: Option<Reason>) -> Option<Step> {
        let speaker = self.speaker();
        let step = self.game.touch(place)?;
        self.acts.push(Act::Touch(place, reason));
        match step {
            Step::First(card) => {
                self.commentary =
                    Commentary::on_first(self.game.turn(), card, reason, &self.memories[speaker])
            }
            Step::Second(played) => self.follow_move(played, reason, speaker),
            Step::TurnedBack => {}
        }
        Some(step)
    }

    /// Comments on a move from the `speaker`'s memory as it was, and then shows it to all memories.
    fn follow_move(&mut self, played: Move, reason: Option<Reason>, speaker: usize) {
        let memory = &self.memories[speaker];
        self.commentary.on_second(played, reason, memory);
        let is_persons = reason.is_none();
        let is_chance = if self.game.is_face_up() {
            // The last pair is left over, and shows nothing of what is known.
            self.game.phase() != Phase::Over
        } else {
            memory.mate(played.first).is_some()
        };
        if is_persons && is_chance {
            self.chances.push(played);
        }
        if played.is_hit() {
            self.hits.push(played);
        }
        let is_new = |place: Place| memory.recall(place) == Recall::NeverShown;
        if is_new(played.first.place) || is_new(played.second.place) {
            self.idle_moves = 0;
        } else if !played.is_hit() {
            self.idle_moves += 1;
        }
        let is_spiteful = reason == Some(Reason::Spite) && !played.is_hit();
        for (owner, memory) in self.memories.iter_mut().enumerate() {
            if is_spiteful && owner == speaker {
                memory.see_spiteful(played);
            } else {
                memory.see(played);
            }
        }
    }
}

/// One for each memory.
fn minds(settings: &Settings) -> impl Iterator<Item = Mind> {
    let of_seats = settings.levels.iter().map(|level| level.map_or(settings.minds[0], Level::mind));
    settings.minds.into_iter().chain(of_seats)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::messages::Choice;
    use crate::pexeso::computer::talk::Remark;

    fn contest(seed: u64, grid: Grid, players: &str, minds: [Mind; 2]) -> Contest {
        Contest::new(
            seed,
            grid,
            &Deck::of_twins(64),
            Settings { players: players.parse().unwrap(), minds, ..Settings::default() },
        )
    }

    #[test]
    fn any_computers_finish_any_game_and_never_claim_what_they_do_not_know() {
        let mut chance = Chance::new(1);
        for seed in 0..400 {
            let grid = Grid::new(2 + chance.below(5), 1 + chance.below(5)).unwrap();
            let minds = [0, 1].map(|_| {
                let strategy = chance.pick(Strategy::ALL).unwrap();
                Mind::new(
                    chance.pick(&[0, 1, 3, 100]).unwrap(),
                    chance.pick(&[0, 5, 100]).unwrap(),
                    strategy,
                )
            });
            let players = chance.pick(&["@a", "@a *b", "*a @b *c"]).unwrap().parse().unwrap();
            let settings =
                Settings { players, minds, has_halves: seed % 4 > 1, ..Settings::default() };
            let looks = (seed % 2 == 1).then(|| {
                (0..40).map(|face| if face % 2 == 1 { face % 14 } else { face }).collect()
            });
            let mut contest =
                Contest::new(seed, grid, &Deck { looks, ..Deck::of_twins(20) }, settings);
            for step in std::iter::from_fn(|| {
                Some((contest.step_computer()?, contest.commentary().clone()))
            })
            .take(100_000)
            {
                if let (Step::Second(played), commentary) = step {
                    let is_sure = commentary
                        .remarks
                        .iter()
                        .any(|remark| matches!(remark, Remark::KnowsBoth | Remark::KnowsSecond));
                    assert_eq!(
                        played.is_hit(),
                        is_sure || commentary.remarks.contains(&Remark::Lucky),
                        "{commentary:?}"
                    );
                }
            }
            assert_eq!(contest.game().phase(), Phase::Over, "seed {seed}");
        }
    }

    #[test]
    fn each_seat_plays_at_its_own_level() {
        let seats = [Level::Toddler, Level::Perfect, Level::Easy]
            .map(|level| (level.to_string(), Some(level.mind())));
        let settings = Settings::default().seating(&seats).unwrap();
        let mut pairs = [0; 3];
        for seed in 0..30 {
            let mut contest =
                Contest::new(seed, Grid::default(), &Deck::of_twins(64), settings.clone());
            while contest.step_computer().is_some() {}
            for (total, score) in pairs.iter_mut().zip(contest.game().scores()) {
                *total += score.pairs;
            }
        }
        assert!(pairs[0] < pairs[2] && 2 * pairs[2] < pairs[1], "{pairs:?}");
    }

    #[test]
    fn experts_wait_for_one_round_at_most() {
        let mut longest = 0;
        for seed in 0..50 {
            let mut contest =
                contest(seed, Grid::default(), "@a *b", [Mind::new(999, 999, Strategy::Expert); 2]);
            while contest.step_computer().is_some() {
                longest = longest.max(contest.idle_moves);
            }
        }
        assert_eq!(longest, 2);
    }

    #[test]
    fn each_type_has_one_memory_that_sees_everyone() {
        let minds = [Mind::new(2, 2, Strategy::Open), Mind::new(1, 1, Strategy::Open)];
        let mut contest = contest(1, Grid::default(), "Eva Jan *Bot", minds);
        for place in [0, 1, 0, 1, 2, 3, 2, 3] {
            assert!(contest.touch(place).is_some());
        }
        let known = |computer: Computer| contest.memory(computer).cards(Recall::Exact).count();
        assert_eq!((known(Computer::At), known(Computer::Star)), (4, 2));
        assert_eq!(contest.touch(9), None);
    }

    #[test]
    fn the_kibitzer_uses_the_at_memory_though_no_at_plays() {
        let minds = [Mind::new(5, 5, Strategy::Open), Mind::new(0, 0, Strategy::Open)];
        let mut contest = contest(1, Grid::default(), "Eva Jan *Bot", minds);
        for place in [0, 1, 0, 1, 2, 1] {
            contest.touch(place);
        }
        assert_eq!(contest.commentary().remarks[1], Remark::KnewIt);
    }
}
