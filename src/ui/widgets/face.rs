//! The faces that people choose among, from Pexeso's built-in sets.

use crate::gfx::{Picture, Rect, Size};
use crate::library::FACES;
use crate::ui::Ui;

/// A person's face is stored as its place here, so the order must stay.
const PICTURES: [&str; FACES] = [
    include_str!("../../../picsets/animals/fox.svg"),
    include_str!("../../../picsets/animals/panda.svg"),
    include_str!("../../../picsets/animals/frog.svg"),
    include_str!("../../../picsets/animals/lion.svg"),
    include_str!("../../../picsets/animals/rabbit.svg"),
    include_str!("../../../picsets/animals/owl.svg"),
    include_str!("../../../picsets/animals/cat.svg"),
    include_str!("../../../picsets/animals/pig.svg"),
    include_str!("../../../picsets/animals/monkey.svg"),
    include_str!("../../../picsets/animals/dog.svg"),
    include_str!("../../../picsets/animals/koala.svg"),
    include_str!("../../../picsets/animals/penguin.svg"),
    include_str!("../../../picsets/toys/robot.svg"),
];

impl Ui<'_> {
    /// As large as `room` is high.
    pub fn face(&mut self, room: Rect, number: usize) {
        let square = room.centred(Size::square(room.height));
        self.drawing(("face", number), square, move |canvas, whole| {
            canvas.picture(whole, whole.width / 4, &Picture::built_in(PICTURES[number % FACES]))
        });
    }

    /// A click gives the next face.
    pub fn face_button(&mut self, rect: Rect, number: &mut usize) {
        let draw = |ui: &mut Self, room: Rect| ui.face(room, *number);
        if self.custom_button(rect, self.theme.control, self.theme.edge, draw) {
            *number = (*number + 1) % FACES;
        }
    }
}
