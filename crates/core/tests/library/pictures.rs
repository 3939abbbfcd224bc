//! The pictures in the manual are what the library draws. `PICTURES=overwrite` draws them again.

use crate::{puzzle, solver};
use ninefold_core::{Engine, SearchTrees};
use serde_json::Value;
use std::path::Path;

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

fn read(path: &str) -> String {
    std::fs::read_to_string(Path::new(ROOT).join(path)).unwrap().replace('\r', "")
}

fn assert_shown(page: &str, path: &str, drawn: &str) {
    if std::env::var("PICTURES").is_ok_and(|it| it == "overwrite") {
        std::fs::write(Path::new(ROOT).join("docs").join(path), drawn).unwrap();
    }
    assert_eq!(read(&format!("docs/{path}")), drawn, "{path}");
    assert!(page.contains(path), "{path}");
}

#[test]
fn the_manual_shows_the_trees_that_are_drawn() {
    let page = read("docs/how-it-works.md");
    let searches = [(Engine::Backtrack, false), (Engine::Backtrack, true), (Engine::Mrv, true), (Engine::Dlx, true)];
    for (engine, all) in searches {
        let mut trees = SearchTrees::new().all(all);
        trees.add(&solver().engine(engine), &puzzle("1.....1........4")).unwrap();
        assert_shown(&page, &format!("images/{engine}-{}.svg", if all { "all" } else { "first" }), &trees.to_svg());
    }
}

#[test]
fn the_manual_shows_the_rules_as_they_are_drawn() {
    let [examples, manual] = ["examples/rules.jsonl", "docs/variants.md"].map(read);
    for line in examples.lines() {
        let mut record: Value = serde_json::from_str(line).unwrap();
        let path = format!("images/rules/{}.svg", record["name"].as_str().unwrap());
        record["puzzle"] = record["solution"].clone();
        let drawn = puzzle(line).to_svg(Some(&solver().check(&puzzle(&record.to_string())).unwrap()));
        assert_shown(&manual, &path, &drawn);
    }
    for kind in crate::any_rule::KINDS.split_whitespace() {
        assert!(manual.contains(&format!("`{kind}`")), "{kind}");
    }
}
