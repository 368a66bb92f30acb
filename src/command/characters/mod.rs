//! What characters own and become.

mod define;
mod goods;
mod growth;
mod print;
pub mod spreadsheet;
mod trade;

use super::Command;

pub fn commands() -> Vec<Command> {
    let areas = [growth::commands(), print::commands(), goods::commands(), trade::commands(), define::commands()];
    areas.into_iter().flatten().collect()
}
