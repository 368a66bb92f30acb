//! What happens at the table: the state of the game, its history and where they are kept.

mod history;
mod merge;
mod state;
mod step;
mod store;
pub mod whole_file;

pub use history::Campaign;
pub use state::{Change, Draft, Edits, GAME, Key, Record, State};
pub use step::{Checkpoint, Entry, Patch, Recording, Step, StepId, StepKind};
pub use store::DATABASE_FILE;
