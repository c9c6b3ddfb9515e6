//! A form with one of each control, through its events.

use super::Form;
use crate::gfx::{Point, Size};
use crate::messages::Label;
use crate::side::Side;
use crate::ui::shell::robot::{Robot, TEST_INFO};
use crate::ui::{Event, GameInfo, Key, NumberField, Pane, Program, Ui, WindowSpec};
use std::time::Instant;

struct Sample {
    label: String,
    number: usize,
    side: Side,
    fields: Vec<NumberField>,
    shows_more_options: bool,
}

impl Program for Sample {
    fn info(&self) -> &'static GameInfo {
        &TEST_INFO
    }

    fn window(&self, pane: Pane) -> Option<WindowSpec> {
        Some(match pane {
            Pane::Main => WindowSpec::fixed(Label("command-games"), Size::new(300, 200)),
            Pane::Dialog => WindowSpec::form(Label("command-settings")),
        })
    }

    fn show(&mut self, _: Pane, ui: &mut Ui<'_>) {
        ui.shows_more_options = self.shows_more_options;
        let mut form = Form::begin(ui);
        form.row(&self.label);
        let options = Vec::from_iter((0..20).map(|number| (number, format!("No. {number}"))));
        form.drop_down(&options, &mut self.number);
        form.row("Side");
        form.slider(&mut self.side, ["Dark", "Light"]);
        if form.more_options() {
            for (index, field) in self.fields.iter_mut().enumerate() {
                form.row(&format!("Field {index}"));
                form.number(field);
            }
        }
        form.end("Go", Ok(()));
        self.shows_more_options = ui.shows_more_options;
    }
}

fn sample(label: &str) -> Robot<Sample> {
    let program = Sample {
        label: label.to_owned(),
        number: 0,
        side: Side::Black,
        fields: (0..12).map(|_| NumberField::new(5, 0..=9)).collect(),
        shows_more_options: false,
    };
    let mut robot = Robot::running(program, Instant::now());
    robot.tick(0);
    robot
}

fn size(robot: &Robot<Sample>) -> Size {
    robot.driver.window(Pane::Dialog).unwrap().size
}

#[test]
fn it_takes_the_size_that_its_words_need() {
    let mut short = sample("Count");
    let mut long = sample("A label of rather many words in a row");
    assert!(size(&long).width > size(&short).width);
    assert_eq!(long.frame().cut_texts, [""; 0]);
    let folded = size(&short);
    short.click("More options");
    assert!(size(&short).height > folded.height + 12 * 30);
    short.click("More options");
    assert_eq!(size(&short), folded);
}

#[test]
fn a_list_is_picked_from_by_pointer_and_keys_and_escape_closes_only_the_list() {
    let mut robot = sample("Count");
    robot.click("No. 0");
    robot.click("No. 17");
    assert_eq!(robot.driver.program.number, 17);
    robot.press(&[Key::SPACE, Key::Down, Key::Escape]);
    assert_eq!(robot.driver.program.number, 17);
    robot.press(&[Key::SPACE, Key::Down, Key::Enter, Key::Down]);
    assert_eq!(robot.driver.program.number, 19);
    assert!(!robot.text().contains("No. 3"));
}

#[test]
fn a_slider_follows_pointer_and_keys() {
    let mut robot = sample("Count");
    let right_end = robot.find("Light").centre() - Point::new(0, 22);
    robot.click_at(right_end);
    assert_eq!(robot.driver.program.side, Side::White);
    robot.press(&[Key::Left]);
    assert_eq!(robot.driver.program.side, Side::Black);
}

#[test]
fn on_a_low_screen_it_scrolls_to_the_keyboard_and_by_the_wheel_and_keeps_its_buttons() {
    let mut robot = sample("Count");
    robot.click("More options");
    robot.driver.resize(Pane::Dialog, Size { height: 240, ..size(&robot) });
    assert!(robot.find("Field 11").y > 240);
    robot.press(&[Key::Tab; 12]);
    assert!(robot.find("Field 11").bottom() < robot.find("Go").y);
    let field = robot.find("Field 11").centre() + Point::new(90, 0);
    robot.send(Event::Wheel(field, -99));
    assert!(robot.find("Count").y > 0 && robot.find("Go").bottom() < 240);
    assert_eq!(robot.driver.program.fields[11].value(Label("field-time")), Ok(5));
}
