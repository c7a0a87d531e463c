/* Answers the questions that cudart and frameworks ask around every call. */
#include "ranges.h"
#include "registry.h"

#include <cuda.h>
#include <cuze/direct.h>

int cuze_direct_current_context(const uint64_t *words, uint32_t options) {
    uint64_t *result = (uint64_t *)words[0];
    if (!result || !usable_context(0))
        return CUZE_DECLINED;
    *result = cuze_this_thread()->context;
    return CUDA_SUCCESS;
}

/* For making a context current that already is. */
int cuze_direct_keep_context(const uint64_t *words, uint32_t options) {
    return words[0] == cuze_this_thread()->context && usable_context(0) ? CUDA_SUCCESS : CUZE_DECLINED;
}

int cuze_direct_context_device(const uint64_t *words, uint32_t options) {
    enum { RESULT, CONTEXT };
    CUdevice *result = (CUdevice *)words[RESULT];
    const cuze_context_record *context = usable_context(options & CUZE_WITH_CONTEXT ? words[CONTEXT] : 0);
    if (!result || !context)
        return CUZE_DECLINED;
    *result = context->device;
    return CUDA_SUCCESS;
}

int cuze_direct_device_attribute(const uint64_t *words, uint32_t options) {
    enum { RESULT, ATTRIBUTE, DEVICE };
    int *result = (int *)words[RESULT];
    const cuze_context_record *context = usable_context(0);
    if (!result || !context || words[DEVICE] != (uint64_t)context->device || !words[ATTRIBUTE] ||
        words[ATTRIBUTE] >= PEEK(context->attribute_count))
        return CUZE_DECLINED;
    *result = context->attributes[words[ATTRIBUTE]];
    return CUDA_SUCCESS;
}

int cuze_direct_capture_status(const uint64_t *words, uint32_t options) {
    enum { STREAM, RESULT };
    CUstreamCaptureStatus *result = (CUstreamCaptureStatus *)words[RESULT];
    if (!result || any_capture_is_open() || !find_stream(words[STREAM], options))
        return CUZE_DECLINED;
    *result = CU_STREAM_CAPTURE_STATUS_NONE;
    return CUDA_SUCCESS;
}

/* Only those that cudaPointerGetAttributes asks for. */
static bool give_attribute(CUpointer_attribute attribute, const range *memory, uint64_t address,
                           void *result) {
    switch (attribute) {
    case CU_POINTER_ATTRIBUTE_CONTEXT:
        *(uint64_t *)result = memory->context;
        return true;
    case CU_POINTER_ATTRIBUTE_MEMORY_TYPE:
        *(int *)result = memory->kind == CUZE_HOST_MEMORY ? CU_MEMORYTYPE_HOST : CU_MEMORYTYPE_DEVICE;
        return true;
    case CU_POINTER_ATTRIBUTE_DEVICE_POINTER:
        *(uint64_t *)result = address;
        return true;
    case CU_POINTER_ATTRIBUTE_HOST_POINTER:
        *(uint64_t *)result = memory->kind == CUZE_DEVICE_MEMORY ? 0 : address;
        return true;
    case CU_POINTER_ATTRIBUTE_IS_MANAGED:
        *(int *)result = memory->kind == CUZE_MANAGED_MEMORY;
        return true;
    case CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL:
        *(int *)result = memory->device;
        return true;
    default:
        return false;
    }
}

int cuze_direct_pointer_attributes(const uint64_t *words, uint32_t options) {
    enum { COUNT, ATTRIBUTES, RESULTS, ADDRESS };
    const CUpointer_attribute *attributes = (const CUpointer_attribute *)words[ATTRIBUTES];
    void *const *results = (void *const *)words[RESULTS];
    range memory;
    if (!words[COUNT] || !attributes || !results || !usable_context(0) || !range_at(words[ADDRESS], &memory))
        return CUZE_DECLINED;
    if (memory.kind == CUZE_RESTRICTED_MEMORY)
        return CUZE_DECLINED;
    for (uint32_t i = 0; i < words[COUNT]; i++)
        if (!results[i] || !give_attribute(attributes[i], &memory, words[ADDRESS], results[i]))
            return CUZE_DECLINED;
    return CUDA_SUCCESS;
}

int cuze_direct_stored_value(const uint64_t *words, uint32_t options) {
    enum { RESULT, CONTEXT, KEY };
    uint64_t *result = (uint64_t *)words[RESULT];
    cuze_context_record *context = usable_context(words[CONTEXT]);
    if (!result || !context)
        return CUZE_DECLINED;
    for (uint32_t i = 0; i < CUZE_MOST_STORED_VALUES; i++) {
        const cuze_stored_value *stored = context->stored + i;
        if (!words[KEY] || PEEK(stored->key) != words[KEY])
            continue;
        /* Python clears the key while it changes the value. */
        *result = PEEK(stored->value);
        return PEEK(stored->key) == words[KEY] ? CUDA_SUCCESS : CUZE_DECLINED;
    }
    return CUZE_DECLINED;
}

int cuze_direct_wraps_context(const uint64_t *words, uint32_t options) {
    enum { CONTEXT, RESULT };
    uint32_t *result = (uint32_t *)words[RESULT];
    if (!result || !usable_context(words[CONTEXT]))
        return CUZE_DECLINED;
    *result = false;
    return CUDA_SUCCESS;
}
