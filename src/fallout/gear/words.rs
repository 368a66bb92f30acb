//! Words that rules change, such as a name.

use crate::base::error::{Result, fail};
use crate::base::names::Id;
use crate::base::text::Text;
use crate::host::actor;
use crate::host::hooks::{Class, Context, Explanation, Hook, Live, Member, Number, Params, Rating, method};
use crate::host::play::Play;
use std::cell::RefCell;
use std::rc::Rc;

const MAX_WORDS: usize = 100;
const MAX_LETTERS: usize = 200;

/// What the rules have done to some words.
#[derive(Default)]
pub struct Rewording {
    pub set: Option<Id>,
    pub prefixes: Vec<Id>,
    pub notes: Vec<Id>,
}

impl Rewording {
    pub fn renames(&self) -> bool {
        self.set.is_some() || !self.prefixes.is_empty()
    }

    /// The words without their notes.
    pub fn applied_to(&self, words: &str) -> String {
        itertools::join(self.prefixes.iter().map(Id::as_str).chain([self.set.as_deref().unwrap_or(words)]), " ")
    }
}

/// Passes words round the rules. `why` has what came of them.
pub fn modify(play: &Play, hook: &Hook, context: &Context, words: &Text) -> Result<Rewording> {
    let open = Rc::new(Words::default());
    play.looking(|| play.hand_round(hook, context, &open.clone().into()))?;
    let rewording = open.0.take();
    if play.is_explained() && rewording.renames() {
        let id: Id = rewording.applied_to(&words.plain(play.rules.language.get())).into();
        let set = Some(([Rating::new(id.clone())].into_iter().collect(), id.into()));
        let actor = context.actor.as_ref().map(|id| (id.clone(), actor::name(play, id)));
        let mut trace = play.trace.borrow_mut();
        // One line for a hook is enough, however many things a list names.
        if trace.iter().all(|known| known.hook != hook.id) {
            trace.push(Explanation { hook: hook.id.clone(), actor, number: Number::default(), set });
        }
    }
    Ok(rewording)
}

#[derive(Default)]
pub struct Words(RefCell<Rewording>);

impl Words {
    fn submit(&self, play: &Play, params: &Params, change: fn(&mut Rewording, Id)) -> Result<Live> {
        let words = params[0].wording(play, &params[1])?.plain(play.rules.language.get());
        let mut rewording = self.0.borrow_mut();
        if rewording.prefixes.len() + rewording.notes.len() >= MAX_WORDS {
            fail!("too-many-parts", limit = MAX_WORDS);
        }
        change(&mut rewording, words.chars().take(MAX_LETTERS).collect());
        Ok(Live::Nil)
    }
}

const WORDS: &str = "(text: string|Text, args?: table)";

impl Class for Words {
    const NAME: &str = "Words";
    const HELP: &str = "A name or an id to modify. Each `{name}` in a text is filled from `args`.";
    const MEMBERS: &[&[Member<Self>]] = &[&[
        method("set", WORDS, "Replaces it.", |play, open, params| {
            open.submit(play, params, |all, words| all.set = Some(words))
        }),
        method("prefix", WORDS, "Puts a word before a name, after earlier ones.", |play, open, params| {
            open.submit(play, params, |all, words| all.prefixes.push(words))
        }),
        method("note", WORDS, "Puts a remark in brackets after a name.", |play, open, params| {
            open.submit(play, params, |all, words| all.notes.push(words))
        }),
    ]];
}
