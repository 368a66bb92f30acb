//! Other tools' files, turned into this program's sheets and profiles.

pub mod foundry;
pub mod json;
