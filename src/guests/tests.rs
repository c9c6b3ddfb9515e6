//! A host and its guests, over real sockets and with no X server.

use super::wire::{self, Answer, GUESTS_MOST_BYTES, Greeting, Hello, ToGuest, ToHost, Update};
use super::{GuestServer, Visit, Visitor, knock};
use crate::gfx::{Point, Size};
use crate::mutation::fuzz_bytes;
use crate::ui::{Content, Event, Identity, Key, Pane, Program, Request, Theme, WindowDriver};
use std::io::Write;
use std::os::unix::net::UnixStream;
use std::sync::Arc;
use std::time::{Duration, Instant};

pub(super) struct Table {
    pub host: WindowDriver<GuestServer>,
    pub guests: Vec<WindowDriver<Visit>>,
    pub log: crate::game_log::tests::Notebook,
}

impl Table {
    pub fn new(game: usize) -> Self {
        let (robot, log) = crate::app::games::tests::enter(game, &Default::default());
        let server = GuestServer::new(robot.driver.program, Arc::new(|_, _, _| Ok(())));
        Self { host: WindowDriver::new(server, Theme::default()), guests: Vec::new(), log }
    }

    fn raw_guest(&mut self) -> UnixStream {
        let (near, far) = UnixStream::pair().unwrap();
        self.host.program.welcome(near, Identity::of_display("Ben"));
        far
    }

    pub fn open_guests_window(&mut self, stream: Option<UnixStream>, name: &str) {
        let games = crate::app::games::all();
        let visitor = Visitor {
            name,
            is_name_chosen: true,
            display: ":1",
            is_remote: false,
            look: Default::default(),
        };
        let visit = Visit::joining(stream, games[0], games, &visitor, &Theme::default());
        self.guests.push(WindowDriver::new(visit, Theme::default()));
    }

    pub fn add_guest(&mut self) {
        let stream = self.raw_guest();
        self.open_guests_window(Some(stream), "Ben");
        self.until(|table| !text(table.guests.last_mut().unwrap()).contains("Waiting"));
    }

    #[track_caller]
    pub fn until(&mut self, mut is_done: impl FnMut(&mut Self) -> bool) {
        let end = Instant::now() + Duration::from_secs(120);
        while !is_done(self) {
            assert!(Instant::now() < end, "{:?}", self.log.lines());
            self.host.advance(Instant::now());
            self.host.program.use_spare_time();
            for guest in &mut self.guests {
                guest.advance(Instant::now());
                guest.frame(Pane::Main);
            }
            std::thread::sleep(Duration::from_millis(1));
        }
    }

    pub fn until_logged(&mut self, start: &str) {
        self.until(|table| table.log.lines().iter().any(|line| line.starts_with(start)));
    }
}

pub(super) fn text(driver: &mut WindowDriver<impl Program>) -> String {
    let texts = driver.frame(driver.front()).unwrap().texts;
    Vec::from_iter(texts.into_iter().map(|(text, _)| text)).join(" ")
}

pub(super) fn press(driver: &mut WindowDriver<impl Program>, key: Key) {
    driver.handle(Pane::Main, Event::Key { key, shift: false });
}

pub(super) fn type_move(driver: &mut WindowDriver<impl Program>, text: &str) {
    for key in text.chars().map(Key::Char).chain([Key::Enter]) {
        press(driver, key);
    }
}

pub(super) fn bytes(messages: &[ToHost]) -> Vec<u8> {
    let mut bytes = Vec::new();
    for message in messages.iter() {
        wire::send(&mut bytes, message).unwrap();
    }
    bytes
}

pub(super) fn hello() -> ToHost {
    ToHost::Hello(Hello {
        name: "Eva".into(),
        is_name_chosen: true,
        display: ":2".into(),
        language: "de".into(),
        is_remote: true,
        look: Default::default(),
        theme: Theme::default().recipe(),
    })
}

#[test]
fn a_guest_selects_by_double_click_and_undoes_in_a_field() {
    let mut table = Table::new(3);
    table.add_guest();
    press(&mut table.guests[0], Key::Control('n'));
    table.until(|table| table.guests[0].front() == Pane::Dialog);
    let until_offered = |table: &mut Table, text: &str| {
        let offer = Some(Request::OfferPrimary(text.to_owned()));
        table.until(|table| table.guests[0].program.take_request() == offer);
    };
    let guest = &mut table.guests[0];
    for letter in "Ida Moss".chars() {
        press(guest, Key::Char(letter));
    }
    // A guest gets pictures and no words, so the field is found by its colour.
    let frame = guest.frame(Pane::Dialog).unwrap();
    let ground = Content::Fill(Theme::default().control.ground);
    let field = frame.items().iter().find(|item| item.content == ground).unwrap();
    let at = field.rect.origin() + Point::new(15, 10);
    guest.handle(Pane::Dialog, Event::Pressed(at));
    guest.handle(Pane::Dialog, Event::Released(at));
    guest.handle_repeat(Pane::Dialog, Event::Pressed(at));
    guest.handle(Pane::Dialog, Event::Released(at));
    until_offered(&mut table, "Ida");
    for key in [Key::End, Key::ControlBackspace, Key::Control('a')] {
        press(&mut table.guests[0], key);
    }
    until_offered(&mut table, "Ida ");
    for key in [Key::Control('z'), Key::Control('a')] {
        press(&mut table.guests[0], key);
    }
    until_offered(&mut table, "Ida Moss");
}

#[test]
fn a_guest_plays_while_another_has_stopped_and_nonsense_closes_only_its_sender() {
    let mut table = Table::new(1);
    table.add_guest();
    let mut stopped = table.raw_guest();
    stopped.write_all(&bytes(&[hello()])).unwrap();
    table.until_logged("guest 2 came");
    let far = Event::Pressed(Point::new(i32::MAX, 0));
    let nonsense = [
        b"\xff\xff\xff\xff".to_vec(),
        b"\x01\0\0\0\x63".to_vec(),
        bytes(&[hello()]),
        bytes(&[ToHost::Input(Pane::Main, far)]),
        bytes(&[ToHost::Resize(Pane::Main, Size::square(30_000))]),
    ];
    for (nonsense, number) in nonsense.into_iter().zip(3..) {
        let mut stream = table.raw_guest();
        stream.write_all(&[bytes(&[hello()]), nonsense].concat()).unwrap();
        table.until_logged(&format!("guest {number} left"));
    }
    type_move(&mut table.host, "11-15");
    table.until_logged("move 1");
    type_move(&mut table.guests[0], "22-18");
    table.until_logged("move 2");
    assert!(
        !table
            .log
            .lines()
            .iter()
            .any(|line| ["guest 1 left", "guest 2 left"].contains(&line.as_str()))
    );
    table.until(|table| table.host.deadline().is_none());
}

#[test]
fn a_guest_is_sent_the_same_bytes_whatever_the_cards_or_the_coin_hide() {
    for game in [0, 3] {
        let first_update = |deals: usize| {
            let mut table = Table::new(game);
            for key in [Key::Control('n'), Key::Enter].repeat(deals) {
                table.host.handle(Pane::Main, Event::Key { key, shift: false });
            }
            assert_eq!(
                table.log.lines().iter().filter(|line| line.starts_with("game ")).count(),
                deals + 1
            );
            table.until(|table| {
                !table
                    .host
                    .frame(Pane::Main)
                    .unwrap()
                    .texts
                    .iter()
                    .any(|(text, _)| text.contains("Loading"))
            });
            let mut stream = table.raw_guest();
            stream.write_all(&bytes(&[hello()])).unwrap();
            let reader =
                std::thread::spawn(move || wire::receive::<ToGuest>(stream, u32::MAX).unwrap());
            table.until(|_| reader.is_finished());
            postcard::to_stdvec(&reader.join().unwrap()).unwrap()
        };
        let first = first_update(1);
        assert!(first.len() > 100_000 && (2..5).all(|deals| first_update(deals) == first));
    }
}

#[test]
fn only_the_right_code_and_version_are_taken_and_wrong_tries_take_turns() {
    let mut table = Table::new(3);
    let code = table.host.program.invite().unwrap();
    let socket = format!("/tmp/xparlor-{}", &code[..4]);
    let start = Instant::now();
    let wrong = [0, 1].map(|_| {
        let guess = format!("{}-0000-0000", &code[..4]);
        std::thread::spawn(move || knock(&guess).unwrap_err().to_string())
    });
    assert_eq!(
        wrong.map(|thread| thread.join().unwrap()),
        ["no game on this machine has that code"; 2]
    );
    assert!(start.elapsed() >= Duration::from_secs(2) && knock("../etc/passwd").is_err());

    let stream = UnixStream::connect(&socket).unwrap();
    wire::send(&stream, &Greeting { version: 0, code: code.replace('-', "") }).unwrap();
    assert_eq!(wire::receive::<Answer>(&stream, 1).unwrap(), Answer::OtherVersion);
    let right = std::thread::spawn(move || knock(&code.to_lowercase().replace('-', " ")));
    table.until(|_| right.is_finished());
    assert!(right.join().unwrap().is_ok());
    drop(table);
    assert!(!std::path::Path::new(&socket).exists());
}

#[test]
fn fuzzed_messages_of_a_guest_are_refused_or_do_no_harm() {
    let key = Event::Key { key: Key::Char('h'), shift: false };
    let inputs = [key, Event::Pressed(Point::new(300, 300)), Event::Wheel(Point::new(9, 900), 1)]
        .map(|event| ToHost::Input(Pane::Main, event));
    let samples = [
        bytes(&inputs),
        bytes(&[hello(), ToHost::Resize(Pane::Main, Size::new(500, 400)), ToHost::Drawn]),
    ];
    let switcher = crate::app::games::tests::enter(2, &Default::default()).0.driver.program;
    let mut obeyed = 0;
    let [_, mut guest] = crate::ui::shell::robot::with_guests(switcher);
    fuzz_bytes(&[&samples[0], &samples[1]], |mut source| {
        while let Some(message) =
            wire::receive(&mut source, GUESTS_MOST_BYTES).ok().filter(ToHost::is_sane)
        {
            match message {
                ToHost::Input(pane, event) => {
                    obeyed += usize::from(guest.driver.handle(pane, event).is_none())
                }
                ToHost::Resize(pane, size) => guest.driver.resize(pane, size),
                _ => {}
            }
        }
    });
    assert!(obeyed > 100, "{obeyed}");
}

#[test]
fn fuzzed_updates_of_a_host_are_refused_or_drawn() {
    use super::pictures::{Received, Sent};
    use crate::gfx::{Color, Pixels};
    use crate::ui::{Frame, Sprite};
    let size = Size::new(3, 2);
    let mut sent = Sent::default();
    let mut frame = Frame::new(Size::square(9), Color(7));
    let mut update = sent.begin_update();
    frame.sprite(&Sprite::new(1, size, move || Pixels::new(size, Color(5))), Point::new(7, 1));
    frame.surface(Pixels::new(size, Color(6)).into(), Point::new(-1, 4));
    let items = sent.items(Pane::Main, &frame, &mut update.rows);
    let drawn = |bytes: &[u8]| {
        let (update, items): (Update, Vec<_>) = postcard::from_bytes(bytes).ok()?;
        let mut received = Received::default();
        let mut copy = Frame::new(frame.size(), Color(0));
        received.take_in(&update).ok()?;
        received.draw(Pane::Main, &items, &mut copy);
        Some(copy.compose())
    };
    let sample = postcard::to_stdvec(&(update, items)).unwrap();
    assert_eq!(drawn(&sample), Some(frame.compose()));
    fuzz_bytes(&[&sample], |bytes| {
        assert!(drawn(bytes).is_none_or(|pixels| pixels.size() == frame.size()))
    });
}
