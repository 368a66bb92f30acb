//! Scripts from strangers: each way of running away ends with a message that names the script, and the game goes on.
//! How fast they end is measured by `benches/guards.sh`.

use crate::support::{ROOT, replies, write};
use serde_json::{Value, json};

/// Runs `body` as the command `boom`, then a roll, with `top` at the top of the script.
fn outcome(top: &str, body: &str) -> Vec<Value> {
    let folder = tempfile::tempdir().unwrap();
    let script =
        format!("{top}\nhost.command {{ id = 'boom', help = 'Misbehaves.', run = function(ctx)\n{body}\nend }}");
    write(folder.path(), "stranger.lua", script);
    replies(&["--script", folder.path().join("stranger.lua").to_str().unwrap()], &["boom", "roll 2+2"])
}

fn assert_blames_the_script(reply: &Value, what: &str) {
    assert_eq!(reply["ok"], false, "{what}");
    assert!(reply["error"]["file"].as_str().is_some_and(|file| file.ends_with("stranger.lua")), "{what}: {reply}");
    assert!(!reply["error"]["message"].as_str().unwrap().contains("traceback"), "{what}: {reply}");
}

/// Each line of the file is a name, a colon and some Lua.
fn runaways() -> Vec<(String, String)> {
    let text = std::fs::read_to_string(format!("{ROOT}/tests/fixtures/runaways.txt")).unwrap();
    let lines = text.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(": "));
    lines.map(|(name, lua)| (name.to_owned(), lua.to_owned())).collect()
}

#[test]
fn a_runaway_command_is_stopped_and_the_game_goes_on() {
    for (name, lua) in runaways() {
        let replies = outcome("", &lua);
        assert_blames_the_script(&replies[0], &name);
        assert_eq!(replies[1]["result"]["total"], 4, "{name}");
    }
}

#[test]
fn a_runaway_script_is_stopped_while_it_loads() {
    // The test above gives each a whole budget. This is charged nine tenths of one, and takes no time.
    const SPEND: &str = "pcall(table.concat, setmetatable({}, {}), '', 1, 45000)";
    assert_eq!(outcome(SPEND, "")[1]["result"]["total"], 4);
    for (name, lua) in runaways().iter().filter(|(_, lua)| !lua.contains("ctx") && !lua.contains("; return ")) {
        let replies = outcome(&format!("{SPEND}; {lua}"), "");
        assert_blames_the_script(&replies[0], name);
        assert_eq!(replies.len(), 1, "{name}");
    }
}

#[test]
fn typed_lua_is_counted_on_every_run_of_odds_and_after_them() {
    let rare = "lua if ctx:roll(1, 6).total == 6 then while true do end end return 1";
    let (exact, simulated) = (format!("odds {rare}"), format!("odds {rare} runs=100"));
    let replies = replies(&[], &["odds roll 2d6", "lua while true do end", &exact, &simulated]);
    assert_eq!(replies[0]["ok"], true);
    for reply in &replies[2..] {
        assert_eq!(reply["error"]["code"], replies[1]["error"]["code"], "{reply}");
        assert_eq!(reply["ok"], false);
    }
}

#[test]
fn the_first_script_is_not_charged_for_the_work_before_it() {
    let slow = "lua local a, b = ('x'):rep(50000), ('x'):rep(50000) for _ = 1, 200000 do _ = a == b end return 1";
    let replies = replies(&[], &["odds 200d100 runs=300000", slow]);
    assert_eq!(replies[1]["ok"], true, "{}", replies[1]);
}

#[test]
fn hooks_that_trigger_each_other_are_stopped() {
    let echo = "host.house_rule { id = 'echo', on = { ['hit.landed'] = function(ctx) \
                ctx:deal { target = ctx.target, amount = 0 } end } }";
    let more = "host.house_rule { id = 'more', on = { ['hit.landed'] = function(ctx) \
                ctx.damage:add_hit { target = ctx.target, kind = 'more', amount = 0, times = 2 } end } }";
    for rule in [echo, more] {
        let replies = outcome(rule, "ctx:run('damage scav_1 0')");
        assert_blames_the_script(&replies[0], rule);
        assert_eq!(replies[1]["result"]["total"], 4);
    }
}

#[test]
fn nothing_outside_the_allow_list_can_be_reached() {
    let attempts = [
        "io.open('x')",
        "os.exit()",
        "load('return 1')",
        "dofile('x')",
        "loadfile('x')",
        "debug.getinfo(1)",
        "coroutine.wrap(error)",
        "package.loadlib('x')",
        "string.dump(error)",
        "('').dump(error)",
        "math.random()",
        "require('../x')",
        "require('/etc/passwd')",
        "host.data('../x')",
        "getmetatable('')",
        "rawset(host, 'x', 1)",
        "collectgarbage()",
        "table.move({}, 1, 1e15, 1)",
        "xpcall(error, error)",
        "counter = 1",
        "string.rep = nil",
        "host.perk = nil",
        "setmetatable({}, { __gc = error })",
        "setmetatable({}, { __close = error })",
        "setmetatable({}, { __len = error })",
        "local _ = _G.io",
        "host.perk { id = 'late' }",
    ];
    for attempt in attempts {
        assert_blames_the_script(&outcome("", attempt)[0], attempt);
    }
}

#[test]
fn bytecode_is_not_loaded() {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), "stranger.lua", "\u{1b}LuaT\0");
    let reply = &replies(&["--script", folder.path().join("stranger.lua").to_str().unwrap()], &["roll 1"])[0];
    assert_blames_the_script(reply, "bytecode");
    assert!(reply["error"]["message"].as_str().unwrap().contains("binary"));
}

#[test]
fn pairs_has_a_stable_order() {
    let body = "local keys = {}; for key in pairs { z = 1, a = 1, m = 1, [2] = 1, [1] = 1 } do keys[#keys + 1] = key end; \
                return { order = table.concat(keys, ' ') }";
    assert_eq!(outcome("", body)[0]["result"]["order"], "1 2 a m z");
}

fn result(top: &str, body: &str) -> Value {
    let reply = outcome(top, body).swap_remove(0);
    assert_eq!(reply["ok"], true, "{body}: {reply}");
    reply["result"].clone()
}

#[test]
fn a_large_table_of_scattered_keys_is_no_runaway() {
    let body = "local keys = {}; for i = 1, 600000 do keys[i * 7919] = i end; return { last = keys[600000 * 7919] }";
    assert_eq!(result("", body)["last"], 600_000);
}

fn message(reply: &Value) -> &str {
    reply["error"]["message"].as_str().unwrap_or_else(|| panic!("no error: {reply}"))
}

#[test]
fn a_forbidden_metamethod_has_no_effect_when_it_is_added_later() {
    let body = r#"
        local rules = {}
        local list = setmetatable({ {}, {} }, rules)
        rules.__len = function() return math.maxinteger - 1 end
        rules["__mo" .. "de"], rules.__close = "v", function() end
        table.insert(list, 1, {})
        for i = 1, 300000 do local _ = { i } end
        local closes = pcall(function() local _ <close> = list end)
        return { length = #list, kept = list[3] ~= nil, closes = closes }"#;
    assert_eq!(result("", body), json!({ "length": 3, "kept": true, "closes": false }));
}

#[test]
fn a_finalizer_does_not_run_after_odds_have_put_a_metatable_back() {
    let script = r#"
        local rules, ran = {}, 0
        local kept = setmetatable({ n = 0 }, rules)
        rules.__gc = function() ran = ran + 1 end
        host.command { id = "touch", help = "Keeps a sum.", run = function(ctx)
          kept.n = kept.n + ctx:roll(1, 2).total
          return { n = kept.n }
        end }
        host.command { id = "forget", help = "Makes garbage.", run = function()
          kept = nil
          for i = 1, 300000 do local _ = { i } end
          return { ran = ran }
        end }"#;
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), "stranger.lua", script);
    let replies =
        replies(&["--script", folder.path().join("stranger.lua").to_str().unwrap()], &["odds touch", "forget"]);
    assert_eq!(replies[1]["result"]["ran"], 0);
}

#[test]
fn a_metatable_can_be_filled_in_later() {
    let body = r#"
        local Class = {}
        local a, b = setmetatable({ n = 1 }, Class), setmetatable({ n = 1 }, Class)
        Class.__index = Class
        function Class:twice() return 2 * self.n end
        function Class.__tostring() return "one" end
        function Class.__eq(x, y) return x.n == y.n end
        return { twice = a:twice(), text = tostring(a) .. ("/%s"):format(b), same = a == b }"#;
    assert_eq!(result("", body), json!({ "twice": 2, "text": "one/one", "same": true }));
}

#[test]
fn no_address_is_shown() {
    let body = r#"
        local late = { __tostring = function() return "late" end }
        local spoiler = setmetatable({}, { __tostring = function() late.__tostring = nil; return "" end })
        return { texts = {
          ("%s|%%|%9s|%d|%s"):format({}, type, 3, function() end),
          ("%p %p"):format({}, "text"),
          tostring(setmetatable({}, {})),
          tostring(setmetatable({}, { __name = "Perk", __metatable = false })),
          ("%s%s"):format(spoiler, setmetatable({}, late)),
        } }"#;
    assert_eq!(
        result("", body)["texts"],
        json!(["table|%| function|3|function", "(null) (null)", "table", "Perk", "table"])
    );
    for (thrown, shown) in [("{}", "table"), ("type", "function"), ("setmetatable({}, { __name = 'Perk' })", "Perk")] {
        assert_eq!(message(&outcome("", &format!("error({thrown})"))[0]), format!("Script error: {shown}"));
    }
}

#[test]
fn a_text_over_a_megabyte_is_refused_on_every_path() {
    let top = "local long = ('x'):rep(50000); local blanks, args = ('{a}'):rep(1000), { a = long }
               local many = {}; for i = 1, 30 do many[i] = host.text(long) end";
    let attempts = [
        "ctx:say(blanks, args)",
        "ctx:note(blanks, args)",
        "ctx:fail(blanks, args)",
        "ctx:refuse(blanks, args)",
        "ctx:say(many)",
        "ctx:ask { text = many }",
        "host.text('{a}{b}' .. blanks, { a = long, b = 1, c = 1 })",
        "host.text(many)",
        "local rows = { { long, 1 } }; for i = 2, 100 do rows[i] = { 1, 1 } end; host.grid(rows)",
        "local text = long; for _ = 1, 30 do text = host.text('script-missing', { id = text }) end; ctx:say(text)",
        "for _ = 1, 30 do ctx:say(long) end",
        "ctx.state.text = long:rep(30)",
        "return { text = long:rep(30) }",
    ];
    for attempt in attempts {
        let replies = outcome(top, attempt);
        assert!(message(&replies[0]).contains("1 MB"), "{attempt}: {}", message(&replies[0]));
        assert_eq!(replies[1]["result"]["total"], 4);
    }
    assert_eq!(outcome(top, "ctx:say(('{a}'):rep(20), args)")[0]["text"].as_str().map(str::len), Some(1_000_000));
}

#[test]
fn sound_work_on_long_lists_and_texts_is_not_stopped() {
    let body = r#"
        local numbers, queue, words = {}, setmetatable({}, {}), 0
        for i = 1, 200000 do numbers[i] = i * 7919 % 200003 end
        table.sort(numbers)
        for i = 1, 5000 do table.insert(queue, 1, i) end
        for _ = 1, 4999 do table.remove(queue, 1) end
        local text = ("word "):rep(100000)
        for _ in text:gmatch("%a+") do words = words + 1 end
        return { least = numbers[1], left = queue[1], words = words, length = #text:gsub("%s+", "") }"#;
    assert_eq!(result("", body), json!({ "least": 1, "left": 1, "words": 100_000, "length": 400_000 }));
}

/// Runs Lua that gives a list of strings both here and in a plain Lua, whose library is the reference.
#[test]
fn the_library_answers_as_luas_own_does() {
    let cases = crate::support::read("tests/fixtures/library_cases.lua").unwrap();
    let lua = mlua::Lua::new();
    for seed in 1..=4 {
        let body = format!("return {{ lines = cases({seed}, 2500) }}");
        let top = format!("local cases = (function() {cases} end)()");
        let expected: mlua::Table = lua.load(format!("{top} {body}")).eval().unwrap();
        let (expected, ours): (Vec<String>, _) = (expected.get("lines").unwrap(), result(&top, &body));
        assert_eq!(ours["lines"].as_array().unwrap().len(), expected.len());
        for (ours, expected) in ours["lines"].as_array().unwrap().iter().zip(&expected) {
            assert_eq!(ours, expected);
        }
    }
}

const ITEMS: &str = "name,weight\nLucky Spoon,1\n";

/// A folder with a secret, and a campaign within it whose command `open` has a script run the rest of its line.
fn campaign_beside_a_secret() -> (tempfile::TempDir, std::path::PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let campaign = folder.path().join("campaign");
    write(folder.path(), "secret.csv", ITEMS.replace("Lucky", "Secret"));
    write(folder.path(), "secret.toml", "word = 'Secret'");
    write(&campaign, "overseer.toml", "");
    write(&campaign, "lists/items.csv", ITEMS);
    write(&campaign, ".hidden/items.csv", ITEMS);
    let script = "host.command { id = 'open', help = 'Runs a line.', words = { { id = 'line' } }, \
                  run = function(ctx) return ctx:run(ctx.args.line) end }";
    write(&campaign, "scripts/open.lua", script);
    (folder, campaign)
}

#[test]
fn a_script_names_only_the_campaigns_files() {
    let (folder, campaign) = campaign_beside_a_secret();
    let secret = folder.path().join("secret.csv").display().to_string().replace('\\', "/");
    let outside = [&secret, "../secret.csv", "lists/../../secret.csv", "../missing.csv", "Cargo.toml"];
    let mut lines = Vec::new();
    for path in outside.into_iter().chain(["campaign.db", ".hidden/items.csv", "lists/"]) {
        lines.extend([format!("open \"define item from={path}\""), format!("open \"encounter {path}\"")]);
    }
    for (reply, line) in replies(&["-C", campaign.to_str().unwrap()], &lines).iter().zip(&lines) {
        assert!(message(reply).starts_with("A script can name only"), "{line}: {reply}");
    }
    let lines = ["open \"define item from=lists/../lists/items.csv\"".to_owned(), format!("define item from={secret}")];
    let replies = replies(&["-C", campaign.to_str().unwrap()], &lines);
    assert!(replies[0]["text"].as_str().unwrap().contains("lucky_spoon"), "{}", replies[0]);
    assert!(replies[1]["text"].as_str().unwrap().contains("secret_spoon"), "the GM may: {}", replies[1]);
}

#[test]
fn a_command_that_wraps_another_passes_on_only_a_path_that_the_gm_typed() {
    let (folder, campaign) = campaign_beside_a_secret();
    let secret = folder.path().join("secret.csv").display().to_string().replace('\\', "/");
    let (campaign_flag, line) = (["-C", campaign.to_str().unwrap()], format!("define item from={secret}"));
    let answers = replies(&campaign_flag, &["system d6", &format!("open \"{line}\""), &line, "system 2d20"]);
    assert!(message(&answers[1]).starts_with("A script can name only"), "{}", answers[1]);
    assert!(answers[2]["text"].as_str().unwrap().contains("secret_spoon"), "{}", answers[2]);

    let options = format!("options = {{ from = {{ default = '{secret}' }} }}");
    let run = "run = function(ctx) return ctx:run_original('item', { from = ctx.args.from }) end";
    write(&campaign, "scripts/define.lua", format!("host.command {{ id = 'define', help = 'h', {options}, {run} }}"));
    let answer = replies(&campaign_flag, &["define"]).remove(0);
    assert!(message(&answer).starts_with("A script can name only"), "{answer}");
}

#[cfg(unix)]
#[test]
fn a_link_or_a_pipe_takes_a_script_nowhere() {
    use std::os::unix::fs::symlink;
    let (folder, campaign) = campaign_beside_a_secret();
    write(&campaign, "packs/odd/pack.toml", "name = 'Odd'\nversion = '1.0.0'\n");
    write(&campaign, "rules/own.toml", "word = 'plain'");
    std::fs::create_dir(campaign.join("packs/odd/rules")).unwrap();
    symlink(folder.path().join("secret.csv"), campaign.join("link.csv")).unwrap();
    symlink(folder.path(), campaign.join("up")).unwrap();
    symlink(folder.path().join("secret.toml"), campaign.join("rules/linked.toml")).unwrap();
    symlink(folder.path().join("secret.toml"), campaign.join("packs/odd/rules/packed.toml")).unwrap();
    assert!(std::process::Command::new("mkfifo").arg(campaign.join("pipe.csv")).status().unwrap().success());
    let lines = [
        "lua host.data('own').word",
        "open \"define item from=link.csv\"",
        "open \"define item from=up/secret.csv\"",
        "open \"define item from=pipe.csv\"",
        "lua host.data('linked').word",
        "lua host.data('packed').word",
    ];
    let replies = replies(&["-C", campaign.to_str().unwrap()], &lines);
    assert_eq!(replies[0]["text"], "plain", "{}", replies[0]);
    for (reply, line) in replies.iter().zip(lines).skip(1) {
        assert!(reply["ok"] == false && !reply.to_string().to_lowercase().contains("secret_spoon"), "{line}: {reply}");
    }
}
