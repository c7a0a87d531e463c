/* Imitates a discrete GPU, whose memory the host cannot touch: it is readable only while a command runs. */
#include "opencl/discrete.h"

#include "base/settings.h"
#include "base/sizes.h"

#include <pthread.h>
#include <stdlib.h>
#include <sys/mman.h>

typedef struct range {
    struct range *next;
    void *address;
    size_t size;
} range;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static range *ranges;
static size_t exposures;

static bool is_discrete(void) {
    return driver_settings()->profile.discrete;
}

static void protect(const range *memory, bool exposed) {
    mprotect(memory->address, memory->size, exposed ? PROT_READ | PROT_WRITE : PROT_NONE);
}

static void protect_all(bool exposed) {
    for (const range *each = ranges; each; each = each->next)
        protect(each, exposed);
}

bool discrete_adopt(void *address, size_t size) {
    if (!is_discrete())
        return true;
    range *added = malloc(sizeof *added);
    if (!added)
        return false;
    pthread_mutex_lock(&lock);
    *added = (range){.next = ranges, .address = address, .size = round_up(size, PAGE)};
    ranges = added;
    protect(added, exposures);
    pthread_mutex_unlock(&lock);
    return true;
}

void discrete_disown(void *address) {
    if (!is_discrete())
        return;
    pthread_mutex_lock(&lock);
    range **link = &ranges;
    while (*link && (*link)->address != address)
        link = &(*link)->next;
    range *found = *link;
    if (found) {
        *link = found->next;
        protect(found, true);
    }
    pthread_mutex_unlock(&lock);
    free(found);
}

void discrete_expose(void) {
    if (!is_discrete())
        return;
    pthread_mutex_lock(&lock);
    if (exposures++ == 0)
        protect_all(true);
    pthread_mutex_unlock(&lock);
}

void discrete_hide(void) {
    if (!is_discrete())
        return;
    pthread_mutex_lock(&lock);
    if (--exposures == 0)
        protect_all(false);
    pthread_mutex_unlock(&lock);
}
