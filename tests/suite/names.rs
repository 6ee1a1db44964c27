//! Names and titles stay text in everything that is printed.

use groupscope::scenario::{ClientKind, Release, Scenario, SettingChange, yaml};
use groupscope::text::snippet::{Destination, Format};
use groupscope::text::{self, Catalogue};
use serde_json::{Value, json};

use crate::command::groupscope;

const COMMANDS: &str = "\u{1b}[2J\u{9b}\u{202e}\u{2028}\u{7}\r\u{ffff}";
const MARKUP: &str = "=1+2,\"x\"|<i>*&amp;[a](b)`$(id)`{ $name }";

fn awkward(kind: &str) -> String {
    format!("{MARKUP}{COMMANDS}\n{kind}")
}

/// Each name shows in a headline, a remark, a finding or a note.
fn scenario() -> String {
    let [title, topic, key, consumer, group, variant] =
        ["title", "topic", "key", "consumer", "group", "variant"].map(awkward);
    let scenario = json!({
        "title": title,
        "duration": "2m",
        "topics": [{"name": topic, "partitions": 2, "rate": 10, "keys": [key, "plain"]}],
        "consumer": {"config": {"group.id": group, "client.id": group}},
        "consumers": [consumer, {"name": "other", "config": {"group.id": "other"}}],
        "events": [
            {"at": "25s", "expand": {"topic": topic, "partitions": 5}},
            {"at": "26s", "expand": {"topic": topic, "partitions": 5}},
            {"at": "30s", "kill": consumer},
            {"at": "31s", "kill": consumer},
        ],
        "compare": [{"name": variant}, {"name": "plain", "processing": "2s"}],
    });
    Scenario::read(&escaped(&scenario)).unwrap().to_yaml()
}

/// YAML takes neither of these unescaped.
fn escaped(json: &Value) -> String {
    json.to_string().replace('\u{9b}', "\\u009b").replace('\u{ffff}', "\\uffff")
}

fn printed(arguments: &[&str], input: &str) -> String {
    let outcome = groupscope(arguments, input);
    assert_eq!(outcome.status, Some(0), "{}", outcome.stderr);
    outcome.stdout
}

fn assert_inert(shown: &str) {
    assert!(shown.contains("=1+2"), "the name is not in {shown:.500}");
    assert_no_commands(shown);
}

fn assert_no_commands(shown: &str) {
    let commands = COMMANDS.replace("[2J", "");
    assert!(!shown.contains(|letter| commands.contains(letter)), "{shown:?}");
}

#[test]
fn no_command_passes_control_characters_to_the_terminal() {
    let (scenario, key, name) = (scenario(), awkward("key"), awkward("x"));
    let group = |id: &str| json!({"id": id, "topics": [name, awkward("unlisted")]});
    let question = |members: Value| {
        json!({"assignor": "range", "topics": {&name: 1}, "members": members}).to_string()
    };
    let cases: [(&[&str], &str, i32); 16] = [
        (&["run", "-", "--key", &key], &scenario, 0),
        (&["run", "-", "--json", "--trace"], &scenario, 0),
        (&["run", "-", "--markdown"], &scenario, 0),
        (&["run", "-", "--csv"], &scenario, 0),
        (&["svg", "-"], &scenario, 0),
        (&["svg", "-", "--lanes", "consumers"], &scenario, 0),
        (&["advise", "-", "--findings-only"], &scenario, 0),
        (&["advise", "-", "--findings-only", "--json"], &scenario, 0),
        (&["link", "-", "--base", &name], &scenario, 0),
        (&["assign", "-"], &question(json!([group(&name)])), 0),
        (&["assign", "-"], &question(json!([group(&name), group(&name)])), 2),
        (&["assign", "-"], &json!({&name: 1}).to_string(), 2),
        (&["advise", "-", "--variant", &name], &scenario, 2),
        (&["run", "-"], &scenario.replace("kill: \"", "kill: \"x"), 2),
        (&["run", &name], "", 2),
        (&["run", "-", "--seed", &name], "", 2),
    ];
    for (arguments, input, status) in cases {
        let outcome = groupscope(arguments, input);
        assert_eq!(outcome.status, Some(status), "{arguments:?}: {}", outcome.stderr);
        assert_inert(&(outcome.stdout + &outcome.stderr));
    }
}

#[test]
fn import_repeats_nothing_that_is_not_a_name() {
    let table = "GROUP TOPIC PARTITION LAG\ng=1+2\u{1b}c\u{9b} t=1+2\u{7}\u{202e} 0 5\ng=1+2\u{1b}c\u{9b} t 0 5\n";
    for arguments in
        [&["import", "-"][..], &["import", "-", "--json"], &["import", "-", "--group", "another"]]
    {
        let outcome = groupscope(arguments, table);
        let shown = outcome.stdout + &outcome.stderr;
        assert!(!shown.is_empty() && !shown.contains("=1+2"), "{shown}");
        assert_no_commands(&shown);
    }
}

#[test]
fn json_and_links_give_a_name_back_exactly() {
    let link = printed(&["link", "-"], &scenario());
    assert!(!link.contains(['<', '"', '\'', ' ']), "{link}");
    let report: Value = printed(&["run", "-", "--json"], &link).parse().unwrap();
    assert_eq!(report["variants"][0]["name"], awkward("variant"));
}

#[test]
fn svg_has_no_element_or_entity_but_its_own() {
    let svg = printed(&["svg", "-"], &scenario());
    assert!(svg.contains("|&lt;i&gt;*&amp;amp;[a](b)") && !svg.contains("<i>"));
}

#[test]
fn a_csv_cell_is_never_a_formula() {
    for (name, cell) in [
        ("=SUM(1,\"2\")", "\"'=SUM(1,\"\"2\"\")\""),
        ("+1", "'+1"),
        ("-1", "'-1"),
        ("@a", "'@a"),
        (" =1", "' =1"),
        ("\t=1", "'\u{fffd}=1"),
        ("a;=1", "\"a;=1\""),
        ("a\n=1", "a\u{fffd}=1"),
    ] {
        let csv = printed(&["run", "-", "--csv"], &compared(name));
        assert!(csv.lines().nth(1).unwrap().starts_with(&format!("{cell},0,")), "{csv}");
    }
}

#[test]
fn markdown_takes_nothing_for_markup() {
    for (name, cell) in [
        ("a|b <i>*x*", r"a\|b \<i\>\*x\*"),
        ("![a](b) `c` $d$ &amp; ~e~ \\", r"!\[a\](b) \`c\` \$d\$ \&amp; \~e\~ \\"),
        ("# a #1", r"\# a \#1"),
        ("- a-b", r"\- a-b"),
        ("12. 4.4", r"12\. 4.4"),
        ("https://www.example.org", r"https:\//www\.example.org"),
    ] {
        let markdown = printed(&["run", "-", "--markdown"], &compared(name));
        assert!(markdown.contains(&format!("| Figure | {cell} |\n")), "{markdown}");
    }
    let markdown = printed(&["run", "-", "--markdown"], &scenario());
    assert!(markdown.contains("\n- **=1+2") && !markdown.contains("<i>"), "{markdown}");
    assert!(!markdown.contains("\nvariant") && !markdown.contains("\ntopic"), "{markdown}");
}

fn compared(name: &str) -> String {
    json!({"topics": {"name": "t", "partitions": 1}, "consumers": 1, "compare": {"name": name}})
        .to_string()
}

#[test]
fn a_snippet_of_settings_holds_a_name_as_one_value() {
    let name = format!("{MARKUP}'\u{1b}\nssl.x=1");
    let snippet = |client, format| {
        let change = SettingChange::new("group.id", "", &name);
        let to = Destination { client, release: Release::V4_4, format };
        text::snippet::snippet(&Catalogue::english(), &[change], to)
    };
    for Destination { client, format, .. } in Destination::all(ClientKind::ALL, Release::V4_4) {
        let snippet = snippet(client, format);
        assert_inert(&snippet);
        assert!(snippet.contains("ssl.x=1") && !snippet.contains("\nssl.x"), "{snippet}");
    }
    let tree = yaml::documents(&snippet(ClientKind::Spring, Format::SpringYaml)).unwrap();
    let keys = ["spring", "kafka", "consumer", "properties", "group.id"];
    let value = keys.iter().try_fold(&tree[0], |node, key| node.get(key));
    assert_eq!(value.and_then(yaml::Node::text), Some(&*name));
}
