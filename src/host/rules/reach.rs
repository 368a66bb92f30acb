//! Which files a script can have the host read: the campaign's own, and no others.

use super::files::PACKS;
use crate::base::error::{Error, Place, Result, error};
use crate::base::names::Id;
use crate::campaign::DATABASE_FILE;
use std::cell::{Cell, RefCell};
use std::path::{Component, Path, PathBuf};
use walkdir::DirEntry;

const MAX_ECHOED: usize = 200;

thread_local! {
    static IS_SCRIPT_RUNNING: Cell<bool> = const { Cell::new(false) };
    static TYPED: RefCell<Vec<Id>> = const { RefCell::new(Vec::new()) };
}

/// Runs a script. Until it returns, every path counts as its own, however many commands lie between.
pub fn as_script<R>(script: impl FnOnce() -> R) -> R {
    struct Restore(bool);
    impl Drop for Restore {
        fn drop(&mut self) {
            IS_SCRIPT_RUNNING.set(self.0);
        }
    }
    let _restore = Restore(IS_SCRIPT_RUNNING.replace(true));
    script()
}

/// Runs `work`, in which a script passes on what the GM has typed. A path among those values stays the GM's.
pub fn passing_on<R>(typed: &[Id], work: impl FnOnce() -> R) -> R {
    struct Restore(Vec<Id>);
    impl Drop for Restore {
        fn drop(&mut self) {
            TYPED.set(std::mem::take(&mut self.0));
        }
    }
    let _restore = Restore(TYPED.replace(typed.to_vec()));
    work()
}

/// Whether it is a script, and not the GM, who names this path.
pub fn is_a_scripts(path: &str) -> bool {
    is_script_running() && !TYPED.with_borrow(|typed| typed.iter().any(|word| word == path))
}

pub fn is_script_running() -> bool {
    IS_SCRIPT_RUNNING.get()
}

/// Where `path` really is, if that is a plain file within `folder`.
fn within(folder: &Path, path: &Path) -> Option<PathBuf> {
    let (folder, path) = (folder.canonicalize().ok()?, path.canonicalize().ok()?);
    // Hidden files are other programs', and closing the database would let go of SQLite's locks on it.
    let is_data = |name: &str| !name.starts_with('.') && !name.to_lowercase().starts_with(DATABASE_FILE);
    let is_own = path.strip_prefix(folder).ok()?.iter().all(|name| is_data(&name.to_string_lossy()));
    (is_own && path.is_file()).then_some(path)
}

/// The campaign's file that a script names, from the current folder or the campaign's. The refusal is the same whatever
/// lies outside, so a script learns nothing of that.
pub fn named(campaign: Option<&Path>, name: &str) -> Result<PathBuf> {
    let find = |root: &Path| {
        let (full, roots) = (std::path::absolute(name).ok()?, [std::path::absolute(root), root.canonicalize()]);
        let from_here = roots.iter().flatten().filter_map(|root| full.strip_prefix(root).ok());
        from_here
            .chain([Path::new(name)])
            .filter(|path| stays_inside(path))
            .find_map(|path| within(root, &root.join(path)))
    };
    campaign.and_then(find).ok_or_else(|| refusal(name))
}

pub fn refusal(name: &str) -> Error {
    error!("file-out-of-reach", file = name.chars().take(MAX_ECHOED).collect::<String>())
}

/// Whether this is a link within a pack that leads out of it. A pack is a stranger's, so that is not followed.
pub fn escapes_pack(campaign: Option<&Path>, entry: &DirEntry) -> bool {
    let is_in_pack = || campaign.is_some_and(|root| entry.path().starts_with(root.join(PACKS)));
    let leads_out = || {
        let pack = entry.path().ancestors().nth(entry.depth() - 1)?.canonicalize().ok()?;
        Some(!entry.path().canonicalize().ok()?.starts_with(pack))
    };
    entry.path_is_symlink() && entry.depth() > 1 && is_in_pack() && leads_out().unwrap_or(true)
}

/// Checks that a script may have a file that the campaign has loaded. The GM may keep a whole folder of rules or a pack
/// elsewhere, and link to a script, but no other link is a way out.
pub fn check_loaded(campaign: Option<&Path>, name: &str) -> Result<()> {
    let Some((root, Ok(real))) = campaign.map(|root| (root, root.join(name).canonicalize())) else { return Ok(()) };
    let folder = super::files::pack_of(name).or(name.split('/').next()).unwrap_or_default();
    let is_script = name.ends_with(".lua") && real.extension().is_some_and(|extension| extension == "lua");
    if is_script || within(root, &real).or_else(|| within(&root.join(folder), &real)).is_some() {
        return Ok(());
    }
    Err(error!("link-out-of-reach").at(Place::file(name)))
}

fn stays_inside(path: &Path) -> bool {
    let deeper = |depth: usize, part| match part {
        Component::Normal(_) => Some(depth + 1),
        Component::CurDir => Some(depth),
        Component::ParentDir => depth.checked_sub(1),
        Component::RootDir | Component::Prefix(_) => None,
    };
    path.components().try_fold(0, deeper).is_some()
}
