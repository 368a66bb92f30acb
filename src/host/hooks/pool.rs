//! A pool of dice in a script's hands.

use super::{Class, Live, Member, Params, Wording, action, field, method};
use crate::base::detour::{Detour, Shortcut};
use crate::base::error::{Result, fail};
use crate::base::names::Id;
use crate::base::text::{Text, Tone};
use crate::dice::{CombatDie, Die, Face, Pool, Reading, Score};
use crate::host::play::Play;
use std::cell::{RefCell, RefMut};
use std::rc::Rc;

pub struct ScriptPool {
    pool: RefCell<Pool>,
    die: Die,
    pub combat: bool,
    /// The combat die of the system in play, if it has its own.
    own: Option<Rc<CombatDie>>,
    roller: Option<Id>,
    /// The enumeration in which it was thrown, while odds are worked out.
    serial: Option<u64>,
    /// Whether it was thrown for a what-if, and not in the game itself.
    is_supposed: bool,
}

fn serial(play: &Play) -> Option<u64> {
    play.dice().trail.as_ref().map(|trail| trail.serial())
}

fn combat_damage(own: Option<&Rc<CombatDie>>) -> Score {
    own.map_or_else(Score::combat_damage, |own| own.damage.clone())
}

fn combat_effects(own: Option<&Rc<CombatDie>>) -> Score {
    own.map_or_else(Score::combat_effects, |own| own.effects.clone())
}

impl ScriptPool {
    /// For exact odds: the Effects and the damage on combat dice, which are then forgotten.
    pub fn read_out_combat(play: &Play, pool: Pool) -> Result<([i64; 2], Pool)> {
        let own = play.combat_die();
        pool.read_out(&mut play.dice(), [combat_effects(own), combat_damage(own)])
    }

    pub fn throw(play: &Play, roller: Option<&Id>, count: i64, die: Die) -> Result<ScriptPool> {
        Ok(ScriptPool::adopt(play, roller, play.throw(roller, count, die)?, die))
    }

    pub fn throw_combat(play: &Play, roller: Option<&Id>, count: i64) -> Result<ScriptPool> {
        let own = play.combat_die().cloned();
        let die = own.as_ref().map_or(Die::COMBAT, |own| own.die);
        Ok(ScriptPool { combat: true, own, ..ScriptPool::throw(play, roller, count, die)? })
    }

    /// Combat dice that an earlier stage threw.
    pub fn adopt_combat(play: &Play, pool: Pool) -> ScriptPool {
        let own = play.combat_die().cloned();
        let die = own.as_ref().map_or(Die::COMBAT, |own| own.die);
        ScriptPool { combat: true, own, ..ScriptPool::adopt(play, None, pool, die) }
    }

    pub fn adopt(play: &Play, roller: Option<&Id>, pool: Pool, die: Die) -> ScriptPool {
        let (roller, serial, is_supposed) = (roller.cloned(), serial(play), play.what_if.get().is_some());
        ScriptPool { pool: pool.into(), die, combat: false, own: None, roller, serial, is_supposed }
    }

    /// Has exact odds decide the faces of each pool in some words, since a script is about to read them as a string.
    pub fn decide_within(play: &Play, words: &Live) -> Result<()> {
        let decide = |part: &Live| ScriptPool::decide_within(play, part);
        match words {
            _ if serial(play).is_none() => Ok(()),
            Live::List(items) => items.iter().try_for_each(decide),
            Live::Table(entries) => entries.iter().try_for_each(|entry| decide(&entry.1)),
            _ if let Some(pool) = words.downcast::<ScriptPool>() => match pool.pool(play)? {
                pool if pool.count() > MAX_SHOWN => Err(Detour::TooBig.into()),
                mut pool => pool.faces(&mut play.dice()).map(|_| ()),
            },
            _ => match words.downcast::<Wording>().as_deref() {
                Some(Wording::Words { words, args, .. }) => decide(words).and_then(|()| decide(args)),
                Some(Wording::Joined(parts)) => parts.iter().try_for_each(decide),
                Some(Wording::Grid(rows)) => rows.iter().flatten().try_for_each(decide),
                Some(Wording::Name(_) | Wording::Word { .. }) | None => Ok(()),
            },
        }
    }

    /// A stage that looked into a pool from outside it would carry what it saw from one run into the next.
    pub fn pool(&self, play: &Play) -> Result<RefMut<'_, Pool>> {
        if self.serial.is_some() && self.serial != serial(play) {
            return Err(Detour::Forgo(Shortcut::Stages).into());
        }
        Ok(self.pool.borrow_mut())
    }

    pub fn shown(&self) -> Vec<i64> {
        self.pool.borrow().shown()
    }

    pub fn read(&self, play: &Play, reading: &Reading) -> Result<i64> {
        let mut pool = self.pool(play)?;
        pool.read(&mut play.dice(), reading)
    }

    pub fn sum(&self, play: &Play, score: Score) -> Result<i64> {
        self.read(play, &Reading::Sum(score))
    }

    pub fn total(&self, play: &Play) -> Result<i64> {
        self.sum(play, if self.combat { combat_damage(self.own.as_ref()) } else { Score::Face })
    }

    pub fn effects(&self, play: &Play) -> Result<i64> {
        self.sum(play, combat_effects(self.own.as_ref()))
    }

    pub fn rerollable(&self, play: &Play, rank: &Score) -> Result<i64> {
        let mut pool = self.pool(play)?;
        pool.rerollable(&mut play.dice(), rank)
    }

    pub fn reroll(&self, play: &Play, limit: i64, rank: &Score) -> Result<usize> {
        if play.what_if.get().is_some() && !self.is_supposed {
            fail!("odds-kept-pool");
        }
        if play.can_prompt() {
            play.ask_faces(self.roller.as_ref(), self.rerollable(play, rank)?.min(limit), self.die)?;
        }
        let mut pool = self.pool(play)?;
        play.with_dice_of(self.roller.as_ref(), &mut |dice| pool.reroll(dice, limit.max(0) as usize, rank))
    }

    /// Ranks the blank faces of a combat die for a re-roll.
    pub fn blank_faces(&self) -> Score {
        self.own.as_ref().map_or_else(|| Score::between(3, 4), |own| own.blanks.clone())
    }

    /// Every face, worst first.
    pub fn worst_first(&self) -> Score {
        match &self.own {
            Some(own) => own.worst_first.clone(),
            None if self.combat => Score::steps([(1, 3), (2, 1), (4, 4), (6, 2)]),
            None => Score::steps(
                (self.die.lowest..self.die.highest().min(1000)).zip((2..=1001).rev()).chain([(i64::MAX, 1)]),
            ),
        }
    }

    pub fn to_text(&self) -> Text {
        if self.combat { combat_faces(self.own.as_deref(), &self.shown()) } else { faces(self.shown()) }
    }

    fn kept(&self, play: &Play, params: &Params, reading: fn(usize) -> Reading) -> Result<Live> {
        Ok(self.read(play, &reading(params[0].integer()?.max(0) as usize))?.into())
    }
}

const MAX_SHOWN: usize = 40;

pub fn faces<T: Into<Text>>(faces: Vec<T>) -> Text {
    let more = (faces.len() > MAX_SHOWN).then(|| Text::from("…"));
    Text::join(
        ["[".into(), Text::join(faces.into_iter().take(MAX_SHOWN).map(Into::into).chain(more), " "), "]".into()],
        "",
    )
}

/// Combat dice as they are printed: 1, 2, a dot for a blank, a star for 1 and an Effect. A system's own die
/// shows its damage, then a star for each Effect.
pub fn combat_faces(own: Option<&CombatDie>, shown: &[i64]) -> Text {
    let symbol = |number: &i64| match (own.and_then(|own| own.face(*number)), number) {
        (Some(Face { damage: 0, effects: 0 }), _) | (None, 3 | 4) => Text::from("·").tone(Tone::Faint),
        (Some(Face { damage, effects: 0 }), _) => Text::from(damage),
        (Some(Face { damage, effects }), _) => {
            Text::from(format!("{damage}{}", "★".repeat(effects as usize))).tone(Tone::Warning)
        }
        (None, 1 | 2) => Text::from(*number),
        (None, _) => Text::from("★").tone(Tone::Warning),
    };
    faces(shown.iter().map(symbol).collect())
}

fn range(low: &Live, high: &Live) -> Result<Score> {
    Ok(Score::between(low.integer()?, high.integer_or(low.integer()?)?))
}

impl Class for ScriptPool {
    const NAME: &str = "Pool";
    const CAN_BE_KEPT: bool = true;
    const HELP: &str = "Dice that have been thrown, in no order. The less a rule reads of them, the faster its exact \
        odds: prefer `total` and `count` to `faces`. Pass the pool itself to `ctx:say` to show it.";
    const MEMBERS: &[&[Member<Self>]] = &[&[
        field("total", "integer", "The sum; for combat dice, the damage.", |play, pool| Ok(pool.total(play)?.into())),
        field("effects", "integer", "How many combat dice show an Effect.", |play, pool| {
            Ok(pool.effects(play)?.into())
        }),
        field("highest", "integer", "The highest face.", |play, pool| {
            Ok(pool.read(play, &Reading::Highest(1))?.into())
        }),
        field("lowest", "integer", "The lowest face.", |play, pool| Ok(pool.read(play, &Reading::Lowest(1))?.into())),
        field("faces", "integer[]", "Every face, ascending.", |play, pool| {
            let mut pool = pool.pool(play)?;
            Ok(Live::list(pool.faces(&mut play.dice())?))
        }),
        field("size", "integer", "How many dice there are.", |play, pool| Ok(pool.pool(play)?.count().into())),
        field("rerolled", "boolean", "Whether any die has been re-rolled.", |play, pool| {
            Ok(pool.pool(play)?.has_rerolled().into())
        }),
        method(
            "count",
            "(low: integer, high?: integer): integer",
            "How many dice show this face, or these.",
            |play, pool, params| Ok(pool.sum(play, range(&params[0], &params[1])?)?.into()),
        ),
        method("keep_highest", "(count: integer): integer", "The sum of the highest dice.", |play, pool, params| {
            pool.kept(play, params, Reading::Highest)
        }),
        method("keep_lowest", "(count: integer): integer", "The sum of the lowest dice.", |play, pool, params| {
            pool.kept(play, params, Reading::Lowest)
        }),
        action(
            "reroll",
            "(count: integer, low?: integer, high?: integer): integer",
            "Re-rolls up to `count` dice: the worst, or those from `low` to `high`. None is re-rolled twice. \
             Returns how many were.",
            |play, pool, params| {
                let rank = if params[1].is_nil() { pool.worst_first() } else { range(&params[1], &params[2])? };
                Ok(pool.reroll(play, params[0].integer()?, &rank)?.into())
            },
        ),
    ]];

    fn label(&self, _: &Play) -> Text {
        self.to_text()
    }
}
