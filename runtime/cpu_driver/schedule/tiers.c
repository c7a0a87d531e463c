/* Counts the work of interpreted modules, and replaces their code with native code while they run. */
#include "schedule/tiers.h"

#include "base/export.h"
#include "schedule/services.h"
#include "schedule/thread.h"

#include <cuze/sanitizers.h>
#include <cuze/tiers.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct watch {
    struct watch *next, **link;
    kernel_code *code;
    uintptr_t ticket;
    uint64_t patience;
    _Atomic uint64_t work;
    atomic_bool is_reported;
} watch;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static watch *watches;
static void (*_Atomic listener)(uintptr_t ticket);

void watch_code(kernel_code *code, const char *build_flags) {
    watch given = {.code = code, .link = &watches};
    const char *format = "-cuze-ticket=%" SCNuPTR " -cuze-patience=%" SCNu64;
    if (!build_flags || sscanf(build_flags, format, &given.ticket, &given.patience) != 2)
        return;
    if (!(code->watch = malloc(sizeof given)))
        return;
    pthread_mutex_lock(&lock);
    *code->watch = given;
    if ((code->watch->next = watches))
        watches->link = &code->watch->next;
    watches = code->watch;
    pthread_mutex_unlock(&lock);
}

void stop_watching(kernel_code *code) {
    watch *own = code->watch;
    if (!own)
        return;
    pthread_mutex_lock(&lock);
    if ((*own->link = own->next))
        own->next->link = own->link;
    pthread_mutex_unlock(&lock);
    if (code->successor)
        unload_image(code->successor);
    free(code->successor);
    free(own);
}

static void *report(void *ticket) {
    cuze_hide_from_sanitizers(false);
    listener((uintptr_t)ticket);
    cuze_hide_from_sanitizers(true);
    return NULL;
}

void note_work(executor *self, uint64_t like_it) {
    watch *own = self->code->watch;
    uint64_t work = self->work;
    self->work = 0;
    if (!own || !listener || atomic_load_explicit(&own->is_reported, memory_order_relaxed))
        return;
    double in_sight = (own->work += work) + (double)work * like_it;
    if (in_sight >= own->patience && !atomic_exchange(&own->is_reported, true))
        own->is_reported = start_thread(report, (void *)own->ticket);
}

static void when_hot(void (*call)(uintptr_t ticket)) {
    listener = call;
}

static bool can_follow(const kernel_code *old, const kernel_code *new) {
    return !old->successor && new->entry && old->header->argument_size == new->header->argument_size;
}

static const char *promote(uintptr_t ticket, const uint8_t *image, size_t size) {
    kernel_code *successor = malloc(sizeof *successor);
    const char *failure = successor ? load_image(image, size, kernel_services, successor) : "out of memory";
    if (failure) {
        free(successor);
        return failure;
    }
    pthread_mutex_lock(&lock);
    watch *found = watches;
    while (found && found->ticket != ticket)
        found = found->next;
    bool is_taken = found && can_follow(found->code, successor);
    if (is_taken)
        found->code->successor = successor;
    pthread_mutex_unlock(&lock);
    if (!is_taken) {
        unload_image(successor);
        free(successor);
    }
    return found && !is_taken ? "the image does not fit the module" : NULL;
}

EXPORT const cuze_tiers_table cuze_tiers = {
    .when_hot = when_hot,
    .promote = promote,
    .why_only_interpreted = why_no_native_code,
};
