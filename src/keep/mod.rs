//! Settings, as text under the XDG folders, and the `key value` format that they share with the
//! library's games. `docs/dev/formats.md` gives the format.

mod document;
mod fields;
mod home;
mod old_files;
mod recent_files;
mod settings_file;
#[cfg(test)]
mod tests;
mod warnings;

pub use document::Document;
pub use fields::Fields;
pub use home::Home;
pub use recent_files::RecentFiles;
pub use settings_file::SettingsFile;
