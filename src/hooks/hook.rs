//! The declaration of a hook, from which its checks, its help and its editor types all come.

use crate::names::Id;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HookKind {
    /// Rules `modify` a number.
    Number,
    /// Rules `modify` a set of ids, each with a rating.
    Set,
    /// Rules react `on` it, and then make their `offers`.
    Event,
    /// One rule may `replace` the step.
    Step,
}

impl HookKind {
    /// The section of a definition in which its handlers go.
    pub fn section(self) -> &'static str {
        match self {
            HookKind::Number | HookKind::Set => "modify",
            HookKind::Event => "on",
            HookKind::Step => "replace",
        }
    }

    /// What its handlers are called with.
    pub fn parameters(self) -> &'static str {
        match self {
            HookKind::Number => "ctx, number",
            HookKind::Set => "ctx, set",
            HookKind::Event | HookKind::Step => "ctx",
        }
    }
}

#[derive(Clone, Debug)]
pub struct Hook {
    pub id: Id,
    pub kind: HookKind,
    /// What it adds to `ctx`, as `name:Type` words in LuaCATS. A type that ends in `?` may be nil.
    pub fields: Id,
    pub help: Id,
}

impl Hook {
    pub const fn new(id: &'static str, kind: HookKind, fields: &'static str, help: &'static str) -> Hook {
        Hook { id: Id::new_static(id), kind, fields: Id::new_static(fields), help: Id::new_static(help) }
    }

    pub const fn number(id: &'static str, fields: &'static str, help: &'static str) -> Hook {
        Hook::new(id, HookKind::Number, fields, help)
    }

    pub const fn set(id: &'static str, fields: &'static str, help: &'static str) -> Hook {
        Hook::new(id, HookKind::Set, fields, help)
    }

    pub const fn event(id: &'static str, fields: &'static str, help: &'static str) -> Hook {
        Hook::new(id, HookKind::Event, fields, help)
    }

    /// Each field's name and type.
    pub fn fields(&self) -> impl Iterator<Item = (&str, &str)> + Clone {
        self.fields.split_ascii_whitespace().filter_map(|field| field.split_once(':'))
    }

    pub fn has_field(&self, name: &str) -> bool {
        self.fields
            .split_ascii_whitespace()
            .any(|field| field.strip_prefix(name).is_some_and(|rest| rest.starts_with(':')))
    }
}

/// Declares a module's hooks as statics, and lists them in `HOOKS` for the catalogue.
macro_rules! declare_hooks {
    ($($name:ident = $hook:expr;)*) => {
        $(pub static $name: $crate::hooks::Hook = $hook;)*
        pub static HOOKS: &[&$crate::hooks::Hook] = &[$(&$name),*];
    };
}
pub(crate) use declare_hooks;
