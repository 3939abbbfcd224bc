//! `tests/cases.jsonl`, the table that the tests of C, JavaScript and Python run too. Its answers are the command line's.
//!
//! After a change that is meant, `CASES=overwrite cargo test cases` rewrites them.

use crate::support::pipe;
use serde_json::{Value, json};

const TABLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases.jsonl");

fn word(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

/// A new puzzle is the record itself, and any other answer is its `result`.
fn answers(records: &[Value]) -> Value {
    records.iter().map(|record| record.get("result").unwrap_or(record).clone()).collect()
}

fn on_command_line(request: &Value) -> Value {
    let mut arguments = vec![word(&request["command"]), "--format=json".to_owned()];
    for (key, value) in
        request.as_object().unwrap().iter().filter(|(key, _)| !["command", "puzzle"].contains(&&key[..]))
    {
        let joined = |joint| value.as_array().unwrap().iter().map(word).collect::<Vec<_>>().join(joint);
        arguments.push(match (key.as_str(), value) {
            ("box", _) => format!("--box={}", joined("x")),
            ("variants", _) => format!("--variant={}", joined(",")),
            (_, Value::Array(_)) => format!("--{key}={}", joined("..")),
            (_, Value::Bool(true)) => format!("--{}", key.replace('_', "-")),
            _ => format!("--{}={}", key.replace('_', "-"), word(value)),
        });
    }
    let arguments: Vec<_> = arguments.iter().map(String::as_str).collect();
    let mut answers = answers(&pipe(&arguments, &word(&request["puzzle"])).records());
    for message in answers.as_array_mut().unwrap().iter_mut().filter_map(|answer| answer.get_mut("message")) {
        *message = ninefold_core::without_flags(&word(message)).into();
    }
    answers
}

#[test]
fn the_command_line_and_the_librarys_one_call_give_the_answers_of_the_table() {
    let read =
        || std::fs::read_to_string(TABLE).unwrap().lines().map(|line| line.parse().unwrap()).collect::<Vec<Value>>();
    if std::env::var("CASES").is_ok_and(|it| it == "overwrite") {
        let line = |case: &Value| {
            format!("{{\"request\":{},\"answers\":{}}}\n", case["request"], on_command_line(&case["request"]))
        };
        std::fs::write(TABLE, read().iter().map(line).collect::<String>()).unwrap();
    }
    for case in read() {
        let request = &case["request"];
        assert_ne!(case["answers"], json!([]), "{request}");
        assert_eq!(on_command_line(request), case["answers"], "{request}");
        let reply: Value = ninefold_core::Solver::new().call(&request.to_string()).unwrap().parse().unwrap();
        assert_eq!(answers(reply["records"].as_array().unwrap()), case["answers"], "{request}");
    }
}
