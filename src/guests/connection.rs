//! The host's end of one guest's socket. Reading and writing have a thread each, so that the host
//! never waits for a guest.

use super::wire::{self, GUESTS_MOST_BYTES, Parting, ToGuest, ToHost, Update};
use crate::worker::Waker;
use std::io::BufReader;
use std::net::Shutdown;
use std::os::unix::net::UnixStream;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender, SyncSender, TryRecvError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

/// A guest that sends more than the host has got round to is made to wait.
const QUEUED_MESSAGES: usize = 64;
/// One update, and the farewell.
const QUEUED_ANSWERS: usize = 2;
/// A guest that has stopped reading misses its farewell.
const FAREWELL_PATIENCE: Duration = Duration::from_millis(500);

/// It closes when it is dropped.
pub struct Connection {
    stream: Arc<UnixStream>,
    inbox: Receiver<ToHost>,
    outbox: SyncSender<ToGuest>,
    /// Hears when the farewell has been written, or cannot be.
    writers_end: Receiver<()>,
}

impl Connection {
    pub fn new(stream: UnixStream) -> Self {
        let stream = Arc::new(stream);
        let (into_inbox, inbox) = mpsc::sync_channel(QUEUED_MESSAGES);
        let (outbox, out_of_outbox) = mpsc::sync_channel(QUEUED_ANSWERS);
        let (tell_of_end, writers_end) = mpsc::channel();
        let waker = Waker::of_this_thread();
        let reading = stream.clone();
        let writing = stream.clone();
        thread::spawn(move || {
            read_messages(&reading, into_inbox, &waker);
            waker.nudge();
        });
        thread::spawn(move || write_messages(&writing, out_of_outbox, tell_of_end));
        Self { stream, inbox, outbox, writers_end }
    }

    /// It is disconnected once the guest has gone, or has sent nonsense.
    pub fn receive(&self) -> Result<ToHost, TryRecvError> {
        self.inbox.try_recv()
    }

    pub fn send(&self, update: Update) {
        if self.outbox.try_send(ToGuest::Update(Box::new(update))).is_err() {
            self.stream.shutdown(Shutdown::Both).ok();
        }
    }

    /// Tells the guest why, and closes. A process that is about to end waits for the thread.
    pub fn close(self, reason: Parting) -> JoinHandle<()> {
        self.outbox.try_send(ToGuest::Farewell(reason)).ok();
        thread::spawn(move || {
            self.writers_end.recv_timeout(FAREWELL_PATIENCE).ok();
            drop(self);
        })
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.stream.shutdown(Shutdown::Both).ok();
    }
}

fn read_messages(stream: &UnixStream, inbox: SyncSender<ToHost>, waker: &Waker) {
    let mut source = BufReader::new(stream);
    while let Ok(message) = wire::receive::<ToHost>(&mut source, GUESTS_MOST_BYTES) {
        if !message.is_sane() || inbox.send(message).is_err() {
            return;
        }
        waker.nudge();
    }
}

fn write_messages(stream: &UnixStream, outbox: Receiver<ToGuest>, tell_of_end: Sender<()>) {
    for message in outbox {
        let is_last = matches!(message, ToGuest::Farewell(_));
        if wire::send(stream, &message).is_err() || is_last {
            break;
        }
    }
    tell_of_end.send(()).ok();
}
