/* One file for all the memory that is mapped twice or by other processes, so that it takes one descriptor. */
#include "ze/store.h"

#include "base/sizes.h"

#include <pthread.h>
#include <sys/mman.h>
#include <sys/resource.h>

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static cuze_descriptor file;
/* Offsets are not used twice: the holes that they leave cost nothing. */
static size_t end, extents;

/* Going past the limit on the size of files would raise a signal. */
static bool resize(int number, size_t size) {
    struct rlimit limit;
    return getrlimit(RLIMIT_FSIZE, &limit) == 0 && size <= limit.rlim_cur && ftruncate(number, size) == 0;
}

cuze_descriptor memory_file(const char *name, size_t size) {
    cuze_descriptor made = cuze_descriptor_keep(CUZE_ABOVE_STREAMS(memfd_create(name, MFD_CLOEXEC)));
    if (made.number && !resize(made.number, size))
        cuze_descriptor_close(&made);
    return made;
}

extent store_take(size_t size) {
    extent part = {0};
    size = round_up(size, HUGE_PAGE);
    pthread_mutex_lock(&lock);
    if (cuze_descriptor_number(&file) < 0) {
        file = memory_file("cuze-memory", 0);
        end = extents = 0;
    }
    if (file.number && resize(file.number, end + size)) {
        part = (extent){.inode = file.inode, .offset = end, .size = size};
        end += size;
        extents++;
    }
    pthread_mutex_unlock(&lock);
    return part;
}

void store_release(const extent *part) {
    pthread_mutex_lock(&lock);
    int number = part->size && part->inode == file.inode ? cuze_descriptor_number(&file) : -1;
    if (number >= 0) {
        fallocate(number, FALLOC_FL_PUNCH_HOLE | FALLOC_FL_KEEP_SIZE, part->offset, part->size);
        if (--extents == 0)
            cuze_descriptor_close(&file);
    }
    pthread_mutex_unlock(&lock);
}

int store_file(const extent *part) {
    pthread_mutex_lock(&lock);
    int number = part->size && part->inode == file.inode ? cuze_descriptor_number(&file) : -1;
    pthread_mutex_unlock(&lock);
    return number;
}
