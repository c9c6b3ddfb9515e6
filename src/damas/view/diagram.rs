//! A position as a picture to save.

use super::flat::{CROWN, Plan, crown_color, name_color};
use super::model::{DARK, FRAME, LIGHT, Model};
use super::scene;
use crate::damas::rules::{Piece, Position};
use crate::gfx::{Color, Diagram, Point, Size};
use crate::record::Drawing;
use crate::side::Side;
use crate::ui::shapes_of;

const ROOM_FOR_A_SQUARE: i32 = 66;

pub fn of(position: Position, near: Side) -> Diagram {
    with_drawing(position, near, &Drawing::default())
}

pub fn with_drawing(position: Position, near: Side, drawing: &Drawing) -> Diagram {
    let rules = position.rules();
    let plan = Plan::new(Size::square(ROOM_FOR_A_SQUARE * rules.set().size).into(), near, rules);
    let mut diagram = Diagram::new(plan.frame.size());
    diagram.block(plan.frame.size().into(), FRAME);
    for cell in rules.cells() {
        let tile = plan.tile(scene::centre(rules, cell));
        let square = rules.at(cell);
        diagram.block(tile, if rules.is_dark(cell) { DARK } else { LIGHT });
        let Some(square) = square else { continue };
        diagram.label(
            tile.origin() + Point::new(8, 7),
            10,
            name_color(square),
            &square.to_string(),
        );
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
    for shape in shapes_of(&drawing.0) {
        if let Some(shape) = shape.mapped(|at| Some(plan.pixel(scene::on_board(rules, at)))) {
            diagram.shape(&shape);
        }
    }
    diagram
}
