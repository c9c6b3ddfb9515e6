//! One face of a font file: one of the embedded DejaVu fonts, or one of the machine's.

use std::cell::RefCell;
use std::hash::{Hash, Hasher};
use std::sync::OnceLock;
use swash::scale::image::Image;
use swash::scale::{Render, ScaleContext, Scaler, Source, StrikeWith};
use swash::{Charmap, FontRef, GlyphId, tag_from_bytes};

/// DejaVu's extent above and below the baseline, in ems. It is that of every line.
pub const ASCENT: f32 = 0.93;
pub const DESCENT: f32 = 0.24;
/// DejaVu Sans Bold sets this mark beside its letter, so we move it by so many ems.
const SHIN_DOT: char = '\u{5c1}';
const SHIN_DOT_CORRECTION: f32 = -0.11;

thread_local! {
    static SCALING: RefCell<ScaleContext> = RefCell::default();
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Typeface {
    Regular,
    Bold,
    Mono,
    /// These three are for print.
    Serif,
    SerifBold,
    SerifItalic,
}

impl Typeface {
    pub(super) fn face(self) -> &'static Face {
        static FACES: [OnceLock<Face>; 6] = [const { OnceLock::new() }; 6];
        FACES[self as usize].get_or_init(|| {
            let data = match self {
                Self::Regular => dejavu::sans::regular(),
                Self::Bold => dejavu::sans::bold(),
                Self::Mono => dejavu::sans_mono::regular(),
                Self::Serif => dejavu::serif_condensed::regular(),
                Self::SerifBold => dejavu::serif_condensed::bold(),
                Self::SerifItalic => dejavu::serif_condensed::italic(),
            };
            let mut face = Face::read(data, 0).expect("the embedded fonts are sound");
            if self == Self::Bold {
                face.misplaced = Some(face.letters.map(SHIN_DOT));
            }
            face
        })
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Hinting {
    ToPixels,
    None,
}

pub struct Face {
    pub(super) shaping: harfrust::Font,
    drawing: FontRef<'static>,
    letters: Charmap<'static>,
    pub(super) units_per_em: f32,
    pub(super) has_color: bool,
    /// A glyph that the font puts too far to the right.
    misplaced: Option<GlyphId>,
}

impl Face {
    /// Gives nothing for a font that is damaged, or whose glyphs we cannot draw.
    pub(super) fn read(data: &'static [u8], index: u32) -> Option<Self> {
        let drawing = FontRef::from_index(data, index as usize)?;
        let table = |tag: &[u8; 4]| drawing.table(tag_from_bytes(tag));
        let has_outlines = [b"glyf", b"CFF ", b"CFF2"].into_iter().any(|tag| table(tag).is_some());
        let has_pictures = table(b"CBDT").is_some() || table(b"sbix").is_some();
        let has_layers = table(b"COLR").is_some();
        // swash draws only version 0 of that table, and the plain outlines beside it are empty.
        let has_gradients = table(b"COLR").is_some_and(|layers| !layers.starts_with(&[0, 0]));
        let can_be_drawn = has_pictures || (has_outlines && !has_gradients);
        let units_per_em = drawing.metrics(&[]).units_per_em;
        if !can_be_drawn || units_per_em == 0 {
            return None;
        }
        Some(Self {
            shaping: harfrust::Font::new(data, index)?,
            drawing,
            letters: drawing.charmap(),
            units_per_em: f32::from(units_per_em),
            has_color: has_pictures || has_layers,
            misplaced: None,
        })
    }

    pub(super) fn has(&self, letter: char) -> bool {
        self.letters.map(letter) != 0
    }

    /// How many ems to the right of the font's own place for it `glyph` belongs.
    pub(super) fn correction(&self, glyph: GlyphId) -> f32 {
        if self.misplaced == Some(glyph) { SHIN_DOT_CORRECTION } else { 0.0 }
    }

    /// `size` is the em in pixels.
    pub(super) fn scaled<T>(
        &self,
        size: f32,
        hinting: Hinting,
        work: impl FnOnce(&mut Scaler<'_>) -> T,
    ) -> T {
        SCALING.with_borrow_mut(|context| {
            let builder = context.builder(self.drawing).size(size);
            // Some variable fonts are hairline unless they are told otherwise.
            let builder = builder.variations(&[("wght", 400.0)]);
            work(&mut builder.hint(hinting == Hinting::ToPixels).build())
        })
    }

    /// The glyph in RGBA, if it has colours of its own.
    pub(super) fn color_picture(&self, glyph: GlyphId, size: f32) -> Option<Image> {
        if !self.has_color {
            return None;
        }
        let sources = [Source::ColorBitmap(StrikeWith::BestFit), Source::ColorOutline(0)];
        self.scaled(size, Hinting::None, |scaler| Render::new(&sources).render(scaler, glyph))
    }
}

impl PartialEq for Face {
    fn eq(&self, other: &Self) -> bool {
        self.drawing.key == other.drawing.key
    }
}

impl Eq for Face {}

impl Hash for Face {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.drawing.key.value().hash(state);
    }
}
