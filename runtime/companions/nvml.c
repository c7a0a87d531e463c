/* The part of NVML that programs use to find a GPU. It asks our nvidia-smi, in another process, because
 * programs count on NVML to leave CUDA untouched, so that they can still fork. */
#include <cuda.h>
#include <dlfcn.h>
#include <fcntl.h>
#include <limits.h>
#include <nvml.h>
#include <pthread.h>
#include <spawn.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <sys/wait.h>
#include <unistd.h>

#define REQUIRE(condition, error)                                                                            \
    do {                                                                                                     \
        if (!(condition))                                                                                    \
            return NVML_ERROR_##error;                                                                       \
    } while (0)
#define REQUIRE_STARTED(arguments)                                                                           \
    REQUIRE(users, UNINITIALIZED);                                                                           \
    REQUIRE(arguments, INVALID_ARGUMENT)
#define REQUIRE_DEVICE(device, arguments) REQUIRE_STARTED(is_listed(device) && (arguments))

enum { MOST_DEVICES = 64, MEBIBYTE = 1 << 20 };

struct nvmlDevice_st {
    char uuid[NVML_DEVICE_UUID_V2_BUFFER_SIZE], name[NVML_DEVICE_NAME_V2_BUFFER_SIZE], driver[32];
    unsigned bus;
    int major, minor;
    unsigned long long total, free;
};

typedef struct {
    unsigned count;
    struct nvmlDevice_st devices[MOST_DEVICES];
} listing;

static listing listed;
static atomic_uint users;
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

static bool read_device(FILE *rows, nvmlDevice_t device) {
    return fscanf(rows, " %95[^,], %*x:%x:%*x.0, %d.%d, %llu, %llu, %31[^,], %95[^\n]%*[^\n]", device->uuid,
                  &device->bus, &device->major, &device->minor, &device->total, &device->free, device->driver,
                  device->name) == 8;
}

static bool list_devices(listing *result) {
    Dl_info self;
    char program[PATH_MAX];
    int ends[2];
    const char *slash = dladdr((void *)list_devices, &self) ? strrchr(self.dli_fname, '/') : NULL;
    if (!slash || pipe2(ends, O_CLOEXEC))
        return false;
    snprintf(program, sizeof program, "%.*s/bin/nvidia-smi", (int)(slash - self.dli_fname), self.dli_fname);
    char *words[] = {program, "--format=csv,noheader,nounits",
                     "--query-gpu=uuid,pci.bus_id,compute_cap,memory.total,memory.free,driver_version,name",
                     NULL};
    pid_t child;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    bool started = posix_spawn(&child, program, &actions, NULL, words, environ) == 0;
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    FILE *rows = fdopen(ends[0], "r");
    for (result->count = 0;
         rows && result->count < MOST_DEVICES && read_device(rows, result->devices + result->count);)
        result->count++;
    rows ? fclose(rows) : close(ends[0]);
    if (started)
        waitpid(child, NULL, 0);
    return result->count;
}

static bool is_listed(nvmlDevice_t device) {
    size_t offset = (size_t)device - (size_t)listed.devices;
    return offset < listed.count * sizeof *device && offset % sizeof *device == 0;
}

static nvmlReturn_t give_text(const char *text, char *buffer, unsigned size) {
    REQUIRE(strlen(text) < size, INSUFFICIENT_SIZE);
    strcpy(buffer, text);
    return NVML_SUCCESS;
}

nvmlReturn_t nvmlInitWithFlags(unsigned int flags) {
    pthread_mutex_lock(&lock);
    bool started = listed.count || list_devices(&listed) || flags & NVML_INIT_FLAG_NO_GPUS;
    users += started;
    pthread_mutex_unlock(&lock);
    return started ? NVML_SUCCESS : NVML_ERROR_DRIVER_NOT_LOADED;
}

nvmlReturn_t nvmlInit_v2(void) {
    return nvmlInitWithFlags(0);
}

nvmlReturn_t nvmlShutdown(void) {
    pthread_mutex_lock(&lock);
    bool started = users;
    users -= started;
    pthread_mutex_unlock(&lock);
    return started ? NVML_SUCCESS : NVML_ERROR_UNINITIALIZED;
}

nvmlReturn_t nvmlSystemGetDriverVersion(char *version, unsigned int length) {
    REQUIRE_STARTED(version);
    REQUIRE(listed.count, DRIVER_NOT_LOADED);
    return give_text(listed.devices[0].driver, version, length);
}

nvmlReturn_t nvmlSystemGetNVMLVersion(char *version, unsigned int length) {
    char text[64];
    REQUIRE_STARTED(version);
    snprintf(text, sizeof text, "%s.%s", NVML_API_VERSION_STR, listed.devices[0].driver);
    return give_text(text, version, length);
}

nvmlReturn_t nvmlSystemGetCudaDriverVersion_v2(int *version) {
    REQUIRE(version, INVALID_ARGUMENT);
    *version = CUDA_VERSION;
    return NVML_SUCCESS;
}

nvmlReturn_t nvmlDeviceGetCount_v2(unsigned int *count) {
    REQUIRE_STARTED(count);
    *count = listed.count;
    return NVML_SUCCESS;
}

nvmlReturn_t nvmlDeviceGetHandleByIndex_v2(unsigned int index, nvmlDevice_t *device) {
    REQUIRE_STARTED(device && index < listed.count);
    *device = listed.devices + index;
    return NVML_SUCCESS;
}

nvmlReturn_t nvmlDeviceGetHandleByUUID(const char *uuid, nvmlDevice_t *device) {
    REQUIRE_STARTED(uuid && device);
    for (unsigned i = 0; i < listed.count; i++)
        if (strcasecmp(listed.devices[i].uuid, uuid) == 0)
            return nvmlDeviceGetHandleByIndex_v2(i, device);
    return NVML_ERROR_NOT_FOUND;
}

nvmlReturn_t nvmlDeviceGetHandleByPciBusId_v2(const char *address, nvmlDevice_t *device) {
    unsigned domain, bus, slot;
    REQUIRE_STARTED(address && device && sscanf(address, "%x:%x:%x", &domain, &bus, &slot) == 3);
    for (unsigned i = 0; i < listed.count; i++)
        if (!domain && !slot && listed.devices[i].bus == bus)
            return nvmlDeviceGetHandleByIndex_v2(i, device);
    return NVML_ERROR_NOT_FOUND;
}

nvmlReturn_t nvmlDeviceGetIndex(nvmlDevice_t device, unsigned int *index) {
    REQUIRE_DEVICE(device, index);
    *index = device - listed.devices;
    return NVML_SUCCESS;
}

nvmlReturn_t nvmlDeviceGetName(nvmlDevice_t device, char *name, unsigned int length) {
    REQUIRE_DEVICE(device, name);
    return give_text(device->name, name, length);
}

nvmlReturn_t nvmlDeviceGetUUID(nvmlDevice_t device, char *uuid, unsigned int length) {
    REQUIRE_DEVICE(device, uuid);
    return give_text(device->uuid, uuid, length);
}

nvmlReturn_t nvmlDeviceGetPciInfo_v3(nvmlDevice_t device, nvmlPciInfo_t *pci) {
    REQUIRE_DEVICE(device, pci);
    *pci = (nvmlPciInfo_t){.bus = device->bus};
    snprintf(pci->busId, sizeof pci->busId, NVML_DEVICE_PCI_BUS_ID_FMT, 0, device->bus & 0xff, 0);
    snprintf(pci->busIdLegacy, sizeof pci->busIdLegacy, NVML_DEVICE_PCI_BUS_ID_LEGACY_FMT, 0,
             device->bus & 0xff, 0);
    return NVML_SUCCESS;
}

nvmlReturn_t nvmlDeviceGetCudaComputeCapability(nvmlDevice_t device, int *major, int *minor) {
    REQUIRE_DEVICE(device, major && minor);
    *major = device->major;
    *minor = device->minor;
    return NVML_SUCCESS;
}

nvmlReturn_t nvmlDeviceGetComputeMode(nvmlDevice_t device, nvmlComputeMode_t *mode) {
    REQUIRE_DEVICE(device, mode);
    *mode = NVML_COMPUTEMODE_DEFAULT;
    return NVML_SUCCESS;
}

nvmlReturn_t nvmlDeviceGetMemoryInfo(nvmlDevice_t device, nvmlMemory_t *memory) {
    listing now;
    REQUIRE_DEVICE(device, memory);
    size_t index = device - listed.devices;
    REQUIRE(list_devices(&now) && index < now.count, GPU_IS_LOST);
    unsigned long long total = now.devices[index].total * MEBIBYTE, free = now.devices[index].free * MEBIBYTE;
    *memory = (nvmlMemory_t){.total = total, .free = free, .used = total - free};
    return NVML_SUCCESS;
}

nvmlReturn_t nvmlDeviceGetMemoryInfo_v2(nvmlDevice_t device, nvmlMemory_v2_t *memory) {
    nvmlMemory_t plain;
    REQUIRE_DEVICE(device, memory);
    REQUIRE(memory->version == nvmlMemory_v2, ARGUMENT_VERSION_MISMATCH);
    nvmlReturn_t status = nvmlDeviceGetMemoryInfo(device, &plain);
    if (status == NVML_SUCCESS)
        *memory = (nvmlMemory_v2_t){memory->version, plain.total, 0, plain.free, plain.used};
    return status;
}
