//! Telling whether two runs of a stage left the game alike, so that exact odds can follow them as one.

use super::state::{Edit, Edits, Key};
use rustc_hash::FxBuildHasher;
use std::hash::BuildHasher;
use std::rc::Rc;

/// Decides whether a record that can blur may do so here.
pub type MayBlur<'a> = &'a dyn Fn(&Key) -> bool;

impl Edit {
    fn same_record(&self, other: &Edit) -> bool {
        match (&self.record, &other.record) {
            (Some(a), Some(b)) => Rc::ptr_eq(a, b) || a.equals(&**b),
            (a, b) => a.is_none() && b.is_none(),
        }
    }

    fn is_unchanged(&self) -> bool {
        self.record.as_ref().zip(self.original.as_ref()).is_some_and(|(record, original)| record.equals(&**original))
    }

    /// Its outline, if nothing else of it is to be compared.
    fn outline(&self, key: &Key, may_blur: MayBlur) -> Option<u64> {
        self.record.as_ref()?.blurred_outline().filter(|_| self.blurred.is_some() || may_blur(key))
    }

    /// What is compared of it; `None` if that is as in the state.
    fn digest(&self, key: &Key, may_blur: MayBlur) -> Option<u64> {
        match self.outline(key, may_blur) {
            Some(outline) => {
                (self.original.as_ref().and_then(|one| one.blurred_outline()) != Some(outline)).then_some(outline)
            }
            None if self.is_unchanged() => None,
            None => Some(self.record.as_ref().map_or(0, |record| record.digest())),
        }
    }
}

impl Edits {
    /// Equal for edits that are [`Edits::alike`].
    pub fn digest(&self, may_blur: MayBlur) -> u64 {
        let digests = self.0.iter().filter_map(|(key, edit)| Some((key, edit.digest(key, may_blur)?)));
        digests.fold(0, |sum, entry| sum.wrapping_add(FxBuildHasher.hash_one(entry)))
    }

    pub fn alike(&self, other: &Edits, may_blur: MayBlur) -> bool {
        let covered = |one: &Edits, other: &Edits| {
            one.0.iter().all(|(key, edit)| match (other.0.get(key), edit.outline(key, may_blur)) {
                (None, _) => edit.digest(key, may_blur).is_none(),
                (Some(twin), Some(outline)) => twin.outline(key, may_blur) == Some(outline),
                (Some(twin), None) => edit.same_record(twin),
            })
        };
        Rc::ptr_eq(&self.0, &other.0) || covered(self, other) && covered(other, self)
    }

    /// Whether no rule could tell them apart, nor exact odds: the same records are blurred in both.
    pub fn interchangeable(&self, other: &Edits) -> bool {
        let blurs_as = |one: &Edits, other: &Edits| {
            one.0.iter().all(|(key, edit)| edit.blurred == other.0.get(key).and_then(|twin| twin.blurred))
        };
        blurs_as(self, other) && blurs_as(other, self) && self.alike(other, &|_| false)
    }

    /// Makes these edits stand for `other` too, by blurring the records in which they differ.
    pub fn absorb(&mut self, other: &Edits, stage: &'static str) {
        let mut changed = Vec::new();
        for (key, edit) in self.0.iter().filter(|(_, edit)| edit.blurred.is_none()) {
            let twin = other.0.get(key);
            let same = twin.map_or_else(|| edit.is_unchanged(), |twin| edit.same_record(twin));
            let blurred = twin.and_then(|twin| twin.blurred).or((!same).then_some(stage));
            changed.extend(blurred.map(|_| (key.clone(), Edit { blurred, ..edit.clone() })));
        }
        for (key, edit) in other.0.iter().filter(|(key, _)| !self.0.contains_key(*key)) {
            let blurred = edit.blurred.or((!edit.is_unchanged()).then_some(stage));
            changed.push((key.clone(), Edit { blurred, ..edit.clone() }));
        }
        if !changed.is_empty() {
            self.own().extend(changed);
        }
    }
}
