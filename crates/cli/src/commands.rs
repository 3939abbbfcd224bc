//! The help text of each command. The options and their help are declared in the library, in its `request` folder.

pub(crate) struct CommandHelp {
    pub(crate) name: &'static str,
    /// One line, for the list of commands.
    pub(crate) about: &'static str,
    /// Shown below the options. Lines must fit in 100 columns, where clap wraps them if there is no terminal.
    pub(crate) notes: &'static str,
}

pub(crate) const COMMANDS: &[CommandHelp] = &[
    CommandHelp {
        name: "solve",
        about: "Print the solution of each puzzle (the default command)",
        notes: "\
Examples:
  ninefold < puzzles.txt                    Print each solution on one line
  ninefold --format same puzzles.txt        Lay out each solution like its puzzle
  ninefold --unique --format pretty PUZZLE  Draw the solution, or show the mistake in the puzzle
  ninefold --all --limit 10 PUZZLE          List up to ten solutions",
    },
    CommandHelp {
        name: "check",
        about: "Check that each puzzle has exactly one solution, and test any solution given with it",
        notes: "\
Each puzzle gets one of these verdicts, and a summary follows on standard error:
  unique          The puzzle has exactly one solution, and any solution given with it is right
  multiple        The puzzle has several solutions
  unsolvable      The puzzle has no solution
  conflict        Two givens clash, such as two 9s in one row
  wrong-solution  The solution given with the puzzle is wrong, unreadable or missing
  not-minimal     With --minimal: a given or a clue (a cage, a line, a dot) is not needed
  unsure          The puzzle seems to have a rule that was not understood, or its photo is unclear
  unknown         The time ran out
  invalid         The puzzle could not be read

Examples:
  ninefold check data.csv.gz -o audit.csv         Check a data set's puzzles and solutions
  ninefold check in.txt --answers out.txt         Test the output of your own solver
  ninefold check run.jsonl --answer-column reply  Grade the replies of a language model
  ninefold check --only unique data.csv           Keep the rows that pass the check
  ninefold check --format pretty PUZZLE           Find a typo, or clues that contradict each other",
    },
    CommandHelp {
        name: "count",
        about: "Count the solutions of each puzzle",
        notes: "\
Examples:
  ninefold count puzzles.txt                   Count up to a million solutions of each puzzle
  ninefold count --limit 0 --timeout 0 PUZZLE  Count them all, however long it takes",
    },
    CommandHelp {
        name: "candidates",
        about: "For each cell, list the digits that it holds in at least one solution",
        notes: "\
By default, a 9x9 puzzle gives one line with nine characters for each cell: the digits 1 to 9, with
a dot in place of each digit that no solution puts in that cell.

Examples:
  ninefold candidates --format pretty draft.json  See which cells are not yet decided
  ninefold candidates --format json puzzles.txt   Get a list of digits for each cell",
    },
    CommandHelp {
        name: "convert",
        about: "Write each puzzle in another format, without solving it",
        notes: "\
Examples:
  ninefold convert forum-post.txt                Print each puzzle on one line
  ninefold convert data.csv -o phone.opensudoku  Let the file's extension choose the format
  ninefold convert --format pretty PUZZLE        Draw a puzzle",
    },
    CommandHelp {
        name: "trace",
        about: "Show how a textbook search algorithm solves each puzzle: its moves, totals or tree",
        notes: "\
Examples:
  ninefold trace PUZZLE                              List each digit placed or undone
  ninefold trace --all PUZZLE                        Keep searching after each solution
  ninefold trace --engine dlx --summary puzzles.txt  Get totals to compare with your own program
  ninefold trace --engine mrv PUZZLE -o tree.svg     Draw the search tree",
    },
    CommandHelp {
        name: "rate",
        about: "Rate the difficulty of each puzzle",
        notes: "\
A classic 9x9 puzzle gets three ratings on the scale of the program Sudoku Explainer, such as
ED=7.2/1.2/1.2. They rate its hardest step, its hardest step up to the first digit placed, and its
first step. Other puzzles get a level, which depends on the hardest technique that a player needs:
easy (singles), medium (pairs, triples), hard (fish, wings), expert (chains) or extreme (the rest).

Examples:
  ninefold rate puzzles.txt            Print lines like: PUZZLE ED=7.2/1.2/1.2
  ninefold rate --scale player FILE    Print lines like: PUZZLE hard (w-wing)
  ninefold rate data.csv -o rated.csv  Add the ratings, level, hardest technique and effort
  ninefold rate --only easy,hard FILE  Keep only the easy and the hard puzzles
  ninefold rate --max 4.9 puzzles.txt  Stop rating a puzzle once it is known to be above 4.9",
    },
    CommandHelp {
        name: "explain",
        about: "Explain how to solve each puzzle step by step, as a person would",
        notes: "\
In the output, r4c2 means the cell in row 4, column 2.

Examples:
  ninefold explain PUZZLE                  List the steps, each with the name of its technique
  ninefold explain --format pretty PUZZLE  Draw each step on the grid
  ninefold explain --order se PUZZLE       List the steps behind the puzzle's rating",
    },
    CommandHelp {
        name: "hint",
        about: "Give the next step in a partly solved puzzle, or point out the player's mistakes",
        notes: "\
POSITION stands for a partly filled grid, or for pencilmarks (the candidates of each cell).
In the output, r4c2 means the cell in row 4, column 2.

Examples:
  ninefold hint POSITION                    Give the next digit, and the steps that lead to it
  ninefold hint --nudge POSITION            Name only the technique, and where to look
  ninefold hint --all POSITION              List every available step
  ninefold hint --format pretty POSITION    Draw the next step
  ninefold hint --original PUZZLE POSITION  Point out any wrong digit first
  ninefold hint game.sdx                    Use a saved game, which marks the givens itself",
    },
    CommandHelp {
        name: "generate",
        about: "Make new puzzles, each with exactly one solution",
        notes: "\
With this version of ninefold, a seed gives the same puzzles on any machine. Raising -n keeps the
first puzzles the same, unless --difficulty is a range.

Examples:
  ninefold generate -n 20 --difficulty easy                        Make puzzles for beginners
  ninefold generate -n 10 --size 6 --difficulty easy               Make small puzzles for a child
  ninefold generate -n 60 --difficulty easy..hard                  Rise in difficulty, for a book
  ninefold generate --difficulty medium --seed 2027-01-01          Make the puzzle of that day
  ninefold generate --variant thermo --format fpuzzles             Make a thermo puzzle, as a link
  ninefold generate -n 100 --difficulty hard --seed 1 -o hard.csv  Include solutions and ratings
  ninefold generate -n 5 --technique w-wing --symmetry half-turn   Practise one technique
  ninefold generate --size 16 --symbols letters --format sdk       Write a 16x16 as rows of A to P
  ninefold generate -n 100 --pattern shape.txt --rating 7..        Fix the cells of the givens
  ninefold generate --box 2x3 --variant killer --format pretty     Draw a 6x6 killer",
    },
    CommandHelp {
        name: "minimize",
        about: "Remove the givens and clues that each puzzle does not need",
        notes: "\
The result has the same single solution. Givens are tried first, and then clues such as cages,
lines and dots. Without --seed the order is fixed, so a puzzle always gives the same result.

Examples:
  ninefold minimize puzzles.txt                              Print each minimal puzzle
  ninefold minimize data.csv -o minimal.csv                  Keep a table's other columns
  ninefold minimize --seed 1 --symmetry half-turn grids.txt  Turn full grids into symmetric puzzles",
    },
    CommandHelp {
        name: "canon",
        about: "Detect disguised duplicates: drop them, or print each puzzle's canonical form",
        notes: "\
Two puzzles are equivalent if one turns into the other by relabelling digits, reordering rows or
columns without breaking up boxes, or transposing. Equivalent puzzles have the same canonical form:
the equivalent that sorts first as a line. This works for 9x9, 6x6 and 4x4 with no extra rules.
With --dedupe or --exclude, the puzzles that are kept are printed unchanged, unless you choose a
format.

Examples:
  ninefold canon puzzles.txt                        Print the canonical form of each puzzle
  ninefold canon --key data.csv -o keyed.csv        Add that form as the column result_canon
  ninefold canon --dedupe data.csv -o distinct.csv  Drop disguised duplicates
  ninefold canon --exclude train.csv test.csv       Drop test puzzles that copy a training puzzle
  ninefold canon --dedupe --by solution data.csv    Keep one puzzle for each solution",
    },
    CommandHelp {
        name: "shuffle",
        about: "Disguise each puzzle, by randomly relabelling digits and reordering rows and columns",
        notes: "\
A copy may also be transposed. If the input includes a solution, it is changed to match.

Examples:
  ninefold shuffle --seed 7 puzzles.txt            Make one copy of each puzzle
  ninefold shuffle -n 10 train.csv -o tenfold.csv  Make ten of each, repeating the other columns",
    },
    CommandHelp {
        name: "print",
        about: "Lay out puzzles on pages for printing, as PDF or SVG",
        notes: "\
Examples:
  ninefold generate -n 24 --difficulty medium | ninefold print --answers -o sheets.pdf
  ninefold print --per-page 1 --title 'Class 4B' --paper letter puzzles.txt -o sheets.pdf
  ninefold print --book --title 'Rainy Days' --author 'Your Name' puzzles.jsonl -o book.pdf
  ninefold print --split puzzle --answers puzzles.txt -o grid.svg

The last example writes grid-001.svg, grid-001-answer.svg, and so on.",
    },
];
