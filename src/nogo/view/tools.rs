//! What a click on the board does in study: move, set up a stone, or make a mark.

use super::tile::{Arms, Mark, Tile, WOOD};
use super::{counting, goban};
use crate::gfx::{Rect, Size};
use crate::messages::sentence;
use crate::nogo::rules::{Move, Spot, Stone};
use crate::nogo::session::GoMatch;
use crate::nogo::sgf;
use crate::record::{BoardMark, Figure, Pen, Properties};
use crate::session::{Edit, MatchAction};
use crate::ui::{Question, SessionAtSeat, Swatch, Ui};

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Tool {
    #[default]
    Move,
    /// None takes a stone off.
    Stone(Option<Stone>),
    Mark(Figure),
}

impl Tool {
    /// A row of buttons, cut off `body`.
    pub fn choose(&mut self, ui: &mut Ui<'_>, body: &mut Rect) {
        let marks = [
            Figure::Triangle,
            Figure::Square,
            Figure::Circle,
            Figure::Cross,
            Figure::Text("A".to_owned()),
        ];
        let tools: Vec<Self> = [Some(Stone::Black), Some(Stone::White), None]
            .map(Self::Stone)
            .into_iter()
            .chain(marks.map(Self::Mark))
            .collect();
        let mut row = body.cut_top(ui.px(36)).cut_top(ui.px(30));
        if ui.toggle_button(row.cut_left(ui.px(56)), &tr!("go-tool-move"), *self == Self::Move) {
            *self = Self::Move;
        }
        for (index, tool) in tools.iter().enumerate() {
            let place =
                row.inset(ui.px(1), 0).shifted(ui.px(1), 0).column(index, tools.len(), ui.px(2));
            let swatch = if tool == self { ui.theme.primary } else { ui.theme.control };
            if ui.custom_button(place, swatch, ui.theme.edge, |ui, _| {
                tool.icon(ui, place.centred(Size::square(ui.px(22))))
            }) {
                *self = tool.clone();
            }
        }
    }

    fn icon(&self, ui: &mut Ui<'_>, place: Rect) {
        let bare = Tile { arms: Arms::ALL, ..Tile::default() };
        let (tile, text) = match self {
            Self::Mark(mark) => (Tile { mark: Mark::of(mark), ..bare }, mark.text()),
            Self::Stone(stone) => (Tile { stone: *stone, ..bare }, ""),
            Self::Move => (bare, ""),
        };
        let sprite = ui.on(Swatch { ground: WOOD, ..ui.swatch }, |ui| {
            goban::lettered(ui, tile, place.width, text)
        });
        ui.frame.sprite(&sprite, place.origin());
    }

    /// The stone that a click would put.
    pub fn ghost(&self, play: &SessionAtSeat<'_, GoMatch>) -> Option<Stone> {
        match self {
            Self::Move if play.is_to_move() => Some(play.position().mover()),
            Self::Stone(stone) => *stone,
            Self::Move | Self::Mark(_) => None,
        }
    }

    pub fn advice(&self) -> Option<String> {
        match self {
            Self::Move => None,
            Self::Stone(Some(side)) => Some(tr!("go-tool-stone", side)),
            Self::Stone(None) => Some(tr!("go-tool-erase")),
            Self::Mark(_) => Some(tr!("go-tool-mark")),
        }
    }

    pub fn apply(&self, spot: Spot, play: &mut SessionAtSeat<'_, GoMatch>) {
        let board = play.position().board();
        match self.clone() {
            // In study, a stone on an empty point plays on.
            Self::Move if play.is_counting() && (board.at(spot).is_some() || !play.is_study()) => {
                counting::toggle(spot, play)
            }
            Self::Move => make_move(spot, play),
            Self::Stone(None) if board.at(spot).is_none() => {}
            Self::Stone(stone) => {
                // Putting a stone on its like takes that off.
                let stone = if board.at(spot) == stone { None } else { stone };
                let properties = sgf::with_stone(&set_up_so_far(play), board, spot, stone);
                play.act(MatchAction::Study(true));
                play.act(MatchAction::Edit(Edit::SetUp(properties)));
            }
            Self::Mark(mut figure) => {
                if let Figure::Text(text) = &mut figure {
                    *text = play.record().node().drawing.free_label();
                }
                play.toggle_mark(BoardMark { place: spot.into(), figure, pen: Pen::Green });
            }
        }
    }
}

fn set_up_so_far(play: &GoMatch) -> Properties {
    play.set_up_node().map(|node| node.properties.clone()).unwrap_or_default()
}

/// In a set-up, it only names the side to move.
pub fn pass(play: &mut SessionAtSeat<'_, GoMatch>) {
    if !play.is_study() && play.position().is_first_capture() {
        play.notify(tr!("go-no-passing"));
    } else if play.is_study() && play.set_up_node().is_some() {
        let mut properties = set_up_so_far(play);
        properties.set("PL", &play.position().mover().other().tag()[..1]);
        play.act(MatchAction::Edit(Edit::SetUp(properties)));
    } else {
        play.act(MatchAction::Play(Move(None)));
    }
}

fn make_move(spot: Spot, play: &mut SessionAtSeat<'_, GoMatch>) {
    let game = play.position();
    let action = MatchAction::Play(Move(Some(spot)));
    if let Err(error) = game.check(spot) {
        return play.notify(sentence(error));
    }
    let mover = game.mover();
    let is_in_earnest = play.is_to_move() && !play.is_study();
    if is_in_earnest && game.board().winner_after(spot, mover) == Some(mover.other()) {
        let question = Question {
            heading: tr!("go-losing-move"),
            explanation: tr!("go-no-liberty"),
            verb: tr!("go-play-it"),
        };
        play.ask_before(action, question);
    } else {
        play.act(action);
    }
}
