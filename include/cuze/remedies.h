/* What a user can do about a failure to start. The loader and Python give their causes only as text. */
#pragma once

#include <errno.h>
#include <string.h>

static inline const char *cuze_remedy_for(const char *cause) {
    if (strstr(cause, "static TLS"))
        return "set GLIBC_TUNABLES=glibc.rtld.optional_static_tls=16384";
    if (strstr(cause, strerror(EMFILE)))
        return "close some files, or raise `ulimit -n`";
    if (strstr(cause, strerror(ENOMEM)) || strstr(cause, "MemoryError"))
        return "allow more memory (`ulimit -v`)";
    if (strstr(cause, "failed to map segment"))
        return "allow more memory (`ulimit -v`), or install cuze on a file system without noexec";
    if (strstr(cause, strerror(EACCES)) || strstr(cause, strerror(EPERM)))
        return "let this user, and any sandbox, read cuze's files and create files in memory";
    return "reinstall cuze";
}
