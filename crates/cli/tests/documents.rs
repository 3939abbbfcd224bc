//! Runs the `console` blocks of the README and of docs/, in a folder that holds a copy of examples/.
//!
//! After an intended change of output, `TRYCMD=overwrite cargo test --workspace the_documents` rewrites them.

use std::fs;
use std::path::{Path, PathBuf};

fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).filter(|path| path.is_file())
}

#[test]
fn the_examples_in_the_documents_are_true() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap();
    let scratch = tempfile::tempdir().unwrap();
    // trycmd has no other way to choose the folder for a Markdown file. No other test shares this process.
    std::env::set_current_dir(scratch.path()).unwrap();
    fs::create_dir("examples").unwrap();
    for example in files_in(&root.join("examples")) {
        fs::copy(&example, Path::new("examples").join(example.file_name().unwrap())).unwrap();
    }
    let cases = trycmd::TestCases::new();
    cases.register_bin("ninefold", Path::new(env!("CARGO_BIN_EXE_ninefold")));
    for page in files_in(root).chain(files_in(&root.join("docs"))) {
        if page.extension().is_some_and(|extension| extension == "md") {
            cases.case(page);
        }
    }
    cases.run();
}
