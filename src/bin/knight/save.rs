//! Writes the files of `--svg` and `--output`, so that nothing is lost.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, IsTerminal, Seek, Write};
use std::path::{Path, PathBuf};
use std::{iter, process};

use crate::fault::{Fault, quoted};
use crate::progress;

/// As many links as Linux follows in one path.
const MOST_LINKS: usize = 40;

/// Replaces a file with `contents`, or adds them to a stream.
///
/// Call it before printing anything: if `path` is standard output, this goes around its buffer.
pub fn save(path: &Path, contents: &[u8]) -> Result<(), Fault> {
    match write(path, contents) {
        // That reader has had enough, but the answer may have another.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => result.map_err(|error| {
            let name = quoted(path.as_os_str().as_encoded_bytes());
            Fault::input(format!("cannot write {name}: {error}"))
        }),
    }
}

fn write(path: &Path, contents: &[u8]) -> io::Result<()> {
    let existing = match fs::metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => {
            return Draft::for_file(path)?.publish(contents);
        }
        result => result?,
    };
    if let Some(mut stream) = system::standard_stream_to(&existing) {
        progress::hidden(|| stream.write_all(contents))
    } else if !existing.is_file() {
        // A device or a pipe.
        let mut stream = File::create(path)?;
        if stream.is_terminal() {
            return progress::hidden(|| stream.write_all(contents));
        }
        stream.write_all(contents)
    } else if link_chain(path).any(|name| names_a_descriptor(&name)) {
        // The shell has already emptied the file, if the user asked for that.
        File::options().append(true).open(path)?.write_all(contents)
    } else {
        replace(path, &existing, contents)
    }
}

/// `path`, and then each name that its symbolic links lead to.
fn link_chain(path: &Path) -> impl Iterator<Item = PathBuf> {
    let follow = |link: &PathBuf| Some(link.with_file_name(fs::read_link(link).ok()?));
    iter::successors(Some(path.to_path_buf()), follow).take(MOST_LINKS + 1)
}

/// Whether this is `/dev/fd/N`, or what that leads to on Linux, `/proc/PID/fd/N`.
fn names_a_descriptor(path: &Path) -> bool {
    fs::canonicalize(path.with_file_name(".")).is_ok_and(|folder| {
        folder == Path::new("/dev/fd") || (folder.starts_with("/proc") && folder.ends_with("fd"))
    })
}

fn replace(path: &Path, existing: &Metadata, contents: &[u8]) -> io::Result<()> {
    // A rename asks only the folder for permission, so ask the file too.
    File::options().write(true).open(path)?;
    match replace_by_rename(path, existing, contents) {
        Err(error) if rules_out_a_rename(&error) => overwrite(path, contents),
        result => result,
    }
}

fn replace_by_rename(path: &Path, existing: &Metadata, contents: &[u8]) -> io::Result<()> {
    let draft = Draft::for_file(path)?;
    if !system::can_stand_in(&draft.file.metadata()?, existing) {
        return Err(ErrorKind::Unsupported.into());
    }
    draft.file.set_permissions(existing.permissions())?;
    draft.publish(contents)
}

/// A full disk does not count: writing in place would then put the old contents at risk.
fn rules_out_a_rename(error: &io::Error) -> bool {
    matches!(
        error.kind(),
        ErrorKind::Unsupported
            | ErrorKind::PermissionDenied
            | ErrorKind::ReadOnlyFilesystem
            // The file is a mount point, as in a container.
            | ErrorKind::ResourceBusy
    )
}

/// Writes in place. The file grows first, so that a full disk shows while the old bytes are intact.
fn overwrite(path: &Path, contents: &[u8]) -> io::Result<()> {
    let mut file = File::options().write(true).open(path)?;
    let old_length = file.seek(io::SeekFrom::End(0))?;
    let (overlap, growth) = contents.split_at(old_length.min(contents.len() as u64) as usize);
    file.write_all(growth).inspect_err(|_| drop(file.set_len(old_length)))?;
    file.rewind()?;
    file.write_all(overlap)?;
    file.set_len(contents.len() as u64)?;
    file.sync_all()
}

/// A new file that takes the name of its target once it is complete, and is otherwise removed.
struct Draft {
    file: File,
    path: PathBuf,
    target: PathBuf,
    is_published: bool,
}

impl Draft {
    fn for_file(path: &Path) -> io::Result<Draft> {
        // A link stays a link.
        let target = link_chain(path).last().unwrap_or_default();
        let mut attempt = 0u64;
        loop {
            let path = target.with_file_name(format!(".knight-{}-{attempt}.tmp", process::id()));
            match File::create_new(&path) {
                // A killed run left it, or a run in another container is writing it.
                Err(error) if error.kind() == ErrorKind::AlreadyExists => attempt += 1,
                file => return Ok(Draft { file: file?, path, target, is_published: false }),
            }
        }
    }

    fn publish(mut self, contents: &[u8]) -> io::Result<()> {
        self.file.write_all(contents)?;
        self.file.sync_all()?;
        fs::rename(&self.path, &self.target)?;
        self.is_published = true;
        Ok(())
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        if !self.is_published {
            let _ = fs::remove_file(&self.path);
        }
    }
}

#[cfg(unix)]
mod system {
    use std::fs::{File, Metadata};
    use std::io;
    use std::os::fd::AsFd;
    use std::os::unix::fs::MetadataExt;

    /// Standard output or error, if it goes to this file. Unlike the file opened anew, it shares
    /// its position with whatever is printed before and after.
    pub fn standard_stream_to(file: &Metadata) -> Option<File> {
        let is_same = |other: Metadata| (other.dev(), other.ino()) == (file.dev(), file.ino());
        [io::stdout().as_fd(), io::stderr().as_fd()]
            .into_iter()
            .flat_map(|stream| stream.try_clone_to_owned())
            .map(File::from)
            .find(|stream| stream.metadata().is_ok_and(is_same))
    }

    /// Whether a rename of `draft` over `file` loses no owner, group or hard link.
    pub fn can_stand_in(draft: &Metadata, file: &Metadata) -> bool {
        (draft.uid(), draft.gid()) == (file.uid(), file.gid()) && file.nlink() == 1
    }
}

/// Elsewhere the standard library tells neither a file's identity nor its owner.
#[cfg(not(unix))]
mod system {
    use std::fs::{File, Metadata};

    pub fn standard_stream_to(_file: &Metadata) -> Option<File> {
        None
    }

    pub fn can_stand_in(_draft: &Metadata, _file: &Metadata) -> bool {
        true
    }
}
