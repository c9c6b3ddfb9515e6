//! The files and folders to choose among: a list, or tiles where pictures are wanted.

use crate::files::{FolderEntry, has_ending, printable};
use crate::gfx::{PICTURE_ENDINGS, Rect, Size};
use crate::ui::widgets::{Grid, Pick};
use crate::ui::{Align, Key, Panel, Scroll, Style, Ui};
use crate::ui::{Thumbnail, Thumbnails};
use std::cell::RefCell;
use std::collections::HashSet;
use std::path::PathBuf;

const FOLDER_ICON: &str = include_str!("folder.svg");
const FILE_ICON: &str = include_str!("file.svg");
const TILE: Size = Size::new(116, 104);
const CAPTION_HEIGHT: i32 = 22;
const TICK: i32 = 24;

pub struct Entries {
    endings: &'static [&'static str],
    all: Vec<FolderEntry>,
    /// Places in `all`.
    shown: Vec<usize>,
    pub shows_all_files: bool,
    /// Whether each row names its folder, as the recent files do.
    pub shows_folders_of_files: bool,
    /// A place in `shown`.
    selected: Option<usize>,
    ticked: HashSet<PathBuf>,
    scroll: Scroll,
    thumbnails: Thumbnails,
}

/// A row that the user has gone to.
pub struct Touched {
    pub entry: FolderEntry,
    pub by_pointer: bool,
    pub was_selected: bool,
}

impl Entries {
    pub fn new(endings: &'static [&'static str]) -> Self {
        Self {
            endings,
            all: Vec::new(),
            shown: Vec::new(),
            shows_all_files: false,
            shows_folders_of_files: false,
            selected: None,
            ticked: HashSet::new(),
            scroll: Scroll::default(),
            thumbnails: Thumbnails::default(),
        }
    }

    pub fn replace(&mut self, all: Vec<FolderEntry>) {
        self.all = all;
        self.ticked.clear();
        self.filter();
    }

    pub fn filter(&mut self) {
        let is_shown = |entry: &FolderEntry| {
            entry.is_folder || self.shows_all_files || has_ending(&entry.name, self.endings)
        };
        self.shown = (0..self.all.len()).filter(|&index| is_shown(&self.all[index])).collect();
        self.selected = None;
        self.scroll = Scroll::default();
    }

    pub fn named(&self, name: &str) -> Option<&FolderEntry> {
        self.shown.iter().map(|&index| &self.all[index]).find(|entry| entry.name.trim() == name)
    }

    pub fn selected(&self) -> Option<&FolderEntry> {
        Some(&self.all[self.shown[self.selected?]])
    }

    /// In the order of the list.
    pub fn ticked(&self) -> Vec<PathBuf> {
        let paths = self.all.iter().map(|entry| &entry.path);
        paths.filter(|&path| self.ticked.contains(path)).cloned().collect()
    }

    pub fn ticked_count(&self) -> usize {
        self.ticked.len()
    }

    pub fn toggle_tick(&mut self, path: PathBuf) {
        if !self.ticked.remove(&path) {
            self.ticked.insert(path);
        }
    }

    pub fn advance(&mut self) {
        self.thumbnails.advance();
    }

    fn has_tiles(&self) -> bool {
        self.endings.contains(&PICTURE_ENDINGS[0])
    }

    /// `if_empty` is shown in a list with no rows.
    pub fn show(&mut self, ui: &mut Ui<'_>, area: Rect, if_empty: &str) -> Option<Touched> {
        let mut grid = Grid::list(ui, self.shown.len());
        if self.has_tiles() {
            let tile = ui.theme.size(TILE);
            let inside = Size::new(area.width - ui.list_margins() / 2, area.height - ui.px(12));
            grid.columns = (inside.width / tile.width).max(1) as usize;
            grid.row_height = (inside.height / (inside.height / tile.height).max(1)).max(1);
        }
        // The arrows need not wait for the list's turn.
        let by_arrow = ui.take_key(Key::direction).and_then(|step| {
            let step = step.x as isize + step.y as isize * grid.columns as isize;
            let index = self.selected.map_or(0, |index| index.saturating_add_signed(step));
            Some(Pick { index: index.min(grid.count.checked_sub(1)?), by_pointer: false })
        });
        let pictures_in_view = RefCell::new(Vec::new());
        let mut scroll = std::mem::take(&mut self.scroll);
        let pick = ui.drawn_grid(area, &mut scroll, grid, self.selected, |ui, index, face| {
            let entry = &self.all[self.shown[index]];
            if !self.has_tiles() {
                return self.draw_row(ui, face, entry);
            }
            if !entry.is_folder && has_ending(&entry.name, &PICTURE_ENDINGS) {
                pictures_in_view.borrow_mut().push(entry.path.clone());
            }
            self.draw_tile(ui, face, entry);
        });
        self.scroll = scroll;
        if ui.is_drawing {
            self.thumbnails.want(pictures_in_view.into_inner());
        }
        if self.shown.is_empty() {
            ui.explain_empty_list(area, if_empty);
        }
        let Pick { index, by_pointer } = pick.or(by_arrow)?;
        let was_selected = self.selected == Some(index);
        self.selected = Some(index);
        Some(Touched { entry: self.selected()?.clone(), by_pointer, was_selected })
    }

    fn draw_row(&self, ui: &mut Ui<'_>, mut row: Rect, entry: &FolderEntry) {
        let icon = row.cut_left(row.height).cut_left(row.height - ui.px(6));
        ui.icon(icon.centred(Size::square(icon.width)), icon_of(entry));
        if self.shows_folders_of_files
            && let Some(folder) = entry.path.parent()
        {
            let place = row.cut_right(row.width * 2 / 5);
            let font = ui.theme.font(Style::Small);
            let folder = font.elide_start(&printable(&folder.to_string_lossy()), place.width);
            ui.note(place, Style::Small, Align::Right, &folder);
        }
        ui.cut_text(row, Style::Body, &entry.name);
    }

    fn draw_tile(&self, ui: &mut Ui<'_>, tile: Rect, entry: &FolderEntry) {
        let mut room = tile.inset(0, ui.px(4));
        let caption = room.cut_bottom(ui.px(CAPTION_HEIGHT));
        // Cameras tell their photos apart by the end of the name.
        let name = ui.theme.font(Style::Small).elide_start(&entry.name, caption.width);
        ui.text(caption, Style::Small, Align::Centre, &name);
        let square = room.centred(Size::square(room.width.min(room.height)));
        match self.thumbnails.get(&entry.path) {
            Some(Thumbnail { number, picture }) => {
                ui.drawing(("thumbnail", number), square, move |canvas, whole| {
                    canvas.picture(whole, whole.width / 16, &picture)
                });
            }
            None => ui.icon(square.inset(square.width / 8, square.width / 8), icon_of(entry)),
        }
        if self.ticked.contains(&entry.path) {
            draw_tick(ui, Rect::at(square.origin(), Size::square(ui.px(TICK))));
        }
    }
}

fn icon_of(entry: &FolderEntry) -> &'static str {
    if entry.is_folder { FOLDER_ICON } else { FILE_ICON }
}

fn draw_tick(ui: &mut Ui<'_>, place: Rect) {
    let accent = ui.theme.accent;
    // Its corners are square, since a picture lies behind them.
    ui.panel(place, Panel::plain(accent, 0));
    ui.on(accent, |ui| {
        ui.drawing(("ticked", accent), place, move |canvas, whole| canvas.tick(whole, accent.ink))
    });
}
