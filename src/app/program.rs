//! What every program's `main` does: diagnostics, options and the exit status.

use super::{command_line, completion};
use anyhow::Result;
use clap::{ArgMatches, Parser};
use log::{Level, LevelFilter};
use rand::TryRng;
use rand::rngs::SysRng;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use std::io::{self, Write};
use std::process::ExitCode;

pub const USAGE_ERROR: u8 = 2;

/// An error with an exit status of its own.
#[derive(Debug, thiserror::Error)]
#[error("{cause}")]
pub struct Exit {
    pub status: u8,
    pub cause: String,
}

/// An error that the user has been told of, and its exit status.
#[derive(Debug, thiserror::Error)]
#[error("exit status {0}")]
pub struct Reported(pub u8);

pub fn main<Options: Parser>(
    run: impl FnOnce(Options, &ArgMatches) -> Result<ExitCode>,
) -> ExitCode {
    let mut command = command_line::complete(Options::command());
    start_diagnostics(command.get_name().to_owned());
    super::signals::survive_limit_on_files();
    if let Ok(shell) = std::env::var(completion::VARIABLE) {
        return exit_code(completion::print(&shell, command).map(|()| ExitCode::SUCCESS));
    }
    let parsed = command_line::parse(&mut command, std::env::args_os());
    let outcome = match parsed
        .and_then(|matches| Ok((Options::from_arg_matches(&matches)?, matches)))
    {
        Ok((options, matches)) => run(options, &matches),
        Err(stop) => {
            let text = command_line::with_one_dash(&stop.to_string());
            if stop.use_stderr() {
                log::error!("{}", text.trim_start_matches("error: ").trim_end());
                return ExitCode::from(USAGE_ERROR);
            }
            io::stdout().write_all(text.as_bytes()).map(|()| ExitCode::SUCCESS).map_err(Into::into)
        }
    };
    exit_code(outcome)
}

fn exit_code(outcome: Result<ExitCode>) -> ExitCode {
    let error = match outcome {
        Ok(status) => return status,
        Err(error) => error,
    };
    // A reader such as `head` has simply seen enough.
    if let Some(error) = error.downcast_ref::<io::Error>()
        && error.kind() == io::ErrorKind::BrokenPipe
    {
        return ExitCode::SUCCESS;
    }
    match error.downcast_ref::<Reported>() {
        Some(&Reported(status)) => ExitCode::from(status),
        None => ExitCode::from(report(&error)),
    }
}

/// Writes `error` to standard error, and returns its exit status.
pub fn report(error: &anyhow::Error) -> u8 {
    log::error!("{error:#}");
    error.downcast_ref::<Exit>().map_or(1, |exit| exit.status)
}

/// Warnings and errors show by default; `RUST_LOG` asks for more.
fn start_diagnostics(program: String) {
    env_logger::Builder::new()
        .filter_level(LevelFilter::Warn)
        // Their remarks on odd SVG do not name the file.
        .parse_filters("usvg=off,resvg=off,simplecss=off,tiny_skia=off")
        // A damaged font of the machine is passed over.
        .filter_module("fontdb", LevelFilter::Off)
        .parse_default_env()
        .format(move |out, record| {
            let message = crate::messages::in_english(record.args());
            match record.level() {
                Level::Error => writeln!(out, "{program}: {message}"),
                Level::Warn => writeln!(out, "{program}: warning: {message}"),
                level => writeln!(out, "{program}: {}: {message}", level.as_str().to_lowercase()),
            }
        })
        .init();
}

/// Whether anything could still come of writing to standard output.
pub fn has_reader() -> bool {
    let out = io::stdout();
    let mut asked = [PollFd::new(&out, PollFlags::empty())];
    poll(&mut asked, Some(&Timespec::default())).is_err()
        || !asked[0].revents().intersects(PollFlags::ERR | PollFlags::HUP)
}

/// The seed that was asked for, or a new one short enough to retype from a log.
pub fn seed(given: Option<u64>) -> Result<u64> {
    match given {
        Some(seed) => Ok(seed),
        None => Ok(SysRng.try_next_u32()?.into()),
    }
}
