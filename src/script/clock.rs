//! The backstop for time that no count sees, such as comparing long strings.
//!
//! It is the thread's processor time, so neither a busy machine, a sleeping laptop nor a GM who thinks at a prompt is
//! held against a script. That clock is dear to read, so it is read only when a tick has gone by.

use cpu_time::ThreadTime;
use std::cell::Cell;
use std::sync::Once;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::time::Duration;

const TICK: Duration = Duration::from_millis(100);
/// An unoptimised build is several times slower, and is given as much more time.
const LIMIT: Duration = Duration::from_millis(if cfg!(debug_assertions) { 6000 } else { 1500 });

static TICKS: AtomicU32 = AtomicU32::new(0);

/// The time that one Lua state has spent on the present command.
#[derive(Default)]
pub(super) struct Clock {
    tick: Cell<u32>,
    reading: Cell<Duration>,
    used: Cell<Duration>,
    is_overdue: Cell<bool>,
}

fn read() -> Duration {
    ThreadTime::try_now().map_or(Duration::ZERO, |time| time.as_duration())
}

impl Clock {
    /// Has the ticks go by. Whatever the thread has done until now was no script's work.
    pub fn start(&self) {
        static STARTED: Once = Once::new();
        let ticker = || {
            loop {
                std::thread::sleep(TICK);
                TICKS.fetch_add(1, Relaxed);
            }
        };
        STARTED.call_once(|| _ = std::thread::Builder::new().spawn(ticker));
        self.tick.set(TICKS.load(Relaxed));
        self.reading.set(read());
    }

    /// Puts the time since the last tick down to scripts, if they have been running since the last look.
    #[inline]
    pub fn look(&self, were_running: bool) {
        let tick = TICKS.load(Relaxed);
        if self.tick.replace(tick) != tick {
            let (before, now) = (self.reading.get(), read());
            self.reading.set(now);
            if were_running {
                self.used.update(|used| used + now.saturating_sub(before));
                self.is_overdue.set(self.used.get() > LIMIT);
            }
        }
    }

    pub fn reset(&self) {
        self.used.take();
        self.is_overdue.take();
    }

    pub fn is_overdue(&self) -> bool {
        self.is_overdue.get()
    }
}
