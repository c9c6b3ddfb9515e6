//! Saves a file atomically, and keeps what makes it that file: its links, its mode and its kind.

use super::FileError;
use super::error::FileErrorKind;
use rustix::fs::{Access, OFlags, access, fcntl_setfl};
use std::fs::{self, File, Metadata, Permissions};
use std::io::{self, ErrorKind, Write};
use std::os::unix::fs::{FileTypeExt, MetadataExt, OpenOptionsExt, PermissionsExt, fchown};
use std::path::{Path, PathBuf};

/// Leaves either the old file or the whole new one. A pipe or a character device is written into.
pub fn save(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    let refusal = |cause: FileErrorKind| Err(FileError::new(path, cause));
    let outcome = match fs::metadata(path) {
        Ok(old) if old.is_file() => {
            // The superuser may write anything, but has marked this file for a reason too.
            if old.permissions().readonly() || access(path, Access::WRITE_OK).is_err() {
                return refusal(FileErrorKind::ReadOnly);
            }
            replace(&link_target(path), Some(&old), bytes)
        }
        Ok(old) if old.file_type().is_fifo() || old.file_type().is_char_device() => {
            match open_stream(path) {
                Err(error)
                    if error.raw_os_error() == Some(rustix::io::Errno::NXIO.raw_os_error()) =>
                {
                    return refusal(FileErrorKind::NoReader);
                }
                stream => stream.and_then(|mut stream| stream.write_all(bytes)),
            }
        }
        Ok(_) => return refusal(FileErrorKind::Unsaved { cause: FileErrorKind::NotAFile.into() }),
        Err(error) if error.kind() == ErrorKind::NotFound => {
            replace(&link_target(path), None, bytes)
        }
        Err(error) => Err(error),
    };
    outcome.or_else(|error| refusal(error.kind().into()))
}

/// Where a chain of symbolic links ends, though nothing be there yet. It must not be a loop.
fn link_target(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    while let Ok(target) = path.read_link() {
        path.pop();
        path.push(target);
    }
    path
}

/// Fails, instead of waiting for ever, if a pipe has no reader.
fn open_stream(path: &Path) -> io::Result<File> {
    let flags = (OFlags::NONBLOCK | OFlags::NOCTTY).bits().cast_signed();
    let stream = File::options().write(true).custom_flags(flags).open(path)?;
    fcntl_setfl(&stream, OFlags::empty())?;
    Ok(stream)
}

fn replace(path: &Path, old: Option<&Metadata>, bytes: &[u8]) -> io::Result<()> {
    let mut new = tempfile::Builder::new()
        .permissions(Permissions::from_mode(if old.is_some() { 0o600 } else { 0o666 }))
        .tempfile_in(path.parent().unwrap_or(Path::new(".")))?;
    new.write_all(bytes)?;
    if let Some(old) = old {
        // Only the superuser may give a file away, and others only choose among their groups.
        fchown(new.as_file(), Some(old.uid()), Some(old.gid()))
            .or_else(|_| fchown(new.as_file(), None, Some(old.gid())))
            .ok();
        new.as_file().set_permissions(old.permissions())?;
    }
    new.as_file().sync_all()?;
    if old.is_none_or(|old| old.nlink() == 1) {
        new.persist(path)?;
        return Ok(());
    }
    // A rename would part the file from its other names. The copy stays if this does not finish.
    new.disable_cleanup(true);
    let mut file = File::options().write(true).open(path)?;
    file.write_all(bytes)?;
    file.set_len(bytes.len() as u64)?;
    file.sync_all()?;
    fs::remove_file(new.path())
}

#[cfg(test)]
mod tests {
    use super::*;
    use rustix::fs::{CWD, Mode, mkfifoat};
    use std::io::Read;
    use std::os::unix::fs::symlink;

    #[test]
    fn links_and_modes_are_kept_and_nothing_else_is_left() {
        let folder = tempfile::tempdir().unwrap();
        let [file, link, second_link, twin] =
            ["file", "link", "second", "twin"].map(|name| folder.path().join(name));
        symlink("file", &link).unwrap();
        symlink(&link, &second_link).unwrap();
        save(&second_link, b"first").unwrap();
        fs::set_permissions(&file, Permissions::from_mode(0o640)).unwrap();
        save(&second_link, b"second").unwrap();
        assert_eq!(fs::read(&file).unwrap(), b"second");
        fs::hard_link(&file, &twin).unwrap();
        save(&link, b"third").unwrap();
        assert_eq!(fs::read(&twin).unwrap(), b"third");
        assert!(link.is_symlink() && second_link.is_symlink());
        assert_eq!(file.metadata().unwrap().mode() & 0o777, 0o640);
        assert_eq!(folder.path().read_dir().unwrap().count(), 4);
    }

    #[test]
    fn a_read_only_file_a_folder_and_a_loop_are_refused() {
        let folder = tempfile::tempdir().unwrap();
        let [file, circle] = ["file", "circle"].map(|name| folder.path().join(name));
        fs::write(&file, "old").unwrap();
        fs::set_permissions(&file, Permissions::from_mode(0o444)).unwrap();
        symlink("circle", &circle).unwrap();
        for (path, cause) in
            [(&*file, "read-only"), (folder.path(), "not a file"), (&circle, "loop")]
        {
            let message = save(path, b"new").unwrap_err().to_string();
            assert!(message.contains(cause), "{message}");
        }
        assert_eq!(fs::read(&file).unwrap(), b"old");
    }

    #[test]
    fn a_pipe_is_written_into_and_stays_a_pipe() {
        let folder = tempfile::tempdir().unwrap();
        let pipe = folder.path().join("pipe");
        mkfifoat(CWD, &pipe, Mode::RWXU).unwrap();
        assert!(save(&pipe, b"lost").unwrap_err().to_string().contains("nothing is reading"));
        let mut reader = File::options().read(true).write(true).open(&pipe).unwrap();
        save(&pipe, b"game").unwrap();
        let mut heard = [0; 4];
        reader.read_exact(&mut heard).unwrap();
        assert_eq!((&heard, pipe.metadata().unwrap().file_type().is_fifo()), (b"game", true));
    }
}
