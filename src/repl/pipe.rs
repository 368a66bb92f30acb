//! Commands that come through a pipe.

use crate::base::error::{Error, Result};
use crate::host::command::line::MAX_LINE;
use crate::host::rules::files::Source;
use itertools::Itertools;
use std::io::{BufRead, Read};

/// The whole lines that have come on standard input. Of one that is too long, only enough is kept for it to be refused.
fn arrived() -> std::io::Result<Vec<u8>> {
    let (mut input, mut bytes) = (std::io::stdin().lock(), Vec::new());
    // UTF-16 cannot be cut at a byte.
    if encoding_rs::Encoding::for_bom(input.fill_buf()?).is_some_and(|(encoding, _)| !encoding.is_ascii_compatible()) {
        return input.read_to_end(&mut bytes).map(|_| bytes);
    }
    loop {
        let more = input.fill_buf()?;
        let end = memchr::memrchr2(b'\n', b'\r', more);
        let length = end.map_or(more.len(), |end| end + 1);
        if end.is_some() || bytes.len() < 2 * MAX_LINE {
            bytes.extend(&more[..length]);
        }
        input.consume(length);
        if end.is_some() || length == 0 {
            return Ok(bytes);
        }
    }
}

pub fn piped_lines() -> impl Iterator<Item = Result<String>> {
    let lines = |bytes: std::io::Result<Vec<u8>>| {
        let bytes = bytes.map_err(|cause| Error::file("stdin".as_ref(), cause))?;
        let source = Source::from_bytes("stdin".into(), &bytes)?;
        Ok(source.text.split(['\n', '\r']).map(str::to_owned).collect::<Vec<_>>())
    };
    std::iter::repeat_with(arrived).take_while(|bytes| !bytes.as_ref().is_ok_and(Vec::is_empty)).map(lines).flatten_ok()
}
