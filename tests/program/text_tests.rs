//! Runs the tests that are text files, and the transcripts of the manual, through `overseer check`.

use crate::support::{overseer, text};

fn check(paths: &[&str]) {
    let output = overseer().arg("check").args(paths).output().unwrap();
    let report = text(&output.stdout) + &text(&output.stderr);
    assert!(output.status.success(), "{report}");
    assert!(!report.starts_with("0 passed"), "no test was found under {paths:?}");
}

#[test]
fn the_rules_play_as_written() {
    check(&["tests/play"]);
}

#[test]
fn the_built_in_scripts_pass_their_tests() {
    // In a campaign, each command is also tried in odds, and scripts are watched for state in their variables.
    let campaign = tempfile::tempdir().unwrap();
    crate::support::write(campaign.path(), "overseer.toml", "");
    check(&["-C", campaign.path().to_str().unwrap(), "scripts"]);
}

#[test]
fn the_manual_shows_what_the_program_does() {
    check(&["README.md", "docs"]);
}
