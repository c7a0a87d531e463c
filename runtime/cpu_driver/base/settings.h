/* What the environment and the machine decide about the driver. The runtime validates the variables. */
#pragma once

#include "base/profile.h"

enum { MAX_THREADS = 1024, MAX_DEVICES = 16 };

typedef struct {
    profile profile;
    const char *missing_profile; /* the name that was asked for, if nothing describes it */
    uint32_t threads, devices;
    uint32_t multiprocessors; /* as reported; the threads share their work */
    uint32_t level;           /* of x86-64, for the interpreter and the tuned routines */
    bool has_vnni, has_fast_tensor_cores;
    uint64_t memory;
    bool spirv;
    const char *opencl_library;
} settings;

const settings *driver_settings(void);

/* How many blocks may wait for each other. A device with clusters shows more processors than a few threads.
 */
static inline uint32_t most_resident_groups(void) {
    enum { PER_PROCESSOR = 32, FEWEST_PROCESSORS = 16 };
    uint32_t count = driver_settings()->multiprocessors;
    return PER_PROCESSOR * (count < FEWEST_PROCESSORS ? FEWEST_PROCESSORS : count);
}
