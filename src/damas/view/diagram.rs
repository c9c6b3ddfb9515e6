//! A position as a picture to save.

use super::flat::{CROWN, Plan, crown_color};
use super::model::{DARK, FRAME, LIGHT, Model};
use super::scene;
use crate::damas::rules::{Piece, Position, Square};
use crate::gfx::{Color, Diagram, Point, Size};
use crate::side::Side;

const ROOM: Size = Size::square(530);

pub fn of(position: Position, near: Side) -> Diagram {
    let plan = Plan::new(ROOM.into(), near);
    let mut diagram = Diagram::new(plan.frame.size());
    diagram.block(plan.frame.size().into(), FRAME);
    for cell in (0..64).map(|index| (index / 8, index % 8)) {
        let (tile, square) = (plan.tile(scene::centre(cell)), Square::at(cell.0, cell.1));
        diagram.block(tile, if square.is_some() { DARK } else { LIGHT });
        let Some(square) = square else { continue };
        diagram.label(tile.origin() + Point::new(8, 7), 10, Color::WHITE, &square.to_string());
        let Some(Piece { side, is_king }) = position.piece(square) else { continue };
        let color = Model::color(side);
        diagram.disc(tile.centre(), tile.width * 38 / 100, color, Color::BLACK);
        diagram.disc(
            tile.centre(),
            tile.width * 30 / 100,
            color,
            color.mix(Model::color(side.other()), 0.25),
        );
        if is_king {
            diagram.line(tile, &CROWN, 0.05, crown_color(side));
        }
    }
    diagram
}
