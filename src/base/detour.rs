//! How exact odds and simulation leave a run early. A detour travels as an error, and is never shown.

use super::names::Id;

/// Why an enumeration stopped before its end.
#[derive(Clone, Debug, PartialEq)]
pub enum Detour {
    /// This run is too unlikely to follow; its chance joins the residual.
    Negligible,
    /// The work is past the budget, or of a kind that cannot be enumerated.
    TooBig,
    /// Something that a shortcut had merged away was read: start again without that shortcut.
    Forgo(Shortcut),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shortcut {
    /// Adding several pools' totals in one step, or forgetting a pool's dice once they are counted.
    JointTotals,
    /// Merging the equal outcomes of a stage.
    Stages,
    /// Trying a command in a simulated fight without first saving scripts' state, which only a refusal would need.
    Unsaved,
    /// Leaving one record out of the comparison after one stage.
    Blur { stage: &'static str, owner: Id, part: Id },
}
