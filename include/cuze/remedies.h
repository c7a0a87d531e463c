/* What a user can do about a limit of the process. The loader and Python give their causes only as text. */
#pragma once

#include <errno.h>
#include <stdbool.h>
#include <string.h>

static inline const char *cuze_remedy_for(const char *cause, const char *otherwise) {
    if (strstr(cause, "static TLS"))
        return "set GLIBC_TUNABLES=glibc.rtld.optional_static_tls=16384";
    if (strstr(cause, strerror(EMFILE)))
        return "close some files, or raise `ulimit -n`";
    if (strstr(cause, strerror(EAGAIN)) || strstr(cause, "can't start new thread"))
        return "allow more processes and threads (`ulimit -u`, or the container's limit)";
    if (strstr(cause, "DescriptorLost"))
        return "close no descriptors of others while CUDA is using them";
    if (strstr(cause, strerror(ENOMEM)) || strstr(cause, "MemoryError"))
        return "allow more memory (`ulimit -v`)";
    if (strstr(cause, "failed to map segment"))
        return "allow more memory (`ulimit -v`), or executable files: no noexec where cuze is, nor for "
               "memory";
    if (strstr(cause, "libstdc++.so.6: cannot") || strstr(cause, "libgcc_s.so.1: cannot") ||
        strstr(cause, "libm.so.6: cannot"))
        return "install that library of the system's, or show it in the sandbox";
    if (strstr(cause, "version `GLIBC"))
        return "use a newer system, or a cuze that was built or bundled on an older one";
    return otherwise;
}

/* For one of cuze's own files that cannot be loaded. */
static inline const char *cuze_remedy_for_start(const char *cause) {
    bool is_denied = strstr(cause, strerror(EACCES)) || strstr(cause, strerror(EPERM));
    const char *allow = "let this user, and any sandbox, read cuze's files and create files in memory";
    return cuze_remedy_for(cause, is_denied ? allow : "reinstall cuze");
}
