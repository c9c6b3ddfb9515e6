//! Runs the programs as users do. Tests that need Xvfb are ignored by default; `./test.sh` runs them.

mod support;
mod window_manners;
mod xpexeso_terminal;
mod xpexeso_window;
