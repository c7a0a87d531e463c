/* Runs commands in order, on a thread that lives while there is work. */
#include "driver.h"

enum { IDLE_NANOSECONDS = 1000000000 };

struct queue {
    pthread_mutex_t lock;
    command *first, **last;
    uint64_t count;
    timeline *submitted, *completed;
    bool has_thread, abandoned;
};

static void release(queue *self) {
    point_drop((point){self->submitted, 0});
    point_drop((point){self->completed, 0});
    free(self);
}

queue *queue_create(void) {
    queue *self = malloc(sizeof *self);
    if (!self)
        return NULL;
    *self =
        (queue){PTHREAD_MUTEX_INITIALIZER, NULL, &self->first, 0, timeline_create(), timeline_create(), 0, 0};
    if (self->submitted && self->completed)
        return self;
    release(self);
    return NULL;
}

static void *serve(void *opaque) {
    queue *self = opaque;
    bool idle = false;
    pthread_mutex_lock(&self->lock);
    while (self->first || !(idle || self->abandoned)) {
        command *batch = self->first;
        uint64_t position = self->count;
        self->first = NULL;
        self->last = &self->first;
        pthread_mutex_unlock(&self->lock);
        for (const command *work = batch; work; work = work->next)
            position--;
        for (command *next; batch; batch = next) {
            next = batch->next;
            command_run(batch);
            command_finish(batch);
            timeline_set(self->completed, ++position);
        }
        idle = point_wait((point){self->submitted, position + 1}, IDLE_NANOSECONDS) == ZE_RESULT_NOT_READY;
        pthread_mutex_lock(&self->lock);
    }
    self->has_thread = false;
    bool abandoned = self->abandoned;
    pthread_mutex_unlock(&self->lock);
    if (abandoned)
        release(self);
    return NULL;
}

point queue_end(queue *self) {
    return (point){self->completed, self->count};
}

ze_result_t queue_submit(queue *self, command *work) {
    bool instant = point_reached(queue_end(self)) && command_is_instant(work);
    if (instant) {
        command_run(work);
        command_finish(work);
        return ZE_RESULT_SUCCESS;
    }
    pthread_mutex_lock(&self->lock);
    bool served = self->has_thread || (self->has_thread = start_thread(serve, self));
    if (served) {
        *self->last = work;
        self->last = &work->next;
        self->count++;
    }
    pthread_mutex_unlock(&self->lock);
    if (served)
        timeline_set(self->submitted, self->count);
    else
        command_finish(work);
    return served ? ZE_RESULT_SUCCESS : ZE_RESULT_ERROR_OUT_OF_HOST_MEMORY;
}

/* The last command signals its event just before it counts as complete, hence the short wait. */
bool queue_destroy(queue *self) {
    if (point_wait(queue_end(self), IDLE_NANOSECONDS) != ZE_RESULT_SUCCESS)
        return false;
    pthread_mutex_lock(&self->lock);
    bool has_thread = self->has_thread;
    self->abandoned = true;
    timeline_set(self->submitted, self->count + 1);
    pthread_mutex_unlock(&self->lock);
    if (!has_thread)
        release(self);
    return true;
}
