/* Loads a private Python into a link namespace of its own, apart from any Python that the host runs. */
#include <cuze/boot.h>
#include <cuze/remedies.h>
#include <cuze/sanitizers.h>
#include <cuze/valgrind.h>

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <gnu/lib-names.h>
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

#define LIBPYTHON_PLACEHOLDER "cuze-libpython-"
#define RPATH_PLACEHOLDER "/cuze-loader-folder-"

cuze_boot_result cuze_boot;

/* Static, since the first call may come from a thread with a small stack. */
static char libraries[PATH_MAX];
static cuze_python_paths python;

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

static const char *own_file(const char *name) {
    static char path[2 * PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", libraries, name);
    return path;
}

static bool find_python(void) {
    Dl_info self;
    if (!dladdr((void *)find_python, &self) || !realpath(self.dli_fname, libraries))
        return fail("cannot find cuze's own folder; reinstall cuze");
    *strrchr(libraries, '/') = 0;
    const char *failure = cuze_find_python(libraries, &python);
    return !failure || fail("%s", failure);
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

/* The start of a loaded library's path, up to its last slash. */
static int folder_of(const char *soname, const char **path) {
    struct link_map *map;
    void *library = dlopen(soname, RTLD_NOW | RTLD_NOLOAD);
    *path = library && dlinfo(library, RTLD_DI_LINKMAP, &map) == 0 && *map->l_name == '/' ? map->l_name : "/";
    return strrchr(*path, '/') + 1 - *path;
}

/* A new namespace searches for the loader by its name, and a small root may have it only in /lib64, where
 * Debian's does not look. Elsewhere root has no RPATH, which would win over LD_LIBRARY_PATH in its dlopen. */
static void lead_to_loader(char *rpath) {
    static char beside_libc[PATH_MAX];
    const char *libc, *loader;
    int libc_length = folder_of(LIBC_SO, &libc), loader_length = folder_of(LD_SO, &loader);
    snprintf(beside_libc, sizeof beside_libc, "%.*s" LD_SO, libc_length, libc);
    bool is_found_anyway = access(beside_libc, F_OK) == 0;
    snprintf(rpath, strlen(rpath) + 1, "%.*s", is_found_anyway ? 0 : loader_length, loader);
}

static bool patch_root(char *image, size_t size) {
    char *needed = memmem(image, size, LIBPYTHON_PLACEHOLDER, strlen(LIBPYTHON_PLACEHOLDER));
    char *rpath = memmem(image, size, RPATH_PLACEHOLDER, strlen(RPATH_PLACEHOLDER));
    char *table = memmem(image, size, CUZE_HOST_MARKER, sizeof CUZE_HOST_MARKER);
    if (!needed || !rpath || !table || strlen(python.libpython) > strlen(needed))
        return fail("%s/libcuze_root.so is damaged; reinstall cuze", libraries);
    strcpy(needed, python.libpython);
    lead_to_loader(rpath);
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
    const char *original = own_file("libcuze_root.so");
    int source = open(original, O_RDONLY | O_CLOEXEC);
    int copy = source >= 0 ? memfd_create("cuze-root", MFD_CLOEXEC) : -1;
    char *image = copy >= 0 && fstat(source, &status) == 0 ? malloc(status.st_size) : NULL;
    void *root = NULL;
    if (source >= 0 && copy < 0)
        fail("memfd_create failed: %s; %s", strerror(errno),
             cuze_remedy_for(strerror(errno),
                             "cuze needs files in memory, so let the sandbox allow that call"));
    else if (!image || read(source, image, status.st_size) != status.st_size)
        fail("cannot copy %s: %s; %s", original, strerror(errno), cuze_remedy_for_start(strerror(errno)));
    else if (patch_root(image, status.st_size) && write_copy(copy, image, status.st_size))
        root = open_copy(copy);
    if (root)
        name_after_original(root, original);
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
    void *engine = dlmopen(namespace, own_file("libcuze_engine.so"), RTLD_NOW);
    void (*start)(const cuze_python_paths *, cuze_boot_result *) =
        engine ? dlsym(engine, "cuze_start") : NULL;
    if (start)
        start(&python, &cuze_boot);
    else
        fail_to_load();
}
