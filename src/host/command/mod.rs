//! How a command is declared, read and run.

mod args;
mod call;
pub mod common;
mod find;
mod for_script;
pub mod line;
mod param;
mod phrases;
mod spec;
pub mod usage;

pub use args::{Args, Running, ids_in};
pub use call::{Call, keys, read, run};
pub use find::{all, find, split};
pub use for_script::{run_for_script, run_original};
pub use param::{Names, Param, SCRIPT_TYPES, Takes};
pub use spec::{Command, Parties, Run};
