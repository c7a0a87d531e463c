/* Command queues, which run recorded lists, and their fences. */
#include "base/clock.h"
#include "ze/command_list.h"
#include "ze/context.h"
#include "ze/device.h"

struct _ze_command_queue_handle_t {
    enum tag tag;
    ze_context_handle_t context;
    queue *commands;
    bool synchronous;
    atomic_uint fences;
};

struct _ze_fence_handle_t {
    enum tag tag;
    ze_command_queue_handle_t owner;
    point done;
};

ze_result_t zeCommandQueueCreate(ze_context_handle_t context, ze_device_handle_t device,
                                 const ze_command_queue_desc_t *desc, ze_command_queue_handle_t *result) {
    REQUIRE_HANDLE(context, CONTEXT);
    REQUIRE_HANDLE(device, DEVICE);
    TRY(check_queue_desc(desc));
    REQUIRE(result, INVALID_NULL_POINTER);
    REQUIRE(*result = new_child(context, QUEUE, sizeof **result), OUT_OF_HOST_MEMORY);
    (*result)->context = context;
    (*result)->synchronous = desc->mode == ZE_COMMAND_QUEUE_MODE_SYNCHRONOUS;
    if (((*result)->commands = queue_create()))
        return ZE_RESULT_SUCCESS;
    free_child(context, *result);
    return ZE_RESULT_ERROR_OUT_OF_HOST_MEMORY;
}

ze_result_t zeCommandQueueDestroy(ze_command_queue_handle_t self) {
    REQUIRE_HANDLE(self, QUEUE);
    REQUIRE(!self->fences && queue_destroy(self->commands), HANDLE_OBJECT_IN_USE);
    free_child(self->context, self);
    return ZE_RESULT_SUCCESS;
}

ze_result_t zeCommandQueueSynchronize(ze_command_queue_handle_t self, uint64_t timeout) {
    REQUIRE_HANDLE(self, QUEUE);
    return readiness(point_wait(queue_end(self->commands), timeout));
}

ze_result_t zeCommandQueueExecuteCommandLists(ze_command_queue_handle_t self, uint32_t count,
                                              ze_command_list_handle_t *lists, ze_fence_handle_t fence) {
    REQUIRE_HANDLE(self, QUEUE);
    TRY(check_executable(self->context, count, lists));
    REQUIRE(!fence || (fence->tag == FENCE && fence->owner == self && !point_reached(fence->done)),
            INVALID_SYNCHRONIZATION_OBJECT);
    for (uint32_t i = 0; i < count; i++) {
        command draft = draft_run_of(lists[i]);
        usage_begin(draft.subject);
        if (fence && i + 1 == count) {
            timeline_hold(fence->done.line);
            draft.signal.target = fence->done;
        }
        REQUIRE(queue_submit(self->commands, &draft), OUT_OF_HOST_MEMORY);
    }
    return self->synchronous ? zeCommandQueueSynchronize(self, FOREVER) : ZE_RESULT_SUCCESS;
}

ze_result_t zeFenceCreate(ze_command_queue_handle_t owner, const ze_fence_desc_t *desc,
                          ze_fence_handle_t *fence) {
    REQUIRE_HANDLE(owner, QUEUE);
    REQUIRE_STRUCT(desc, FENCE_DESC);
    REQUIRE(fence, INVALID_NULL_POINTER);
    REQUIRE(desc->flags <= ZE_FENCE_FLAG_SIGNALED, INVALID_ENUMERATION);
    point done = {.line = timeline_create(), .value = SIGNALLED};
    if (!done.line || !(*fence = new_child(owner->context, FENCE, sizeof **fence))) {
        timeline_drop(done.line);
        return ZE_RESULT_ERROR_OUT_OF_HOST_MEMORY;
    }
    timeline_set(done.line, desc->flags & ZE_FENCE_FLAG_SIGNALED ? SIGNALLED : UNSIGNALLED);
    (*fence)->owner = owner;
    (*fence)->done = done;
    owner->fences++;
    return ZE_RESULT_SUCCESS;
}

ze_result_t zeFenceDestroy(ze_fence_handle_t fence) {
    REQUIRE_HANDLE(fence, FENCE);
    timeline_drop(fence->done.line);
    fence->owner->fences--;
    free_child(fence->owner->context, fence);
    return ZE_RESULT_SUCCESS;
}

ze_result_t zeFenceHostSynchronize(ze_fence_handle_t fence, uint64_t timeout) {
    REQUIRE_HANDLE(fence, FENCE);
    return readiness(point_wait(fence->done, timeout));
}

ze_result_t zeFenceQueryStatus(ze_fence_handle_t fence) {
    return zeFenceHostSynchronize(fence, 0);
}

ze_result_t zeFenceReset(ze_fence_handle_t fence) {
    REQUIRE_HANDLE(fence, FENCE);
    timeline_set(fence->done.line, UNSIGNALLED);
    return ZE_RESULT_SUCCESS;
}
