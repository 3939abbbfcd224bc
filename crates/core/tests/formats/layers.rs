//! The files of the reader import each other in no circle, and no folder imports a higher one.

use std::collections::BTreeMap;
use std::path::Path;

/// Each file below a folder, by the name of its module.
fn sources(folder: &Path, module: &str) -> Vec<(String, String)> {
    let of_entry = |path: std::path::PathBuf| match path.file_stem().unwrap().to_str().unwrap() {
        name if path.is_dir() => sources(&path, &format!("{module}::{name}")),
        "mod" => vec![(module.to_owned(), std::fs::read_to_string(&path).unwrap())],
        name => vec![(format!("{module}::{name}"), std::fs::read_to_string(&path).unwrap())],
    };
    std::fs::read_dir(folder).unwrap().flat_map(|entry| of_entry(entry.unwrap().path())).collect()
}

fn layer(name: &str) -> Vec<(String, String)> {
    sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(name), "")
}

#[test]
fn the_reader_has_no_circle_of_imports() {
    let (files, mut imports) = (layer("read"), BTreeMap::new());
    for (name, source) in &files {
        assert!(!source.contains("super::") && !source.contains("read::{"), "{name} hides where its imports are from");
        let module = |path: &str| {
            let is_start = |name: &&String| path.strip_prefix(*name).is_some_and(|rest| rest.starts_with([':', ';']));
            files.iter().map(|(name, _)| name).filter(is_start).max().unwrap().clone()
        };
        imports.insert(name.clone(), source.split("crate::read").skip(1).map(module).collect::<Vec<_>>());
    }
    while let Some((leaf, _)) = imports.iter().find(|(_, used)| used.iter().all(|name| !imports.contains_key(name))) {
        imports.remove(&leaf.clone());
    }
    assert!(imports.is_empty(), "these are in a circle, or import one: {:?}", imports.keys());
}

#[test]
fn imports_run_down_the_layers() {
    let layers = [
        "grid", "rules", "infer", "general", "read", "solve", "logic", "make", "write", "render", "stream", "request",
        "call",
    ];
    for (at, name) in layers.iter().enumerate() {
        for (file, source) in layer(name) {
            assert!(
                !layers[at + 1..].iter().any(|higher| source.contains(&format!("crate::{higher}::"))),
                "{name}{file}"
            );
        }
    }
}
