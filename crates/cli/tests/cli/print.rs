use crate::puzzles::*;
use crate::support::Folder;

#[test]
fn the_extension_chooses_the_format() {
    let folder = Folder::new();
    for (name, start) in [("a.pdf", "%PDF-"), ("a.svg", "<svg")] {
        folder.run(&["print", "--answers", EASY, SPARSE, "-o", name]).gives(0, &[]).says_nothing();
        assert!(std::fs::read(folder.path(name)).unwrap().starts_with(start.as_bytes()));
    }
}

#[test]
fn a_title_that_the_font_lacks_leaves_no_file() {
    let folder = Folder::new();
    folder.run(&["print", "--title", "数独", EASY, "-o", "a.pdf"]).gives(2, &[]).says("cannot show");
    assert!(folder.names().is_empty());
}

#[test]
fn a_bad_puzzle_is_reported_and_keeps_its_number() {
    let folder = Folder::new();
    folder
        .run(&["print", TOO_SHORT, SIX_WAYS, EASY, "-o", "a.svg"])
        .gives(2, &[])
        .says("80 symbols")
        .says("more than one");
    assert!(["invalid", "multiple", "easy"].iter().all(|word| folder.read("a.svg").contains(word)));
}
