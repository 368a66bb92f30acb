//! Commands: how they are declared, read and run, and those that are built in. They hold no rules arithmetic.

mod args;
mod call;
pub mod common;
pub mod help;
pub mod line;
mod param;
mod spec;

mod attack;
pub mod campaign;
mod characters;
mod combat;
mod dice;
mod files;
mod inspect;
mod odds;
mod pools;
mod recovery;
mod sheet;
mod show;
pub mod system;
mod tables;
pub mod test;
mod workshop;

pub use args::Args;
pub use call::{Call, all, find, keys, read, run_for_script, split};
pub use param::{Names, Param, SCRIPT_TYPES, Takes, list_items, read_flag, read_integer};
pub use spec::{Command, Parties, Run};

pub fn built_in() -> Vec<Command> {
    let areas = [
        dice::commands(),
        test::commands(),
        tables::commands(),
        attack::commands(),
        pools::commands(),
        combat::commands(),
        recovery::commands(),
        show::commands(),
        sheet::commands(),
        characters::commands(),
        files::commands(),
        inspect::commands(),
        campaign::commands(),
        odds::commands(),
        system::commands(),
        workshop::commands(),
        help::commands(),
    ];
    areas.into_iter().flatten().collect()
}
