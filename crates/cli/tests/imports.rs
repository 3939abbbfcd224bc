//! Checks the two rules of ARCHITECTURE.md: a folder imports no later folder, and files import each other in no circle.
//!
//! It reads the source as text. A path that goes through a re-export counts for the file that defines the item. An
//! `impl` block in another file is invisible to it, since calling a method needs no import.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

const LAYERS: [&str; 13] = [
    "grid", "rules", "infer", "general", "read", "solve", "logic", "make", "write", "render", "stream", "request",
    "call",
];

/// The circles that are real recursion.
const ALLOWED: [&[&str]; 2] = [
    // `Rules` is a list of `Rule`s, and each kind of rule is a set of functions of the whole `Rules`.
    &["grid::rule", "grid::rules"],
    // A nested forcing chain searches for forcing chains under its own assumption.
    &["logic::se::chains::forcing", "logic::se::chains::inner_steps", "logic::se::chains::propagate"],
];

/// The code of each module, without its comments and unit tests. The crate's root has the empty name.
type Modules = BTreeMap<String, String>;

fn join(module: &str, name: &str) -> String {
    format!("{module}::{name}").trim_start_matches("::").to_owned()
}

fn read_modules(folder: &Path, module: &str, modules: &mut Modules) {
    for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap();
        if path.is_dir() {
            read_modules(&path, &join(module, name), modules);
        } else if path.extension().unwrap() == "rs" && !name.starts_with("test") {
            let text = std::fs::read_to_string(&path).unwrap();
            let lines = text.lines().take_while(|&line| line != "mod tests {");
            let code: Vec<_> = lines.map(|line| line.split("//").next().unwrap()).collect();
            let name = if matches!(name, "mod" | "lib") { module.to_owned() } else { join(module, name) };
            modules.insert(name, code.join("\n"));
        }
    }
}

/// The words and paths in some code. `a::{b, c}` gives `a::b` and `a::c`.
fn paths(code: &str) -> Vec<String> {
    let (mut prefixes, mut found) = (vec![String::new()], Vec::new());
    let is_separator = |symbol: char| !symbol.is_alphanumeric() && !"_:".contains(symbol);
    for piece in code.split_inclusive(is_separator) {
        let word = piece.trim_end_matches(is_separator);
        let path = format!("{}{word}", prefixes.last().unwrap());
        if piece.ends_with("::{") {
            prefixes.push(path);
        } else if !word.is_empty() {
            found.push(path.trim_end_matches("::self").to_owned());
        }
        if piece.ends_with('}') && prefixes.len() > 1 {
            prefixes.pop();
        }
    }
    found
}

fn last_name(path: &str) -> &str {
    path.rsplit("::").next().unwrap()
}

/// The paths in the `use` statements of some code, and those in the rest of it.
fn imports_and_body(code: &str) -> (Vec<String>, Vec<String>) {
    let (mut imports, mut body) = (Vec::new(), Vec::new());
    for statement in code.split(';').map(paths) {
        let keyword = statement.iter().position(|word| word == "use" || word == "mod");
        let (before, declaration) = statement.split_at(keyword.unwrap_or(statement.len()));
        body.extend_from_slice(before);
        if declaration.first().is_some_and(|word| word == "use") {
            imports.extend_from_slice(&declaration[1..]);
        }
    }
    (imports, body)
}

/// The module that defines what `path` names in `module`.
fn home(module: &str, path: &str, imports: &BTreeMap<&String, Vec<String>>) -> String {
    let mut here = module.to_owned();
    for (at, name) in path.split("::").enumerate() {
        let child = join(&here, name);
        if name == "crate" {
            here.clear();
        } else if name == "super" {
            here.truncate(here.rfind("::").unwrap_or(0));
        } else if imports.contains_key(&child) {
            here = child;
        } else {
            let re_export = imports[&here].iter().find(|import| at > 0 && last_name(import) == name);
            return re_export.map_or(here.clone(), |import| home(&here, import, imports));
        }
    }
    here
}

/// For each module of the crate in `crates/{folder}`, the other modules that its code uses.
fn dependencies(folder: &str) -> BTreeMap<String, BTreeSet<String>> {
    let mut modules = Modules::new();
    read_modules(&Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../{folder}/src")), "", &mut modules);
    let imports = modules.iter().map(|(module, code)| (module, imports_and_body(code).0)).collect();
    let of_module = |(module, code): (&String, &String)| {
        let (own, body) = imports_and_body(code);
        let words: BTreeSet<_> = body.iter().flat_map(|path| path.split("::")).collect();
        // The path of a `*` import ends with `::`.
        let imported = own.iter().filter(|import| import.ends_with("::") || words.contains(last_name(import)));
        let used = imported.chain(&body).filter(|path| path.contains("::"));
        (module.clone(), used.map(|path| home(module, path, &imports)).filter(|other| other != module).collect())
    };
    modules.iter().map(of_module).collect()
}

/// Each group of modules that can all reach each other.
fn circles(mut reached: BTreeMap<String, BTreeSet<String>>) -> BTreeSet<Vec<String>> {
    // Warshall's transitive closure.
    for middle in reached.keys().cloned().collect::<Vec<_>>() {
        let onward = reached[&middle].clone();
        for targets in reached.values_mut().filter(|targets| targets.contains(&middle)) {
            targets.extend(onward.iter().cloned());
        }
    }
    let circle = |module: &String| reached[module].iter().filter(|&it| reached[it].contains(module)).cloned().collect();
    reached.keys().map(circle).filter(|circle: &Vec<_>| !circle.is_empty()).collect()
}

#[test]
fn files_import_each_other_in_no_circle_but_those_allowed() {
    assert_eq!(Vec::from_iter(circles(dependencies("core"))), ALLOWED);
    for other in ["kernel", "picture", "cli", "c"] {
        assert_eq!(circles(dependencies(other)), BTreeSet::new(), "in {other}");
    }
}

#[test]
fn a_folder_imports_no_later_folder() {
    let layer = |module: &str| LAYERS.iter().position(|&layer| module.split("::").next() == Some(layer));
    for (module, used) in dependencies("core") {
        assert!(module.is_empty() || layer(&module).is_some(), "{module} is in no layer");
        for other in used {
            assert!(layer(&other) <= layer(&module), "{module} imports {other}");
        }
    }
}
