//! Push buttons.

use crate::gfx::{Color, Rect, Size};
use crate::ui::{Align, Key, Panel, Style, Swatch, Touch, Ui};

const HOVER_SHADE: f32 = 0.1;
const PRESSED_SHADE: f32 = 0.22;
const ROW_HEIGHT: i32 = 30;
const GAP: i32 = 10;

impl Ui<'_> {
    /// Returns whether the button was used.
    pub fn button(&mut self, rect: Rect, label: &str) -> bool {
        self.command_button(rect, Style::Body, label, true)
    }

    /// Cuts a row for buttons, and the gap above it, off the bottom of an `area`.
    pub fn cut_button_row(&self, area: &mut Rect) -> Rect {
        area.cut_bottom(self.px(ROW_HEIGHT + GAP)).cut_bottom(self.px(ROW_HEIGHT))
    }

    /// Cuts places for buttons with these `labels` off the bottom of an `area`. They are two to a row
    /// if there is room for that.
    pub fn cut_buttons<const COUNT: usize>(
        &self,
        area: &mut Rect,
        labels: [&str; COUNT],
    ) -> [Rect; COUNT] {
        let gap = self.px(GAP);
        let widest = labels.iter().map(|label| self.button_width(label)).max().unwrap_or(0);
        let columns = if 2 * widest + gap <= area.width { 2 } else { 1 };
        let mut rows = Vec::new();
        for _ in 0..COUNT.div_ceil(columns) {
            rows.insert(0, self.cut_button_row(area));
        }
        std::array::from_fn(|index| rows[index / columns].column(index % columns, columns, gap))
    }

    /// What a button with this label needs, in pixels.
    pub fn button_width(&self, label: &str) -> i32 {
        self.text_width(Style::Body, label) + self.px(24)
    }

    /// One that is not enabled is greyed, but can still be used.
    pub fn command_button(
        &mut self,
        rect: Rect,
        style: Style,
        label: &str,
        is_enabled: bool,
    ) -> bool {
        let swatch = if is_enabled { self.theme.control } else { self.theme.control.greyed() };
        if style == Style::Banner {
            // A large label is sent before the pointer reaches it.
            self.on(swatch.shaded(HOVER_SHADE), |ui| ui.preload_words(style, label));
        }
        self.custom_button(rect, swatch, self.theme.edge, |ui, face| ui.label(face, style, label))
    }

    pub fn icon_button(&mut self, rect: Rect, svg: &'static str) -> bool {
        self.custom_button(rect, self.theme.control, self.theme.edge, |ui, face| {
            ui.icon(face.centred(Size::square(face.height)), svg)
        })
    }

    /// The button that Enter uses when no other widget wants the key. Declare it last.
    pub fn default_button(&mut self, rect: Rect, label: &str, is_enabled: bool) -> bool {
        let is_used = self.primary_button(rect, label, is_enabled) || self.pressed(&[Key::Enter]);
        is_used && is_enabled
    }

    pub(in crate::ui) fn primary_button(
        &mut self,
        rect: Rect,
        label: &str,
        is_enabled: bool,
    ) -> bool {
        let faded = self.swatch.shaded(0.1);
        let swatch =
            if is_enabled { self.theme.primary } else { Swatch { ink: faded.shade(0.4), ..faded } };
        self.custom_button(rect, swatch, swatch.ground, |ui, face| {
            ui.label(face, Style::Strong, label)
        })
    }

    /// One of a row of buttons that stay down.
    pub fn toggle_button(&mut self, rect: Rect, label: &str, is_on: bool) -> bool {
        let swatch = if is_on { self.theme.primary } else { self.theme.control };
        let style = if is_on { Style::Strong } else { Style::Body };
        self.custom_button(rect, swatch, self.theme.edge, |ui, face| ui.label(face, style, label))
    }

    /// A button whose face `draw` fills. A click leaves the keyboard's focus where it is.
    pub fn custom_button(
        &mut self,
        rect: Rect,
        swatch: Swatch,
        edge: Color,
        draw: impl FnOnce(&mut Self, Rect),
    ) -> bool {
        let touch = self.touch(rect);
        let is_down = touch.is_held && touch.hover.is_some();
        let swatch = if is_down {
            swatch.shaded(PRESSED_SHADE)
        } else if touch.hover.is_some() {
            swatch.shaded(HOVER_SHADE)
        } else {
            swatch
        };
        let panel = Panel { swatch, edge, edge_width: self.px(1), radius: self.px(6) };
        self.focusable_panel(rect, panel, touch.shows_focus);
        let sunk = if is_down { self.px(1) } else { 0 };
        let face = rect.inset(self.px(6), self.px(3)).shifted(0, sunk);
        self.on(swatch, |ui| draw(ui, face));
        self.is_activated(touch, &[Key::SPACE, Key::Enter])
    }

    pub(in crate::ui) fn is_activated(&mut self, touch: Touch, keys: &[Key]) -> bool {
        touch.click.is_some() || (touch.has_focus && self.pressed(keys))
    }

    pub(in crate::ui) fn focusable_panel(&mut self, rect: Rect, panel: Panel, shows_focus: bool) {
        if shows_focus {
            self.focus_ring(rect.inset(-self.px(4), -self.px(4)));
        }
        self.panel(rect, panel);
    }

    /// Draw it before what it surrounds.
    pub fn focus_ring(&mut self, rect: Rect) {
        let edge = self.theme.focus_on(self.swatch.ground);
        let ring = Panel { swatch: self.swatch, edge, edge_width: self.px(2), radius: self.px(8) };
        self.panel(rect, ring);
    }

    fn label(&mut self, face: Rect, style: Style, label: &str) {
        self.text(face.inset(-self.px(4), 0), style, Align::Centre, label);
    }
}
