use super::*;
use crate::mutation::fuzz;

/// The test program has no `main` of ours, so as a child it is told to run this test.
pub const PAINTER_TEST: &str = "gfx::picture::svg::tests::a_child_paints_what_this_process_would";

const SQUARE: &str = r#"<rect width="8" height="8"/>"#;
const RICH: &str = r##"<style>g > .a { stroke: red; stroke-dasharray: 1 2 }</style>
<linearGradient id="l"><stop stop-color="red"/><stop offset="1"/></linearGradient>
<pattern id="p" width="0.5" height="0.5"><circle r="2" fill="url(#l)"/></pattern>
<clipPath id="c"><circle cx="4" cy="4" r="3"/></clipPath>
<mask id="m"><rect width="8" height="6" fill="white"/></mask>
<marker id="k"><path d="M0 0h2v2z"/></marker>
<filter id="f"><feGaussianBlur stdDeviation="0.2"/><feOffset dx="1"/></filter>
<g id="g" opacity="0.9" transform="rotate(5) scale(1.1)" clip-path="url(#c)" mask="url(#m)">
<path class="a" d="M1 1C2 0 6 0 7 1A3 3 0 0 1 1 7z" fill="url(#p)" marker-mid="url(#k)"/></g>
<text x="1" y="6" font-size="3" rotate="9">a<tspan dy="1">b</tspan></text>
<use href="#g" x="1" filter="url(#f)"/>"##;

fn drawing(body: &str) -> String {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8">{body}</svg>"#)
}

fn read(source: &str) -> Result<SvgFile, InputError> {
    SvgFile::read(source.to_owned())
}

fn is_blank(source: &str) -> bool {
    read(source).unwrap().paint(Size::square(8)).data().iter().all(|&byte| byte == 0)
}

/// Thirty definitions, each of which uses the one before it twice.
fn doubling(template: &str) -> String {
    let level = |n: usize| {
        template.replace("THIS", &format!("n{n}")).replace("LAST", &format!("n{}", n - 1))
    };
    drawing(&(1..=30).map(level).collect::<String>())
}

fn filtered(primitives: &str) -> String {
    drawing(&format!(r#"<filter id="f">{primitives}</filter><g filter="url(#f)">{SQUARE}</g>"#))
}

#[test]
fn a_child_paints_what_this_process_would() {
    if is_svg_painter() {
        run_svg_painter();
        return;
    }
    let source = drawing(RICH);
    let own = Drawing::parse(&source).unwrap();
    let file = read(&source).unwrap();
    assert_eq!(file.size(), own.size());
    for size in [Size::new(70, 50), Size::new(0, 0), Size::new(300, 400)] {
        assert!(file.paint(size) == own.paint(size), "{size:?}");
    }
}

#[test]
fn what_editors_write_is_drawn() {
    assert!(!is_blank(&drawing(RICH)));
    let entity = r#"<!DOCTYPE svg [<!ENTITY st0 "fill:red">]>"#;
    assert!(!is_blank(&(entity.to_owned() + &drawing(r#"<circle r="4" style="&st0;"/>"#))));
}

/// A data URL, with each byte escaped.
fn embedded(bytes: &[u8]) -> String {
    let data: String = bytes.iter().map(|byte| format!("%{byte:02x}")).collect();
    format!(r#"<image width="8" height="8" href="data:image/png,{data}"/>"#)
}

fn blue_png(side: u32) -> Vec<u8> {
    let mut png = std::io::Cursor::new(Vec::new());
    let blue = image::RgbImage::from_pixel(side, side, image::Rgb([0, 0, 255]));
    blue.write_to(&mut png, image::ImageFormat::Png).unwrap();
    png.into_inner()
}

#[test]
fn text_and_embedded_pictures_are_drawn() {
    assert!(!is_blank(&drawing(r#"<text y="7" font-size="9" font-family="Nonesuch">Ž</text>"#)));
    let bitmap = drawing(&embedded(&blue_png(2)));
    for source in [drawing(&embedded(bitmap.as_bytes())), bitmap] {
        assert_eq!(read(&source).unwrap().paint(Size::square(1)).data(), [0, 0, 255, 255]);
    }
}

#[test]
fn a_damaged_embedded_picture_is_left_out_and_told_of() {
    let cause = read(&drawing(&embedded(&blue_png(2)[..40]))).unwrap().left_out.unwrap();
    assert!(cause.contains("end of file"), "{cause}");
}

#[test]
fn no_other_file_is_read() {
    let folder = tempfile::tempdir().unwrap();
    let other = folder.path().join("other.svg");
    std::fs::write(&other, drawing(&format!(r#"<g id="a">{SQUARE}</g>"#))).unwrap();
    let other = other.display();
    for source in [
        drawing(&format!(r#"<image width="8" height="8" href="{other}"/>"#)),
        drawing(&format!(r#"<use href="{other}#a"/>"#)),
        drawing(&embedded(drawing(&format!(r#"<image href="{other}"/>"#)).as_bytes())),
        filtered(&format!(r#"<feImage href="{other}"/>"#)),
    ] {
        assert!(is_blank(&source), "{source}");
    }
    let entity = format!(r#"<!DOCTYPE svg [<!ENTITY a SYSTEM "{other}">]>{}"#, drawing("&a;"));
    assert!(read(&entity).is_err());
}

#[test]
fn endless_work_is_refused() {
    let nested = "<g>".repeat(100_000) + &"</g>".repeat(100_000);
    let long_entity = format!("<!DOCTYPE svg [<!ENTITY a '{}'>]>", "a".repeat(99_999));
    let corners = r##"<path d="M0 0 1 1 2 0 3 1" marker-mid="url(#LAST)"/>"##;
    for source in [
        drawing(&nested),
        long_entity + &drawing(&"&a;".repeat(99_999)),
        doubling(r##"<g id="THIS"><use href="#LAST"/><use href="#LAST"/></g>"##),
        doubling(&format!(r#"<marker id="THIS">{corners}</marker>"#))
            .replace("</svg>", &(corners.replace("LAST", "n30") + "</svg>")),
    ] {
        assert!(read(&source).is_err(), "{source:.200}");
    }
}

#[test]
fn each_limit_has_its_message() {
    let huge_tile = r#"<pattern id="p" width="1500" height="1500" patternUnits="userSpaceOnUse">
        <circle r="1"/></pattern><circle r="8" fill="url(#p)"/>"#;
    let noise = r#"<filter id="f"><feTurbulence baseFrequency="0.1" numOctaves="10"/></filter>"#;
    let noisy_squares = r#"<rect width="8" height="8" filter="url(#f)"/>"#.repeat(20_000);
    for (source, cause) in [
        (drawing(&" ".repeat(24 << 20)), "24 MB"),
        (drawing(huge_tile), "too much memory"),
        (drawing(&format!("{noise}{noisy_squares}")), "too long"),
        (drawing("<g>"), "expected 'g' tag"),
    ] {
        let error = read(&source).err().unwrap_or_else(|| panic!("{source:.200}"));
        assert!(error.to_string().contains(cause), "{error}: {source:.200}");
    }
}

#[test]
fn a_number_that_resvg_cannot_bear_is_an_error() {
    let source = drawing(&RICH.replace(r#"width="0.5""#, r#"width="1e-39""#));
    assert_eq!(read(&source).err(), Some(InputError::new(SvgError::Extreme)));
}

#[test]
fn only_a_heavy_drawing_is_painted_smaller() {
    let width = |source: &str| read(source).unwrap().paint(Size::square(2000)).width();
    assert_eq!(width(&drawing(SQUARE)), 2000);
    // The tile would take 3.6 GB at full size, and 400 MB at a third of it.
    let tiled = r#"<pattern id="p" width="120" height="120" patternUnits="userSpaceOnUse">
        <circle r="1"/></pattern><circle r="8" fill="url(#p)"/>"#;
    assert!((128..1000).contains(&width(&drawing(tiled))));
}

#[test]
fn fuzzed_drawings_are_painted_or_refused() {
    fuzz(&[&drawing(RICH)], |source| match child::paint(source, Size::square(16)) {
        Ok(painting) => assert_eq!(painting.pixels.len(), 16 * 16 * 4),
        Err(error) => assert!(!matches!(error, SvgError::NoPainter { .. }), "{error}"),
    });
}
