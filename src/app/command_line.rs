//! Lets options be written in the X manner, with one dash, as well as with two.

use clap::error::ErrorKind;
use clap::{Arg, ArgAction, ArgMatches, Command};
use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;

#[derive(Debug, thiserror::Error)]
#[error("-{name} could be -{candidates}")]
struct Ambiguous {
    name: String,
    candidates: String,
}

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
        .after_help("Options take one dash or two, and may be shortened while only one fits.")
}

pub fn parse(
    command: &mut Command,
    arguments: impl IntoIterator<Item = OsString>,
) -> Result<ArgMatches, clap::Error> {
    command.build();
    let arguments = with_two_dashes(command, arguments)
        .map_err(|cause| clap::Error::raw(ErrorKind::UnknownArgument, cause))?;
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
) -> Result<Vec<OsString>, Ambiguous> {
    let mut arguments = arguments.into_iter().peekable();
    let mut rewritten = Vec::from_iter(arguments.next());
    while let Some(argument) = arguments.next() {
        let mut parts = argument.as_bytes().splitn(2, |&byte| byte == b'=');
        let word = str::from_utf8(parts.next().unwrap_or_default()).unwrap_or_default();
        if word == "--" {
            rewritten.push(argument);
            rewritten.extend(arguments);
            break;
        }
        let (name, option) = if let Some(name) = option_name(word) {
            (name, find(command, name)?)
        } else if let Some(name) = word.strip_prefix('+')
            && let Some(off) = opposite(command, name)
        {
            (name, Some(off))
        } else {
            rewritten.push(argument);
            continue;
        };
        let full_name = option.and_then(Arg::get_long).unwrap_or(name);
        let mut long = OsString::from(format!("--{full_name}"));
        let takes_value = match option.and_then(Arg::get_num_args) {
            Some(count) if !count.takes_values() => false,
            Some(count) if count.min_values() == 0 => {
                arguments.peek().is_some_and(|next| !looks_like_option(next))
            }
            Some(_) => true,
            None => false,
        };
        // Joined to its option, a value such as -0-0 cannot be taken for an option itself.
        let value = match parts.next() {
            Some(joined) => Some(OsStr::from_bytes(joined).to_owned()),
            None if takes_value => arguments.next(),
            None => None,
        };
        if let Some(value) = value {
            long.push("=");
            long.push(value);
        }
        rewritten.push(long);
    }
    Ok(rewritten)
}

/// The name after one dash or two. Clap reads `-h` by itself.
fn option_name(word: &str) -> Option<&str> {
    let name = word.strip_prefix("--").or(word.strip_prefix('-'))?;
    if name != "h" && name.starts_with(char::is_alphabetic) { Some(name) } else { None }
}

/// The hidden option that turns a switch off, as a plus does in Xt.
fn opposite<'a>(command: &'a Command, name: &str) -> Option<&'a Arg> {
    let Ok(Some(switch)) = find(command, name) else { return None };
    let off = format!("no-{}", switch.get_long()?);
    command.get_arguments().find(|option| option.is_hide_set() && option.get_long() == Some(&off))
}

/// A dash alone is a value, and stands for standard input.
fn looks_like_option(argument: &OsStr) -> bool {
    matches!(argument.as_bytes(), [b'-' | b'+', _, ..])
}

/// The option of this `name`, or the only one whose name begins so.
fn find<'a>(command: &'a Command, name: &str) -> Result<Option<&'a Arg>, Ambiguous> {
    let options = command.get_subcommands().chain([command]).flat_map(Command::get_arguments);
    let names = |option: &'a Arg| {
        option.get_long().into_iter().chain(option.get_all_aliases().unwrap_or_default())
    };
    let mut fitting: Vec<(&str, &Arg)> = options
        .filter(|option| !option.is_hide_set())
        .flat_map(|option| names(option).map(move |full| (full, option)))
        .filter(|(full, _)| full.starts_with(name))
        .collect();
    fitting.sort_by_key(|&(full, _)| full);
    match fitting.first() {
        Some(&(full, first))
            if full != name
                && fitting.iter().any(|(_, other)| other.get_long() != first.get_long()) =>
        {
            let mut names: Vec<&str> = fitting.iter().map(|&(full, _)| full).collect();
            names.dedup();
            Err(Ambiguous { name: name.to_owned(), candidates: names.join(" or -") })
        }
        first => Ok(first.map(|&(_, option)| option)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rewritten(line: &str) -> String {
        let mut command = Command::new("x")
            .arg(Arg::new("log").long("log").alias("lg"))
            .arg(Arg::new("rv").long("rv").alias("reverse").action(ArgAction::SetTrue))
            .arg(Arg::new("no-rv").long("no-rv").hide(true).action(ArgAction::SetTrue))
            .arg(Arg::new("join").long("join").num_args(0..=1))
            .arg(Arg::new("logo").long("logo"));
        command.build();
        with_two_dashes(&command, line.split(' ').map(OsString::from)).map_or_else(
            |cause| cause.to_string(),
            |words| words.join(" ".as_ref()).into_string().unwrap(),
        )
    }

    #[test]
    fn a_name_may_be_cut_while_only_one_option_fits() {
        assert_eq!(
            rewritten("x -rev -r +rv +log -log 1 -logo=2"),
            "x --rv --rv --no-rv +log --log=1 --logo=2"
        );
        assert_eq!(rewritten("x -lo 1"), "-lo could be -log or -logo");
    }

    #[test]
    fn a_value_that_may_be_left_out_is_never_the_next_option() {
        assert_eq!(
            rewritten("x -join -log a -join +rv -join 7KQM -join - -join"),
            "x --join --log=a --join --no-rv --join=7KQM --join=- --join"
        );
    }

    #[test]
    fn values_survive_whatever_they_look_like() {
        assert_eq!(
            rewritten("x -log - -rv --log -0-0 -lg -rv -log=a -h"),
            "x --log=- --rv --log=-0-0 --log=-rv --log=a -h"
        );
        assert_eq!(rewritten("x -oops file -- -rv -log"), "x --oops file -- -rv -log");
    }
}
