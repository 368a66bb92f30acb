//! Who makes the choices when nobody is at the table: a Lua file under `scripts/tactics/`.

use super::Play;
use crate::base::built_in;
use crate::base::error::Result;
use crate::base::names::{self, Id};
use crate::host::hooks::{Choice, Context, Function, Hook, Live, ScriptContext, blame};
use crate::host::rules::{Definition, Rule, RuleKind};
use std::rc::Rc;

pub struct Policy {
    pub rule: Rc<Rule>,
    /// The offers that it may take, as in `use=`.
    pub uses: Vec<Id>,
    /// Decides, each time that one of them comes up.
    takes: Option<Rc<dyn Function>>,
    /// Decides on each of the scripts' offers that `uses` leaves out.
    weighs: Option<Rc<dyn Function>>,
}

impl Policy {
    /// The files of a folder such as `scripts/tactics/`, the campaign's and the built-in ones.
    pub fn ids(play: &Play, folder: &str) -> Result<Vec<Id>> {
        let own = play.rules.files.own_names(folder);
        let files = built_in::names(folder).iter().copied().chain(own.iter().map(String::as_str));
        let stems = files.filter_map(|file| file.strip_prefix(folder)?.strip_suffix(".lua"));
        Ok(itertools::Itertools::unique(stems.filter(|stem| !stem.contains('/')).map(Id::from)).collect())
    }

    /// Runs a file, which must return a table with no key but `use`, `takes` and `keys`.
    pub fn load(play: &Play, folder: &str, id: &str, keys: &[&str]) -> Result<Policy> {
        let (source, fields) = play.rules.scripts.returned_by(&format!("{folder}{id}.lua"))?;
        let definition = Definition { definer: "command", fields, source, line: 1, overrides: Vec::new() };
        for (key, _) in definition.fields.entries().map_err(|error| error.at(definition.place()))? {
            let keys = [&["use", "takes"], keys].concat();
            if !keys.contains(&key.as_str()) {
                return Err(definition.locate(key, names::unknown(key, "field", keys)));
            }
        }
        let offer = |id: &Id| names::pick(id, "offer", &play.rules.offers);
        Ok(Policy {
            uses: definition.read("use", |ids| ids.strings()?.iter().map(offer).collect())?,
            takes: definition.read("takes", |takes| takes.given().map(Live::function).transpose())?,
            weighs: definition.read("weighs", |weighs| weighs.given().map(Live::function).transpose())?,
            rule: Rc::new(Rule::new(id.into(), RuleKind::Command, definition)?),
        })
    }
}

impl Play {
    /// Whether the offer that `use=` names as `id` is wanted here. Without a policy it always is.
    pub fn policy_takes(&self, id: &Id, hook: &Hook, context: &Context) -> Result<bool> {
        let Some(policy) = self.policy.borrow().clone().filter(|policy| policy.uses.contains(id)) else {
            return Ok(true);
        };
        let Some(takes) = &policy.takes else { return Ok(true) };
        self.consult(&policy, &**takes, hook, context, None, id.into())
    }

    /// Whether a policy is in force that may take offers which nobody has named.
    pub fn weighs_offers(&self) -> bool {
        self.policy.borrow().as_ref().is_some_and(|policy| policy.weighs.is_some())
    }

    /// The first of these choices that no `use=` names and that the policy finds worth its price.
    pub fn policy_pick<'c, 'a>(
        &self,
        hook: &Hook,
        context: &Context,
        open: &'c [Choice<'a>],
    ) -> Result<Option<&'c Choice<'a>>> {
        let Some(policy) = self.policy.borrow().clone() else { return Ok(None) };
        let (Some(weighs), orders) = (&policy.weighs, self.orders()) else { return Ok(None) };
        for choice in open.iter().filter(|choice| choice.alias.is_none() && !orders.uses.contains(&choice.id)) {
            let terms: [(&str, Live); 6] = [
                ("ammo", choice.cost.ammo.into()),
                ("ap", choice.cost.ap.into()),
                ("at", (&hook.id).into()),
                ("id", (&choice.id).into()),
                ("luck", choice.cost.luck.into()),
                ("others", choice.cost.others.iter().map(|other| other.1).sum::<i64>().into()),
            ];
            if self.consult(&policy, &**weighs, hook, context, choice.payer.clone(), Live::table(terms))? {
                return Ok(Some(choice));
            }
        }
        Ok(None)
    }

    fn consult(
        &self,
        policy: &Policy,
        function: &dyn Function,
        hook: &Hook,
        context: &Context,
        holder: Option<Id>,
        offer: Live,
    ) -> Result<bool> {
        let ctx = Live::object(ScriptContext {
            rule: policy.rule.clone(),
            hook: Some(self.rules.hook(&hook.id)?),
            context: Rc::new(context.clone()),
            holder,
            rank: 1,
            variant: None,
        });
        let answer = self.looking(|| function.call(self, &[ctx, offer]));
        Ok(answer.map_err(|error| blame(error, &policy.rule))?.is_true())
    }
}
