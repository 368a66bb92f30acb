//! Actors and weapons as scripts see them.

use super::Weapon;
use super::conditions::{self, Condition, Period};
use crate::base::error::{Result, fail};
use crate::base::names::{self, Id};
use crate::base::text::Text;
use crate::campaign::Key;
use crate::host::Parts;
use crate::host::hooks::Members;
use crate::host::hooks::{Class, Live, Member, Params, Saved, action, field, method};
use crate::host::play::Play;
use crate::host::rules::giving_way::Space;
use crate::host::rules::{Rule, RuleKind};
use std::rc::Rc;

pub struct ScriptActor(pub Id);

fn condition(play: &Play, id: &Live) -> Result<Rc<Rule>> {
    let id = &play.rules.meant(Space::Rule, id.string()?);
    let rule = play.rules.rule(id).filter(|rule| rule.kind == RuleKind::Condition);
    rule.cloned().ok_or_else(|| names::unknown(id, "condition", play.rules.ids(RuleKind::Condition)))
}

fn gain(play: &Play, actor: &ScriptActor, params: &Params) -> Result<Live> {
    let (rule, options) = (condition(play, &params[0])?, params[1].only(&["rank", "lasts", "by"])?);
    let until = options.get("lasts").given().map(Live::variant).transpose()?;
    let by = options.get("by").given().map(|by| by.actor_id(play)).transpose()?;
    if by.is_some() && !until.is_some_and(Period::goes_by_a_turn) {
        fail!("by-needs-a-turn");
    }
    conditions::gain(play, &actor.0, &rule.id, Condition { rank: options.get("rank").integer_or(1)?, until, by })?;
    Ok(Live::state(Saved::key_of(&actor.0, &rule.id), &rule.state))
}

fn rank(play: &Play, actor: &ScriptActor, params: &Params) -> Result<i64> {
    super::rank(play, &actor.0, &play.rules.known_rule(&play.rules.meant(Space::Rule, params[0].string()?))?.id)
}

const IDENTITY: &[Member<ScriptActor>] = &[
    field("id", "string", "Their id, which `ctx:find` takes.", |_, actor| Ok((&actor.0).into())),
    field("name", "string", "Their name.", |play, actor| Ok(super::sheet(play, &actor.0)?.name.as_str().into())),
    field("kind", "\"pc\"|\"npc\"|\"creature\"|\"object\"", "What they are.", |play, actor| {
        Ok(super::sheet(play, &actor.0)?.kind.id().into())
    }),
    field("side", "\"party\"|\"foes\"|\"neutral\"", "Whose side they are on.", |play, actor| {
        Ok(super::side(play, &actor.0)?.id().into())
    }),
    field("level", "integer", "Their level.", |play, actor| Ok(super::sheet(play, &actor.0)?.level().into())),
    field("origin", "string?", "Their origin's id.", |play, actor| {
        Ok(super::sheet(play, &actor.0)?.origin.clone().into())
    }),
    field("gender", "string?", "As on the sheet.", |play, actor| {
        Ok(super::sheet(play, &actor.0)?.gender.clone().into())
    }),
    field("category", "string?", "Such as `normal`, `mighty` or `legendary`.", |play, actor| {
        Ok(super::sheet(play, &actor.0)?.category.clone().into())
    }),
    field("perks", "table<string, integer>", "Their perks, with ranks.", |play, actor| {
        Ok(Live::table(super::sheet(play, &actor.0)?.perks.clone()))
    }),
    field("traits", "string[]", "Their traits.", |play, actor| {
        Ok(Live::list(super::sheet(play, &actor.0)?.traits.iter().map(|id| play.rules.as_known(id))))
    }),
    method(
        "has",
        "(rule: string): boolean",
        "Whether they have a perk, trait, origin or condition.",
        |play, actor, params| Ok((rank(play, actor, params)? > 0).into()),
    ),
    method("rank", "(rule: string): integer", "Their rank in one; 0 if they lack it.", |play, actor, params| {
        Ok(rank(play, actor, params)?.into())
    }),
    action(
        "gain",
        "(condition: string, options?: { rank?: integer, lasts?: Period, by?: Actor }): table",
        "Gives them a condition, and returns its state on them. `next_turn` and `next_turn_end` go by the turns of \
         `by`, or else by their own.",
        gain,
    ),
    action("lose", "(condition: string)", "Ends a condition, and forgets its state.", |play, actor, params| {
        Ok(conditions::lose(play, &actor.0, &condition(play, &params[0])?.id)?.into())
    }),
    method(
        "sheet",
        "(system: string): table?",
        "A copy of their native sheet for a system, if they have one.",
        |play, actor, params| Ok(super::sheet(play, &actor.0)?.systems.get(params[0].string()?).into()),
    ),
    action(
        "set_sheet",
        "(system: string, sheet: table?)",
        "Replaces their native sheet for a system.",
        |play, actor, params| {
            let (system, contents) = (params[0].string()?, params[1].to_value()?);
            play.edit(&actor.0, |sheet: &mut super::Sheet| match contents.is_null() {
                true => sheet.systems.remove(system),
                false => sheet.systems.insert(system.clone(), contents),
            })?;
            Ok(Live::Nil)
        },
    ),
];

impl Class for ScriptActor {
    const NAME: &str = "Actor";
    const CAN_BE_KEPT: bool = true;
    const HELP: &str = "A character, creature or object. Compare actors with `==`; key tables by their `id`.";
    const MEMBERS: &[&[Member<Self>]] = &[IDENTITY];

    fn added(parts: &Parts) -> Members<Self> {
        parts.actor
    }

    fn id(&self) -> Option<Id> {
        Some(self.0.clone())
    }

    fn label(&self, play: &Play) -> Text {
        super::name(play, &self.0)
    }
}

/// A weapon in someone's hands.
pub struct ScriptWeapon {
    pub owner: Id,
    pub profile: Rc<Weapon>,
}

impl Class for ScriptWeapon {
    const NAME: &str = "Weapon";
    const CAN_BE_KEPT: bool = true;
    const HELP: &str = "A weapon. In `weapon.*` hooks it is as written; elsewhere, as those hooks have left it.";
    const MEMBERS: &[&[Member<Self>]] = &[&[
        field("id", "string", "Its id.", |_, weapon| Ok((&weapon.profile.id).into())),
        field("skill", "string", "The skill that it is used with.", |play, weapon| {
            Ok(play.base_game().skill_of(play, &weapon.profile)?.into())
        }),
        field("damage", "integer", "Its damage rating, in combat dice.", |_, weapon| Ok(weapon.profile.damage.into())),
        field("type", "DamageType", "Its damage type.", |_, weapon| Ok(weapon.profile.kind.id().into())),
        field("types", "DamageType[]", "All its damage types, that one first.", |_, weapon| {
            Ok(Live::list(weapon.profile.all_types().iter().map(|kind| kind.id())))
        }),
        field("ammo_per_shot", "integer", "How much ammunition each shot uses.", |_, weapon| {
            Ok(weapon.profile.ammo_per_shot.unwrap_or(1).into())
        }),
        field("thing", "Thing", "It as an item, with its parts.", |play, weapon| {
            Ok(play.base_game().thing_of(&weapon.owner, &weapon.profile))
        }),
        field("fire_rate", "integer", "Its Fire Rate.", |_, weapon| Ok(weapon.profile.fire_rate.into())),
        field("range", "Range?", "Its ideal range, if it has one.", |_, weapon| {
            Ok(weapon.profile.range.map(|range| range.id()).into())
        }),
        field("ammo", "string?", "The item that it fires.", |_, weapon| Ok(weapon.profile.ammo.clone().into())),
        field("effects", "table<string, integer>", "Its damage effects, with ratings.", |_, weapon| {
            Ok(weapon.profile.effects.to_live())
        }),
        field("qualities", "table<string, integer>", "Its qualities, with ratings.", |_, weapon| {
            Ok(weapon.profile.qualities.to_live())
        }),
        method(
            "variant",
            "(id: string): string?",
            "What stands in brackets after one of its effects or qualities.",
            |_, weapon, params| {
                let (id, profile) = (params[0].string()?, &weapon.profile);
                Ok(profile.qualities.get(id).or(profile.effects.get(id)).and_then(|one| one.variant.clone()).into())
            },
        ),
        method(
            "has",
            "(id: string): boolean",
            "Whether it has an effect, a quality or a flag.",
            |play, weapon, params| {
                let (id, profile) = (params[0].string()?, &weapon.profile);
                let found = profile.effects.has(id) || profile.qualities.has(id) || profile.flags.contains(id);
                Ok(play.vetted("has", id, found)?.into())
            },
        ),
    ]];

    fn id(&self) -> Option<Id> {
        Some(self.profile.id.clone())
    }

    fn state_key(&self, rule: &Id) -> Option<Key> {
        let first = || crate::host::items::Thing::new(&self.owner, &self.profile.id, 1).state_key(rule);
        Some(self.profile.thing.as_ref().map_or_else(first, |thing| thing.state_key(rule)))
    }

    fn label(&self, _: &Play) -> Text {
        self.profile.label()
    }
}
