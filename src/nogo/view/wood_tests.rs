//! The wood look, which keeps its picture from one frame to the next.

use super::tests::{MIDDLE, empty};
use crate::gfx::{Pixels, Point};
use crate::nogo::Player;
use crate::ui::shell::robot::Robot;
use crate::ui::{Content, Key};
use std::rc::Rc;

fn wooden(side: usize) -> Robot {
    let (mut robot, _) = empty(side, [Player::Human; 2]);
    robot.choose("View", "Wooden look");
    robot
}

fn panes(robot: &mut Robot) -> Vec<Rc<Pixels>> {
    let mut panes = Vec::new();
    for item in robot.frame().items() {
        if let Content::Surface(surface, _) = &item.content {
            panes.push(surface.pixels.clone());
        }
    }
    panes
}

#[test]
fn a_stone_repaints_only_its_neighbourhood_and_leaves_no_trace() {
    let mut robot = wooden(19);
    robot.click_at(MIDDLE + Point::new(-200, 200));
    robot.choose("View", "Reset the view");
    let before = panes(&mut robot);
    robot.click_at(MIDDLE);
    let after = panes(&mut robot);
    let repainted = before.iter().zip(&after).filter(|(old, new)| !Rc::ptr_eq(old, new)).count();
    // The stone before it loses its marks.
    assert!(before.len() >= 25 && (2..=8).contains(&repainted), "{repainted}");
    assert!(robot.frame().compose().row(MIDDLE.y)[MIDDLE.x as usize].rgb()[2] > 200);
    robot.click("Undo");
    assert!(panes(&mut robot) == before);
}

#[test]
fn the_largest_board_has_as_many_panes_at_any_zoom() {
    let mut robot = wooden(1000);
    robot.click_at(MIDDLE);
    let count = panes(&mut robot).len();
    for (key, steps) in [('-', 8), ('+', 20)] {
        robot.press(&vec![Key::Char(key); steps]);
        assert_eq!(panes(&mut robot).len(), count);
    }
}
