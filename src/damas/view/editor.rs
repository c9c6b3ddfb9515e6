//! The position editor: a flat board, a piece to put on it, and its FEN.

use super::flat::{self, Plan};
use super::model::{PIECES, Part};
use super::orbit::Orbit;
use super::scene::{self, PlacedPart};
use crate::damas::pdn::new_record;
use crate::damas::rules::{Cell, Piece, Position, Rules, Square};
use crate::damas::session::CheckersMatch;
use crate::files::InputError;
use crate::gfx::{Rect, Size};
use crate::keep::Fields;
use crate::library::{Game, Summary};
use crate::messages::{AnyError, Label};
use crate::session::{MatchAction, Origin};
use crate::side::Side;
use crate::ui::{
    Align, Dialog, DialogState, DraftFate, Form, Key, Room, SessionAtSeat, Style, TextField, Ui,
};
use std::rc::Rc;

const MAX_FEN_LENGTH: usize = 300;
/// The room for the board and for the FEN's field under it.
const BOARD: Room = Room::new(Size::new(420, 460), Size::new(320, 360));
const PIECE_HEIGHT: i32 = 42;

errors! {
    pub enum EditorError {
        "editor-no-piece" => NoPiece,
    }
}

pub struct Editor {
    /// The last valid position that `fen` has held.
    position: Position,
    fen: TextField,
    piece: Piece,
    near: Side,
    cursor: Cell,
    /// The FEN that it opened with. A resumed draft has none.
    untouched_fen: Option<String>,
    fate: DraftFate,
}

impl Editor {
    pub fn new(position: Position, near: Side) -> Self {
        Self {
            position,
            fen: TextField::new(&position.to_string(), MAX_FEN_LENGTH),
            piece: PIECES[0],
            near,
            cursor: (3, 4),
            untouched_fen: Some(position.to_string()),
            fate: DraftFate::Cancelled,
        }
    }

    pub fn resumed(draft: &Fields) -> Result<Self, InputError> {
        let rules: Rules = draft.get("rules")?;
        let position = draft.read("position", |text| rules.position(text))?;
        Ok(Self {
            fen: TextField::new(draft.text("typed").unwrap_or_default(), MAX_FEN_LENGTH),
            untouched_fen: None,
            ..Self::new(position, draft.get("near")?)
        })
    }

    fn set(&mut self, side: Side, pieces: impl Iterator<Item = (Square, Piece)>) {
        let pieces: Vec<(Square, Piece)> = pieces.collect();
        self.position =
            Position::set_up(self.position.rules(), side, &pieces).unwrap_or(self.position);
        self.fen = TextField::new(&self.position.to_string(), MAX_FEN_LENGTH);
    }

    fn put(&mut self, square: Square) {
        let position = self.position;
        let is_crowned = square.bit() & square.rules().crowning_row(self.piece.side) != 0;
        let piece = Piece { is_king: self.piece.is_king || is_crowned, ..self.piece };
        let mut pieces: Vec<_> = position.pieces().filter(|&(other, _)| other != square).collect();
        // Putting a piece on its like takes that off.
        if position.piece(square) != Some(piece) {
            pieces.push((square, piece));
        }
        self.set(position.side(), pieces.into_iter());
    }

    fn board(&mut self, ui: &mut Ui<'_>, room: Rect) {
        let rules = self.position.rules();
        let plan = Plan::new(room, self.near, rules);
        let touch = ui.touch_and_focus(plan.frame);
        if let Some(step) = ui.take_focused_key(touch, Key::direction) {
            let step = Orbit::behind(self.near).on_board(step);
            self.cursor = scene::moved(rules, self.cursor, step);
        }
        let mut chosen =
            touch.press.and_then(|at| scene::square_under(rules, plan.ground(at.as_vec2())));
        if touch.has_focus && ui.pressed(&[Key::SPACE]) {
            chosen = rules.at(self.cursor);
        }
        if let Some(square) = chosen {
            self.put(square);
        }
        if ui.is_drawing {
            let placed = |part: Part, cell: Cell| PlacedPart {
                part,
                position: scene::centre(rules, cell),
                square: None,
            };
            let mut things = Vec::new();
            for (square, piece) in self.position.pieces() {
                things.push(placed(Part::of(piece), square.cell()));
            }
            if touch.shows_focus {
                things.push(placed(Part::Cursor, self.cursor));
            }
            ui.frame.surface(Rc::new(plan.paint(&things, true)), plan.frame.origin());
        }
    }

    fn show_piece(&mut self, form: &mut Form<'_, '_>, piece: Piece) {
        let name = tr!("editor-piece", side = piece.side, is_king = piece.is_king);
        let height = form.ui.px(PIECE_HEIGHT);
        let width = form.ui.text_width(Style::Strong, &name) + 2 * height;
        let row = form.area(Size::new(width, height));
        let ui = &mut *form.ui;
        let swatch = if piece == self.piece { ui.theme.accent } else { ui.theme.control };
        let style = if piece == self.piece { Style::Strong } else { Style::Body };
        let draw = |ui: &mut Ui<'_>, mut face: Rect| {
            let look = ("piece", piece.side, piece.is_king);
            ui.drawing(look, face.cut_left(face.height), move |canvas, whole| {
                flat::paint_part(canvas, whole, Part::of(piece))
            });
            ui.text(face.inset(ui.px(8), 0), style, Align::Left, &name);
        };
        if ui.custom_button(row, swatch, ui.theme.edge, draw) {
            self.piece = piece;
        }
    }

    fn show_tools(&mut self, form: &mut Form<'_, '_>) {
        form.paragraph(Style::Body, &tr!("editor-advice"));
        for piece in PIECES {
            self.show_piece(form, piece);
        }
        let position = self.position;
        let mut side = position.side();
        form.paragraph(Style::Strong, &tr!("editor-to-move"));
        form.bare_row();
        form.radios_of(&mut side);
        if side != position.side() {
            self.set(side, position.pieces());
        }
        form.bare_row();
        if form.button(&tr!("editor-clear")) {
            self.set(side, std::iter::empty());
        }
        if form.button(&tr!("editor-usual")) {
            let start = position.rules().start();
            self.set(start.side(), start.pieces());
        }
    }

    /// A valid FEN becomes the position, even if that cannot be played.
    fn follow_fen(&mut self) -> Result<Position, AnyError> {
        self.position = self.position.rules().position(self.fen.text())?;
        if Side::BOTH.into_iter().any(|side| self.position.bits(side) == 0) {
            return Err(EditorError::NoPiece.into());
        }
        Ok(self.position)
    }
}

impl Dialog<CheckersMatch> for Editor {
    fn title(&self) -> Label {
        Label("command-set-up")
    }

    fn draft(&self) -> Option<Game> {
        if self.untouched_fen.as_deref() == Some(self.fen.text()) {
            return None;
        }
        let fields = Fields::default()
            .with("rules", self.position.rules())
            .with("position", self.position)
            .with("typed", self.fen.text())
            .with("near", self.near);
        Some(Game { fields, summary: Summary::of_draft("", self.fen.text().to_owned()) })
    }

    fn fate_of_draft(&self) -> Option<DraftFate> {
        Some(self.fate)
    }

    fn show(
        &mut self,
        ui: &mut Ui<'_>,
        play: &mut SessionAtSeat<'_, CheckersMatch>,
    ) -> DialogState {
        let mut form = Form::begin(ui);
        let mut side = form.side(BOARD);
        let line = form.ui.cut_button_row(&mut side);
        self.board(form.ui, side);
        self.show_tools(&mut form);
        form.ui.text_field(line, &mut self.fen);
        DialogState::after(form.end(&tr!("dialog-ok"), self.follow_fen()), |position| {
            // The other players may yet say no.
            self.fate = if play.own.has_company { DraftFate::Cancelled } else { DraftFate::Used };
            play.begin(new_record(position), Origin::Made);
            play.act(MatchAction::Study(true));
        })
    }
}
