//! A pool: a sorted multiset of faces, each marked once it has been re-rolled.
//!
//! In play the faces are known. For exact odds a pool stays undecided, and holds only the answers that rules have
//! had from it; each new question is answered given those. So a rule can never see a face that was merged away.

use super::chances::{LikeDice, SPARSE_STEPS};
use super::{Dice, Die, Explode, Reading, Reroll, Score, Trail};
use crate::base::detour::{Detour, Shortcut};
use crate::base::error::{Result, fail};
use itertools::Itertools;
use smallvec::{SmallVec, smallvec};
use std::collections::BTreeMap;

const MAX_DICE: i64 = 10_000;
const MAX_SIDES: i64 = 1_000_000;
/// The chance that is left in the residual of a total over exploding pools.
const TOTAL_TAIL: f64 = 2e-11;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Pool {
    die: Die,
    dice: Contents,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Contents {
    Thrown(Handful),
    Undecided(Vec<Group>),
    /// Undecided, and already counted in a way that has forgotten what its dice showed.
    Added {
        count: usize,
        rerolled: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Fallen {
    face: i64,
    rerolled: bool,
}

type Handful = SmallVec<[Fallen; 12]>;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Group {
    dice: LikeDice,
    known: Vec<(Reading, i64)>,
    rerolled: bool,
    /// How many more dice there were, of which the highest have been taken for a re-roll. Those that stay are lower
    /// than fresh dice would be.
    skimmed: usize,
}

impl Pool {
    pub fn check_size(count: i64, sides: i64) -> Result<()> {
        if !(0..=MAX_DICE).contains(&count) {
            fail!("dice-count", count = count, limit = MAX_DICE);
        }
        if !(1..=MAX_SIDES).contains(&sides) {
            fail!("dice-sides", sides = sides, limit = MAX_SIDES);
        }
        Ok(())
    }

    #[inline]
    pub fn throw(dice: &mut Dice, count: i64, die: Die) -> Result<Pool> {
        Pool::check_size(count, die.sides)?;
        if !die.is_plain() && die.is_endless() {
            fail!("dice-endless");
        }
        if dice.trail.is_some() {
            return Ok(Pool { die, dice: Contents::Undecided(Group::thrown(dice, count as usize, die, false)?) });
        }
        let mut fallen = Handful::new();
        throw_into(&mut fallen, count as usize, die, || dice.face(die))?;
        Ok(Pool { die, dice: Contents::Thrown(fallen) })
    }

    pub fn count(&self) -> usize {
        match &self.dice {
            Contents::Thrown(fallen) => fallen.len(),
            Contents::Undecided(groups) => groups.iter().map(|group| group.dice.count).sum(),
            Contents::Added { count, .. } => *count,
        }
    }

    pub fn has_rerolled(&self) -> bool {
        match &self.dice {
            Contents::Thrown(fallen) => fallen.iter().any(|die| die.rerolled),
            Contents::Undecided(groups) => groups.iter().any(|group| group.rerolled),
            Contents::Added { rerolled, .. } => *rerolled,
        }
    }

    /// The faces for display, ascending. It decides nothing: in exact odds it is empty until they have been read.
    pub fn shown(&self) -> Vec<i64> {
        match &self.dice {
            Contents::Thrown(fallen) => fallen.iter().map(|die| die.face).collect(),
            Contents::Undecided(groups) => {
                let faces = groups.iter().map(|group| match group.dice.among.as_deref() {
                    Some(&[face]) => Some(std::iter::repeat_n(face, group.dice.count)),
                    _ => None,
                });
                faces.collect::<Option<Vec<_>>>().into_iter().flatten().flatten().sorted().collect()
            }
            Contents::Added { .. } => Vec::new(),
        }
    }

    #[inline]
    pub fn read(&mut self, dice: &mut Dice, reading: &Reading) -> Result<i64> {
        if let Contents::Thrown(fallen) = &self.dice {
            return Ok(reading.of(fallen.iter().map(|die| die.face)));
        }
        if self.die.explode == Explode::NewDie && *reading != Reading::TOTAL {
            return Err(Detour::TooBig.into());
        }
        let (groups, trail) = self.undecided(dice)?;
        match reading {
            Reading::Sum(score) => make_readable(groups, trail, score)?,
            _ if groups.len() > 1 || groups.iter().any(|group| group.skimmed > 0) => {
                return Ok(reading.of(self.faces(dice)?.into_iter()));
            }
            _ => {}
        }
        groups.iter_mut().map(|group| group.read(trail, reading)).sum()
    }

    #[inline]
    pub fn sum(&mut self, dice: &mut Dice, score: Score) -> Result<i64> {
        self.read(dice, &Reading::Sum(score))
    }

    /// Two sums, and what is left of the pool. For odds this is one choice, where each group of dice would be two.
    pub fn read_out(mut self, dice: &mut Dice, scores: [Score; 2]) -> Result<([i64; 2], Pool)> {
        let left = self.forgotten();
        let (groups, trail) = self.undecided(dice)?;
        scores.iter().try_for_each(|score| make_readable(groups, trail, score))?;
        let [first, second] = scores.map(Reading::Sum);
        // The two travel as the halves of one number.
        let both = trail.choose(|trail| {
            let mut sums = BTreeMap::from([(0, 1.0)]);
            for Group { dice, known, .. } in groups.iter() {
                let mut next = BTreeMap::new();
                for &(high, p) in trail.chances(dice, known, &first)?.iter() {
                    let known = [known, &[(first.clone(), high)][..]].concat();
                    let lows = trail.chances(dice, &known, &second)?;
                    trail.charge((lows.len() * sums.len() / SPARSE_STEPS) as i64)?;
                    for (&(low, q), (sum, r)) in lows.iter().cartesian_product(&sums) {
                        *next.entry(sum + (high << 32) + low).or_default() += p * q * r;
                    }
                }
                sums = next;
            }
            Ok(sums.into_iter().collect())
        })?;
        let low = i64::from(both as i32);
        Ok(([(both - low) >> 32, low], left))
    }

    /// Every face, ascending.
    pub fn faces(&mut self, dice: &mut Dice) -> Result<Vec<i64>> {
        if let Contents::Thrown(_) = self.dice {
            return Ok(self.shown());
        }
        let (groups, trail) = self.undecided(dice)?;
        let (mut faces, mut parts) = (Vec::new(), Vec::new());
        for group in std::mem::take(groups) {
            for (face, part) in group.split(trail, &Score::Face)? {
                faces.extend(std::iter::repeat_n(face, part.dice.count));
                parts.push(part);
            }
        }
        *groups = parts;
        faces.sort_unstable();
        Ok(faces)
    }

    /// What is left of an undecided pool once odds have merged the ways that it can fall. Reading it starts them again.
    fn forgotten(&self) -> Pool {
        Pool { die: self.die, dice: Contents::Added { count: self.count(), rerolled: self.has_rerolled() } }
    }

    /// The sum of several pools' totals. For odds this is one choice, where reading each would multiply them.
    pub fn add_up(pools: &mut [&mut Pool], dice: &mut Dice) -> Result<i64> {
        if pools.len() < 2 || dice.trail.as_ref().is_none_or(|trail| !trail.allows(&Shortcut::JointTotals)) {
            return pools.iter_mut().map(|pool| pool.read(dice, &Reading::TOTAL)).sum();
        }
        let mut groups = Vec::new();
        for pool in pools {
            let added = pool.forgotten();
            let (own, trail) = pool.undecided(dice)?;
            make_readable(own, trail, &Score::Face)?;
            groups.append(own);
            **pool = added;
        }
        let Some(trail) = &mut dice.trail else { return Ok(0) };
        trail.choose(|trail| {
            let mut totals = vec![(0, 1.0)];
            for group in &groups {
                let more = trail.chances(&group.dice, &group.known, &Reading::TOTAL)?;
                totals = trail.convolve(&totals, &more)?;
            }
            // Each total is one more run, and the highest ones of exploding dice are cut short anyway.
            let mut tail =
                if groups.iter().any(|group| group.dice.die.explode != Explode::Never) { TOTAL_TAIL } else { 0.0 };
            while let Some((_, chance)) = totals.pop_if(|last| last.1 < tail) {
                tail -= chance;
            }
            Ok(totals.into())
        })
    }

    /// How many dice that have not been re-rolled have a `rank` above 0.
    pub fn rerollable(&mut self, dice: &mut Dice, rank: &Score) -> Result<i64> {
        let wanted = match rank {
            Score::Steps(steps) => Score::Steps(steps.iter().map(|&(face, rank)| (face, (rank > 0).into())).collect()),
            Score::Face => Score::at_least(1),
        };
        if let Contents::Thrown(fallen) = &self.dice {
            return Ok(fallen.iter().filter(|die| !die.rerolled).map(|die| wanted.of(die.face)).sum());
        }
        let (groups, trail) = self.undecided(dice)?;
        make_readable(groups, trail, &wanted)?;
        let reading = Reading::Sum(wanted);
        groups.iter_mut().filter(|group| !group.rerolled).map(|group| group.read(trail, &reading)).sum()
    }

    /// Re-rolls up to `limit` dice, highest `rank` first, and none of rank 0 or already re-rolled. Returns how many.
    pub fn reroll(&mut self, dice: &mut Dice, limit: usize, rank: &Score) -> Result<usize> {
        let die = self.die;
        if let Contents::Thrown(fallen) = &mut self.dice {
            let mut chosen: Vec<usize> =
                (0..fallen.len()).filter(|&i| !fallen[i].rerolled && rank.of(fallen[i].face) > 0).collect();
            chosen.sort_by_key(|&index| std::cmp::Reverse((rank.of(fallen[index].face), index)));
            chosen.truncate(limit);
            for &index in &chosen {
                fallen[index] = Fallen { face: dice.face(die)?, rerolled: true };
                follow_up(die, fallen, index, || dice.face(die))?;
            }
            fallen.sort_unstable();
            return Ok(chosen.len());
        }
        let (groups, trail) = self.undecided(dice)?;
        set_apart(groups, trail, rank)?;
        let mut ranked = Vec::new();
        for group in std::mem::take(groups) {
            if group.rerolled { groups.push(group) } else { ranked.extend(group.split(trail, rank)?) }
        }
        // Equal ranks are taken from the highest face down, as in play.
        let highest = |group: &Group| group.dice.among.as_ref().and_then(|among| among.last().copied());
        ranked.sort_by_key(|(rank, group)| std::cmp::Reverse((*rank, highest(group))));
        let mut taken = 0;
        for (rank, mut group) in ranked {
            let more = if rank > 0 { group.dice.count.min(limit - taken) } else { 0 };
            taken += more;
            group.skim(more);
            groups.extend((group.dice.count > 0).then_some(group));
        }
        // Each re-roll is followed up before the next is thrown, which matters only to faces that were given.
        let mut left = taken;
        while left > 0 {
            let count = if dice.given_left() > 0 { 1 } else { left };
            groups.extend(Group::thrown(dice, count, die, true)?);
            left -= count;
        }
        Ok(taken)
    }

    fn undecided<'a>(&mut self, dice: &'a mut Dice) -> Result<(&mut Vec<Group>, &'a mut Trail)> {
        match (&mut self.dice, &mut dice.trail) {
            (Contents::Undecided(groups), Some(trail)) => Ok((groups, trail)),
            (Contents::Added { .. }, Some(_)) => Err(Detour::Forgo(Shortcut::JointTotals).into()),
            _ => fail!("pool-expired"),
        }
    }
}

#[inline]
fn throw_into(fallen: &mut Handful, count: usize, die: Die, mut next: impl FnMut() -> Result<i64>) -> Result<()> {
    for _ in 0..count {
        fallen.push(Fallen { face: next()?, rerolled: false });
    }
    if !die.is_plain() {
        for index in 0..count {
            follow_up(die, fallen, index, &mut next)?;
        }
    }
    fallen.sort_unstable();
    Ok(())
}

/// The re-rolls and explosions of one die that has just been thrown.
fn follow_up(die: Die, fallen: &mut Handful, index: usize, mut next: impl FnMut() -> Result<i64>) -> Result<()> {
    let mut face = fallen[index].face;
    while die.unwanted().contains(&face) {
        face = next()?;
        if let Reroll::Once(..) = die.reroll {
            break;
        }
    }
    fallen[index].face = face;
    while die.explodes_on(face) {
        face = next()?;
        match die.explode {
            Explode::Compound => fallen[index].face += face,
            _ => fallen.push(Fallen { face, rerolled: false }),
        }
    }
    Ok(())
}

/// Splits each group that has lost its highest dice, if `score` tells its faces apart.
fn make_readable(groups: &mut Vec<Group>, trail: &mut Trail, score: &Score) -> Result<()> {
    let unreadable = |group: &Group| group.skimmed > 0 && group.uniform_worth(score).is_none();
    while let Some(index) = groups.iter().position(unreadable) {
        let parts = groups.remove(index).split(trail, score)?;
        groups.extend(parts.into_iter().map(|(_, part)| part));
    }
    Ok(())
}

/// Splits each group around the faces of given dice that could be re-rolled, so that any two groups can be put in order.
fn set_apart(groups: &mut Vec<Group>, trail: &mut Trail, rank: &Score) -> Result<()> {
    let given = groups.iter().filter(|group| !group.rerolled && group.dice.die.sides == 1);
    let faces: Vec<i64> = given.map(|group| group.dice.die.lowest).filter(|face| rank.of(*face) > 0).sorted().collect();
    if faces.is_empty() {
        return Ok(());
    }
    let score = Score::steps(faces.into_iter().zip(1..).flat_map(|(face, mark)| [(face - 1, 0), (face, mark)]));
    for group in std::mem::take(groups) {
        match group.rerolled {
            true => groups.push(group),
            false => groups.extend(group.split(trail, &score)?.into_iter().map(|(_, part)| part)),
        }
    }
    Ok(())
}

impl Group {
    /// Dice as they are thrown. Those whose faces were given become dice of one side.
    fn thrown(dice: &mut Dice, count: usize, die: Die, rerolled: bool) -> Result<Vec<Group>> {
        let (given, mut fallen) = (dice.given_left().min(count), Handful::new());
        throw_into(&mut fallen, given, die, || dice.supposed_face(die))?;
        let showing = |(count, Fallen { face, .. })| {
            let dice = LikeDice { die: Die { lowest: face, ..Die::new(1) }, among: Some([face].into()), count };
            Group { dice, known: Vec::new(), rerolled, skimmed: 0 }
        };
        let mut groups: Vec<Group> = fallen.into_iter().dedup_with_count().map(showing).collect();
        if let Some(trail) = dice.trail.as_mut().filter(|_| given < count || count == 0) {
            groups.push(Group::new(trail, count - given, die, rerolled)?);
        }
        Ok(groups)
    }

    fn new(trail: &mut Trail, count: usize, die: Die, rerolled: bool) -> Result<Group> {
        if die.explode != Explode::Never {
            let followed: f64 = trail.outcomes(die)?.iter().map(|outcome| outcome.1).sum();
            trail.scale(followed.min(1.0).powi(count as i32));
        }
        Ok(Group { dice: LikeDice { die, among: None, count }, known: Vec::new(), rerolled, skimmed: 0 })
    }

    /// Takes away its highest dice. Nothing must be known of it but the faces that it lies among.
    fn skim(&mut self, count: usize) {
        self.dice.count -= count;
        if self.dice.among.as_ref().is_none_or(|among| among.len() > 1) {
            self.skimmed += count;
        }
    }

    /// What each of its dice is worth, if that is the same for every face that they can show.
    fn uniform_worth(&self, score: &Score) -> Option<i64> {
        let among = self.dice.among.as_ref()?;
        let worth = score.of(*among.first()?);
        among.iter().all(|&face| score.of(face) == worth).then_some(worth)
    }

    fn read(&mut self, trail: &mut Trail, reading: &Reading) -> Result<i64> {
        if let Some(fact) = self.known.iter().find(|fact| fact.0 == *reading) {
            return Ok(fact.1);
        }
        if let Reading::Sum(score) = reading
            && let Some(worth) = self.uniform_worth(score)
        {
            return Ok(worth * self.dice.count as i64);
        }
        let answer = trail.choose(|trail| trail.chances(&self.dice, &self.known, reading))?;
        self.known.push((reading.clone(), answer));
        Ok(answer)
    }

    /// Decides how many dice have each `score`, finely enough that the parts imply all that was known of the whole.
    fn split(mut self, trail: &mut Trail, score: &Score) -> Result<Vec<(i64, Group)>> {
        if self.dice.die.explode == Explode::NewDie {
            return Err(Detour::TooBig.into());
        }
        let mut skimmed = std::mem::take(&mut self.skimmed);
        self.dice.count += skimmed;
        // Classes are runs of neighbouring faces, so that "the highest face first" means the same as in play.
        let mut classes = BTreeMap::<usize, Vec<i64>>::new();
        let mut last: SmallVec<[i64; 4]> = smallvec![];
        let faces = trail.faces(&self.dice)?;
        trail.charge(1 + faces.len() as i64 / 20)?;
        for (face, _) in faces {
            let marks = self.known.iter().map(|fact| fact.0.mark(face)).chain([score.of(face)]).collect();
            let class = classes.len() - usize::from(marks == last);
            classes.entry(class).or_default().push(face);
            last = marks;
        }
        let (free, mut left) = (self.known.is_empty(), self.dice.count);
        let mut parts = Vec::new();
        while let Some((_, among)) = classes.pop_first().filter(|_| left > 0) {
            let count = match classes.is_empty() {
                true => left,
                false => self.read(trail, &Reading::Sum(Score::between(among[0], among[among.len() - 1])))? as usize,
            };
            left -= count;
            if free {
                // With nothing else known, the other dice are simply independent among the other faces.
                self.known.clear();
                self.dice.count = left;
                self.dice.among = Some(classes.values().flatten().copied().collect());
            }
            if count > 0 {
                let worth = score.of(among[0]);
                let dice = LikeDice { die: self.dice.die, among: Some(among.into()), count };
                parts.push((worth, Group { dice, known: Vec::new(), rerolled: self.rerolled, skimmed: 0 }));
            }
        }
        for (_, part) in parts.iter_mut().rev() {
            let taken = skimmed.min(part.dice.count);
            part.skim(taken);
            skimmed -= taken;
        }
        parts.retain(|(_, part)| part.dice.count > 0);
        Ok(parts)
    }
}
