use crate::constraints::output;
use crate::{puzzle, solver};
use ninefold_core::{
    Booklet, Failure, Format, Generator, Language, Length, Level, PageSize, Puzzle, Sections, Split, Task,
};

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
    assert!(pdf(&filled(Booklet::new().page_size("letter".parse().unwrap()), 1)).contains("[0 0 612 792]"));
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
    assert!(refusal(Booklet::new().title("a\n"), 1).contains("can show '\\n'"));
    assert!(refusal(Booklet::new().title(&"long ".repeat(80)), 1).contains("too long"));
    assert!(refusal(Booklet::new().per_page(3), 1).contains("not 3"));
    assert!(refusal(Booklet::new(), 0).contains("no puzzle"));
}

#[test]
fn a_puzzle_with_no_title_caption_or_solution_is_printed_all_the_same() {
    let mut booklet = Booklet::new().title("");
    booklet.add(&solver(), puzzle(".42........1..4.")).unwrap();
    assert_eq!(booklet.add(&solver(), puzzle(&".".repeat(81))), Err(Failure::Multiple));
    assert!(pdf(&booklet).starts_with("%PDF-") && !booklet.to_svg().unwrap().contains("NaN"));
    assert!(texts(&booklet.to_svg().unwrap()).contains(&"multiple".to_owned()));
}

#[test]
fn every_cage_shows_its_sum() {
    let killer = Generator::new(solver(), 1).size(6).rule("killer").unwrap().take(1).unwrap().remove(0).puzzle;
    let record: serde_json::Value = serde_json::from_str(&killer.to_json()).unwrap();
    let sums: Vec<_> = record["cages"].as_array().unwrap().iter().map(|cage| cage["sum"].to_string()).collect();
    assert!(texts(&killer.to_svg(None)).starts_with(&sums));
}

fn made(generator: impl FnOnce(Generator) -> Generator) -> Puzzle {
    generator(Generator::new(solver(), 1).difficulty(Level::Easy)).take(1).unwrap().remove(0).puzzle
}

fn pages(mut booklet: Booklet, puzzles: &[&Puzzle]) -> Vec<String> {
    puzzles.iter().for_each(|&puzzle| booklet.add(&solver(), puzzle.clone()).unwrap());
    booklet.to_svg_files(Split::Page).unwrap().into_iter().map(|(_, page)| page).collect()
}

/// The least and the greatest of each coordinate at which a line starts.
fn extent(page: &str) -> [[f32; 2]; 2] {
    let starts = || page.split("d=\"M").skip(1).map(|rest| rest.split([' ', 'L']).map(|it| it.parse::<f32>().unwrap()));
    let along = |axis| starts().map(move |mut start| start.nth(axis).unwrap());
    [0, 1].map(|axis| [along(axis).fold(f32::MAX, f32::min), along(axis).fold(0.0, f32::max)])
}

#[test]
fn every_font_is_embedded_in_part_and_a_given_one_comes_first() {
    let booklet = filled(Booklet::new().title("Zażółć Ωμέγα Судоку"), 1);
    let plain = pdf(&booklet);
    assert!(plain.matches("/FontFile2").count() == 2 && plain.matches("/FontDescriptor/").count() == 2);
    assert!(plain.contains("+DejaVuSansCondensed") && plain.len() < 50_000);
    let own = pdf(&booklet.font(dejavu::serif::regular().to_vec()).unwrap());
    assert!(own.contains("+DejaVuSerif") && !own.contains("DejaVuSans"));
}

#[test]
fn sizes_are_the_same_in_any_unit() {
    for size in ["6x9in", "6in x 9in", "6\" × 9\"", "432X648pt"] {
        assert!(pdf(&filled(Booklet::new().page_size(size.parse().unwrap()), 1)).contains("[0 0 432 648]"), "{size}");
    }
    assert_eq!("148x210".parse::<PageSize>(), "148x210mm".parse());
    assert_eq!("0.5in".parse::<Length>(), "36 pt".parse());
    assert!(["", "x", "6x9", "nanxinf", "1e9x1e9mm", "-100x100"].iter().all(|it| it.parse::<PageSize>().is_err()));
    assert!(["", "-1", "nan", "inf", "3ft"].iter().all(|it| it.parse::<Length>().is_err()));
}

#[test]
fn grids_keep_out_of_the_margins_and_the_gutter_changes_sides() {
    let [margin, gutter] = ["36pt", "20pt"].map(|it| it.parse().unwrap());
    let booklet = Booklet::new().page_size("6x9in".parse().unwrap()).margin(margin).gutter(gutter).per_page(1);
    let easy = puzzle(EASY);
    for (page, sides) in pages(booklet.first_page(8), &[&easy; 2]).iter().zip([[36.0, 376.0], [56.0, 396.0]]) {
        let [across, down] = extent(page);
        assert_eq!(across, [sides[0] + 1.5, sides[1] - 1.5]);
        assert!(down[0] > 36.0 && down[1] < 612.0);
    }
}

#[test]
fn a_large_grid_gets_room_and_its_symbols_and_costs_the_others_nothing() {
    let (easy, large) = (puzzle(EASY), made(|it| it.size(16)));
    let book = pages(Booklet::new().answers(true), &[&[&large], &[&easy; 14][..]].concat());
    let grids = |page: &String| texts(page).iter().filter(|text| *text == "easy").count();
    assert_eq!(book.iter().map(grids).collect::<Vec<_>>(), [1, 4, 4, 4, 2, 3, 6, 6]);
    let [left, right] = extent(&book[0])[0];
    assert!((right - left) / 16.0 > 10.0 * 72.0 / 25.4);
    assert!(texts(&book[0]).contains(&"Symbols: 1, 2, 3, 4, 5, 6, 7, 8, 9, A, B, C, D, E, F, G.".to_owned()));
    assert_eq!(pages(Booklet::new().per_page(4), &[&large; 4]).len(), 1);
    assert_eq!(pages(Booklet::new().per_page(4), &[&large, &easy]).len(), 2);
}

/// The numbers of the puzzles on a page: its bold texts, without the title.
fn numbers(page: &str) -> Vec<String> {
    let bold: String = page.lines().filter(|line| line.contains("bold")).skip(1).collect();
    texts(&bold)
}

#[test]
fn sections_gather_their_puzzles_and_number_them_in_that_order() {
    let (easy, medium) = (puzzle(EASY), made(|it| it.difficulty(Level::Medium)));
    let killer = made(|it| it.size(6).rule("killer").unwrap());
    let puzzles = [&medium, &killer, &easy, &killer, &easy];
    let headings = |booklet| pages(booklet, &puzzles).iter().map(|page| texts(page)[2].clone()).collect::<Vec<_>>();
    let by = |sections| Booklet::new().sections(sections);
    assert_eq!(headings(by(Sections::Both)), ["Classic, easy to medium", "6×6, killer, easy"]);
    assert_eq!(headings(by(Sections::Level)), ["Easy", "Medium"]);
    assert_eq!(headings(by(Sections::Kind).language(Language::Chinese)), ["标准数独", "6×6，杀手"]);
    let gathered = pages(by(Sections::Both), &puzzles);
    assert_eq!([numbers(&gathered[0]), numbers(&gathered[1])], [&["1", "2", "3"][..], &["4", "5"]]);
    assert!(texts(&gathered[0]).concat().ends_with(&format!("3medium{}", medium.to_string().replace('.', ""))));
    let unbroken = pages(Booklet::new().start(101), &puzzles[..4]);
    assert!(unbroken.len() == 1 && ["104", "killer, easy"].iter().all(|&it| texts(&unbroken[0]).contains(&it.into())));
}

#[test]
fn a_kind_with_a_page_for_each_level_is_divided_by_level() {
    let (easy, medium) = (puzzle(EASY), made(|it| it.difficulty(Level::Medium)));
    let pages = pages(Booklet::new().sections(Sections::Both), &[&medium, &easy].repeat(4));
    assert_eq!(Vec::from_iter(pages.iter().map(|page| texts(page)[2].clone())), ["Classic, easy", "Classic, medium"]);
}

#[test]
fn bare_grids_have_the_numbers_that_their_sections_give_them() {
    let (mut booklet, medium) = (Booklet::new().sections(Sections::Level), made(|it| it.difficulty(Level::Medium)));
    [medium, puzzle(EASY)].into_iter().for_each(|puzzle| booklet.add(&solver(), puzzle).unwrap());
    let (name, image) = booklet.to_svg_files(Split::Puzzle).unwrap().remove(0);
    assert_eq!([name, texts(&image).concat()], ["001".to_owned(), EASY.replace('.', "")]);
    assert!(image.contains(r#"stroke-width="0.75""#) && !image.contains(r#"stroke-width="0.50""#));
}

#[test]
fn a_lone_puzzle_fills_its_page_unless_sheets_have_a_chosen_number() {
    let easy = puzzle(EASY);
    let last_height = |booklet| {
        let [top, bottom] = extent(&pages(booklet, &[&easy; 5])[1])[1];
        bottom - top
    };
    assert!(last_height(Booklet::new()) > 490.0);
    assert!(last_height(Booklet::new().per_page(4).sections(Sections::Kind)) > 490.0);
    assert!(last_height(Booklet::new().per_page(4)) < 250.0);
}

#[test]
fn a_records_title_author_and_label_are_printed() {
    let printed = |text: &str| texts(&output(Task::new("print").unwrap(), Format::Svg, text));
    for (record, credit) in [
        (format!("{EASY} For <Ann>\u{7}"), "For <Ann>"),
        (format!(r#"{{"puzzle": "{EASY}", "label": "Monday"}}"#), "Monday"),
        (format!("puzzle,title,author,label\n{EASY},Dawn,Bo,No. 7"), "Dawn – Bo · No. 7"),
    ] {
        assert!(printed(&record).contains(&credit.to_owned()), "{record}");
    }
    let title = "A title that goes on and on. ".repeat(9);
    let page = printed(&format!(r#"{{"puzzle": "{EASY}", "title": "{title}"}}"#));
    assert!(page.join(" ").ends_with(title.trim()), "a long one goes whole under the grid: {page:?}");
}

/// A font, with other terms in the field `fsType` of its table `OS/2`.
fn licensed(terms: u16) -> Vec<u8> {
    let mut font = dejavu::serif::regular().to_vec();
    let record = font.windows(4).position(|tag| tag == b"OS/2").unwrap();
    let table = u32::from_be_bytes(font[record + 8..record + 12].try_into().unwrap()) as usize;
    // The terms on subsets and outlines came with version 2, which is longer. The table takes in what follows it.
    font[record + 12..record + 16].copy_from_slice(&96_u32.to_be_bytes());
    font[table..table + 2].copy_from_slice(&2_u16.to_be_bytes());
    font[table + 8..table + 10].copy_from_slice(&terms.to_be_bytes());
    font
}

#[test]
fn a_font_that_forbids_embedding_is_refused() {
    let [restricted, for_print, editable, only_whole, only_bitmaps] = [0x2, 0x4, 0x8, 0x100, 0x200];
    for terms in [restricted, only_whole, only_bitmaps] {
        assert!(Booklet::new().font(licensed(terms)).unwrap_err().to_string().contains("forbids embedding"), "{terms}");
    }
    for terms in [0, for_print, editable] {
        assert!(pdf(&filled(Booklet::new().font(licensed(terms)).unwrap(), 1)).contains("+DejaVuSerif"), "{terms}");
    }
}
