//! The files that commands such as `house` add to the campaign. They are no part of its history, so `undo` can take
//! them back only while the game stays open.

use super::Session;
use crate::campaign::StepId;
use crate::campaign::whole_file::{self, Existing};
use crate::error::{Error, Result, error, fail};
use crate::rules::files::Source;

struct Addition {
    line: String,
    files: Vec<Source>,
    /// The last step before it.
    after: StepId,
}

#[derive(Default)]
pub(super) struct Additions {
    done: Vec<Addition>,
    undone: Vec<Addition>,
}

impl Additions {
    /// Anything new ends what `redo` could bring back.
    pub fn forget_undone(&mut self) {
        self.undone.clear();
    }
}

impl Session {
    /// Adds new files to the campaign, if the rules load with them. The demo and tests hold them in memory.
    pub fn add_files(&mut self, new: &[Source]) -> Result<()> {
        self.put_files(new)?;
        self.additions.forget_undone();
        self.additions.done.push(Addition { line: self.line.clone(), files: new.into(), after: self.campaign.head() });
        Ok(())
    }

    /// Takes back the last command, and gives its line. Files that must stay are a [`crate::error::Cause::Ruling`].
    pub fn undo(&mut self) -> Result<Option<String>> {
        let head = self.campaign.head();
        let Some(addition) = self.additions.done.pop_if(|last| last.after == head) else { return self.campaign.undo() };
        self.remove_files(&addition).map_err(Error::for_the_gm)?;
        let line = addition.line.clone();
        self.additions.undone.push(addition);
        Ok(Some(line))
    }

    pub fn redo(&mut self) -> Result<Option<String>> {
        let head = self.campaign.head();
        let Some(addition) = self.additions.undone.pop_if(|last| last.after == head) else {
            return self.campaign.redo();
        };
        self.put_files(&addition.files)?;
        let line = addition.line.clone();
        self.additions.done.push(addition);
        Ok(Some(line))
    }

    fn put_files(&mut self, new: &[Source]) -> Result<()> {
        let mut files = self.rules.files.reread()?;
        for file in new {
            if files.own_names("").contains(&file.name) {
                fail!("script-exists", file = &file.name);
            }
            files.hold(file.clone());
        }
        let (rules, _) = self.rules_from(files)?;
        let Some(folder) = self.rules.files.campaign.clone().filter(|_| !self.is_test) else {
            self.adopt(rules);
            return Ok(());
        };
        for file in new {
            whole_file::write(&folder.join(&file.name), Existing::Keep, &file.text)?;
        }
        self.reload()
    }

    /// Removes nothing that the GM has edited, or that the other rules have come to need.
    fn remove_files(&mut self, addition: &Addition) -> Result<()> {
        let present = self.rules.files.reread()?;
        for file in &addition.files {
            if present.own_file(&file.name)?.is_some_and(|now| now.text != file.text) {
                fail!("undo-keeps-edited", command = &addition.line, file = &file.name);
            }
        }
        let names: Vec<&str> = addition.files.iter().map(|file| file.name.as_str()).collect();
        let rest = present.without(&names);
        let rules = self
            .rules_as_read(rest.clone())
            .map_err(|error| error!("undo-keeps-needed", command = &addition.line, reason = error.report()))?;
        let Some(folder) = present.campaign.as_ref().filter(|_| !self.is_test) else {
            self.adopt(rules.0);
            return Ok(());
        };
        for path in names.iter().map(|name| folder.join(name)).filter(|path| path.exists()) {
            std::fs::remove_file(&path).map_err(|cause| Error::file(&path, cause))?;
        }
        self.load_files(rest)
    }
}
