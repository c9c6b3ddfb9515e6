//! Some of these need the fonts that `test.sh` installs.

use super::fallback::LackingLetter;
use super::scalable::{GlyphArt, ScalableLine};
use super::shaping;
use crate::chance::Chance;
use crate::gfx::{BitmapFont, Color, Direction, Font, Glyph, Pixels, Point, Rect, Size, Typeface};
use crate::messages::Language;
use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;
use unicode_segmentation::UnicodeSegmentation;

fn font() -> Font {
    Font::new(Typeface::Regular, 20, None)
}

fn scalable(line: &str) -> ScalableLine<'_> {
    ScalableLine::new(Typeface::Bold, line, Direction::of(line))
}

fn painted(font: &Font, line: &str) -> Pixels {
    let mut pixels = Pixels::new(Size::new(200, font.height()), Color::WHITE);
    font.paint(line, &mut pixels, Point::new(2, font.ascent()), Color::BLACK);
    pixels
}

fn boundaries(line: &str) -> Vec<usize> {
    line.grapheme_indices(true).map(|(start, _)| start).chain([line.len()]).collect()
}

/// The cursor's places from the left end to the right.
fn walk(font: &Font, line: &str) -> Vec<usize> {
    let leftwards = std::iter::successors(Some(0), |&byte| font.step_visually(line, byte, false));
    let rightwards = |&byte: &usize| font.step_visually(line, byte, true);
    std::iter::successors(leftwards.last(), rightwards).collect()
}

#[test]
fn numbers_and_latin_words_keep_their_order_within_hebrew() {
    for (line, from_the_left) in [
        ("יש 12", &["1", "2", " ", "ש", "י"][..]),
        ("ב-19", &["1", "9", "-", "ב"]),
        ("٢٥", &["٢", "٥"]),
        ("כן ok", &["o", "k", " ", "ן", "כ"]),
        ("ok כן!", &["o", "k", " ", "ן", "כ", "!"]),
    ] {
        let seen: Vec<&str> = scalable(line).glyphs.iter().map(|placed| placed.text).collect();
        assert_eq!(seen, from_the_left);
    }
}

#[test]
fn a_bracket_is_mirrored_within_hebrew() {
    assert!(scalable("(מים)").glyphs[0].glyph == scalable("(").glyphs[0].glyph);
}

#[test]
fn a_wrapped_line_has_the_direction_of_its_paragraph() {
    let line = "ok כן";
    assert_eq!(font().caret_x(line, 0), 0);
    assert_eq!(font().for_paragraph("יש").caret_x(line, 0), font().width(line));
}

#[test]
fn arabic_letters_join() {
    let forms = |text: &str| -> Vec<u16> {
        let run = shaping::shape(Typeface::Regular, text, Direction::RightToLeft);
        run.glyphs.iter().map(|glyph| glyph.id).collect()
    };
    // Unicode also has the initial, medial and final forms as characters.
    assert_eq!(forms("ببب"), forms("\u{fe91}\u{fe92}\u{fe90}"));
}

#[test]
fn vowel_marks_lie_over_or_under_their_letter_and_take_no_room() {
    for (pointed, plain) in [("לֶ", "ל"), ("שֶׁ", "ש"), ("بِ", "ب")] {
        let line = scalable(pointed);
        assert_eq!(line.width, scalable(plain).width);
        assert_eq!(line.glyphs.len(), pointed.chars().count());
        for mark in line.glyphs.iter().filter(|placed| placed.text.is_empty()) {
            let GlyphArt::Outline(_, ink) = mark.glyph.art() else { panic!("it has colours") };
            assert!(mark.x + ink.left > 0.0 && mark.x + ink.right < line.width, "{pointed}");
        }
    }
}

/// The window tests find labels by shaping them with swash.
#[test]
fn swash_shapes_the_words_of_our_languages_alike() {
    let mut words = BTreeSet::new();
    for source in Language::all().flat_map(Language::sources) {
        words.extend(source.split([' ', '\n']));
    }
    let mut context = swash::shape::ShapeContext::new();
    let faces =
        [(Typeface::Regular, dejavu::sans::regular()), (Typeface::Bold, dejavu::sans::bold())];
    for (typeface, data) in faces {
        let face = swash::FontRef::from_index(data, 0).unwrap();
        for word in &words {
            let mut shaper = context.builder(face).size(1.0).features(&[("liga", 0)]).build();
            shaper.add_str(word);
            let mut theirs = Vec::new();
            shaper.shape_with(|cluster| {
                theirs.extend(cluster.glyphs.iter().map(|glyph| (glyph.id, glyph.advance)));
            });
            let run = shaping::shape(typeface, word, Direction::LeftToRight);
            let ours: Vec<_> = run.glyphs.iter().map(|glyph| (glyph.id, glyph.advance)).collect();
            assert_eq!(ours, theirs, "{word}");
        }
    }
}

#[test]
fn wide_braces_look_like_plain_ones() {
    assert!(painted(&font(), "｛\u{2060}a｝") == painted(&font(), "{a}"));
}

#[test]
#[ignore = "needs fonts-wqy-microhei and fonts-noto-color-emoji"]
fn the_machines_fonts_give_ideographs_and_emoji_in_colour() {
    assert_eq!(LackingLetter::first_in("山 ねこ 고양이 🍎 👩‍🚀", Typeface::Bold), None);
    assert!(painted(&font(), "山") != painted(&font(), "水"));
    let is_red = |color: &Color| matches!(color.rgb(), [200..=255, 0..100, 0..100]);
    assert!(painted(&font(), "🍎").colors_mut().iter().any(is_red));
    for emoji in ["🐱", "👩‍🚀", "🇨🇿", "👍🏽", "❤\u{fe0f}", "1\u{fe0f}\u{20e3}"]
    {
        let mut glyphs = scalable(emoji).glyphs;
        glyphs.retain(|placed| placed.advance > 0.0);
        assert_eq!(glyphs.len(), 1, "{emoji}");
        assert!(matches!(glyphs[0].glyph.art(), GlyphArt::Picture(..)), "{emoji}");
        // The smallest text that a window may have.
        assert!(painted(&Font::new(Typeface::Regular, 1, None), emoji).size().height > 0);
    }
}

#[test]
fn a_lacking_letter_names_its_package() {
    let packages = ['猫', 'ね', '고', '。', '🍎', 'क', '\u{378}', '\u{7}']
        .map(|letter| LackingLetter(letter).package().unwrap_or("none"));
    let short = packages.map(|package| package.trim_start_matches("fonts-noto-"));
    assert_eq!(short, ["cjk", "cjk", "cjk", "cjk", "color-emoji", "core", "none", "none"]);
}

#[test]
fn text_without_spaces_wraps_but_not_before_a_full_stop() {
    let wrapped = |text: &'static str, room: &str| -> Vec<&str> {
        font().wrap(text, font().width(room)).collect()
    };
    assert_eq!(wrapped("山水山。水山水山", "山水山"), ["山水", "山。水", "山水山"]);
    assert_eq!(wrapped("a 山水山水", "a 山水"), ["a 山水", "山水"]);
    assert_eq!(wrapped("山水 well-to", "山水 well-t"), ["山水", "well-to"]);
}

#[test]
fn the_cursor_goes_through_both_directions_as_they_are_seen() {
    assert_eq!(walk(&font(), "אבג"), [6, 4, 2, 0]);
    let line = "aאבגb";
    assert_eq!(walk(&font(), line), [0, 1, 5, 3, 7, 8]);
    // The a and the alef, which is the rightmost of its word.
    let x = |byte: usize| font().caret_x(line, byte);
    assert_eq!(font().selection_spans(line, 0..3), [0..x(1), x(3)..x(7)]);
}

#[test]
fn a_core_font_leaves_what_it_lacks_to_the_outlines() {
    let glyph = Glyph { advance: 7, bounds: Rect::new(0, -1, 1, 1), coverage: vec![255] };
    let bitmap = BitmapFont { ascent: 20, descent: 5, glyphs: HashMap::from([('a', glyph)]) };
    let core = Font::new(Typeface::Regular, 14, Some(Rc::new(bitmap)));
    assert_eq!(core.width("aببa"), 14 + font().width("بب"));
    assert_eq!(core.caret_x("aaž", 2), 14);
}

#[test]
fn any_mixture_is_walked_selected_and_wrapped_by_whole_letters() {
    let pieces = [
        "a",
        "fi",
        "AV",
        " ",
        " ",
        "12",
        "-",
        "(",
        ")",
        "שֶׁ",
        "ל",
        "لا",
        "بِ",
        "٢",
        "e\u{301}",
        "山",
        "。",
        "👩‍🚀",
        "\u{2068}",
        "\u{2069}",
        "\u{202e}",
        "\u{200d}ب",
        "\n",
        "\t",
        "\u{378}",
        "कि",
    ];
    let font = font();
    let mut chance = Chance::new(1);
    for _ in 0..400 {
        let length = chance.below(9);
        let line: String = (0..length).filter_map(|_| chance.pick(&pieces)).collect();
        let boundaries = boundaries(&line);
        let mut walked = walk(&font, &line);
        let places: Vec<i32> = walked.iter().map(|&byte| font.caret_x(&line, byte)).collect();
        assert!(places.is_sorted(), "{line:?}");
        for x in places {
            assert_eq!(font.caret_x(&line, font.byte_at(&line, x)), x, "{line:?}");
        }
        walked.sort_unstable();
        assert_eq!(walked, boundaries, "{line:?}");
        let spans = font.selection_spans(&line, 0..line.len());
        let selected: usize = spans.iter().map(ExactSizeIterator::len).sum();
        assert_eq!(selected as i32, font.width(&line), "{line:?}");
        let room = chance.below(80) as i32;
        let head = font.head(&line, room);
        assert!(boundaries.contains(&head.len()) && font.width(head) <= room, "{line:?}");
        assert!(boundaries.contains(&font.break_line(&line, room).0.len()), "{line:?}");
    }
}
