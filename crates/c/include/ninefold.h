/* ninefold: a very fast Sudoku solver. Generated from src/lib.rs; `HEADER=overwrite cargo test -p ninefold-c`.
 *
 * Every function may be called from any number of threads at once, and keeps no pointer that it is given.
 * The calling thread needs a stack of 512 KiB.
 * Texts are UTF-8, and end in a zero byte. A puzzle may have any size, rules and format that ninefold reads,
 * and is given up as NINEFOLD_UNKNOWN after a minute. */

#ifndef NINEFOLD_H
#define NINEFOLD_H

#include <stddef.h>
#include <stdint.h>

// All went well.
#define NINEFOLD_OK 0

// The puzzle has several solutions, where one is required.
#define NINEFOLD_MULTIPLE 1

// The puzzle has no solution, though no givens clash.
#define NINEFOLD_UNSOLVABLE 2

// Two givens (starting digits) clash, such as two 9s in one row.
#define NINEFOLD_CONFLICT 3

// The time limit was reached.
#define NINEFOLD_UNKNOWN 4

// The puzzle cannot be read, or the request is invalid.
#define NINEFOLD_INVALID 5

// A required pointer is null.
#define NINEFOLD_NULL_POINTER 6

// The buffer is too small for the solution and its terminating zero byte.
#define NINEFOLD_SHORT_BUFFER 7

// There is a bug in ninefold.
#define NINEFOLD_BUG 8

// The puzzle was imported from another program, and seems to have a rule that was not understood. `ninefold_call`
// gives the details, and its option `as_read` turns this test off.
#define NINEFOLD_UNSURE 9

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// Solves a puzzle, and writes the first solution found as one line. A `capacity` of 82 bytes is enough for a classic
// 9x9 puzzle, and 2,048 for any puzzle.
//
// A puzzle that comes with a label or other fields must have exactly one solution, since that text may state a rule.
// `solution` may be the same memory as `puzzle`. On failure, it is set to the empty string.
//
// # Safety
// `puzzle` is a string, and `solution` has `capacity` bytes.
int ninefold_solve(const char *puzzle, char *solution, size_t capacity);

// Like `ninefold_solve`, but returns `NINEFOLD_MULTIPLE` if the puzzle has several solutions.
//
// # Safety
// As for `ninefold_solve`.
int ninefold_check(const char *puzzle, char *solution, size_t capacity);

// Counts the solutions, up to `limit`; 0 means no limit. A puzzle with no solution gives `NINEFOLD_OK` and a count of
// 0.
//
// # Safety
// `puzzle` is a string, and `count` points to a writable `uint64_t`.
int ninefold_count(const char *puzzle, uint64_t limit, uint64_t *count);

// Solves `count` puzzles, several times faster per puzzle than `ninefold_solve`. It uses at most `threads` threads; 0
// means one for each core.
//
// Solution `i` starts at `solutions + i * capacity`, and its code goes to `codes[i]`. The call returns the code of the
// first puzzle that failed, if any did.
//
// # Safety
// `puzzles` has `count` strings, `solutions` has `count * capacity` bytes, and `codes` is null or has room for
// `count` codes.
int ninefold_solve_many(const char *const *puzzles,
                        size_t count,
                        char *solutions,
                        size_t capacity,
                        int *codes,
                        size_t threads);

// Like `ninefold_solve_many`, but a puzzle with several solutions gets `NINEFOLD_MULTIPLE`.
//
// # Safety
// As for `ninefold_solve_many`.
int ninefold_check_many(const char *const *puzzles,
                        size_t count,
                        char *solutions,
                        size_t capacity,
                        int *codes,
                        size_t threads);

// Runs any command, given a request in JSON such as `{"command": "rate", "puzzle": "..."}`. See docs/requests.md.
//
// With `NINEFOLD_OK`, `*reply` is set to the reply in JSON. With `NINEFOLD_INVALID`, it is a sentence that says what
// is wrong with the request. With any other code, it is null. The caller must free it with `ninefold_free`.
//
// # Safety
// `request` is a string, and `reply` has room for a pointer.
int ninefold_call(const char *request, char **reply);

// Like `ninefold_call`, but reads the puzzles from `file`. The request has no puzzles, as in `{"command": "hint"}`.
// `file` is the content of a JPEG, PNG or WebP picture, or of any other input.
//
// # Safety
// As for `ninefold_call`, and `file` has `length` bytes.
int ninefold_call_with_file(const char *request, const void *file, size_t length, char **reply);

// Frees a reply of `ninefold_call` or `ninefold_call_with_file`. Null is allowed.
//
// # Safety
// The reply has not been freed before, nor made shorter.
void ninefold_free(char *reply);

// Returns the name of a code, such as "ok" or "multiple". The string is static: do not free it.
const char *ninefold_code_name(int code);

// Returns the version, such as "0.2.0". The string is static: do not free it.
const char *ninefold_version(void);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* NINEFOLD_H */
