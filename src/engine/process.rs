//! Another program that is spoken to in lines, and is ended when it is dropped.

use crate::files::{FileErrorKind, MEGABYTE};
use crate::messages::AnyError;
use crate::settings::engine::EngineProgram;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

const LOOK_INTERVAL: Duration = Duration::from_millis(20);

errors! {
    pub enum EngineError {
        "engine-not-started" => NotStarted { name: String, cause: AnyError },
        "engine-ended" => Ended,
        "engine-silent" => Silent { word: String },
        "engine-no-answer" => NoAnswer { command: String },
        "engine-complains" => Complains { message: String },
        "engine-nonsense" => Nonsense { cause: AnyError },
    }
}

pub struct EngineProcess {
    child: Child,
    lines: Receiver<String>,
}

impl EngineProcess {
    pub fn spawn(program: &EngineProgram) -> Result<Self, EngineError> {
        let spawned = program.command().stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = spawned.map_err(|error| EngineError::NotStarted {
            name: program.path.display().to_string(),
            cause: FileErrorKind::from(error.kind()).into(),
        })?;
        let (sender, lines) = mpsc::sync_channel(64);
        let mut out = BufReader::new(child.stdout.take().ok_or(EngineError::Ended)?);
        std::thread::spawn(move || {
            loop {
                let mut line = Vec::new();
                let length = out.by_ref().take(MEGABYTE).read_until(b'\n', &mut line).unwrap_or(0);
                if length == 0 || sender.send(String::from_utf8_lossy(&line).into_owned()).is_err()
                {
                    break;
                }
            }
        });
        Ok(Self { child, lines })
    }

    pub fn send(&mut self, line: &str) -> Result<(), EngineError> {
        let input = self.child.stdin.as_mut().ok_or(EngineError::Ended)?;
        input.write_all(format!("{line}\n").as_bytes()).map_err(|_| EngineError::Ended)
    }

    /// It waits only for a moment, so that the caller can look at its clock.
    pub fn next_line(&self) -> Result<Option<String>, EngineError> {
        match self.lines.recv_timeout(LOOK_INTERVAL) {
            Ok(line) => Ok(Some(line)),
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => Err(EngineError::Ended),
        }
    }
}

impl Drop for EngineProcess {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}
