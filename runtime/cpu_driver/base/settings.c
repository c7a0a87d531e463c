/* What the environment and the machine decide about the driver. The runtime validates the variables. */
#include "base/settings.h"

#include "base/sizes.h"
#include <cuze/allowance.h>
#include <cuze/pytorch.h>

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static settings current;

static uint64_t number_from(const char *variable, uint64_t fallback, uint64_t most) {
    const char *text = getenv(variable);
    uint64_t value = text ? strtoull(text, NULL, 10) : 0;
    return smaller(value ? value : fallback, most);
}

static void choose_profile(const char *name) {
    current.profile = own_profile;
    bool is_own = !name || !*name || strcmp(name, own_profile.name) == 0;
    if (!is_own && !profile_read(name, &current.profile))
        current.missing_profile = name;
}

static uint32_t level_within(const char *limit) {
    bool has_v3 =
        __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") && __builtin_cpu_supports("bmi2");
    bool has_v4 = has_v3 && __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512bw");
    uint32_t level = has_v4 ? 4 : has_v3 ? 3 : 2, named;
    return limit && sscanf(limit, "x86-64-v%u", &named) == 1 ? smaller(level, named) : level;
}

/* Which random number PyTorch gives an element depends on the count, once a tensor outgrows the threads that
 * the device holds. It gets an A100's, and with that a GPU's numbers on any host. */
static uint32_t usual_multiprocessors(void) {
    enum { OF_AN_A100 = 108 };
    return cuze_has_pytorch() ? OF_AN_A100 : current.threads;
}

static void read_settings(void) {
    cuze_allowance allowed = cuze_machine_allowance();
    current.memory = allowed.memory;
    current.threads = number_from("CUZE_THREADS", allowed.processors, MAX_THREADS);
    current.multiprocessors = number_from("CUZE_MULTIPROCESSORS", usual_multiprocessors(), MAX_THREADS);
    current.devices = number_from("CUZE_CPU_DEVICES", 1, MAX_DEVICES);
    current.level = level_within(getenv("CUZE_CPU_LEVEL"));
    choose_profile(getenv("CUZE_CPU_PROFILE"));
    const char *device = getenv("CUZE_DEVICE");
    current.spirv = current.profile.is_gpu || (device && strcmp(device, "cpu-spirv") == 0);
    current.opencl_library = getenv("CUZE_OPENCL_LIBRARY");
}

const settings *driver_settings(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, read_settings);
    return &current;
}
