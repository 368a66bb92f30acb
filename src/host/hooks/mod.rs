//! How rules take part in play: hooks, the numbers and offers that they pass around, and the objects that a script
//! sees. Nothing here knows Lua.

mod context;
mod cost;
pub mod currency;
mod dispatch;
mod explanation;
mod hook;
mod listeners;
mod live;
mod number;
mod object;
mod offers;
mod pool;
mod ratings;
mod script_context;
mod wording;

pub use context::Context;
pub use cost::Cost;
pub use dispatch::blame;
pub use explanation::Explanation;
pub(crate) use hook::declare_hooks;
pub use hook::{Hook, HookKind};
pub use listeners::{Listener, Listeners, Reaction, Role};
pub use live::{Function, Live, Params, Saved};
pub use number::{Number, OpenNumber, OpenSet, Operation};
pub use object::{Class, Found, Member, Members, Object, action, field, method};
pub use offers::{Choice, Offer, Uses, forget_taken};
pub use pool::{ScriptPool, combat_faces, faces};
pub use ratings::{Rating, Ratings};
pub use script_context::{Facts, ScriptContext};
pub use wording::{MAX_TEXT, Wording, text_too_big};
