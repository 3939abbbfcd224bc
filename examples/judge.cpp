// A whole answer to POJ 3074, in C++98: c++ -O2 examples/judge.cpp -o judge && ./judge < examples/judge.txt
//
// It is backtracking with one change. Each step branches on whichever has the fewest options: an empty cell and its
// possible digits, or a missing digit and its possible places in a row, a column or a box.

#include <cstdio>
#include <cstring>

// Rows, columns and boxes are all called houses. The rows are 0 to 8, the columns 9 to 17, and the boxes 18 to 26.
int houses_of[81][3];
int cells_of[27][9];

int grid[81]; // 0 is an empty cell.
int used[27]; // The digits that each house holds. A set of digits has bit 1 for the digit 1, and so on.

const int ALL_DIGITS = 0x3fe;

// Places a digit, or takes it out again.
void flip(int cell, int digit) {
    grid[cell] ^= digit;
    for (int i = 0; i < 3; i++) used[houses_of[cell][i]] ^= 1 << digit;
}

int candidates(int cell) {
    if (grid[cell] != 0) return 0;
    return ALL_DIGITS & ~(used[houses_of[cell][0]] | used[houses_of[cell][1]] | used[houses_of[cell][2]]);
}

// Placements of which one must be right.
struct Options {
    int count, cells[9], digits[9];
    Options() : count(0) {}
    void add_if_possible(int cell, int digit) {
        if ((candidates(cell) >> digit & 1) == 0) return;
        cells[count] = cell;
        digits[count++] = digit;
    }
};

// Fills the grid, or leaves it as it was.
bool solve() {
    const int FULL = 10;
    Options best;
    best.count = FULL;
    for (int cell = 0; cell < 81 && best.count > 1; cell++) {
        if (grid[cell] != 0) continue;
        Options options;
        for (int digit = 1; digit <= 9; digit++) options.add_if_possible(cell, digit);
        if (options.count < best.count) best = options;
    }
    if (best.count == FULL) return true;
    for (int house = 0; house < 27 && best.count > 1; house++) {
        for (int digit = 1; digit <= 9; digit++) {
            if (used[house] >> digit & 1) continue;
            Options options;
            for (int i = 0; i < 9; i++) options.add_if_possible(cells_of[house][i], digit);
            if (options.count < best.count) best = options;
        }
    }
    for (int i = 0; i < best.count; i++) {
        flip(best.cells[i], best.digits[i]);
        if (solve()) return true;
        flip(best.cells[i], best.digits[i]);
    }
    return false;
}

// False if two givens clash.
bool load(const char *line) {
    std::memset(grid, 0, sizeof grid);
    std::memset(used, 0, sizeof used);
    for (int cell = 0; line[cell] != '\0'; cell++) {
        int digit = line[cell] - '0';
        if (digit < 1 || digit > 9) continue;
        if ((candidates(cell) >> digit & 1) == 0) return false;
        flip(cell, digit);
    }
    return true;
}

int main() {
    int filled[27] = {0};
    for (int cell = 0; cell < 81; cell++) {
        const int houses[3] = {cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3};
        for (int i = 0; i < 3; i++) {
            houses_of[cell][i] = houses[i];
            cells_of[houses[i]][filled[houses[i]]++] = cell;
        }
    }
    char line[82];
    while (std::scanf("%81s", line) == 1 && std::strcmp(line, "end") != 0) {
        bool is_solved = load(line) && solve();
        if (is_solved) {
            for (int cell = 0; cell < 81; cell++) std::putchar('0' + grid[cell]);
        }
        std::puts(is_solved ? "" : "no solution");
    }
    return 0;
}
