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

// It has none, though no givens clash.
#define NINEFOLD_UNSOLVABLE 2

// Two givens clash.
#define NINEFOLD_CONFLICT 3

// The time limit was reached.
#define NINEFOLD_UNKNOWN 4

// The puzzle cannot be read, or the request makes no sense.
#define NINEFOLD_INVALID 5

// A pointer that is needed is null.
#define NINEFOLD_NULL_POINTER 6

// The solution and its zero byte do not fit.
#define NINEFOLD_SHORT_BUFFER 7

// There is a bug in ninefold.
#define NINEFOLD_BUG 8

// The puzzle is another program's, and some of its rules seem not to have been read. `ninefold_call` tells which, and
// its `as_read` lifts this test.
#define NINEFOLD_UNSURE 9

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// Writes the first solution, as one line. 82 bytes hold that of a classic puzzle, and 2,048 any.
//
// A record with a label or other fields must have only one, since those may state a rule.
// `solution` may be the same memory as `puzzle`. On failure it gets the empty string.
//
// # Safety
// `puzzle` is a string, and `solution` has `capacity` bytes.
int ninefold_solve(const char *puzzle, char *solution, size_t capacity);

// As `ninefold_solve`, but a puzzle with several solutions gets `NINEFOLD_MULTIPLE`.
//
// # Safety
// As for `ninefold_solve`.
int ninefold_check(const char *puzzle, char *solution, size_t capacity);

// Counts the solutions, up to `limit`; 0 is no limit. To have none is no failure.
//
// # Safety
// `puzzle` is a string, and `count` has room for its number.
int ninefold_count(const char *puzzle, uint64_t limit, uint64_t *count);

// `ninefold_solve` for `count` puzzles, several times faster for each, on at most `threads` threads; 0 is all cores.
//
// Solution `i` starts at `solutions + i * capacity`, and its code goes to `codes[i]`. The call returns the code of the
// first puzzle that failed, if any did.
//
// # Safety
// `puzzles` has `count` strings, `solutions` has `count * capacity` bytes, and `codes` is null or has room for `count`.
int ninefold_solve_many(const char *const *puzzles,
                        size_t count,
                        char *solutions,
                        size_t capacity,
                        int *codes,
                        size_t threads);

// As `ninefold_solve_many`, with the answers of `ninefold_check`.
//
// # Safety
// As for `ninefold_solve_many`.
int ninefold_check_many(const char *const *puzzles,
                        size_t count,
                        char *solutions,
                        size_t capacity,
                        int *codes,
                        size_t threads);

// Does any command, from a request in JSON such as `{"command": "rate", "puzzle": "..."}`. See docs/requests.md.
//
// `*reply` gets JSON; with `NINEFOLD_INVALID`, a sentence on what is wrong with the request; and with any other code,
// null. The caller owns it, and frees it with `ninefold_free`.
//
// # Safety
// `request` is a string, and `reply` has room for a pointer.
int ninefold_call(const char *request, char **reply);

// As `ninefold_call`, for a request without puzzles, such as `{"command": "hint"}`. They are in `file`: the content of
// a JPEG, PNG or WebP picture, or of any other input.
//
// # Safety
// As for `ninefold_call`, and `file` has `length` bytes.
int ninefold_call_with_file(const char *request, const void *file, size_t length, char **reply);

// Frees a reply of `ninefold_call` or `ninefold_call_with_file`. Null is allowed.
//
// # Safety
// The reply has not been freed before, nor made shorter.
void ninefold_free(char *reply);

// A word for a code, such as "ok" or "multiple". It is never freed.
const char *ninefold_code_name(int code);

// The version, such as "0.2.0". It is never freed.
const char *ninefold_version(void);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* NINEFOLD_H */
