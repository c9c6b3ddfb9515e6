//! Sheets of cards to cut out. Each page of faces is followed by its backs, mirrored for a printer
//! that turns the sheet over its long edge. Lengths are in tenths of a millimetre.

use super::artwork;
use super::pairs::ANSWER_BACK;
use super::{Kind, PictureSet};
use crate::files::FileError;
use crate::gfx::pdf::{Document, Paper};
use crate::gfx::{Color, Picture, Rect, Size};
use crate::pexeso::rules::Face;
use crate::worker::report_progress;

/// The room for one card. It has the shape of the set's back.
const LARGEST_CARD: Size = Size::new(600, 450);
const MARGIN: i32 = 140;
/// Stays white round each picture, so that a cut or a back that is a little off does not show.
const RIM: i32 = 25;
const MARK_LENGTH: i32 = 60;
const MARK_WIDTH: i32 = 2;

/// Whether two cards of these `pairs` look the same and do not match.
pub fn needs_two_backs(set: &PictureSet, pairs: &[usize]) -> bool {
    set.deck().has_false_twins(&faces_of(set, pairs))
}

fn faces_of(set: &PictureSet, pairs: &[usize]) -> Vec<Face> {
    pairs.iter().flat_map(|&pair| set.faces_of(pair)).collect()
}

/// A PDF of these `pairs`. With `two_backs`, or where they need it, the answers have a back of
/// their own.
pub fn sheets(
    set: &PictureSet,
    pairs: &[usize],
    paper: Paper,
    two_backs: bool,
) -> Result<Vec<u8>, FileError> {
    let paper = paper.size();
    let shape = set.back.size().scaled(set.back.size().factor_to_fit(LARGEST_CARD));
    let card = Size::new(shape.width.max(4 * RIM), shape.height.max(4 * RIM));
    let columns = (paper.width - 2 * MARGIN) / card.width;
    let rows = (paper.height - 2 * MARGIN) / card.height;
    let block = Rect::from(paper).centred(Size::new(columns * card.width, rows * card.height));
    let window = |index: i32| {
        Rect::at(block.origin(), card)
            .shifted(index % columns * card.width, index / columns * card.height)
            .inset(RIM, RIM)
    };
    let mut document = Document::new(paper);
    let back = document.image(&set.back, window(0).size());
    let two_backs = two_backs || needs_two_backs(set, pairs);
    let mut answer_back = back;
    if two_backs && set.kind == Kind::Pairs {
        answer_back = document.image(&Picture::built_in(ANSWER_BACK), window(0).size());
    }
    let faces = faces_of(set, pairs);
    let words = faces.iter().filter_map(|&face| set.faces[face].words());
    let word_size = artwork::common_size(words, window(0));
    let mut last = None;
    let mut done = 0;
    for sheet in faces.chunks((columns * rows) as usize) {
        document.add_page();
        marks(&mut document, block, card);
        for (&number, place) in sheet.iter().zip((0..).map(window)) {
            let face = &set.faces[number];
            report_progress(done, faces.len())
                .map_err(|cause| FileError::new(&face.path, cause))?;
            done += 1;
            let [ground, ink] = set.faces[number].paper.1;
            if let Some(words) = face.words() {
                document.block(place, ground);
                document.text(&artwork::fitted(&words, place, word_size), ink);
                continue;
            }
            // A copy is decoded, so that a large set is never in memory at once.
            let image = match last {
                Some((twin, image)) if twin == number => image,
                _ => document.image(
                    face.undecoded().picture().map_err(|flaw| face.error(flaw))?,
                    place.size(),
                ),
            };
            document.place(image, place);
            last = Some((number, image));
        }
        document.add_page();
        for (&number, place) in sheet.iter().zip((0..).map(window)) {
            let image = if number % 2 == 1 { answer_back } else { back };
            document.place(image, Rect { x: paper.width - place.right(), ..place });
        }
    }
    Ok(document.finish())
}

/// A line in the margin at each end of each cut, and a small cross where two cuts meet.
fn marks(document: &mut Document, block: Rect, card: Size) {
    for x in (block.x..=block.right()).step_by(card.width as usize) {
        for y in (block.y..=block.bottom()).step_by(card.height as usize) {
            let reach = |is_outermost: bool| if is_outermost { MARK_LENGTH } else { RIM / 2 };
            let left = reach(x == block.x);
            let right = reach(x == block.right());
            let up = reach(y == block.y);
            let down = reach(y == block.bottom());
            document.block(
                Rect::new(x - left, y - MARK_WIDTH / 2, left + right, MARK_WIDTH),
                Color::BLACK,
            );
            document
                .block(Rect::new(x - MARK_WIDTH / 2, y - up, MARK_WIDTH, up + down), Color::BLACK);
        }
    }
}
