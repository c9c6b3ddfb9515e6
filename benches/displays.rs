//! Start-up against xcalc's, the frame rate of an orbit, and a host with many guests, on a private Xvfb.

// The tests use the rest of it.
#[allow(dead_code, unused_imports)]
#[path = "../tests/programs/support/mod.rs"]
mod support;

use std::time::{Duration, Instant};
use support::{Desktop, GAMES, Line, Link, Running, XDAMAS, command, wait_for};
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::damage::{self, ConnectionExt as _};
use x11rb::protocol::xproto::{self, ChangeWindowAttributesAux, ConnectionExt, EventMask};

const PEER: &str = "xcalc";
/// What is drawn without a pause as long as this is one picture.
const PAUSE: Duration = Duration::from_millis(150);
const ORBIT: Duration = Duration::from_secs(5);

fn main() {
    let desktop = Desktop::with("-screen 0 1920x1200x24");
    desktop.connection.damage_query_version(1, 1).unwrap().reply().unwrap();
    let watch = ChangeWindowAttributesAux::new().event_mask(EventMask::SUBSTRUCTURE_NOTIFY);
    desktop.connection.change_window_attributes(desktop.root, &watch).unwrap();
    for (round_trip, runs) in [(0, 21), (50, 3)] {
        println!("First picture with {round_trip} ms of delay, median of {runs}");
        let mut programs: Vec<(&str, &str, &[&str])> = vec![(PEER, PEER, &[])];
        programs.extend(GAMES.map(|(program, title)| (program, title, &[][..])));
        programs.push((XDAMAS, "Checkers, classic", &["-look", "classic"]));
        let mut samples = vec![Vec::new(); programs.len()];
        for _ in 0..runs {
            for (all, (program, _, options)) in samples.iter_mut().zip(&programs) {
                all.push(first_picture(
                    &desktop,
                    program,
                    options,
                    Duration::from_millis(round_trip),
                ));
            }
        }
        for all in samples.iter_mut() {
            all.sort_unstable();
        }
        for (all, (_, title, _)) in samples.iter().zip(programs) {
            let (time, kilobytes) = all[runs / 2];
            let ratio = time.div_duration_f64(samples[0][runs / 2].0);
            println!(
                "  {title:18}{:7.1} ms {ratio:6.3} of {PEER}'s {:5.1} MB",
                time.as_secs_f64() * 1e3,
                kilobytes as f64 / 1024.0
            );
        }
    }
    for look in ["wood", "classic"] {
        println!("Orbit at 1920x1080 in {look}: {:.0} frames a second", orbit_rate(&desktop, look));
    }
    for guests in [1, 30] {
        let (answer, idle) = answer_time(&desktop, guests);
        println!(
            "With {guests} guests, a move is answered in {:.1} ms; {idle} bytes are sent while idle",
            answer.as_secs_f64() * 1e3
        );
    }
}

/// The median time from Enter to the host's first stroke, and what a guest is sent in two idle seconds.
fn answer_time(desktop: &Desktop, guests: usize) -> (Duration, usize) {
    let other = Desktop::start();
    let connection = &desktop.connection;
    let link = Link::to(&other.socket, Line::default());
    let displays = [&link.display].into_iter().chain(std::iter::repeat(&other.name)).take(guests);
    let _game = desktop.launch(XDAMAS, &Vec::from_iter(displays.flat_map(|name| ["-guest", name])));
    let window = desktop.window("Checkers");
    let watcher = connection.generate_id().unwrap();
    connection.damage_create(watcher, window, damage::ReportLevel::RAW_RECTANGLES).unwrap();
    desktop.point(window, (3, 60));
    desktop.write("s");
    std::thread::sleep(ORBIT);
    let answer = |text: &str| {
        desktop.write(text);
        std::thread::sleep(5 * PAUSE);
        while connection.poll_for_event().unwrap().is_some() {}
        let start = Instant::now();
        desktop.press(&[xkeysym::Keysym::Return]);
        while !matches!(connection.wait_for_event().unwrap(), Event::DamageNotify(_)) {}
        let time = start.elapsed();
        std::thread::sleep(5 * PAUSE);
        time
    };
    let mut times =
        ["11-15", "23-19", "8-11", "22-17", "4-8", "17-13", "15-18", "24-20", "11-15"].map(answer);
    times.sort_unstable();
    let before = link.wait_until_quiet().bytes;
    std::thread::sleep(Duration::from_secs(2));
    (times[times.len() / 2], link.counts().bytes - before)
}

/// The time until the last stroke of the first picture, and the resident kilobytes then.
fn first_picture(
    desktop: &Desktop,
    program: &str,
    options: &[&str],
    round_trip: Duration,
) -> (Duration, usize) {
    let link = (!round_trip.is_zero())
        .then(|| Link::to(&desktop.socket, Line { round_trip, ..Line::default() }));
    let connection = &desktop.connection;
    let watcher = connection.generate_id().unwrap();
    connection
        .damage_create(watcher, desktop.root, damage::ReportLevel::RAW_RECTANGLES)
        .unwrap()
        .check()
        .unwrap();
    let start = Instant::now();
    // In any other locale xcalc loads more fonts, and is several times slower.
    let running = Running::start(
        command(program, options)
            .env("LANG", "C")
            .env("DISPLAY", link.as_ref().map_or(&desktop.name, |link| &link.display)),
    );
    let mut is_mapped = false;
    let mut last = start;
    while !is_mapped || last.elapsed() < PAUSE + 20 * round_trip {
        match connection.poll_for_event().unwrap() {
            Some(Event::MapNotify(_)) => (is_mapped, last) = (true, Instant::now()),
            Some(Event::DamageNotify(_)) => last = Instant::now(),
            Some(_) => {}
            None => std::thread::sleep(Duration::from_micros(200)),
        }
    }
    connection.damage_destroy(watcher).unwrap();
    (last - start, running.kilobytes("VmRSS"))
}

/// Drags all the while, and counts the frames that the program says the server has drawn.
fn orbit_rate(desktop: &Desktop, look: &str) -> f64 {
    let trace = tempfile::NamedTempFile::new().unwrap();
    let mut command = command(XDAMAS, &["-geometry", "1920x1080", "-look", look]);
    let _game = Running::start(
        command
            .env("DISPLAY", &desktop.name)
            .env("RUST_LOG", "xparlor::x11::pacing")
            .stderr(trace.reopen().unwrap()),
    );
    let frames = || std::fs::read_to_string(trace.path()).unwrap().lines().count();
    let window = desktop.window("Checkers");
    desktop.point(window, (5, 500));
    desktop.fake(xproto::BUTTON_PRESS_EVENT, 1);
    let before = wait_for("a frame", || Some(frames()).filter(|&count| count > 0));
    let start = Instant::now();
    while start.elapsed() < ORBIT {
        desktop
            .point(window, (5 + (1900.0 * start.elapsed().div_duration_f64(ORBIT)) as usize, 500));
        std::thread::sleep(Duration::from_millis(3));
    }
    let rate = (frames() - before) as f64 / start.elapsed().as_secs_f64();
    desktop.fake(xproto::BUTTON_RELEASE_EVENT, 1);
    rate
}
