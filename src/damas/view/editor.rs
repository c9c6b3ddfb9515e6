//! The position editor: a flat board, a piece to put on it, and its FEN.

use super::flat::{self, Plan};
use super::model::{PIECES, Part};
use super::orbit::Orbit;
use super::scene::{self, Thing};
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
    Align, Answer, Dialog, DraftFate, Key, SessionAtSeat, Style, TextField, Ui, WindowSpec,
};
use std::rc::Rc;

const MAX_FEN_LENGTH: usize = 300;

errors! {
    pub enum EditorError {
        "editor-no-piece" => NoPiece,
    }
}

pub struct Editor {
    /// The last sound one that `fen` has held.
    position: Position,
    fen: TextField,
    piece: Piece,
    near: Side,
    cursor: Cell,
    /// The FEN that it opened with. A draft that is gone on with has none.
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
        self.position = Position::set_up(self.position.rules(), side, &Vec::from_iter(pieces))
            .unwrap_or(self.position);
        self.fen = TextField::new(&self.position.to_string(), MAX_FEN_LENGTH);
    }

    fn put(&mut self, square: Square) {
        let position = self.position;
        let is_crowned = square.bit() & square.rules().crowning_row(self.piece.side) != 0;
        let piece = Some(Piece { is_king: self.piece.is_king || is_crowned, ..self.piece })
            .filter(|&piece| Some(piece) != position.piece(square));
        self.set(
            position.side(),
            position
                .pieces()
                .filter(|&(other, _)| other != square)
                .chain(piece.map(|piece| (square, piece))),
        );
    }

    fn board(&mut self, ui: &mut Ui<'_>, room: Rect) {
        let rules = self.position.rules();
        let plan = Plan::new(room, self.near, rules);
        let touch = ui.touch_and_focus(plan.frame);
        if let Some(step) = ui
            .take_focused_key(touch, Key::direction)
            .map(|step| Orbit::behind(self.near).on_board(step))
        {
            self.cursor = scene::moved(rules, self.cursor, step);
        }
        let by_key = rules.at(self.cursor).filter(|_| touch.has_focus && ui.pressed(&[Key::SPACE]));
        if let Some(square) = by_key
            .or(touch.press.and_then(|at| scene::square_under(rules, plan.ground(at.as_vec2()))))
        {
            self.put(square);
        }
        if ui.is_drawing {
            let pieces =
                self.position.pieces().map(|(square, piece)| (Part::of(piece), square.cell()));
            let parts = pieces.chain(touch.shows_focus.then_some((Part::Cursor, self.cursor)));
            let things: Vec<Thing> = parts
                .map(|(part, cell)| Thing {
                    part,
                    position: scene::centre(rules, cell),
                    square: None,
                })
                .collect();
            ui.frame.surface(Rc::new(plan.paint(&things, true)), plan.frame.origin());
        }
    }

    fn tools(&mut self, ui: &mut Ui<'_>, mut body: Rect) {
        ui.paragraph(
            body.cut_top(ui.px(50)).shifted(0, ui.px(6)),
            Style::Body,
            Align::Left,
            &tr!("editor-advice"),
        );
        for piece in PIECES {
            let row = body.cut_top(ui.px(48)).cut_top(ui.px(42));
            let swatch = if piece == self.piece { ui.theme.accent } else { ui.theme.control };
            let style = if piece == self.piece { Style::Strong } else { Style::Body };
            let draw = |ui: &mut Ui<'_>, mut face: Rect| {
                ui.drawing(
                    ("piece", piece.side, piece.is_king),
                    face.cut_left(face.height),
                    move |canvas, whole| flat::paint_part(canvas, whole, Part::of(piece)),
                );
                ui.text(
                    face.inset(ui.px(8), 0),
                    style,
                    Align::Left,
                    &tr!("editor-piece", side = piece.side, is_king = piece.is_king),
                );
            };
            if ui.custom_button(row, swatch, ui.theme.edge, draw) {
                self.piece = piece;
            }
        }
        ui.text(body.cut_top(ui.px(32)), Style::Strong, Align::Left, &tr!("editor-to-move"));
        let position = self.position;
        let mut side = self.position.side();
        ui.choice_row(body.cut_top(ui.px(30)), &mut side);
        if side != position.side() {
            self.set(side, position.pieces());
        }
        let row = body.cut_top(ui.px(50)).cut_bottom(ui.px(32));
        if ui.button(row.column(0, 2, ui.px(8)), &tr!("editor-clear")) {
            self.set(side, std::iter::empty());
        }
        if ui.button(row.column(1, 2, ui.px(8)), &tr!("editor-usual")) {
            let start = position.rules().start();
            self.set(start.side(), start.pieces());
        }
    }
}

impl Dialog<CheckersMatch> for Editor {
    fn window(&self) -> WindowSpec {
        WindowSpec::fixed(Label("command-set-up"), Size::new(690, 530))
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

    fn fate_of_draft(&self) -> DraftFate {
        self.fate
    }

    fn show(&mut self, ui: &mut Ui<'_>, play: &mut SessionAtSeat<'_, CheckersMatch>) -> Option<()> {
        let (mut body, footer) = ui.dialog_areas();
        let line = body.cut_bottom(ui.px(38)).cut_bottom(ui.px(32));
        let tools = body.cut_right(ui.px(220));
        self.board(ui, body.cut_left(body.height));
        self.tools(ui, tools);
        ui.text_field(line, &mut self.fen);
        let typed = self
            .position
            .rules()
            .position(self.fen.text())
            .inspect(|&position| self.position = position)
            .map_err(AnyError::from);
        let has_pieces = Side::BOTH.into_iter().all(|side| self.position.bits(side) != 0);
        let outcome = typed
            .and_then(|position| has_pieces.then_some(position).ok_or(EditorError::NoPiece.into()));
        if let Answer::Accepted(position) = ui.dialog_footer(footer, &tr!("dialog-ok"), outcome)? {
            // The other players may yet say no.
            self.fate = if play.own.has_company { DraftFate::Cancelled } else { DraftFate::Used };
            play.begin(new_record(position), Origin::Made);
            play.act(MatchAction::Study(true));
        }
        Some(())
    }
}
