//! The pictures of the rules in the manual are what the library draws. `PICTURES=overwrite` draws them again.

use crate::{puzzle, solver};
use serde_json::Value;
use std::path::Path;

#[test]
fn the_manual_shows_what_is_drawn() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let [examples, manual] =
        ["examples/rules.jsonl", "docs/variants.md"].map(|it| std::fs::read_to_string(root.join(it)).unwrap());
    for line in examples.lines() {
        let mut record: Value = serde_json::from_str(line).unwrap();
        let path = format!("images/rules/{}.svg", record["name"].as_str().unwrap());
        record["puzzle"] = record["solution"].clone();
        let drawn = puzzle(line).to_svg(Some(&solver().check(&puzzle(&record.to_string())).unwrap()));
        if std::env::var("PICTURES").is_ok_and(|it| it == "overwrite") {
            std::fs::write(root.join("docs").join(&path), &drawn).unwrap();
        }
        assert_eq!(std::fs::read_to_string(root.join("docs").join(&path)).unwrap().replace('\r', ""), drawn, "{path}");
        assert!(manual.contains(&path), "{path}");
    }
    for kind in crate::any_rule::KINDS.split_whitespace() {
        assert!(manual.contains(&format!("`{kind}`")), "{kind}");
    }
}
