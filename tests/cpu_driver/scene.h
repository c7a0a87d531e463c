/* What the test programs share: the CPU driver's device, and a module whose kernel adds 2 to a word for each
 * thread. The last argument of a program is the module's image. */
#pragma once

#include <cuze/kernel_abi.h>
#include <cuze/level_zero.h>

#include <assert.h>
#include <stdio.h>

#define DO(call) assert((call) == ZE_RESULT_SUCCESS)
#define DESC(type, name, ...)                                                                                \
    &(ze_##type##_desc_t) {                                                                                  \
        .stype = ZE_STRUCTURE_TYPE_##name##_DESC, __VA_ARGS__                                                \
    }
#define NO_EVENTS NULL, 0, NULL
#define FOREVER UINT64_MAX

enum { THREADS = 64, ADDED_BY_A_BLOCK = 2 * THREADS };

static ze_context_handle_t context;
static ze_device_handle_t device;
static ze_module_handle_t module;

static void open_scene(const char *path) {
    static uint8_t image[1 << 16];
    FILE *file = fopen(path, "rb");
    size_t size = fread(image, 1, sizeof image, file);
    fclose(file);
    ze_driver_handle_t driver;
    uint32_t one = 1;
    DO(zeInit(0) || zeDriverGet(&one, &driver) || zeDeviceGet(driver, &one, &device));
    DO(zeContextCreate(driver, DESC(context, CONTEXT), &context));
    ze_module_desc_t *desc =
        DESC(module, MODULE, .format = ZE_MODULE_FORMAT_NATIVE, .inputSize = size, .pInputModule = image);
    DO(zeModuleCreate(context, device, desc, &module, NULL));
}

/* Fails if anything else is left. */
static void close_scene(void) {
    DO(zeModuleDestroy(module) || zeContextDestroy(context));
}

static ze_command_list_handle_t new_stream(void) {
    ze_command_list_handle_t list;
    ze_command_queue_desc_t *desc =
        DESC(command_queue, COMMAND_QUEUE, .flags = ZE_COMMAND_QUEUE_FLAG_IN_ORDER,
             .mode = ZE_COMMAND_QUEUE_MODE_ASYNCHRONOUS);
    DO(zeCommandListCreateImmediate(context, device, desc, &list));
    return list;
}

static ze_event_handle_t new_counter(void) {
    ze_event_handle_t event;
    DO(zeEventCounterBasedCreate(context, device, DESC(event_counter_based, EVENT_COUNTER_BASED), &event));
    return event;
}

typedef struct {
    ze_event_pool_handle_t pool;
    ze_event_handle_t event;
} ordinary;

static ordinary new_ordinary(void) {
    ordinary made;
    DO(zeEventPoolCreate(context, DESC(event_pool, EVENT_POOL, .count = 1), 0, NULL, &made.pool));
    DO(zeEventCreate(made.pool, DESC(event, EVENT), &made.event));
    return made;
}

static void destroy_ordinary(ordinary made) {
    DO(zeEventDestroy(made.event) || zeEventPoolDestroy(made.pool));
}

static void drain(ze_command_list_handle_t stream) {
    ze_event_handle_t end = new_counter();
    DO(zeCommandListAppendSignalEvent(stream, end) || zeEventHostSynchronize(end, FOREVER));
    DO(zeEventDestroy(end));
}

static ze_kernel_handle_t new_kernel(void) {
    ze_kernel_handle_t kernel;
    DO(zeKernelCreate(module, DESC(kernel, KERNEL, .pKernelName = "cuze_kernel"), &kernel));
    DO(zeKernelSetIndirectAccess(kernel, ZE_KERNEL_INDIRECT_ACCESS_FLAG_HOST |
                                             ZE_KERNEL_INDIRECT_ACCESS_FLAG_DEVICE |
                                             ZE_KERNEL_INDIRECT_ACCESS_FLAG_SHARED));
    DO(zeKernelSetGroupSize(kernel, THREADS, 1, 1) || zeKernelSetArgumentValue(kernel, 1, 4, NULL));
    return kernel;
}

static void aim(ze_kernel_handle_t kernel, cuze_service *service, uint32_t *word) {
    struct {
        cuze_launch_header header;
        void *parameters[3];
    } arguments = {.header = {.service = (uintptr_t)service, .cluster = {1, 1, 1}}, .parameters = {word}};
    DO(zeKernelSetArgumentValue(kernel, 0, sizeof arguments, &arguments));
}

static void launch_block(ze_command_list_handle_t list, ze_kernel_handle_t kernel) {
    DO(zeCommandListAppendLaunchKernel(list, kernel, &(ze_group_count_t){1, 1, 1}, NO_EVENTS));
}
