//! The original's progress display: a line for each piece under test, a column for each direction.

use std::cmp::Ordering;

use super::orbit::Orbit;
use crate::damas::rules::{Route, Square};
use crate::damas::search::Progress;
use crate::gfx::{Point, Rect, Size};
use crate::ui::{Align, Style, Ui};

/// The four diagonals, as they look on the screen.
const DIRECTIONS: [Point; 4] =
    [Point::new(-1, -1), Point::new(1, -1), Point::new(-1, 1), Point::new(1, 1)];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum State {
    Tested,
    Waiting,
    UnderTest,
}

/// Each piece that can move, and the state of its moves in each direction.
fn lines(progress: &Progress, orbit: Orbit) -> Vec<(Square, [Option<State>; 4])> {
    let direction = |route: &Route| {
        let (down, across) = route.from().towards(route.squares()[1]);
        Point::new(across, down)
    };
    let state = |piece: Square, way: Point| {
        let own = progress
            .routes
            .iter()
            .enumerate()
            .filter(|(_, route)| route.from() == piece && direction(route) == way);
        let states = own.map(|(index, _)| match index.cmp(&progress.tested) {
            Ordering::Less => State::Tested,
            Ordering::Equal => State::UnderTest,
            Ordering::Greater => State::Waiting,
        });
        states.max()
    };
    let mut pieces: Vec<Square> = progress.routes.iter().map(Route::from).collect();
    pieces.sort();
    pieces.dedup();
    pieces
        .into_iter()
        .map(|piece| (piece, DIRECTIONS.map(|way| state(piece, orbit.on_board(way)))))
        .collect()
}

pub fn show(ui: &mut Ui<'_>, mut area: Rect, progress: &Progress, orbit: Orbit, is_thinking: bool) {
    let mut header = area.cut_top(ui.px(20));
    let label_width = ui.px(70);
    let title = if progress.depth == 0 {
        tr!("checkers-search")
    } else {
        tr!("checkers-depth", depth = progress.depth)
    };
    let quiet = ui.swatch.quiet();
    ui.note(header.cut_left(label_width), Style::Small, Align::Left, &title);
    for (column, Point { x: across, y: down }) in DIRECTIONS.into_iter().enumerate() {
        let x = 0.5 + 0.3 * across as f32;
        let y = 0.5 + 0.3 * down as f32;
        let place = header.column(column, 4, ui.px(3)).centred(Size::square(ui.px(14)));
        ui.drawing(("direction", down, across, quiet), place, move |canvas, whole| {
            canvas.line(
                whole,
                &[
                    (1.0 - x, 1.0 - y),
                    (x, y),
                    (x, 0.5 - 0.1 * down as f32),
                    (x, y),
                    (0.5 - 0.1 * across as f32, y),
                ],
                0.11,
                quiet.ink,
            );
        });
    }

    let lines = lines(progress, orbit);
    let count = lines.len().max(7);
    let height = area.height / count as i32;
    for index in 0..count {
        let mut row = area.cut_top(height);
        let line = lines.get(index);
        let label = row.cut_left(label_width);
        if let Some((piece, _)) = line
            && height >= ui.px(12)
        {
            let number = piece.to_string();
            ui.clipped(label, |ui| {
                ui.note(label.inset(ui.px(8), 0), Style::Small, Align::Right, &number)
            });
        }
        for column in 0..4 {
            let cell = row.column(column, 4, ui.px(3)).inset(0, ui.px(1));
            ui.frame.fill(cell, ui.swatch.shade(0.06));
            // A move's bar is a stub while it waits, half while it is tested, and whole afterwards.
            let Some(state) = line.and_then(|(_, states)| states[column]) else { continue };
            let fading = if is_thinking { 0.0 } else { 0.45 };
            let (sixths, color) = match state {
                State::UnderTest if is_thinking => (3, ui.theme.accent.ground),
                State::Tested => (6, ui.theme.primary.ground.mix(ui.swatch.ground, fading)),
                State::UnderTest | State::Waiting => (1, ui.swatch.shade(0.3)),
            };
            ui.frame.fill(Rect { width: cell.width * sixths / 6, ..cell }, color);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::damas::rules::{Position, Side};

    #[test]
    fn each_move_has_the_cell_of_its_piece_and_direction() {
        let routes = "B:W32:B5,K18".parse::<Position>().unwrap().routes();
        let lines: Vec<_> =
            lines(&Progress { depth: 3, routes, tested: 2 }, Orbit::behind(Side::White))
                .into_iter()
                .map(|(piece, states)| (piece.number(), states))
                .collect();
        let [tested, waiting, under_test] =
            [State::Tested, State::Waiting, State::UnderTest].map(Some);
        assert_eq!(
            lines,
            [(5, [None, None, None, tested]), (18, [tested, under_test, waiting, waiting])]
        );
    }
}
