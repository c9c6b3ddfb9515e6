//! How often the trick picks the invented one of two sequences, as measured on recorded people.

/// Fewer flips tell nothing.
pub const FEWEST_FLIPS: usize = 10;
pub const MOST_MEASURED_FLIPS: usize = 200;
const MEASURED: &str = include_str!("catch_rates.txt");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CatchRate {
    pub flips: usize,
    pub percent: usize,
}

impl CatchRate {
    /// That of the nearest length that was measured.
    pub fn at(flips: usize) -> Self {
        let flips = flips.clamp(FEWEST_FLIPS, MOST_MEASURED_FLIPS);
        let start = format!("{flips} ");
        let figure = MEASURED.lines().find_map(|line| line.strip_prefix(&start));
        let percent = figure.and_then(|figure| figure.parse().ok());
        Self { flips, percent: percent.expect("each length has been measured") }
    }
}
