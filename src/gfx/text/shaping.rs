//! Turns a run of text into glyphs, with harfrust. Lengths are in ems, so one result serves every
//! size.

use super::face::{Face, Typeface};
use super::fallback;
use super::order::Direction;
use harfrust::{Buffer, Feature, ShapeOptions, ShapePlan, ShaperFont, Tag};
use std::cell::RefCell;
use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;
use swash::GlyphId;
use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;

/// Of text whose glyphs are kept.
const KEPT_BYTES: usize = 200_000;

thread_local! {
    /// Every event lays out its window afresh, and shaping would be most of that work.
    static KEPT: RefCell<KeptRuns> = RefCell::default();
    static PLANS: RefCell<HashMap<(&'static Face, Script, Direction), ShapePlan>> =
        RefCell::default();
}

#[derive(Default)]
struct KeptRuns {
    runs: HashMap<(Typeface, Direction, String), Rc<ShapedRun>>,
    bytes: usize,
}

#[derive(Default)]
pub struct ShapedRun {
    /// From left to right.
    pub glyphs: Vec<ShapedGlyph>,
    pub width: f32,
}

pub struct ShapedGlyph {
    pub face: &'static Face,
    pub id: GlyphId,
    /// Where the letters that it belongs to begin in the text.
    pub byte: usize,
    /// From the run's left end.
    pub x: f32,
    /// Above the baseline.
    pub rise: f32,
    pub advance: f32,
}

/// The glyphs that together stand for some letters: mostly one of each.
pub struct Cluster<'a> {
    pub glyphs: &'a [ShapedGlyph],
    pub bytes: Range<usize>,
    pub span: Range<f32>,
}

/// Letters of one face and one script.
struct Stretch {
    bytes: Range<usize>,
    face: &'static Face,
    /// Digits and punctuation have none.
    script: Option<Script>,
}

pub fn shape(typeface: Typeface, text: &str, direction: Direction) -> Rc<ShapedRun> {
    KEPT.with_borrow_mut(|kept| {
        let key = (typeface, direction, text.to_owned());
        if let Some(run) = kept.runs.get(&key) {
            return run.clone();
        }
        if kept.bytes > KEPT_BYTES {
            *kept = KeptRuns::default();
        }
        let run = Rc::new(ShapedRun::new(typeface, text, direction));
        kept.bytes += text.len();
        kept.runs.insert(key, run.clone());
        run
    })
}

impl ShapedRun {
    fn new(typeface: Typeface, text: &str, direction: Direction) -> Self {
        let mut stretches = stretches(typeface, text);
        if direction == Direction::RightToLeft {
            stretches.reverse();
        }
        let mut run = Self::default();
        for stretch in &stretches {
            run.append(stretch, &shaped_buffer(text, stretch, direction));
        }
        run
    }

    fn append(&mut self, stretch: &Stretch, buffer: &Buffer) {
        let face = stretch.face;
        let in_ems = |units: i32| units as f32 / face.units_per_em;
        for (info, position) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()) {
            let advance = in_ems(position.x_advance);
            let id = info.glyph_id as GlyphId;
            self.glyphs.push(ShapedGlyph {
                face,
                id,
                byte: info.cluster as usize,
                x: self.width + in_ems(position.x_offset) + face.correction(id),
                rise: in_ems(position.y_offset),
                advance,
            });
            self.width += advance;
        }
    }

    /// From left to right. `length` is that of the text, in bytes.
    pub fn clusters(&self, length: usize) -> Vec<Cluster<'_>> {
        let mut starts: Vec<usize> = self.glyphs.iter().map(|glyph| glyph.byte).collect();
        starts.sort_unstable();
        let mut clusters = Vec::new();
        let mut left = 0.0;
        for glyphs in self.glyphs.chunk_by(|one, next| one.byte == next.byte) {
            let start = glyphs[0].byte;
            let next = starts.partition_point(|&other| other <= start);
            let end = starts.get(next).copied().unwrap_or(length);
            let right = left + glyphs.iter().map(|glyph| glyph.advance).sum::<f32>();
            clusters.push(Cluster { glyphs, bytes: start..end, span: left..right });
            left = right;
        }
        clusters
    }
}

fn stretches(typeface: Typeface, text: &str) -> Vec<Stretch> {
    let mut stretches: Vec<Stretch> = Vec::new();
    for (start, letter) in text.grapheme_indices(true) {
        let end = start + letter.len();
        let face = fallback::face_for(typeface, letter);
        let script = letter.chars().find_map(script_of);
        if let Some(last) = stretches.last_mut()
            && last.face == face
            && (script.is_none() || last.script.is_none() || script == last.script)
        {
            last.bytes.end = end;
            last.script = last.script.or(script);
        } else {
            stretches.push(Stretch { bytes: start..end, face, script });
        }
    }
    stretches
}

fn script_of(character: char) -> Option<Script> {
    match character.script() {
        Script::Common | Script::Inherited | Script::Unknown => None,
        // Japanese changes between these within a word, and they are shaped alike.
        Script::Hiragana | Script::Katakana => Some(Script::Han),
        script => Some(script),
    }
}

fn shaped_buffer(text: &str, stretch: &Stretch, direction: Direction) -> Buffer {
    let Range { start, end } = stretch.bytes;
    let script = stretch.script.unwrap_or(Script::Latin);
    let mut buffer = Buffer::new();
    for (offset, character) in text[start..end].char_indices() {
        buffer.push(fallback::stand_in(character).into(), (start + offset) as u32);
    }
    // Arabic letters join their neighbours, also those from another face.
    buffer.set_pre_context(&text[..start]);
    buffer.set_post_context(&text[end..]);
    buffer.set_script(harfrust::Script::from_iso15924_tag(Tag::from_u32(script.as_iso15924_tag())));
    buffer.set_direction(match direction {
        Direction::LeftToRight => harfrust::Direction::LeftToRight,
        Direction::RightToLeft => harfrust::Direction::RightToLeft,
    });
    // An "fi" in one piece would change shape as it is typed. Other scripts and emoji need theirs.
    let has_ligatures = script != Script::Latin || stretch.face.has_color;
    let features = [Feature::new(Tag::new(b"liga"), has_ligatures.into(), ..)];
    let font = &stretch.face.shaping;
    PLANS.with_borrow_mut(|plans| {
        let plan = plans.entry((stretch.face, script, direction)).or_insert_with(|| {
            ShapePlan::new(font, buffer.direction(), buffer.script(), None, &features)
        });
        let options = ShapeOptions::new().features(&features).plan(Some(plan));
        if harfrust::shape(&ShaperFont::new(font), &mut buffer, options).is_err() {
            buffer.clear();
        }
    });
    buffer
}
