//! Paints one drawing at one size in a child process, under limits of time and memory.
//!
//! The child is this same program under another name. Its standard input is a socket, from which
//! it reads the whole request before it writes the answer there.

use super::drawing::Drawing;
use super::error::SvgError;
use crate::files::MEGABYTE;
use crate::gfx::Size;
use rustix::process::{Resource, Rlimit, Signal, getrlimit, setrlimit};
use serde::{Deserialize, Serialize};
use std::io::{self, Read, Write};
use std::net::Shutdown;
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::PathBuf;
use std::process::{Child, Command, ExitCode, ExitStatus, Stdio};

const CHILD_NAME: &str = "xparlor-svg-painter";
/// Of processor time, so that a busy machine refuses no more than an idle one.
const MAX_SECONDS: u64 = 2;
const MAX_MEGABYTES: u64 = 1024;

#[derive(Serialize, Deserialize)]
struct Request<'a> {
    source: &'a str,
    size: Size,
}

#[derive(Serialize, Deserialize)]
pub struct Painting {
    pub stated_size: Size,
    /// Premultiplied RGBA, row by row.
    #[serde(with = "serde_bytes")]
    pub pixels: Vec<u8>,
    /// Why a picture that is embedded in the drawing could not be used.
    pub left_out: Option<String>,
}

/// An error is the parser's own words.
type Answer = Result<Painting, String>;

pub fn paint(source: &str, size: Size) -> Result<Painting, SvgError> {
    let (socket, mut child) =
        start_child().map_err(|error| SvgError::NoPainter { cause: error.into() })?;
    let answer = ask(socket, &Request { source, size });
    let status = child.wait();
    match (answer, status) {
        (Ok(answer), _) => answer.map_err(|detail| SvgError::Damaged { detail }),
        (Err(_), Ok(status)) => Err(cause_of_death(status)),
        (Err(_), Err(error)) => Err(SvgError::NoPainter { cause: error.into() }),
    }
}

fn start_child() -> io::Result<(UnixStream, Child)> {
    let (our_end, its_end) = UnixStream::pair()?;
    let mut command = Command::new(own_program()?);
    command.arg0(CHILD_NAME);
    #[cfg(test)]
    command.args(["--exact", super::tests::PAINTER_TEST]);
    command.stdin(OwnedFd::from(its_end)).stdout(Stdio::null()).stderr(Stdio::null());
    Ok((our_end, command.spawn()?))
}

fn own_program() -> io::Result<PathBuf> {
    // This leads to the running program even after an upgrade has replaced or removed its file.
    let link = PathBuf::from("/proc/self/exe");
    if link.exists() { Ok(link) } else { std::env::current_exe() }
}

fn ask(mut socket: UnixStream, request: &Request<'_>) -> io::Result<Answer> {
    send(&mut socket, request)?;
    let mut bytes = Vec::new();
    socket.read_to_end(&mut bytes)?;
    postcard::from_bytes(&bytes).map_err(io::Error::other)
}

fn send(socket: &mut UnixStream, message: &impl Serialize) -> io::Result<()> {
    socket.write_all(&postcard::to_stdvec(message).map_err(io::Error::other)?)?;
    socket.shutdown(Shutdown::Write)
}

fn cause_of_death(status: ExitStatus) -> SvgError {
    match status.signal().and_then(Signal::from_named_raw) {
        Some(Signal::KILL | Signal::XCPU) => SvgError::TooSlow,
        // Rust aborts when the heap or the stack is full.
        Some(_) => SvgError::TooMuchMemory,
        // resvg panics on some numbers.
        None => SvgError::Extreme,
    }
}

/// Every program that opens a user's pictures must ask this first, and then `run_svg_painter`.
pub fn is_svg_painter() -> bool {
    std::env::args_os().next().is_some_and(|name| name == CHILD_NAME)
}

pub fn run_svg_painter() -> ExitCode {
    match limit_this_process().and_then(|()| answer_request()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(_) => ExitCode::FAILURE,
    }
}

fn limit_this_process() -> io::Result<()> {
    lower_limit(Resource::Cpu, MAX_SECONDS)?;
    lower_limit(Resource::As, MAX_MEGABYTES * MEGABYTE)?;
    lower_limit(Resource::Core, 0)?;
    // A desktop's crash reporter takes no notice of the limit on core files.
    #[cfg(target_os = "linux")]
    rustix::process::set_dumpable_behavior(rustix::process::DumpableBehavior::NotDumpable)?;
    Ok(())
}

fn lower_limit(resource: Resource, most: u64) -> io::Result<()> {
    let present = getrlimit(resource).current.unwrap_or(u64::MAX);
    let limit = Some(most.min(present));
    Ok(setrlimit(resource, Rlimit { current: limit, maximum: limit })?)
}

fn answer_request() -> io::Result<()> {
    let mut socket = UnixStream::from(io::stdin().as_fd().try_clone_to_owned()?);
    let mut bytes = Vec::new();
    socket.read_to_end(&mut bytes)?;
    let request = postcard::from_bytes(&bytes).map_err(io::Error::other)?;
    send(&mut socket, &answer(&request))
}

fn answer(request: &Request<'_>) -> Answer {
    let drawing = Drawing::parse(request.source).map_err(|error| error.to_string())?;
    Ok(Painting {
        stated_size: drawing.size(),
        pixels: drawing.paint(request.size).take(),
        left_out: drawing.left_out.map(|error| error.to_string()),
    })
}
