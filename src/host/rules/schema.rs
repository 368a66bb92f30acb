//! The fields that each `host` definition takes: the one list behind their checks, the manual and the editor's types.

use crate::host::panel;

/// The version of the Lua API. It goes up when something is added; nothing is ever taken away.
pub const API_VERSION: i64 = 1;

/// A field's name, LuaCATS type and help. A type that ends in `?` is optional.
pub type Field = (&'static str, &'static str, &'static str);

pub struct Definer {
    /// Its name under `host`.
    pub id: &'static str,
    pub help: &'static str,
    pub fields: &'static [&'static [Field]],
}

impl Definer {
    pub fn fields(&self) -> impl Iterator<Item = &'static Field> + Clone {
        self.fields.iter().copied().flatten()
    }
}

const ID: &[Field] = &[("id", "string", "Lower-case letters, digits and underscores.")];

const STATE: &[Field] = &[
    ("state", "table?", "What `ctx.state` holds at first."),
    ("resets", "Period?", "When the saved state starts afresh."),
];

pub const SECTIONS: &[Field] = &[
    ("modify", "ModifyHandlers?", "Changes to numbers and sets, by hook. They may not roll, ask or write."),
    ("on", "OnHandlers?", "Reactions to events, by hook."),
    ("offers", "Offer[]?", "Options that the GM may take."),
    ("replace", "ReplaceHandlers?", "Steps that this rule does in place of the base rules, by hook."),
];

const RULE: &[Field] = &[
    ("name", "string?", "The name that explanations show."),
    ("summary", "string?", "What it does, in a line."),
    ("enabled", "boolean?", "Whether it starts switched on."),
    ("before", "string[]?", "Rules that it must run before."),
    ("after", "string[]?", "Rules that it must run after."),
    ("settings", "table<string, Setting>?", "Settings of its own."),
    ("options", "table<string, Option>?", "Options that it adds to commands, read with `ctx:option`."),
    ("damage_types", "string[]?", "Damage types that exist while it is on, each with a DR of its own."),
    ("item_kinds", "table<string, ItemKind>?", "Kinds of item that exist while it is on, or more keys for known ones."),
    ("fields", "table<string, Field>?", "Fields that it adds to actors' sheets, read with `actor:field`."),
    ("currencies", "table<string, Currency>?", "What a cost can be in, besides `ap`, `luck` and `ammo`."),
    (
        "results",
        "{ test?: table, attack?: table, damage?: table }?",
        "Fields that it adds to those results and their odds, each with its value until `ctx:report` gives another.",
    ),
];

const HELD: &[Field] = &[
    ("as_target", "Sections?", "Handlers that run when the holder is the hook's `target`."),
    ("as_anyone", "Sections?", "Handlers that run whoever the hook is about."),
];

const PERK: &[Field] = &[
    ("ranks", "integer?", "How many times it can be taken; 1 by default."),
    ("requires", "table?", "Least attributes, and `level`, `step`, `not_robot`, `excludes` and `origin`."),
    ("kind", "\"automatic\"|\"choice\"|\"reminder\"?", "How it mainly works; automatic by default."),
    ("picks", "table<string, Question>?", "Decisions made when a rank is taken, and kept in `actor.picks`."),
];

const GRANTS: &[Field] = &[(
    "grants",
    "{ attributes?: integer, skills?: integer, tags?: integer, among?: string[] }?",
    "What each rank gives, for the player to place: +1 to different attributes, skill ranks, tag skills (`among` these).",
)];

const ORIGIN: &[Field] = &[
    ("body_plan", "string?", "Its hit-location table, from `rules/bodies.toml`."),
    ("keywords", "string[]?", "Keywords that its characters have, such as `robot`."),
    ("bonus", "table<string, integer>?", "What it adds to attributes after the points are spent."),
    ("limits", "table<string, integer>?", "Its own highest attributes, and `skills` for its highest rank."),
    ("traits", "integer?", "How many traits its characters pick. Each but the first may be a perk instead."),
    ("packs", "string?", "The group of its equipment packs, in `rules/packs.toml`."),
];

const RATED: &[Field] = &[
    ("rated", "boolean?", "Whether it is written with a number, as Piercing 2 is."),
    ("excludes", "string[]?", "What a weapon cannot have beside it."),
];

const GEAR: &[Field] = &[("items", "string[]", "The kinds and flags of the items that bring it, weapons apart.")];

const SYSTEM: &[Field] = &[
    ("base", "string?", "The system that it plays as, but for what it declares itself."),
    ("without", "string[]?", "The rules and commands that stay out; also `perks`, `traits`, `origins` and `luck`."),
    (
        "attributes",
        "{ id: string, name?: string, code?: string, replaces?: string|string[] }[]?",
        "On 2d20: its own attributes. Between them they replace all seven.",
    ),
    (
        "skills",
        "{ id: string, attribute: string, name?: string, attack?: string, replaces?: string|string[] }[]?",
        "On 2d20: its own skills.",
    ),
    (
        "combat_die",
        "(integer|{ damage?: integer, effects?: integer })[]?",
        "On 2d20: what each face of its combat die is worth, from 1 up.",
    ),
    (
        "pools",
        "table<\"group\"|\"gm\", { name?: string, max?: integer }>?",
        "On 2d20: the names and limits of the two pools of AP.",
    ),
    ("prompt", "(fun(ctx: Context): string|Text|nil)?", "What the prompt shows while it is in play."),
    (
        "check_sheet",
        "(fun(ctx: Context, actor: Actor))?",
        "Fails if the actor's native sheet is wrong. `import` and `edit` call it, whichever system is in play.",
    ),
];

const COMMAND: &[Field] = &[
    ("help", "string", "What it does, in a line."),
    ("example", "string|string[]?", "Lines that `help` shows."),
    ("words", "Word[]?", "Its words, in order."),
    ("options", "table<string, Option>?", "Its `key=value` options."),
    (
        "other_options",
        "boolean?",
        "Whether it takes options of any key. `ctx.args.other_options` lists them as typed, each a `key` and a `value`.",
    ),
    (
        "complete",
        "(fun(ctx: Context, id: string?): string[]?)?",
        "What Tab offers for the word or option of this id or, with none, for the keys of `other_options`. It may only look.",
    ),
    (
        "fallback",
        "boolean?",
        "Whether it gives way to every other script's command of its name, in any system or none.",
    ),
    ("system", "string?", "The system that it belongs to. It shares that system's state."),
    ("rule", "string?", "The rule that it belongs to. It shares that rule's state and switch."),
    ("group", "string?", "The heading that `help` lists it under."),
    ("run", "(fun(ctx: CommandContext): table?)", "Does it, with `ctx.args`. The table returned is its result."),
    ("players", "boolean|Permit?", "Whether players may use it, for their own actors. `true` is `{ whole = true }`."),
];

const HOOK: &[Field] = &[
    ("id", "string", "A prefix, a dot and a name, such as `d6.difficulty`."),
    ("kind", "\"number\"|\"set\"|\"event\"|\"step\"", "What rules can do with it."),
    ("fields", "table<string, string>?", "What it adds to `ctx`, with LuaCATS types; `actor` and `target` are actors."),
    ("help", "string", "When it runs."),
];

const TABLE: &[Field] = &[
    ("name", "string?", "The name that its rolls show."),
    ("dice", "string?", "Its dice; by default, worked out from the rows."),
    ("columns", "string[]?", "The names of a row's `cells`."),
    ("unique", "boolean?", "Whether it is drawn without replacement."),
    (
        "rows",
        "(string|string[]|{ roll?: string|integer, weight?: integer, text?: string, cells?: string[] })[]",
        "Its results: plain, or with their rolls or weights.",
    ),
];

const OVERRIDE: &[Field] =
    &[("id", "string", "The rule or command to change."), ("[string]", "any", "Any field that its definition takes.")];

const FACT: &[Field] = &[("help", "string", "What it means when it is true.")];

pub const OFFER: &[Field] = &[
    ("id", "string", "Its name in `use=`."),
    ("text", "string", "Its line in the menu."),
    ("at", "string", "The event at which it comes up."),
    (
        "owner",
        "\"actor\"|\"target\"|(fun(ctx: AnyContext): Actor?)?",
        "Whose it is, and who pays: by default the holder's, or else the actor's. With nobody, it does not come up.",
    ),
    (
        "cost",
        "table<string, integer>?",
        "What the host charges its owner: `ap`, `luck`, `ammo`, or a declared currency.",
    ),
    ("limit", "table<Period, integer>?", "How often it can be taken, as in `{ scene = 1 }`."),
    ("repeats", "boolean?", "Whether it can be taken again at the same step."),
    ("when", "(fun(ctx: AnyContext): any)?", "Whether it applies. It may not roll, ask or write."),
    (
        "among",
        "(fun(ctx: AnyContext): Actor[]|string[])?",
        "The answers to the question that `apply` asks, if that has an `among` too. A menu lists them in the offer's place.",
    ),
    ("apply", "fun(ctx: AnyContext)?", "What it does. Other handlers can also ask `ctx:took`."),
];

/// Shared by a command's words and options, and by questions.
pub const PARAM: &[Field] = &[
    ("id", "string?", "A word's name in `ctx.args`, or the option that answers a question."),
    ("type", "ParamType?", "What it takes; `text` by default, or `choice` if there are `choices`."),
    ("choices", "string[]?", "The ids that it takes."),
    ("suggests", "string[]?", "What Tab offers for a text or a list, which still takes anything."),
    ("min", "integer?", "The least integer that it takes."),
    ("max", "integer?", "The greatest integer that it takes."),
    ("default", "any", "Its value when it is left out."),
    ("optional", "boolean?", "Whether a word may be left out."),
    ("help", "string?", "What it is for."),
    ("text", "string|Text?", "A question's words."),
    ("read", "(fun(reply: string): any)?", "Makes a question's answer of a reply. If it fails, the GM is asked again."),
    ("whose", "Actor?", "Whose player is asked it at a browser; by default, the GM is."),
    (
        "among",
        "(fun(ctx: AnyContext): Actor[]|string[])?",
        "Lists the likely answers to a question that has a `default`: actors, ids or, for an integer, the words for 1, 2… \
         In an attack it is then part of the menu, and no stop of its own.",
    ),
    ("commands", "string[]?", "The commands that a rule's option is added to."),
    ("players", "boolean?", "Whether players may give this option."),
];

pub const PERMIT: &[Field] = &[
    ("words", "string[]?", "The words that they may give; by default, all."),
    ("options", "string[]?", "The options that they may give, beside those marked `players`."),
    ("announced", "string[]?", "Those that they may give if they may announce their own dice."),
    ("others", "string[]?", "The words and options that may name an actor who is not theirs."),
    ("setting", "string?", "A setting that must be on."),
    ("turn", "boolean?", "Whether it must be their turn."),
    ("looks", "boolean?", "That it only looks at the game: nothing is saved."),
    ("table", "boolean?", "That it needs no word, and that the table's display may be shown it."),
    ("reveals", "boolean?", "That it shows them something, and so that they cannot undo it."),
    ("whole", "boolean?", "Whether they get its result, and its own lines until one names a foe."),
    ("result", "string[]?", "The fields of its result that they get, such as `hit` or `actors.*.name`."),
    ("health", "string[]?", "Those that they get where they see that actor's HP as numbers."),
];

pub const LINE_MARK: &[Field] = &[
    ("audience", "Audience", "Who may read it."),
    ("actor", "Actor?", "Whom it is about; by default, the first that it names."),
    ("otherwise", "string|Text?", "What the others read, with the same `args`."),
];

const SETTING: &[Field] = &[
    ("default", "integer|boolean|string", "Its value until the GM changes it."),
    ("help", "string", "What it means."),
    ("choices", "string[]?", "The strings that it takes."),
    ("min", "integer?", "The least integer that it takes; 0 by default."),
    ("max", "integer?", "The greatest integer that it takes."),
];

const ITEM_KIND: &[Field] = &[
    ("keys", "table<string, Option>?", "What its items can have beside the usual keys; read with `thing:key`."),
    ("bulk", "boolean?", "Whether `give` hands out all that the loot has of one, as with ammunition."),
];

/// The tables that stand inside definitions: name, help and fields.
pub const RECORDS: &[(&str, &str, &[Field])] = &[
    ("Sections", "Handlers, by what they may do.", SECTIONS),
    ("Permit", "What players may do with a command. What it does not list is the GM's.", PERMIT),
    ("LineMark", "Who may read a line.", LINE_MARK),
    ("Offer", "An option with a cost and a limit. The host shows it, counts it and charges for it.", OFFER),
    ("Param", "A command's `Word` or `Option`, or a `Question`.", PARAM),
    ("Setting", "A constant that `settings` and `overseer.toml` can change.", SETTING),
    ("ItemKind", "A kind of item, which `define`, `gear` and files then take.", ITEM_KIND),
    ("Field", "A value on an actor's sheet, which `show` draws and `set` changes.", panel::fields::SCHEMA),
    ("Currency", "Something that a cost can be in.", crate::host::hooks::currency::SCHEMA),
    ("PanelSection", "A part of a panel.", panel::script::SECTION),
    ("PanelItem", "A value, meter, tag, action or grid.", panel::script::ITEM),
    ("PanelRow", "A row of a grid.", panel::script::ROW),
];

pub const DEFINERS: &[Definer] = &[
    Definer {
        id: "house_rule",
        help: "A rule of your table. It runs for everyone.",
        fields: &[ID, RULE, STATE, SECTIONS],
    },
    Definer {
        id: "rule",
        help: "A part of the base rules. It runs for everyone.",
        fields: &[ID, RULE, STATE, SECTIONS],
    },
    Definer {
        id: "perk",
        help: "A perk. It runs for its holder.",
        fields: &[ID, RULE, PERK, GRANTS, STATE, SECTIONS, HELD],
    },
    Definer {
        id: "trait",
        help: "A trait or a creature's ability. It runs for its holder.",
        fields: &[ID, RULE, PERK, GRANTS, STATE, SECTIONS, HELD],
    },
    Definer {
        id: "origin",
        help: "An origin. It runs for its characters.",
        fields: &[ID, RULE, ORIGIN, GRANTS, STATE, SECTIONS, HELD],
    },
    Definer {
        id: "condition",
        help: "A passing state, given with `actor:gain`.",
        fields: &[ID, RULE, STATE, SECTIONS, HELD],
    },
    Definer {
        id: "effect",
        help: "A damage effect. It runs when the dice show an Effect.",
        fields: &[ID, RULE, RATED, STATE, SECTIONS],
    },
    Definer {
        id: "quality",
        help: "A weapon quality. It runs for its weapon.",
        fields: &[ID, RULE, RATED, STATE, SECTIONS],
    },
    Definer {
        id: "gear",
        help: "A rule of some items. It runs for whoever has one; but in the hooks that work a profile out, for a thing \
            that has one as a part.",
        fields: &[ID, RULE, GEAR, STATE, SECTIONS, HELD],
    },
    Definer {
        id: "system",
        help: "A dice system. It runs while it is in play.",
        fields: &[ID, RULE, SYSTEM, STATE, SECTIONS],
    },
    Definer { id: "command", help: "A command.", fields: &[ID, COMMAND, STATE] },
    Definer { id: "table", help: "A random table.", fields: &[ID, TABLE] },
    Definer {
        id: "override",
        help: "Changes some fields of a rule or command, and keeps the rest. A table such as `modify` is changed \
            entry by entry, and `false` takes an entry out.",
        fields: &[OVERRIDE],
    },
    Definer { id: "hook", help: "A hook of your own, for other rules to use.", fields: &[HOOK] },
    Definer {
        id: "fact",
        help: "Something that only the GM knows, given as `+id` on any command.",
        fields: &[ID, FACT],
    },
];
