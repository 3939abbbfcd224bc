//! Files of Interactive Sudoku Solver, which have an item on each line.

use crate::support::{A, items, read, reader, trickle};
use ninefold_core::{Puzzle, Variant};

const ITEMS: [&str; 8] =
    [".Shape~6x6", ".AntiKing", ".Or", "  .~R1C1_1", "  .~R1C1_2", ".End", "", ".Thermo~R2C1~R2C2~R2C3"];

fn on_one_line() -> Puzzle {
    ITEMS.concat().replace(' ', "").parse().unwrap()
}

#[test]
fn items_on_their_own_lines_are_one_puzzle() {
    let texts = [
        ITEMS.join("\n"),
        format!("# A title\r\n\r\n  {}\r\n", ITEMS.join("\r\n  # why\r\n  ")),
        serde_json::json!({"puzzle": format!("\n{}\n", ITEMS.join("\n"))}).to_string(),
    ];
    for text in texts {
        assert_eq!(trickle(text.clone(), vec![3]).only_puzzle(), Ok(on_one_line()), "{text}");
    }
}

#[test]
fn whole_puzzles_stay_apart() {
    let givens = A.chars().enumerate().filter(|(_, symbol)| *symbol != '.');
    let givens: String = givens.map(|(cell, digit)| format!("~R{}C{}_{digit}", cell / 9 + 1, cell % 9 + 1)).collect();
    assert_eq!(read(format!(".{givens}\n.{givens}\n{A}\n")), [A; 3]);
    assert_eq!(read(format!(".{givens}\n.AntiKing\n{A}\n")), [A; 2]);
    assert_eq!(read(".AntiKing\n.AntiKing.~R1C1_1\n.Shape~4x4.~R1C1_1\n").len(), 3);
    assert_eq!(read(format!("{0}\n\n{0}\n", ITEMS.join("\n"))).len(), 2);
}

#[test]
fn an_unknown_item_spoils_its_puzzle() {
    let items = read(".Shape~4x4\n.~R1C1_1\n.Unheard\n.~R2C2_3\n");
    assert!(items.len() == 1 && items[0].starts_with("invalid: line 1"), "{items:?}");
}

#[test]
fn a_variant_joins_a_puzzle_on_any_board() {
    for board in [".Shape~4x6", ".Shape~5x5", ".Shape~6x6~9", ".Shape~9x9~0-8", ".Shape~6x6~7"] {
        let joined = reader(board).variant(Variant::Antiking).only_puzzle();
        assert_eq!(joined, format!("{board}.AntiKing").parse(), "{:?}", items(reader(board)));
    }
}
