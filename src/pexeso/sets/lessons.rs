//! The teaching sets, whose pairs are worked out for some numbers, a step of the clock or an alphabet.

use super::Reading;
use super::artwork::Artwork::{self, Clock, Dots, Letter, Words};
use super::error::SetError;
use std::fmt::{self, Display};
use std::str::FromStr;

/// The numbers that a lesson is about, such as 2-5 or 2,5,10. Each has a bit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Span(u128);

choices! {
    /// The minutes from one clock face to the next.
    pub enum ClockStep: "lesson-step" {
        Hour = "60",
        Half = "30",
        Quarter = "15",
        FiveMinutes = "5",
    }
}

choices! {
    /// Each is written as the tag of its language.
    pub enum Alphabet: "lesson-alphabet" {
        English = "en",
        Czech = "cs",
        German = "de",
        Spanish = "es",
        Portuguese = "pt" | "pt-br",
        Russian = "ru",
    }
}

impl ClockStep {
    pub const USUAL: Self = Self::Quarter;

    fn minutes(self) -> usize {
        match self {
            Self::Hour => 60,
            Self::Half => 30,
            Self::Quarter => 15,
            Self::FiveMinutes => 5,
        }
    }
}

impl Alphabet {
    fn letters(self) -> &'static str {
        match self {
            Self::English | Self::Portuguese => "abcdefghijklmnopqrstuvwxyz",
            Self::Czech => "aábcčdďeéěfghiíjklmnňoópqrřsštťuúůvwxyýzž",
            // No word begins with ß, so children do not learn a capital for it.
            Self::German => "abcdefghijklmnopqrstuvwxyzäöü",
            Self::Spanish => "abcdefghijklmnñopqrstuvwxyz",
            Self::Russian => "абвгдеёжзийклмнопрстуфхцчшщъыьэюя",
        }
    }

    fn pairs(self) -> Vec<[Artwork; 2]> {
        let mut pairs = Vec::new();
        for letter in self.letters().chars() {
            pairs.push([Letter(letter.to_string()), Letter(letter.to_uppercase().to_string())]);
            if self == Self::Czech && letter == 'h' {
                pairs.push([Letter("ch".to_owned()), Letter("Ch".to_owned())]);
            }
        }
        pairs
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    Numbers,
    Sums,
    Times,
    Clocks,
    Letters,
    Subtraction,
    Division,
}

impl Lesson {
    /// A new one comes last, so that the others keep their numbers.
    pub(super) const NAMED: [(Self, &str); 7] = [
        (Self::Numbers, "Numbers and dots"),
        (Self::Sums, "Sums"),
        (Self::Times, "Times tables"),
        (Self::Clocks, "Clock faces"),
        (Self::Letters, "Letters"),
        (Self::Subtraction, "Subtraction"),
        (Self::Division, "Division"),
    ];

    pub fn usual_span(self) -> Span {
        if self == Self::Numbers { Span::between(1, 12) } else { Span::between(2, 10) }
    }

    pub(super) fn pairs(self, reading: Reading) -> Result<Vec<[Artwork; 2]>, SetError> {
        let span = reading.span.unwrap_or(self.usual_span());
        let mut pairs = Vec::new();
        match self {
            Self::Numbers => {
                for count in span.within(1, 30)? {
                    pairs.push([Dots(count), Words(count.to_string())]);
                }
            }
            Self::Sums => {
                for all in span.within(2, 100)? {
                    for part in 1..=all / 2 {
                        pairs.push(sum(all - part, '+', part, all));
                    }
                }
            }
            Self::Subtraction => {
                for all in span.within(2, 100)? {
                    for part in 1..all {
                        pairs.push(sum(all, '−', part, all - part));
                    }
                }
            }
            Self::Times => {
                for table in span.within(1, 25)? {
                    for times in 1..=10 {
                        pairs.push(sum(times, '×', table, times * table));
                    }
                }
            }
            Self::Division => {
                for table in span.within(1, 25)? {
                    for times in 1..=10 {
                        pairs.push(sum(times * table, '÷', table, times));
                    }
                }
            }
            Self::Clocks => {
                let step = reading.step.unwrap_or(ClockStep::USUAL);
                for minutes in (60..780).step_by(step.minutes()) {
                    pairs.push([Clock(minutes), Words(time_of(minutes))]);
                }
            }
            Self::Letters => pairs = reading.alphabet.unwrap_or(Alphabet::English).pairs(),
        }
        Ok(pairs)
    }
}

/// A narrow space that does not break keeps it on one line.
fn sum(one: u32, sign: char, other: u32, result: u32) -> [Artwork; 2] {
    [Words(format!("{one}\u{202f}{sign}\u{202f}{other}")), Words(result.to_string())]
}

pub(super) fn time_of(minutes: u32) -> String {
    format!("{}:{:02}", minutes / 60, minutes % 60)
}

impl Span {
    /// It stands for every larger number too, since no lesson takes any of them.
    const LARGEST: u32 = u128::BITS - 1;

    /// Both ends count.
    fn between(first: u32, last: u32) -> Self {
        let mut bits = 0;
        for number in first.min(Self::LARGEST)..=last.min(Self::LARGEST) {
            bits |= 1 << number;
        }
        Self(bits)
    }

    fn numbers(self) -> impl Iterator<Item = u32> {
        (0..=Self::LARGEST).filter(move |number| self.0 >> number & 1 == 1)
    }

    /// Numbers that are too small are passed over, so that 1-10 will do for sums.
    fn within(self, least: u32, most: u32) -> Result<Vec<u32>, SetError> {
        let numbers: Vec<u32> = self.numbers().filter(|&number| number >= least).collect();
        if numbers.last().is_none_or(|&last| last > most) {
            return Err(SetError::BadSpan { least, most });
        }
        Ok(numbers)
    }
}

impl Display for Span {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let numbers: Vec<u32> = self.numbers().collect();
        if numbers.is_empty() {
            return out.write_str("1-0");
        }
        let mut parts = Vec::new();
        for run in numbers.chunk_by(|one, next| one + 1 == *next) {
            match run {
                [first, .., last] => parts.push(format!("{first}-{last}")),
                _ => parts.push(run[0].to_string()),
            }
        }
        out.write_str(&parts.join(","))
    }
}

impl FromStr for Span {
    type Err = SetError;

    fn from_str(text: &str) -> Result<Self, SetError> {
        let number = |digits: &str| digits.trim().parse().map_err(|_| SetError::NoSpan);
        let mut bits = 0;
        for part in text.trim().trim_end_matches([',', ';']).split([',', ';']) {
            let (first, last) = part.split_once(['-', '–']).unwrap_or((part, part));
            let run = Self::between(number(first)?, number(last)?);
            if run.0 == 0 {
                // A range that falls spoils the whole, which a lesson then refuses.
                return Ok(run);
            }
            bits |= run.0;
        }
        Ok(Self(bits))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::{LackingLetter, Typeface};
    use crate::messages::{Choice, Language};

    fn pairs(lesson: Lesson, reading: &str) -> Result<Vec<[Artwork; 2]>, SetError> {
        let reading: Reading = reading.parse().unwrap();
        assert_eq!(reading.to_string().parse(), Ok(reading));
        lesson.pairs(reading)
    }

    #[test]
    fn only_the_chosen_tables_are_dealt() {
        let products = pairs(Lesson::Times, "range=10,2,5").unwrap();
        assert_eq!(products.len(), 30);
        assert_eq!(products[12], sum(3, '×', 5, 15));
        assert_eq!(pairs(Lesson::Division, "range=2-3,7").unwrap()[27], sum(56, '÷', 7, 8));
        let differences = pairs(Lesson::Subtraction, "range=3").unwrap();
        assert_eq!(differences, [sum(3, '−', 1, 2), sum(3, '−', 2, 1)]);
    }

    #[test]
    fn bad_numbers_are_refused() {
        for reading in ["range=5-2", "range=2,26", "range=2,9-5", "range=0", "range=2-4000000000"] {
            assert_eq!(
                pairs(Lesson::Times, reading),
                Err(SetError::BadSpan { least: 1, most: 25 })
            );
        }
        for text in ["", "two", "2,,3", "-3", "2 5"] {
            assert_eq!(text.parse::<Span>(), Err(SetError::NoSpan), "{text}");
        }
    }

    #[test]
    fn clocks_go_by_their_step() {
        let readings = ["step=60", "step=30", "", "step=5"];
        let counts = readings.map(|reading| pairs(Lesson::Clocks, reading).unwrap().len());
        assert_eq!(counts, [12, 24, 48, 144]);
    }

    #[test]
    fn each_language_has_an_alphabet_that_we_can_draw() {
        for language in Language::all() {
            let letters = language.to_string().parse::<Alphabet>().unwrap().letters();
            let both = format!("{letters}{}", letters.to_uppercase());
            assert_eq!(LackingLetter::first_beyond_our_fonts(&both, Typeface::Mono), None);
        }
        let counts = Vec::from_iter(Alphabet::ALL.iter().map(|alphabet| alphabet.pairs().len()));
        assert_eq!(counts, [26, 42, 29, 27, 26, 33]);
    }
}
