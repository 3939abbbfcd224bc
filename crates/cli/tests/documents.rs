//! Runs the `console` blocks of the README and of docs/, from the root of the repository.
//!
//! After a change of output that is meant, `TRYCMD=overwrite cargo test --test documents` rewrites them.

use std::path::Path;

#[test]
fn the_examples_in_the_documents_are_true() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    // trycmd has no other way to choose the folder for a Markdown file. No other test shares this process.
    std::env::set_current_dir(&root).unwrap();
    let pages = std::fs::read_dir("docs").unwrap().map(|entry| entry.unwrap().path());
    let cases = trycmd::TestCases::new();
    cases.register_bin("ninefold", Path::new(env!("CARGO_BIN_EXE_ninefold"))).case("README.md");
    for page in pages.filter(|page| page.extension().is_some_and(|extension| extension == "md")) {
        cases.case(page);
    }
    cases.run();
}
