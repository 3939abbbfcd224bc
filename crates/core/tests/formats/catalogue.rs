//! A catalogue of the forms that puzzles are kept in, which the property tests draw on.
//!
//! Each form is written without any help from the library's writers.

use crate::support::{bands, fill, grid, rows, solved, zeros};
use lz_str::{compress_to_base64, compress_to_encoded_uri_component};
use serde_json::{Value, json};

/// What separates two records.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Separator {
    /// Each record is one line.
    LineEnd,
    EmptyLine,
    /// Anything else. Here a damaged record may cost its neighbours.
    Other(&'static str),
}

#[derive(Clone, Copy)]
pub(crate) struct Form {
    pub(crate) name: &'static str,
    pub(crate) head: &'static str,
    /// Writes one puzzle.
    pub(crate) record: fn(&str) -> String,
    pub(crate) separator: Separator,
    pub(crate) tail: &'static str,
}

impl Form {
    pub(crate) fn write(&self, puzzles: &[&str]) -> String {
        self.join(&puzzles.iter().map(|puzzle| (self.record)(puzzle)).collect::<Vec<_>>())
    }

    pub(crate) fn join(&self, records: &[String]) -> String {
        let between = match self.separator {
            Separator::LineEnd => "\n",
            Separator::EmptyLine => "\n\n",
            Separator::Other(between) => between,
        };
        let records: Vec<_> = records.iter().map(|record| record.trim_end_matches('\n')).collect();
        format!("{}{}\n{}", self.head, records.join(between), self.tail)
    }

    fn between(self, head: &'static str, tail: &'static str) -> Self {
        Self { head, tail, ..self }
    }

    fn under(self, head: &'static str) -> Self {
        self.between(head, "")
    }

    fn separated_by(self, between: &'static str) -> Self {
        Self { separator: Separator::Other(between), ..self }
    }
}

fn line(name: &'static str, record: fn(&str) -> String) -> Form {
    Form { name, head: "", record, separator: Separator::LineEnd, tail: "" }
}

fn drawn(name: &'static str, record: fn(&str) -> String) -> Form {
    Form { separator: Separator::EmptyLine, ..line(name, record) }
}

/// Nine arrays in one, with each cell as in `cell`.
pub(crate) fn nested(puzzle: &str, cell: &str, between_cells: &str, between_rows: &str) -> String {
    let row = format!("[{}]", [cell; 9].join(between_cells));
    fill(&format!("[{}]", vec![row; 9].join(between_rows)), puzzle)
}

fn framed(top: &str, body: String, bottom: &str) -> String {
    format!("{top}\n{body}{bottom}\n")
}

fn markdown_rows(puzzle: &str) -> String {
    rows("| @ | @ | @ | @ | @ | @ | @ | @ | @ |", &puzzle.replace('.', " "))
}

const MARKDOWN_DIVIDER: &str = "|---|---|---|---|---|---|---|---|---|";
const DIVIDER: &str = "+-------+-------+-------+";

pub(crate) fn one_line() -> Vec<Form> {
    vec![
        line("dots", |p| p.to_owned()),
        line("sdm", zeros),
        line("underscores", |p| p.replace('.', "_")),
        line("stars", |p| p.replace('.', "*")),
        line("question marks", |p| p.replace('.', "?")),
        line("dashes", |p| p.replace('.', "-")),
        line("crosses", |p| p.replace('.', "x")),
        line("numbered", |p| format!("12. {p}")),
        line("hash and rating", |p| format!("00ab34f1c9d2 {}  5.6", zeros(p))),
        line("forum rating", |p| format!("{p} ED=7.1/1.2/1.2")),
        line("count and solution", |p| format!("{p}:1:{}", solved(p))),
        line("spaced cells", |p| fill(&["@"; 81].join(" "), p)),
        line("commented", |p| format!("{p} # mine")).under("# three puzzles\n").separated_by("\n# another\n"),
    ]
}

pub(crate) fn judges() -> Vec<Form> {
    vec![
        line("POJ 3074", |p| p.to_owned()).between("", "end\n"),
        line("END", |p| p.to_owned()).between("", "END\n"),
        drawn("POJ 2676", |p| grid(&zeros(p), "")).under("3\n").separated_by("\n"),
        drawn("POJ 2918", |p| grid(&zeros(p), "")).under("3\n"),
        drawn("HDU 1426", |p| grid(&p.replace('.', "?"), " ")),
        drawn("Luogu P1784", |p| grid(&zeros(p), " ")),
        drawn("Project Euler 96", |p| format!("Grid 0{}\n{}", &zeros(p)[2..3], grid(&zeros(p), ""))).separated_by("\n"),
    ]
}

pub(crate) fn drawings() -> Vec<Form> {
    vec![
        drawn("compact", |p| grid(p, "")),
        drawn("compact with dashes", |p| grid(&p.replace('.', "-"), "")),
        drawn("bands apart", |p| bands("@@@ @@@ @@@", "", p)),
        drawn("bars", |p| bands("@ @ @ | @ @ @ | @ @ @", "------+-------+------", p)),
        drawn("exclamation marks", |p| bands("@@@!@@@!@@@", "---!---!---", p)),
        drawn("frame", |p| framed(DIVIDER, bands("| @ @ @ | @ @ @ | @ @ @ |", DIVIDER, p), DIVIDER)),
        drawn("frame with empty cells", |p| {
            framed(DIVIDER, bands("| @ @ @ | @ @ @ | @ @ @ |", DIVIDER, &p.replace('.', " ")), DIVIDER)
        }),
        drawn("box drawing", |p| framed("┌───┬───┬───┐", bands("│@@@│@@@│@@@│", "├───┼───┼───┤", p), "└───┴───┴───┘")),
        drawn("Markdown", |p| {
            format!("| a | b | c | d | e | f | g | h | i |\n{MARKDOWN_DIVIDER}\n{}", markdown_rows(p))
        }),
        drawn("Markdown with numbered columns", |p| {
            format!("| 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |\n{MARKDOWN_DIVIDER}\n{}", markdown_rows(p))
        }),
        drawn("Markdown with an empty header", |p| {
            format!("|   |   |   |   |   |   |   |   |   |\n{MARKDOWN_DIVIDER}\n{}", markdown_rows(p))
        }),
        drawn("Markdown without a header", |p| markdown_rows(p).replacen('\n', &format!("\n{MARKDOWN_DIVIDER}\n"), 1)),
        drawn("qqwing", |p| {
            bands(" @ @ @ | @ @ @ | @ @ @", "-------|-------|-------", p) + "Number of Givens: 25\nDifficulty: Easy\n"
        }),
        drawn("spreadsheet paste", |p| grid(p, "\t").replace('.', "")),
        drawn("nine rows of CSV", |p| grid(&zeros(p), ",")),
        drawn("nine rows of CSV with empty cells", |p| grid(p, ",").replace('.', "")),
    ]
}

pub(crate) fn programs() -> Vec<Form> {
    vec![
        drawn("sdk", |p| format!("#AAnn\n#DA gentle one\n#B01-02-2024\n{}", grid(p, ""))).separated_by("\n"),
        drawn("sdk in sections", |p| format!("[Puzzle]\n{}[State]\n{}", grid(p, ""), grid(&solved(p), "")))
            .separated_by("\n"),
        drawn("ss", |p| bands("@@@|@@@|@@@", "-----------", p) + "\nI388\nE78007\n").separated_by("\n\n"),
        line("opensudoku", |p| format!("  <game data=\"{}\" />", zeros(p)))
            .between("<?xml version=\"1.0\"?>\n<opensudoku>\n  <name>Mine</name>\n", "</opensudoku>\n")
            .separated_by("\n"),
    ]
}

pub(crate) fn tables() -> Vec<Form> {
    vec![
        line("CSV", |p| format!("{},{}", zeros(p), solved(p))).under("quizzes,solutions\n"),
        line("CSV without a header", |p| format!("{p},{}", solved(p))),
        line("CSV with the solution first", |p| format!("7,{},{p}", solved(p))).under("a,b,c\n"),
        line("CSV with quotes", |p| format!("\"Ann, \"\"A\"\"\",\"{p}\"")).under("\"by\",\"clues\"\n"),
        line("CSV with a trailing comma", |p| format!("{p},Easy,")).under("Puzzle,Difficulty,\n"),
        line("one column", |p| p.to_owned()).under("puzzle\n"),
        line("TSV", |p| format!("7\t{p}\t2.5")).under("id\tquestion\trating\n"),
        line("semicolons", |p| format!("7;{p};2,5")).under("Nr;Rätsel;Wert\n"),
    ]
}

pub(crate) fn code() -> Vec<Form> {
    vec![
        line("JSON Lines", |p| format!(r#"{{"id": 7, "puzzle": "{p}", "tags": ["a"]}}"#)),
        line("JSON Lines with another key", |p| format!(r#"{{"quiz":"{p}"}}"#)),
        line("JSON Lines with arrays", |p| format!(r#"{{"puzzle":{}}}"#, nested(&zeros(p), "@", ",", ","))),
        line("JSON", |p| format!("  {{\n    \"puzzle\": \"{p}\"\n  }}")).between("[\n", "]\n").separated_by(",\n"),
        line("JSON strings", |p| format!("\"{p}\"")).between("[", "]\n").separated_by(","),
        line("LeetCode", |p| nested(p, "\"@\"", ",", ",")),
        line("Python", |p| nested(p, "'@'", ", ", ", ")),
        line("flat array", |p| fill(&format!("[{}]", ["@"; 81].join(", ")), &zeros(p))),
        drawn("Python source", |p| format!("board = {}", nested(&zeros(p), "@", ", ", ",\n         "))),
        drawn("NumPy", |p| nested(&zeros(p), "@", " ", "\n ")),
        drawn("NumPy floats", |p| format!("array({})", nested(&zeros(p), "@.", ", ", ",\n       "))),
        drawn("printed rows", |p| rows("[@, @, @, @, @, @, @, @, @]", &zeros(p))),
        line("list of grids", |p| nested(&zeros(p), "@", ",", ",")).between("[", "]\n").separated_by(",\n"),
    ]
}

/// Each row between `before` and `after`, in which `$` stands for its number from 0, and `%` for its letter.
fn labelled(before: &str, between: &str, after: &str, puzzle: &str) -> String {
    let line = |(row, number): (&str, u8)| {
        let line = format!("{before}{row}{after}\n").replace('$', &number.to_string());
        line.replace('%', &char::from(b'A' + number).to_string())
    };
    grid(puzzle, between).lines().zip(0..).map(line).collect()
}

fn braces(puzzle: &str, cell: &str, between_rows: &str) -> String {
    nested(puzzle, cell, ", ", between_rows).replace('[', "{").replace(']', "}")
}

fn flat(puzzle: &str) -> String {
    fill(&["@"; 81].join(", "), &zeros(puzzle))
}

fn transposed(puzzle: &str) -> String {
    (0..81).map(|cell| char::from(puzzle.as_bytes()[cell % 9 * 9 + cell / 9])).collect()
}

pub(crate) fn languages() -> Vec<Form> {
    vec![
        drawn("Java", |p| format!("int[][] g = {{\n{}}};", labelled("  {", ", ", "}, // row $", &zeros(p)))),
        line("C", |p| format!("int g[9][9] = {};", braces(&zeros(p), "@", ", "))),
        line("C++ characters", |p| format!("vector<vector<char>> b = {};", braces(p, "'@'", ","))),
        drawn("C strings", |p| format!("char *g[] = {{\n{}}};", labelled("  \"", "", "\",", p))),
        drawn("adjacent literals", |p| format!("solve({});", labelled("      \"", "", "\"", p).trim())),
        drawn("added literals", |p| {
            format!("solve(\n{});", labelled("  \"", "", "\" +", p).trim_end_matches([' ', '+', '\n']))
        }),
        line("literals on one line", |p| fill(&format!("solve({})", ["'@@@@@@@@@'"; 9].join(" + ")), &zeros(p))),
        drawn("Mathematica", |p| format!("answer[{}]", braces(&zeros(p), "@", ",\n "))),
        line("Rust", |p| format!("let g = {};", nested(&zeros(p), "@", ", ", ", ").replace('[', "vec!["))),
        line("tuples", |p| format!("G = {}", nested(&zeros(p), "@", ", ", ", ").replace('[', "(").replace(']', ")"))),
        line("MATLAB", |p| format!("A = [{}];", grid(&zeros(p), " ").trim().replace('\n', "; "))),
        drawn("MATLAB in rows", |p| {
            format!("A = [{}]", grid(p, "  ").trim().replace('.', "NaN").replace('\n', "\n  "))
        }),
        drawn("MATLAB continued", |p| format!("A = [ ...\n{}];", grid(&zeros(p), " ").trim().replace('\n', "; ...\n"))),
        line("R transposed", |p| format!("m <- t(matrix(c({}), 9))", flat(p))),
        line("a dict of Python", |p| {
            format!(
                r#"{{'id': None, 'by': "Kim's", 'at': (1, '"None"'), 'grid': {}}}"#,
                nested(&zeros(p), "@", ", ", ", ")
            )
        }),
        line("R by row", |p| format!("m <- matrix(c({}), nrow = 9, byrow = TRUE)", flat(p))),
        line("R by column", |p| format!("m <- matrix(c({}), 9, 9)", flat(&transposed(p)).replace('0', "NA"))),
        drawn("R rbind", |p| {
            format!("m <- rbind(\n{})", labelled("  c(", ", ", "),", &zeros(p)).trim_end().trim_end_matches(','))
        }),
        drawn("R printed", |p| {
            let rows = labelled("[$,]    ", "    ", "", &zeros(p));
            let from_one =
                (0..9).rev().fold(rows, |rows, at| rows.replace(&format!("[{at},"), &format!("[{},", at + 1)));
            format!("     [,1] [,2] [,3] [,4] [,5] [,6] [,7] [,8] [,9]\n{from_one}")
        }),
        line("a call", |p| format!("Sudoku(3, 3, board={}).solve()", nested(p, "@", ", ", ", ").replace('.', "None"))),
        line("minus one", |p| nested(p, "@", ", ", ", ").replace('.', "-1")),
        line("NumPy scalars", |p| nested(&zeros(p), "np.int64(@)", ", ", ", ")),
        line("NumPy reshaped", |p| format!("np.array([{}], dtype=np.int8).reshape(9, 9)", flat(p))),
        drawn("savetxt", |p| rows(&["@.000000000000000000e+00"; 9].join(" "), &zeros(p))),
        line("savetxt of a data set", |p| fill(&["@.000000000000000000e+00"; 81].join(" "), &zeros(p))),
        drawn("savetxt with commas", |p| rows(&["@.000000000000000000e+00"; 9].join(","), &zeros(p))),
        drawn("rows with NaN", |p| grid(p, " ").replace('.', "nan")),
        drawn("rows with -1", |p| grid(p, ",").replace('.', "-1")),
        drawn("pandas printed", |p| format!("   0  1  2  3  4  5  6  7  8\n{}", labelled("$  ", "  ", "", &zeros(p)))),
        drawn("pandas CSV", |p| format!(",0,1,2,3,4,5,6,7,8\n{}", labelled("$,", ",", "", p).replace('.', ""))),
        drawn("pandas CSV without an index", |p| format!("0,1,2,3,4,5,6,7,8\n{}", grid(&zeros(p), ","))),
        line("an array in a CSV cell", |p| format!("7,\"{}\"", nested(&zeros(p), "@", ", ", ", "))).under("id,grid\n"),
        line("rows in a CSV cell", |p| format!("7,\"{}\",x", grid(p, " ").trim()))
            .under("id,grid,by\n")
            .separated_by("\n"),
        line("rows in a JSON string", |p| format!(r#"{{"grid":{:?}}}"#, bands("@@@|@@@|@@@", "---+---+---", p))),
        line("the kind under puzzle", |p| format!(r#"{{"data":{{"puzzle":"sudoku","problem":"{p}"}}}}"#)),
        line("a chat", |p| {
            format!(r#"{{"messages":[{{"role":"user","content":{:?}}}]}}"#, format!("Solve this:\n{}", grid(p, " ")))
        }),
        line("records under keys", |p| {
            format!(r#"  "{}": {{"problem": {:?}}}"#, &p[..4], format!("9 9\n{}", grid(p, " ")))
        })
        .between("{\"count\": 3, \"data\": {\n", "}}\n")
        .separated_by(",\n"),
        line("a list under a key", |p| format!("\"{p}\"")).between("{\"n\":3,\"puzzles\":[", "]}\n").separated_by(","),
        line("records deep down", |p| format!("  {{\"grid\": {}}}", nested(&zeros(p), "@", ",", ",")))
            .between("{\"by\": [{\"name\": \"x\"}], \"data\": {\"items\": [\n", "]}}\n")
            .separated_by(",\n"),
    ]
}

pub(crate) fn forums() -> Vec<Form> {
    vec![
        line("HoDoKu", |p| format!(":0100:4:{}:412 519:::", p.replace('7', "+7"))),
        line("a link", |p| format!("See https://example.org/play/?s={}&d=2", zeros(p))),
        line("a link in a sentence", |p| format!("Try https://example.org/s/{p}.")),
        drawn("row letters", |p| format!("    1 2 3 4 5 6 7 8 9\n{}", labelled("% | ", " ", " |", p))),
        drawn("row names", |p| labelled("Row $: ", " ", "", p)),
        drawn("row numbers", |p| labelled("$ | ", " ", "", p)),
        drawn("notes after rows", |p| {
            grid(p, " ").replacen('\n', "  <- stuck here\n", 2).trim_end().to_owned() + " [mine]"
        }),
        drawn("a screen's size", |p| format!("1024x768\n{}", grid(&zeros(p), " "))),
        drawn("the size first", |p| format!("9 9\n{}", grid(&p.replace('.', "-"), " "))),
        drawn("spaces without a frame", |p| {
            bands("@ @ @ | @ @ @ | @ @ @", "------+-------+------", &p.replace('.', " "))
        }),
        drawn("spaces in wide cells", |p| {
            let (row, rule) = ("| @   @   @ | @   @   @ | @   @   @ |", "+---+---+---+---+---+---+---+---+---+");
            framed(rule, bands(row, rule, &p.replace('.', " ")), rule)
        }),
        line("the size first in a JSON string", |p| format!(r#"{{"problem":{:?}}}"#, format!("9\n{}", grid(p, " ")))),
        line("a prompt in JSON", |p| {
            format!(r#"{{"question":{:?}}}"#, format!("Solve this:\n{}Reply soon.", grid(p, " ")))
        }),
        line("a prompt in CSV", |p| format!("7,\"Solve this:\n{}Reply soon.\"", grid(p, " ")))
            .under("id,prompt\n")
            .separated_by("\n"),
        drawn("headings with digits", |p| format!("800x600:24 JPG\n{}", grid(&zeros(p), " "))),
    ]
}

pub(crate) const MAP: &str = "111223334115522234155222234155663334155666344156676444888776999888799999888777779";

/// Pairs of cells, with sums that the puzzle's solution has.
fn cages(puzzle: &str, cage: fn(usize, u8) -> String) -> String {
    let solution = solved(puzzle).into_bytes();
    (0..9).map(|row| cage(row + 1, solution[9 * row] + solution[9 * row + 1] - 2 * b'0') + "\n").collect()
}

fn in_letters(map: &str) -> String {
    map.bytes().map(|digit| char::from(digit - b'1' + b'a')).collect()
}

/// The forms of jigsaws that all have the regions of [`MAP`].
pub(crate) fn jigsaws() -> Vec<Form> {
    vec![
        line("map beside", |p| format!("{p} {}", in_letters(MAP).to_uppercase())),
        line("map beside, with labels", |p| format!("17 {} {MAP} hard", zeros(p))),
        line("map joined", |p| format!("{p}{MAP}")),
        line("map after a comma", |p| format!("{p},{MAP}")),
        drawn("map on the next line", |p| format!("{p}\n{MAP}")),
        drawn("map under", |p| format!("{}\n{}", grid(&zeros(p), " "), grid(MAP, " "))),
        drawn("map under, with the size", |p| format!("9 9\n{}{}", grid(&p.replace('.', "-"), " "), grid(MAP, " "))),
        drawn("map in letters, with headings", |p| {
            format!("Puzzle:\n{}Regions:\n{}", grid(p, ""), grid(&in_letters(MAP), ""))
        }),
        drawn("map above", |p| format!("{}\n{}", grid(MAP, ""), grid(p, ""))),
        drawn("map beside the rows", |p| {
            (0..9).map(|at| format!("{}  {}\n", &p[9 * at..][..9], &MAP[9 * at..][..9])).collect()
        }),
        drawn("map in a sheet", |p| format!("{},,,,,,,,\n{}", grid(p, ",").replace('.', ""), grid(MAP, ","))),
        line("map in a column", |p| format!("7,{MAP},{p}")).under("id,shape_code,grid\n"),
        line("map in a field", |p| format!("7,{p} {MAP}")).under("id,grid\n"),
        line("map under any key", |p| format!(r#"{{"puzzle":"{p}","layout":"{MAP}"}}"#)),
        line("map in an array", |p| format!(r#"{{"puzzle":"{p}","Regions":{}}}"#, nested(MAP, "@", ",", ","))),
        line("map in a string", |p| {
            format!(r#"{{"problem":{:?}}}"#, format!("9 9\n{}{}", grid(p, " "), grid(MAP, " ")))
        }),
        line("SumoCue", |p| {
            let cells = zeros(p).into_bytes().into_iter().zip(MAP.bytes());
            cells.fold("SumoCueV1".to_owned(), |text, (digit, region)| {
                format!("{text}={}J{}", digit - b'0', region - b'1')
            })
        }),
        line("SudokuWiki", |p| format!("https://www.sudokuwiki.org/jigsaw.aspx?shape=33&bd={}&jigmap={MAP}", zeros(p))),
    ]
}

/// The forms of killers whose cages are the first two cells of each row.
pub(crate) fn killers() -> Vec<Form> {
    vec![
        drawn("names", |p| grid(p, " ") + &cages(p, |row, sum| format!("r{row}c1 r{row}c2 = {sum}"))),
        drawn("pairs", |p| format!("{p}\n{}", cages(p, |row, sum| format!("{sum} {row},1 {row},2")))),
        drawn("pairs from 0", |p| {
            format!("{}\nCages:\n{}", grid(p, ""), cages(p, |row, sum| format!("{sum}: ({0}, 0), ({0}, 1)", row - 1)))
        }),
        drawn("cages first", |p| {
            cages(p, |row, sum| format!("Cage {row}: R{row}C1+R{row}C2, sum {sum}.0")) + &grid(p, "")
        }),
        line("JSON from 1", |p| {
            let cages = cages(p, |row, sum| format!(r#"{{"Sum":{sum}.0,"Cells":[[{row},1],[{row},2]]}}"#));
            format!(r#"{{"puzzle":"{p}","CAGES":[{}]}}"#, cages.trim().replace('\n', ","))
        }),
        line("areas", |p| {
            let cages = cages(p, |row, sum| format!(r#"{{"sum":"{sum}","cells":["r{0}c0","r{0}c1"]}}"#, row - 1));
            format!(r#"{{"puzzle":"{p}","areas":[{}]}}"#, cages.trim().replace('\n', ","))
        }),
    ]
}

/// A cell as the programs with links write it.
fn cell_objects(puzzle: &str) -> Vec<Value> {
    let object = |symbol: char| symbol.to_digit(10).map_or(json!({}), |digit| json!({"value": digit, "given": true}));
    puzzle.chars().map(object).collect()
}

fn sudokupad(puzzle: &str) -> String {
    let region = |at: usize| Value::from_iter((0..9).map(|it| json!([at / 3 * 3 + it / 3, at % 3 * 3 + it % 3])));
    let rows = Value::from_iter(cell_objects(puzzle).chunks(9));
    json!({"cells": rows, "regions": Value::from_iter((0..9).map(region)), "metadata": {"title": "A"}}).to_string()
}

fn sudoku_maker(puzzle: &str) -> String {
    let boxes = Value::from_iter((0..81).map(|cell| cell / 27 * 3 + cell % 9 / 3));
    let constraints = json!([{"type": 0}, {"type": 1, "regions": boxes}]);
    json!({"formatVersion": "1.5.0", "puzzle": {"cells": cell_objects(puzzle), "constraints": constraints}}).to_string()
}

pub(crate) fn links() -> Vec<Form> {
    vec![
        line("SudokuPad", |p| format!("https://sudokupad.app/scl{}", compress_to_base64(&sudokupad(p)))),
        line("SudokuPad's JSON", sudokupad),
        line("SudokuPad in a column", |p| format!("7,ctc{}", compress_to_base64(&sudokupad(p)))).under("id,link\n"),
        line("Sudoku Maker", |p| {
            format!("https://sudokumaker.app/?puzzle={}", compress_to_encoded_uri_component(&sudoku_maker(p)))
        }),
        line("Sudoku Maker's file", sudoku_maker),
        line("f-puzzles", |p| {
            let json = json!({"size": 9, "grid": Value::from_iter(cell_objects(p).chunks(9))});
            format!("https://www.f-puzzles.com/?load={}", compress_to_base64(&json.to_string()))
        }),
    ]
}

/// Every form of classic puzzles. Those that start with a count hold three.
pub(crate) fn all() -> Vec<Form> {
    [one_line(), judges(), drawings(), programs(), tables(), code(), languages(), forums()].concat()
}
