//! How much one import takes. The largest that GMs have is a twentieth of this.

use crate::base::error::{Error, Place, Result, error};
use crate::host::rules::bulk;
use std::path::Path;

/// Of a zip, pictures included.
pub const MAX_ZIP: u64 = 2 << 30;
pub const MAX_FILES: usize = 100_000;
/// Of the files that are read, and of what a database holds once it is unpacked.
pub const MAX_BYTES: u64 = 128 << 20;

pub fn too_big(path: &Path) -> Error {
    let error = error!("book-too-big", files = MAX_FILES, size = MAX_BYTES >> 20, zip = MAX_ZIP >> 30);
    error.at(Place::file(path.display().to_string()))
}

/// The bytes that an import has read, and the memory that it keeps of them until its end.
#[derive(Default)]
pub struct Room {
    read: usize,
    kept: usize,
}

impl Room {
    pub fn take(&mut self, read: usize, kept: usize, file: &str) -> Result<()> {
        let after = Room { read: self.read + read, kept: self.kept + kept };
        if after.kept > bulk::room_for(after.read) {
            return Err(bulk::too_dense(file));
        }
        *self = after;
        Ok(())
    }
}
