//! Why the library cannot be read or written.

use crate::messages::AnyError;
use rusqlite::{ErrorCode, ffi};
use std::io;

errors! {
    pub enum LibraryError {
        "library-busy" => Busy,
        "library-full" => DiskFull,
        "library-read-only" => ReadOnly,
        "library-no-locks" => NoLocks,
        "library-newer" => Newer,
        "library-damaged" => Damaged,
        "library-disk-error" => DiskError,
        "library-gone" => Gone,
        "library-foreign" => NotALibrary,
        "library-failed" => Other { cause: AnyError },
    }
}

pub type Result<T> = std::result::Result<T, LibraryError>;

impl From<rusqlite::Error> for LibraryError {
    fn from(error: rusqlite::Error) -> Self {
        let Some(failure) = error.sqlite_error() else {
            return Self::Other { cause: error.into() };
        };
        if [ffi::SQLITE_IOERR_LOCK, ffi::SQLITE_IOERR_RDLOCK].contains(&failure.extended_code.get())
        {
            return Self::NoLocks;
        }
        match failure.code {
            ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked => Self::Busy,
            ErrorCode::SystemIoFailure => Self::DiskError,
            ErrorCode::DiskFull => Self::DiskFull,
            ErrorCode::ReadOnly | ErrorCode::PermissionDenied => Self::ReadOnly,
            ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase => Self::Damaged,
            _ => Self::Other { cause: error.into() },
        }
    }
}

impl From<io::Error> for LibraryError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => Self::DiskFull,
            io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => Self::ReadOnly,
            _ => Self::Other { cause: error.into() },
        }
    }
}
