//! What a person does, and how it reaches the widgets.

pub mod controls;
pub mod event;
pub mod touch;
