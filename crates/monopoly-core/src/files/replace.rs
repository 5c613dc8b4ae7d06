//! Replacing a file all at once, and keeping others off it.
//!
//! Both use a hidden file beside it, of a fixed name. So what a kill leaves behind is taken over by
//! the next try, and can't pile up.

use alloc::format;
use std::{
    fs::{self, File, OpenOptions},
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

/// Who may read a new file, on Unix.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Readers {
    /// Only the user who made it. This is for saves and keys.
    Owner,
    /// Whoever the system usually allows.
    Usual,
}

/// Replaces a file's contents all at once, as [`Session::save`](crate::Session::save) does. A crash
/// or a full disk leaves what was there. It follows links, and a file that exists keeps its
/// permissions. It needs the `saves` feature.
///
/// # Errors
///
/// If the file can't be written, is read-only, or is no regular file.
pub fn write_atomically(
    path: impl AsRef<Path>,
    contents: &str,
    readers: Readers,
) -> Result<(), FileError> {
    let path = path.as_ref();
    replace(path, contents, readers).map_err(|error| FileError::io("write", error).at(path))
}

/// Writes beside the file and renames over it, which is atomic.
fn replace(path: &Path, contents: &str, readers: Readers) -> io::Result<()> {
    let target = resolve(path)?;
    let existing = fs::metadata(&target).ok();
    if existing.as_ref().is_some_and(|old| !old.is_file() || old.permissions().readonly()) {
        return Err(io::Error::other("it is read-only, or not a regular file"));
    }
    let mut draft = Lock::take(hidden_sibling(&target, "tmp"), readers, File::lock)?;
    if let Some(old) = existing {
        draft.file.set_permissions(old.permissions())?;
    }
    draft.file.write_all(contents.as_bytes())?;
    draft.file.sync_all()?;
    fs::rename(&draft.path, &target)?;
    // Without this, a power cut could undo the rename. Not every system can do it.
    let _ = File::open(target.with_file_name("")).and_then(|folder| folder.sync_all());
    Ok(())
}

/// A new file that this process has locked, and removes when it is done.
#[derive(Debug)]
pub struct Lock {
    path: PathBuf,
    file: File,
}

impl Lock {
    /// Claims a file, which can't carry the lock itself, since each save replaces it.
    pub fn beside(target: &Path, lock: fn(&File) -> io::Result<()>) -> io::Result<Self> {
        Self::take(hidden_sibling(target, "lock"), Readers::Usual, lock)
    }

    /// A file that is there already is removed once `lock` shows that its maker has gone.
    fn take(
        path: PathBuf,
        readers: Readers,
        lock: fn(&File) -> io::Result<()>,
    ) -> io::Result<Self> {
        loop {
            let (file, is_new) = match options(readers).open(&path) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => match File::open(&path) {
                    Err(error) if error.kind() == ErrorKind::NotFound && !path.is_symlink() => {
                        continue;
                    }
                    old => (old?, false),
                },
                new => (new?, true),
            };
            lock(&file)?;
            match (is_at(&file, &path)?, is_new) {
                (true, true) => return Ok(Self { path, file }),
                (true, false) => fs::remove_file(&path)?,
                (false, _) => {}
            }
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        if is_at(&self.file, &self.path).unwrap_or(false) {
            let _ = fs::remove_file(&self.path);
        }
    }
}

#[cfg_attr(not(unix), expect(unused_variables, reason = "only Unix has modes"))]
fn options(readers: Readers) -> OpenOptions {
    let mut options = File::options();
    options.write(true).create_new(true);
    #[cfg(unix)]
    if readers == Readers::Owner {
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    }
    options
}

/// A file may be renamed or removed between being opened and being locked. Two writers would then
/// each hold a lock, and one would overwrite the other's game.
fn is_at(file: &File, path: &Path) -> io::Result<bool> {
    let opened = Handle::from_file(file.try_clone()?)?;
    match Handle::from_path(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(false),
        found => Ok(found? == opened),
    }
}
