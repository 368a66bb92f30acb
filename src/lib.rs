//! Overseer, an unofficial rules host for game masters.
//!
//! The program is driven through its command line, its commands and its Lua API; see the manual under `docs/`.

mod actor;
#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod bench;
mod campaign;
mod characters;
mod check;
mod cli;
mod command;
mod dice;
mod error;
mod fallout;
mod hooks;
mod import;
mod interrupt;
mod names;
mod odds;
mod play;
mod reference;
mod repl;
mod rules;
mod script;
mod session;
mod tables;
mod text;

pub use cli::main;

/// Odds and simulation make millions of small allocations.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;
