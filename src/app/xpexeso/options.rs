//! The options of `xpexeso`.

use crate::app::file_options::encoding;
use crate::app::program;
use crate::app::window_options::WindowOptions;
use crate::files::FileError;
use crate::gfx::Size;
use crate::keep::Home;
use crate::pexeso::computer::choice::Strategy;
use crate::pexeso::computer::talk::Talk;
use crate::pexeso::rules::Grid;
use crate::pexeso::session::players::Players;
use crate::pexeso::session::settings::{
    MAX_DELAY, MAX_REMEMBERED_MOVES, Mind, Settings, TurningBack,
};
use crate::pexeso::sets::{Reading, SetList, Span, printing::Paper};
use clap::builder::{BoolishValueParser, RangedI64ValueParser};
use clap::{ArgAction, ArgMatches, Parser, value_parser};
use encoding_rs::Encoding;
use std::path::PathBuf;

const STRATEGIES: [(&str, Strategy); 2] =
    [("close_game", Strategy::Spiteful), ("expert", Strategy::Expert)];
const MAX_PICTURE_SIDE: i32 = 2000;

/// Pexeso, the memory game: turn two cards at a time and find the pairs.
#[derive(Parser, Debug)]
#[command(name = "xpexeso", next_help_heading = "Game options")]
pub struct Options {
    /// A folder of your own pictures, a word list such as words.csv, or a list of sets [default: the built-in list]
    #[arg(long, value_name = "PATH")]
    set: Option<PathBuf>,
    /// A word list's encoding, such as windows-1250 [default: UTF-8]
    #[arg(long, value_name = "LABEL", value_parser = encoding)]
    encoding: Option<&'static Encoding>,
    /// Whether a word list's first row is a header: yes or no [default: by its words]
    #[arg(long, value_name = "YES|NO", value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    header: Option<bool>,
    /// The numbers of the sets of dots, sums and times tables, such as 2-5
    #[arg(long, value_name = "FROM-TO")]
    range: Option<Span>,
    /// The number of the set to start with; 0 picks one at random
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub defaultset: usize,
    /// Columns and rows of cards
    #[arg(long, value_name = "CxR", default_value_t)]
    pub cards: Grid,
    /// Fix the size of all pictures
    #[arg(long, value_name = "WxH", value_parser = picture_size)]
    pub picgeometry: Option<Size>,
    /// Names with spaces between them; @ or * in front makes a computer
    #[arg(long, value_name = "LIST", default_value_t)]
    pub players: Players,
    /// Moves that @ remembers exactly [default: 3]
    #[arg(long, value_name = "MOVES", value_parser = up_to(MAX_REMEMBERED_MOVES))]
    m1: Vec<u32>,
    /// Moves that @ remembers at all [default: 10]
    #[arg(long, value_name = "MOVES", value_parser = up_to(MAX_REMEMBERED_MOVES))]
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
    /// The wait before a computer's move
    #[arg(long, value_name = "TENTHS", value_parser = up_to(MAX_DELAY), default_value_t = Settings::default().before_move)]
    t1: u32,
    /// The wait between its two cards
    #[arg(long, value_name = "TENTHS", value_parser = up_to(MAX_DELAY), default_value_t = Settings::default().between_cards)]
    t2: u32,
    /// The wait with both of its cards up
    #[arg(long, value_name = "TENTHS", value_parser = up_to(MAX_DELAY), default_value_t = Settings::default().showing_both)]
    t3: u32,
    /// 0 silent, 1 names, 2 comment, 3 kibitz
    #[arg(long, value_name = "LEVEL", default_value = "0")]
    talk: Talk,
    /// Leave found pairs on the table
    #[arg(long)]
    no_move_out: bool,
    /// What turns a missed pair back: both (a click on each), click (one anywhere) or wait
    #[arg(long, value_name = "HOW", default_value = "both")]
    turn_back: TurningBack,
    /// Lay the two kinds of face of a word list or a teaching set in two halves
    #[arg(long)]
    halves: bool,
    /// Say the name or the words of each card that is turned
    #[arg(long)]
    speak: bool,
    /// Deal the pairs that the players have missed more often
    #[arg(long)]
    practice: bool,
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
    pub window: WindowOptions,
}

impl Options {
    pub fn sets(&self, home: &Home) -> Result<SetList, FileError> {
        let mut sets = self.set.as_deref().map_or_else(
            || SetList::shelf(home.config_folder()),
            |path| SetList::open(Some(path)),
        )?;
        for index in 0..sets.names().len() {
            *sets.reading(index) = self.reading(Reading::default());
        }
        Ok(sets)
    }

    /// What the options say, over what was `kept`.
    pub fn reading(&self, kept: Reading) -> Reading {
        Reading {
            encoding: self.encoding.or(kept.encoding),
            has_header: self.header.or(kept.has_header),
            span: self.range.or(kept.span),
        }
    }

    /// `matches` tells which options came after `-second`.
    pub fn settings(&self, matches: &ArgMatches) -> Settings {
        let mind = |is_star: bool| {
            let last = |id: &str| last_for(matches, is_star, id);
            let exact = last("m1").map_or(Mind::DEFAULT_EXACT, |(nth, _)| self.m1[nth]);
            let total = last("m2").map_or(Mind::DEFAULT_TOTAL, |(nth, _)| self.m2[nth]);
            let named =
                STRATEGIES.into_iter().filter_map(|(id, strategy)| Some((last(id)?.1, strategy)));
            Mind::new(
                exact,
                total,
                named
                    .max_by_key(|&(index, _)| index)
                    .map_or(Strategy::Open, |(_, strategy)| strategy),
            )
        };
        Settings {
            players: self.players.clone(),
            minds: [false, true].map(mind),
            before_move: self.t1,
            between_cards: self.t2,
            showing_both: self.t3,
            talk: self.talk,
            keeps_pairs_on_table: self.no_move_out,
            turning_back: self.turn_back,
            has_halves: self.halves,
            speaks: self.speak,
            practises: self.practice,
            ..Settings::default()
        }
    }
}

/// Whether the command line sets the kept setting `key`.
pub fn is_given(matches: &ArgMatches, key: &str) -> bool {
    let (is_star, name) = key.strip_prefix("second-").map_or((false, key), |name| (true, name));
    match name {
        "m1" | "m2" => last_for(matches, is_star, name).is_some(),
        // Seats that are named, or whose minds are, have no level of their own.
        "levels" => ["players", "m1", "m2", "close-game", "expert"]
            .iter()
            .any(|key| program::is_given(matches, key)),
        "strategy" => STRATEGIES.iter().any(|(id, _)| last_for(matches, is_star, id).is_some()),
        _ => program::is_given(matches, key),
    }
}

/// The last use of an option for one type of computer: which use it is, and its place among all.
fn last_for(matches: &ArgMatches, is_star: bool, id: &str) -> Option<(usize, usize)> {
    let second = matches.index_of("second").unwrap_or(usize::MAX);
    matches.indices_of(id)?.enumerate().rfind(|&(_, index)| (index > second) == is_star)
}

fn up_to(most: u32) -> RangedI64ValueParser<u32> {
    value_parser!(u32).range(0..=i64::from(most))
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
    use clap::{CommandFactory, FromArgMatches};

    fn settings(line: &str) -> Settings {
        let mut command = command_line::complete(Options::command());
        let matches = command_line::parse(&mut command, line.split(' ').map(Into::into)).unwrap();
        Options::from_arg_matches(&matches).unwrap().settings(&matches)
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
