/* Finds a Python with a shared library, of the version that cuze was built for. */
#include <cuze/python_home.h>

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define PYTHON "python" CUZE_PYTHON_VERSION
#define LIBPYTHON "lib" PYTHON ".so.1.0"

/* Static, since the first call may come from a thread with a small stack. */
static char prefix[CUZE_PATH_SIZE], scratch[CUZE_PATH_SIZE];

static const char *join(char *path, const char *folder, const char *name) {
    if (snprintf(path, CUZE_PATH_SIZE, "%s/%s", folder, name) >= CUZE_PATH_SIZE)
        path[0] = 0;
    return path;
}

static void ancestor(char *result, const char *path, int levels) {
    snprintf(result, CUZE_PATH_SIZE, "%s", path);
    for (char *slash; levels-- && (slash = strrchr(result, '/'));)
        *slash = 0;
}

static bool try_home(const char *candidate, cuze_python_paths *found) {
    static const char *const places[] = {
        "lib/" LIBPYTHON,
        "lib/x86_64-linux-gnu/" LIBPYTHON,
        "lib64/" LIBPYTHON,
    };
    for (size_t i = 0; i < sizeof places / sizeof *places; i++)
        if (access(join(found->libpython, candidate, places[i]), R_OK) == 0) {
            ancestor(found->home, candidate, 0);
            return true;
        }
    return false;
}

/* pyvenv.cfg names the folder of the base interpreter, which may hold only a link to it. */
static bool try_virtual_environment(cuze_python_paths *found) {
    static char line[CUZE_PATH_SIZE], target[CUZE_PATH_SIZE];
    FILE *config = fopen(join(scratch, prefix, "pyvenv.cfg"), "re");
    bool is_found = false;
    while (config && !is_found && fgets(line, sizeof line, config)) {
        if (sscanf(line, "home = %4095[^\r\n]", target) != 1)
            continue;
        ancestor(line, target, 1);
        is_found = try_home(line, found);
    }
    if (config)
        fclose(config);
    if (is_found || !realpath(join(scratch, prefix, "bin/" PYTHON), target))
        return is_found;
    ancestor(line, target, 2);
    return try_home(line, found);
}

static const char *find_home(cuze_python_paths *found) {
    static char failure[1024];
    bool is_in_bundle = access(join(scratch, prefix, "../cuze-bundle.json"), F_OK) == 0;
    if (is_in_bundle)
        return try_home(prefix, found) ? NULL : "the bundle lacks " LIBPYTHON "; copy all of it again";

    const char *chosen = getenv("CUZE_PYTHON_HOME");
    if (chosen && *chosen) {
        snprintf(failure, sizeof failure,
                 "CUZE_PYTHON_HOME=%s has no lib/" LIBPYTHON "; name the prefix of a shared "
                 "Python " CUZE_PYTHON_VERSION,
                 chosen);
        return try_home(chosen, found) ? NULL : failure;
    }
    if (try_virtual_environment(found) || try_home(prefix, found) ||
        try_home(CUZE_BUILD_PYTHON_HOME, found) || try_home("/usr", found))
        return NULL;
    return "this Python has no shared library, " LIBPYTHON "; install it (Debian: lib" PYTHON "), build "
           "Python with --enable-shared, or set CUZE_PYTHON_HOME to the prefix of a "
           "Python " CUZE_PYTHON_VERSION " that has it";
}

const char *cuze_find_python(const char *libraries, cuze_python_paths *found) {
    ancestor(found->site_packages, libraries, 2);
    ancestor(prefix, found->site_packages, 3);
    const char *failure = find_home(found);
    if (access(join(found->executable, prefix, "bin/" PYTHON), X_OK) != 0)
        join(found->executable, found->home, "bin/" PYTHON);
    return failure;
}
