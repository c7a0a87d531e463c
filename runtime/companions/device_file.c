/* Lets Python's os.path.exists find /dev/nvidia0, without which JAX takes its CPU back end in silence.
 * Only the two forms of stat that Python uses see the file, and nothing can open it. */
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>

#define EXPORT __attribute__((visibility("default")))

EXPORT int stat64(const char *path, struct stat64 *status) {
    int result = fstatat64(AT_FDCWD, path, status, 0);
    if (result && errno == ENOENT && strcmp(path, "/dev/nvidia0") == 0)
        return fstatat64(AT_FDCWD, "/dev/null", status, 0);
    return result;
}

/* For programs built before glibc 2.33. All versions of the structure are the same on x86-64. */
EXPORT int __xstat64(int version __attribute__((unused)), const char *path, struct stat64 *status) {
    return stat64(path, status);
}
