//! Why a drawing is refused.

use crate::messages::AnyError;

errors! {
    pub enum SvgError {
        "svg-damaged" => Damaged { detail: String },
        "svg-too-slow" => TooSlow,
        "svg-too-much-memory" => TooMuchMemory,
        "svg-extreme" => Extreme,
        "svg-no-painter" => NoPainter { cause: AnyError },
    }
}
