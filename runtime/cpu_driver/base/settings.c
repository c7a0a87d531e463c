/* What the environment and the machine decide about the driver. The runtime validates the variables. */
#include "base/settings.h"

#include "base/sizes.h"
#include <cuze/allowance.h>
#include <cuze/pytorch.h>

#include <pthread.h>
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

/* Here, AVX-512 with VNNI counts as a level. */
enum { VNNI_LEVEL = 5 };

/* Of a level or a processor that CUZE_CPU_LEVEL may name; compiler/cpu/machine.py has them too. */
static uint32_t level_named(const char *name) {
    static const struct {
        const char *name;
        uint32_t level;
    } limits[] = {
        {"x86-64-v2", 2}, {"silvermont", 2}, {"sandybridge", 2},    {"x86-64-v3", 3},
        {"haswell", 3},   {"alderlake", 3},  {"znver1", 3},         {"znver2", 3},
        {"znver3", 3},    {"x86-64-v4", 4},  {"skylake-avx512", 4},
    };
    for (size_t i = 0; name && i < COUNT_OF(limits); i++)
        if (strcmp(name, limits[i].name) == 0)
            return limits[i].level;
    return VNNI_LEVEL;
}

static uint32_t level_within(const char *limit) {
    bool has_v3 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") &&
                  __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("f16c");
    bool has_v4 = has_v3 && __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512bw");
    bool has_vnni = has_v4 && __builtin_cpu_supports("avx512vnni");
    return smaller(has_vnni ? VNNI_LEVEL : has_v4 ? 4 : has_v3 ? 3 : 2, level_named(limit));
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
    uint32_t level = level_within(getenv("CUZE_CPU_LEVEL"));
    current.level = smaller(level, 4);
    current.has_vnni = level == VNNI_LEVEL;
    const char *tensor_cores = getenv("CUZE_TENSOR_CORES");
    current.has_fast_tensor_cores = tensor_cores && strcmp(tensor_cores, "fast") == 0;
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
