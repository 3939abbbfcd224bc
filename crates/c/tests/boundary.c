// The plain calls, with pointers and buffers of every bad kind. Buffers are on the heap, where valgrind sees their ends.

#undef NDEBUG
#include <assert.h>
#include <ninefold.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PUZZLE ".2738..1..1...6735.......293.5692.8...........6.1745.364.......9518...7..8..6534."
#define SOLUTION "527389416819426735436751829375692184194538267268174593643217958951843672782965341"
#define EMPTY "................"

static void buffers_of_every_length(void) {
    for (size_t capacity = 0; capacity < 90; capacity++) {
        char *solution = malloc(capacity + (capacity == 0));
        int code = ninefold_solve(PUZZLE, solution, capacity);
        assert(code == (capacity < 82 ? NINEFOLD_SHORT_BUFFER : NINEFOLD_OK));
        assert(capacity == 0 || strcmp(solution, capacity < 82 ? "" : SOLUTION) == 0);
        free(solution);
    }
    char in_place[] = PUZZLE;
    assert(ninefold_solve(in_place, in_place, sizeof in_place) == NINEFOLD_OK && strcmp(in_place, SOLUTION) == 0);
}

static void null_pointers(void) {
    char solution[82], *reply = solution;
    const char *puzzles[] = {PUZZLE};
    uint64_t count = 7;
    assert(ninefold_solve(NULL, solution, 82) == NINEFOLD_NULL_POINTER);
    assert(ninefold_check(PUZZLE, NULL, 82) == NINEFOLD_NULL_POINTER);
    assert(ninefold_count(NULL, 0, &count) == NINEFOLD_NULL_POINTER && count == 0);
    assert(ninefold_count(PUZZLE, 0, NULL) == NINEFOLD_NULL_POINTER);
    assert(ninefold_solve_many(NULL, 1, solution, 82, NULL, 0) == NINEFOLD_NULL_POINTER);
    assert(ninefold_check_many(puzzles, 1, NULL, 82, NULL, 0) == NINEFOLD_NULL_POINTER);
    assert(ninefold_solve_many(NULL, 0, NULL, 0, NULL, 0) == NINEFOLD_OK);
    assert(ninefold_call(NULL, &reply) == NINEFOLD_NULL_POINTER && reply == NULL);
    assert(ninefold_call("{}", NULL) == NINEFOLD_NULL_POINTER);
    assert(ninefold_call_with_file("{}", NULL, 0, &reply) == NINEFOLD_NULL_POINTER && reply == NULL);
    ninefold_free(NULL);
}

static void many_keep_their_places(void) {
    const char *kinds[] = {PUZZLE, EMPTY, "11..............", "12.....34.......", "\xff", NULL};
    const int expected[] = {NINEFOLD_OK,         NINEFOLD_MULTIPLE, NINEFOLD_CONFLICT,
                            NINEFOLD_UNSOLVABLE, NINEFOLD_INVALID,  NINEFOLD_NULL_POINTER};
    enum { COUNT = 600 };
    const char *puzzles[COUNT];
    char *solutions = malloc(COUNT * 82), alone[82];
    int *codes = malloc(COUNT * sizeof *codes);
    for (size_t at = 0; at < COUNT; at++) puzzles[at] = kinds[at % 6];
    assert(ninefold_check_many(puzzles, COUNT, solutions, 82, codes, 2) == NINEFOLD_MULTIPLE);
    for (size_t at = 0; at < COUNT; at++) {
        assert(codes[at] == expected[at % 6] && ninefold_check(puzzles[at], alone, 82) == codes[at]);
        assert(strcmp(solutions + 82 * at, at % 6 == 0 ? SOLUTION : "") == 0);
    }
    assert(ninefold_solve_many(puzzles, 2, solutions, 17, codes, 0) == NINEFOLD_SHORT_BUFFER);
    assert(codes[1] == NINEFOLD_OK && strlen(solutions + 17) == 16);
    free(solutions);
    free(codes);
}

static void *a_little_of_everything(void *unused) {
    for (int round = 0; round < 10; round++) {
        char solution[82], *reply;
        uint64_t count;
        assert(ninefold_check(PUZZLE, solution, 82) == NINEFOLD_OK && strcmp(solution, SOLUTION) == 0);
        assert(ninefold_count(EMPTY, 0, &count) == NINEFOLD_OK && count == 288);
        assert(ninefold_call("{\"command\": \"rate\", \"puzzle\": \"" PUZZLE "\"}", &reply) == NINEFOLD_OK);
        assert(strstr(reply, "\"level\":\"easy\""));
        ninefold_free(reply);
        assert(ninefold_call("{\"command\": \"mend\"}", &reply) == NINEFOLD_INVALID && strstr(reply, "one of: solve"));
        ninefold_free(reply);
    }
    return unused;
}

static void a_screenshot_gets_a_hint(void) {
    static char picture[1 << 17];
    char *reply;
    FILE *file = fopen("examples/screenshot.png", "rb");
    size_t length = fread(picture, 1, sizeof picture, file);
    fclose(file);
    assert(ninefold_call_with_file("{\"command\": \"hint\"}", picture, length, &reply) == NINEFOLD_OK);
    assert(strstr(reply, "r5c5 is not 5"));
    ninefold_free(reply);
}

int main(void) {
    a_screenshot_gets_a_hint();
    buffers_of_every_length();
    null_pointers();
    many_keep_their_places();
    pthread_t threads[4];
    for (int at = 0; at < 4; at++) assert(pthread_create(&threads[at], NULL, a_little_of_everything, NULL) == 0);
    for (int at = 0; at < 4; at++) assert(pthread_join(threads[at], NULL) == 0);
    assert(strcmp(ninefold_code_name(NINEFOLD_SHORT_BUFFER), "short-buffer") == 0);
    assert(strcmp(ninefold_code_name(-1), "no-such-code") == 0 && strchr(ninefold_version(), '.'));
    return 0;
}
