use super::*;
use crate::mutation::fuzz;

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

fn is_blank(source: &str) -> bool {
    Svg::read(source).unwrap().paint(Size::square(8)).data().iter().all(|&byte| byte == 0)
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
        assert_eq!(Svg::read(&source).unwrap().paint(Size::square(1)).data(), [0, 0, 255, 255]);
    }
}

#[test]
fn an_embedded_picture_that_is_damaged_or_one_too_many_is_left_out_and_told_of() {
    let copies = format!(
        r##"<g id="a">{}</g>{}"##,
        embedded(&blue_png(1)),
        r##"<use href="#a" transform="scale(0.01)"/>"##.repeat(1100)
    );
    for (body, cause) in [(embedded(&blue_png(2)[..40]), "end of file"), (copies, "limit")] {
        let fault = Svg::read(&drawing(&body)).unwrap().left_out.unwrap().to_string();
        assert!(fault.contains(cause), "{fault}");
    }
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
    assert!(Svg::read(&entity).is_err());
}

#[test]
fn endless_work_is_refused() {
    let nested = |depth: usize| "<g>".repeat(depth) + &"</g>".repeat(depth);
    let numbered = |name: &str| (0..501).map(|n| format!(" {name}{n}='a'")).collect::<Vec<_>>();
    let entities = |list: &str, body: &str| format!("<!DOCTYPE svg [{list}]>{}", drawing(body));
    let huge_tile = r#"<pattern id="p" width="9999" height="9999"><circle r="1"/></pattern>"#;
    for (source, cause) in [
        (drawing(&" ".repeat(4 << 20)), "4 MB"),
        (drawing(r#"<circle r="1e37"/>"#), "a length is larger"),
        (drawing(&format!("<g style='{}'/>", "fill:red;".repeat(99_999))), "too large"),
        (drawing(r##"<g id="a"><use href="#a"/></g>"##), "nested deeper"),
        (drawing(r#"<g font-size="1e5em"><g font-size="1e5em"/></g>"#), "a length is larger"),
        (drawing(&nested(100_000)), "nested deeper"),
        (drawing(&format!("<text>{}</text>", "a".repeat(20_000))), "too large"),
        (drawing(&format!("<g{}/>", numbered("a").concat())), "more attributes"),
        (drawing(&format!("<g{}/>", numbered("xmlns:a")[..101].concat())), "more namespaces"),
        (entities("<!ENTITY a 'ha'><!ENTITY b '&a;&a;'>", "&b;"), "entities"),
        (entities(&format!("<!ENTITY a '{}'>", "a".repeat(9999)), &"&a;".repeat(9999)), "entities"),
        (drawing(&format!("<style>{}</style>", "a{b:c}".repeat(9999))), "style sheets"),
        (drawing(&format!("<style>a {}{{b:c}}</style>{}", "g ".repeat(30), nested(60))), "large"),
        (doubling(r##"<g id="THIS"><use href="#LAST"/><use href="#LAST"/></g>"##), "too large"),
        (
            doubling(
                r##"<marker id="THIS"><path d="M0 0 1 1 2 0 3 1" marker-mid="url(#LAST)"/></marker>"##,
            ),
            "too large",
        ),
        (
            doubling(r##"<g fill="url(#LAST)"><pattern id="THIS"><path/><path/></pattern></g>"##),
            "too large",
        ),
        (filtered(&r#"<feGaussianBlur stdDeviation="1"/>"#.repeat(1000)), "too long"),
        (drawing(r#"<path d="M0 0 8 8" stroke="red" stroke-dasharray="1e-5"/>"#), "too long"),
        (drawing(&format!(r#"{huge_tile}<circle r="8" fill="url(#p)"/>"#)), "too long"),
    ] {
        let fault = Svg::read(&source).err().unwrap_or_else(|| panic!("{source:.200}"));
        assert!(fault.cause.to_string().contains(cause), "{fault}: {source:.200}");
    }
}

#[test]
fn a_number_that_resvg_cannot_bear_is_a_fault() {
    let source = drawing(&RICH.replace(r#"width="0.5""#, r#"width="1e-39""#));
    assert_eq!(Svg::read(&source).err(), Some(InputError::new(SvgError::Extreme)));
}

#[test]
fn only_a_heavy_drawing_is_painted_smaller() {
    let width = |source: &str| Svg::read(source).unwrap().paint(Size::square(2000)).width();
    assert_eq!(width(&drawing(SQUARE)), 2000);
    assert!((128..1000).contains(&width(&filtered(&"<feOffset/>".repeat(20)))));
}

#[test]
fn fuzzed_drawings_are_painted_or_refused() {
    fuzz(&[&drawing(RICH)], |source| {
        if let Ok(svg) = Svg::read(source) {
            assert_eq!(svg.paint(Size::square(16)).width(), 16);
        }
    });
}
