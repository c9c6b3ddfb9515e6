//! Runs the programs as users do. Tests that need Xvfb are ignored by default; `./test.sh` runs them.

mod any_server;
mod damas_terminal;
mod drops;
mod flip_programs;
mod guests;
mod installation;
mod kills;
mod never_lost;
mod nogo_programs;
mod own_photos;
mod printing;
mod selections;
mod slow_link;
mod support;
mod typing;
mod window_manners;
mod xdamas_window;
mod xpexeso_class;
mod xpexeso_terminal;
mod xpexeso_window;
