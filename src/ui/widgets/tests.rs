use crate::gfx::{Point, Rect, Size};
use crate::messages::Label;
use crate::ui::shell::robot::{Robot, TEST_INFO};
use crate::ui::{
    Align, Event, GameInfo, Items, Key, NumberField, Pane, Program, Scroll, Style, TextField, Ui,
    WindowSpec,
};
use std::time::Instant;

/// One of each widget in Tab order, and a line that tells their values.
struct Sampler {
    name: TextField,
    age: NumberField,
    side: char,
    is_ticked: bool,
    scroll: Scroll,
    row: usize,
    uses: u32,
}

const LIST: Rect = Rect { x: 10, y: 170, width: 200, height: 130 };

impl Program for Sampler {
    fn info(&self) -> &'static GameInfo {
        &TEST_INFO
    }

    fn window(&self, pane: Pane) -> Option<WindowSpec> {
        match pane {
            Pane::Main => {
                Some(WindowSpec::new(TEST_INFO.title, Size::new(900, 400), Size::square(1)))
            }
            Pane::Dialog => None,
        }
    }

    fn show(&mut self, _: Pane, ui: &mut Ui<'_>) {
        let row = |y: i32| Rect::new(10, y, 200, 30);
        ui.text_field(row(10), &mut self.name);
        ui.number_field(row(50), &mut self.age);
        ui.radio_row(row(90), &[('l', "Left"), ('r', "Right")], &mut self.side);
        ui.check_box(row(130), "Tick", &mut self.is_ticked);
        let items = Items { count: 50, columns: 1, label: &|index| format!("Row {index}") };
        self.row = ui
            .list(LIST, &mut self.scroll, items, Some(self.row))
            .map_or(self.row, |pick| pick.index);
        self.uses += u32::from(ui.button(row(310), "Use"));
        let Self { side, is_ticked, row, uses, .. } = self;
        let name = self.name.text();
        let age = self.age.value(Label("field-time")).map_err(|error| error.to_string());
        let values = format!(
            "name={name}; age={age:?} side={side} ticked={is_ticked} row={row}; uses={uses}"
        );
        ui.text(Rect::new(0, 360, 900, 30), Style::Small, Align::Left, &values);
    }
}

fn sampler() -> Robot<Sampler> {
    let name = TextField::new("Anna", 6);
    let age = NumberField::new(8, 1..=12);
    let sampler = Sampler {
        name,
        age,
        side: 'l',
        is_ticked: false,
        scroll: Scroll::default(),
        row: 0,
        uses: 0,
    };
    Robot::running(sampler, Instant::now())
}

#[test]
fn text_is_edited_at_the_cursor() {
    let mut robot = sampler();
    robot.write("Jiří");
    robot.expect("name=Jiří;");
    robot.press(&[
        Key::Left,
        Key::Backspace,
        Key::Home,
        Key::Delete,
        Key::Backspace,
        Key::End,
        Key::Delete,
    ]);
    robot.expect("name=ií;");
    robot.send(Event::Key { key: Key::Left, shift: true });
    robot.write("23456789");
    robot.expect("name=i23456;");
}

#[test]
fn the_pointer_places_the_cursor_and_selects() {
    let mut robot = sampler();
    let word = robot.find("Anna");
    robot.click_at(Point::new(word.x + 9, word.y));
    robot.write("-");
    robot.expect("name=A-nna;");
    robot.send(Event::Pressed(Point::new(word.x + 9, word.y)));
    robot.send(Event::PointerMoved(Point::new(500, 0)));
    robot.write("l");
    robot.expect("name=Al;");
}

#[test]
fn a_number_takes_digits_and_steps_within_its_limits() {
    let mut robot = sampler();
    robot.press(&[Key::Tab]);
    robot.write("1x1");
    robot.expect("age=Ok(11)");
    robot.press(&[Key::Up, Key::Up]);
    robot.expect("age=Ok(12)");
    robot.click_at(Point::new(172, 65));
    robot.expect("age=Ok(11)");
    robot.press(&[Key::Control('z')]);
    robot.expect("age=Ok(12)");
    robot.write("99");
    robot.expect("the time must be a number from 1 to 12");
}

#[test]
fn the_keyboard_reaches_every_widget() {
    let mut robot = sampler();
    robot.press(&[
        Key::Tab,
        Key::Tab,
        Key::Right,
        Key::Tab,
        Key::SPACE,
        Key::Tab,
        Key::ControlEnd,
        Key::Up,
        Key::Tab,
        Key::Enter,
    ]);
    robot.expect("side=r ticked=true row=48; uses=1");
    robot.expect("Row 49");
    robot.send(Event::Key { key: Key::Tab, shift: true });
    robot.press(&[Key::Home]);
    robot.expect("row=0;");
}

#[test]
fn the_pointer_reaches_every_widget() {
    let mut robot = sampler();
    robot.send(Event::Wheel(LIST.centre(), 1));
    for label in ["Right", "Tick", "Row 5", "Use"] {
        robot.click(label);
    }
    robot.expect("side=r ticked=true row=5; uses=1");
    robot.send(Event::Pressed(Point::new(LIST.right() - 10, LIST.y + 20)));
    robot.send(Event::PointerMoved(Point::new(0, 1000)));
    robot.expect("Row 49");
}

#[test]
fn a_press_that_slides_off_a_button_does_nothing() {
    let mut robot = sampler();
    let button = robot.find("Use").centre();
    robot.send(Event::Pressed(button));
    robot.send(Event::Released(Point::new(500, 5)));
    robot.send(Event::Pressed(Point::new(500, 5)));
    robot.send(Event::Released(button));
    robot.expect("uses=0");
}
