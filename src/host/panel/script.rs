//! Panels as scripts see them.

use super::{Audience, Figure, Health, Kind, Panel, Part, STATE};
use crate::base::error::{Result, error, fail};
use crate::base::names::{self, Id};
use crate::base::text::{Text, Tone};
use crate::host::hooks::{Class, Context, Hook, HookKind, Live, Member, Params, ScriptContext, action, method};
use crate::host::play::Play;
use crate::host::rules::schema::Field;
use serde_json::{Map, Value};
use std::cell::{Cell, RefCell};
use std::rc::Rc;

/// What scripts may add to one panel, in bytes; and what a part counts for, beside its words.
const MAX_SIZE: usize = 16 << 20;
const PART_SIZE: usize = 256;

const ID: Field = ("id", "string", "Its name for programs and other rules; the same in every language.");
const AUDIENCE: Field =
    ("audience", "Audience?", "Who may see it: by default, that of the table that it is written in, or else `gm`.");
const COMMAND: Field = ("command", "string?", "The line that a tap on it starts.");
const ACTOR: Field = ("actor", "Actor?", "Whom it is about, if not the sheet's own actor.");
const LABEL: Field = ("label", "string|Text?", "Its name for the reader; by default, its id's.");
const TEXT: Field = ("text", "any", "How it reads in the terminal: words, or a list of them. `\"\"` leaves it off.");

pub const SECTION: &[Field] = &[
    ID,
    ("title", "string|Text?", "What stands over it."),
    ("text", "string|Text?", "How its title reads in the terminal. `\"\"` leaves that off."),
    ("aligned", "boolean?", "Whether its items stand in columns, and not in a list."),
    AUDIENCE,
    ("items", "PanelItem[]?", "What it holds. A section with nothing in it is not shown."),
];

pub const ITEM: &[Field] = &[
    ID,
    (
        "kind",
        "\"value\"|\"meter\"|\"tag\"|\"action\"|\"grid\"?",
        "By default a grid if it has `rows`, a meter if `max`, a value if `value`, an action if `command`, or else a tag.",
    ),
    LABEL,
    ("value", "any", "A number or words; for a tag, its rank."),
    ("min", "number?", "Where a meter starts, if not at 0."),
    ("max", "number?", "Where a meter is full."),
    TEXT,
    COMMAND,
    AUDIENCE,
    ACTOR,
    (
        "health",
        "boolean|string|Text?",
        "That it is someone's HP, or the like, which players see as the settings say. Where they get words, a meter is put \
         in words, and anything else needs its own here.",
    ),
    ("rows", "PanelRow[]?", "A grid's rows."),
];

pub const ROW: &[Field] = &[
    ID,
    LABEL,
    ("mark", "string|Text?", "What stands before its label, such as `▶`."),
    TEXT,
    COMMAND,
    AUDIENCE,
    ACTOR,
    ("items", "PanelItem[]?", "Values and meters, which stand in columns by their ids; then tags. No grid."),
];

pub struct ScriptPanel {
    panel: RefCell<Panel>,
    size: Cell<usize>,
}

fn size(text: &Text) -> usize {
    match text {
        Text::Plain(words) | Text::Verbatim(words) | Text::Translatable(_, words) | Text::Actor(_, words) => {
            words.len()
        }
        Text::Marked(marked) => size(&marked.text),
        Text::Number(_) => 1,
        Text::Message(_, args) => 1 + args.iter().map(|arg| size(&arg.1)).sum::<usize>(),
        Text::Joined(parts, separator) => parts.iter().map(|part| separator.len() + size(part)).sum(),
        Text::Toned(_, text) => size(text),
        Text::Grid(rows) => rows.iter().flatten().map(size).sum(),
    }
}

/// An item's kind, where it is not given, goes by the first of these fields that it has.
const IMPLIED: [(&str, Kind); 4] =
    [("rows", Kind::Grid), ("max", Kind::Meter), ("value", Kind::Value), ("command", Kind::Action)];

fn item_kind(item: &Live, in_row: bool) -> Result<Kind> {
    let implied = IMPLIED.iter().find(|(key, _)| !item.get(key).is_nil()).map_or(Kind::Tag, |one| one.1);
    let word = item.get("kind").optional_string()?.unwrap_or_else(|| implied.id().into());
    let allowed = Kind::ALL.into_iter().filter(|kind| *kind < if in_row { Kind::Grid } else { Kind::Row });
    allowed.clone().find(|kind| kind.id() == word).ok_or_else(|| names::unknown(&word, "kind", allowed.map(Kind::id)))
}

impl ScriptPanel {
    fn charge(&self, size: usize) -> Result<()> {
        self.size.update(|used| used + size);
        if self.size.get() > MAX_SIZE {
            fail!("panel-too-big", limit = MAX_SIZE >> 20);
        }
        Ok(())
    }

    fn counted(&self, text: Text) -> Result<Text> {
        self.charge(size(&text)).map(|()| text)
    }

    fn figure(&self, play: &Play, figure: &Live) -> Result<Figure> {
        Ok(match figure {
            Live::Integer(_) | Live::Real(_) => figure.real()?.into(),
            Live::Flag(flag) => Text::flag(*flag).into(),
            words => self.counted(words.to_text(play))?.into(),
        })
    }

    fn read(&self, play: &Play, kind: Kind, table: &Live) -> Result<Part> {
        let (fields, inner) = match kind {
            Kind::Section => (SECTION, "items"),
            Kind::Row => (ROW, "items"),
            _ => (ITEM, "rows"),
        };
        table.only_fields(fields)?;
        let id = table.get("id").optional_string()?.ok_or_else(|| error!("toml-key-missing", key = "id"))?;
        let words =
            |key| table.get(key).given().map(|words| self.counted(words.wording(play, &Live::Nil)?)).transpose();
        let number = |key| table.get(key).given().map_or(Ok(Figure::None), |number| number.real().map(Figure::from));
        let command = table.get("command").optional_string()?.map(String::from);
        self.charge(PART_SIZE + 2 * id.len() + command.as_ref().map_or(0, String::len))?;
        let label = match kind {
            Kind::Section => words("title")?.unwrap_or("".into()),
            _ => words("label")?.unwrap_or_else(|| Text::name(&id)),
        };
        let parts = table.get(inner).items()?.iter().map(|part| match kind {
            Kind::Section | Kind::Row => self.read(play, item_kind(part, kind == Kind::Row)?, part),
            Kind::Grid => self.read(play, Kind::Row, part),
            _ => Err(names::unknown(kind.id(), "kind", [Kind::Grid.id()])),
        });
        Ok(Part {
            value: self.figure(play, table.get("value"))?,
            min: number("min")?,
            max: number("max")?,
            text: words("text")?,
            audience: table.get("audience").given().map(Live::variant::<Audience>).transpose()?,
            actor: table.get("actor").given().map(|actor| actor.actor_id(play)).transpose()?,
            health: match table.get("health") {
                Live::Flag(is_health) => is_health.then_some(Health::Figures),
                _ => words("health")?.map(Health::Words),
            },
            command,
            mark: words("mark")?.unwrap_or("".into()),
            aligned: table.get("aligned").is_true(),
            ..Part::new(kind, &id, label, parts.collect::<Result<Vec<_>>>()?)
        })
    }

    fn add(&self, play: &Play, params: &Params) -> Result<Live> {
        let is_row = !matches!(params[0], Live::String(_));
        let row = is_row.then(|| params[0].actor_id(play)).transpose()?;
        params[1].entries()?;
        let item = self.read(play, item_kind(&params[1], is_row)?, &params[1])?;
        match row {
            Some(actor) => self.panel.borrow_mut().add_to_row(&actor, item),
            None => self.panel.borrow_mut().add(params[0].string()?, item),
        }
        Ok(Live::Nil)
    }

    /// Hands a panel to scripts that may only look, and takes it back.
    fn lend(play: &Play, panel: Panel, scripts: impl FnOnce(Live) -> Result<()>) -> Result<Panel> {
        let open = Rc::new(ScriptPanel { panel: panel.into(), size: 0.into() });
        play.looking(|| scripts(open.clone().into()))?;
        Ok(open.panel.take())
    }
}

impl Class for ScriptPanel {
    const NAME: &str = "Panel";
    const HELP: &str = "A sheet or the status, as data that the terminal, `print` and JSON draw.";
    const MEMBERS: &[&[Member<Self>]] = &[&[
        method(
            "add",
            "(place: string|Actor, item: PanelItem)",
            "Adds an item to a section, which is made if need be, or to an actor's row. It replaces one of its id.",
            |play, open, params| open.add(play, params),
        ),
        method(
            "section",
            "(section: PanelSection)",
            "Adds a section, or adds to the one of its id.",
            |play, open, params| {
                let section = open.read(play, Kind::Section, &params[0])?;
                open.panel.borrow_mut().section(section);
                Ok(Live::Nil)
            },
        ),
        method(
            "remove",
            "(section: string, ...: string)",
            "Takes out a section; or, with more ids, an item of it, a row of that, or an item of the row.",
            |_, open, params| {
                let path: Vec<Id> = params.0.iter().map(|id| id.string().cloned()).collect::<Result<_>>()?;
                open.panel.borrow_mut().remove(&path);
                Ok(Live::Nil)
            },
        ),
    ]];
}

pub(super) fn pass_round(play: &Play, hook: &Hook, context: &Context, panel: Panel) -> Result<Panel> {
    // A campaign may have a hook of its own by that name.
    if play.rules.hook(&hook.id)?.kind != HookKind::Panel {
        return Ok(panel);
    }
    ScriptPanel::lend(play, panel, |open| play.hand_round(hook, context, &open))
}

/// JSON on its way through a script to a result. As a table, a panel would be dear, and an empty object a list.
pub struct Drawn(pub Value);

impl Class for Drawn {
    const NAME: &str = "DrawnPanel";
    const CAN_BE_KEPT: bool = true;
    const HELP: &str = "";
    const MEMBERS: &[&[Member<Self>]] = &[];
}

/// Has a system's function fill a panel. Conditions are the host's, so they show in every system.
fn built(play: &Play, panel: Panel, build: &Live) -> Result<Panel> {
    let build = build.function()?;
    let mut panel = ScriptPanel::lend(play, panel, |open| play.deeper(|| build.call(play, &[open])).map(|_| ()))?;
    let conditions = |actor: &Id| -> Result<Vec<Part>> {
        let tags = super::conditions(play, actor)?.into_iter();
        Ok(tags.map(|tag| tag.toned(Tone::Warning).seen_by(Audience::Party)).collect())
    };
    if let Some(actor) = panel.actor.clone() {
        panel.section(Part::section(STATE, "", conditions(&actor)?));
        return Ok(panel);
    }
    for row in panel.sections.iter_mut().flat_map(|section| &mut section.parts).flat_map(|grid| &mut grid.parts) {
        let tags = row.actor.as_ref().map(conditions).transpose()?;
        tags.into_iter().flatten().for_each(|tag| row.put(tag));
    }
    Ok(panel)
}

/// A script's result with what the host adds; see [`super::with_added`].
fn with_added(result: &Live, added: Map<String, Value>) -> Result<Live> {
    let mut entries = result.entries()?.to_vec();
    for (key, value) in added.into_iter().filter(|(key, _)| result.get(key).is_nil()) {
        entries.push((key.into(), if value.is_object() { Live::object(Drawn(value)) } else { value.into() }));
    }
    Ok(Live::Table(entries))
}

pub const CONTEXT: &[Member<ScriptContext>] = &[
    action(
        "show_sheet",
        "(actor: Actor, result: table, build: fun(panel: Panel)): table",
        "For a system's `show`: draws the sheet that `build` fills and rules add to, and gives `result` with rules' \
         fields and `panel`, to be returned. `build` may only look, and is not called if nobody will read it.",
        |play, _, params| {
            let build = |panel| built(play, panel, &params[2]);
            with_added(&params[1], super::show_sheet(play, &params[0].actor_id(play)?, build)?)
        },
    ),
    action(
        "show_status",
        "(result: table, build: fun(panel: Panel)): table",
        "The same, for a system's `status`.",
        |play, _, params| with_added(&params[0], super::show_status(play, |panel| built(play, panel, &params[1]))?),
    ),
];
