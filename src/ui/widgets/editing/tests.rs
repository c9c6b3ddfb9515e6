use super::{Layout, Wrapping};
use crate::chance::Chance;
use crate::gfx::{Point, Rect, Size};
use crate::ui::Key::{self, Control};
use crate::ui::shell::robot::{Robot, TEST_INFO};
use crate::ui::{
    Button, Clip, Event, GameInfo, Pane, Program, Request, Style, TextArea, TextField, Theme, Ui,
    WindowSpec,
};
use std::time::Instant;

const FIELD: Rect = Rect { x: 10, y: 10, width: 300, height: 30 };
const NOTE: Rect = Rect { x: 10, y: 50, width: 200, height: 100 };

struct Page {
    field: TextField,
    note: TextArea,
    /// The keys that neither has used.
    stray_keys: Vec<Key>,
}

impl Program for Page {
    fn info(&self) -> &'static GameInfo {
        &TEST_INFO
    }

    fn window(&self, pane: Pane) -> Option<WindowSpec> {
        match pane {
            Pane::Main => Some(WindowSpec::fixed(TEST_INFO.title, Size::new(400, 200))),
            Pane::Dialog => None,
        }
    }

    fn show(&mut self, _: Pane, ui: &mut Ui<'_>) {
        ui.text_field(FIELD, &mut self.field);
        ui.text_area(NOTE, &mut self.note, "");
        if let Some(Event::Key { key, .. }) = ui.event() {
            self.stray_keys.push(key);
        }
    }
}

fn page(field: &str, note: &str) -> Robot<Page> {
    let page = Page {
        field: TextField::new(field, 60),
        note: TextArea::new(note),
        stray_keys: Vec::new(),
    };
    Robot::running(page, Instant::now())
}

/// With all of it selected.
fn in_field(text: &str) -> Robot<Page> {
    page(text, "")
}

/// With the cursor at its start.
fn in_note(text: &str) -> Robot<Page> {
    let mut robot = page("", text);
    robot.press(&[Key::Tab]);
    robot
}

impl Robot<Page> {
    fn field(&self) -> &str {
        self.driver.program.field.text()
    }

    fn note(&self) -> &str {
        self.driver.program.note.text()
    }

    fn answer(&mut self, event: Event) -> Option<Request> {
        self.driver.handle(self.front(), event)
    }

    fn shifted(&mut self, key: Key) -> Option<Request> {
        self.answer(Event::Key { key, shift: true })
    }

    fn press_again(&mut self, at: Point) {
        self.driver.handle_repeat(self.front(), Event::Pressed(at));
    }
}

fn offer(text: &str) -> Option<Request> {
    Some(Request::OfferPrimary(text.to_owned()))
}

#[test]
fn typing_is_undone_by_words_and_deleting_by_runs() {
    let mut robot = in_field("old");
    robot.write("one two");
    robot.press(&[Key::Backspace, Key::Backspace]);
    for text in ["one two", "one ", "old", "old"] {
        robot.press(&[Control('z')]);
        assert_eq!(robot.field(), text);
    }
    assert_eq!(robot.copy(Control('c')), "old");
    robot.press(&[Control('y')]);
    robot.shifted(Control('z'));
    assert_eq!(robot.field(), "one two");
    robot.write("!");
    robot.press(&[Control('y')]);
    assert_eq!(robot.field(), "one two!");
    assert_eq!(robot.driver.program.stray_keys, []);
}

#[test]
fn a_cut_and_a_paste_are_one_step_each() {
    let mut robot = in_field("one two");
    assert_eq!(robot.copy(Control('x')), "one two");
    assert_eq!(robot.field(), "");
    robot.press(&[Control('v')]);
    robot.write("comes as keys");
    robot.press(&[Control('z')]);
    assert_eq!(robot.field(), "");
    robot.press(&[Control('z')]);
    assert_eq!(robot.field(), "one two");
}

#[test]
fn control_moves_and_deletes_by_words() {
    let mut robot = in_note("příliš, žluťoučký kůň\núpěl ódy");
    robot.press(&[Key::ControlRight]);
    assert_eq!(robot.shifted(Key::ControlRight), offer(", žluťoučký"));
    robot.press(&[Key::Right, Key::ControlDelete, Key::ControlEnd, Key::ControlLeft]);
    robot.press(&[Key::ControlBackspace, Key::ControlHome, Key::Char('>')]);
    assert_eq!(robot.note(), ">příliš, žluťoučký\nódy");
}

#[test]
fn a_letter_includes_its_marks() {
    let family = "👩\u{200d}👩\u{200d}👧";
    let mut robot = in_field(&format!("ae\u{301}{family}z"));
    robot.press(&[Key::Home, Key::Right]);
    assert_eq!(robot.shifted(Key::Right), offer("e\u{301}"));
    robot.press(&[Key::End, Key::Left, Key::Backspace, Key::Left, Key::Delete]);
    assert_eq!(robot.field(), "az");
}

#[test]
fn the_arrows_follow_the_screen_in_text_of_both_directions() {
    let mut robot = in_field("ab אבג cd");
    robot.press(&[Key::Home, Key::Right, Key::Right, Key::Right, Key::Right, Key::Char('ד')]);
    assert_eq!(robot.field(), "ab אבדג cd");

    let mut robot = in_note("שָׁלוֹם עולם\nסוף");
    assert_eq!(robot.shifted(Key::Left), offer("שָׁ"));
    assert_eq!(robot.shifted(Key::ControlLeft), offer("שָׁלוֹם"));
    robot.press(&[Key::End, Key::Left]);
    assert_eq!(robot.shifted(Key::Left), offer("ס"));
    assert!(robot.find("סוף").x > NOTE.centre().x);
}

#[test]
fn clicks_in_a_row_select_a_word_and_then_the_paragraph() {
    let mut robot = in_note("one two three\nfour");
    let at = robot.find("one two three").origin() + Point::new(45, 5);
    robot.send(Event::Pressed(at));
    assert_eq!(robot.answer(Event::Released(at)), None);
    robot.press_again(at);
    assert_eq!(robot.answer(Event::Released(at)), offer("two"));
    robot.press_again(at);
    assert_eq!(robot.answer(Event::Released(at)), offer("one two three"));

    robot.click_at(at);
    robot.press_again(at);
    robot.send(Event::PointerMoved(at - Point::new(35, 0)));
    assert_eq!(robot.answer(Event::Released(at)), offer("one two"));
    let middle = robot.answer(Event::Grabbed(at, Button::Middle));
    assert_eq!(middle, Some(Request::PasteWhole(Clip::Primary)));
}

#[test]
fn only_a_selection_of_the_users_own_is_offered() {
    let mut robot = in_note("");
    assert_eq!(robot.answer(Event::Key { key: Control('a'), shift: false }), None);
    let mut robot = page("name", "");
    robot.press(&[Key::Tab]);
    assert_eq!(robot.shifted(Key::Tab), None);
    assert_eq!(robot.answer(Event::Key { key: Control('a'), shift: false }), offer("name"));
}

#[test]
fn up_and_down_keep_their_column_past_a_short_line() {
    let mut robot = in_note("abcdef\n\nabcdef");
    robot.press(&[Key::Right, Key::Right, Key::Down, Key::Down, Key::Char('|')]);
    assert_eq!(robot.note(), "abcdef\n\nab|cdef");
}

#[test]
fn the_arrows_pass_every_letter_of_wrapped_lines() {
    let text = format!("{} and some more words to wrap\n\nend", "x".repeat(50));
    let mut robot = in_note(&text);
    for end in 1..=text.len() {
        assert_eq!(robot.shifted(Key::Right), offer(&text[..end]));
    }
    robot.press(&[Key::Right]);
    for start in (0..text.len()).rev() {
        assert_eq!(robot.shifted(Key::Left), offer(&text[start..]));
    }
}

#[test]
fn a_long_note_shows_its_cursor_and_can_be_scrolled_away_from_it() {
    let mut robot = in_note(&format!("first {}last", "word ".repeat(19_000)));
    robot.press(&[Key::ControlEnd]);
    robot.expect("last");
    robot.send(Event::Wheel(NOTE.centre(), -1));
    assert!(!robot.text().contains("last"));
    robot.write("!");
    robot.expect("last!");
    robot.press(&[Key::ControlHome]);
    robot.expect("first");
    robot.send(Event::Pressed(Point::new(NOTE.right() - 10, NOTE.y + 12)));
    robot.send(Event::PointerMoved(Point::new(0, 1000)));
    robot.expect("last!");
}

#[test]
fn any_edits_can_be_undone_and_redone() {
    let keys = [
        [Key::Char('a'), Key::Char('ž'), Key::Char('ש'), Key::Char('\u{301}'), Key::SPACE],
        [Key::Left, Key::Right, Key::Up, Key::Down, Key::Enter],
        [Key::ControlLeft, Key::ControlRight, Key::Home, Key::End, Key::ControlEnd],
        [Key::Backspace, Key::Delete, Key::ControlBackspace, Control('x'), Control('z')],
    ]
    .concat();
    let first = "The first text,\twhich wraps: שלום 12 עולם.\r\nAnd more.";
    let mut chance = Chance::new(1);
    for _ in 0..10 {
        let mut robot = in_note(first);
        for _ in 0..60 {
            let key = keys[chance.below(keys.len())];
            robot.send(Event::Key { key, shift: key != Control('z') && chance.happens(0.3) });
        }
        robot.write("a");
        let last = robot.note().to_owned();
        robot.press(&[Control('z'); 61]);
        assert_eq!(robot.note(), first);
        robot.press(&[Control('y'); 61]);
        assert_eq!(robot.note(), last);
    }
}

/// The start of each line.
fn starts(wrapping: &mut Wrapping, text: &str) -> Vec<usize> {
    let mut line = wrapping.line_at(text, 0);
    let mut starts = vec![line.start];
    while let Some(next) = wrapping.line_after(text, &line) {
        starts.push(next.start);
        line = next;
    }
    assert_eq!(wrapping.line_count(), starts.len());
    starts
}

#[test]
fn an_edited_text_wraps_as_a_fresh_one_does() {
    let fresh = || {
        let mut wrapping = Wrapping::default();
        wrapping.fit(&Theme::default().font(Style::Body), 120);
        wrapping
    };
    let pieces = ["", " ", "\n", "i", "kůň ", "a few more words ", "Wwwwwwwwwwwwwwwwwwwww"];
    let mut chance = Chance::new(2);
    let mut wrapping = fresh();
    let mut text = String::new();
    for _ in 0..300 {
        let start = text.floor_char_boundary(chance.below(text.len() + 1));
        let end = text.floor_char_boundary(start + chance.below(14));
        text.replace_range(start..end, pieces[chance.below(pieces.len())]);
        wrapping.line_at(&text, chance.below(text.len() + 1));
        if chance.happens(0.3) {
            assert_eq!(starts(&mut wrapping, &text), starts(&mut fresh(), &text), "{text:?}");
        }
    }
}
