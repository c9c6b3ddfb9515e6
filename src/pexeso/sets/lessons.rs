//! The teaching sets, whose pairs are worked out for a range of numbers.

use super::artwork::Artwork::{self, Clock, Dots, Letter, Words};
use super::error::SetError;
use std::fmt::{self, Display};
use std::ops::RangeInclusive;
use std::str::FromStr;

/// Both ends count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Span(pub u32, pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    Numbers,
    Sums,
    Times,
    Clocks,
    Letters,
}

impl Lesson {
    pub(super) const NAMED: [(Self, &str); 5] = [
        (Self::Numbers, "Numbers and dots"),
        (Self::Sums, "Sums"),
        (Self::Times, "Times tables"),
        (Self::Clocks, "Clock faces"),
        (Self::Letters, "Letters"),
    ];

    /// The usual range and the widest, if it has any.
    pub fn spans(self) -> Option<[Span; 2]> {
        match self {
            Self::Numbers => Some([Span(1, 12), Span(1, 30)]),
            Self::Sums => Some([Span(2, 10), Span(2, 100)]),
            Self::Times => Some([Span(2, 10), Span(1, 25)]),
            Self::Clocks | Self::Letters => None,
        }
    }

    pub(super) fn pairs(self, asked: Option<Span>) -> Result<Vec<[Artwork; 2]>, SetError> {
        let mut pairs = Vec::new();
        match self {
            Self::Numbers => {
                for count in self.numbers(asked)? {
                    pairs.push([Dots(count), Words(count.to_string())]);
                }
            }
            Self::Sums => {
                for all in self.numbers(asked)? {
                    for part in 1..=all / 2 {
                        pairs.push(sum(all - part, '+', part, all));
                    }
                }
            }
            Self::Times => {
                for table in self.numbers(asked)? {
                    for times in 1..=10 {
                        pairs.push(sum(times, '×', table, times * table));
                    }
                }
            }
            Self::Clocks => {
                for minutes in (60..780).step_by(15) {
                    pairs.push([Clock(minutes), Words(time_of(minutes))]);
                }
            }
            Self::Letters => {
                for letter in 'a'..='z' {
                    pairs.push([Letter(letter), Letter(letter.to_ascii_uppercase())]);
                }
            }
        }
        Ok(pairs)
    }

    /// Those that were `asked` for, or else the usual ones.
    fn numbers(self, asked: Option<Span>) -> Result<RangeInclusive<u32>, SetError> {
        let [usual, Span(least, most)] = self.spans().ok_or(SetError::NoSpan)?;
        let Span(first, last) = asked.unwrap_or(usual);
        let numbers = first.max(least)..=last;
        if numbers.is_empty() || last > most {
            return Err(SetError::BadSpan { least, most });
        }
        Ok(numbers)
    }
}

/// A narrow space that does not break keeps it on one line.
fn sum(one: u32, sign: char, other: u32, result: u32) -> [Artwork; 2] {
    [Words(format!("{one}\u{202f}{sign}\u{202f}{other}")), Words(result.to_string())]
}

pub(super) fn time_of(minutes: u32) -> String {
    format!("{}:{:02}", minutes / 60, minutes % 60)
}

impl Display for Span {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}-{}", self.0, self.1)
    }
}

impl FromStr for Span {
    type Err = SetError;

    fn from_str(text: &str) -> Result<Self, SetError> {
        let (first, last) = text.split_once(['-', '–']).unwrap_or((text, text));
        let number = |digits: &str| digits.trim().parse().map_err(|_| SetError::NoSpan);
        Ok(Self(number(first)?, number(last)?))
    }
}
