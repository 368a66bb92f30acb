//! Campaigns on disk, as a GM and a chat bot use them.

mod crashes;
mod database;
mod folder;
mod game;
mod properties;
#[cfg(unix)]
mod sheets;
#[path = "../support/mod.rs"]
mod support;
mod two_processes;
