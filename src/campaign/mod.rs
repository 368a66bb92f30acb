//! What happens at the table: the state of the game, its history and where they are kept.

mod history;
mod merge;
mod state;

pub use history::{Campaign, Step};
pub use state::{Change, Draft, Edits, GAME, Key, Record, State};
