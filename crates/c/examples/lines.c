// Solves each line of standard input with a call of its own, as a game or a server would.

#include <ninefold.h>
#include <stdio.h>
#include <string.h>

int main(void) {
    static char input[1 << 16], output[1 << 16];
    setvbuf(stdin, input, _IOFBF, sizeof input);
    setvbuf(stdout, output, _IOFBF, sizeof output);

    char line[4096], solution[2048];
    while (fgets(line, sizeof line, stdin) && strncmp(line, "end", 3) != 0) {
        int code = ninefold_solve(line, solution, sizeof solution);
        puts(code == NINEFOLD_OK ? solution : ninefold_code_name(code));
    }
    return 0;
}
