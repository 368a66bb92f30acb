//! Ctrl-C while a command runs: long work polls for it, and gives up cleanly.

use std::sync::atomic::{AtomicBool, Ordering};

static REQUESTED: AtomicBool = AtomicBool::new(false);

/// From now on, Ctrl-C abandons the command instead of ending the program.
pub fn listen() {
    // Without a handler Ctrl-C simply ends the program, which loses nothing.
    _ = ctrlc::set_handler(|| REQUESTED.store(true, Ordering::Relaxed));
}

pub fn is_requested() -> bool {
    REQUESTED.load(Ordering::Relaxed)
}

pub fn clear() {
    REQUESTED.store(false, Ordering::Relaxed);
}
