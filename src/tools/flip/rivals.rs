//! Well-known mind readers, for the oracle to be measured against.

use super::people::Person;
use crate::flip::rules::coin::Coin;
use std::collections::HashMap;

const TREE_DEPTH: usize = 5;
const LAGS: usize = 6;
/// How many guesses of one's own the other people's count for, in each context.
const PRIOR_STRENGTH: f64 = 4.0;

/// The coin that spoils a guess with this chance of being Y.
fn against(chance_of_guessing_yes: f64) -> f64 {
    if (chance_of_guessing_yes - 0.5).abs() < 1e-9 {
        0.5
    } else {
        f64::from(chance_of_guessing_yes < 0.5)
    }
}

#[derive(Clone, Copy)]
struct Turn {
    guess: bool,
    is_hit: bool,
}

/// The last two turns, as Shannon's machine sees them.
#[derive(PartialEq, Eq, Hash)]
struct Situation {
    hit_before: bool,
    switched: bool,
    hit_last: bool,
}

/// What the player last did in a situation.
struct Habit {
    switched: bool,
    /// Whether they did the same the time before.
    is_repeated: bool,
}

/// Shannon's machine of 1953: bets on what the player did the last two times in the same situation.
#[derive(Default)]
pub struct Shannon {
    past: Vec<Turn>,
    memory: HashMap<Situation, Habit>,
}

impl Shannon {
    /// The situation and the last guess.
    fn situation(&self) -> Option<(Situation, bool)> {
        let &[.., before, last] = &self.past[..] else { return None };
        let switched = before.guess != last.guess;
        Some((Situation { hit_before: before.is_hit, switched, hit_last: last.is_hit }, last.guess))
    }
}

impl Coin for Shannon {
    fn chance_of_yes(&self) -> f64 {
        if let Some((situation, last)) = self.situation()
            && let Some(habit) = self.memory.get(&situation)
            && habit.is_repeated
        {
            return against(f64::from(last != habit.switched));
        }
        0.5
    }

    fn observe(&mut self, guess: bool, coin: bool) {
        if let Some((situation, last)) = self.situation() {
            let switched = guess != last;
            let is_repeated =
                self.memory.get(&situation).is_some_and(|habit| habit.switched == switched);
            self.memory.insert(situation, Habit { switched, is_repeated });
        }
        self.past.push(Turn { guess, is_hit: guess == coin });
    }
}

/// Aaronson's oracle: what most often followed the last five guesses.
#[derive(Default)]
pub struct FiveGram(Vec<bool>);

impl Coin for FiveGram {
    fn chance_of_yes(&self) -> f64 {
        let alike = self.0.windows(6).filter(|gram| self.0.ends_with(&gram[..5]));
        against(0.5 + alike.map(|gram| f64::from(gram[5]) - 0.5).sum::<f64>())
    }

    fn observe(&mut self, guess: bool, _coin: bool) {
        self.0.push(guess);
    }
}

/// What an expert predicts, and from what.
#[derive(Clone, Copy)]
enum View {
    Guesses,
    Switches,
    SwitchesAndOutcomes,
    /// Whether the guess differs from the one so many before.
    Lag(usize),
}

/// Context-tree weighting over one view.
#[derive(Clone)]
struct Expert {
    view: View,
    /// The nodes by their contexts.
    nodes: HashMap<Vec<u8>, Node>,
    weight: f64,
}

#[derive(Clone, Copy)]
struct Node {
    falses: f64,
    trues: f64,
    /// The odds that no longer context is needed.
    odds: f64,
}

const FRESH_NODE: Node = Node { falses: 0.5, trues: 0.5, odds: 1.0 };

impl Expert {
    /// The context, latest first, and the guess from which the predicted bit tells the difference.
    fn context(&self, past: &[Turn]) -> (Vec<u8>, bool) {
        let back = |lag: usize| past.len().checked_sub(lag).is_some_and(|turn| past[turn].guess);
        let steps = past
            .windows(2)
            .rev()
            .map(|pair| (u8::from(pair[0].guess != pair[1].guess), u8::from(pair[1].is_hit)))
            .take(TREE_DEPTH);
        match self.view {
            View::Guesses => {
                (past.iter().rev().take(TREE_DEPTH).map(|turn| turn.guess.into()).collect(), false)
            }
            View::Switches => (steps.map(|(switch, _)| switch).collect(), back(1)),
            View::SwitchesAndOutcomes => {
                (steps.map(|(switch, hit)| 2 * switch + hit).collect(), back(1))
            }
            View::Lag(lag) => (Vec::new(), back(lag)),
        }
    }

    /// The chance of `bit` by the subtree at `depth`, and by that node alone.
    fn chances(&self, context: &[u8], depth: usize, bit: bool) -> (f64, f64) {
        let Node { falses, trues, odds } =
            self.nodes.get(&context[..depth]).copied().unwrap_or(FRESH_NODE);
        let count = if bit { trues } else { falses };
        let own = count / (falses + trues);
        let deeper =
            if depth < context.len() { self.chances(context, depth + 1, bit).0 } else { own };
        ((odds * own + deeper) / (odds + 1.0), own)
    }

    fn chance_of(&self, guess: bool, past: &[Turn]) -> f64 {
        let (context, base) = self.context(past);
        self.chances(&context, 0, guess != base).0
    }

    fn learn(&mut self, guess: bool, past: &[Turn]) {
        self.weight *= 2.0 * self.chance_of(guess, past);
        let (context, base) = self.context(past);
        for depth in 0..=context.len() {
            let own = self.chances(&context, depth, guess != base).1;
            let deeper = if depth < context.len() {
                self.chances(&context, depth + 1, guess != base).0
            } else {
                own
            };
            let node = self.nodes.entry(context[..depth].to_vec()).or_insert(FRESH_NODE);
            if guess == base {
                node.falses += 1.0;
            } else {
                node.trues += 1.0;
            }
            node.odds *= own / deeper;
        }
    }
}

/// A Bayesian mixture of experts.
#[derive(Clone)]
pub struct Mixture {
    experts: Vec<Expert>,
    past: Vec<Turn>,
}

impl Mixture {
    pub fn context_tree() -> Self {
        Self::of([View::Guesses])
    }

    pub fn trees_and_lags() -> Self {
        Self::of(
            [View::Guesses, View::Switches, View::SwitchesAndOutcomes]
                .into_iter()
                .chain((1..=LAGS).map(View::Lag)),
        )
    }

    fn of(views: impl IntoIterator<Item = View>) -> Self {
        Self {
            experts: views
                .into_iter()
                .map(|view| Expert { view, nodes: HashMap::new(), weight: 1.0 })
                .collect(),
            past: Vec::new(),
        }
    }

    /// Starts each context at what `people` did in it, against a coin that always shows Y.
    pub fn with_prior(mut self, people: &[Person]) -> Self {
        for expert in &mut self.experts {
            for game in people.iter().flatten() {
                let past: Vec<Turn> =
                    game.iter().map(|&guess| Turn { guess, is_hit: guess }).collect();
                for turn in 0..game.len() {
                    expert.learn(game[turn], &past[..turn]);
                }
            }
            for node in expert.nodes.values_mut() {
                let total = node.falses + node.trues;
                node.falses = node.falses * PRIOR_STRENGTH / total;
                node.trues = node.trues * PRIOR_STRENGTH / total;
                node.odds = 1.0;
            }
            expert.weight = 1.0;
        }
        self
    }
}

impl Coin for Mixture {
    fn chance_of_yes(&self) -> f64 {
        let total: f64 = self.experts.iter().map(|expert| expert.weight).sum();
        against(
            self.experts
                .iter()
                .map(|expert| expert.weight / total * expert.chance_of(true, &self.past))
                .sum(),
        )
    }

    fn observe(&mut self, guess: bool, coin: bool) {
        for expert in &mut self.experts {
            expert.learn(guess, &self.past);
        }
        self.past.push(Turn { guess, is_hit: guess == coin });
    }
}
