/* Loads a private Python into a link namespace of its own, apart from any Python that the host runs. */
#include <cuze/boot.h>
#include <cuze/remedies.h>
#include <cuze/sanitizers.h>
#include <cuze/valgrind.h>

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <link.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#define PYTHON "python" CUZE_PYTHON_VERSION
#define PLACEHOLDER "cuze-libpython-"

cuze_boot_result cuze_boot;

/* Static, since the first call may come from a thread with a small stack. */
static char libraries[PATH_MAX], site_packages[PATH_MAX], prefix[PATH_MAX], home[PATH_MAX];
static char libpython[PATH_MAX], executable[PATH_MAX], scratch[PATH_MAX];

__attribute__((format(printf, 1, 2))) static bool fail(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cuze_boot.failure, sizeof cuze_boot.failure, format, arguments);
    va_end(arguments);
    return false;
}

static void fail_to_load(void) {
    const char *cause = dlerror();
    fail("%s; %s", cause, cuze_remedy_for_start(cause));
}

static const char *join(char *path, const char *folder, const char *name) {
    if (snprintf(path, PATH_MAX, "%s/%s", folder, name) >= PATH_MAX)
        path[0] = 0;
    return path;
}

static void ancestor(char *result, const char *path, int levels) {
    snprintf(result, PATH_MAX, "%s", path);
    for (char *slash; levels-- && (slash = strrchr(result, '/'));)
        *slash = 0;
}

static bool try_home(const char *candidate) {
    static const char *const places[] = {"lib/lib" PYTHON ".so.1.0",
                                         "lib/x86_64-linux-gnu/lib" PYTHON ".so.1.0",
                                         "lib64/lib" PYTHON ".so.1.0"};
    for (size_t i = 0; i < sizeof places / sizeof *places; i++)
        if (access(join(libpython, candidate, places[i]), R_OK) == 0) {
            ancestor(home, candidate, 0);
            return true;
        }
    return false;
}

/* pyvenv.cfg names the folder of the base interpreter, which may hold only a link to it. */
static bool try_virtual_environment(void) {
    static char line[PATH_MAX], target[PATH_MAX];
    FILE *config = fopen(join(scratch, prefix, "pyvenv.cfg"), "re");
    bool found = false;
    while (config && !found && fgets(line, sizeof line, config)) {
        if (sscanf(line, "home = %4095[^\r\n]", target) != 1)
            continue;
        ancestor(line, target, 1);
        found = try_home(line);
    }
    if (config)
        fclose(config);
    if (found || !realpath(join(scratch, prefix, "bin/" PYTHON), target))
        return found;
    ancestor(line, target, 2);
    return try_home(line);
}

static bool find_python(void) {
    Dl_info self;
    if (!dladdr((void *)find_python, &self) || !realpath(self.dli_fname, scratch))
        return fail("cannot find cuze's own folder; reinstall cuze");
    ancestor(libraries, scratch, 1);
    ancestor(site_packages, libraries, 2);
    ancestor(prefix, site_packages, 3);
    const char *chosen = getenv("CUZE_PYTHON_HOME");
    if (chosen && *chosen) {
        if (!try_home(chosen))
            return fail("CUZE_PYTHON_HOME=%s has no lib/lib" PYTHON ".so.1.0; name the prefix of a shared "
                        "Python " CUZE_PYTHON_VERSION,
                        chosen);
    } else if (!try_virtual_environment() && !try_home(prefix) && !try_home(CUZE_BUILD_PYTHON_HOME) &&
               !try_home("/usr")) {
        return fail("lib" PYTHON ".so.1.0 is missing; install it (Debian: lib" PYTHON "), or set "
                    "CUZE_PYTHON_HOME to the prefix of a Python that has it");
    }
    if (access(join(executable, prefix, "bin/" PYTHON), X_OK) != 0)
        join(executable, home, "bin/" PYTHON);
    return true;
}

static void hide_thread(bool is_hidden) {
    cuze_hide_from_sanitizers(is_hidden);
    cuze_silence_valgrind(is_hidden);
}

static void run_in_sight(cuze_callback *function, uintptr_t a, uintptr_t b, uintptr_t c) {
    cuze_silence_valgrind(false);
    cuze_begin_callback();
    function(a, b, c);
    cuze_end_callback();
    cuze_silence_valgrind(true);
}

static bool patch_root(char *image, size_t size) {
    char *needed = memmem(image, size, PLACEHOLDER, strlen(PLACEHOLDER));
    char *table = memmem(image, size, CUZE_HOST_MARKER, sizeof CUZE_HOST_MARKER);
    if (!needed || !table || strlen(libpython) > strlen(needed))
        return fail("%s/libcuze_root.so is damaged; reinstall cuze", libraries);
    strcpy(needed, libpython);
#define CUZE_FILL(name) .name = name,
    cuze_host_libc host = {CUZE_HOST_MARKER, CUZE_HOST_FUNCTIONS(CUZE_FILL)};
    host.hide_thread = hide_thread;
    host.run_in_sight = run_in_sight;
    memcpy(table, &host, sizeof host);
    return true;
}

/* Past the limit for files, a write would end the program with SIGXFSZ. */
static bool write_copy(int copy, const char *image, size_t size) {
    struct rlimit limit;
    if (getrlimit(RLIMIT_FSIZE, &limit) == 0 && limit.rlim_cur < size)
        return fail("it needs a file of %zu bytes in memory; raise `ulimit -f`", size);
    if (write(copy, image, size) != (ssize_t)size)
        return fail("cannot fill a file in memory: %s; allow more memory", strerror(errno));
    return true;
}

/* A debugger opens a library by its name in a process of its own, where /proc/self is the debugger. */
static void *open_copy(int copy) {
    static char folder[PATH_MAX], path[PATH_MAX + 32];
    if (!realpath("/proc/thread-self/fd", folder)) {
        fail("cannot use /proc/thread-self: %s; mount /proc", strerror(errno));
        return NULL;
    }
    snprintf(path, sizeof path, "%s/%d", folder, copy);
    void *root = dlmopen(LM_ID_NEWLM, path, RTLD_NOW);
    if (!root)
        fail_to_load();
    return root;
}

/* The copy's number is about to be free for the program's own files, and a debugger may come later. */
static void name_after_original(void *root, const char *original) {
    static char *volatile first_name; /* which a leak checker would miss */
    struct link_map *map;
    if (dlinfo(root, RTLD_DI_LINKMAP, &map) == 0) {
        first_name = map->l_name;
        map->l_name = strdup(original) ?: first_name;
    }
}

/* Only the first object of a namespace and its dependencies are global there, and extension modules need
 * libpython to be. So root is loaded first, from a copy that names libpython as a dependency. */
static void *load_root(void) {
    struct stat status;
    int source = open(join(scratch, libraries, "libcuze_root.so"), O_RDONLY | O_CLOEXEC);
    int copy = source >= 0 ? memfd_create("cuze-root", MFD_CLOEXEC) : -1;
    char *image = copy >= 0 && fstat(source, &status) == 0 ? malloc(status.st_size) : NULL;
    void *root = NULL;
    if (!image || read(source, image, status.st_size) != status.st_size)
        fail("cannot copy %s: %s; %s", scratch, strerror(errno), cuze_remedy_for_start(strerror(errno)));
    else if (patch_root(image, status.st_size) && write_copy(copy, image, status.st_size))
        root = open_copy(copy);
    if (root)
        name_after_original(root, scratch);
    free(image);
    if (source >= 0)
        close(source);
    if (copy >= 0)
        close(copy);
    return root;
}

__attribute__((constructor)) static void boot(void) {
    Lmid_t namespace;
    void *root = find_python() ? load_root() : NULL;
    if (!root || dlinfo(root, RTLD_DI_LMID, &namespace))
        return;
    void *engine = dlmopen(namespace, join(scratch, libraries, "libcuze_engine.so"), RTLD_NOW);
    void (*start)(const cuze_python_paths *, cuze_boot_result *) =
        engine ? dlsym(engine, "cuze_start") : NULL;
    if (start)
        start(&(cuze_python_paths){home, executable, site_packages}, &cuze_boot);
    else
        fail_to_load();
}
