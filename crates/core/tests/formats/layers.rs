//! The files of the reader import each other in no circle, and no folder imports a higher one.

use std::collections::BTreeMap;

#[test]
fn the_reader_has_no_circle_of_imports() {
    let mut imports = BTreeMap::new();
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src/read")).unwrap() {
        let path = file.unwrap().path();
        let source = std::fs::read_to_string(&path).unwrap();
        assert!(
            !source.contains("crate::read") && !source.contains("super::{"),
            "{path:?} hides where its imports are from"
        );
        let module = |rest: &str| rest.chars().take_while(|it| it.is_alphanumeric() || *it == '_').collect::<String>();
        imports.insert(
            path.file_stem().unwrap().to_str().unwrap().to_owned(),
            source.split("super::").skip(1).map(module).collect::<Vec<_>>(),
        );
    }
    assert!(imports.values().flatten().all(|name| imports.contains_key(name)), "{imports:?}");
    while let Some((leaf, _)) = imports.iter().find(|(_, used)| used.iter().all(|name| !imports.contains_key(name))) {
        imports.remove(&leaf.clone());
    }
    assert!(imports.is_empty(), "these are in a circle, or import one: {:?}", imports.keys());
}

#[test]
fn imports_run_down_the_layers() {
    fn check(folder: &std::path::Path, higher: &[&str]) {
        for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                check(&path, higher);
            } else {
                let source = std::fs::read_to_string(&path).unwrap();
                assert!(!higher.iter().any(|layer| source.contains(&format!("crate::{layer}::"))), "{path:?}");
            }
        }
    }
    let layers =
        ["grid", "rules", "general", "read", "solve", "logic", "make", "write", "render", "stream", "request", "call"];
    for (at, layer) in layers.iter().enumerate() {
        check(&std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(layer), &layers[at + 1..]);
    }
}
