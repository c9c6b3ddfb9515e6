//! The X11 back end: the only code that speaks the protocol.

mod address;
mod colormap;
mod core_font;
mod cover;
mod display;
mod dither;
mod drop_target;
mod event_loop;
mod fetch;
mod input;
mod keyboard;
mod pacing;
mod paste;
mod pen;
mod pixel_format;
mod placement;
mod presenter;
mod resources;
mod selections;
mod sending;
mod sprite_cache;
mod whereabouts;
mod window;

pub use display::Display;
pub use event_loop::run;
pub use placement::Geometry;
pub use resources::Resources;
pub use window::Shell;
