//! What the help says of each command. Its options, and their help, are the library's.

pub(crate) struct Command {
    pub(crate) name: &'static str,
    pub(crate) about: &'static str,
    pub(crate) notes: &'static str,
}

pub(crate) const COMMANDS: &[Command] = &[
    Command {
        name: "solve",
        about: "Print the solution of each puzzle (the default command)",
        notes: "\
Examples:
  ninefold < puzzles.txt                    One solved line for each puzzle
  ninefold --format same poj2676.in         Answer in the layout of the input
  ninefold --unique --format pretty PUZZLE  Draw the solution, or show what is wrong with the puzzle
  ninefold --all --limit 10 PUZZLE          List up to ten solutions",
    },
    Command {
        name: "check",
        about: "Print a verdict on each puzzle and on any solution claimed for it, then a summary",
        notes: "\
Verdicts: unique, multiple, unsolvable, conflict, wrong-solution, not-minimal, unsure, unknown, invalid

Examples:
  ninefold check data.csv.gz -o audit.csv         Audit a data set, and its column of solutions
  ninefold check in.txt --answers out.txt         Test the output of your own solver
  ninefold check run.jsonl --answer-column reply  Grade the replies of a language model
  ninefold check --only unique data.csv           Keep the rows of proper puzzles
  ninefold check --format pretty PUZZLE           Find a typo, or clues that contradict each other",
    },
    Command {
        name: "count",
        about: "Print the number of solutions of each puzzle",
        notes: "\
Examples:
  ninefold count puzzles.txt                   Count up to a million solutions of each
  ninefold count --limit 0 --timeout 0 PUZZLE  Count them all, however long it takes",
    },
    Command {
        name: "candidates",
        about: "Print the digits that each cell has in some solution",
        notes: "\
A line has a place for every digit of every cell, with a dot where no solution has it.

Examples:
  ninefold candidates --format pretty draft.json  See where a puzzle is still open
  ninefold candidates --format json puzzles.txt   A list of digits for each cell",
    },
    Command {
        name: "convert",
        about: "Print each puzzle in another format, without solving it",
        notes: "\
Examples:
  ninefold convert forum-post.txt                Turn any form into one line a puzzle
  ninefold convert data.csv -o phone.opensudoku  Take the format from the extension
  ninefold convert --format pretty PUZZLE        Draw a puzzle",
    },
    Command {
        name: "trace",
        about: "Show a textbook's search: move by move, as totals, or as a tree",
        notes: "\
Examples:
  ninefold trace PUZZLE                              Each placement and undo, indented by depth
  ninefold trace --all PUZZLE                        Go on after each solution, through the whole tree
  ninefold trace --engine dlx --summary puzzles.txt  The counts that your own program should match
  ninefold trace --engine mrv PUZZLE -o tree.svg     Draw the tree",
    },
    Command {
        name: "rate",
        about: "Print each puzzle with its difficulty",
        notes: "\
The three numbers are Sudoku Explainer's: the hardest step, the hardest up to the first placement, and the first.
A level is a player's: singles are easy, subsets medium, fish and wings hard, chains expert, and the rest extreme.

Examples:
  ninefold rate puzzles.txt            One line of PUZZLE ED=7.2/1.2/1.2 for each
  ninefold rate --scale player FILE    One line of PUZZLE hard (w-wing) for each
  ninefold rate data.csv -o rated.csv  Add the ratings, the level, the hardest technique and the effort
  ninefold rate --only easy,hard FILE  Keep the puzzles of those levels
  ninefold rate --max 4.9 puzzles.txt  Spend no time on anything harder",
    },
    Command {
        name: "explain",
        about: "Print every step of the solution, as a person would reason",
        notes: "\
Examples:
  ninefold explain PUZZLE                  Each step, by the name that players know
  ninefold explain --format pretty PUZZLE  Draw each step on the grid
  ninefold explain --order se PUZZLE       The steps that give the rating",
    },
    Command {
        name: "hint",
        about: "Print the next step from a player's position, or the player's mistakes",
        notes: "\
A position is a partly filled grid, or pencilmarks.

Examples:
  ninefold hint POSITION                    The next placement, and the removals that it needs
  ninefold hint --nudge POSITION            Only the technique, and where to look
  ninefold hint --all POSITION              Every step that is open
  ninefold hint --format pretty POSITION    Draw the next step
  ninefold hint --original PUZZLE POSITION  Point out any wrong entry first
  ninefold hint game.sdx                    The file tells givens from entries by itself",
    },
    Command {
        name: "generate",
        about: "Make puzzles that have exactly one solution",
        notes: "\
A seed gives the same puzzles on any machine with this version. A longer run begins with the shorter one,
unless it has a range of levels.

Examples:
  ninefold generate -n 100 --difficulty hard --seed 1 -o hard.csv  With solutions and ratings
  ninefold generate -n 60 --difficulty easy..hard                  An even ramp, for a book
  ninefold generate --difficulty medium --seed 2027-01-01          The puzzle of that day
  ninefold generate -n 5 --technique w-wing --symmetry half-turn
  ninefold generate -n 10 --size 6 --difficulty easy               For a child
  ninefold generate -n 20 --difficulty easy                        For beginners
  ninefold generate --size 16 --symbols letters --format sdk       Rows, as a judge has them
  ninefold generate -n 100 --pattern shape.txt --rating 7..        All on the same cells, none equivalent
  ninefold generate --box 2x3 --variant killer --format pretty
  ninefold generate --variant thermo --format fpuzzles             A link to play",
    },
    Command {
        name: "minimize",
        about: "Print each puzzle without the givens and clues that it does not need",
        notes: "\
Givens are tried first, and then clues such as cages, lines and dots. Without --seed the order is
the puzzle's own, so a puzzle always gives the same result.

Examples:
  ninefold minimize puzzles.txt
  ninefold minimize data.csv -o minimal.csv  Replace the puzzles, and keep the other columns
  ninefold minimize --seed 1 --symmetry half-turn grids.txt",
    },
    Command {
        name: "canon",
        about: "Print the canonical form of each grid, or drop the grids that are equivalent to others",
        notes: "\
It is for plain 9x9, 6x6 and 4x4 grids. With --dedupe or --exclude, records pass through as they came,
unless a format is asked for.

Examples:
  ninefold canon puzzles.txt                         The smallest equivalent of each
  ninefold canon --key data.csv -o keyed.csv         Add it as the column result_canon
  ninefold canon --dedupe data.csv -o distinct.csv   Keep the first of each class
  ninefold canon --exclude train.csv test.csv        Keep the test puzzles that are no training puzzle in disguise
  ninefold canon --dedupe --by solution data.csv     Keep one puzzle for each solution",
    },
    Command {
        name: "shuffle",
        about: "Print random equivalents of each puzzle, with its solution changed to match",
        notes: "\
Examples:
  ninefold shuffle --seed 7 puzzles.txt             One equivalent of each
  ninefold shuffle -n 10 train.csv -o tenfold.csv  Ten of each, with the other columns repeated",
    },
    Command {
        name: "print",
        about: "Lay the puzzles out on pages, as PDF or SVG",
        notes: "\
Examples:
  ninefold generate -n 24 --difficulty medium | ninefold print --answers -o sheets.pdf
  ninefold print --per-page 1 --title 'Class 4B' --paper letter puzzles.txt -o sheets.pdf
  ninefold print --book --title 'Rainy Days' --author 'Your Name' puzzles.jsonl -o book.pdf
  ninefold print --split puzzle --answers puzzles.txt -o grid.svg   grid-001.svg, grid-001-answer.svg, ...",
    },
];
