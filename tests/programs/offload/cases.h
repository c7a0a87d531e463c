// A program is a list of self-checking cases, and runs those that are named on the command line.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(...) ((__VA_ARGS__) || (fprintf(stderr, "line %d: %s is false\n", __LINE__, #__VA_ARGS__), exit(1), 0))

#define CASE(name)                                                         \
    static void name(void);                                                \
    __attribute__((constructor)) static void add_##name(void) {            \
        cases[case_count++] = (struct named_case){#name, name};            \
    }                                                                      \
    static void name(void)

static struct named_case {
    const char *name;
    void (*run)(void);
} cases[64];
static int case_count;

int main(int count, char **words) {
    int ran = 0;
    for (int word = 1; word < count; word++)
        for (int index = 0; index < case_count; index++)
            if (!strcmp(words[word], cases[index].name))
                cases[index].run(), ran++;
    CHECK(ran && ran == count - 1);
}
