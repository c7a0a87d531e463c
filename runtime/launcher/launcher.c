/* The `cuze` and `nvidia-smi` commands: starts their Python module, isolated from the caller's variables.
 *
 * A Python script would obey PYTHONHOME before its first line, and a shell would add and drop variables.
 * cli/caller.py undoes for the program what is done here. */
#include <cuze/locate.h>

#include <errno.h>
#include <libgen.h>
#include <limits.h>
#include <signal.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define PYTHON "python" CUZE_PYTHON_VERSION
#define SET_ASIDE "CUZE_CALLERS_"
#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

/* An isolated Python leaves out the folders of `pip install --user` and `--target`. */
static const char START[] = "import sys\n"
                            "packages = sys.argv.pop(1)\n"
                            "if packages and packages not in sys.path: sys.path.insert(0, packages)\n"
                            "from " CUZE_MODULE " import main\n"
                            "sys.exit(main())";

__attribute__((format(printf, 1, 2), noreturn)) static void fail(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fputs("cuze: ", stderr);
    vfprintf(stderr, format, arguments);
    fputs("\n", stderr);
    exit(2);
}

static char *joined(const char *first, const char *second) {
    char *text;
    if (asprintf(&text, "%s%s", first, second) < 0)
        fail("there is not enough memory; allow more");
    return text;
}

/* The folder that holds the package, or "" for a copy of this file that is away from it. */
static char *find_packages(void) {
    static const char *const places[] = {
        "/../lib/" PYTHON "/site-packages",
        "/../lib64/" PYTHON "/site-packages",
        "/../lib/" PYTHON "/dist-packages",
        /* pip install --target */
        "/..",
    };
    char *self = realpath("/proc/self/exe", NULL);
    if (!self)
        fail("cannot use /proc/self: %s; mount /proc", strerror(errno));
    char libraries[PATH_MAX];
    if (cuze_locate_libraries_of(self, libraries, sizeof libraries))
        return realpath(joined(libraries, "/../.."), NULL) ?: "";
    const char *folder = dirname(self);
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        char *packages = realpath(joined(folder, places[i]), NULL);
        if (packages && access(joined(packages, "/cuze/lib/libcuze_boot.so"), F_OK) == 0)
            return packages;
    }
    return "";
}

/* That of the packages' environment, or else the one that built cuze, or else any of that version. */
static char *find_python(const char *packages) {
    char *prefix = dirname(dirname(dirname(joined(packages, ""))));
    char *beside = joined(prefix, "/bin/" PYTHON);
    if (*packages && access(beside, X_OK) == 0)
        return beside;
    return access(CUZE_BUILD_PYTHON, X_OK) == 0 ? CUZE_BUILD_PYTHON : PYTHON;
}

/* Python, or the pytest of `cuze regress`, would obey or change these. */
static bool must_be_set_aside(const char *variable) {
    static const char *const starts[] = {"PYTHON", "__PYVENV_LAUNCHER__=", "PYTEST_", "LC_CTYPE="};
    for (size_t i = 0; i < COUNT_OF(starts); i++)
        if (strncmp(variable, starts[i], strlen(starts[i])) == 0)
            return true;
    return false;
}

static void set_variables_aside(void) {
    for (char **variable = environ; *variable; variable++)
        if (must_be_set_aside(*variable))
            *variable = joined(SET_ASIDE, *variable);
}

static const char *if_ignored(int number, const char *name) {
    struct sigaction action;
    return sigaction(number, NULL, &action) == 0 && action.sa_handler == SIG_IGN ? name : "";
}

/* Python ignores these two, and forgets what they were. */
static void note_ignored_signals(void) {
    setenv("CUZE_IGNORED_SIGNALS", joined(if_ignored(SIGPIPE, "SIGPIPE "), if_ignored(SIGXFSZ, "SIGXFSZ")),
           1);
}

int main(int count, char **words) {
    struct stat input;
    if (fstat(STDIN_FILENO, &input) == 0 && S_ISDIR(input.st_mode))
        fail("standard input is a folder; redirect it from a file"); /* or Python would abort */
    char *packages = find_packages(), *python = find_python(packages);
    char *const start[] = {python, "-I", "-X", "utf8", "-c", (char *)START, packages};
    char *command[COUNT_OF(start) + count];
    memcpy(command, start, sizeof start);
    memcpy(command + COUNT_OF(start), words + 1, count * sizeof *words);
    set_variables_aside();
    note_ignored_signals();
    execvp(python, command);
    fail("cannot run %s: %s; install cuze again, with the Python that is to run it", python, strerror(errno));
}
