//! Mechanical rules that a player may be following, weighed by Bayes against the fitted model.
//! The people in the data had no opponent, so all that the oracle knows of coins is here.

/// Records fade and weights drift back, so that a player who changes tack is caught again.
const MEMORY: f64 = 0.97;
const CHANCE_OF_CHANGING_RULE: f64 = 0.01;
/// How faithfully a strict rule is expected to be kept.
const FAITHFULNESS: f64 = 0.95;
/// How many flips of a record it takes to equal what was expected beforehand.
const FLIPS_OF_EXPECTATION: f64 = 4.0;

#[derive(Clone, Copy)]
enum Rule {
    /// Plays as the fitted model says.
    Human,
    /// Repeats the guess made this many flips ago.
    Period(u32),
    /// Repeats the coin of this many flips ago. For one flip, that is win-stay-lose-shift.
    FollowCoin(u32),
    OpposeCoin(u32),
    /// Stays or switches according to the hits and misses of the last one or two flips.
    React(u32),
}

impl Rule {
    /// Every rule, with its odds against `Human` when a game begins.
    fn with_odds() -> Vec<(Self, f64)> {
        let mut rules = vec![
            (Self::Human, 1.0),
            (Self::React(1), 0.03),
            (Self::React(2), 0.03),
            (Self::FollowCoin(1), 0.02),
            (Self::FollowCoin(2), 0.003),
            (Self::OpposeCoin(1), 0.003),
            (Self::OpposeCoin(2), 0.003),
        ];
        rules.extend((1..=6).map(|period| (Self::Period(period), 0.01)));
        rules.extend((7..=12).map(|period| (Self::Period(period), 0.001)));
        rules
    }

    /// The situation, and the guess that would keep the rule, once the game is long enough.
    fn call(self, past: Past) -> Option<(usize, bool)> {
        let ago = |bits: usize, lag: u32| {
            if past.length >= lag { Some(bits >> (lag - 1) & 1 == 1) } else { None }
        };
        match self {
            Self::Human => None,
            Self::Period(lag) => Some((0, ago(past.guesses, lag)?)),
            Self::FollowCoin(lag) => Some((0, ago(past.coins, lag)?)),
            Self::OpposeCoin(lag) => Some((0, !ago(past.coins, lag)?)),
            Self::React(flips) => {
                let misses = (past.guesses ^ past.coins) % (1 << flips);
                if past.length >= flips { Some((misses, past.guesses & 1 == 1)) } else { None }
            }
        }
    }
}

/// The history, with the latest flip in the lowest bit.
#[derive(Clone, Copy, Default)]
struct Past {
    guesses: usize,
    coins: usize,
    length: u32,
}

#[derive(Clone, Copy, Default)]
struct Record {
    kept: f64,
    broken: f64,
}

#[derive(Clone)]
struct Expert {
    rule: Rule,
    prior: f64,
    weight: f64,
    /// One for each situation that the rule tells apart.
    records: [Record; 4],
}

impl Expert {
    fn chance_of_guessing_yes(&self, past: Past, human_yes: f64) -> f64 {
        let Some((situation, call)) = self.rule.call(past) else { return human_yes };
        let Record { kept, broken } = self.records[situation];
        // Turns a chance of Y into a chance of the call, and back.
        let turned = |chance: f64| if call { chance } else { 1.0 - chance };
        let expected =
            if matches!(self.rule, Rule::React(_)) { turned(human_yes) } else { FAITHFULNESS };
        turned((kept + expected * FLIPS_OF_EXPECTATION) / (kept + broken + FLIPS_OF_EXPECTATION))
    }

    fn observe(&mut self, past: Past, human_yes: f64, guess: bool) {
        let yes = self.chance_of_guessing_yes(past, human_yes);
        self.weight *= if guess { yes } else { 1.0 - yes };
        if let Some((situation, call)) = self.rule.call(past) {
            let record = &mut self.records[situation];
            record.kept = MEMORY * record.kept + f64::from(guess == call);
            record.broken = MEMORY * record.broken + f64::from(guess != call);
        }
    }
}

/// Throughout, `human_yes` is the fitted model's chance that the guess in question is Y.
#[derive(Clone)]
pub struct Rules {
    experts: Vec<Expert>,
    past: Past,
}

impl Default for Rules {
    fn default() -> Self {
        let rules = Rule::with_odds();
        let total: f64 = rules.iter().map(|(_, odds)| odds).sum();
        let expert = |(rule, odds): (Rule, f64)| {
            let prior = odds / total;
            Expert { rule, prior, weight: prior, records: Default::default() }
        };
        Self { experts: rules.into_iter().map(expert).collect(), past: Past::default() }
    }
}

impl Rules {
    pub fn chance_of_guessing_yes(&self, human_yes: f64) -> f64 {
        let share =
            |expert: &Expert| expert.weight * expert.chance_of_guessing_yes(self.past, human_yes);
        self.experts.iter().map(share).sum()
    }

    pub fn observe(&mut self, human_yes: f64, guess: bool, coin: bool) {
        for expert in &mut self.experts {
            expert.observe(self.past, human_yes, guess);
        }
        let total: f64 = self.experts.iter().map(|expert| expert.weight).sum();
        for expert in &mut self.experts {
            expert.weight /= total;
            expert.weight += CHANCE_OF_CHANGING_RULE * (expert.prior - expert.weight);
        }
        self.past = Past {
            guesses: self.past.guesses << 1 | usize::from(guess),
            coins: self.past.coins << 1 | usize::from(coin),
            length: self.past.length.saturating_add(1),
        };
    }
}
