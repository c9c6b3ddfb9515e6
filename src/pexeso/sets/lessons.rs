//! The teaching sets, whose pairs are worked out for a range of numbers.

use super::artwork::Artwork::{self, Clock, Dots, Letter, Words};
use super::error::SetError;
use std::fmt::{self, Display};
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
        let [usual, widest] = self.spans().unwrap_or([Span(0, 0); 2]);
        let Span(first, last) = asked.filter(|_| self.spans().is_some()).unwrap_or(usual);
        let range = first.max(widest.0)..=last;
        if range.is_empty() || last > widest.1 {
            return Err(SetError::BadSpan { least: widest.0, most: widest.1 });
        }
        // A narrow space that does not break keeps a sum on one line.
        let sum = |one: u32, sign: char, other: u32, result: u32| {
            [Words(format!("{one}\u{202f}{sign}\u{202f}{other}")), Words(result.to_string())]
        };
        Ok(match self {
            Self::Numbers => range.map(|count| [Dots(count), Words(count.to_string())]).collect(),
            Self::Sums => range
                .flat_map(|all| (1..=all / 2).map(move |part| sum(all - part, '+', part, all)))
                .collect(),
            Self::Times => range
                .flat_map(|table| (1..=10).map(move |times| sum(times, '×', table, times * table)))
                .collect(),
            Self::Clocks => {
                (60..780).step_by(15).map(|time| [Clock(time), Words(time_of(time))]).collect()
            }
            Self::Letters => ('a'..='z')
                .map(|letter| [Letter(letter), Letter(letter.to_ascii_uppercase())])
                .collect(),
        })
    }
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
