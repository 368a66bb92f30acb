//! A panic is a fault of ours, and costs the GM one command instead of the evening.

use super::Session;
use crate::base::error::{Result, fail};
use std::panic::{AssertUnwindSafe, catch_unwind};

impl Session {
    /// Does `work`. If that panics, whatever it may have left half done is made afresh from what is saved.
    pub(super) fn surviving<T>(&mut self, work: impl FnOnce(&mut Session) -> Result<T>) -> Result<T> {
        let (asker, rules, seat) = (self.asker.clone(), self.rules.clone(), self.seat.clone());
        let (forced_system, systems) = (rules.forced_system.borrow().clone(), self.loaded.systems.clone());
        if let Ok(result) = catch_unwind(AssertUnwindSafe(|| work(self))) {
            return result;
        }
        self.campaign.roll_back();
        rules.forced_system.replace(forced_system);
        (self.asker, self.rules, self.replays) = (asker, rules, Default::default());
        (self.seat, self.shelf) = (seat, None);
        self.lines.clear();
        self.trace.clear();
        self.rebuild(systems)?;
        fail!("internal-fault")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::host::hooks::{Class, Live, Member, field};
    use crate::host::rules::files::Files;

    struct Faulty;

    impl Class for Faulty {
        const NAME: &str = "Faulty";
        const HELP: &str = "";
        const MEMBERS: &[&[Member<Self>]] = &[&[field("fault", "nil", "", |_, _| panic!("a fault of the host"))]];
    }

    #[test]
    fn a_panic_under_a_script_fails_one_command_and_saves_nothing() {
        let mut session = Session::in_memory(&crate::parts::PARTS, Files::default(), 1, true).unwrap();
        let code = "pcall(string.gsub, 'x', '.', function() return ctx.fault end)";
        let result = session.surviving(|session| {
            session.locked(|session| {
                session.execute("new Bob")?;
                session.transact(&|play| play.rules.scripts.evaluate(play, code, Live::object(Faulty))?.to_value())
            })
        });
        assert!(result.unwrap_err().to_string().contains("a fault of its own"));
        assert!(session.run("show bob").unwrap().result.is_err());
        assert!(session.run("attack ada scav_1").unwrap().result.is_ok());
        assert!(!crate::host::rules::reach::is_script_running());
    }
}
