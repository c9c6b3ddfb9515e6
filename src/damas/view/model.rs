//! The 3D model: its partitions and its eight colours.

use super::woodwork;
use crate::damas::rules::{Piece, Side};
use crate::files::{self, FileError, MEGABYTE};
use crate::gfx::Color;
use crate::gfx::solid::lit::SmoothMesh;
use crate::gfx::solid::{Mesh, Palette, read_obj};
use crate::messages::{all_of, excerpt};
use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::path::Path;
use std::sync::{Arc, OnceLock};

const BUILT_IN: &str = include_str!("../../../models/checkers.obj");
const OTHER_BOARDS: &str = include_str!("../../../models/other_boards.obj");
const MAX_FILE_BYTES: u64 = 16 * MEGABYTE;

pub const LIGHT: Color = Color(0xe9d3a6);
pub const DARK: Color = Color(0xa06e45);
pub const FRAME: Color = Color(0x68402a);
pub const GOLD: Color = Color(0xf5bd3c);
pub const MARK: Color = Color(0x3d9be0);
const COLORS: [(&str, Color); 8] = [
    ("light", LIGHT),
    ("dark", DARK),
    ("frame", FRAME),
    ("felt", Color(0x4a8f6e)),
    ("black", Color(0x3d3a40)),
    ("white", Color(0xf6eedb)),
    ("gold", GOLD),
    ("mark", MARK),
];

errors! {
    pub enum ModelError {
        "model-no-group"(groups = all_of(GROUPS)) => NoGroup,
        "model-unknown-group"(groups = all_of(GROUPS)) => UnknownGroup { name: String },
    }
}

/// The parts of the model, in the order of `GROUPS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Board,
    Tray,
    BlackMan,
    WhiteMan,
    BlackKing,
    WhiteKing,
    LastMove,
    Chosen,
    Cursor,
    Forced,
    Target,
    Shadow,
    MirroredBoard,
    LargeBoard,
    LargeTray,
}

pub const PIECES: [Piece; 4] = [
    Piece { side: Side::Black, is_king: false },
    Piece { side: Side::Black, is_king: true },
    Piece { side: Side::White, is_king: false },
    Piece { side: Side::White, is_king: true },
];

const GROUPS: [&str; 15] = [
    "board",
    "tray",
    "black_man",
    "white_man",
    "black_king",
    "white_king",
    "last_move",
    "chosen",
    "cursor",
    "forced",
    "target",
    "shadow",
    "mirrored_board",
    "large_board",
    "large_tray",
];

impl Part {
    pub fn piece(self) -> Option<Piece> {
        PIECES.into_iter().find(|&piece| Self::of(piece) == self)
    }

    pub fn of(piece: Piece) -> Self {
        match (piece.side, piece.is_king) {
            (Side::Black, false) => Self::BlackMan,
            (Side::White, false) => Self::WhiteMan,
            (Side::Black, true) => Self::BlackKing,
            (Side::White, true) => Self::WhiteKing,
        }
    }
}

pub struct Model {
    /// The built-in ones are read by whichever thread first needs them.
    meshes: Arc<OnceLock<Vec<Mesh>>>,
    /// The parts past the end of `meshes`, read when they are first needed.
    other_boards: OnceCell<Vec<Mesh>>,
    /// For each part, whether a user's file has replaced it.
    is_replaced: [bool; GROUPS.len()],
    /// For the wood look, made when they are first needed.
    smooth_meshes: [OnceCell<Arc<SmoothMesh>>; GROUPS.len()],
    pub palette: Palette,
}

impl Model {
    pub fn built_in() -> Self {
        Self::new(Arc::default(), Default::default())
    }

    pub fn copy(&self) -> Self {
        Self::new(self.meshes.clone(), self.is_replaced)
    }

    fn new(meshes: Arc<OnceLock<Vec<Mesh>>>, is_replaced: [bool; GROUPS.len()]) -> Self {
        let early = meshes.clone();
        // The meshes are read while the window opens.
        std::thread::spawn(move || _ = early.get_or_init(usual_meshes));
        Self {
            meshes,
            other_boards: Default::default(),
            is_replaced,
            smooth_meshes: Default::default(),
            palette: Palette::new(COLORS.map(|(_, color)| color)),
        }
    }

    /// Sorts on another thread the faces of the first picture, which only the classic look needs.
    pub fn prepare_depth_sort(&self) {
        let meshes = self.meshes.clone();
        std::thread::spawn(move || {
            for mesh in &meshes.get_or_init(usual_meshes)[..=Part::WhiteMan as usize] {
                mesh.prepare();
            }
        });
    }

    /// The file's groups replace the built-in ones of the same name.
    pub fn open(path: &Path) -> Result<Self, FileError> {
        let text = files::text(&files::read(path, MAX_FILE_BYTES)?);
        let mut groups =
            read_obj(&text, COLORS.map(|(name, _)| name)).map_err(|error| error.in_file(path))?;
        let is_replaced = GROUPS.map(|name| groups.contains_key(name));
        if !is_replaced.contains(&true) {
            return Err(FileError::new(path, ModelError::NoGroup));
        }
        let mut own: BTreeMap<_, _> =
            [BUILT_IN, OTHER_BOARDS].into_iter().flat_map(built_in_groups).collect();
        let meshes: Vec<Mesh> =
            GROUPS.iter().filter_map(|&name| groups.remove(name).or(own.remove(name))).collect();
        for name in groups.keys() {
            log::warn!(
                "{}",
                FileError::new(path, ModelError::UnknownGroup { name: excerpt(name) })
            );
        }
        Ok(Self::new(Arc::new(meshes.into()), is_replaced))
    }

    pub fn tones() -> Vec<Color> {
        COLORS.into_iter().flat_map(|(_, color)| Palette::landmarks(color, 3)).collect()
    }

    pub fn mesh(&self, part: Part) -> &Mesh {
        let meshes = self.meshes.get_or_init(usual_meshes);
        if let Some(mesh) = meshes.get(part as usize) {
            return mesh;
        }
        let others = self.other_boards.get_or_init(|| in_order(built_in_groups(OTHER_BOARDS)));
        &others[part as usize - meshes.len()]
    }

    pub fn is_replaced(&self, part: Part) -> bool {
        self.is_replaced[part as usize]
    }

    /// The part as the wood look shows it.
    pub fn smooth_mesh(&self, part: Part) -> &Arc<SmoothMesh> {
        let make = || match part.piece() {
            _ if self.is_replaced(part) => {
                SmoothMesh::of_faces(self.mesh(part), &woodwork::MATERIALS)
            }
            Some(piece) => woodwork::piece(piece.side == Side::Black, piece.is_king),
            None if part == Part::Forced => {
                SmoothMesh::of_faces(self.mesh(part), &woodwork::ALARM_MATERIALS)
            }
            None => SmoothMesh::of_faces(self.mesh(part), &woodwork::MARK_MATERIALS),
        };
        self.smooth_meshes[part as usize].get_or_init(|| Arc::new(make()))
    }

    pub fn height(&self, piece: Piece) -> f32 {
        self.mesh(Part::of(piece)).bounds[1].y
    }

    /// The colour of a side's pieces, for showing it off the board.
    pub fn color(side: Side) -> Color {
        COLORS[4 + side as usize].1
    }
}

fn usual_meshes() -> Vec<Mesh> {
    in_order(built_in_groups(BUILT_IN))
}

fn in_order(mut groups: BTreeMap<String, Mesh>) -> Vec<Mesh> {
    GROUPS.iter().filter_map(|&name| groups.remove(name)).collect()
}

fn built_in_groups(text: &str) -> BTreeMap<String, Mesh> {
    read_obj(text, COLORS.map(|(name, _)| name)).expect("the built-in model is sound")
}
