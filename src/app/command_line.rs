//! Lets options be written in the X manner, with one dash, as well as with two.

use clap::{Arg, ArgAction, ArgMatches, Command};
use std::ffi::OsString;

/// Adds `-help` and `-version`, and lets a later option override an earlier one.
pub fn complete(command: Command) -> Command {
    command
        .version(env!("CARGO_PKG_VERSION"))
        .args_override_self(true)
        .disable_help_flag(true)
        .disable_help_subcommand(true)
        .disable_version_flag(true)
        .next_help_heading("General options")
        .arg(
            Arg::new("help")
                .long("help")
                .short_alias('h')
                .global(true)
                .action(ArgAction::Help)
                .help("Print this text"),
        )
        .arg(
            Arg::new("version")
                .long("version")
                .action(ArgAction::Version)
                .help("Print the version"),
        )
        .after_help("Options take one dash or two.")
}

pub fn parse(
    command: &mut Command,
    arguments: impl IntoIterator<Item = OsString>,
) -> Result<ArgMatches, clap::Error> {
    command.build();
    let arguments = with_two_dashes(command, arguments);
    command.try_get_matches_from_mut(arguments)
}

/// Clap's `text` with each `--option` written as `-option`, and the columns kept.
pub fn with_one_dash(text: &str) -> String {
    let line = |line: &str| match line.split_once("--") {
        Some((indent, rest)) if !indent.is_empty() && indent.trim().is_empty() => {
            format!("{indent} -{rest}")
        }
        _ => line.replace("'--", "'-").replace(" --", " -"),
    };
    text.split_inclusive('\n').map(line).collect()
}

fn with_two_dashes(
    command: &Command,
    arguments: impl IntoIterator<Item = OsString>,
) -> Vec<OsString> {
    let mut arguments = arguments.into_iter();
    let mut rewritten = Vec::from_iter(arguments.next());
    while let Some(argument) = arguments.next() {
        let word = argument.to_str().unwrap_or_default();
        let name = word
            .strip_prefix("--")
            .or(word.strip_prefix('-'))
            .filter(|name| name.len() > 1 && name.starts_with(char::is_alphabetic));
        let Some(name) = name else {
            let ends_options = word == "--";
            rewritten.push(argument);
            if ends_options {
                rewritten.extend(arguments.by_ref());
            }
            continue;
        };
        let mut long = OsString::from(format!("--{name}"));
        let is_called = |option: &&Arg| {
            option.get_long() == Some(name)
                || option.get_all_aliases().unwrap_or_default().contains(&name)
        };
        // Joined to its option, a value such as -0-0 cannot be taken for an option itself.
        let mut options =
            command.get_subcommands().chain([command]).flat_map(Command::get_arguments);
        if options
            .find(is_called)
            .is_some_and(|option| option.get_num_args().is_some_and(|count| count.takes_values()))
            && let Some(value) = arguments.next()
        {
            long.push("=");
            long.push(value);
        }
        rewritten.push(long);
    }
    rewritten
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rewritten(line: &str) -> String {
        let mut command = Command::new("x")
            .arg(Arg::new("log").long("log").alias("lg"))
            .arg(Arg::new("rv").long("rv").action(ArgAction::SetTrue));
        command.build();
        with_two_dashes(&command, line.split(' ').map(OsString::from))
            .join(" ".as_ref())
            .into_string()
            .unwrap()
    }

    #[test]
    fn values_survive_whatever_they_look_like() {
        assert_eq!(
            rewritten("x -log - -rv --log -0-0 -lg -rv -log=a -h"),
            "x --log=- --rv --log=-0-0 --lg=-rv --log=a -h"
        );
        assert_eq!(rewritten("x -oops file -- -rv -log"), "x --oops file -- -rv -log");
    }
}
