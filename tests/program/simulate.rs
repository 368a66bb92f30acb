//! `simulate` across cores, systems and Ctrl-C.

use crate::support::{results, write};
use serde_json::Value;

fn number(figure: &Value) -> f64 {
    figure["value"].as_f64().unwrap()
}

#[test]
fn a_seed_gives_the_same_answer_on_any_number_of_cores_even_with_state_in_a_local() {
    let folder = tempfile::tempdir().unwrap();
    let rule = "local hits = 0
        host.house_rule { id = 'fatigue', on = { ['attack.done'] = function() hits = hits + 1 end },
          modify = { ['attack.damage_dice'] = function(_, dice) dice:add(hits % 5) end } }";
    write(folder.path(), "fatigue.lua", rule);
    let script = folder.path().join("fatigue.lua");
    let lines =
        ["cores=1 seed=4", "cores=2 seed=4", "cores=5 seed=4", "seed=5"].map(|more| format!("simulate runs=20 {more}"));
    let answers = results(&["--script", script.to_str().unwrap()], &lines);
    assert_eq!(answers[0], answers[1]);
    assert_eq!(answers[0], answers[2]);
    assert_ne!(answers[0]["party"], answers[3]["party"]);
}

#[test]
fn transcripts_are_the_very_runs_that_were_counted_in_every_system() {
    const RUNS: usize = 5;
    for system in ["2d20", "3d6", "d6", "1d6"] {
        let lines = (1..=RUNS).map(|run| format!("simulate run={run}")).chain([format!("simulate runs={RUNS}")]);
        let mut fights = results(&["--seed", "1", "--system", system], &lines.collect::<Vec<_>>());
        let all = fights.pop().unwrap();
        let mean = |of: &dyn Fn(&Value) -> f64| fights.iter().map(of).sum::<f64>() / RUNS as f64;
        assert_eq!(all["cut_off"], 0, "{system}");
        assert_eq!(number(&all["rounds"]), mean(&|fight| fight["rounds"].as_f64().unwrap()), "{system}");
        assert_eq!(number(&all["victory"]), mean(&|fight| f64::from(fight["ending"] == "victory")), "{system}");
        for (id, own) in all["characters"].as_object().unwrap() {
            assert_eq!(number(&own["down"]), mean(&|fight| f64::from(fight["characters"][id]["down"] == true)));
        }
    }
}

/// With any script of the GM's, no handler is answered by rote, no sheet is kept, and state is saved at each command.
#[test]
fn the_shortcuts_of_the_built_in_rules_change_no_result() {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), "empty.lua", "");
    let script = folder.path().join("empty.lua");
    // One of these fights meets a refusal that it was not ready for, and is played again.
    let mut lines = vec!["odds attack ada scav_1 runs=100".to_owned(), "simulate runs=21 cores=1".into()];
    lines.extend(["3d6", "d6", "1d6"].map(|id| [format!("system {id}"), "simulate runs=2 cores=1".into()]).concat());
    let with_a_script = results(&["--seed", "1", "--script", script.to_str().unwrap()], &lines);
    assert_eq!(results(&["--seed", "1"], &lines), with_a_script);
}

#[test]
fn an_encounter_is_played_against_the_party_and_spends_its_supplies() {
    let answers = results(&["--seed", "1"], &["combat", "simulate toll_bridge runs=10", "status"]);
    assert!(number(&answers[1]["party"]["ammo"]) > 0.0 && number(&answers[1]["party"]["luck"]) > 0.0, "{}", answers[1]);
    assert_eq!(answers[1]["cut_off"], 0);
    assert_eq!(answers[0]["order"], answers[2]["order"]);
}

#[cfg(unix)]
#[test]
fn a_terminal_shows_progress_and_ctrl_c_gives_what_there_is() {
    let mut command = crate::support::overseer();
    command.env("TERM", "xterm").args(["-e", "simulate runs=900000000"]);
    let mut terminal = rexpect::session::spawn_command(command, Some(60_000)).unwrap();
    terminal.exp_regex(r"[1-9]\d*/900000000").unwrap();
    terminal.send_control('c').unwrap();
    terminal.exp_string("victory").unwrap();
    terminal.exp_regex(r"Stopped after \d+ of 900000000 fights").unwrap();
}
