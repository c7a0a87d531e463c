/* Command lists: checks what is appended, then records it or submits it at once. */
#include "driver.h"

ze_result_t check_queue_desc(const ze_command_queue_desc_t *desc) {
    REQUIRE_STRUCT(desc, COMMAND_QUEUE_DESC);
    REQUIRE(desc->ordinal == 0 && desc->index == 0, INVALID_ARGUMENT);
    REQUIRE(desc->flags <= (api_version() >= ZE_API_VERSION_1_7 ? 3u : 1u), INVALID_ENUMERATION);
    REQUIRE(desc->mode <= ZE_COMMAND_QUEUE_MODE_ASYNCHRONOUS, INVALID_ENUMERATION);
    REQUIRE(desc->priority <= ZE_COMMAND_QUEUE_PRIORITY_PRIORITY_HIGH, INVALID_ENUMERATION);
    return ZE_RESULT_SUCCESS;
}

static ze_result_t create(ze_context_handle_t context, ze_device_handle_t device,
                          ze_command_list_handle_t *list) {
    REQUIRE_HANDLE(context, CONTEXT);
    REQUIRE_HANDLE(device, DEVICE);
    REQUIRE(list, INVALID_NULL_POINTER);
    REQUIRE(*list = new_child(context, LIST, sizeof **list), OUT_OF_HOST_MEMORY);
    (*list)->context = context;
    (*list)->last = &(*list)->first;
    return ZE_RESULT_SUCCESS;
}

ze_result_t zeCommandListCreate(ze_context_handle_t context, ze_device_handle_t device,
                                const ze_command_list_desc_t *desc, ze_command_list_handle_t *list) {
    REQUIRE_STRUCT(desc, COMMAND_LIST_DESC);
    REQUIRE(desc->commandQueueGroupOrdinal == 0, INVALID_ARGUMENT);
    return create(context, device, list);
}

ze_result_t zeCommandListCreateImmediate(ze_context_handle_t context, ze_device_handle_t device,
                                         const ze_command_queue_desc_t *desc,
                                         ze_command_list_handle_t *list) {
    TRY(check_queue_desc(desc));
    TRY(create(context, device, list));
    (*list)->in_order = desc->flags & ZE_COMMAND_QUEUE_FLAG_IN_ORDER;
    (*list)->synchronous = desc->mode == ZE_COMMAND_QUEUE_MODE_SYNCHRONOUS;
    if (((*list)->immediate = queue_create()))
        return ZE_RESULT_SUCCESS;
    free_child(context, *list);
    return ZE_RESULT_ERROR_OUT_OF_HOST_MEMORY;
}

ze_result_t zeCommandListClose(ze_command_list_handle_t list) {
    REQUIRE_HANDLE(list, LIST);
    list->closed = !list->immediate;
    return ZE_RESULT_SUCCESS;
}

ze_result_t zeCommandListReset(ze_command_list_handle_t list) {
    REQUIRE_HANDLE(list, LIST);
    REQUIRE(!list->users, HANDLE_OBJECT_IN_USE);
    for (command *work; (work = list->first);) {
        list->first = work->next;
        work->signal = NULL;
        command_finish(work);
    }
    list->last = &list->first;
    list->closed = false;
    return ZE_RESULT_SUCCESS;
}

ze_result_t zeCommandListDestroy(ze_command_list_handle_t list) {
    TRY(zeCommandListReset(list));
    REQUIRE(!list->immediate || queue_destroy(list->immediate), HANDLE_OBJECT_IN_USE);
    free_child(list->context, list);
    return ZE_RESULT_SUCCESS;
}

typedef struct {
    ze_event_handle_t signal;
    uint32_t wait_count;
    ze_event_handle_t *waits;
} events;

#define EVENT_PARAMETERS ze_event_handle_t signal, uint32_t wait_count, ze_event_handle_t *waits
#define EVENTS ((events){signal, wait_count, waits})

static ze_result_t check_append(ze_command_list_handle_t list, events uses) {
    REQUIRE_HANDLE(list, LIST);
    REQUIRE(!device_lost, DEVICE_LOST);
    REQUIRE(!list->closed, INVALID_ARGUMENT);
    REQUIRE(uses.waits || !uses.wait_count, INVALID_SIZE);
    for (uint32_t i = 0; i < uses.wait_count; i++)
        REQUIRE_HANDLE(uses.waits[i], EVENT);
    if (!uses.signal)
        return ZE_RESULT_SUCCESS;
    REQUIRE_HANDLE(uses.signal, EVENT);
    if (uses.signal->counter_based)
        REQUIRE(list->in_order, INVALID_ARGUMENT);
    else if (list->immediate)
        REQUIRE(!point_reached(uses.signal->done), INVALID_SYNCHRONIZATION_OBJECT);
    return ZE_RESULT_SUCCESS;
}

static ze_result_t enqueue(ze_command_list_handle_t list, command *work, ze_event_handle_t signal) {
    /* Commands run in order here, so a barrier without events has nothing to do. */
    bool is_empty = work->kind == BARRIER && !work->wait_count && !work->signal;
    if (is_empty && !list->immediate) {
        free(work);
        return ZE_RESULT_SUCCESS;
    }
    if (!list->immediate) {
        *list->last = work;
        list->last = &work->next;
        return ZE_RESULT_SUCCESS;
    }
    if (work->signal)
        work->signal->users++;
    /* A counter-based event needs no command of its own: it is a point in the queue. */
    if (is_empty)
        free(work);
    else
        TRY(queue_submit(list->immediate, work));
    if (signal && signal->counter_based)
        event_follow(signal, queue_end(list->immediate));
    return list->synchronous ? point_wait(queue_end(list->immediate), UINT64_MAX) : ZE_RESULT_SUCCESS;
}

static ze_result_t append(ze_command_list_handle_t list, command draft, events uses) {
    TRY(check_append(list, uses));
    void *arguments;
    size_t payload = draft.kind == LAUNCH ? draft.launch.argument_size : 0;
    command *work = command_create(draft.kind, uses.wait_count, payload, &arguments);
    REQUIRE(work, OUT_OF_HOST_MEMORY);
    if (atomic_exchange(&list->appending, true)) {
        free(work);
        return ZE_RESULT_ERROR_HANDLE_OBJECT_IN_USE;
    }
    draft.waits = work->waits;
    draft.wait_count = uses.wait_count;
    draft.signal = uses.signal && !uses.signal->counter_based ? uses.signal : NULL;
    *work = draft;
    if (work->kind == LAUNCH) {
        work->launch.arguments = memcpy(arguments, draft.launch.arguments, payload);
        ++*work->launch.users;
    }
    if (work->kind == RUN_LIST)
        ++*work->list.users;
    for (uint32_t i = 0; i < uses.wait_count; i++) {
        ze_event_handle_t event = uses.waits[i];
        work->waits[i] =
            (dependency){event_hold_point(event), event->counter_based || !list->immediate ? NULL : event};
        if (work->waits[i].ordinary)
            event->users++;
    }
    ze_result_t result = enqueue(list, work, uses.signal);
    list->appending = false;
    return result;
}

ze_result_t zeCommandListAppendBarrier(ze_command_list_handle_t list, EVENT_PARAMETERS) {
    return append(list, (command){.kind = BARRIER}, EVENTS);
}

ze_result_t zeCommandListAppendSignalEvent(ze_command_list_handle_t list, ze_event_handle_t event) {
    REQUIRE_HANDLE(event, EVENT);
    return zeCommandListAppendBarrier(list, event, 0, NULL);
}

ze_result_t zeCommandListAppendWaitOnEvents(ze_command_list_handle_t list, uint32_t count,
                                            ze_event_handle_t *waits) {
    REQUIRE(waits, INVALID_NULL_POINTER);
    return zeCommandListAppendBarrier(list, NULL, count, waits);
}

ze_result_t zeCommandListAppendWriteGlobalTimestamp(ze_command_list_handle_t list, uint64_t *destination,
                                                    EVENT_PARAMETERS) {
    REQUIRE(destination, INVALID_NULL_POINTER);
    REQUIRE((uintptr_t)destination % 8 == 0, UNSUPPORTED_ALIGNMENT);
    return append(list, (command){.kind = TIMESTAMP, .timestamp = destination}, EVENTS);
}

ze_result_t zeCommandListAppendMemoryCopy(ze_command_list_handle_t list, void *destination,
                                          const void *source, size_t size, EVENT_PARAMETERS) {
    REQUIRE(destination && source, INVALID_NULL_POINTER);
    return append(list, (command){.kind = COPY, .copy = {destination, source, size, 1, 1, 0, 0, 0, 0}},
                  EVENTS);
}

static size_t origin(const ze_copy_region_t *region, size_t pitch, size_t slice) {
    return region->originZ * slice + region->originY * pitch + region->originX;
}

ze_result_t zeCommandListAppendMemoryCopyRegion(ze_command_list_handle_t list, void *destination,
                                                const ze_copy_region_t *to, uint32_t to_pitch,
                                                uint32_t to_slice, const void *source,
                                                const ze_copy_region_t *from, uint32_t from_pitch,
                                                uint32_t from_slice, EVENT_PARAMETERS) {
    REQUIRE(destination && to && source && from, INVALID_NULL_POINTER);
    REQUIRE(to->width == from->width && to->height == from->height && to->depth == from->depth,
            INVALID_ARGUMENT);
    copy box = {(char *)destination + origin(to, to_pitch, to_slice),
                (const char *)source + origin(from, from_pitch, from_slice),
                to->width,
                to->height,
                to->depth ? to->depth : 1,
                to_pitch,
                to_slice,
                from_pitch,
                from_slice};
    return append(list, (command){.kind = COPY, .copy = box}, EVENTS);
}

ze_result_t zeCommandListAppendMemoryFill(ze_command_list_handle_t list, void *destination,
                                          const void *pattern, size_t pattern_size, size_t size,
                                          EVENT_PARAMETERS) {
    command work = {.kind = FILL, .fill = {destination, size, pattern_size, {0}}};
    REQUIRE(destination && pattern, INVALID_NULL_POINTER);
    REQUIRE(__builtin_popcountl(pattern_size) == 1 && pattern_size <= sizeof work.fill.pattern, INVALID_SIZE);
    REQUIRE(size % pattern_size == 0, INVALID_SIZE);
    REQUIRE((uintptr_t)destination % pattern_size == 0, UNSUPPORTED_ALIGNMENT);
    memcpy(work.fill.pattern, pattern, pattern_size);
    return append(list, work, EVENTS);
}

ze_result_t zeCommandListAppendLaunchKernel(ze_command_list_handle_t list, ze_kernel_handle_t kernel,
                                            const ze_group_count_t *groups, EVENT_PARAMETERS) {
    command work = {.kind = LAUNCH};
    TRY(kernel_prepare(kernel, groups, &work.launch));
    return append(list, work, EVENTS);
}

ze_result_t zeCommandListAppendLaunchCooperativeKernel(ze_command_list_handle_t list,
                                                       ze_kernel_handle_t kernel,
                                                       const ze_group_count_t *groups, EVENT_PARAMETERS) {
    command work = {.kind = LAUNCH};
    uint32_t most;
    TRY(kernel_prepare(kernel, groups, &work.launch));
    TRY(zeKernelSuggestMaxCooperativeGroupCount(kernel, &most));
    REQUIRE((double)groups->groupCountX * groups->groupCountY * groups->groupCountZ <= most,
            INVALID_GLOBAL_WIDTH_DIMENSION);
    work.launch.cooperative = true;
    return append(list, work, EVENTS);
}

ze_result_t zeCommandListAppendHostFunction(ze_command_list_handle_t list,
                                            ze_host_function_callback_t function, void *data,
                                            const void *next, EVENT_PARAMETERS) {
    REQUIRE(api_version() >= ZE_API_VERSION_1_17 && !next, UNSUPPORTED_FEATURE);
    REQUIRE(function, INVALID_NULL_POINTER);
    return append(list, (command){.kind = CALL, .call = {function, data}}, EVENTS);
}

ze_result_t check_executable(ze_context_handle_t context, uint32_t count, ze_command_list_handle_t *lists) {
    REQUIRE(lists, INVALID_NULL_POINTER);
    REQUIRE(count, INVALID_SIZE);
    for (uint32_t i = 0; i < count; i++) {
        REQUIRE_HANDLE(lists[i], LIST);
        REQUIRE(!lists[i]->immediate, INVALID_COMMAND_LIST_TYPE);
        REQUIRE(lists[i]->closed && lists[i]->context == context, INVALID_ARGUMENT);
    }
    return ZE_RESULT_SUCCESS;
}

ze_result_t zeCommandListImmediateAppendCommandListsExp(ze_command_list_handle_t immediate, uint32_t count,
                                                        ze_command_list_handle_t *lists, EVENT_PARAMETERS) {
    REQUIRE(api_version() >= ZE_API_VERSION_1_9, UNSUPPORTED_FEATURE);
    TRY(check_append(immediate, EVENTS));
    REQUIRE(immediate->immediate, INVALID_COMMAND_LIST_TYPE);
    TRY(check_executable(immediate->context, count, lists));
    for (uint32_t i = 0; i < count; i++) {
        command work = {.kind = RUN_LIST, .list = {.first = lists[i]->first, .users = &lists[i]->users}};
        events uses = {
            .signal = i + 1 == count ? signal : NULL, .wait_count = i ? 0 : wait_count, .waits = waits};
        TRY(append(immediate, work, uses));
    }
    return ZE_RESULT_SUCCESS;
}
