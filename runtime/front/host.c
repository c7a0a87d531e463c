/* Reaches the host's link namespace from Python's. Vendor drivers are not written for a second libc. */
#include <cuze/host.h>
#include <cuze/pytorch.h>
#include <cuze/valgrind.h>

#include <dlfcn.h>
#include <errno.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <unistd.h>

enum { PAGE = 4096 };

uintptr_t cuze_host_open(const char *path) {
    return (uintptr_t)dlmopen(LM_ID_BASE, path, RTLD_NOW | RTLD_LOCAL);
}

uintptr_t cuze_host_loaded(const char *soname) {
    return (uintptr_t)dlmopen(LM_ID_BASE, soname, RTLD_NOW | RTLD_NOLOAD);
}

uintptr_t cuze_host_symbol(uintptr_t library, const char *name) {
    return (uintptr_t)dlsym((void *)library, name);
}

const char *cuze_host_error(void) {
    return dlerror();
}

const char *cuze_host_file_at(uintptr_t address) {
    Dl_info info;
    return dladdr((void *)address, &info) ? info.dli_fname : NULL;
}

bool cuze_host_has_pytorch(void) {
    return cuze_has_pytorch();
}

size_t cuze_host_peek(uintptr_t address, char *copy, size_t size) {
    struct iovec to = {copy, size}, from = {(void *)address, size};
    ssize_t count = process_vm_readv(syscall(SYS_gettid), &to, 1, &from, 1, 0);
    return count > 0 ? count : 0;
}

/* Linux 5.14 can fault pages in without using them. Before that, only reading can be tried. */
bool cuze_host_can_use(uintptr_t address, size_t size, bool writes) {
    enum { POPULATE_READ = 22, POPULATE_WRITE = 23 };
    uintptr_t first = address / PAGE * PAGE, end = address + size;
    if (madvise(NULL, 0, POPULATE_READ) == 0)
        return madvise((void *)first, end - first, writes ? POPULATE_WRITE : POPULATE_READ) == 0;
    char byte;
    for (uintptr_t page = first; page < end; page += PAGE)
        if (!cuze_host_peek(page, &byte, 1))
            return errno != EFAULT;
    return true;
}

bool cuze_host_has_reserved(uintptr_t address, size_t size) {
    uintptr_t first = address / PAGE * PAGE;
    return msync((void *)first, address + size - first, MS_ASYNC) == 0 || errno != ENOMEM;
}

void cuze_host_print(const char *text, size_t size) {
    void *libc = dlmopen(LM_ID_BASE, "libc.so.6", RTLD_NOW);
    FILE **output = dlsym(libc, "stdout");
    __typeof__(fwrite) *write = dlsym(libc, "fwrite");
    __typeof__(fflush) *flush = dlsym(libc, "fflush");
    write(text, 1, size, *output);
    flush(*output);
}

const char *cuze_host_level(void) {
    if (!cuze_is_under_valgrind())
        return "host";
    return __builtin_cpu_supports("avx2") ? "x86-64-v3" : "x86-64-v2";
}

int cuze_host_reached_level(void) {
#define HAS __builtin_cpu_supports
    if (!(HAS("sse4.2") && HAS("popcnt")))
        return 1;
    if (!(HAS("avx2") && HAS("fma") && HAS("bmi") && HAS("bmi2")))
        return 2;
    return HAS("avx512vl") && HAS("avx512bw") && HAS("avx512dq") && HAS("avx512cd") ? 4 : 3;
}
