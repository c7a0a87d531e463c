/* Keeps all that Python opens off the numbers of standard streams that the program has closed. */
#undef _FILE_OFFSET_BITS /* which would rename half of these to the other half */
#undef _FORTIFY_SOURCE
#include <cuze/descriptors.h>

#include <dirent.h>
#include <dlfcn.h>
#include <stdarg.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/socket.h>

/* Found at once: a later dlsym would wait for the loader's lock while Python's is held. */
#define FIND_IN_LIBC(name)                                                                                   \
    static __typeof__(name) *libc_##name;                                                                    \
    __attribute__((constructor)) static void find_##name(void) {                                             \
        libc_##name = dlsym(RTLD_NEXT, #name);                                                               \
    }

#define OPENER(type, name, parameters, arguments)                                                            \
    FIND_IN_LIBC(name)                                                                                       \
    type name parameters {                                                                                   \
        return CUZE_ABOVE_STREAMS(libc_##name arguments);                                                    \
    }

/* clang-format off */
OPENER(FILE *, fopen64, (const char *path, const char *mode), (path, mode))
OPENER(DIR *, opendir, (const char *path), (path))
OPENER(int, memfd_create, (const char *name, unsigned flags), (name, flags))
OPENER(int, pipe2, (int ends[2], int flags), (ends, flags))
OPENER(int, socketpair, (int domain, int type, int protocol, int ends[2]), (domain, type, protocol, ends))
OPENER(void *, dlopen, (const char *path, int flags), (path, flags))
OPENER(void *, dlmopen, (Lmid_t namespace, const char *path, int flags), (namespace, path, flags))
/* clang-format on */

FIND_IN_LIBC(open64)
int open64(const char *path, int flags, ...) {
    va_list rest;
    va_start(rest, flags);
    mode_t mode = va_arg(rest, mode_t);
    va_end(rest);
    return CUZE_ABOVE_STREAMS(libc_open64(path, flags, mode));
}

/* Python's way to duplicate a descriptor. */
FIND_IN_LIBC(fcntl64)
int fcntl64(int number, int command, ...) {
    va_list rest;
    va_start(rest, command);
    long argument = va_arg(rest, long);
    va_end(rest);
    bool could_take_stream = command == F_DUPFD_CLOEXEC && (int)argument < CUZE_STANDARD_STREAMS;
    return libc_fcntl64(number, command, could_take_stream ? CUZE_STANDARD_STREAMS : argument);
}
