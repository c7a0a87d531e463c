/* What the environment and the machine decide about the driver. The runtime validates the variables. */
#include "driver.h"

#include <sched.h>
#include <stdio.h>
#include <unistd.h>

#define GPU ZE_DEVICE_TYPE_GPU
static const profile profiles[] = {
    {"cpu", ZE_DEVICE_TYPE_CPU, ZE_API_VERSION_1_17, MAX_SHARED, 33 << 10, 64, UINT64_MAX, true, true, false},
    {"gen12", GPU, ZE_API_VERSION_1_4, 64 << 10, 2048, 32, 4ull << 30, false, false, false},
    {"arc-a", GPU, ZE_API_VERSION_1_10, 64 << 10, 2048, 36, 4ull << 30, false, true, true},
    {"max", GPU, ZE_API_VERSION_1_7, 128 << 10, 2048, 36, 4ull << 30, true, true, true},
    {"arc-b", GPU, ZE_API_VERSION_1_17, 128 << 10, 2048, 64, 4ull << 30, true, true, true},
};

static settings current;
static atomic_uint loader_version = UINT32_MAX;

static uint64_t number_from(const char *variable, uint64_t fallback, uint64_t most) {
    const char *text = getenv(variable);
    uint64_t value = text ? strtoull(text, NULL, 10) : 0;
    return smaller(value ? value : fallback, most);
}

static int read_numbers(const char *folder, const char *name, long long *first, long long *second) {
    char path[4200];
    snprintf(path, sizeof path, "/sys/fs/cgroup%s/%s", folder, name);
    FILE *file = fopen(path, "re");
    int count = file ? fscanf(file, "%lld %lld", first, second) : 0;
    if (file)
        fclose(file);
    return count;
}

static void apply_cgroup(const char *folder, uint64_t *threads, uint64_t *memory) {
    long long limit, period, unused;
    if ((read_numbers(folder, "cpu.max", &limit, &period) == 2 ||
         (read_numbers(folder, "cpu/cpu.cfs_quota_us", &limit, &unused) == 1 &&
          read_numbers(folder, "cpu/cpu.cfs_period_us", &period, &unused) == 1)) &&
        limit > 0 && period > 0)
        *threads = smaller(*threads, (limit + period - 1) / period);
    if (read_numbers(folder, "memory.max", &limit, &unused) == 1 ||
        read_numbers(folder, "memory/memory.limit_in_bytes", &limit, &unused) == 1)
        *memory = smaller(*memory, limit);
}

/* A limit on any enclosing control group applies too. */
static void apply_cgroups(uint64_t *threads, uint64_t *memory) {
    char line[4096] = "";
    FILE *file = fopen("/proc/self/cgroup", "re");
    while (file && fgets(line, sizeof line, file) && strncmp(line, "0::", 3))
        line[0] = 0;
    if (file)
        fclose(file);
    line[strcspn(line, "\n")] = 0;
    for (char *slash; line[0] && (slash = strrchr(line, '/')); *slash = 0)
        apply_cgroup(line + 3, threads, memory);
    apply_cgroup("", threads, memory);
}

static void read_settings(void) {
    cpu_set_t allowed;
    uint64_t threads = sched_getaffinity(getpid(), sizeof allowed, &allowed) == 0
                           ? CPU_COUNT(&allowed)
                           : sysconf(_SC_NPROCESSORS_ONLN);
    current.memory = (uint64_t)sysconf(_SC_PHYS_PAGES) * PAGE;
    apply_cgroups(&threads, &current.memory);
    current.threads = number_from("CUZE_THREADS", threads, 1024);
    current.devices = number_from("CUZE_CPU_DEVICES", 1, 16);
    const char *family = getenv("CUZE_CPU_PROFILE"), *device = getenv("CUZE_DEVICE");
    current.profile = profiles;
    for (size_t i = 0; family && i < sizeof profiles / sizeof *profiles; i++)
        if (strcmp(family, profiles[i].name) == 0)
            current.profile = profiles + i;
    current.spirv = current.profile->type == GPU || (device && strcmp(device, "cpu-spirv") == 0);
    current.opencl_library = getenv("CUZE_OPENCL_LIBRARY");
}

const settings *driver_settings(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, read_settings);
    return &current;
}

void note_loader_version(uint32_t version) {
    loader_version = version;
}

/* An old loader can neither pass on nor validate what was added after it. */
uint32_t api_version(void) {
    return smaller(driver_settings()->profile->api_version, loader_version);
}
