//! The files of the reader import each other in no circle.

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
