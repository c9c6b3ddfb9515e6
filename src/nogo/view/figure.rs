//! A figure as Go books have it: a position, and the moves after it as numbered stones. Captured
//! stones stay in it.

use super::goban::is_star;
use crate::gfx::{Color, Diagram, Point, Rect, Size, Stroke, Typeface};
use crate::nogo::rules::{Board, Move, Spot};
use crate::nogo::sgf;
use crate::print::{MarkGround, draw_mark};
use crate::record::{self, Drawing, Record, Visit};
use crate::side::Side;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

pub const PITCH: i32 = 100;
/// It holds the coordinates.
const MARGIN: i32 = 66;
const COORDINATE_SIZE: i32 = 42;
const GRID: Stroke = Stroke { width: 3.0, color: Color::BLACK };
const RIM: Stroke = Stroke { width: 7.0, color: Color::BLACK };
const STONE_EDGE: Stroke = Stroke { width: 4.0, color: Color::BLACK };
const STAR_RADIUS: i32 = 10;
/// A window shows so many empty lines round the play, and is at least so large.
const SURROUNDINGS: usize = 2;
const LEAST_LINES: usize = 9;

/// The part of a board that is shown.
#[derive(Clone)]
pub struct Window {
    pub rows: Range<usize>,
    pub columns: Range<usize>,
}

impl Window {
    pub fn whole(board: &Board) -> Self {
        Self { rows: 0..board.height(), columns: 0..board.width() }
    }

    /// It has the stones of `board`, and all that is played or drawn anywhere in `record`.
    pub fn of(record: &Record<Move>, board: &Board) -> Self {
        let mut spots: Vec<Spot> = board.stones().map(|(spot, _)| spot).collect();
        for visit in record.in_reading_order().into_iter().chain([Visit::Node(record::ROOT)]) {
            let Visit::Node(id) = visit else { continue };
            let node = &record[id];
            if sgf::has_set_up(node) && node.moves() > 0 {
                return Self::whole(board);
            }
            spots.extend(node.step.and_then(|(_, Move(spot))| spot));
            spots.extend(drawn_spots(&node.drawing));
        }
        Self::round(&spots, board)
    }

    pub fn round(spots: &[Spot], board: &Board) -> Self {
        Self {
            rows: lines_round(spots.iter().map(|spot| spot.row), board.height()),
            columns: lines_round(spots.iter().map(|spot| spot.column), board.width()),
        }
    }

    pub fn is_whole(&self, board: &Board) -> bool {
        self.rows.len() == board.height() && self.columns.len() == board.width()
    }

    fn contains(&self, spot: Spot) -> bool {
        self.rows.contains(&spot.row) && self.columns.contains(&spot.column)
    }

    fn tile(&self, spot: Spot) -> Rect {
        let across = spot.column as i32 - self.columns.start as i32;
        let down = spot.row as i32 - self.rows.start as i32;
        Rect::new(MARGIN + across * PITCH, down * PITCH, PITCH, PITCH)
    }
}

fn drawn_spots(drawing: &Drawing) -> impl Iterator<Item = Spot> {
    drawing
        .0
        .iter()
        .flat_map(|mark| [Some(mark.place), mark.figure.end()])
        .flatten()
        .map(Spot::from)
}

/// Of `all` lines, those round the `used` ones. They reach any edge that is near.
fn lines_round(used: impl Iterator<Item = usize> + Clone, all: usize) -> Range<usize> {
    let (Some(first), Some(last)) = (used.clone().min(), used.max()) else { return 0..all };
    let mut start = first.saturating_sub(SURROUNDINGS).min(all.saturating_sub(LEAST_LINES));
    if start <= SURROUNDINGS {
        start = 0;
    }
    let end = (last + 1 + SURROUNDINGS).max(start + LEAST_LINES);
    if end + SURROUNDINGS >= all { start..all } else { start..end }
}

pub struct Figure {
    board: Board,
    numbered: BTreeMap<Spot, (Side, usize)>,
    /// What is said of the moves that no stone can show.
    pub footnotes: Vec<String>,
}

impl Figure {
    pub fn new(board: &Board) -> Self {
        Self { board: board.clone(), numbered: BTreeMap::new(), footnotes: Vec::new() }
    }

    pub fn has_number_on(&self, spot: Spot) -> bool {
        self.numbered.contains_key(&spot)
    }

    /// Round its moves and the `drawing`, with the whole of each string that a move touches.
    pub fn scene(&self, drawing: &Drawing) -> Window {
        let mut spots: BTreeSet<Spot> = BTreeSet::new();
        for &played in self.numbered.keys() {
            for neighbour in self.board.neighbours(played) {
                if self.board.at(neighbour).is_some() && !spots.contains(&neighbour) {
                    spots.extend(self.board.chain(neighbour).stones);
                }
            }
        }
        spots.extend(self.numbered.keys());
        spots.extend(drawn_spots(drawing));
        Window::round(&Vec::from_iter(spots), &self.board)
    }

    pub fn add(&mut self, number: usize, side: Side, Move(spot): Move) {
        let Some(spot) = spot else { return self.footnotes.push(tr!("print-go-pass", number)) };
        if let Some(&(_, place)) = self.numbered.get(&spot) {
            self.footnotes.push(tr!("print-go-at", number, place));
        } else if !self.board.contains(spot) || self.board.at(spot).is_some() {
            self.footnotes.push(tr!("print-go-at", number, place = self.board.name(spot)));
        } else {
            self.numbered.insert(spot, (side, number));
        }
    }

    pub fn draw(&self, window: Window, drawing: &Drawing) -> Diagram {
        let width = window.columns.len() as i32 * PITCH + MARGIN + MARGIN / 2;
        let mut diagram = Diagram::new(Size::new(width, window.rows.len() as i32 * PITCH + MARGIN));
        self.draw_lines(&mut diagram, &window);
        let mut stones: BTreeMap<Spot, Side> = self.board.stones().collect();
        stones.extend(self.numbered.iter().map(|(&spot, &(side, _))| (spot, side)));
        stones.retain(|&spot, _| window.contains(spot));
        for (&spot, &side) in &stones {
            let radii = Size::square(PITCH * 47 / 100);
            diagram.oval(window.tile(spot).centre(), radii, color(side), STONE_EDGE);
        }
        for (&spot, &(side, number)) in &self.numbered {
            let label = record::Figure::Text(number.to_string());
            draw_mark(
                &mut diagram,
                &label,
                window.tile(spot),
                None,
                MarkGround::Piece(color(side)),
            );
        }
        for mark in &drawing.0 {
            let spot = Spot::from(mark.place);
            let end = mark.figure.end().map(|place| window.tile(Spot::from(place)).centre());
            let ground = match stones.get(&spot) {
                Some(_) if end.is_none() && self.has_number_on(spot) => continue,
                Some(&side) => MarkGround::Piece(color(side)),
                None => MarkGround::Board,
            };
            draw_mark(&mut diagram, &mark.figure, window.tile(spot), end, ground);
        }
        diagram
    }

    /// Where the board goes on beyond the window, its lines stick out.
    fn draw_lines(&self, diagram: &mut Diagram, window: &Window) {
        let board = &self.board;
        let Window { rows, columns } = window.clone();
        let overhang = |goes_on: bool| if goes_on { PITCH * 2 / 5 } else { 0 };
        let first = window.tile(Spot { row: rows.start, column: columns.start }).centre();
        let last = window.tile(Spot { row: rows.end - 1, column: columns.end - 1 }).centre();
        let left = first.x - overhang(columns.start > 0);
        let right = last.x + overhang(columns.end < board.width());
        let top = first.y - overhang(rows.start > 0);
        let bottom = last.y + overhang(rows.end < board.height());
        let outwards = PITCH / 2 + MARGIN / 2;
        for row in rows.clone() {
            let y = window.tile(Spot { row, column: columns.start }).centre().y;
            let stroke = if row == 0 || row + 1 == board.height() { RIM } else { GRID };
            diagram.segment(Point::new(left, y), Point::new(right, y), stroke);
            write_coordinate(diagram, Point::new(first.x - outwards, y), &board.row_name(row));
        }
        for column in columns {
            let x = window.tile(Spot { row: rows.start, column }).centre().x;
            let stroke = if column == 0 || column + 1 == board.width() { RIM } else { GRID };
            diagram.segment(Point::new(x, top), Point::new(x, bottom), stroke);
            let name = board.column_name(column);
            write_coordinate(diagram, Point::new(x, last.y + outwards - 4), &name);
            for spot in rows.clone().map(|row| Spot { row, column }) {
                if is_star(board, spot) {
                    diagram.disc(
                        window.tile(spot).centre(),
                        STAR_RADIUS,
                        Color::BLACK,
                        Color::BLACK,
                    );
                }
            }
        }
    }
}

fn write_coordinate(diagram: &mut Diagram, middle: Point, name: &str) {
    diagram.label_in(Typeface::Serif, middle, COORDINATE_SIZE, Color::BLACK, name);
}

fn color(side: Side) -> Color {
    if side == Side::Black { Color::BLACK } else { Color::WHITE }
}
