/* Event pools, and events of both kinds: ordinary ones that are reset, and counter-based ones. */
#include "ze/event.h"

#include "schedule/command.h"
#include "schedule/interrupt.h"
#include "ze/context.h"
#include "ze/device.h"
#include "ze/driver.h"

struct _ze_event_pool_handle_t {
    enum tag tag;
    ze_context_handle_t context;
    bool counter_based;
    uint32_t count;
    atomic_uint events;
    atomic_bool taken[];
};

point event_hold_point(ze_event_handle_t event) {
    pthread_mutex_lock(&event->lock);
    point held = event->done;
    timeline_hold(held.line);
    pthread_mutex_unlock(&event->lock);
    return held;
}

void event_follow(ze_event_handle_t event, point target) {
    pthread_mutex_lock(&event->lock);
    if (event->done.line != target.line) {
        timeline_hold(target.line);
        timeline_drop(event->done.line);
    }
    event->done = target;
    pthread_mutex_unlock(&event->lock);
}

ze_result_t zeEventPoolCreate(ze_context_handle_t context, const ze_event_pool_desc_t *desc,
                              uint32_t device_count, ze_device_handle_t *devices,
                              ze_event_pool_handle_t *pool) {
    REQUIRE_HANDLE(context, CONTEXT);
    REQUIRE_STRUCT(desc, EVENT_POOL_DESC);
    REQUIRE(pool, INVALID_NULL_POINTER);
    REQUIRE(desc->count && (devices || !device_count), INVALID_SIZE);
    REQUIRE(desc->flags <= ZE_EVENT_POOL_FLAG_HOST_VISIBLE, UNSUPPORTED_FEATURE);
    bool counter_based = find_extension(desc->pNext, ZE_STRUCTURE_TYPE_COUNTER_BASED_EVENT_POOL_EXP_DESC);
    REQUIRE(!counter_based || api_version() >= ZE_API_VERSION_1_8, UNSUPPORTED_FEATURE);
    REQUIRE(*pool = new_child(context, POOL, sizeof **pool + desc->count), OUT_OF_HOST_MEMORY);
    (*pool)->context = context;
    (*pool)->counter_based = counter_based;
    (*pool)->count = desc->count;
    return ZE_RESULT_SUCCESS;
}

ze_result_t zeEventPoolDestroy(ze_event_pool_handle_t pool) {
    REQUIRE_HANDLE(pool, POOL);
    REQUIRE(!pool->events, HANDLE_OBJECT_IN_USE);
    free_child(pool->context, pool);
    return ZE_RESULT_SUCCESS;
}

static ze_result_t create(ze_context_handle_t context, bool counter_based, ze_event_handle_t *event) {
    REQUIRE(event, INVALID_NULL_POINTER);
    point done = {.line = counter_based ? NULL : timeline_create(), .value = SIGNALLED};
    REQUIRE(counter_based || done.line, OUT_OF_HOST_MEMORY);
    *event = new_child(context, EVENT, sizeof **event);
    if (!*event) {
        timeline_drop(done.line);
        return ZE_RESULT_ERROR_OUT_OF_HOST_MEMORY;
    }
    (*event)->context = context;
    (*event)->counter_based = counter_based;
    (*event)->done = done;
    pthread_mutex_init(&(*event)->lock, NULL);
    return ZE_RESULT_SUCCESS;
}

ze_result_t zeEventCreate(ze_event_pool_handle_t pool, const ze_event_desc_t *desc,
                          ze_event_handle_t *event) {
    REQUIRE_HANDLE(pool, POOL);
    REQUIRE_STRUCT(desc, EVENT_DESC);
    REQUIRE(desc->index < pool->count && !pool->taken[desc->index], INVALID_ARGUMENT);
    TRY(create(pool->context, pool->counter_based, event));
    (*event)->pool = pool;
    (*event)->index = desc->index;
    pool->taken[desc->index] = true;
    pool->events++;
    return ZE_RESULT_SUCCESS;
}

ze_result_t zeEventCounterBasedCreate(ze_context_handle_t context, ze_device_handle_t device,
                                      const ze_event_counter_based_desc_t *desc, ze_event_handle_t *event) {
    REQUIRE(api_version() >= ZE_API_VERSION_1_15, UNSUPPORTED_FEATURE);
    REQUIRE_HANDLE(context, CONTEXT);
    REQUIRE_HANDLE(device, DEVICE);
    REQUIRE_STRUCT(desc, EVENT_COUNTER_BASED_DESC);
    return create(context, true, event);
}

ze_result_t zeEventDestroy(ze_event_handle_t event) {
    REQUIRE_HANDLE(event, EVENT);
    REQUIRE(!is_in_use(&event->uses), HANDLE_OBJECT_IN_USE);
    if (event->pool) {
        event->pool->taken[event->index] = false;
        event->pool->events--;
    }
    timeline_drop(event->done.line);
    free_child(event->context, event);
    return ZE_RESULT_SUCCESS;
}

ze_result_t zeEventHostSignal(ze_event_handle_t event) {
    REQUIRE_HANDLE(event, EVENT);
    REQUIRE(!event->counter_based, UNSUPPORTED_FEATURE);
    point done = event_hold_point(event); /* whoever wakes may destroy the event */
    timeline_set(done.line, SIGNALLED);
    timeline_drop(done.line);
    return ZE_RESULT_SUCCESS;
}

ze_result_t zeEventHostReset(ze_event_handle_t event) {
    REQUIRE_HANDLE(event, EVENT);
    REQUIRE(!event->counter_based, UNSUPPORTED_FEATURE);
    REQUIRE(!is_in_use(&event->uses), HANDLE_OBJECT_IN_USE);
    timeline_set(event->done.line, UNSIGNALLED);
    return ZE_RESULT_SUCCESS;
}

ze_result_t zeEventHostSynchronize(ze_event_handle_t event, uint64_t timeout) {
    REQUIRE_HANDLE(event, EVENT);
    point done = event_hold_point(event);
    bool reached = wait_unless_interrupted(done, timeout);
    timeline_drop(done.line);
    return device_lost ? ZE_RESULT_ERROR_DEVICE_LOST : readiness(reached);
}

ze_result_t zeEventQueryStatus(ze_event_handle_t event) {
    return zeEventHostSynchronize(event, 0);
}
