/* Several threads copy, launch and wait at once on the CPU driver. It is built with sanitizers. */
#include <cuze/kernel_abi.h>
#include <cuze/level_zero.h>

#include <assert.h>
#include <pthread.h>
#include <stdio.h>

#define DO(call) assert((call) == ZE_RESULT_SUCCESS)
#define DESC(type, name, ...) &(ze_##type##_desc_t){ZE_STRUCTURE_TYPE_##name##_DESC, NULL, __VA_ARGS__}

static ze_context_handle_t context;
static ze_device_handle_t device;
static ze_module_handle_t module;

static void *work(void *unused) {
    for (int round = 0; round < 10; round++) {
        ze_command_list_handle_t lists[2];
        ze_kernel_handle_t kernel;
        ze_event_pool_handle_t pool;
        ze_event_handle_t counter, done;
        uint32_t *memory, zero = 0, size = 3 << 20, result;
        cuze_service faults = {0};
        for (int i = 0; i < 2; i++)
            DO(zeCommandListCreateImmediate(context, device, DESC(command_queue, COMMAND_QUEUE, 0, 0, 2, 2, 0), lists + i));
        DO(zeKernelCreate(module, DESC(kernel, KERNEL, 0, "cuze_kernel"), &kernel));
        DO(zeEventPoolCreate(context, DESC(event_pool, EVENT_POOL, 1, 1), 0, NULL, &pool));
        DO(zeEventCreate(pool, DESC(event, EVENT, 0, 0, 0), &done));
        DO(zeEventCounterBasedCreate(context, device, DESC(event_counter_based, EVENT_COUNTER_BASED, 0, 0, 0), &counter));
        DO(zeMemAllocDevice(context, DESC(device_mem_alloc, DEVICE_MEM_ALLOC, 0, 0), size, 0, device, (void **)&memory));
        struct {
            cuze_launch_header header;
            void *parameters[3];
        } arguments = {{.service = (uintptr_t)&faults}, {memory}};
        DO(zeKernelSetIndirectAccess(kernel, 7));
        DO(zeKernelSetGroupSize(kernel, 64, 1, 1));
        DO(zeKernelSetArgumentValue(kernel, 0, sizeof arguments, &arguments));
        DO(zeKernelSetArgumentValue(kernel, 1, 4, NULL));
        DO(zeCommandListAppendMemoryFill(lists[0], memory, &zero, 4, size, counter, 0, NULL));
        for (int turn = 1; turn <= 5; turn++)
            DO(zeCommandListAppendLaunchKernel(lists[turn % 2], kernel, &(ze_group_count_t){20, 1, 1}, counter, 1, &counter));
        DO(zeCommandListAppendMemoryCopy(lists[1], &result, memory, 4, done, 0, NULL));
        DO(zeEventHostSynchronize(done, UINT64_MAX));
        assert(result == 5 * 20 * 64 * 2);
        DO(zeMemFree(context, memory) || zeKernelDestroy(kernel) || zeEventDestroy(done) || zeEventDestroy(counter));
        DO(zeEventPoolDestroy(pool) || zeCommandListDestroy(lists[0]) || zeCommandListDestroy(lists[1]));
    }
    return unused;
}

int main(int count, char **words) {
    static uint8_t image[1 << 16];
    FILE *file = fopen(words[count - 1], "rb");
    size_t size = fread(image, 1, sizeof image, file);
    ze_driver_handle_t driver;
    pthread_t threads[4];
    uint32_t one = 1;
    DO(zeInit(0) || zeDriverGet(&one, &driver) || zeDeviceGet(driver, &one, &device));
    DO(zeContextCreate(driver, DESC(context, CONTEXT, 0), &context));
    DO(zeModuleCreate(context, device, DESC(module, MODULE, ZE_MODULE_FORMAT_NATIVE, size, image), &module, NULL));
    for (int i = 0; i < 4; i++)
        pthread_create(threads + i, NULL, work, NULL);
    for (int i = 0; i < 4; i++)
        pthread_join(threads[i], NULL);
    DO(zeModuleDestroy(module) || zeContextDestroy(context));
    return fclose(file);
}
