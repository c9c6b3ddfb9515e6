//! How a score compares with luck.

/// The chance of `score` or more in so many `flips` of a fair coin.
fn chance_of_at_least(score: usize, flips: usize) -> f64 {
    // In logarithms, since one half to the ten-thousandth is too small for a float.
    let mut log_chance = -(flips as f64) * std::f64::consts::LN_2;
    let terms = (0..=flips - score).map(|misses| {
        let chance = log_chance.exp();
        log_chance += ((flips - misses) as f64 / (misses + 1) as f64).ln();
        chance
    });
    terms.sum()
}

pub fn verdict(score: usize, flips: usize) -> String {
    let well = format!(
        "Luck alone does this well or better {}",
        how_often(chance_of_at_least(score, flips))
    );
    if 2 * score < flips {
        format!("{well}, and this badly {}.", how_often(chance_of_at_least(flips - score, flips)))
    } else {
        well + "."
    }
}

fn how_often(chance: f64) -> String {
    match chance {
        0.995.. => "nearly always".to_owned(),
        0.015.. => format!("{:.0} times in 100", chance * 100.0),
        1e-6.. => format!("once in {:.0} games", 1.0 / chance),
        _ => "less than once in a million games".to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_odds_are_the_binomial_ones() {
        for (score, flips, words) in [
            (25, 50, "56 times in 100."),
            (10, 10, "once in 1024 games."),
            (19, 50, "97 times in 100, and this badly 6 times in 100."),
            (3, 50, "nearly always, and this badly less than once in a million games."),
            (5050, 10_000, "16 times in 100."),
        ] {
            assert_eq!(
                verdict(score, flips),
                format!("Luck alone does this well or better {words}")
            );
        }
    }
}
