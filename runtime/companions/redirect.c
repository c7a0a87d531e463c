/* Leads a dlopen of one of NVIDIA's maths libraries, by any name or path, to ours, which is preloaded.
 *
 * An auditor (LD_AUDIT) would need no preloading, but makes the loader size static thread-local storage
 * before it knows the program's libraries, and then those of ThreadSanitizer and LeakSanitizer fail to load.
 */
#include <dlfcn.h>
#include <limits.h>
#include <link.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef void *opener(const char *path, int flags);

/* The newest of each library comes first. */
static const char *const sonames[] = {CUZE_MATHS_SONAMES NULL};

/* auditwheel gives its copies names such as libcublas-0123abcd.so.12. */
enum { HASH_DIGITS = 8 };

static const char *file_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

/* What follows ".so" in a name of the library that has this soname. Null for a name of another. */
static const char *version_in(const char *name, const char *soname) {
    size_t stem = strcspn(soname, ".");
    if (strncmp(name, soname, stem) != 0)
        return NULL;
    name += stem;
    if (name[0] == '-' && strspn(name + 1, "0123456789abcdef") == HASH_DIGITS)
        name += 1 + HASH_DIGITS;
    return strncmp(name, ".so", 3) == 0 ? name + 3 : NULL;
}

/* A name without a version gets the newest. */
static const char *soname_for(const char *name) {
    for (const char *const *soname = sonames; *soname; soname++) {
        const char *version = version_in(name, *soname);
        if (!version || version[strspn(version, ".0123456789")])
            continue;
        const char *major = version_in(*soname, *soname);
        size_t length = strlen(major);
        if (!*version ||
            (strncmp(version, major, length) == 0 && (!version[length] || version[length] == '.')))
            return *soname;
    }
    return NULL;
}

/* Our own folder, which is on LD_LIBRARY_PATH, is known by its aliases. */
static bool is_foreign_file(const char *folder, const char *name, char *path) {
    snprintf(path, PATH_MAX, "%s/cuze_alias_%s", folder, name);
    if (access(path, F_OK) == 0)
        return false;
    snprintf(path, PATH_MAX, "%s/%s", folder, name);
    return access(path, R_OK) == 0;
}

/* Those of RPATH, LD_LIBRARY_PATH and RUNPATH, and the system's own. */
static bool find_in_folders(const char *name, void *caller, char *path) {
    Dl_info info;
    Dl_serinfo size, *folders;
    void *library;
    if (!dladdr1(caller, &info, &library, RTLD_DL_LINKMAP))
        library = _r_debug.r_map; /* for the loader too, code that is in no file is the program's */
    if (dlinfo(library, RTLD_DI_SERINFOSIZE, &size) != 0 || !(folders = malloc(size.dls_size)))
        return false;
    folders->dls_size = size.dls_size;
    folders->dls_cnt = size.dls_cnt;
    bool found = false;
    if (dlinfo(library, RTLD_DI_SERINFO, folders) == 0)
        for (unsigned i = 0; !found && i < folders->dls_cnt; i++)
            found = is_foreign_file(folders->dls_serpath[i].dls_name, name, path);
    free(folders);
    return found;
}

/* In every format of ldconfig's cache, the paths are strings that follow a null byte. */
static bool find_in_cache(const char *name, char *path) {
    FILE *cache = fopen("/etc/ld.so.cache", "re");
    char *text = NULL;
    size_t room = 0;
    bool found = false;
    while (cache && !found && getdelim(&text, &room, 0, cache) > 0)
        found = text[0] == '/' && strcmp(file_name(text), name) == 0;
    if (found)
        snprintf(path, PATH_MAX, "%s", text);
    if (cache)
        fclose(cache);
    free(text);
    return found;
}

/* A name without a version is a link, and the name at its end has one. */
static char *follow(const char *wanted, void *caller) {
    char path[PATH_MAX];
    if (strchr(wanted, '/'))
        return realpath(wanted, NULL);
    return find_in_folders(wanted, caller, path) || find_in_cache(wanted, path) ? realpath(path, NULL) : NULL;
}

static opener *real_dlopen(void) {
    static _Atomic(opener *) found;
    if (!found)
        found = dlsym(RTLD_NEXT, "dlopen");
    return found;
}

static void *open_ours(const char *wanted, int flags) {
    const char *chosen = soname_for(file_name(wanted));
    bool has_version = *version_in(file_name(wanted), chosen);
    char *target = has_version ? NULL : follow(wanted, __builtin_return_address(0));
    if (target && version_in(file_name(target), chosen))
        chosen = soname_for(file_name(target)) ?: target;
    void *library = real_dlopen()(chosen, flags);
    free(target);
    return library;
}

__attribute__((used)) static opener *opener_for(const char *wanted) {
    return wanted && soname_for(file_name(wanted)) ? open_ours : real_dlopen();
}

/* It ends in a jump, because the real dlopen looks at its return address to learn whose RPATH applies. */
__asm__(".text; .globl dlopen; .type dlopen, @function\n"
        "dlopen: endbr64; push %rdi; push %rsi; push %rsi; call opener_for\n"
        "pop %rsi; pop %rsi; pop %rdi; jmp *%rax\n");
