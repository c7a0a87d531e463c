/* Finds the package that a library or a command belongs to. */
#include <cuze/locate.h>

#include <dlfcn.h>
#include <libgen.h>
#include <limits.h>
#include <link.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool accept(const char *start, char *folder, size_t size) {
    static const char *const ways[] = {
        "",
        /* From the maths libraries, or from nvidia-smi */
        "/..",
        /* From a bundle's lib or bin */
        "/../python/lib/python" CUZE_PYTHON_VERSION "/site-packages/cuze/lib",
    };
    char path[PATH_MAX + 128];
    for (size_t i = 0; i < sizeof ways / sizeof *ways; i++) {
        snprintf(path, sizeof path, "%s%s/libcuze_boot.so", start, ways[i]);
        if (access(path, R_OK) == 0)
            return (size_t)snprintf(folder, size, "%s%s", start, ways[i]) < size;
    }
    return false;
}

/* The loader's origin stays right after a relative LD_PRELOAD and a chdir(); dli_fname does not. */
static bool own_path(char *resolved) {
    Dl_info info;
    struct link_map *map;
    char origin[PATH_MAX], path[2 * PATH_MAX];
    if (!dladdr1((void *)own_path, &info, (void **)&map, RTLD_DL_LINKMAP) ||
        dlinfo(map, RTLD_DI_ORIGIN, origin))
        return false;
    const char *slash = strrchr(info.dli_fname, '/');
    snprintf(path, sizeof path, "%s/%s", origin, slash ? slash + 1 : info.dli_fname);
    return realpath(path, resolved) != NULL;
}

/* mountinfo writes a space as \040. */
static void unescape(char *text) {
    char *out = text;
    for (unsigned code; *text; out++) {
        bool escaped = text[0] == '\\' && strlen(text) >= 4 && sscanf(text + 1, "%3o", &code) == 1;
        *out = escaped ? (char)code : *text;
        text += escaped ? 4 : 1;
    }
    *out = 0;
}

typedef struct {
    char device[32], root[PATH_MAX], point[PATH_MAX];
} mount;

static bool next_mount(FILE *table, mount *row) {
    if (fscanf(table, "%*d %*d %31s %4095s %4095s%*[^\n]", row->device, row->root, row->point) != 3)
        return false;
    unescape(row->root);
    unescape(row->point);
    return true;
}

/* A file that is bind-mounted alone names its source within its file system; another mount of that file
 * system shows where the source's folder can be seen. */
static bool follow_bind_mount(const char *self, char *folder, size_t size) {
    FILE *table = fopen("/proc/self/mountinfo", "re");
    mount *rows = calloc(2, sizeof *rows), *own = rows, *row = rows + 1;
    bool found = false;
    while (table && rows && next_mount(table, row))
        if (strcmp(row->point, self) == 0)
            *own = *row;
    if (table && rows && own->root[0]) {
        const char *source = dirname(own->root);
        rewind(table);
        while (!found && next_mount(table, row)) {
            size_t shared = strcmp(row->root, "/") ? strlen(row->root) : 0;
            if (strcmp(row->device, own->device) || strncmp(row->root, source, shared))
                continue;
            strncat(row->point, source + shared, PATH_MAX - 1 - strlen(row->point));
            found = accept(row->point, folder, size);
        }
    }
    if (table)
        fclose(table);
    free(rows);
    return found;
}

bool cuze_locate_libraries_of(const char *file, char *folder, size_t size) {
    char copy[PATH_MAX];
    snprintf(copy, sizeof copy, "%s", file);
    return accept(dirname(copy), folder, size) || follow_bind_mount(file, folder, size);
}

bool cuze_locate_libraries(char *folder, size_t size) {
    const char *home = getenv("CUZE_HOME");
    if (home && *home)
        return accept(home, folder, size);
    char self[PATH_MAX];
    return own_path(self) && cuze_locate_libraries_of(self, folder, size);
}
