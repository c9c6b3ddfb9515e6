//! The end of a counted game: the sums beside the board, their words, and the players' corrections.

use super::count_marks;
use crate::gfx::{Rect, Size};
use crate::messages::decimal;
use crate::nogo::rules::{Count, Spot, Stone};
use crate::nogo::session::GoMatch;
use crate::nogo::sgf;
use crate::session::{CountAction, MatchAction};
use crate::ui::{Align, SessionAtSeat, Style, Ui};

const LINE_HEIGHT: i32 = 22;
const COLUMN_WIDTH: i32 = 52;
const MARK_SIDE: i32 = 48;
/// A heading, the three parts of the sum, and the sum.
pub const TABLE_HEIGHT: i32 = 5 * LINE_HEIGHT + 4;

pub fn toggle(spot: Spot, play: &mut SessionAtSeat<'_, GoMatch>) {
    let game = play.position();
    let Some(count) = game.count() else { return };
    let board = game.board();
    if board.at(spot).is_none() {
        return play.notify(tr!("go-count-no-stone"));
    }
    let changed = count.toggled(board, spot);
    let properties = sgf::with_count(&play.record().node().properties, board, &changed);
    play.act(MatchAction::Count(CountAction::Correct(properties)));
}

pub fn can_accept(play: &GoMatch) -> bool {
    play.is_counting() && !play.is_study() && play.position().count().is_some()
}

pub fn accept(play: &mut SessionAtSeat<'_, GoMatch>) {
    // Others must not be asked about a count that there is not.
    if !play.is_counting() {
        return play.notify(tr!("refusal-not-counting"));
    }
    if play.position().count().is_some() {
        play.act(MatchAction::Count(CountAction::Accept));
    }
}

pub fn resume(play: &mut SessionAtSeat<'_, GoMatch>) {
    let properties = sgf::without_count(&play.record().node().properties);
    play.act(MatchAction::Count(CountAction::Resume(properties)));
}

/// For the status line, while the game is being counted.
pub fn prompt(play: &GoMatch) -> String {
    let Some(count) = play.position().count() else { return tr!("go-count-working") };
    let standing = match count.winner() {
        Some(side) => tr!("go-count-lead", side, margin = decimal(count.margin())),
        None => tr!("go-count-level"),
    };
    format!("{standing} {}", tr!("go-count-advice"))
}

/// Why the game has its result.
pub fn reason(count: &Count) -> String {
    let [black, white] = Stone::BOTH.map(|side| count.points(side));
    tr!("go-count-result", more = decimal(black.max(white)), fewer = decimal(black.min(white)))
}

/// A column for each side, under the mark that its points have on the board.
pub fn table(ui: &mut Ui<'_>, area: Rect, count: &Count) {
    let mut area = area.inset(ui.px(6), 0);
    let (_, heads) = cut_line(ui, &mut area);
    for (side, head) in Stone::BOTH.into_iter().zip(heads) {
        let place = Rect { x: head.right() - head.height, width: head.height, ..head };
        let margin = (ui.px(MARK_SIDE) - place.width) / 2;
        ui.drawing(
            ("territory", side),
            place.centred(Size::square(place.width)),
            move |canvas, whole| count_marks::paint(canvas, whole.inset(-margin, -margin), side),
        );
    }
    let living = Stone::BOTH.map(|side| count.living(side).to_string());
    let territory = Stone::BOTH.map(|side| count.territory(side).count().to_string());
    let komi = [String::new(), decimal(count.komi())];
    for (label, numbers) in [
        (tr!("go-count-stones"), living),
        (tr!("go-count-territory"), territory),
        (tr!("go-komi"), komi),
    ] {
        show_line(ui, &mut area, Style::Body, &label, numbers);
    }
    let rule = area.cut_top(ui.px(4)).cut_bottom(ui.px(1));
    ui.frame.fill(rule, ui.theme.edge);
    let sums = Stone::BOTH.map(|side| decimal(count.points(side)));
    show_line(ui, &mut area, Style::Strong, &tr!("go-count-points"), sums);
}

fn show_line(ui: &mut Ui<'_>, area: &mut Rect, style: Style, label: &str, numbers: [String; 2]) {
    let (place, cells) = cut_line(ui, area);
    ui.text(place, style, Align::Left, label);
    for (cell, number) in cells.into_iter().zip(numbers) {
        ui.text(cell, style, Align::Right, &number);
    }
}

/// The places of a label, and of each side's number.
fn cut_line(ui: &Ui<'_>, area: &mut Rect) -> (Rect, [Rect; 2]) {
    let mut line = area.cut_top(ui.px(LINE_HEIGHT));
    let white = line.cut_right(ui.px(COLUMN_WIDTH));
    let black = line.cut_right(ui.px(COLUMN_WIDTH));
    (line, [black, white])
}
