//! The Unix socket at which guests join, and its code. The code's first group names the socket, and
//! the rest is a secret. The code seats nobody: it only lets a guest ask the host.

use super::account::Account;
use super::wire::{self, Answer, GUESTS_MOST_BYTES, Greeting, Hello, ToHost, VERSION};
use crate::messages::AnyError;
use crate::worker::Waker;
use rand::TryRng;
use rand::rngs::SysRng;
use std::collections::BTreeSet;
use std::fs::{self, Permissions};
use std::io;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::{UnixListener, UnixStream};
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

/// Without I, L, O and U, which are easily mistaken.
const LETTERS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const GROUP: usize = 4;
const GROUPS: usize = 3;
/// No other try is answered for so long after a wrong one.
const PENALTY: Duration = Duration::from_secs(1);
const PATIENCE: Duration = Duration::from_secs(5);
/// Before its hello, a guest asks its display for fonts, perhaps over a slow link.
const HELLOS_PATIENCE: Duration = Duration::from_secs(30);
const MOST_CALLERS: usize = 64;

/// The sockets of this process, for a signal to remove.
static SOCKETS: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

errors! {
    pub enum NoEntry {
        "join-bad-code" => BadCode,
        "join-no-game" => NoGame,
        "join-other-version" => OtherVersion,
        "join-broken" => Broken { cause: AnyError },
    }
}

/// The same for every user, which the folder in `TMPDIR` is not.
fn socket(code: &str) -> PathBuf {
    format!("/tmp/xparlor-{}", &code[..GROUP]).into()
}

fn sockets() -> MutexGuard<'static, BTreeSet<PathBuf>> {
    SOCKETS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// For a process that may end without dropping its `JoinSocket`.
pub fn remove_sockets() {
    for path in std::mem::take(&mut *sockets()) {
        fs::remove_file(path).ok();
    }
}

/// Somebody who knew the code, and has said hello.
pub struct Arrival {
    pub stream: UnixStream,
    pub account: Option<Account>,
    pub hello: Hello,
}

/// It closes when it is dropped. Guests that are in stay.
pub struct JoinSocket {
    code: String,
    pub arrivals: Receiver<Arrival>,
    /// The thread that listens ends when this is false.
    is_open: Arc<AtomicBool>,
}

impl JoinSocket {
    pub fn open() -> io::Result<Self> {
        let (code, listener) = loop {
            let code = random_code()?;
            match UnixListener::bind(socket(&code)) {
                Ok(listener) => break (code, listener),
                Err(error) if error.kind() == io::ErrorKind::AddrInUse => {}
                Err(error) => return Err(error),
            }
        };
        let (sender, arrivals) = mpsc::channel();
        let is_open = Arc::new(AtomicBool::new(true));
        let listening = Self { code: code.clone(), arrivals, is_open: is_open.clone() };
        sockets().insert(socket(&code));
        fs::set_permissions(socket(&code), Permissions::from_mode(0o666))?;
        let waker = Waker::of_this_thread();
        let code = Arc::new(Mutex::new(code));
        thread::spawn(move || {
            for stream in listener.incoming() {
                if !is_open.load(Ordering::SeqCst) {
                    break;
                }
                let Ok(stream) = stream else {
                    thread::sleep(PENALTY);
                    continue;
                };
                // The thread of each caller holds the code too.
                if Arc::strong_count(&code) < MOST_CALLERS {
                    let code = code.clone();
                    let sender = sender.clone();
                    let waker = waker.clone();
                    thread::spawn(move || receive_caller(stream, &code, &sender, &waker));
                }
            }
        });
        Ok(listening)
    }

    /// As it is shown.
    pub fn code(&self) -> String {
        Vec::from_iter((0..GROUPS).map(|group| &self.code[group * GROUP..][..GROUP])).join("-")
    }
}

impl Drop for JoinSocket {
    fn drop(&mut self) {
        self.is_open.store(false, Ordering::SeqCst);
        let path = socket(&self.code);
        if sockets().remove(&path) {
            // The thread that listens must wake to see that it is to end.
            UnixStream::connect(&path).ok();
            fs::remove_file(&path).ok();
        }
    }
}

fn random_code() -> io::Result<String> {
    let mut bytes = [0; GROUP * GROUPS];
    SysRng.try_fill_bytes(&mut bytes).map_err(io::Error::other)?;
    Ok(bytes.iter().map(|&byte| char::from(LETTERS[usize::from(byte) % LETTERS.len()])).collect())
}

fn receive_caller(
    stream: UnixStream,
    code: &Mutex<String>,
    arrivals: &Sender<Arrival>,
    waker: &Waker,
) -> io::Result<()> {
    stream.set_read_timeout(Some(PATIENCE))?;
    let answer = answer_to(&wire::receive(&stream, GUESTS_MOST_BYTES)?, code);
    wire::send(&stream, &answer)?;
    if answer != Answer::RightCode {
        return Ok(());
    }
    stream.set_read_timeout(Some(HELLOS_PATIENCE))?;
    let message: ToHost = wire::receive(&stream, GUESTS_MOST_BYTES)?;
    stream.set_read_timeout(None)?;
    if message.is_sane()
        && let ToHost::Hello(hello) = message
    {
        let account = Account::of_peer(&stream);
        arrivals.send(Arrival { stream, account, hello }).ok();
        waker.nudge();
    }
    Ok(())
}

/// Callers take turns at the `code`, so that many at once guess no faster than one.
fn answer_to(greeting: &Greeting, code: &Mutex<String>) -> Answer {
    let code = code.lock().unwrap_or_else(PoisonError::into_inner);
    if greeting.code != *code {
        thread::sleep(PENALTY);
        return Answer::WrongCode;
    }
    if greeting.version == VERSION { Answer::RightCode } else { Answer::OtherVersion }
}

/// Calls at the game of this code, however its letters were typed.
pub fn knock(typed: &str) -> Result<UnixStream, NoEntry> {
    let code =
        typed.to_uppercase().replace(|letter: char| letter == '-' || letter.is_whitespace(), "");
    let code = code.replace(['I', 'L'], "1").replace('O', "0");
    if code.len() != GROUP * GROUPS || !code.bytes().all(|letter| LETTERS.contains(&letter)) {
        return Err(NoEntry::BadCode);
    }
    let stream = UnixStream::connect(socket(&code)).map_err(|_| NoEntry::NoGame)?;
    let answer = wire::send(&stream, &Greeting { version: VERSION, code })
        .and_then(|()| wire::receive(&stream, GUESTS_MOST_BYTES));
    match answer.map_err(|error| NoEntry::Broken { cause: error.into() })? {
        Answer::RightCode => Ok(stream),
        Answer::OtherVersion => Err(NoEntry::OtherVersion),
        Answer::WrongCode => Err(NoEntry::NoGame),
    }
}
