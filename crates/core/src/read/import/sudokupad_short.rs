//! Converts SudokuPad's short form to JSON. It has unquoted and shortened keys, single quotes, and nothing at all for
//! an empty object.

const KEYS: [(&str, &str); 21] = [
    ("ce", "cells"),
    ("re", "regions"),
    ("ca", "cages"),
    ("l", "lines"),
    ("a", "arrows"),
    ("o", "overlays"),
    ("u", "underlays"),
    ("wp", "wayPoints"),
    ("ct", "center"),
    ("w", "width"),
    ("h", "height"),
    ("r", "rounded"),
    ("c", "color"),
    ("c1", "borderColor"),
    ("c2", "backgroundColor"),
    ("th", "thickness"),
    ("v", "value"),
    ("te", "text"),
    ("fs", "fontSize"),
    ("t", "title"),
    ("d2", "d"),
];
const PUNCTUATION: [char; 6] = ['{', '}', '[', ']', ',', ':'];

/// Converts without validating, so damaged text gives invalid JSON.
pub(crate) fn to_json(mut rest: &str) -> String {
    let mut json = String::with_capacity(2 * rest.len());
    while let Some(first) = rest.chars().next() {
        if PUNCTUATION.contains(&first) {
            if matches!(first, ',' | ']') && json.ends_with([',', '[']) {
                json += "{}";
            }
            json.push(first);
            rest = &rest[1..];
        } else if first == '\'' || first == '"' {
            rest = copy_string(&rest[1..], first, &mut json);
        } else {
            let (word, after) = rest.split_at(rest.find(PUNCTUATION).unwrap_or(rest.len()));
            copy_word(word, after.starts_with(':'), &mut json);
            rest = after;
        }
    }
    json
}

/// Copies a string whose opening quote has been read, and returns the text after it.
fn copy_string<'a>(text: &'a str, quote: char, json: &mut String) -> &'a str {
    let mut symbols = text.chars();
    json.push('"');
    while let Some(symbol) = symbols.next().filter(|&symbol| symbol != quote) {
        match symbol {
            '\\' => match symbols.next() {
                Some('\'') | None => json.push('\''),
                Some(escaped) => json.extend(['\\', escaped]),
            },
            '"' => *json += "\\\"",
            _ => json.push(symbol),
        }
    }
    json.push('"');
    symbols.as_str()
}

fn copy_word(word: &str, is_key: bool, json: &mut String) {
    // A colour may look like a number, as `012345` and `1e2345` do, and a solution is too long for one.
    let is_colour = word.len() == 6 && word.bytes().all(|symbol| symbol.is_ascii_hexdigit());
    let is_number = !is_colour && word.parse::<f64>().is_ok() && (word.len() < 16 || word.contains('.'));
    match word {
        _ if is_key => json.extend(["\"", KEYS.iter().find(|(short, _)| *short == word).map_or(word, |it| it.1), "\""]),
        "t" | "true" => *json += "true",
        "f" | "false" => *json += "false",
        "null" => *json += word,
        "#0" => *json += "\"#000\"",
        "#F" => *json += "\"#fff\"",
        _ if is_number => *json += word,
        _ => json.extend(["\"", word, "\""]),
    }
}
