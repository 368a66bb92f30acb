//! Where rules are read from: the copies built into the program, and the campaign's folder, which mirrors them.

use crate::error::{Error, Place, Result, error};
use rust_embed::Embed;
use std::borrow::Cow;
use std::io::Read;
use std::path::{Path, PathBuf};

/// The largest file that is read, in bytes.
pub const MAX_FILE: u64 = 32 << 20;

#[derive(Embed)]
#[folder = "scripts/"]
#[prefix = "scripts/"]
struct BuiltInScripts;

#[derive(Embed)]
#[folder = "rules/"]
#[prefix = "rules/"]
struct BuiltInRules;

#[derive(Clone, Debug)]
pub struct Source {
    /// The name that errors show: a path from the campaign's folder, with `/` on every platform.
    pub name: String,
    pub text: Cow<'static, str>,
    pub built_in: bool,
}

impl Source {
    pub fn read(path: &Path) -> Result<Source> {
        Source::read_as(path, path.display().to_string())
    }

    /// Reads UTF-8 or, where a byte-order mark says so, UTF-16.
    fn read_as(path: &Path, name: String) -> Result<Source> {
        let unusable = |cause| Error::file(Path::new(&name), cause);
        let file = std::fs::File::open(path).map_err(unusable)?;
        let mut bytes = Vec::new();
        let size = file.metadata().map_err(unusable)?.len();
        if size > MAX_FILE || file.take(MAX_FILE + 1).read_to_end(&mut bytes).map_err(unusable)? as u64 > MAX_FILE {
            return Err(error!("file-too-big", limit = MAX_FILE >> 20).at(Place::file(name)));
        }
        let (text, _, malformed) = encoding_rs::UTF_8.decode(&bytes);
        if let Some(offset) = text.find(char::REPLACEMENT_CHARACTER).filter(|_| malformed) {
            return Err(error!("file-not-utf8").at(Place::offset(name, &text, offset)));
        }
        Ok(Source { name, text: text.into_owned().into(), built_in: false })
    }

    pub fn inline(name: &str, text: &str) -> Source {
        Source { name: name.to_owned(), text: text.to_owned().into(), built_in: false }
    }

    pub fn line(&self, line: usize) -> Place {
        Place::line(&self.name, &self.text, line)
    }

    pub fn offset(&self, offset: usize) -> Place {
        Place::offset(&self.name, &self.text, offset)
    }
}

pub fn built_in_file(name: &str) -> Option<Source> {
    let text = match BuiltInScripts::get(name).or_else(|| BuiltInRules::get(name))?.data {
        Cow::Borrowed(bytes) => String::from_utf8_lossy(bytes),
        Cow::Owned(bytes) => String::from_utf8_lossy(&bytes).into_owned().into(),
    };
    Some(Source { name: name.to_owned(), text, built_in: true })
}

/// The names of the built-in files that start with `prefix`, in order.
pub fn built_in_names(prefix: &str) -> Vec<String> {
    let names: Box<dyn Iterator<Item = Cow<str>>> =
        if prefix.starts_with("scripts") { Box::new(BuiltInScripts::iter()) } else { Box::new(BuiltInRules::iter()) };
    let mut names: Vec<String> = names.filter(|name| name.starts_with(prefix)).map(Cow::into_owned).collect();
    names.sort();
    names
}

pub fn built_in(prefix: &str) -> Vec<Source> {
    built_in_names(prefix).iter().filter_map(|name| built_in_file(name)).collect()
}

/// The GM's own files.
#[derive(Clone, Debug, Default)]
pub struct Files {
    pub campaign: Option<PathBuf>,
    /// Scripts given with `--script`.
    pub extra_scripts: Vec<PathBuf>,
    /// Files that a test writes out in full. They count as the campaign's.
    pub inline: Vec<Source>,
}

impl Files {
    /// The campaign's files under a folder such as `scripts/`, by name, in order.
    pub fn own_names(&self, folder: &str) -> Result<Vec<String>> {
        let mut names: Vec<String> = self.inline.iter().map(|file| file.name.clone()).collect();
        names.retain(|name| name.starts_with(folder));
        if let Some(root) = self.campaign.as_ref().filter(|root| root.join(folder).is_dir()) {
            // Editors keep their swap and lock files under hidden names.
            let visible = |entry: &walkdir::DirEntry| !entry.file_name().to_string_lossy().starts_with('.');
            for entry in walkdir::WalkDir::new(root.join(folder)).follow_links(true).into_iter().filter_entry(visible) {
                let entry = entry.map_err(|cause| Error::file(Path::new(folder), cause))?;
                if let (true, Ok(path)) = (entry.file_type().is_file(), entry.path().strip_prefix(root)) {
                    names.push(itertools::join(path.iter().map(|part| part.to_string_lossy()), "/"));
                }
            }
        }
        names.sort();
        names.dedup();
        Ok(names)
    }

    pub fn own_file(&self, name: &str) -> Result<Option<Source>> {
        if let Some(file) = self.inline.iter().find(|file| file.name == name) {
            return Ok(Some(file.clone()));
        }
        let path = self.campaign.as_ref().map(|root| root.join(name)).filter(|path| path.is_file());
        path.map(|path| Source::read_as(&path, name.to_owned())).transpose()
    }

    /// The campaign's file of this name, or else the built-in one.
    pub fn file(&self, name: &str) -> Result<Option<Source>> {
        Ok(self.own_file(name)?.or_else(|| built_in_file(name)))
    }

    /// `rules/NAME.toml` and every TOML file under `rules/NAME/`: the built-in ones, then the campaign's.
    pub fn data(&self, name: &str) -> Result<Vec<Source>> {
        let (file, folder) = (format!("rules/{name}.toml"), format!("rules/{name}/"));
        let mut sources: Vec<Source> = built_in_file(&file).into_iter().chain(built_in(&folder)).collect();
        for name in [file].into_iter().chain(self.own_names(&folder)?) {
            sources.extend(self.own_file(&name)?);
        }
        sources.retain(|source| source.name.ends_with(".toml"));
        Ok(sources)
    }

    /// A file that the GM names in a command: from the current folder, or else from the campaign's.
    pub fn named(&self, path: &str) -> Result<Source> {
        match self.own_file(path)? {
            Some(source) if !Path::new(path).is_file() => Ok(source),
            _ => Source::read(Path::new(path)),
        }
    }
}
