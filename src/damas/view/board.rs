//! The 3D board as a widget: clicking, dragging, orbiting and the keyboard's cursor.

use super::board_user::BoardUser;
use super::flight::{Flight, Flights, Layout, Spot};
use super::model::{Model, Part};
use super::orbit::Orbit;
use super::overlay;
use super::scene::{self, PlacedPart, Scene};
use super::selection::{Choice, Selection};
use super::viewport::{self, View, Viewport};
use crate::damas::rules::{Cell, Game, Misstep, Position, Route, Rules, Side, Square};
use crate::damas::session::{Checkers, CheckersMatch};
use crate::gfx::{Picture, Point, Rect};
use crate::messages::sentence;
use crate::record::Place;
use crate::session::{MatchHappening, Playable};
use crate::settings::Look;
use crate::ui::{ANIMATION_STEP, Key, Pencil, SessionAtSeat, StudyTable, Touch, Ui};
use glam::Vec2;
use std::time::{Duration, Instant};

/// The one moment of a flight that is worth sending over a slow link.
const HALFWAY: f32 = 0.5;
const SWING: Duration = Duration::from_millis(260);
const KEY_TURN: f32 = std::f32::consts::PI / 16.0;
/// Radians for a drag across the whole height of the view.
const DRAG_TURN: f32 = 2.6;
/// How far the pointer must move before a press becomes a drag, in layout units.
const SLOP: i32 = 5;

/// What a drag moves.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Held {
    Piece,
    /// The view, as it was when the drag began.
    View(Orbit),
}

/// The view's way from an earlier orbit to the present one.
#[derive(Clone, Copy)]
struct Swing {
    from: Orbit,
    start: Instant,
}

#[derive(Clone, Copy, Debug)]
struct Gesture {
    start: Point,
    /// Where the pointer is, once it has moved far enough to be a drag.
    dragged_to: Option<Point>,
    held: Held,
}

pub struct Board {
    model: Model,
    viewport: Viewport,
    /// Every byte counts on a remote display, so edges stay sharp, the view does not swing, and a
    /// flight is one still.
    is_remote: bool,
    selection: Selection,
    flights: Flights,
    /// How many hops of the move under way have been shown already.
    hops_seen: usize,
    orbit: Orbit,
    swing: Option<Swing>,
    gesture: Option<Gesture>,
    cursor: Cell,
    /// The cursor shows once a key has asked for it.
    is_cursor_used: bool,
    /// The piece of the hint that the cursor was last sent to.
    hinted: Option<Square>,
}

impl Board {
    pub fn new(model: Model, background: Option<Picture>, is_remote: bool) -> Self {
        let side = Side::Black;
        let viewport = Viewport::new(background);
        let orbit = Orbit::behind(side);
        Self {
            model,
            viewport,
            is_remote,
            selection: Selection::default(),
            flights: Flights::new([], Instant::now()),
            hops_seen: 0,
            orbit,
            swing: None,
            gesture: None,
            cursor: home(Rules::English, side),
            is_cursor_used: false,
            hinted: None,
        }
    }

    pub fn for_guest(&self, is_remote: bool) -> Self {
        Self::new(self.model.copy(), None, is_remote)
    }

    /// Another board for the same display.
    pub fn twin(&self) -> Self {
        self.for_guest(self.is_remote)
    }

    pub fn orbit(&self) -> Orbit {
        self.orbit
    }

    /// The chosen piece's square and its landings so far.
    pub fn path(&self) -> &[Square] {
        self.selection.path()
    }

    pub fn put_down(&mut self) {
        self.selection = Selection::default();
    }

    pub fn is_moving(&self) -> bool {
        !self.flights.is_empty()
    }

    pub fn hear(&mut self, happening: MatchHappening, play: &SessionAtSeat<'_, CheckersMatch>) {
        self.put_down();
        let last = match happening {
            MatchHappening::Interrupted
            | MatchHappening::Failed
            | MatchHappening::DrawDeclined
            | MatchHappening::DrawNotWeighed
            | MatchHappening::EngineChanged
            | MatchHappening::Edited
            | MatchHappening::PutAway
            | MatchHappening::ChangesPutAway => {
                return;
            }
            MatchHappening::Began => {
                self.take_seat(play);
                self.swing = None;
                None
            }
            MatchHappening::Moved | MatchHappening::WentToAnotherPly => play.position().last_step(),
        };
        self.show_step(last, play.now);
    }

    /// The position has changed, perhaps by a `last` move from the position before it.
    pub fn show_step(&mut self, last: Option<(Position, &Route)>, now: Instant) {
        self.put_down();
        let seen = std::mem::take(&mut self.hops_seen);
        let flights = match last {
            Some((before, route)) => Flight::finishing(before, route, seen),
            None => Vec::new(),
        };
        self.flights = Flights::new(flights, now);
    }

    /// Looks from behind this `side`, with no swing.
    pub fn face(&mut self, rules: Rules, side: Side) {
        self.cursor = home(rules, side);
        if self.orbit.nearer_side() != side {
            self.orbit = Orbit::behind(side);
        }
    }

    pub fn take_seat(&mut self, play: &SessionAtSeat<'_, CheckersMatch>) {
        let side = play.own.seat.side().unwrap_or_else(|| near_side(play));
        self.cursor = home(play.position().rules(), side);
        self.move_view(play.now, |_| Orbit::behind(side));
    }

    pub fn move_view(&mut self, now: Instant, change: impl FnOnce(Orbit) -> Orbit) {
        if !self.is_remote {
            self.swing = Some(Swing { from: self.present_orbit(now), start: now });
        }
        self.orbit = change(self.orbit);
    }

    pub fn advance(&mut self, now: Instant) {
        self.flights.advance(now);
        self.swing.take_if(|swing| now >= swing.start + SWING);
    }

    pub fn deadline(&self, now: Instant) -> Option<Instant> {
        if self.swing.is_some() || self.is_moving() { Some(now + ANIMATION_STEP) } else { None }
    }

    /// `touch` must be that of `area`.
    pub fn show(
        &mut self,
        ui: &mut Ui<'_>,
        area: Rect,
        mut touch: Touch,
        table: &mut StudyTable<Checkers>,
        play: &mut SessionAtSeat<'_, CheckersMatch>,
    ) {
        if area.is_empty() {
            return;
        }
        let view = self.prepare_view(ui, area, !table.is_open(), play);
        if ui.is_drawing {
            let things = self.things(view, area, play, touch.shows_focus && self.is_cursor_used);
            let shapes = overlay::shapes(&self.model, view, table, play, self.path().is_empty());
            let pixels = self.viewport.render_with(&self.model, view, things, shapes);
            return ui.frame.surface(pixels, area.origin());
        }
        if let Some(pencil) = table.pencil(play) {
            self.follow_pencil(ui, &mut touch, area, view, pencil, play);
        }
        self.follow_keys(ui, &mut touch, play);
        self.follow_pointer(touch, area, view, ui.px(SLOP), play);
    }

    /// Like `show`, for a board with no record and no study table.
    pub fn show_plain(
        &mut self,
        ui: &mut Ui<'_>,
        area: Rect,
        mut touch: Touch,
        play: &mut impl BoardUser,
    ) {
        if area.is_empty() {
            return;
        }
        let view = self.prepare_view(ui, area, false, play);
        if ui.is_drawing {
            let things = self.things(view, area, play, touch.shows_focus && self.is_cursor_used);
            let mut shapes = match play.hint() {
                Some(hint) if self.path().is_empty() => overlay::hint(view, hint),
                _ => Vec::new(),
            };
            if let Some(square) = play.destination() {
                shapes.extend(overlay::ring(view, square));
            }
            let pixels = self.viewport.render_with(&self.model, view, things, shapes);
            return ui.frame.surface(pixels, area.origin());
        }
        self.follow_keys(ui, &mut touch, play);
        self.follow_pointer(touch, area, view, ui.px(SLOP), play);
    }

    /// It also sends the cursor to a new hint.
    fn prepare_view(
        &mut self,
        ui: &Ui<'_>,
        area: Rect,
        has_trays: bool,
        play: &impl BoardUser,
    ) -> View {
        let hinted = play.hint().map(|route| route.from());
        if hinted != self.hinted
            && let Some(square) = hinted
        {
            self.cursor = square.cell();
        }
        self.hinted = hinted;
        let is_orbiting = self
            .gesture
            .is_some_and(|gesture| gesture.held != Held::Piece && gesture.dragged_to.is_some());
        let is_turning = is_orbiting || self.swing.is_some();
        let look = play.look();
        View {
            size: area.size(),
            orbit: self.present_orbit(play.now()),
            ground: ui.swatch.ground,
            look,
            is_turning,
            is_smooth: look == Look::Wood || !(self.is_remote || is_turning),
            shows_numbers: play.preferences().shows_numbers,
            is_flat: play.preferences().is_flat,
            has_trays,
            rules: play.position().rules(),
        }
    }

    fn follow_pencil(
        &mut self,
        ui: &mut Ui<'_>,
        touch: &mut Touch,
        area: Rect,
        view: View,
        pencil: &mut Pencil,
        play: &mut SessionAtSeat<'_, CheckersMatch>,
    ) {
        let place_at = |at: Point| {
            let things = self.things(view, area, play, false);
            viewport::pick(&self.model, view, &things, pixel(at, area)).map(Place::from)
        };
        let mut mark = pencil.follow_pointer(touch, place_at);
        if touch.has_focus && mark.is_none() {
            mark = pencil.follow_keys(ui, view.rules.at(self.cursor).map(Place::from));
        }
        if let Some(mark) = mark {
            play.toggle_mark(mark);
        }
    }

    /// A piece that was dragged to `square` has no need to fly.
    fn choose(&mut self, square: Option<Square>, was_dragged: bool, play: &mut impl BoardUser) {
        if let Err(refusal) = play.may_move() {
            play.set_notice(if square.is_some() { Some(refusal.to_string()) } else { None });
            return;
        }
        let position = play.position().position();
        play.set_notice(None);
        match self.selection.choose(square, position) {
            Choice::Changed => {}
            Choice::Hopped => {
                let flight = if was_dragged { None } else { Flight::hop(position, self.path()) };
                self.flights = Flights::new(flight, play.now());
            }
            Choice::Complete(route, hops) => {
                self.hops_seen = if was_dragged { route.squares().len() - 1 } else { hops };
                play.make_move(route);
            }
            Choice::Refused(reason) => play.set_notice(Some(reason.to_string())),
            Choice::Objected(why) => play.set_notice(Some(sentence(why))),
            Choice::Misstepped(why) => play.set_notice(Some(sentence(why))),
        }
    }

    fn present_orbit(&self, now: Instant) -> Orbit {
        let Some(swing) = self.swing else { return self.orbit };
        let progress = (now - swing.start).div_duration_f32(SWING);
        let eased = 1.0 - (1.0 - progress).powi(2);
        swing.from.towards(self.orbit, eased)
    }

    fn follow_keys(&mut self, ui: &mut Ui<'_>, touch: &mut Touch, play: &mut impl BoardUser) {
        let is_shifted = ui.is_shifted();
        match ui.take_key(Key::direction) {
            Some(step) if is_shifted => self.move_view(play.now(), |orbit| {
                orbit.turned(step.x as f32 * KEY_TURN, -step.y as f32 * KEY_TURN)
            }),
            Some(step) => {
                let orbit = if play.preferences().is_flat {
                    Orbit::behind(self.orbit.nearer_side())
                } else {
                    self.orbit
                };
                let step = orbit.on_board(step);
                self.cursor = scene::moved(play.position().rules(), self.cursor, step);
                self.is_cursor_used = true;
                ui.focus(touch);
            }
            None if touch.has_focus && ui.pressed(&[Key::SPACE, Key::Enter]) => {
                self.is_cursor_used = true;
                let square = play.position().rules().at(self.cursor);
                let has_piece = !self.path().is_empty();
                self.choose(square, false, play);
                if has_piece && square.is_none() {
                    play.set_notice(Some(sentence(Misstep::NotDiagonal)));
                }
            }
            None => {}
        }
    }

    fn follow_pointer(
        &mut self,
        touch: Touch,
        area: Rect,
        view: View,
        slop: i32,
        play: &mut impl BoardUser,
    ) {
        if touch.wheel != 0 {
            self.move_view(play.now(), |orbit| orbit.zoomed(-touch.wheel as f32));
        }
        if let Some(start) = touch.press {
            let things = self.things(view, area, play, false);
            let square = viewport::pick(&self.model, view, &things, pixel(start, area));
            // A press beside the board may be the start of an orbit, and leaves the game alone.
            if square.is_some() {
                self.choose(square, false, play);
            } else if !self.path().is_empty() {
                refuse_unused_square(view, pixel(start, area), play);
            }
            let holds_piece = square.is_some() && self.path().last() == square.as_ref();
            let held = if holds_piece { Held::Piece } else { Held::View(self.orbit) };
            self.gesture = Some(Gesture { start, dragged_to: None, held });
        }
        if let Some(at) = touch.drag.or(touch.grab) {
            let gesture = self.gesture.get_or_insert(Gesture {
                start: at,
                dragged_to: None,
                held: Held::View(self.orbit),
            });
            let moved = at - gesture.start;
            if gesture.dragged_to.is_some() || moved.x.abs().max(moved.y.abs()) > slop {
                gesture.dragged_to = Some(at);
                if let Held::View(orbit) = gesture.held
                    && !view.is_flat
                {
                    let turn = moved.as_vec2() * DRAG_TURN / area.height as f32;
                    self.orbit = orbit.turned(-turn.x, turn.y);
                }
            }
        }
        if touch.is_let_go
            && let Some(Gesture { dragged_to: Some(at), held: Held::Piece, .. }) =
                self.gesture.take()
        {
            let point = view.ground(pixel(at, area));
            let square = point.and_then(|point| scene::square_under(view.rules, point));
            self.choose(square, true, play);
            refuse_unused_square(view, pixel(at, area), play);
        }
    }

    fn things(
        &self,
        view: View,
        area: Rect,
        play: &impl BoardUser,
        shows_cursor: bool,
    ) -> Vec<PlacedPart> {
        let position = play.position().position();
        let path = self.path();
        let flight = self.flights.current(play.now());
        let mut layout = match flight {
            Some((flight, _)) => flight.rest.clone(),
            None => Layout::along(position, path),
        };
        let mut carried = None;
        if flight.is_none()
            && let Some(Gesture { dragged_to: Some(at), held: Held::Piece, .. }) = self.gesture
            && let Some(point) = view.ground(pixel(at, area))
            && let Some(&square) = path.last()
            && let Some(piece) = layout.lift(Spot::Square(square))
        {
            carried = Some((piece, point));
        }

        let mut scene = Scene::new(&self.model, &layout, view.orbit.light());
        if let Some((piece, point)) = carried {
            scene.carry(piece, point);
        }
        if let Some((flight, progress)) = flight {
            scene.fly(flight, if self.is_remote { HALFWAY } else { progress });
        }
        for (part, square) in marks(play, &self.selection, flight.is_some()) {
            scene.mark(part, square.cell());
        }
        if shows_cursor {
            scene.mark(Part::Cursor, self.cursor);
        }
        if !view.has_trays {
            scene.take_trays_away();
        }
        scene.things
    }
}

/// Says why a piece cannot go to this `pixel`, if that is on a square of the colour that is not played on.
fn refuse_unused_square(view: View, pixel: Vec2, play: &mut impl BoardUser) {
    if let Some(point) = view.ground(pixel)
        && scene::is_on_board(view.rules, point)
        && scene::square_under(view.rules, point).is_none()
    {
        play.set_notice(Some(sentence(Misstep::NotDiagonal)));
    }
}

fn marks(play: &impl BoardUser, selection: &Selection, is_moving: bool) -> Vec<(Part, Square)> {
    let game = play.position();
    let position = play.position().position();
    let all = |part: Part, squares: &[Square]| {
        squares.iter().map(move |&square| (part, square)).collect::<Vec<_>>()
    };
    let mut marks = all(Part::LastMove, game.last_route().map_or(&[], Route::squares));
    marks.extend(all(Part::Chosen, selection.path()));
    marks.extend(all(Part::Target, &selection.targets(position)));
    let is_choosing = selection.path().is_empty() && play.is_to_move() && !is_moving;
    if is_choosing && position.must_capture() && !play.is_to_find_the_capture() {
        marks.extend(position.routes().iter().map(|route| (Part::Forced, route.from())));
    }
    marks
}

/// A game that is read is seen from the side that moves first in it, and one that is played from
/// the person's.
fn near_side(play: &CheckersMatch) -> Side {
    let is_read = play.is_study() || (play.is_from_file() && !play.is_live());
    if is_read && let Ok(start) = Game::first(play.record()) {
        return start.mover();
    }
    play.lone_person().unwrap_or(play.position().opener())
}

/// A square in the middle of a side's front row.
fn home(rules: Rules, side: Side) -> Cell {
    let half = rules.set().size / 2;
    let (row, column) = match side {
        Side::Black => (half - 2, half + 1),
        Side::White => (half + 1, half - 2),
    };
    if rules.at((row, column)).is_some() {
        return (row, column);
    }
    match side {
        Side::Black => (row, column - 1),
        Side::White => (row, column + 1),
    }
}

fn pixel(at: Point, area: Rect) -> Vec2 {
    Vec2::new((at.x - area.x) as f32, (at.y - area.y) as f32) + 0.5
}
