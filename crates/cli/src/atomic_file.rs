//! Replaces a file atomically, by writing a temporary file and renaming it.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use tempfile::{Builder, TempPath};

/// The limit of Linux on a chain of links.
const MOST_LINKS: usize = 40;

pub(crate) struct AtomicFile {
    target: PathBuf,
    file: File,
    /// `None` while the file has no name, so that a run that is killed leaves nothing behind.
    path: Option<TempPath>,
}

impl AtomicFile {
    pub(crate) fn new(target: &Path) -> io::Result<Self> {
        let target = follow_links(target)?;
        // A rename could replace even a read-only file, so first check that we may open it for writing.
        let permissions = match File::options().write(true).open(&target) {
            Ok(existing) => Some(existing.metadata()?.permissions()),
            Err(error) if error.kind() == io::ErrorKind::NotFound && target.file_name().is_some() => None,
            Err(error) => return Err(error),
        };
        let (file, path) = match unnamed::create(folder_of(&target)) {
            Some(file) => (file, None),
            None => {
                let (file, path) =
                    temporary_name().make_in(folder_of(&target), |path| File::create_new(path))?.into_parts();
                (file, Some(path))
            }
        };
        if let Some(permissions) = permissions {
            file.set_permissions(permissions)?;
        }
        Ok(Self { target, file, path })
    }

    pub(crate) fn file(&self) -> io::Result<File> {
        self.file.try_clone()
    }

    pub(crate) fn commit(self) -> io::Result<()> {
        // Otherwise a crash soon after could leave the name with neither the old content nor the new.
        self.file.sync_all()?;
        let path = match self.path {
            Some(path) => path,
            None => temporary_name()
                .make_in(folder_of(&self.target), |path| unnamed::link(&self.file, path))?
                .into_temp_path(),
        };
        Ok(path.persist(&self.target)?)
    }

    /// Keeps the file as `TARGET.partial`, and returns that name. An existing file of that name is renamed with a
    /// number.
    pub(crate) fn set_aside(self) -> io::Result<PathBuf> {
        let partial = self.target.with_added_extension("partial");
        if partial.symlink_metadata().is_ok() {
            let mut names = (1..).map(|number: u64| partial.with_added_extension(number.to_string()));
            fs::rename(&partial, names.find(|name| name.symlink_metadata().is_err()).unwrap_or_default())?;
        }
        Self { target: partial.clone(), ..self }.commit().map(|()| partial)
    }
}

fn temporary_name() -> Builder<'static, 'static> {
    let mut builder = Builder::new();
    builder.prefix(".ninefold-").suffix(".tmp");
    builder
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Unlike `canonicalize`, this follows a link to a file that does not exist yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        match fs::read_link(&path) {
            Ok(next) => path = folder_of(&path).join(next),
            Err(_) => return Ok(path),
        }
    }
    Err(io::Error::other("too many levels of symbolic links"))
}

#[cfg(target_os = "linux")]
mod unnamed {
    use rustix::fs::{AtFlags, CWD, Mode, OFlags};
    use std::fs::File;
    use std::os::fd::AsRawFd;
    use std::path::{Path, PathBuf};

    fn handle(file: &File) -> PathBuf {
        format!("/proc/self/fd/{}", file.as_raw_fd()).into()
    }

    pub(super) fn create(folder: &Path) -> Option<File> {
        let flags = OFlags::WRONLY | OFlags::TMPFILE | OFlags::CLOEXEC;
        rustix::fs::open(folder, flags, Mode::from_raw_mode(0o666))
            .ok()
            .map(File::from)
            .filter(|file| handle(file).exists())
    }

    pub(super) fn link(file: &File, path: &Path) -> std::io::Result<()> {
        Ok(rustix::fs::linkat(CWD, handle(file), CWD, path, AtFlags::SYMLINK_FOLLOW)?)
    }
}

#[cfg(not(target_os = "linux"))]
mod unnamed {
    use std::fs::File;
    use std::path::Path;

    pub(super) fn create(_folder: &Path) -> Option<File> {
        None
    }

    pub(super) fn link(_file: &File, _path: &Path) -> std::io::Result<()> {
        Err(std::io::ErrorKind::Unsupported.into())
    }
}
