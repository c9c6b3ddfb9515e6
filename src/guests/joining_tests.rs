//! Who is let in, and how guests learn that their visit is over.

use super::knock;
use super::tests::{Table, bytes, hello, press, text, type_move};
use super::waiting_room::MOST_WAITING;
use super::wire::{self, Parting, ToGuest, ToHost};
use crate::ui::{Event, Key, Pane};
use std::io::{ErrorKind, Read, Write};
use std::os::unix::net::UnixStream;

fn call(code: &str) -> UnixStream {
    let mut stream = knock(code).unwrap();
    stream.write_all(&bytes(&[hello()])).unwrap();
    stream
}

fn farewell(stream: &UnixStream) -> Parting {
    match wire::receive(stream, u32::MAX).unwrap() {
        ToGuest::Farewell(reason) => reason,
        ToGuest::Update(_) => panic!("it has been sent a picture"),
    }
}

impl Table {
    /// Through the window that asks for the code.
    fn ask_to_join(&mut self, name: &str, code: &str) {
        let before = self.count_logged(" waits ");
        self.open_guests_window(None, name);
        type_move(self.guests.last_mut().unwrap(), code);
        self.until(|table| table.count_logged(" waits ") > before);
    }

    fn count_logged(&self, words: &str) -> usize {
        self.log.lines().iter().filter(|line| line.contains(words)).count()
    }

    fn click(&mut self, label: &str) {
        let pane = self.host.front();
        let texts = self.host.frame(pane).unwrap().texts;
        let (_, place) = texts.iter().find(|(text, _)| text.starts_with(label)).expect(label);
        self.host.handle(pane, Event::Pressed(place.centre()));
        self.host.handle(pane, Event::Released(place.centre()));
    }

    fn until_guest_reads(&mut self, guest: usize, words: &str) {
        self.until(|table| text(&mut table.guests[guest]).contains(words));
    }
}

#[test]
fn the_code_alone_seats_nobody_shows_nothing_and_interrupts_no_move() {
    let mut table = Table::new(1);
    let code = table.host.program.invite().unwrap();
    for letter in "11-".chars() {
        press(&mut table.host, Key::Char(letter));
    }
    let mut stranger = call(&code);
    table.until_logged("guest 1 waits");
    assert_eq!(table.host.front(), Pane::Main);
    assert!(text(&mut table.host).contains("1 guest waits"));
    type_move(&mut table.host, "15");
    table.until_logged("move 2");

    stranger.set_nonblocking(true).unwrap();
    assert_eq!(stranger.read(&mut [0]).unwrap_err().kind(), ErrorKind::WouldBlock);
    let key = Event::Key { key: Key::Char('u'), shift: false };
    stranger.write_all(&bytes(&[ToHost::Input(Pane::Main, key)])).unwrap();
    table.until(|table| !text(&mut table.host).contains("guest waits"));
    assert_eq!((table.count_logged(" came "), table.count_logged("goto")), (0, 0));
}

#[test]
fn the_host_sees_each_account_and_lets_in_or_turns_away_only_those_it_has_seen() {
    let mut table = Table::new(3);
    let code = table.host.program.invite().unwrap();
    for name in ["Mallory", "Ann", "Ben", "Cy"] {
        table.ask_to_join(name, &code);
    }
    table.until_guest_reads(0, "Waiting for the host");
    table.click("4 guests wait");
    let user = uzers::get_current_username().map(|name| name.into_string().unwrap());
    let account = user.unwrap_or_else(|| uzers::get_current_uid().to_string());
    assert!(text(&mut table.host).contains(&format!("Account: {account} Mallory new")));
    table.click("Turn away");
    table.until_guest_reads(0, "The host has not let you in");
    table.click("Let in");
    assert_eq!(table.count_logged(" came "), 1);
    assert_eq!(table.count_logged("came name=\"Ann\""), 1);

    let texts = table.host.frame(Pane::Dialog).unwrap().texts;
    let button = texts.iter().find(|(text, _)| text == "Let all in").unwrap().1.centre();
    table.ask_to_join("Latecomer", &code);
    table.host.handle(Pane::Dialog, Event::Pressed(button));
    table.host.handle(Pane::Dialog, Event::Released(button));
    assert_eq!((table.count_logged(" came "), table.count_logged("came name=\"Late")), (3, 0));
}

#[test]
fn a_returning_guest_waits_too_and_gets_their_own_seat_by_two_keys_of_the_host() {
    let mut table = Table::new(1);
    let code = table.host.program.invite().unwrap();
    for (number, history) in [(1, "Ann new"), (2, "Ann returning")] {
        table.ask_to_join("Ann", &code);
        press(&mut table.host, Key::Control('d'));
        assert!(text(&mut table.host).contains(history));
        press(&mut table.host, Key::Enter);
        assert!(text(&mut table.host).contains("White: Ann"));
        press(&mut table.host, Key::Escape);
        table.guests.clear();
        table.until_logged(&format!("guest {number} left"));
    }
}

#[test]
fn only_so_many_wait() {
    let mut table = Table::new(3);
    let code = table.host.program.invite().unwrap();
    let mut waiting = Vec::new();
    for count in 1..=MOST_WAITING {
        waiting.push(call(&code));
        table.until(|table| table.count_logged(" waits ") == count);
    }
    let one_more = std::thread::spawn(move || farewell(&call(&code)));
    table.until(|_| one_more.is_finished());
    assert_eq!(one_more.join().unwrap(), Parting::Full);
}

#[test]
fn guests_are_told_why_their_visit_is_over() {
    let mut table = Table::new(1);
    let code = table.host.program.invite().unwrap();
    table.add_guest();
    table.add_guest();
    press(&mut table.host, Key::Control('d'));
    table.click("Send away");
    table.until_guest_reads(0, "The host has sent you away");
    table.ask_to_join("Ann", &code);

    let Table { host, mut guests, .. } = table;
    host.program.end(Parting::HostStopped);
    assert!(!std::path::Path::new(&format!("/tmp/xparlor-{}", &code[..4])).exists());
    for guest in &mut guests[1..] {
        while !text(guest).contains("Your visit is over") {
            guest.advance(std::time::Instant::now());
        }
        assert!(text(guest).contains("program has been stopped"));
        press(guest, Key::Escape);
        assert_eq!(guest.window(Pane::Main), None);
    }
}

#[test]
fn a_guest_is_told_of_a_bad_code_and_of_a_host_that_has_vanished() {
    let mut table = Table::new(3);
    table.open_guests_window(None, "Ann");
    type_move(&mut table.guests[0], "7KQM");
    table.until_guest_reads(0, "twelve letters");
    let (hosts_end, guests_end) = UnixStream::pair().unwrap();
    table.open_guests_window(Some(guests_end), "Ben");
    drop(hosts_end);
    table.until_guest_reads(1, "connection to the host has broken");
}
