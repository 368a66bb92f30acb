//! Data of which a command uses little. Each built-in entry is parsed when it is first wanted. The GM's are read at
//! once, so that a fault in one is not hidden.

use super::ById;
use super::files::Source;
use crate::base::built_in;
use crate::base::error::Result;
use crate::base::names::Id;
use std::cell::OnceCell;

pub struct Entry<T> {
    /// The TOML of a built-in one.
    text: &'static str,
    value: OnceCell<T>,
}

impl<T> From<T> for Entry<T> {
    fn from(value: T) -> Entry<T> {
        Entry { text: "", value: value.into() }
    }
}

impl<T> Entry<T> {
    pub fn built_in(text: &'static str) -> Entry<T> {
        Entry { text, value: OnceCell::new() }
    }

    /// `read` is given a file that holds this entry alone.
    #[inline]
    pub fn get(&self, read: impl FnOnce(&Source) -> Result<T>) -> Result<&T> {
        if let Some(value) = self.value.get() {
            return Ok(value);
        }
        let value = read(&Source { name: "rules".into(), text: self.text.into(), built_in: true, room: usize::MAX })?;
        Ok(self.value.get_or_init(|| value))
    }
}

/// The id and text of each entry of a built-in file: `id = …` at its top, or `[id]` with its `[id.part]`s.
pub fn in_built_in(file: &str) -> Vec<(Id, &'static str)> {
    cut(built_in::text(file).unwrap_or_default(), "[")
}

/// The same for a text in which each table's id follows `header`.
pub fn cut(text: &'static str, header: &str) -> Vec<(Id, &'static str)> {
    let (mut starts, mut has_tables) = (Vec::new(), false);
    for start in [0].into_iter().chain(memchr::memchr_iter(b'\n', text.as_bytes()).map(|at| at + 1)) {
        let is_header = text.as_bytes().get(start) == Some(&b'[');
        has_tables |= is_header;
        if is_header || !has_tables {
            let line = &text[start + if is_header { header.len() } else { 0 }..];
            let bare = line.bytes().take_while(|byte| byte.is_ascii_alphanumeric() || *byte == b'_').count();
            let id = line.strip_prefix('"').and_then(|rest| rest.split('"').next()).unwrap_or(&line[..bare]);
            if !id.is_empty() && starts.last().is_none_or(|(last, _)| *last != id) {
                starts.push((id, start));
            }
        }
    }
    let ends = starts.iter().skip(1).map(|(_, start)| *start).chain([text.len()]);
    starts.iter().zip(ends).map(|((id, start), end)| (Id::new_static(id), &text[*start..end])).collect()
}

/// The entries of some files. `read_own` reads those of the GM, which shadow the built-in ones.
pub fn of<T>(sources: Vec<Source>, read_own: impl FnOnce(Vec<Source>) -> Result<ById<T>>) -> Result<ById<Entry<T>>> {
    let (mut entries, mut own) = (ById::default(), Vec::new());
    for source in sources {
        if !source.built_in {
            own.push(source);
            continue;
        }
        for (id, text) in in_built_in(&source.name) {
            entries.insert(id, Entry::built_in(text));
        }
    }
    for (id, value) in read_own(own)? {
        entries.insert(id, value.into());
    }
    Ok(entries)
}
