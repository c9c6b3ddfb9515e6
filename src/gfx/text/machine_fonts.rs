//! The fonts that are installed on this machine. They are opened when a letter first needs one.

use super::face::{Face, Typeface};
use fontdb::{Database, FaceInfo, Stretch, Style, Weight};
use std::sync::LazyLock;

static FONTS: LazyLock<Vec<MachineFont>> = LazyLock::new(open_all);

struct MachineFont {
    face: Face,
    likeness: Likeness,
    weight: Weight,
}

/// How well a font goes with ours, from the best down.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    NotoSans,
    OtherSans,
    Upright,
    Poor,
}

impl Likeness {
    fn of(info: &FaceInfo) -> Self {
        let name = &info.post_script_name;
        let is_plain = info.style == Style::Normal && info.stretch == Stretch::Normal;
        // Unifont has every letter, but as coarse pixels.
        if !is_plain || name.starts_with("Unifont") {
            Self::Poor
        } else if name.starts_with("NotoSans") {
            Self::NotoSans
        } else if name.contains("Sans") {
            Self::OtherSans
        } else {
            Self::Upright
        }
    }
}

/// Of the faces that are `suitable`, the one that looks most like `typeface`.
pub fn best(typeface: Typeface, suitable: impl Fn(&Face) -> bool) -> Option<&'static Face> {
    let is_bold = matches!(typeface, Typeface::Bold | Typeface::SerifBold);
    let weight = if is_bold { Weight::BOLD } else { Weight::NORMAL };
    let candidates = FONTS.iter().filter(|font| suitable(&font.face));
    let best = candidates.min_by_key(|font| (font.likeness, font.weight.0.abs_diff(weight.0)))?;
    Some(&best.face)
}

fn open_all() -> Vec<MachineFont> {
    let mut database = Database::new();
    database.load_system_fonts();
    let mut listed: Vec<FaceInfo> = database.faces().cloned().collect();
    // The choice among equals must not depend on the order of a folder.
    listed.sort_by_key(|info| (info.index, info.post_script_name.clone()));
    listed.iter().filter_map(|info| open(&mut database, info)).collect()
}

fn open(database: &mut Database, info: &FaceInfo) -> Option<MachineFont> {
    // SAFETY: The file is mapped, so it must not be changed in place. Package managers replace a
    // font by renaming, and every program that draws text relies on that.
    let (file, index) = unsafe { database.make_shared_face_data(info.id) }?;
    let file = Box::leak(Box::new(file));
    let face = Face::read((**file).as_ref(), index)?;
    Some(MachineFont { face, likeness: Likeness::of(info), weight: info.weight })
}
