//! Replacing a file all at once, and keeping others off it.
//!
//! Both use a hidden file beside it, of a fixed name. So what a kill leaves behind is taken over by
//! the next try, and can't pile up.

use alloc::format;
use std::{
    fs::{self, File, TryLockError},
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
};

use same_file::Handle;

use super::error::FileError;

/// As many as Linux follows.
const MAX_LINKS: usize = 40;
/// Leaves room for an ending, within the 255 bytes that a name may have.
const MAX_NAME_BYTES: usize = 240;

/// Where a path leads, even if the file at the end of its links doesn't exist yet.
pub fn resolve(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MAX_LINKS {
        let (Some(folder), Some(name)) = (path.parent(), path.file_name()) else { return Ok(path) };
        let missing = |error: io::Error| {
            io::Error::new(error.kind(), format!("its folder is missing or closed: {error}"))
        };
        let folder = fs::canonicalize(folder).map_err(missing)?;
        match fs::read_link(&path) {
            Ok(link) => path = folder.join(link),
            Err(_) => return Ok(folder.join(name)),
        }
    }
    Err(io::Error::other("its links go round in a circle"))
}

fn hidden_sibling(target: &Path, ending: &str) -> PathBuf {
    let name = target.file_name().unwrap_or_default().to_string_lossy();
    target
        .with_file_name(format!(".{}.{ending}", &name[..name.floor_char_boundary(MAX_NAME_BYTES)]))
}

/// A file may be renamed or removed between being opened and being locked.
fn is_at(file: &File, path: &Path) -> io::Result<bool> {
    let opened = Handle::from_file(file.try_clone()?)?;
    match Handle::from_path(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(false),
        found => Ok(found? == opened),
    }
}

/// Replaces a file's contents all at once, as [`Session::save`](crate::Session::save) does. A crash
/// or a full disk leaves what was there. It follows links, and keeps the file's permissions. It
/// needs the `saves` feature.
///
/// # Errors
///
/// If the file can't be written, is read-only, or is no regular file.
pub fn write_atomically(path: impl AsRef<Path>, contents: &str) -> Result<(), FileError> {
    let path = path.as_ref();
    replace(path, contents).map_err(|error| FileError::io("write", error).at(path))
}

/// Writes beside the file and renames over it, which is atomic.
fn replace(path: &Path, contents: &str) -> io::Result<()> {
    let target = resolve(path)?;
    let existing = fs::metadata(&target).ok();
    if existing.as_ref().is_some_and(|old| !old.is_file() || old.permissions().readonly()) {
        return Err(io::Error::other("it is read-only, or not a regular file"));
    }
    let draft = hidden_sibling(&target, "tmp");
    let mut file = create_draft(&draft)?;
    let mut write = || {
        if let Some(old) = &existing {
            file.set_permissions(old.permissions())?;
        }
        file.write_all(contents.as_bytes())?;
        file.sync_all()?;
        fs::rename(&draft, &target)
    };
    write().inspect_err(|_| drop(fs::remove_file(&draft)))?;
    // This makes the rename last. Not every system can, and the save is whole either way.
    let _ = File::open(target.with_file_name("")).and_then(|folder| folder.sync_all());
    Ok(())
}

/// A new file, locked. One that is there already is waited for, and removed if its writer has died.
fn create_draft(path: &Path) -> io::Result<File> {
    loop {
        let ((file, is_writable), is_new) = match File::create_new(path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                if fs::symlink_metadata(path).is_ok_and(|found| !found.is_file()) {
                    return Err(io::Error::other(format!("{} is in the way", path.display())));
                }
                match open_to_lock(path) {
                    Err(error) if error.kind() == ErrorKind::NotFound => continue,
                    old => (old?, false),
                }
            }
            new => ((new?, true), true),
        };
        // Where there are no locks, writers must take turns by themselves.
        file.lock().or_else(|error| if is_writable { Ok(()) } else { Err(error) })?;
        match (is_at(&file, path)?, is_new) {
            (true, true) => return Ok(file),
            (true, false) => fs::remove_file(path)?,
            (false, _) => {}
        }
    }
}

/// Opens a file that is there, and says whether it could be opened for writing. NFS locks a file only
/// then, but elsewhere another user's file can be locked although it can only be read.
fn open_to_lock(path: &Path) -> io::Result<(File, bool)> {
    match File::options().write(true).open(path) {
        Err(error) if error.kind() == ErrorKind::PermissionDenied => Ok((File::open(path)?, false)),
        opened => Ok((opened?, true)),
    }
}

/// A claim on a file. The file itself can't carry it, since each save replaces it.
#[derive(Debug)]
pub struct Lock {
    path: PathBuf,
    _file: File,
}

impl Lock {
    /// `None` where no game could have a lock: the folder can't be written, or has no locks. A lock
    /// that is there but can't be tried is an error, since another user's game may hold it.
    pub fn try_take(target: &Path) -> Result<Option<Self>, TryLockError> {
        let path = hidden_sibling(target, "lock");
        loop {
            let (file, is_writable) = match File::create_new(&path) {
                Ok(file) => (share_with_everyone(file), true),
                Err(error) if error.kind() != ErrorKind::AlreadyExists => return Ok(None),
                Err(_) => match open_to_lock(&path) {
                    Err(_) if fs::symlink_metadata(&path).is_err() => continue,
                    opened => opened.map_err(TryLockError::Error)?,
                },
            };
            match file.try_lock() {
                Err(TryLockError::Error(_)) if is_writable => return Ok(None),
                locked => locked?,
            }
            if is_at(&file, &path).map_err(TryLockError::Error)? {
                return Ok(Some(Self { path, _file: file }));
            }
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}

/// Lets other users open an empty lock file for writing, so that they can try its lock on NFS too.
fn share_with_everyone(file: File) -> File {
    #[cfg(unix)]
    let _ = file.set_permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    file
}
