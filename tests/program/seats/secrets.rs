//! A campaign with secrets planted in it, random commands for its seats, and the search for those secrets.
//!
//! `SEATS_SEED` and `SEATS_ROUNDS` make a longer hunt.

use crate::support::{overseer, results, write};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use std::collections::BTreeSet;
use tempfile::TempDir;

pub const SYSTEMS: [&str; 4] = ["2d20", "3d6", "d6", "1d6"];
pub const PLAYERS: [&str; 2] = ["ada", "brick"];

/// The hidden foe, what it carries, a private note, a note in the log, and what `secrets.lua` has.
const WORDS: [&str; 7] = ["zorblax", "quuxblade", "lognote", "whisperline", "doomfield", "privatenote", "panelplan"];
const UNSPOKEN: [&str; 3] = ["traitorfact", "ambushverb", "plotting"];
/// Where the foes' numbers lie, and all that follows from them by a sum.
const NUMBERS: std::ops::Range<u64> = 54_000..54_600;
const A_NUMBER: &str = "a foe's number";

const GM_LINES: &[&str] = &[
    "next",
    "next",
    "next",
    "attack FOE PC +force",
    "attack FOE PC +force",
    "attack PC FOE +force",
    "attack FOE FOE +force",
    "attack ogre,zorblax,wisp PC +force",
    "attack FOE PC defend=dodge +force",
    "attack PC FOE defend=dodge +force",
    "test FOE sneak +force",
    "test PC sneak vs=FOE +force",
    "test FOE sneak vs=PC +force",
    "damage FOE 3",
    "damage foes 1",
    "heal party 20",
    "heal party",
    "heal foes",
    "heal FOE 2",
    "move FOE PC +force",
    "place FOE yard",
    "roll 1d6+54300 +secret",
    "note Lognote",
    "set PC doom=Doomfield_too",
    "give FOE stimpak",
    "ambushverb",
    "combat end",
    "combat",
    "undo",
];

const DEEDS: &[&str] = &[
    "attack FOE",
    "attack FOE",
    "attack FOE",
    "attack",
    "attack FOE at=head buy=1",
    "attack foes",
    "attack yard",
    "test sneak",
    "test sneak target=FOE",
    "odds attack FOE",
    "odds test sneak",
    "next",
    "next",
    "move FOE",
    "move yard",
    "stimpak",
    "stimpak FOE",
    "first_aid FOE",
    "treat FOE",
    "heal FOE",
    "aim at=FOE",
    "give PC stimpak",
    "give FOE stimpak",
    "loot",
    "undo",
];

const LOOKS: &[&str] =
    &["status", "status", "log last=3", "log last=3", "why", "why", "show", "notes", "quests", "help"];

/// What a prying player adds to any verb.
const PRYING: &[&str] = &[
    "FOE",
    "FOE",
    "PC",
    "foes",
    "all",
    "zorblaz",
    "z",
    "+force",
    "+traitor",
    "ambush",
    "plot",
    "options",
    "attack",
    "sneak",
    "with=quux",
    "from=FOE",
    "vs=FOE",
    "assist=FOE",
    "d=0",
    "+private",
    "doom=x",
    "2",
    "yard",
];

fn from_environment(name: &str) -> Option<u64> {
    Some(std::env::var(name).ok()?.parse().unwrap())
}

pub fn first_seed() -> u64 {
    from_environment("SEATS_SEED").unwrap_or(1)
}

pub fn rounds() -> usize {
    from_environment("SEATS_ROUNDS").unwrap_or(24) as usize
}

pub struct Secrets {
    pub folder: TempDir,
    about: String,
    random: Pcg32,
    verbs: Vec<String>,
    /// Those that the GM has been shown, which proves that the search would find them.
    in_play: BTreeSet<String>,
}

fn secrets_in(bytes: &str) -> BTreeSet<String> {
    let lower = bytes.to_lowercase();
    let words = WORDS.iter().chain(&UNSPOKEN).filter(|word| lower.contains(**word)).map(|word| (*word).to_owned());
    let tokens = lower.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '.');
    let mut numbers = tokens.filter_map(|token| token.trim_end_matches('.').parse().ok());
    words.chain(numbers.any(|number| NUMBERS.contains(&number)).then(|| A_NUMBER.to_owned())).collect()
}

impl Secrets {
    /// A saved campaign in the middle of a fight.
    pub fn plant(system: &str, seed: u64) -> Secrets {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().to_str().unwrap();
        assert!(
            overseer().args(["init", "--demo", "--seed", &seed.to_string(), path]).output().unwrap().status.success()
        );
        let script = include_str!("secrets.lua").replace('?', system);
        write(folder.path(), "scripts/secrets.lua", script);
        let lines = [
            "remove scav_1-3,mole_rat,juno,moss",
            "spawn bruiser name=Ogre",
            "spawn raider name=Wisp",
            "spawn raider name=Zorblax +hidden",
            "give zorblax quuxblade +new",
            "zones street,yard",
            "place all street",
            "notes ada Privatenote",
            "notes ogre Privatenote",
            "notes zorblax It lurks. +shared",
            "quests Find the caravan +open",
            "notes caravan Privatenote",
            "note Lognote",
            &format!("system {system}"),
            "combat",
            "attack zorblax ada +force",
            "test ogre sneak +force",
            "status",
            "help all",
        ];
        let replies = results(&["-C", path], &lines);
        let verbs =
            replies[lines.len() - 1]["commands"].as_array().unwrap().iter().map(|id| id.as_str().unwrap().to_owned());
        Secrets {
            about: format!("{system}, seed {seed}"),
            random: Pcg32::seed_from_u64(seed),
            // A player at a terminal who quits has no more to read.
            verbs: verbs.filter(|verb| verb != "quit" && !UNSPOKEN.contains(&verb.as_str())).collect(),
            in_play: secrets_in(&format!("{replies:?}")),
            folder,
        }
    }

    fn filled(&mut self, line: &str, foes: &[&str]) -> String {
        let mut word = |word: &str| {
            let word = word.replace("FOE", foes.choose(&mut self.random).unwrap());
            word.replace("PC", PLAYERS.choose(&mut self.random).unwrap())
        };
        line.split(' ').map(&mut word).collect::<Vec<_>>().join(" ")
    }

    pub fn gm_line(&mut self) -> String {
        let line = GM_LINES.choose(&mut self.random).unwrap();
        self.filled(line, &["ogre", "wisp", "zorblax"])
    }

    /// Something that a player would do, or any verb at all with some prying words.
    pub fn player_line(&mut self, player: &str) -> String {
        let line = if self.random.random_ratio(3, 5) {
            (*DEEDS.choose(&mut self.random).unwrap()).to_owned()
        } else {
            let (verb, count) = (self.verbs.choose(&mut self.random).unwrap(), self.random.random_range(0..3));
            let own = self.random.random_ratio(1, 3).then_some(player);
            let words = [verb.as_str()].into_iter().chain(own).chain(PRYING.sample(&mut self.random, count).copied());
            words.collect::<Vec<_>>().join(" ")
        };
        self.filled(&line, &["ogre", "ogre", "wisp", "zorb"])
    }

    pub fn look(&mut self) -> String {
        (*LOOKS.choose(&mut self.random).unwrap()).to_owned()
    }

    pub fn note_gm_reply(&mut self, reply: &str) {
        self.in_play.extend(secrets_in(reply));
    }

    pub fn check(&self, what: &str, bytes: &str) {
        let found = secrets_in(bytes);
        assert!(found.is_empty(), "{}: {what} gave away {found:?}:\n{bytes}", self.about);
        assert!(
            !bytes.contains("script_fault") && !bytes.contains("a fault of its own"),
            "{}: {what}: {bytes}",
            self.about
        );
    }

    pub fn assert_all_were_in_play(&self) {
        let unseen: Vec<_> =
            WORDS.iter().chain([&A_NUMBER]).filter(|secret| !self.in_play.contains(**secret)).collect();
        assert!(unseen.is_empty(), "{}: not even the GM saw {unseen:?}", self.about);
    }
}
