//! A player's guesses, boiled down to clues about whether the next one will repeat the last.
//! Every clue is the same with Y and N swapped, so one study's taste for heads is not learnt.
//! The model files have a weight for each clue: after any change here, fit them again.

const LAGS: usize = 8;
/// The lags at which a player's style, such as a love of pairs, shows best.
const SHORT_LAGS: usize = 4;
const LONGEST_RUN: usize = 6;
const SWITCH_ORDERS: usize = 6;
const GUESS_ORDERS: usize = 4;
const VOTES_OF_DOUBT: f32 = 15.0;
/// Makes a typical lean about as large as the other clues, which suits the weight decay.
const LEAN_SCALE: f32 = 5.0;

pub const CLUES: usize = 56;
pub type Clues = [f32; CLUES];

/// How much of a player's past is in view: one game, or all that they have played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Reach {
    #[default]
    Game,
    Life,
}

impl Reach {
    fn memory(self) -> Memory {
        match self {
            Self::Game => Memory { in_context: 0.95, lately: 0.88, overall: 0.98 },
            Self::Life => Memory { in_context: 0.99, lately: 0.95, overall: 0.997 },
        }
    }
}

/// The share of each kind of tally that stays at a new vote.
struct Memory {
    in_context: f32,
    lately: f32,
    overall: f32,
}

/// A fading sum of votes for and against.
#[derive(Clone, Copy, Default)]
struct Tally {
    sum: f32,
    count: f32,
}

impl Tally {
    fn add(&mut self, vote: f32, memory: f32) {
        self.sum = memory * self.sum + vote;
        self.count = memory * self.count + 1.0;
    }

    /// The mean vote, scaled, and drawn towards zero while votes are few.
    fn lean(self) -> f32 {
        LEAN_SCALE * self.sum / (self.count + VOTES_OF_DOUBT)
    }
}

#[derive(Clone, Copy, Default)]
struct Trends {
    /// Y against N.
    balance: Tally,
    /// Agreement with the guess made one flip before, two flips before, and so on.
    echoes: [Tally; LAGS],
}

#[derive(Clone, Default)]
pub struct Habits {
    reach: Reach,
    /// The latest is in the lowest bit.
    guesses: usize,
    length: usize,
    /// Repeats against switches, after each sequence of repeats and switches, from the empty one.
    after_switches: [[Tally; 1 << (SWITCH_ORDERS - 1)]; SWITCH_ORDERS],
    /// Repeats against switches, after each sequence of one guess or more.
    after_guesses: [[Tally; 1 << GUESS_ORDERS]; GUESS_ORDERS],
    lately: Trends,
    overall: Trends,
}

impl Habits {
    pub fn new(reach: Reach) -> Self {
        Self { reach, ..Self::default() }
    }

    pub fn last_guess(&self) -> Option<bool> {
        if self.length > 0 { Some(self.guesses & 1 == 1) } else { None }
    }

    pub fn observe(&mut self, guess: bool) {
        let repeat = sign(Some(guess) == self.last_guess());
        let Memory { in_context, lately, overall } = self.reach.memory();
        for order in 0..SWITCH_ORDERS.min(self.length) {
            let context = self.switch_context(order);
            self.after_switches[order][context].add(repeat, in_context);
        }
        for order in 0..GUESS_ORDERS.min(self.length) {
            let context = self.guess_context(order);
            self.after_guesses[order][context].add(repeat, in_context);
        }
        let agreements = self.agreements();
        for (trends, memory) in [(&mut self.lately, lately), (&mut self.overall, overall)] {
            trends.balance.add(sign(guess), memory);
            for (echo, agreement) in trends.echoes.iter_mut().zip(agreements) {
                echo.add(repeat * agreement, memory);
            }
        }
        self.guesses = self.guesses << 1 | usize::from(guess);
        self.length += 1;
    }

    pub fn clues(&self) -> Clues {
        let agreements = self.agreements();
        let run = agreements.iter().take_while(|&&agreement| agreement > 0.0).count();
        let earliness = 4.0 / (self.length as f32 + 4.0);
        let mut clues = Vec::with_capacity(CLUES);
        clues.extend([1.0, earliness]);

        // What was just played.
        clues.extend(agreements[1..].iter().map(|agreement| 0.5 * agreement));
        clues.extend((1..=SHORT_LAGS).map(|back| 0.5 * agreements[back] * agreements[back + 1]));
        clues.extend((2..=LONGEST_RUN).map(|length| f32::from(run.min(LONGEST_RUN) == length)));

        // What this player did next at such moments before.
        for (order, tallies) in self.after_switches.iter().enumerate() {
            clues.push(tallies[self.switch_context(order)].lean());
        }
        for (order, tallies) in self.after_guesses.iter().enumerate() {
            clues.push(tallies[self.guess_context(order)].lean());
        }
        for Trends { balance, echoes } in [&self.lately, &self.overall] {
            clues.push(balance.lean() * self.last_guess().map_or(0.0, sign));
            clues.extend(
                echoes.iter().zip(agreements).map(|(echo, agreement)| echo.lean() * agreement),
            );
        }

        // What kind of player this is, whatever the moment.
        let style = [
            &self.overall.echoes[1..=SHORT_LAGS],
            &self.after_switches[1][..2],
            &self.after_switches[2][..4],
        ];
        clues.extend(style.into_iter().flatten().map(|tally| tally.lean()));
        clues.try_into().expect("CLUES counts the clues")
    }

    fn switch_context(&self, order: usize) -> usize {
        (self.guesses ^ self.guesses >> 1) % (1 << order)
    }

    fn guess_context(&self, order: usize) -> usize {
        self.guesses % (2 << order)
    }

    /// Whether each guess, from the last one back, matches the last. Zero before the game began.
    fn agreements(&self) -> [f32; LAGS] {
        std::array::from_fn(|back| {
            if back < self.length {
                sign((self.guesses ^ self.guesses >> back) & 1 == 0)
            } else {
                0.0
            }
        })
    }
}

fn sign(is_positive: bool) -> f32 {
    if is_positive { 1.0 } else { -1.0 }
}
