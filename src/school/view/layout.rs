//! Where the parts of the page are, in a window of any size.

use super::sign::{self, ButtonPlace, Sign};
use crate::gfx::Rect;
use crate::school::Stage;
use crate::ui::Ui;
use std::array::from_fn;

const PADDING: i32 = 10;
const PANEL_WIDTH: i32 = 244;
/// Where the chapters are not beside the board.
const LONE_PANEL_WIDTH: i32 = 290;
/// Where the sign is in the panel's column.
const SHARED_PANEL_WIDTH: i32 = 350;
const LEAST_SIGN_IN_COLUMN: i32 = 128;
const BUTTON_HEIGHT: i32 = 30;
const BUTTON_GAP: i32 = 6;
/// Where the chapters would leave the board less, a button shows them in its place.
const LEAST_BOARD_WIDTH: i32 = 290;
/// The same holds on a small screen, however short the chapters' titles are.
const LEAST_WIDE_TABLE: i32 = 780;
/// The sign goes beside the board if that leaves the board so much each way.
const LEAST_TALL_BOARD: i32 = 400;

/// A part that is not shown has an empty rectangle.
pub struct Layout {
    pub chapters: Rect,
    pub board: Rect,
    pub sign: Rect,
    pub sign_button: ButtonPlace,
    pub panel: Rect,
    /// With none, the buttons are in the panel.
    pub button_bar: Rect,
    button_rows: usize,
}

impl Layout {
    pub fn new(
        ui: &Ui<'_>,
        mut table: Rect,
        chapters_width: i32,
        shows_chapters: bool,
        sign: &Sign,
        stage: &Stage,
    ) -> Self {
        let padding = ui.px(PADDING);
        let bar_height = |rows: i32| ui.px(rows * (BUTTON_HEIGHT + BUTTON_GAP) + BUTTON_GAP);
        let mut layout = Self {
            chapters: Rect::default(),
            board: Rect::default(),
            sign: Rect::default(),
            sign_button: ButtonPlace::Beside,
            panel: Rect::default(),
            button_bar: Rect::default(),
            button_rows: 1,
        };
        let sign_height = ui.px(sign::height(stage)) + 2 * padding;
        let three_columns = chapters_width + ui.px(PANEL_WIDTH + LEAST_BOARD_WIDTH);
        let is_wide = table.width >= three_columns.max(ui.px(LEAST_WIDE_TABLE));
        let tall_board = table.height.min(table.width - ui.px(SHARED_PANEL_WIDTH));
        if is_wide {
            layout.chapters = table.cut_left(chapters_width);
            layout.sign = table.cut_top(sign_height).inset(padding, padding);
            layout.panel = table.cut_right(ui.px(PANEL_WIDTH));
        } else if tall_board >= ui.px(LEAST_TALL_BOARD) && !matches!(stage, Stage::Unusable(_)) {
            // On a small screen, the board gets the whole height.
            layout.panel = table.cut_right(ui.px(SHARED_PANEL_WIDTH));
            layout.button_rows = 2;
            layout.button_bar = layout.panel.cut_bottom(bar_height(2));
            if !shows_chapters {
                let needed = sign.height_in_column(ui, layout.panel.width - padding);
                let height = needed.max(ui.px(LEAST_SIGN_IN_COLUMN)) + 2 * padding;
                layout.sign = layout.panel.cut_top(height).inset(0, padding);
                layout.sign.cut_right(padding);
                layout.sign_button = ButtonPlace::Below;
            }
        } else {
            layout.button_bar = table.cut_bottom(bar_height(1));
            if !shows_chapters {
                layout.sign = table.cut_top(sign_height).inset(padding, padding);
            }
            layout.panel = table.cut_right(ui.px(LONE_PANEL_WIDTH));
        }
        if shows_chapters && !is_wide {
            layout.chapters = table;
        } else {
            layout.board = table;
        }
        layout
    }

    /// For Chapters, Hint, Again, Previous and Next.
    pub fn places_in_bar(&self, ui: &Ui<'_>) -> [Rect; 5] {
        let gap = ui.px(BUTTON_GAP);
        let mut inside = self.button_bar.inset(gap + ui.px(2), gap);
        if self.button_rows == 1 {
            return from_fn(|index| inside.column(index, 5, gap));
        }
        let upper = inside.cut_top(ui.px(BUTTON_HEIGHT));
        let lower = inside.cut_bottom(ui.px(BUTTON_HEIGHT));
        from_fn(|index| match index {
            0..3 => upper.column(index, 3, gap),
            _ => lower.column(index - 3, 2, gap),
        })
    }
}
