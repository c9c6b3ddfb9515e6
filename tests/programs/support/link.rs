//! An X11 proxy on loopback that counts, delays, throttles, and plays a poorer server.

use std::collections::HashMap;
use std::io::{self, BufReader, Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::os::unix::net::UnixStream;
use std::path::Path;
use std::sync::mpsc::{Sender, channel};
use std::sync::{Arc, Mutex};
use std::thread::{sleep, spawn};
use std::time::{Duration, Instant};
use x11rb::protocol::xproto as x;

const REPLY: u8 = 1;
/// Longer than any pause in an animation or before a computer's reply.
const QUIET: Duration = Duration::from_millis(1300);

#[derive(Clone, Copy, Default)]
pub struct Line {
    pub round_trip: Duration,
    pub bytes_per_second: Option<u32>,
    pub hides_extensions: bool,
    /// The most pixels that the server will hold in pixmaps.
    pub pixmap_room: Option<usize>,
}

#[derive(Clone, Debug, Default)]
pub struct Counts {
    /// Both ways together.
    pub bytes: usize,
    /// The longest chain of questions and answers. The wait for Expose is one of them.
    pub round_trips: usize,
    /// The round trips before the first frame, and when the server had all of that.
    pub first_picture: Option<(usize, Instant)>,
    /// The client follows each frame with a message to itself.
    pub frames: usize,
    pub most_frames_in_flight: usize,
    pub refusals: usize,
    /// The pixels of each pixmap that the server holds.
    pixmaps: HashMap<u32, usize>,
    receipts: usize,
    /// For each request, the round trips that its answer completes, and whether to hide that.
    requests: Vec<(usize, bool)>,
}

pub struct Link {
    pub display: String,
    counts: Arc<Mutex<Counts>>,
}

impl Link {
    /// Serves one client, which has our byte order.
    pub fn to(socket: &Path, line: Line) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let display = format!("localhost:{}.0", listener.local_addr().unwrap().port() - 6000);
        let counts = Arc::new(Mutex::new(Counts::default()));
        let socket = socket.to_owned();
        let shared = counts.clone();
        spawn(move || serve(listener.accept()?.0, UnixStream::connect(socket)?, line, shared));
        Self { display, counts }
    }

    pub fn counts(&self) -> Counts {
        self.counts.lock().unwrap().clone()
    }

    pub fn held_pixels(&self) -> usize {
        self.counts.lock().unwrap().pixmaps.values().sum()
    }

    /// Waits until nothing more is sent.
    pub fn wait_until_quiet(&self) -> Counts {
        super::wait_for("silence", || {
            let before = self.counts().bytes;
            sleep(QUIET);
            Some(self.counts())
                .filter(|now| now.bytes == before && now.frames > 0 && now.frames == now.receipts)
        })
    }

    /// The bytes that follow from `action`.
    pub fn cost(&self, action: impl FnOnce()) -> usize {
        let before = self.counts().bytes;
        action();
        self.wait_until_quiet().bytes - before
    }
}

type Shared = Arc<Mutex<Counts>>;
/// Some bytes, when they were sent, and what their arrival changes.
type Parcel = (Vec<u8>, Instant, Box<dyn FnOnce(&mut Counts) + Send>);

fn serve(client: TcpStream, server: UnixStream, line: Line, counts: Shared) -> io::Result<()> {
    client.set_nodelay(true)?;
    let up = carry(server.try_clone()?, line, counts.clone());
    let down = carry(client.try_clone()?, line, counts.clone());
    let from_server = BufReader::new(server.try_clone()?);
    let own_counts = counts.clone();
    spawn(move || responses(from_server, &down, &own_counts));
    let ended = requests(BufReader::new(client), &up, line, &counts);
    server.shutdown(Shutdown::Both).and(ended)
}

fn carry(mut sink: impl Write + Send + 'static, line: Line, counts: Shared) -> Sender<Parcel> {
    let (sender, parcels) = channel::<Parcel>();
    spawn(move || -> io::Result<()> {
        let mut free_from = Instant::now();
        for (bytes, sent, arrive) in parcels {
            let length = line
                .bytes_per_second
                .map_or(Duration::ZERO, |rate| Duration::from_secs(bytes.len() as u64) / rate);
            free_from = free_from.max(sent) + length;
            sleep((free_from + line.round_trip / 2).saturating_duration_since(Instant::now()));
            let mut counts = counts.lock().unwrap();
            counts.bytes += bytes.len();
            arrive(&mut counts);
            drop(counts);
            sink.write_all(&bytes)?;
        }
        Ok(())
    });
    sender
}

fn requests(
    mut source: impl Read,
    up: &Sender<Parcel>,
    line: Line,
    counts: &Shared,
) -> io::Result<()> {
    let greeting = message(&mut source, 12, |head| {
        short(head, 6).next_multiple_of(4) + short(head, 8).next_multiple_of(4)
    })?;
    up.send((greeting, Instant::now(), Box::new(|_| {}))).or(Err(io::ErrorKind::BrokenPipe))?;
    loop {
        let mut request = message(&mut source, 4, |head| short(head, 2) * 4 - 4)?;
        let mut counts = counts.lock().unwrap();
        let kind = request[0];
        let trips = counts.round_trips;
        counts
            .requests
            .push((trips + 1, kind == x::QUERY_EXTENSION_REQUEST && line.hides_extensions));
        match kind {
            x::CREATE_PIXMAP_REQUEST => {
                let pixels = short(&request, 12) * short(&request, 14);
                if line
                    .pixmap_room
                    .is_some_and(|room| counts.pixmaps.values().sum::<usize>() + pixels > room)
                {
                    // The server has no memory for such a width.
                    request[12..14].fill(0xff);
                    counts.refusals += 1;
                } else {
                    counts.pixmaps.insert(long(&request, 4), pixels);
                }
            }
            x::FREE_PIXMAP_REQUEST => drop(counts.pixmaps.remove(&long(&request, 4))),
            x::SEND_EVENT_REQUEST => {
                counts.frames += 1;
                counts.most_frames_in_flight =
                    counts.most_frames_in_flight.max(counts.frames - counts.receipts);
            }
            _ => {}
        }
        let arrive = move |counts: &mut Counts| {
            if kind == x::SEND_EVENT_REQUEST {
                counts.first_picture.get_or_insert((trips, Instant::now()));
            }
        };
        up.send((request, Instant::now(), Box::new(arrive))).or(Err(io::ErrorKind::BrokenPipe))?;
    }
}

fn responses(mut source: impl Read, down: &Sender<Parcel>, counts: &Shared) -> io::Result<()> {
    let welcome = message(&mut source, 8, |head| short(head, 6) * 4)?;
    down.send((welcome, Instant::now(), Box::new(|counts| counts.round_trips = 1)))
        .or(Err(io::ErrorKind::BrokenPipe))?;
    loop {
        let mut response = message(&mut source, 32, |head| {
            if head[0] == REPLY { long(head, 4) as usize * 4 } else { 0 }
        })?;
        let kind = response[0] & 0x7f;
        let asked = counts
            .lock()
            .unwrap()
            .requests
            .iter()
            .skip(short(&response, 2).wrapping_sub(1) % 65536)
            .step_by(65536)
            .next_back()
            .copied();
        let (trips, is_hidden) =
            asked.filter(|_| kind == REPLY || kind == x::EXPOSE_EVENT).unwrap_or_default();
        if is_hidden && kind == REPLY {
            response[8..12].fill(0);
        }
        let arrive = move |counts: &mut Counts| {
            counts.round_trips = counts.round_trips.max(trips);
            counts.receipts += usize::from(kind == x::CLIENT_MESSAGE_EVENT);
        };
        down.send((response, Instant::now(), Box::new(arrive)))
            .or(Err(io::ErrorKind::BrokenPipe))?;
    }
}

/// A head of `length` bytes, and as many more as `rest` finds in it.
fn message(
    source: &mut impl Read,
    length: usize,
    rest: impl Fn(&[u8]) -> usize,
) -> io::Result<Vec<u8>> {
    let mut bytes = vec![0; length];
    source.read_exact(&mut bytes)?;
    bytes.resize(length + rest(&bytes), 0);
    source.read_exact(&mut bytes[length..])?;
    Ok(bytes)
}

fn short(bytes: &[u8], at: usize) -> usize {
    u16::from_ne_bytes([bytes[at], bytes[at + 1]]).into()
}

fn long(bytes: &[u8], at: usize) -> u32 {
    u32::from_ne_bytes(bytes[at..at + 4].try_into().unwrap())
}
