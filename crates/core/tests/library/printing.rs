use crate::{puzzle, solver};
use ninefold_core::{Booklet, Failure, Generator, Paper};

const EASY: &str = ".2738..1..1...6735.......293.5692.8...........6.1745.364.......9518...7..8..6534.";

fn filled(mut booklet: Booklet, count: usize) -> Booklet {
    (0..count).for_each(|_| booklet.add(&solver(), puzzle(EASY)).unwrap());
    booklet
}

fn pdf(booklet: &Booklet) -> String {
    String::from_utf8_lossy(&booklet.to_pdf().unwrap()).into_owned()
}

/// The text of each element that has some, read as a browser would.
fn texts(svg: &str) -> Vec<String> {
    let (mut reader, mut texts) = (quick_xml::Reader::from_str(svg), Vec::new());
    loop {
        match reader.read_event().unwrap() {
            quick_xml::events::Event::Start(tag) if tag.name().as_ref() == "text" => {
                let text = reader.read_text(tag.name()).unwrap();
                texts.push(quick_xml::escape::unescape(text.as_ref()).unwrap().into_owned());
            }
            quick_xml::events::Event::Eof => return texts,
            _ => {}
        }
    }
}

#[test]
fn the_pages_follow_from_the_layout() {
    for (per_page, has_answers, pages) in [(1, false, 7), (2, false, 4), (4, false, 2), (6, false, 2), (4, true, 4)] {
        let booklet = filled(Booklet::new().per_page(per_page).answers(has_answers), 7);
        assert!(pdf(&booklet).contains(&format!("/Count {pages}")), "{per_page}");
    }
    assert!(pdf(&filled(Booklet::new().paper(Paper::Letter), 1)).contains("[0 0 612 792]"));
}

#[test]
fn a_page_has_the_givens_and_the_level_and_an_answer_has_every_digit() {
    let texts = texts(&filled(Booklet::new().answers(true), 1).to_svg().unwrap()).concat();
    assert!(texts.contains(&format!("easy{}", EASY.replace('.', ""))), "{texts}");
    assert!(texts.ends_with(&solver().solve(&puzzle(EASY)).unwrap().to_string()), "{texts}");
}

#[test]
fn a_title_stays_text() {
    let title = "</text><script>& (a\\";
    let booklet = filled(Booklet::new().title(title), 1);
    let svg = booklet.to_svg().unwrap();
    assert!(!svg.contains("<script") && texts(&svg)[0] == title);
    assert!(pdf(&booklet).contains("\\(a\\\\"));
}

#[test]
fn what_cannot_be_printed_is_refused() {
    let refusal = |booklet: Booklet, count| filled(booklet, count).to_pdf().unwrap_err().to_string();
    assert!(refusal(Booklet::new().title("数独"), 1).contains("cannot show '数'"));
    assert!(refusal(Booklet::new().title(&"long ".repeat(60)), 1).contains("too long"));
    assert!(refusal(Booklet::new().per_page(3), 1).contains("not 3"));
    assert!(refusal(Booklet::new(), 0).contains("no puzzle"));
}

#[test]
fn a_puzzle_with_no_title_caption_or_solution_is_printed_all_the_same() {
    let mut booklet = Booklet::new().title("");
    booklet.add(&solver(), puzzle(".42........1..4.")).unwrap();
    assert_eq!(booklet.add(&solver(), puzzle(&".".repeat(81))), Err(Failure::Multiple));
    assert!(!pdf(&booklet).contains("inf") && !pdf(&booklet).contains("NaN"));
    assert!(texts(&booklet.to_svg().unwrap()).contains(&"multiple".to_owned()));
}

#[test]
fn every_cage_shows_its_sum() {
    let killer = Generator::new(solver(), 1).size(6).killer(true).take(1).unwrap().remove(0).puzzle;
    let record: serde_json::Value = serde_json::from_str(&killer.to_json()).unwrap();
    let sums: Vec<_> = record["cages"].as_array().unwrap().iter().map(|cage| cage["sum"].to_string()).collect();
    assert!(texts(&killer.to_svg(None)).starts_with(&sums));
}
