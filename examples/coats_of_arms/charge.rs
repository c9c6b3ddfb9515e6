//! Turns a drawing in `charges.svg` into outlined and shaded pixels.

use crate::canvas::{Canvas, SIDE, neighbours};
use crate::palette::{INK, Tincture};
use crate::support::set_folder::slug;
use anyhow::{Context, Result, ensure};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

const DRAWINGS: &str = include_str!("charges.svg");

#[derive(PartialEq)]
enum Part {
    Nothing,
    Body,
    Line,
}

pub fn paint(canvas: &mut Canvas, words: &str, tincture: Tincture) -> Result<()> {
    let drawing: Pixmap = render(&slug(words))?;
    let part = |x: i32, y: i32| match drawing.pixel(x as u32, y as u32) {
        Some(pixel) if pixel.green() >= 112 => Part::Line,
        Some(pixel) if pixel.red().saturating_add(pixel.green()) >= 120 => Part::Body,
        _ => Part::Nothing,
    };
    let empty = |x: i32, y: i32| part(x, y) == Part::Nothing;
    let [lit, plain, shaded] = tincture.tones();
    canvas.paint(|x, y| match part(x, y) {
        Part::Line => Some(tincture.line()),
        // Thin parts stay unshaded, or nothing would be left of their tincture.
        Part::Body if empty(x + 1, y) && !empty(x - 2, y) => Some(shaded),
        Part::Body if empty(x, y + 1) && !empty(x, y - 2) => Some(shaded),
        Part::Body if empty(x - 1, y) || empty(x, y - 1) => Some(lit),
        Part::Body => Some(plain),
        // An outline would only blunt a black charge.
        Part::Nothing if tincture == Tincture::Sable => None,
        Part::Nothing => neighbours(x, y).iter().any(|&(x, y)| !empty(x, y)).then_some(INK),
    });
    Ok(())
}

fn render(id: &str) -> Result<Pixmap> {
    let document: String = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{SIDE}" height="{SIDE}">
        <defs>{DRAWINGS}</defs>
        <use href="#{id}" x="28" y="7" fill="red" stroke-linecap="round" stroke-linejoin="round"/>
        </svg>"##
    );
    let tree: Tree = Tree::from_str(&document, &Options::default(), &Resolvers::default())?;
    ensure!(tree.root().has_children(), "charges.svg has no drawing with the id {id}");
    let mut pixmap: Pixmap = Pixmap::new(SIDE as u32, SIDE as u32).context("empty canvas")?;
    resvg::render(&tree, Transform::identity(), &mut pixmap.as_mut());
    Ok(pixmap)
}
