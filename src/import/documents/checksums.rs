//! Whether a file of LevelDB is intact. The library passes over what fails its checksum, and says nothing.

use crc32c::{crc32c, crc32c_append};

const LOG_BLOCK: usize = 32 << 10;
/// A checksum, a length and a type.
const LOG_HEADER: usize = 7;
const TABLE_FOOTER: usize = 48;

/// A checksum as it is written.
fn masked(checksum: u32) -> [u8; 4] {
    checksum.rotate_right(15).wrapping_add(0xa282_ead8).to_le_bytes()
}

/// A log is blocks of records, padded with zeros.
pub fn is_whole_log(bytes: &[u8]) -> bool {
    let is_whole = |mut rest: &[u8]| {
        while rest.iter().any(|byte| *byte != 0) {
            let length = rest.get(4..6).map_or(0, |length| u16::from_le_bytes([length[0], length[1]]));
            match rest.split_at_checked(LOG_HEADER + usize::from(length)) {
                Some((record, after)) if record[..4] == masked(crc32c(&record[LOG_HEADER - 1..])) => rest = after,
                _ => return false,
            }
        }
        true
    };
    bytes.chunks(LOG_BLOCK).all(is_whole)
}

/// A table is blocks that each end in their checksum, which is enough to find them, and then a footer.
pub fn is_whole_table(bytes: &[u8]) -> bool {
    let (mut rest, mut checksum) = (&bytes[..bytes.len().saturating_sub(TABLE_FOOTER)], 0);
    while let Some((byte, after)) = rest.split_first() {
        (checksum, rest) = (crc32c_append(checksum, &[*byte]), after);
        match rest.strip_prefix(&masked(checksum)) {
            Some([]) => return true,
            Some(after) => (checksum, rest) = (0, after),
            None => {}
        }
    }
    false
}
