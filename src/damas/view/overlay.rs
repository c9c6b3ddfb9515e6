//! The arrows and circles over the board: the record's own, the hint and the analysis.

use super::model::Model;
use super::viewport::View;
use crate::damas::rules::{Piece, Route};
use crate::damas::session::{Checkers, CheckersMatch};
use crate::gfx::Shape;
use crate::record::{Figure, Place};
use crate::ui::{SessionAtSeat, StudyTable, advice_arrows, shapes_of};

/// The analysis may name more moves.
const MOST_ADVISED: usize = 3;

/// In pixels, from the bottom up. Advice is left out once a piece has been picked up.
pub fn shapes(
    model: &Model,
    view: View,
    table: &mut StudyTable<Checkers>,
    play: &SessionAtSeat<'_, CheckersMatch>,
    shows_advice: bool,
) -> Vec<Shape> {
    let own = &play.record().node().drawing;
    let drawing = match table.pencil(play) {
        Some(pencil) => pencil.preview(own),
        None => own.clone(),
    };
    let mut shapes = Vec::new();
    let mut add = |flat: Vec<Shape>, height: f32| {
        shapes.extend(flat.iter().filter_map(|shape| view.project(shape, height)));
    };
    // A circle on the square itself would cut across the piece that stands there.
    let position = play.position().position();
    let occupied: Vec<Place> = position.pieces().map(|(square, _)| square.into()).collect();
    let (on_pieces, on_squares): (Vec<_>, Vec<_>) = drawing
        .0
        .iter()
        .partition(|mark| mark.figure == Figure::Circle && occupied.contains(&mark.place));
    add(shapes_of(on_pieces), model.height(Piece { side: position.side(), is_king: false }) * 0.6);
    add(shapes_of(on_squares), 0.0);
    if shows_advice {
        for (rank, route) in advised(table, play).iter().enumerate().rev() {
            add(arrows(route, rank), 0.0);
        }
    }
    shapes
}

/// In pixels.
pub fn hint(view: View, route: &Route) -> Vec<Shape> {
    arrows(route, 0).iter().filter_map(|shape| view.project(shape, 0.0)).collect()
}

fn arrows(route: &Route, rank: usize) -> Vec<Shape> {
    let path: Vec<Place> = route.squares().iter().map(|&square| square.into()).collect();
    advice_arrows(&path, rank)
}

/// The best first.
fn advised(table: &StudyTable<Checkers>, play: &SessionAtSeat<'_, CheckersMatch>) -> Vec<Route> {
    match play.hint() {
        Some(hint) if play.is_to_move() => vec![hint.clone()],
        _ => table.best_moves().into_iter().take(MOST_ADVISED).collect(),
    }
}
