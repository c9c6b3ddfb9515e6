//! The colours, fonts and measures that all games share.

use crate::gfx::{BitmapFont, Color, Font, Size, Typeface};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// Below this scale, text could no longer be read.
const SMALLEST_SCALE: f32 = 0.5;

const LARGEST_SCALE: f32 = 8.0;
/// A window that is usually smaller than this grows no faster than one of this size.
const LEAST_NATURAL: Size = Size::new(800, 620);

/// A ground, and the ink that can be read on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Swatch {
    pub ground: Color,
    pub ink: Color,
}

impl Swatch {
    const fn new(ground: u32, ink: u32) -> Self {
        Self { ground: Color(ground), ink: Color(ink) }
    }

    /// The ground with a `share` of ink in it.
    pub fn shade(self, share: f32) -> Color {
        self.ground.mix(self.ink, share)
    }

    pub fn shaded(self, share: f32) -> Self {
        Self { ground: self.shade(share), ..self }
    }

    /// For what cannot be used now.
    pub fn greyed(self) -> Self {
        Self { ink: self.shade(0.45), ..self }
    }

    /// For text of the second rank.
    pub fn quiet(self) -> Self {
        Self { ink: self.shade(0.72), ..self }
    }
}

/// The user's `-fg`, `-bg`, `-bd` and `-rv`.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct ColorChoices {
    pub foreground: Option<Color>,
    pub background: Option<Color>,
    pub border: Option<Color>,
    pub reverse: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Body,
    Strong,
    Small,
    Heading,
    Banner,
    Mono,
}

#[derive(Clone, Debug)]
pub struct Theme {
    /// The table.
    pub felt: Swatch,
    /// The bars above and below the table.
    pub wood: Swatch,
    /// Dialogs.
    pub paper: Swatch,
    /// Buttons, fields and lists.
    pub control: Swatch,
    /// The default button and whatever is selected.
    pub primary: Swatch,
    /// Whose turn it is, and the keyboard's place.
    pub accent: Swatch,
    pub edge: Color,
    pub alarm: Color,
    scale: f32,
    /// The scale that was asked for, before the window had its say.
    base_scale: f32,
    can_grow: bool,
    choices: ColorChoices,
    core_font: Option<Rc<BitmapFont>>,
}

impl Default for Theme {
    fn default() -> Self {
        Self {
            felt: Swatch::new(0x2e6b55, 0xf4f8ef),
            wood: Swatch::new(0x5c3d29, 0xfbf3e4),
            paper: Swatch::new(0xf4ecdc, 0x33261c),
            control: Swatch::new(0xfffcf5, 0x33261c),
            primary: Swatch::new(0x2b7a58, 0xffffff),
            accent: Swatch::new(0xf8c74e, 0x33261c),
            edge: Color(0xb5a07e),
            alarm: Color(0xb3261e),
            scale: 1.0,
            base_scale: 1.0,
            can_grow: true,
            choices: ColorChoices::default(),
            core_font: None,
        }
    }
}

impl Theme {
    pub fn new(colors: ColorChoices, scale: f32, core_font: Option<BitmapFont>) -> Self {
        let mut theme = Self::default();
        theme.recolor(colors);
        theme.scale = scale;
        if let Some(font) = core_font {
            theme.core_font = Some(Rc::new(font));
            // A core font cannot be scaled, so the layout grows to make room for it.
            let usual = Self::default().size_of_sample_text();
            theme.scale = scale.max(1.0 / theme.size_of_sample_text().factor_to_fit(usual));
            theme.can_grow = false;
        }
        theme.base_scale = theme.scale;
        theme
    }

    fn size_of_sample_text(&self) -> Size {
        let font = self.font(Style::Body);
        Size::new(font.width("New game: 32 pairs").max(1), font.height().max(1))
    }

    /// What another process needs to make the same one, apart from a core font: its colours, its
    /// scale and whether it can grow.
    pub fn recipe(&self) -> (ColorChoices, f32, bool) {
        (self.choices, self.base_scale, self.can_grow)
    }

    pub fn never_growing(self) -> Self {
        Self { can_grow: false, ..self }
    }

    /// This theme, enlarged as far as a window of `size` is larger than its `natural` one.
    pub fn grown(&self, natural: Size, size: Size) -> Self {
        if !self.can_grow {
            return self.clone();
        }
        let width = natural.width.max(LEAST_NATURAL.width);
        let height = natural.height.max(LEAST_NATURAL.height);
        let fit = in_steps(Size::new(width, height).factor_to_fit(size), 8.0).min(LARGEST_SCALE);
        Self { scale: self.scale.max(fit), ..self.clone() }
    }

    fn recolor(&mut self, colors: ColorChoices) {
        self.choices = colors;
        if colors.foreground.is_some() || colors.background.is_some() || colors.reverse {
            let paper = self.chosen_paper(colors);
            let lift = if paper.ground.is_dark() { 0.1 } else { 0.6 };
            self.control = Swatch { ground: paper.ground.mix(Color::WHITE, lift), ..paper };
            self.paper = paper;
            self.felt = paper;
            self.wood = paper.shaded(0.14);
            self.edge = paper.shade(0.45);
            if paper.ground.is_dark() {
                self.alarm = Color(0xff9d94);
            }
        }
        if let Some(border) = colors.border {
            self.edge = border;
        }
    }

    /// A colour that was not chosen is one that stands out against the other.
    fn chosen_paper(&self, colors: ColorChoices) -> Swatch {
        let usual = self.paper;
        let opposite = |color: Color| if color.is_dark() { usual.ground } else { usual.ink };
        let ground = match colors.background {
            Some(color) => color,
            None => opposite(colors.foreground.unwrap_or(usual.ink)),
        };
        let ink = colors.foreground.unwrap_or(opposite(ground));
        if colors.reverse { Swatch { ground: ink, ink: ground } } else { Swatch { ground, ink } }
    }

    /// This theme, made smaller if a window of `size` cannot hold a layout that needs `compact` units.
    pub fn fitted(&self, compact: Size, size: Size) -> Self {
        if self.fits(compact, size) {
            return self.clone();
        }
        let fit = in_steps(compact.factor_to_fit(size), 16.0).max(SMALLEST_SCALE);
        Self { scale: fit.min(self.scale), ..self.clone() }
    }

    /// Pixels for a length in layout units, which are pixels at 96 dpi.
    pub fn px(&self, units: i32) -> i32 {
        ((units as f32 * self.scale).round() as i32).max(1)
    }

    /// The least size in units that holds so many `pixels`.
    pub fn units(&self, pixels: Size) -> Size {
        let units = |length: i32| (length as f32 / self.scale).ceil() as i32;
        Size::new(units(pixels.width), units(pixels.height))
    }

    /// Whether `room`, in pixels, holds so many `units`.
    pub fn fits(&self, units: Size, room: Size) -> bool {
        self.size(units).factor_to_fit(room) >= 1.0
    }

    pub fn size(&self, units: Size) -> Size {
        units.scaled(self.scale)
    }

    /// Like `size`, for what must not grow with the window.
    pub fn fixed_size(&self, units: Size) -> Size {
        units.scaled(self.scale.min(self.base_scale))
    }

    pub fn font(&self, style: Style) -> Font {
        self.squeezed_font(style, 0)
    }

    /// That of `style`, or one up to a quarter smaller if only then the text `fits`.
    pub fn font_to_fit(&self, style: Style, fits: impl Fn(&Font) -> bool) -> Font {
        for twelfths in 0..=3 {
            let font = self.squeezed_font(style, twelfths);
            if fits(&font) {
                return font;
            }
        }
        self.font(style)
    }

    fn squeezed_font(&self, style: Style, twelfths: i32) -> Font {
        let (typeface, units) = match style {
            Style::Body => (Typeface::Regular, 14),
            Style::Strong => (Typeface::Bold, 14),
            Style::Small => (Typeface::Regular, 12),
            Style::Heading => (Typeface::Bold, 16),
            Style::Banner => (Typeface::Bold, 26),
            Style::Mono => (Typeface::Mono, 13),
        };
        let squeezed = (units - twelfths * units / 12).max(10);
        Font::new(typeface, self.px(squeezed), self.core_font.clone())
    }

    /// Its flat colours, and the blends that the edges of letters need most.
    pub fn colors(&self) -> Vec<Color> {
        let swatches = [self.felt, self.wood, self.paper, self.control, self.primary, self.accent];
        let mut colors = Vec::new();
        for share in [0.0, 1.0, 0.1, 0.55] {
            colors.extend(swatches.map(|swatch| swatch.shade(share)));
        }
        colors.extend([self.edge, self.alarm]);
        colors
    }

    /// A colour for the keyboard's focus that stands out on `ground`.
    pub fn focus_on(&self, ground: Color) -> Color {
        if ground.is_dark() { self.accent.ground } else { self.primary.ground }
    }
}

/// A scale changes in steps, so that resizing does not repaint every word at every pixel.
fn in_steps(scale: f32, steps_in_one: f32) -> f32 {
    (scale * steps_in_one).floor() / steps_in_one
}
