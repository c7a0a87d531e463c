/* Makes a ptxas that the program spawns keep the PTX in its cubin, by adding its option -lineinfo.
 * XLA has a flag for that, but older versions abort at it, and scripts often assign XLA_FLAGS themselves. */
#include <dlfcn.h>
#include <spawn.h>
#include <stdbool.h>
#include <string.h>

#define EXPORT __attribute__((visibility("default")))

typedef __typeof__(posix_spawn) spawner;

static bool is_ptxas(const char *path) {
    const char *slash = strrchr(path, '/');
    return strcmp(slash ? slash + 1 : path, "ptxas") == 0;
}

static bool keeps_ptx(const char *word) {
    static const char *const enough[] = {"-lineinfo", "--generate-line-info", "-g", "--device-debug"};
    for (size_t i = 0; i < sizeof enough / sizeof *enough; i++)
        if (strcmp(word, enough[i]) == 0)
            return true;
    return false;
}

/* Null-terminated `words` with the option after the program's name, in `more`; or else `words` themselves. */
static char *const *with_line_info(char *const *words, size_t count, char **more) {
    for (size_t i = 0; i < count; i++)
        if (keeps_ptx(words[i]))
            return words;
    more[0] = words[0];
    more[1] = "-lineinfo";
    memcpy(more + 2, words + 1, count * sizeof *more);
    return more;
}

#define SPAWNER(name)                                                                                        \
    EXPORT int name(pid_t *child, const char *path, const posix_spawn_file_actions_t *actions,               \
                    const posix_spawnattr_t *attributes, char *const *words, char *const *variables) {       \
        size_t count = 0;                                                                                    \
        if (is_ptxas(path))                                                                                  \
            while (words[count])                                                                             \
                count++;                                                                                     \
        char *more[count + 2];                                                                               \
        spawner *real = dlsym(RTLD_NEXT, #name);                                                             \
        return real(child, path, actions, attributes, count ? with_line_info(words, count, more) : words,    \
                    variables);                                                                              \
    }
SPAWNER(posix_spawn)
SPAWNER(posix_spawnp)
