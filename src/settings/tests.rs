use super::*;
use crate::keep::{Fields, Home};
use crate::side::Side;
use clap::{CommandFactory, Parser};

settings! {
    #[derive(Debug, PartialEq)]
    pub struct Aids {
        has_hints: bool = Setting::on("hints");
        is_flat: bool = Setting::off("flat").flag("Lie flat");
    }
}

settings! {
    #[derive(Debug, PartialEq)]
    pub struct Sample {
        size: usize as SIZE = Setting::number("size", || 9, 4..=19).option("N", "The size");
        sides: [Side; 2] = [
            Setting::new("first", || Side::Black).option_hiding_default("SIDE", "Who begins"),
            Setting::new("second", || Side::White),
        ];
        aids: Aids = Nested;
    }
}

#[derive(Parser, Debug)]
#[command(next_help_heading = "Game options")]
#[command(settings_before("log", [SIZE.arg()]), settings_before("seed", Sample::options()))]
struct Options {
    #[arg(long)]
    file: Option<String>,
    #[arg(long)]
    log: Option<String>,
    #[arg(long, help_heading = "Other options")]
    seed: Option<u64>,
    #[command(flatten)]
    given: Given<Sample>,
}

fn fields(lines: &str) -> Fields {
    format!("xparlor 1\n{lines}\nend").parse().unwrap()
}

fn given(line: &str) -> Result<Given<Sample>, clap::Error> {
    Ok(Options::try_parse_from(line.split(' '))?.given)
}

#[test]
fn each_row_is_a_line_that_reads_back() {
    let aids = Aids { has_hints: false, is_flat: true };
    let sample = Sample { size: 13, sides: [Side::White, Side::Black], aids };
    let lines = fields("size 13\nfirst white\nsecond black\nhints false\nflat true");
    assert_eq!(sample.fields(), lines);
    assert_eq!(Sample::read(&lines), Ok(sample));
}

#[test]
fn a_missing_line_is_the_default_and_a_bad_one_is_named() {
    let sample = Sample::read(&fields("flat TRUE")).unwrap();
    assert_eq!(sample.size, 9);
    assert_eq!(sample.aids, Aids { has_hints: true, is_flat: true });
    for (line, key) in [("size 20", "size"), ("hints 2", "hints"), ("second red", "second")] {
        let error = Sample::read(&fields(line)).unwrap_err().to_string();
        assert!(error.starts_with(&format!("line 2: {key}: ")), "{error}");
    }
}

#[test]
fn only_the_options_that_were_typed_are_given() {
    assert!(given("x --seed 1").unwrap().fields.is_empty());
    let typed = given("x --size +9 --flat --first WHITE").unwrap();
    assert_eq!(typed.fields, fields("size 9\nflat true\nfirst white"));
    assert_eq!(typed.settings.sides, [Side::White, Side::White]);
    for line in ["x --size 3", "x --first red", "x --second black"] {
        assert!(given(line).is_err(), "{line}");
    }
}

#[test]
fn options_stand_in_their_places_in_the_help() {
    let help = Options::command().render_help().to_string();
    let (_, rest) = help.split_once("Game options:").unwrap();
    let (section, _) = rest.split_once("Other options:").unwrap();
    let names = Vec::from_iter(section.split_whitespace().filter(|word| word.starts_with("--")));
    assert_eq!(names, ["--file", "--size", "--log", "--first", "--flat"]);
    assert!(section.contains("The size [default: 9]\n"), "{section}");
    assert!(section.contains("Who begins\n"), "{section}");
}

#[test]
fn a_bad_shared_setting_costs_only_itself() {
    let root = tempfile::tempdir().unwrap();
    let file = Home::at(root.path()).config(shared::FILE_NAME);
    file.change(fields("muted perhaps"));
    shared::MORE_OPTIONS.store(&file, &true);
    assert!(!shared::MUTED.load(&file));
    assert!(shared::MORE_OPTIONS.load(&file));
}
