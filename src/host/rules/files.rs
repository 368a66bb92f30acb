//! Where rules are read from: the copies built into the program, and the campaign's folder, which mirrors them.

use super::books::{BY_ENTRY, Books};
use super::bulk;
use super::reach;
use super::settings::CONFIG_FILE;
use crate::base::error::{Error, Place, Result, error};
use crate::base::names::{self, Id};
use crate::base::text::{Text, msg};
use crate::base::{built_in, decode};
use indexmap::IndexMap;
use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;
use walkdir::{DirEntry, WalkDir};

/// The largest file that is read, in bytes.
pub const MAX_FILE: u64 = 32 << 20;
/// How an export starts that is too large to be written as tables. It is read whatever its size, up to what SQLite
/// can save in one step.
pub const PACKED: &str = "packed = ";
const MAX_PACKED: u64 = 1_000_000_000;
/// How many files are looked at for a name like that of a missing one.
const MAX_NEIGHBOURS: usize = 1000;

#[derive(Clone, Debug)]
pub struct Source {
    /// The name that errors show: a path from the campaign's folder, with `/` on every platform.
    pub name: String,
    pub text: Cow<'static, str>,
    pub built_in: bool,
    /// The memory that parsing it may take, in bytes.
    pub room: usize,
}

/// Where a missing file was looked for, and what is there by a like name.
fn whereabouts(path: &Path) -> Text {
    let folder = std::path::absolute(path).unwrap_or_default().with_file_name("");
    let others = folder.read_dir().into_iter().flatten().flatten().take(MAX_NEIGHBOURS);
    let others: Vec<Id> = others.map(|other| other.file_name().to_string_lossy().into()).collect();
    let advice = names::did_you_mean(names::nearest(&path.file_name().unwrap_or_default().to_string_lossy(), &others));
    msg!("file-looked-for", folder = folder.display().to_string(), advice = advice)
}

impl Source {
    pub fn read(path: &Path) -> Result<Source> {
        let name = path.display().to_string();
        if reach::is_script_running() { Err(reach::refusal(&name)) } else { Source::read_as(path, name) }
    }

    pub fn read_as(path: &Path, name: String) -> Result<Source> {
        let bytes = Source::bytes(path, &name)?;
        Source::from_bytes(name, &bytes)
    }

    fn bytes(path: &Path, name: &str) -> Result<Vec<u8>> {
        let unusable = |cause| Error::file(Path::new(name), cause);
        let mut file = std::fs::File::open(path)
            .map_err(|cause| unusable(cause).advising((!path.exists()).then(|| whereabouts(path))))?;
        let mut bytes = Vec::new();
        let size = file.metadata().map_err(unusable)?.len();
        (&mut file).take(PACKED.len() as u64).read_to_end(&mut bytes).map_err(unusable)?;
        let limit = if bytes == PACKED.as_bytes() { MAX_PACKED } else { MAX_FILE };
        bytes.reserve_exact(if size > limit { 0 } else { size as usize });
        if size > limit
            || file.take(limit).read_to_end(&mut bytes).map(|_| bytes.len()).map_err(unusable)? as u64 > limit
        {
            return Err(error!("file-too-big", limit = limit >> 20).at(Place::file(name)));
        }
        Ok(bytes)
    }

    pub fn from_bytes(name: String, bytes: &[u8]) -> Result<Source> {
        let Some(text) = decode::text(bytes) else { return Err(error!("file-not-utf8").at(Place::file(name))) };
        Ok(Source { name, room: bulk::room_for(bytes.len()), text: text.into(), built_in: false })
    }

    pub fn inline(name: &str, text: &str) -> Source {
        Source {
            name: name.to_owned(),
            text: text.to_owned().into(),
            built_in: false,
            room: bulk::room_for(text.len()),
        }
    }

    pub fn line(&self, line: usize) -> Place {
        Place::line(&self.name, &self.text, line)
    }

    pub fn offset(&self, offset: usize) -> Place {
        Place::offset(&self.name, &self.text, offset)
    }
}

pub fn built_in_file(name: &str) -> Option<Source> {
    Some(Source { name: name.to_owned(), text: built_in::text(name)?.into(), built_in: true, room: usize::MAX })
}

pub fn built_in(prefix: &str) -> Vec<Source> {
    built_in::names(prefix).iter().filter_map(|name| built_in_file(name)).collect()
}

/// The folders of a campaign that hold rules.
pub const RULE_FOLDERS: [&str; 4] = ["scripts", "rules", "tables", PACKS];
/// Each folder in this one is a pack: a manifest, and `scripts/` and `rules/` of its own.
pub const PACKS: &str = "packs";

/// The GM's own files.
#[derive(Clone, Debug, Default)]
pub struct Files {
    pub campaign: Option<PathBuf>,
    /// Scripts given with `--script`.
    pub extra_scripts: Vec<PathBuf>,
    /// Files that are held in memory, by a test or by the demo. They count as the campaign's.
    pub inline: Vec<Source>,
    /// Empty until the files are first read.
    pub snapshot: Arc<Snapshot>,
    /// Empty until the rules are loaded.
    pub packs: PackOrder,
    pub books: Books,
}

/// Each pack's folder, in the order that they load, with those of all the packs that it builds on.
pub type PackOrder = IndexMap<String, Vec<String>>;

/// The files as they were when the rules were loaded. Data is parsed on first use, and must not be a later edit.
#[derive(Clone, Debug, Default)]
pub struct Snapshot {
    stamps: Stamps,
    is_taken: bool,
    campaign: BTreeMap<String, Result<Source>>,
    extra_scripts: Vec<Source>,
}

/// Each file's size and time of change, to tell that one has been saved.
pub type Stamps = Vec<(PathBuf, u64, Option<SystemTime>)>;

/// A file's name within its pack, or within the campaign.
pub fn within_pack(name: &str) -> &str {
    pack_of(name).map_or(name, |pack| &name[pack.len()..])
}

/// The `packs/NAME/` that a file's name starts with.
pub fn pack_of(name: &str) -> Option<&str> {
    let pack = name.strip_prefix(PACKS)?.strip_prefix('/')?.split_once('/')?.0;
    Some(&name[..PACKS.len() + pack.len() + 2])
}

impl Files {
    /// The state of the files on disk now.
    pub fn stamps(&self) -> Result<Stamps> {
        let names = || [CONFIG_FILE].into_iter().chain(RULE_FOLDERS);
        let roots = self.campaign.iter().flat_map(|root| names().map(|name| root.join(name)));
        // Editors keep their swap and lock files under hidden names.
        let visible = |entry: &DirEntry| entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.');
        let wanted = |entry: &DirEntry| visible(entry) && !reach::escapes_pack(self.campaign.as_deref(), entry);
        let mut stamps = Vec::new();
        for root in roots.chain(self.extra_scripts.iter().cloned()).filter(|root| root.exists()) {
            for entry in WalkDir::new(&root).follow_links(true).sort_by_file_name().into_iter().filter_entry(wanted) {
                let found = entry.and_then(|entry| Ok((entry.metadata()?, entry.into_path())));
                let (metadata, path) = found.map_err(|cause| Error::file(&root, cause))?;
                stamps.extend(metadata.is_file().then(|| (path, metadata.len(), metadata.modified().ok())));
            }
        }
        Ok(stamps)
    }

    /// The state that they were in when they were read.
    pub fn stamps_when_read(&self) -> &Stamps {
        &self.snapshot.stamps
    }

    /// The same files, read from disk afresh.
    pub fn reread(&self) -> Result<Files> {
        let stamps = self.stamps()?;
        let mut campaign = BTreeMap::new();
        for (path, ..) in &stamps {
            let inside = self.campaign.as_ref().and_then(|root| path.strip_prefix(root).ok());
            let name = itertools::join(inside.into_iter().flatten().map(|part| part.to_string_lossy()), "/");
            if name == CONFIG_FILE || name.split_once('/').is_some_and(|(folder, _)| RULE_FOLDERS.contains(&folder)) {
                let source = Source::read_as(path, name.clone());
                campaign.insert(name, source.map(|source| Source { room: bulk::CAMPAIGN_ROOM, ..source }));
            }
        }
        // A script that the campaign loads anyway would define everything twice.
        let in_campaign = |path: &PathBuf| {
            let root = self.campaign.as_ref().and_then(|root| root.join("scripts").canonicalize().ok());
            root.zip(path.canonicalize().ok()).is_some_and(|(root, path)| path.starts_with(root))
        };
        let extra = self.extra_scripts.iter().filter(|path| !in_campaign(path)).map(|path| Source::read(path));
        let snapshot = Snapshot { extra_scripts: extra.collect::<Result<_>>()?, stamps, campaign, is_taken: true };
        let books = Books::open(&self.books.library, &self.books.wanted);
        Ok(Files { snapshot: Arc::new(snapshot), books, ..self.clone() })
    }

    pub fn is_read(&self) -> bool {
        self.snapshot.is_taken
    }

    pub fn on_disk(&self) -> impl Iterator<Item = &Source> {
        self.snapshot.campaign.values().flatten()
    }

    pub fn extra_sources(&self) -> &[Source] {
        &self.snapshot.extra_scripts
    }

    /// Adds a file in memory, in place of any of that name.
    pub fn hold(&mut self, file: Source) {
        self.inline.retain(|other| other.name != file.name);
        self.inline.push(file);
    }

    /// The files as they were read, but for some of the campaign's.
    pub fn without(&self, names: &[&str]) -> Files {
        let (mut files, mut snapshot) = (self.clone(), Snapshot::clone(&self.snapshot));
        files.inline.retain(|file| !names.contains(&file.name.as_str()));
        snapshot.campaign.retain(|name, _| !names.contains(&name.as_str()));
        Files { snapshot: Arc::new(snapshot), ..files }
    }

    /// The files under a folder such as `scripts/`, in order: the packs', then the campaign's own.
    pub fn own_names(&self, folder: &str) -> Vec<String> {
        let names = self.inline.iter().map(|file| &file.name).chain(self.snapshot.campaign.keys());
        let mut names: Vec<String> = names.filter(|name| within_pack(name).starts_with(folder)).cloned().collect();
        let rank = |name: &str| pack_of(name).map_or(usize::MAX, |pack| self.packs.get_index_of(pack).unwrap_or(0));
        names.sort_by(|a, b| (rank(a), a).cmp(&(rank(b), b)));
        names.dedup();
        names
    }

    /// Whether one pack requires another, even through a third.
    pub fn builds_on(&self, pack: &str, other: &str) -> bool {
        self.packs.get(pack).is_some_and(|under| under.iter().any(|folder| folder == other))
    }

    pub fn own_file(&self, name: &str) -> Result<Option<Source>> {
        match self.inline.iter().find(|file| file.name == name) {
            Some(file) => Ok(Some(file.clone())),
            None => self.snapshot.campaign.get(name).cloned().transpose(),
        }
    }

    /// The campaign's file of this name, or else the built-in one.
    pub fn file(&self, name: &str) -> Result<Option<Source>> {
        Ok(self.own_file(name)?.or_else(|| built_in_file(name)))
    }

    /// `rules/NAME.toml` and every TOML file under `rules/NAME/`: the built-in ones, the books', the packs', then the
    /// campaign's.
    pub fn data(&self, name: &str) -> Result<Vec<Source>> {
        let (file, folder) = (format!("rules/{name}.toml"), format!("rules/{name}/"));
        let wanted = |name: &str| name == file || name.starts_with(&folder) && name.ends_with(".toml");
        let built_in = built_in::names(&format!("rules/{name}"));
        let mut sources: Vec<Source> =
            built_in.iter().filter(|name| wanted(name)).filter_map(|name| built_in_file(name)).collect();
        if !BY_ENTRY.contains(&name) {
            sources.extend(self.books.files(name)?.into_iter().map(|(_, source)| source));
        }
        for name in self.own_names("rules/").iter().filter(|name| wanted(within_pack(name))) {
            sources.extend(self.own_file(name)?);
        }
        Ok(sources)
    }

    /// A file that the GM names in a command: from the current folder, or else from the campaign's. A script can name only the
    /// campaign's.
    pub fn named(&self, path: &str) -> Result<Source> {
        if let Some(file) = self.inline.iter().find(|file| file.name == path) {
            return Ok(file.clone());
        }
        Source::from_bytes(path.to_owned(), &self.named_bytes(path)?)
    }

    /// The same, for one that is no text.
    pub fn named_bytes(&self, path: &str) -> Result<Vec<u8>> {
        if reach::is_a_scripts(path) {
            return Source::bytes(&reach::named(self.campaign.as_deref(), path)?, path);
        }
        match self.campaign.as_ref().map(|root| root.join(path)) {
            Some(inside) if inside.is_file() && !Path::new(path).is_file() => Source::bytes(&inside, path),
            _ => Source::bytes(Path::new(path), path),
        }
    }
}
