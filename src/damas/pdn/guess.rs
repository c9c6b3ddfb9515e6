//! Finds the rules of the games that name none, by playing a sample of them under each rule set.

use super::error::PdnError;
use super::format::{Pdn, written};
use super::reader::Entry;
use crate::collection::{Collection, RulesGuess};
use crate::damas::rules::Rules;
use crate::messages::{Alternatives, Choice};
use std::cmp::Reverse;

/// These bound the work, whatever the size of the file.
const SAMPLE_GAMES: usize = 128;
const SAMPLE_PLIES: usize = 300;
/// Among rules that fit equally well, these come first, since most files are theirs.
const MOST_PLAYED: [Rules; 3] = [Rules::English, Rules::International, Rules::Russian];

/// How well a sample replays. The plies count only where the whole games are as many.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    whole_games: usize,
    plies: usize,
}

/// Has nothing if all games name their rules.
pub fn guess_rules(games: &Collection<Pdn>) -> Option<RulesGuess> {
    let sample = sample(games);
    if sample.is_empty() {
        return None;
    }
    let mut fitting = best_fitting(&sample);
    let choice = fitting.remove(0);
    // Many short English games are legal in pool too, and nobody needs to be told so.
    let doubt = if fitting.is_empty() || choice == Rules::English {
        None
    } else {
        Some(PdnError::SeveralRulesFit { choice, others: Alternatives(fitting) }.into())
    };
    Some(RulesGuess { rules: choice.to_string(), doubt })
}

/// From each stretch of the file, the first game that names no rules.
fn sample(games: &Collection<Pdn>) -> Vec<Entry<'_>> {
    let stretch = games.len().div_ceil(SAMPLE_GAMES).max(1);
    let mut sample = Vec::new();
    for start in (0..games.len()).step_by(stretch) {
        let mut entries = (start..start + stretch).map_while(|index| games.entry(index).ok());
        // A search of the text is much quicker than reading every game.
        let found = entries.find(|entry| !entry.text.contains("[GameType "));
        if let Some(game) = found.map(written)
            && game.named_rules() == Ok(None)
        {
            sample.push(game);
        }
    }
    sample
}

/// One or more, the likeliest first.
fn best_fitting(sample: &[Entry<'_>]) -> Vec<Rules> {
    let mut fits: Vec<(Rules, Fit)> =
        Rules::ALL.iter().map(|&rules| (rules, fit(sample, rules))).collect();
    let is_lettered = 2 * sample.iter().filter(|game| game.is_lettered()).count() > sample.len();
    fits.sort_by_key(|&(rules, fit)| {
        let has_other_notation = rules.set().is_algebraic != is_lettered;
        (Reverse(fit), has_other_notation, !MOST_PLAYED.contains(&rules))
    });
    let (_, best) = fits[0];
    // Where no game is whole, there is a fault to report, and no choice to offer.
    if best.whole_games == 0 {
        fits.truncate(1);
    }
    fits.into_iter().filter(|&(_, fit)| fit == best).map(|(rules, _)| rules).collect()
}

fn fit(sample: &[Entry<'_>], rules: Rules) -> Fit {
    let mut fit = Fit::default();
    for trial in sample.iter().filter_map(|game| game.trial(rules, SAMPLE_PLIES)) {
        fit.whole_games += usize::from(trial.is_whole);
        fit.plies += trial.plies;
    }
    fit
}
