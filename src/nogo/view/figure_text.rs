//! A record as a Go book tells it. The main line is cut into figures. Each is followed by the notes
//! on its moves, and then by a diagram for each variation.

use super::figure::{Figure, PITCH, Window, spot_at};
use crate::gfx::Typeface::{Serif, SerifBold, SerifItalic};
use crate::nogo::rules::{Game, Goals, Move};
use crate::nogo::sgf;
use crate::print::{Block, Illustration, Paragraph, Role, note_paragraphs};
use crate::record::{Node, NodeId, ROOT, Record, Source};

/// SGF's property for the node with which a new figure begins.
pub const FIGURE_MARK: &str = "FG";
const MOST_MOVES_IN_A_FIGURE: usize = 50;
/// The distance between two lines on paper, where the column is wide enough.
const FIGURE_PITCH: i32 = 62;
const VARIATION_PITCH: i32 = 50;

/// The part of a line that has yet to be shown.
struct Remainder {
    first: NodeId,
    /// The position before that node.
    game: Game,
    /// There is none for the main line.
    variation: Option<Variation>,
}

#[derive(Clone)]
struct Variation {
    /// The moves before it. Its own count from 1.
    earlier_moves: usize,
    /// What its caption says of where it begins.
    origin: String,
}

struct Chapter<'a> {
    record: &'a Record<Move>,
    /// What is shown of the board, until a set-up may put stones anywhere.
    window: Window,
    blocks: Vec<Block>,
    figures: usize,
    diagrams: usize,
    /// A stack, since variations may nest too deeply for recursion.
    waiting: Vec<Remainder>,
}

pub fn chapter(record: &Record<Move>, start: Game) -> Vec<Block> {
    let board = start.board();
    let is_local = board.stones().len() > 0 && record.tags().get("HA").is_none();
    let has_later_set_up = record.onwards(ROOT).skip(1).any(|id| sgf::has_set_up(&record[id]));
    let window = if is_local && !has_later_set_up {
        Window::of(record, board)
    } else {
        Window::whole(board)
    };
    // Any game of Go is shown to its end, whatever it captures.
    let game = start.played_to(Goals([u32::MAX; 2]));
    let mut chapter = Chapter {
        record,
        window,
        blocks: note_paragraphs(&record[ROOT].note).into_iter().map(Block::Text).collect(),
        figures: 0,
        diagrams: 0,
        waiting: vec![Remainder { first: ROOT, game, variation: None }],
    };
    while let Some(remainder) = chapter.waiting.pop() {
        chapter.add_figure(remainder);
    }
    chapter.blocks
}

impl Chapter<'_> {
    fn add_figure(&mut self, Remainder { first, mut game, variation }: Remainder) {
        let record = self.record;
        let earlier_moves = variation.as_ref().map_or(0, |variation| variation.earlier_moves);
        let name = self.next_name(variation.is_some());
        let mut figure = Figure::new(game.board());
        let mut shown: Vec<NodeId> = Vec::new();
        let mut numbers = Vec::new();
        let mut branches = Vec::new();
        let mut rest = None;
        for id in record.onwards(first) {
            let node = &record[id];
            let has_drawing = shown.last().is_some_and(|&last| needs_own_picture(&record[last]));
            let is_full = numbers.len() == MOST_MOVES_IN_A_FIGURE && node.step.is_some();
            let has_contents = !numbers.is_empty() || game.board().stones().len() > 0;
            if has_drawing
                || is_full
                || (id != first && has_contents && begins_figure(node, &figure))
            {
                rest = Some(id);
                break;
            }
            let number = node.moves().saturating_sub(earlier_moves);
            let siblings = record[node.parent()].children();
            if id != ROOT && siblings[0] == id {
                for &other in &siblings[1..] {
                    let origin = tr!("print-go-instead", number = number.max(1), figure = name);
                    let earlier_moves = record[node.parent()].moves();
                    let variation = Some(Variation { earlier_moves, origin });
                    branches.push(Remainder { first: other, game: game.clone(), variation });
                }
            }
            if id != ROOT {
                enter(&mut game, node);
            }
            if sgf::has_set_up(node) {
                let played: Vec<_> =
                    node.step.and_then(|(_, Move(spot))| spot).into_iter().collect();
                figure = Figure::new(&game.board().without(&played));
            }
            if let Some((side, played)) = node.step {
                figure.add(number, side, played);
                numbers.push(number);
            }
            shown.push(id);
        }

        let last = &record[*shown.last().expect("a figure takes its first node")];
        let diagram = figure.draw(self.window.clone(), &last.drawing);
        let pitch = if variation.is_some() { VARIATION_PITCH } else { FIGURE_PITCH };
        let width = diagram.size().width * pitch / PITCH;
        let mut captions = vec![caption(&name, &numbers, variation.as_ref(), &record[first])];
        captions.push(footnotes(&figure));
        self.blocks.push(Block::Illustration(Illustration { diagram, width, captions }));
        for id in shown.into_iter().filter(|&id| id != ROOT) {
            self.add_note(&record[id], earlier_moves);
        }

        if let Some(first) = rest {
            let origin = tr!("print-go-continued", figure = name);
            let variation = variation.map(|_| Variation { earlier_moves, origin });
            self.waiting.push(Remainder { first, game, variation });
        }
        self.waiting.extend(branches.into_iter().rev());
    }

    fn next_name(&mut self, is_variation: bool) -> String {
        if is_variation {
            self.diagrams += 1;
            tr!("print-go-diagram", number = self.diagrams)
        } else {
            self.figures += 1;
            tr!("print-go-figure", number = self.figures)
        }
    }

    fn add_note(&mut self, node: &Node<Move>, earlier_moves: usize) {
        let mut paragraphs = note_paragraphs(&node.note);
        if paragraphs.is_empty() && !node.mark.is_empty() {
            paragraphs.push(Paragraph::new(Role::Note));
        }
        if let Some((side, _)) = node.step
            && let Some(first) = paragraphs.first_mut()
        {
            let played = tr!("print-go-move", side, number = node.moves() - earlier_moves);
            let ending = if node.mark.is_empty() { ":" } else { &node.mark };
            first.lead_with(SerifBold, &format!("{played}{ending}"));
        }
        self.blocks.extend(paragraphs.into_iter().map(Block::Text));
    }
}

/// A move that cannot be played leaves the board as it is, and the figure still names it.
fn enter(game: &mut Game, node: &Node<Move>) {
    match node.step {
        // Two passes would end the game, and its record may go on.
        Some((side, Move(None))) if !sgf::has_set_up(node) => game.give_move_to(side.other()),
        _ => _ = sgf::enter(game, node),
    }
}

/// Whether anything is drawn there. Servers put a ring on each move, which its number replaces.
fn needs_own_picture(node: &Node<Move>) -> bool {
    let own = node.step.and_then(|(_, Move(spot))| spot);
    node.drawing
        .0
        .iter()
        .any(|mark| Some(spot_at(mark.place)) != own || mark.figure.end().is_some())
}

/// A stone has no room for both a number and a sign.
fn begins_figure(node: &Node<Move>, present: &Figure) -> bool {
    node.properties.index(FIGURE_MARK).is_some()
        || sgf::has_set_up(node)
        || node.drawing.0.iter().any(|mark| present.has_number_on(spot_at(mark.place)))
}

fn caption(
    name: &str,
    numbers: &[usize],
    variation: Option<&Variation>,
    first: &Node<Move>,
) -> Paragraph {
    let mut caption = Paragraph::of(Role::Caption, SerifBold, name);
    match (variation, numbers) {
        (Some(variation), _) => {
            if first.source == Source::Engine {
                caption.add(SerifItalic, &tr!("print-engine"));
            }
            caption.add(SerifItalic, &variation.origin);
        }
        (None, []) => {}
        (None, [only]) => caption.add(Serif, &format!("({only})")),
        (None, [first, .., last]) => caption.add(Serif, &format!("({first}–{last})")),
    }
    caption
}

fn footnotes(figure: &Figure) -> Paragraph {
    let mut paragraph = Paragraph::new(Role::Caption);
    for (index, footnote) in figure.footnotes.iter().enumerate() {
        let comma = if index + 1 < figure.footnotes.len() { "," } else { "" };
        paragraph.add_unbroken(SerifItalic, &format!("{footnote}{comma}"));
    }
    paragraph
}
