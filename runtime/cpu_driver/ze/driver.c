/* The driver: its start, its version, and its list of devices. */
#include "ze/driver.h"

#include "base/settings.h"
#include "opencl/opencl.h"
#include "ze/device.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>

static struct _ze_driver_handle_t the_driver = {.tag = DRIVER};
static struct _ze_device_handle_t devices[MAX_DEVICES];
static atomic_bool initialized;
static atomic_uint loader_version = UINT32_MAX;

/* Oldest first. */
static const struct {
    const char *name;
    uint32_t since;
    bool is_for_gpus;
} extensions[] = {
    {.name = "ZE_experimental_relaxed_allocation_limits", .since = MAKE_VERSION(1, 0)},
    {.name = "ZE_extension_float_atomics", .since = MAKE_VERSION(1, 1)},
    {.name = "ZE_extension_pci_properties", .since = MAKE_VERSION(1, 3), .is_for_gpus = true},
    {.name = "ZE_experimental_event_pool_counter_based", .since = ZE_API_VERSION_1_8},
    {.name = "ZE_experimental_immediate_command_list_append", .since = ZE_API_VERSION_1_9},
    {.name = "ZE_intel_experimental_device_module_dp_properties", .since = ZE_API_VERSION_1_9},
    {.name = "ZE_extension_external_memmap_sysmem", .since = MAKE_VERSION(1, 14), .is_for_gpus = true},
    {.name = "ZE_extension_device_usablemem_size_properties",
     .since = ZE_API_VERSION_1_15,
     .is_for_gpus = true},
};

void note_loader_version(uint32_t version) {
    loader_version = version;
}

/* An old loader can neither pass on nor validate what was added after it. */
uint32_t api_version(void) {
    const profile *own = &driver_settings()->profile;
    return smaller(MAKE_VERSION(own->api_major, own->api_minor), loader_version);
}

static void start(void) {
    const settings *chosen = driver_settings();
    if (chosen->missing_profile) {
        fprintf(stderr, "cuze: CUZE_CPU_PROFILE=%s is not described in %s beside the CPU driver\n",
                chosen->missing_profile, profile_file);
        return;
    }
    const char *failure = chosen->spirv ? opencl_start() : NULL;
    if (failure) {
        fprintf(stderr,
                "cuze: the cpu-spirv device needs Intel's OpenCL runtime (%s); install the extra "
                "cuze[spirv], or set CUZE_OPENCL_LIBRARY\n",
                failure);
        return;
    }
    for (uint32_t i = 0; i < chosen->devices; i++)
        devices[i] = (struct _ze_device_handle_t){.tag = DEVICE, .ordinal = i};
    initialized = true;
}

ze_result_t zeInit(uint32_t flags) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    REQUIRE(flags <= (ZE_INIT_FLAG_GPU_ONLY | ZE_INIT_FLAG_VPU_ONLY), INVALID_ENUMERATION);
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
    REQUIRE_HANDLE(driver, DRIVER);
    REQUIRE(count, INVALID_NULL_POINTER);
    const char *names[COUNT_OF(extensions)];
    uint32_t offered = 0;
    for (uint32_t i = 0; i < COUNT_OF(extensions) && extensions[i].since <= api_version(); i++)
        if (driver_settings()->profile.is_gpu || !extensions[i].is_for_gpus)
            names[offered++] = extensions[i].name;
    for (uint32_t i = items_wanted(count, properties, offered); i--;) {
        properties[i] = (ze_driver_extension_properties_t){.version = MAKE_VERSION(1, 0)};
        strcpy(properties[i].name, names[i]);
    }
    return ZE_RESULT_SUCCESS;
}

ze_result_t zeDeviceGet(ze_driver_handle_t driver, uint32_t *count, ze_device_handle_t *handles) {
    REQUIRE_HANDLE(driver, DRIVER);
    REQUIRE(count, INVALID_NULL_POINTER);
    for (uint32_t i = items_wanted(count, handles, driver_settings()->devices); i--;)
        handles[i] = devices + i;
    return ZE_RESULT_SUCCESS;
}
