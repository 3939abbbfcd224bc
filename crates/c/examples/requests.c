// Answers each line of standard input, a request in JSON, with a line of JSON.

#include <ninefold.h>
#include <stdio.h>

int main(void) {
    static char request[1 << 20];
    while (fgets(request, sizeof request, stdin)) {
        char *reply;
        int code = ninefold_call(request, &reply);
        if (code == NINEFOLD_OK) {
            puts(reply);
        } else {
            fprintf(stderr, "%s: %s\n", ninefold_code_name(code), reply ? reply : "");
        }
        ninefold_free(reply);
        if (code != NINEFOLD_OK) return 1;
    }
    return 0;
}
