//! A player's face.

use crate::gfx::{Rect, Size};
use crate::pexeso::session::settings::Settings;
use crate::pexeso::sets::{PORTRAITS, ROBOT, portrait};
use crate::ui::Ui;

/// The one that was chosen. Otherwise the first computer is the robot, and the rest go by their seats.
pub fn of_player(settings: &Settings, player: usize) -> usize {
    let is_robot =
        settings.players.iter().position(|player| player.computer().is_some()) == Some(player);
    settings
        .portraits
        .get(player)
        .map_or(if is_robot { ROBOT } else { player % ROBOT }, |number| number % PORTRAITS)
}

/// As large as `room` is high.
pub fn draw(ui: &mut Ui<'_>, room: Rect, number: usize) {
    ui.drawing(
        ("portrait", number),
        room.centred(Size::square(room.height)),
        move |canvas, whole| canvas.picture(whole, whole.width / 4, &portrait(number)),
    );
}
