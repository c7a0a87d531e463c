/* Descriptors in a process that is not ours. cuze/host/descriptors.py is the same for Python.
 *
 * The program may close any descriptor between two calls, and reuse its number. It may also have closed a
 * standard stream, and expects its reads and writes there to fail. */
#pragma once

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdbool.h>
#include <sys/stat.h>
#include <unistd.h>

enum { CUZE_STANDARD_STREAMS = 3 };

/* Fills each closed stream with a descriptor on which reads and writes fail alike. Returns a bit for each. */
static inline unsigned cuze_plug_streams(void) {
    struct pollfd streams[] = {{.fd = STDIN_FILENO}, {.fd = STDOUT_FILENO}, {.fd = STDERR_FILENO}};
    unsigned plugs = 0;
    if (poll(streams, CUZE_STANDARD_STREAMS, 0) == 0)
        return 0;
    int plug;
    while ((plug = openat(AT_FDCWD, "/dev/null", O_PATH | O_CLOEXEC)) >= 0 && plug < CUZE_STANDARD_STREAMS)
        plugs |= 1u << plug;
    if (plug >= 0)
        close(plug);
    return plugs;
}

static inline void cuze_unplug_streams(unsigned plugs) {
    int error = errno;
    for (int plug = 0; plug < CUZE_STANDARD_STREAMS; plug++) {
        int flags = plugs >> plug & 1 ? fcntl(plug, F_GETFL) : -1;
        if (flags >= 0 && (flags & O_PATH))
            close(plug);
    }
    errno = error;
}

/* Wrap every call that opens something in this, so that it cannot get the number of a closed stream. */
#define CUZE_ABOVE_STREAMS(call)                                                                             \
    ({                                                                                                       \
        unsigned cuze_plugs = cuze_plug_streams();                                                           \
        __auto_type cuze_opened = (call);                                                                    \
        cuze_unplug_streams(cuze_plugs);                                                                     \
        cuze_opened;                                                                                         \
    })

/* One that outlives a call. All zeros is none. */
typedef struct {
    int number;
    dev_t device;
    ino_t inode;
} cuze_descriptor;

/* Takes over a descriptor that was just opened, with close-on-exec. Gives none for -1. */
static inline cuze_descriptor cuze_descriptor_keep(int number) {
    if (number >= 0 && number < CUZE_STANDARD_STREAMS) {
        int low = number;
        number = fcntl(low, F_DUPFD_CLOEXEC, CUZE_STANDARD_STREAMS);
        close(low);
    }
    struct stat status;
    if (number < 0 || fstat(number, &status))
        return (cuze_descriptor){0};
    return (cuze_descriptor){number, status.st_dev, status.st_ino};
}

/* Ask at each use. It is -1 once the program has closed or replaced it. The program may have been given the
 * same file, but a copy that it makes with dup2 lacks close-on-exec. */
static inline int cuze_descriptor_number(const cuze_descriptor *kept) {
    struct stat status;
    bool is_ours = kept->number && fstat(kept->number, &status) == 0 && status.st_dev == kept->device &&
                   status.st_ino == kept->inode && fcntl(kept->number, F_GETFD) == FD_CLOEXEC;
    return is_ours ? kept->number : -1;
}

static inline void cuze_descriptor_close(cuze_descriptor *kept) {
    int number = cuze_descriptor_number(kept);
    if (number >= 0)
        close(number);
    *kept = (cuze_descriptor){0};
}
