//! The options of `xpexeso`.

use crate::app::file_options::encoding;
use crate::app::window_options::WindowOptions;
use crate::files::FileError;
use crate::gfx::Size;
use crate::gfx::pdf::Paper;
use crate::keep::{Fields, Home};
use crate::pexeso::computer::choice::Strategy;
use crate::pexeso::sets::{Alphabet, ClockStep, Columns, Reading, SetList, Span};
use crate::pexeso::settings::{CARDS, KeptSettings, LEVELS, MAX_REMEMBERED_MOVES, MINDS, PLAYERS};
use crate::settings::{Given, Row, SettingOptions, SettingsTable, is_given};
use clap::builder::{BoolishValueParser, RangedI64ValueParser};
use clap::{ArgAction, ArgMatches, Parser, value_parser};
use encoding_rs::Encoding;
use std::path::PathBuf;

const STRATEGIES: [(&str, Strategy); 2] =
    [("close_game", Strategy::Spiteful), ("expert", Strategy::Expert)];
const MAX_PICTURE_SIDE: i32 = 2000;

/// Pexeso, the memory game: turn two cards at a time and find the pairs.
#[derive(Parser, Debug)]
#[command(
    name = "xpexeso",
    next_help_heading = "Game options",
    settings_before("picgeometry", [CARDS.arg()]),
    settings_before("m1", [PLAYERS.arg()]),
    settings_before("print", KeptSettings::options())
)]
pub struct Options {
    /// A folder of your own pictures, a word list such as words.csv, or a list of sets [default: the built-in list]
    #[arg(long, value_name = "PATH")]
    set: Option<PathBuf>,
    /// A word list's encoding, such as windows-1250 [default: UTF-8]
    #[arg(long, value_name = "LABEL", value_parser = encoding)]
    encoding: Option<&'static Encoding>,
    /// The sheet of a workbook that has the words [default: the first with pairs]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..))]
    sheet: Option<u16>,
    /// The two columns of a word list that are its pairs, such as 2,3 [default: the first two with words]
    #[arg(long, value_name = "N,N")]
    columns: Option<Columns>,
    /// Whether a word list's first row is a header: yes or no [default: by its words]
    #[arg(long, value_name = "YES|NO", num_args = 0..=1, default_missing_value = "yes", value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    header: Option<bool>,
    /// The numbers of the sets of dots and arithmetic, such as 2-5 or 2,5,10
    #[arg(long, value_name = "NUMBERS")]
    range: Option<Span>,
    /// The minutes between clock faces: 60, 30, 15 or 5 [default: 15]
    #[arg(long, value_name = "MINUTES")]
    step: Option<ClockStep>,
    /// The alphabet of the set of letters: en, cs, de, es, pt or ru [default: en]
    #[arg(long, value_name = "TAG")]
    alphabet: Option<Alphabet>,
    /// The number of the set to start with; 0 picks one at random
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub defaultset: usize,
    /// Fix the size of all pictures
    #[arg(long, value_name = "WxH", value_parser = picture_size)]
    pub picgeometry: Option<Size>,
    /// Moves that @ remembers exactly [default: 3]
    #[arg(long, value_name = "MOVES", value_parser = remembered_moves())]
    m1: Vec<u32>,
    /// Moves that @ remembers at all [default: 10]
    #[arg(long, value_name = "MOVES", value_parser = remembered_moves())]
    m2: Vec<u32>,
    /// @ plays spitefully instead of openly
    #[arg(long, action = ArgAction::Append, num_args = 0, default_missing_value = "true")]
    close_game: Vec<bool>,
    /// @ plays the optimal strategy
    #[arg(long, action = ArgAction::Append, num_args = 0, default_missing_value = "true")]
    expert: Vec<bool>,
    /// The following -m1, -m2, -close-game and -expert are for * instead of @
    #[arg(long, action = ArgAction::Append, num_args = 0, default_missing_value = "true")]
    second: Vec<bool>,
    /// Save the set's cards as a PDF to cut out, or with -cards those of one deal, and exit
    #[arg(long, value_name = "FILE.pdf", conflicts_with_all = ["batch", "screenshot", "listsets"])]
    pub print: Option<PathBuf>,
    /// The paper for -print: a4 or letter
    #[arg(long, value_name = "SIZE", default_value = "a4")]
    pub paper: Paper,
    /// Check every picture set, list them and exit
    #[arg(long, conflicts_with_all = ["batch", "screenshot"])]
    pub listsets: bool,
    /// Play N games among computers, print the results and exit
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..), conflicts_with = "screenshot")]
    pub batch: Option<u32>,
    #[command(flatten)]
    pub given: Given<KeptSettings>,
    #[command(flatten)]
    pub window: WindowOptions,
}

impl Options {
    pub fn sets(&self, home: &Home) -> Result<SetList, FileError> {
        let mut sets = match &self.set {
            Some(path) => SetList::open(Some(path))?,
            None => SetList::shelf(home.config_folder())?,
        };
        for index in 0..sets.names().len() {
            *sets.reading(index) = self.reading(Reading::default());
        }
        Ok(sets)
    }

    /// What the options say, over what was `kept`.
    pub fn reading(&self, kept: Reading) -> Reading {
        Reading {
            encoding: self.encoding.or(kept.encoding),
            sheet: self.sheet.map(usize::from).or(kept.sheet),
            columns: self.columns.or(kept.columns),
            has_header: self.header.or(kept.has_header),
            span: self.range.or(kept.span),
            step: self.step.or(kept.step),
            alphabet: self.alphabet.or(kept.alphabet),
            ..kept
        }
    }

    /// The settings that the command line gives. `matches` tells what came after `-second`.
    pub fn given_settings(&self, matches: &ArgMatches) -> Fields {
        let mut fields = self.given.fields.clone();
        for (rows, is_star) in MINDS.iter().zip([false, true]) {
            if let Some(last) = last_use(matches, "m1", is_star) {
                rows.exact.write(&self.m1[last.among_its_uses], &mut fields);
            }
            if let Some(last) = last_use(matches, "m2", is_star) {
                rows.total.write(&self.m2[last.among_its_uses], &mut fields);
            }
            if let Some(strategy) = last_strategy(matches, is_star) {
                rows.strategy.write(&strategy, &mut fields);
            }
        }
        // Seats that are named, or whose minds are, have no level of their own.
        if [PLAYERS.key, "m1", "m2", "close_game", "expert"].iter().any(|id| is_given(matches, id))
        {
            LEVELS.write(&Vec::new(), &mut fields);
        }
        fields
    }
}

/// Where one use of an option stands on the command line.
struct Use {
    among_its_uses: usize,
    among_all_options: usize,
}

/// The last use of an option for one type of computer.
fn last_use(matches: &ArgMatches, id: &str, is_star: bool) -> Option<Use> {
    let second = matches.index_of("second");
    let mut last = None;
    for (among_its_uses, among_all_options) in matches.indices_of(id)?.enumerate() {
        let is_after_second = second.is_some_and(|second| among_all_options > second);
        if is_after_second == is_star {
            last = Some(Use { among_its_uses, among_all_options });
        }
    }
    last
}

fn last_strategy(matches: &ArgMatches, is_star: bool) -> Option<Strategy> {
    let mut named = Vec::new();
    for (id, strategy) in STRATEGIES {
        if let Some(last) = last_use(matches, id, is_star) {
            named.push((last.among_all_options, strategy));
        }
    }
    let (_, strategy) = named.into_iter().max()?;
    Some(strategy)
}

fn remembered_moves() -> RangedI64ValueParser<u32> {
    value_parser!(u32).range(0..=i64::from(MAX_REMEMBERED_MOVES))
}

fn picture_size(text: &str) -> anyhow::Result<Size> {
    let side =
        |digits: &str| digits.parse().ok().filter(|side| (1..=MAX_PICTURE_SIDE).contains(side));
    let size = text
        .split_once(['x', 'X'])
        .and_then(|(width, height)| Some(Size::new(side(width)?, side(height)?)));
    size.ok_or(anyhow::anyhow!(
        "expected WIDTHxHEIGHT, such as 50x56, each 1 to {MAX_PICTURE_SIDE}"
    ))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::command_line;
    use crate::pexeso::settings::{Mind, Settings};
    use clap::{CommandFactory, FromArgMatches};

    fn settings(line: &str) -> Settings {
        let mut command = command_line::complete(Options::command());
        let matches = command_line::parse(&mut command, line.split(' ').map(Into::into)).unwrap();
        let given = Options::from_arg_matches(&matches).unwrap().given_settings(&matches);
        Settings::read(&given).unwrap()
    }

    #[test]
    fn the_defaults_are_the_originals() {
        let settings = settings("xpexeso");
        assert_eq!(settings, Settings::default());
        assert_eq!(
            (settings.before_move, settings.between_cards, settings.showing_both),
            (8, 4, 35)
        );
        assert_eq!(settings.minds, [Mind::new(3, 10, Strategy::Open); 2]);
    }

    #[test]
    fn what_follows_second_is_for_the_star() {
        let open = Strategy::Open;
        let spiteful = Strategy::Spiteful;
        for (line, at, star) in [
            ("x -m1 1 -m1 20 -close-game -second -m2 5", (20, 20, spiteful), (3, 5, open)),
            ("x -m2 4 -second -close-game -m1 0 -second", (3, 4, open), (0, 10, spiteful)),
            ("x -expert -close-game -second -expert", (3, 10, spiteful), (3, 10, Strategy::Expert)),
            ("x -close-game -second -close-game", (3, 10, spiteful), (3, 10, spiteful)),
        ] {
            assert_eq!(
                settings(line).minds,
                [at, star].map(|(exact, total, strategy)| Mind::new(exact, total, strategy)),
                "{line}"
            );
        }
    }
}
