//! Shell completions, which a program prints in place of running if `XPARLOR_COMPLETE` names a shell.

use anyhow::{Result, anyhow};
use clap::{Arg, Command, ValueHint};
use clap_complete::Shell;
use std::io::{self, Write};

pub const VARIABLE: &str = "XPARLOR_COMPLETE";

pub fn print(shell: &str, command: Command) -> Result<()> {
    let shell = [Shell::Bash, Shell::Zsh, Shell::Fish]
        .into_iter()
        .find(|known| known.to_string() == shell)
        .ok_or_else(|| anyhow!("{VARIABLE} must be bash, zsh or fish"))?;
    let mut command = with_file_hints(command).mut_subcommands(with_file_hints);
    let program = command.get_name().to_owned();
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, program, &mut script);
    let options = command.get_subcommands().chain([&command]).flat_map(Command::get_arguments);
    let mut script = String::from_utf8(script)?;
    for name in options.filter_map(Arg::get_long) {
        script = with_one_dash(shell, &script, name);
    }
    // With two colons, zsh would complete no option after a list of arguments.
    Ok(io::stdout().write_all(script.replace("'*::", "'*:").as_bytes())?)
}

/// Only under this hint does bash keep a name with spaces whole.
fn with_file_hints(command: Command) -> Command {
    command.mut_args(|argument| match argument.get_value_hint() {
        ValueHint::AnyPath => argument.value_hint(ValueHint::FilePath),
        _ => argument,
    })
}

fn with_one_dash(shell: Shell, script: &str, option: &str) -> String {
    let (two, one) = if shell == Shell::Fish { (" -l ", " -o ") } else { ("--", "-") };
    script.replace(&format!("{two}{option}"), &format!("{one}{option}"))
}
