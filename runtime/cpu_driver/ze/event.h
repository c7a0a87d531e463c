/* Event pools, and events of both kinds: ordinary ones that are reset, and counter-based ones. */
#pragma once

#include "schedule/timeline.h"
#include "schedule/usage.h"
#include "ze/api.h"

#include <pthread.h>

struct _ze_event_handle_t {
    enum tag tag;
    ze_context_handle_t context;
    ze_event_pool_handle_t pool;
    uint32_t index;
    bool counter_based;
    pthread_mutex_t lock; /* guards `done` of a counter-based event, which each signal replaces */
    point done;
    usage uses; /* of an ordinary event */
};

/* The caller drops the point's timeline. */
point event_hold_point(ze_event_handle_t event);

/* Signals a counter-based event: it is done when the point is reached. */
void event_follow(ze_event_handle_t event, point target);
