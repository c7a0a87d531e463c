/* The driver, its devices and their properties, and contexts. */
#include "driver.h"

#include <cpuid.h>
#include <stdio.h>
#include <unistd.h>

struct _ze_driver_handle_t {
    enum tag tag;
};

static struct _ze_driver_handle_t the_driver = {DRIVER};
static struct _ze_device_handle_t devices[16];
static const char *start_failure;
static atomic_bool initialized;

/* Level Zero's convention for lists: a zero count asks for the size. Returns how many items to fill. */
static uint32_t items_wanted(uint32_t *count, const void *items, uint32_t available) {
    bool asking = !*count || !items;
    *count = asking ? available : smaller(*count, available);
    return asking ? 0 : *count;
}

#define CLEAR(properties) memset(&(properties)->pNext + 1, 0, sizeof *(properties) - 2 * sizeof(void *))

static void start(void) {
    for (uint32_t i = 0; i < driver_settings()->devices; i++)
        devices[i] = (struct _ze_device_handle_t){DEVICE, i};
    if (driver_settings()->spirv && (start_failure = opencl_start()))
        fprintf(stderr,
                "cuze: the cpu-spirv device needs Intel's OpenCL runtime (%s); install the extra "
                "cuze[spirv]\n",
                start_failure);
    initialized = !start_failure;
}

ze_result_t zeInit(uint32_t flags) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    REQUIRE(flags <= 3, INVALID_ENUMERATION);
    pthread_once(&once, start);
    REQUIRE(initialized, DEPENDENCY_UNAVAILABLE);
    return ZE_RESULT_SUCCESS;
}

ze_result_t zeDriverGet(uint32_t *count, ze_driver_handle_t *drivers) {
    REQUIRE(initialized, UNINITIALIZED);
    REQUIRE(count, INVALID_NULL_POINTER);
    if (items_wanted(count, drivers, 1))
        *drivers = &the_driver;
    return ZE_RESULT_SUCCESS;
}

ze_result_t zeInitDrivers(uint32_t *count, ze_driver_handle_t *drivers, ze_init_driver_type_desc_t *desc) {
    REQUIRE(api_version() >= ZE_API_VERSION_1_10, UNSUPPORTED_FEATURE);
    REQUIRE_STRUCT(desc, INIT_DRIVER_TYPE_DESC);
    TRY(zeInit(0));
    return zeDriverGet(count, drivers);
}

ze_result_t zeDriverGetApiVersion(ze_driver_handle_t driver, uint32_t *version) {
    REQUIRE_HANDLE(driver, DRIVER);
    REQUIRE(version, INVALID_NULL_POINTER);
    *version = api_version();
    return ZE_RESULT_SUCCESS;
}

ze_result_t zeDriverGetProperties(ze_driver_handle_t driver, ze_driver_properties_t *properties) {
    REQUIRE_HANDLE(driver, DRIVER);
    REQUIRE_STRUCT(properties, DRIVER_PROPERTIES);
    memcpy(properties->uuid, "cuze CPU driver", sizeof properties->uuid);
    properties->driverVersion = 1;
    return ZE_RESULT_SUCCESS;
}

ze_result_t zeDriverGetExtensionProperties(ze_driver_handle_t driver, uint32_t *count,
                                           ze_driver_extension_properties_t *properties) {
    static const ze_driver_extension_properties_t all[] = {
        {"ZE_experimental_relaxed_allocation_limits", 0x10000},
        {"ZE_experimental_event_pool_counter_based", 0x10000},
        {"ZE_experimental_immediate_command_list_append", 0x10000}};
    uint32_t offered = 1 + (api_version() >= ZE_API_VERSION_1_8) + (api_version() >= ZE_API_VERSION_1_9);
    REQUIRE_HANDLE(driver, DRIVER);
    REQUIRE(count, INVALID_NULL_POINTER);
    for (uint32_t i = items_wanted(count, properties, offered); i--;)
        properties[i] = all[i];
    return ZE_RESULT_SUCCESS;
}

ze_result_t zeDeviceGet(ze_driver_handle_t driver, uint32_t *count, ze_device_handle_t *handles) {
    REQUIRE_HANDLE(driver, DRIVER);
    REQUIRE(count, INVALID_NULL_POINTER);
    for (uint32_t i = items_wanted(count, handles, driver_settings()->devices); i--;)
        handles[i] = devices + i;
    return ZE_RESULT_SUCCESS;
}

static void name_device(char *name, size_t size) {
    const settings *chosen = driver_settings();
    uint32_t words[13] = {0};
    for (uint32_t i = 0; i < 3; i++)
        __get_cpuid(0x80000002 + i, words + 4 * i, words + 4 * i + 1, words + 4 * i + 2, words + 4 * i + 3);
    char *brand = (char *)words + strspn((char *)words, " ");
    for (size_t end = strlen(brand); end && brand[end - 1] == ' ';)
        brand[--end] = 0;
    const char *kind = chosen->profile->type == ZE_DEVICE_TYPE_GPU ? chosen->profile->name
                       : chosen->spirv                             ? "cpu-spirv"
                                                                   : "cpu";
    snprintf(name, size, "cuze %s (%s)", kind, brand);
}

ze_result_t zeDeviceGetProperties(ze_device_handle_t device, ze_device_properties_t *properties) {
    REQUIRE_HANDLE(device, DEVICE);
    REQUIRE_STRUCT(properties, DEVICE_PROPERTIES);
    const settings *chosen = driver_settings();
    CLEAR(properties);
    properties->type = chosen->profile->type;
    properties->flags = chosen->profile->discrete ? 0 : ZE_DEVICE_PROPERTY_FLAG_INTEGRATED;
    properties->coreClockRate = 1000; /* a kernel's clock counts nanoseconds */
    properties->maxMemAllocSize = smaller(chosen->memory, chosen->profile->max_allocation);
    properties->maxHardwareContexts = 1024;
    properties->numThreadsPerEU = 64;
    properties->physicalEUSimdWidth = 32;
    properties->numEUsPerSubslice = properties->numSlices = 1;
    properties->numSubslicesPerSlice = chosen->spirv ? 1 : chosen->threads; /* as many as can cooperate */
    properties->timerResolution = 1;
    properties->timestampValidBits = properties->kernelTimestampValidBits = chosen->profile->timestamp_bits;
    memcpy(properties->uuid, "cuze-cpu-device", 15);
    properties->uuid[15] = device->ordinal;
    name_device(properties->name, sizeof properties->name);
    return ZE_RESULT_SUCCESS;
}

ze_result_t zeDeviceGetComputeProperties(ze_device_handle_t device,
                                         ze_device_compute_properties_t *properties) {
    REQUIRE_HANDLE(device, DEVICE);
    REQUIRE_STRUCT(properties, DEVICE_COMPUTE_PROPERTIES);
    CLEAR(properties);
    properties->maxTotalGroupSize = properties->maxGroupSizeX = MAX_GROUP_SIZE;
    properties->maxGroupSizeY = properties->maxGroupSizeZ = 1;
    properties->maxGroupCountX = properties->maxGroupCountY = properties->maxGroupCountZ = UINT32_MAX;
    properties->maxSharedLocalMemory = driver_settings()->profile->shared_size;
    properties->numSubGroupSizes = 1;
    properties->subGroupSizes[0] = 32;
    return ZE_RESULT_SUCCESS;
}

ze_result_t zeDeviceGetModuleProperties(ze_device_handle_t device,
                                        ze_device_module_properties_t *properties) {
    REQUIRE_HANDLE(device, DEVICE);
    REQUIRE_STRUCT(properties, DEVICE_MODULE_PROPERTIES);
    const settings *chosen = driver_settings();
    uint32_t ieee = ZE_DEVICE_FP_FLAG_DENORM | ZE_DEVICE_FP_FLAG_INF_NAN |
                    ZE_DEVICE_FP_FLAG_ROUND_TO_NEAREST | ZE_DEVICE_FP_FLAG_FMA;
    CLEAR(properties);
    properties->spirvVersionSupported = chosen->spirv ? 0x10004 : 0;
    properties->flags = ZE_DEVICE_MODULE_FLAG_FP16 | ZE_DEVICE_MODULE_FLAG_INT64_ATOMICS |
                        (chosen->profile->fp64 ? ZE_DEVICE_MODULE_FLAG_FP64 : 0);
    properties->fp16flags = ieee;
    properties->fp32flags =
        ieee | (chosen->profile->exact_division ? ZE_DEVICE_FP_FLAG_ROUNDED_DIVIDE_SQRT : 0);
    properties->fp64flags = chosen->profile->fp64 ? ieee : 0;
    properties->maxArgumentsSize = smaller(chosen->profile->argument_size, chosen->spirv ? 3840 : UINT32_MAX);
    return ZE_RESULT_SUCCESS;
}

ze_result_t zeDeviceGetCommandQueueGroupProperties(ze_device_handle_t device, uint32_t *count,
                                                   ze_command_queue_group_properties_t *properties) {
    REQUIRE_HANDLE(device, DEVICE);
    REQUIRE(count, INVALID_NULL_POINTER);
    if (items_wanted(count, properties, 1)) {
        REQUIRE_STRUCT(properties, COMMAND_QUEUE_GROUP_PROPERTIES);
        properties->flags = ZE_COMMAND_QUEUE_GROUP_PROPERTY_FLAG_COMPUTE |
                            ZE_COMMAND_QUEUE_GROUP_PROPERTY_FLAG_COPY |
                            ZE_COMMAND_QUEUE_GROUP_PROPERTY_FLAG_COOPERATIVE_KERNELS;
        properties->maxMemoryFillPatternSize = sizeof((fill *)0)->pattern;
        properties->numQueues = 1;
    }
    return ZE_RESULT_SUCCESS;
}

ze_result_t zeDeviceGetMemoryProperties(ze_device_handle_t device, uint32_t *count,
                                        ze_device_memory_properties_t *properties) {
    REQUIRE_HANDLE(device, DEVICE);
    REQUIRE(count, INVALID_NULL_POINTER);
    if (items_wanted(count, properties, 1)) {
        REQUIRE_STRUCT(properties, DEVICE_MEMORY_PROPERTIES);
        CLEAR(properties);
        properties->totalSize = driver_settings()->memory;
        strcpy(properties->name, "host memory");
    }
    return ZE_RESULT_SUCCESS;
}

ze_result_t zeDeviceGetMemoryAccessProperties(ze_device_handle_t device,
                                              ze_device_memory_access_properties_t *properties) {
    REQUIRE_HANDLE(device, DEVICE);
    REQUIRE_STRUCT(properties, DEVICE_MEMORY_ACCESS_PROPERTIES);
    uint32_t plain = ZE_MEMORY_ACCESS_CAP_FLAG_RW | ZE_MEMORY_ACCESS_CAP_FLAG_ATOMIC;
    uint32_t coherent =
        plain | ZE_MEMORY_ACCESS_CAP_FLAG_CONCURRENT | ZE_MEMORY_ACCESS_CAP_FLAG_CONCURRENT_ATOMIC;
    bool cpu = driver_settings()->profile->type == ZE_DEVICE_TYPE_CPU;
    properties->hostAllocCapabilities = properties->deviceAllocCapabilities = cpu ? coherent : plain;
    properties->sharedSingleDeviceAllocCapabilities = cpu ? coherent : plain;
    properties->sharedCrossDeviceAllocCapabilities = properties->sharedSystemAllocCapabilities =
        cpu ? coherent : 0;
    return ZE_RESULT_SUCCESS;
}

ze_result_t zeDeviceGetCacheProperties(ze_device_handle_t device, uint32_t *count,
                                       ze_device_cache_properties_t *properties) {
    REQUIRE_HANDLE(device, DEVICE);
    REQUIRE(count, INVALID_NULL_POINTER);
    if (items_wanted(count, properties, 1)) {
        REQUIRE_STRUCT(properties, DEVICE_CACHE_PROPERTIES);
        long size = sysconf(_SC_LEVEL2_CACHE_SIZE);
        properties->flags = 0;
        properties->cacheSize = size > 0 ? size : 1 << 20;
    }
    return ZE_RESULT_SUCCESS;
}

ze_result_t zeDeviceCanAccessPeer(ze_device_handle_t device, ze_device_handle_t peer, uint8_t *answer) {
    REQUIRE_HANDLE(device, DEVICE);
    REQUIRE_HANDLE(peer, DEVICE);
    REQUIRE(answer, INVALID_NULL_POINTER);
    *answer = true;
    return ZE_RESULT_SUCCESS;
}

ze_result_t zeContextCreate(ze_driver_handle_t driver, const ze_context_desc_t *desc,
                            ze_context_handle_t *context) {
    REQUIRE_HANDLE(driver, DRIVER);
    REQUIRE_STRUCT(desc, CONTEXT_DESC);
    REQUIRE(context, INVALID_NULL_POINTER);
    REQUIRE(*context = calloc(1, sizeof **context), OUT_OF_HOST_MEMORY);
    (*context)->tag = CONTEXT;
    return ZE_RESULT_SUCCESS;
}

ze_result_t zeContextDestroy(ze_context_handle_t context) {
    REQUIRE_HANDLE(context, CONTEXT);
    REQUIRE(!context->children, HANDLE_OBJECT_IN_USE);
    explicit_bzero(context, sizeof *context);
    free(context);
    return ZE_RESULT_SUCCESS;
}

void *new_child(ze_context_handle_t context, enum tag tag, size_t size) {
    enum tag *child = calloc(1, size);
    if (child) {
        *child = tag;
        context->children++;
    }
    return child;
}

void free_child(ze_context_handle_t context, void *child) {
    context->children--;
    explicit_bzero(child, sizeof(enum tag));
    free(child);
}

const void *find_extension(const void *chain, ze_structure_type_t type) {
    const ze_context_desc_t *link = chain;
    while (link && link->stype != type)
        link = link->pNext;
    return link;
}
