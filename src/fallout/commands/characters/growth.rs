//! `create`, `audit`, `xp`, `level`, `perk` and `perks`: making a character, and growing one.

use crate::base::MAX_NUMBER;
use crate::base::error::{Result, fail};
use crate::base::names::{self, Id};
use crate::base::text::{Text, Tone, msg};
use crate::fallout::characters::choose::{Chooser, Given};
use crate::fallout::characters::{advance, create, kit, legality, terms};
use crate::fallout::commands::show;
use crate::fallout::stats;
use crate::fallout::variant::List;
use crate::host::actor::{self, Kind, Reminder, Sheet};
use crate::host::command::{Args, Command, Takes};
use crate::host::play::{Play, detail, say};
use crate::host::rules::RuleKind;
use serde_json::{Map, Value, json};

pub fn commands() -> Vec<Command> {
    let perks = || Takes::Suggested(|play| Ok(play.rules.ids(RuleKind::Perk)));
    vec![
        Command::fallout("create", "characters", create)
            .word("name", Takes::Rest)
            .option("level", Takes::Integer(1, create::MAX_LEVEL))
            .option("origin", Takes::Suggested(|play| Ok(play.rules.ids(RuleKind::Origin))))
            .option("traits", Takes::Suggested(|play| Ok(play.rules.ids(RuleKind::Trait))))
            .option("special", Takes::Text)
            .option("skills", Takes::Suggested(terms::skills))
            .option("perks", perks())
            .with(placing)
            .option("pack", Takes::Suggested(kit::pack_ids))
            .option("gear", Takes::Suggested(crate::fallout::gear::item_ids))
            .option("trinket", Takes::Text)
            .option("buy", Takes::Text)
            .option("kind", Takes::choice([Kind::Pc.id(), Kind::Npc.id()]))
            .option("gender", Takes::Text)
            .example("create Rust +random level=5")
            .example("create Wren origin=ghoul special=focused,agi,per tags=sneak,small_guns,lockpick +random"),
        Command::fallout("audit", "characters", audit).optional_word("actor", Takes::Actors).example("audit ada"),
        Command::fallout("xp", "characters", xp)
            .optional_word("actor", Takes::Actors)
            .optional_word("amount", Takes::Integer(-MAX_NUMBER, MAX_NUMBER))
            .example("xp party 120"),
        Command::fallout("level", "characters", level)
            .word("actor", Takes::Actors)
            .option("skill", Takes::Suggested(terms::skills))
            .option("perk", perks())
            .with(placing)
            .option("note", Takes::Text),
        Command::fallout("perk", "characters", perk)
            .word("actor", Takes::Actor)
            .optional_word("perk", perks())
            .with(placing)
            .option("note", Takes::Text),
        Command::fallout("perks", "characters", perks_of)
            .word("actor", Takes::Actor)
            .option("all", Takes::Flag)
            .example("perks ada"),
    ]
}

/// The options that place what a perk or trait grants.
fn placing(command: Command) -> Command {
    command
        .option("raise", Takes::Suggested(terms::attributes))
        .option("ranks", Takes::Suggested(terms::skills))
        .option("tags", Takes::Suggested(terms::skills))
        .option("random", Takes::Flag)
}

fn given(play: &Play, args: &Args) -> Result<Given> {
    let words = |key| crate::base::typed::list_items(&args.word(key)).map(Id::from).collect::<Vec<_>>();
    let keys = ["origin", "traits", "special", "skills", "skill", "perk", "ranks", "tags", "pack", "gear", "buy"];
    let mut given: Given = keys.into_iter().map(|key| (key, words(key))).collect();
    given.insert("perks", create::each_rank(&words("perks"))?);
    given.insert("raise", words("raise").iter().map(|word| stats::pick_attribute(play, word)).collect::<Result<_>>()?);
    if let Some(own) = List::Skills.in_play(play)? {
        let in_play = |word: Id| own.replacing(&names::fold(&word)).map_or(word, |term| term.id.clone());
        given.extend(["ranks", "tags"].map(|key| (key, words(key).into_iter().map(in_play).collect())));
    }
    given.insert("trinket", Vec::from_iter(args.text("trinket")));
    given.insert("answer", play.orders().answers.clone());
    Ok(given)
}

fn create(play: &Play, args: &Args) -> Result<Value> {
    let blank = Sheet {
        name: args.word("name").into(),
        kind: args.text("kind").map_or(Ok(Kind::Pc), |id| Kind::pick(&id))?,
        level: args.integer("level"),
        gender: args.text("gender").map(|word| names::fold(&word)),
        ..Sheet::default()
    };
    let actor = create::create(Chooser::new(play, given(play, args)?, args.flag("random")), blank)?;
    let mut result = show::sheet(play, &actor)?;
    // The history keeps this result, and has the panel's text already.
    result.as_object_mut().and_then(|fields| fields.remove("panel"));
    result["names"] = json!([actor]);
    Ok(result)
}

/// The actors that a command names, or else the party's player characters.
pub(super) fn characters(play: &Play, args: &Args) -> Result<Vec<Id>> {
    let named = if args.has("actor") { args.texts("actor") } else { actor::on_side(play, actor::Side::Party)? };
    let mut players = Vec::new();
    for actor in &named {
        players.extend((actor::sheet(play, actor)?.kind == Kind::Pc).then(|| actor.clone()));
    }
    // `party` holds companions too, but one who is named alone is meant.
    match if players.is_empty() { named } else { players } {
        actors if actors.is_empty() => fail!("nobody-there", words = "party"),
        actors => Ok(actors),
    }
}

fn audit(play: &Play, args: &Args) -> Result<Value> {
    let mut all = Vec::new();
    for actor in characters(play, args)? {
        let faults = legality::faults(play, &*actor::sheet(play, &actor)?)?;
        say!(play, "audit-heading", actor = actor::name(play, &actor), count = faults.len());
        for fault in faults {
            all.push(json!({ "actor": actor, "text": fault.plain(play.rules.language.get()) }));
            play.say(|| fault.tone(Tone::Warning).indented());
        }
    }
    Ok(json!({ "legal": all.is_empty(), "count": all.len(), "faults": all }))
}

fn xp(play: &Play, args: &Args) -> Result<Value> {
    let (mut totals, mut due, mut rows) = (Map::new(), Vec::new(), Vec::new());
    for actor in characters(play, args)? {
        let sheet = actor::sheet(play, &actor)?;
        if sheet.kind != Kind::Pc {
            fail!("earns-no-xp", actor = actor::name(play, &actor), id = &actor);
        }
        let total = (advance::xp(&sheet) + args.count("amount")).clamp(advance::xp_for(sheet.level()), MAX_NUMBER);
        if args.has("amount") {
            play.edit(&actor, |sheet: &mut Sheet| sheet.xp = total)?;
        }
        let (level, next) = (advance::level_at(total), sheet.level() + 1);
        let standing = match level >= next {
            true => msg!("xp-level-due", level = level, id = &actor).tone(Tone::Good),
            false => msg!("xp-to-go", xp = advance::xp_for(next) - total, level = next).tone(Tone::Faint),
        };
        rows.push(vec![actor::name(play, &actor), msg!("xp-total", xp = total), standing]);
        totals.insert(actor.to_string(), json!({ "xp": total, "level": level }));
        due.extend((level >= next).then_some(actor));
    }
    play.say(|| Text::Grid(rows));
    Ok(json!({ "characters": totals, "gains_level": due }))
}

/// With `note=`, the perk is one from another book.
fn reminder(args: &Args) -> Result<Option<Reminder>> {
    let Some(text) = args.text("note") else { return Ok(None) };
    let Some(name) = args.text("perk") else { fail!("option-needs", key = "note", other = "perk") };
    Ok(Some(Reminder { name: name.into(), text: text.into() }))
}

fn take_perk(mut chooser: Chooser, actor: &Id, args: &Args) -> Result<Option<Id>> {
    let perk = match reminder(args)? {
        Some(reminder) => {
            let id = chooser.take_given("perk").map(|name| names::fold(&name));
            advance::keep_reminder(chooser.play, actor, reminder)?;
            id
        }
        None => advance::take_perk(&mut chooser, actor)?,
    };
    chooser.finish()?;
    Ok(perk)
}

fn level(play: &Play, args: &Args) -> Result<Value> {
    let mut result = json!({});
    for actor in &characters(play, args)? {
        let sheet = actor::sheet(play, actor)?;
        let lacking = advance::xp_for(sheet.level() + 1) - advance::xp(&sheet);
        if lacking > 0 && !play.typist().is_gm() {
            fail!("seat-lacks-xp", actor = actor::name(play, actor), xp = lacking);
        }
        let mut chooser = Chooser::new(play, given(play, args)?, args.flag("random"));
        let level = advance::gain_level(&mut chooser, actor)?;
        let perk = take_perk(chooser, actor, args)?;
        let sheet = actor::sheet(play, actor)?;
        if sheet.kind == Kind::Pc && advance::level_at(sheet.xp) > level {
            detail!(play, "level-again", id = actor);
        }
        result = json!({ "level": level, "xp": sheet.xp, "perk": perk, "max_hp": stats::healthy_hp(play, actor)? });
    }
    Ok(result)
}

fn perk(play: &Play, args: &Args) -> Result<Value> {
    let actor = &args.word("actor");
    let sheet = actor::sheet(play, actor)?;
    // A sheet whose picks cannot be counted takes the GM's word.
    let lacks_pick =
        if legality::is_judged(&sheet) { terms::picks_left(play, &sheet)? < 1 } else { !play.typist().is_gm() };
    if lacks_pick {
        play.refuse(msg!("no-pick-left", actor = actor::name(play, actor), id = actor))?;
    }
    let perk = take_perk(Chooser::new(play, given(play, args)?, args.flag("random")), actor, args)?;
    let rank = perk.as_ref().map_or(Ok(0), |id| actor::rank(play, actor, id))?;
    Ok(json!({ "perk": perk, "rank": rank }))
}

fn perks_of(play: &Play, args: &Args) -> Result<Value> {
    let actor = &args.word("actor");
    let sheet = actor::sheet(play, actor)?;
    let pending = legality::is_judged(&sheet) && terms::picks_left(play, &sheet)? > 0;
    let level = if pending { terms::level_of_next_pick(play, &sheet)? } else { sheet.level() + 1 };
    let (open, barred): (Vec<_>, Vec<_>) =
        advance::prospects(play, &sheet, RuleKind::Perk, level)?.into_iter().partition(|(_, unmet)| unmet.is_empty());

    say!(play, "perks-open", actor = actor::name(play, actor), level = level, count = open.len());
    let rows = open.iter().map(|(rule, _)| vec![rule.name().indented(), rule.summary().tone(Tone::Faint)]);
    match args.flag("all") {
        true => play.say(|| Text::Grid(rows.collect())),
        false => say_wrapped(play, open.iter().map(|(rule, _)| rule.name()).collect()),
    }
    say!(play, "perks-barred", count = barred.len());
    let reason = |unmet: &[Text]| Text::list(unmet.to_vec());
    if args.flag("all") {
        play.say(|| {
            Text::Grid(barred.iter().map(|(rule, unmet)| vec![rule.name().indented(), reason(unmet)]).collect())
        });
    } else {
        let entry = |name, unmet: Text| Text::join([name, unmet.bracketed().tone(Tone::Faint)], " ");
        say_wrapped(play, barred.iter().map(|(rule, unmet)| entry(rule.name(), reason(unmet))).collect());
        play.hint(msg!("perks-more", id = actor));
    }
    let why = |unmet| json!(reason(unmet).plain(play.rules.language.get()));
    let barred: Map<String, Value> = barred.iter().map(|(rule, unmet)| (rule.id.to_string(), why(unmet))).collect();
    Ok(json!({ "level": level, "open": open.iter().map(|(rule, _)| &rule.id).collect::<Vec<_>>(), "barred": barred }))
}

fn say_wrapped(play: &Play, items: Vec<Text>) {
    show::wrapped(play, items, show::SCREEN - 2).into_iter().for_each(|line| play.say(|| line.indented()));
}
