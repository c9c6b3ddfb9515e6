//! The folders in which people keep their files.

use super::{FolderEntry, list_folder};
use std::os::unix::fs::MetadataExt;
use std::path::Path;

/// Desktops mount drives in these folders, or in the folder there that has the user's name.
const DRIVE_FOLDERS: [&str; 3] = ["/media", "/run/media", "/mnt"];

/// The desktop's Documents, Pictures and Downloads under their own names, and then the drives.
pub fn usual_places() -> Vec<FolderEntry> {
    let home = std::env::home_dir();
    let mut places = Vec::new();
    for folder in [dirs::document_dir(), dirs::picture_dir(), dirs::download_dir()] {
        // A desktop switches one of them off by making it the home folder.
        if folder != home
            && let Some(folder) = folder
            && folder.is_dir()
        {
            places.push(FolderEntry::new(folder, true));
        }
    }
    let user = uzers::get_current_username().unwrap_or_default();
    for folder in DRIVE_FOLDERS.map(Path::new) {
        places.extend(drives_in(folder));
        if !user.is_empty() {
            places.extend(drives_in(&folder.join(&user)));
        }
    }
    places
}

fn drives_in(folder: &Path) -> Vec<FolderEntry> {
    let device = |path: &Path| path.metadata().map(|facts| facts.dev()).ok();
    let own_device = device(folder);
    let mut drives = list_folder(folder).unwrap_or_default();
    drives.retain(|entry| entry.is_folder && device(&entry.path) != own_device);
    drives
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_folder_with_a_file_system_of_its_own_is_a_drive() {
        let root = tempfile::tempdir().unwrap();
        std::fs::create_dir(root.path().join("unplugged")).unwrap();
        std::os::unix::fs::symlink("/dev", root.path().join("stick")).unwrap();
        let names = Vec::from_iter(drives_in(root.path()).into_iter().map(|drive| drive.name));
        assert_eq!(names, ["stick"]);
    }
}
