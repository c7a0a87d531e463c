/* Runs commands in order. A queue has a thread only while it has a command that can run.
 *
 * Commands lie one after another in chunks, which only the submitter makes, reuses and frees. So the two
 * threads share no more than the commands and two timelines. */
#include "schedule/queue.h"

#include "base/clock.h"
#include "schedule/runners.h"
#include "schedule/stop.h"

#include <pthread.h>
#include <stddef.h>
#include <stdlib.h>

enum { CHUNK_SIZE = 16 << 10 };

typedef struct chunk {
    struct chunk *newer;
    size_t size;
    uint64_t last_position; /* of its last command, once there is a newer chunk */
    _Alignas(CACHE_LINE) char lines[];
} chunk;

/* The last command of each chunk only leads to the next. */
static const command link = {.kind = BARRIER};

struct queue {
    task turn;
    reminder wait_is_over;
    timeline *submitted, *completed;

    /* The queue's thread takes the lock only to leave. */
    _Alignas(CACHE_LINE) pthread_mutex_t lock;
    _Atomic uint64_t count;
    chunk *oldest, *newest;
    size_t used;    /* of the newest */
    bool is_active; /* it runs, is posted to run, or has a reminder */
    bool abandoned;

    /* Belongs to the queue's thread. */
    _Alignas(CACHE_LINE) const command *next_to_run;
};

static chunk *new_chunk(size_t size) {
    chunk *created = aligned_alloc(CACHE_LINE, sizeof *created + size);
    if (created)
        *created = (chunk){.size = size};
    return created;
}

static void release(queue *self) {
    for (chunk *each = self->oldest, *newer; each; each = newer) {
        newer = each->newer;
        free(each);
    }
    timeline_drop(self->submitted);
    timeline_drop(self->completed);
    free(self);
}

/* Returns false if there is work after all. */
static bool retire(queue *self, uint64_t position) {
    pthread_mutex_lock(&self->lock);
    bool has_work = self->count > position, abandoned = self->abandoned;
    self->is_active = has_work;
    pthread_mutex_unlock(&self->lock);
    if (abandoned)
        release(self);
    return !has_work;
}

static bool is_reached_soon(point target) {
    return runners_are_wanted() ? point_reached(target) : point_wait_briefly(target);
}

/* If it returns true, another thread may already have the queue. */
static bool pause_for_waits(queue *self, const command *work) {
    for (uint32_t i = 0; i < work->wait_count; i++) {
        point target = work->waits[i].target;
        if (!is_reached_soon(target) && point_remind(target, &self->wait_is_over))
            return true;
    }
    return false;
}

/* Its commands were accepted, so it cannot give up for lack of a thread. */
static void resume(reminder *wait_is_over) {
    queue *self = (queue *)((char *)wait_is_over - offsetof(queue, wait_is_over));
    while (!runners_post(&self->turn))
        nanosleep(&(struct timespec){.tv_nsec = MILLISECOND}, NULL);
}

static void serve(task *turn) {
    queue *self = (queue *)turn;
    for (uint64_t position = timeline_value(self->completed);;) {
        point next = {.line = self->submitted, .value = position + 1};
        if (!is_reached_soon(next) && retire(self, position))
            return;
        host_may_have_acted();
        for (uint64_t end = timeline_value(self->submitted); position < end;) {
            const command *work = self->next_to_run;
            if (pause_for_waits(self, work))
                return;
            self->next_to_run = work->next;
            command_complete(work);
            timeline_set(self->completed, ++position);
        }
    }
}

queue *queue_create(void) {
    queue *self = aligned_alloc(_Alignof(queue), sizeof *self);
    if (!self)
        return NULL;
    *self = (queue){
        .turn.run = serve,
        .wait_is_over.ring = resume,
        .submitted = timeline_create(),
        .completed = timeline_create(),
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .oldest = new_chunk(CHUNK_SIZE),
    };
    if (!self->submitted || !self->completed || !self->oldest) {
        release(self);
        return NULL;
    }
    self->newest = self->oldest;
    self->next_to_run = (const command *)self->oldest->lines;
    return self;
}

point queue_end(const queue *self) {
    return (point){.line = self->completed, .value = self->count};
}

static chunk *take_spent_chunk(queue *self) {
    chunk *oldest = self->oldest;
    if (!oldest->newer || timeline_value(self->completed) < oldest->last_position)
        return NULL;
    self->oldest = oldest->newer;
    oldest->newer = NULL;
    return oldest;
}

/* Frees one chunk beside the one that it reuses, so what a long backlog took goes back in time. */
static chunk *find_chunk(queue *self, size_t size) {
    chunk *spent = take_spent_chunk(self);
    free(take_spent_chunk(self));
    if (spent && spent->size >= size)
        return spent;
    free(spent);
    return new_chunk(larger(size, CHUNK_SIZE));
}

static command *store(queue *self, const command *draft, size_t size) {
    command *stored = command_store(draft, self->newest->lines + self->used);
    self->used += size;
    stored->next = (command *)(self->newest->lines + self->used);
    atomic_store_explicit(&self->count, self->count + 1, memory_order_relaxed);
    return stored;
}

static bool make_room(queue *self, size_t size) {
    size_t link_size = command_stored_size(&link);
    if (self->used + size + link_size <= self->newest->size)
        return true;
    chunk *fresh = find_chunk(self, size + link_size);
    if (!fresh)
        return false;
    store(self, &link, link_size)->next = (command *)fresh->lines;
    self->newest->last_position = self->count;
    self->newest->newer = fresh;
    self->newest = fresh;
    self->used = 0;
    return true;
}

bool queue_submit(queue *self, const command *draft) {
    if (command_is_instant(draft) && point_reached(queue_end(self))) {
        command_complete(draft);
        return true;
    }
    size_t size = command_stored_size(draft);
    pthread_mutex_lock(&self->lock);
    if (!self->is_active)
        self->is_active = runners_post(&self->turn);
    bool accepted = self->is_active && make_room(self, size);
    if (accepted) {
        store(self, draft, size);
        timeline_set(self->submitted, self->count);
    }
    pthread_mutex_unlock(&self->lock);
    if (!accepted)
        command_discard(draft);
    return accepted;
}

/* The last command signals its event just before it counts as complete, hence the short wait. */
bool queue_destroy(queue *self) {
    if (!point_wait(queue_end(self), SECOND))
        return false;
    pthread_mutex_lock(&self->lock);
    bool is_active = self->is_active;
    self->abandoned = true;
    pthread_mutex_unlock(&self->lock);
    if (!is_active)
        release(self);
    return true;
}
