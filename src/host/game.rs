//! What the host asks of the base game. It asks whichever system is in play, since the others keep a 2d20 sheet too.

use super::actor::Period;
use super::command::Command;
use super::hooks::{Context, Cost, Hook, Number, Ratings};
use super::play::Play;
use super::rules::{Rule, Rulebook, Variant};
use crate::base::error::Result;
use crate::base::names::Id;
use crate::base::text::Text;

pub trait Game: Sync {
    /// What a cost comes to for this payer; `None` if they cannot pay that.
    fn quote(
        &self,
        play: &Play,
        cost: &Cost,
        payer: Option<&Id>,
        occasion: &Context,
        purpose: &str,
    ) -> Result<Option<Cost>>;
    /// Pays, or refuses.
    fn pay(&self, play: &Play, cost: &Cost, payer: Option<&Id>, occasion: &Context, purpose: &str) -> Result<()>;
    /// Adds an actor's lasting modifiers to a number. It runs for every number.
    fn adjust(&self, play: &Play, hook: &Hook, context: &Context, number: &mut Number) -> Result<()>;
    fn in_combat(&self, play: &Play) -> Result<bool>;
    /// A period is about to end, for one actor or for all.
    fn period_ending(&self, play: &Play, period: Period) -> Result<()>;
    /// Ends the lasting modifiers that go with a period, which is `whose` alone if that is given.
    fn end_modifiers(&self, play: &Play, actor: &Id, period: Period, whose: Option<&Id>) -> Result<()>;
    /// An actor is about to be taken out of the game.
    fn actor_leaving(&self, play: &Play, actor: &Id) -> Result<()>;
    /// Fails, with what to type, if it is nobody's.
    fn whose_turn(&self, play: &Play) -> Result<Id>;
    /// Whether an id is a term such as a skill, whose name can be typed in several words.
    fn is_term(&self, play: &Play, id: &Id) -> Result<bool>;
    /// What the prompt shows while the base game is in play.
    fn prompt(&self, play: &Play) -> Result<Option<Text>>;
    /// Checks and completes a system that is built on the base game, and gives the commands that follow from it.
    fn vary(&self, rules: &Rulebook, system: &Rule, variant: &mut Variant) -> Result<Vec<Command>>;
    /// A weapon as the item that scripts see.
    fn thing_of(&self, owner: &Id, weapon: &super::actor::Weapon) -> super::hooks::Live;
    /// A weapon's skill as scripts see it.
    fn skill_of(&self, play: &Play, weapon: &super::actor::Weapon) -> Result<Id>;
    /// The rules that come with what an actor has.
    fn gear_rules(&self, play: &Play, actor: &Id) -> Result<Ratings>;
    /// Adds what a tap can do to a panel of any system, for a seat that has a page.
    fn add_actions(&self, play: &Play, panel: &mut super::panel::Panel) -> Result<()>;
    fn enter_demo(&self, play: &Play) -> Result<()>;
}
