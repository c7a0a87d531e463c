/* How much of the machine the process may use. */
#include <cuze/allowance.h>

#include "base/sizes.h"

#include <cuze/descriptors.h>
#include <sched.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

/* How the line of the unified hierarchy starts, in /proc/self/cgroup. */
#define UNIFIED "0::"

/* Returns how many of up to two numbers the file holds. */
static int read_numbers(const char *folder, const char *name, long long *first, long long *second) {
    char path[4200];
    snprintf(path, sizeof path, "/sys/fs/cgroup%s/%s", folder, name);
    FILE *file = CUZE_ABOVE_STREAMS(fopen(path, "re"));
    if (!file)
        return 0;
    int count = fscanf(file, "%lld %lld", first, second);
    fclose(file);
    return count;
}

static bool read_number(const char *folder, const char *name, long long *number) {
    long long unused;
    return read_numbers(folder, name, number, &unused) == 1;
}

static bool read_quota(const char *folder, long long *quota, long long *period) {
    if (read_numbers(folder, "cpu.max", quota, period) == 2)
        return true;
    return read_number(folder, "cpu/cpu.cfs_quota_us", quota) &&
           read_number(folder, "cpu/cpu.cfs_period_us", period);
}

static void apply_cgroup(const char *folder, cuze_allowance *allowed) {
    long long quota, period, bytes;
    if (read_quota(folder, &quota, &period) && quota > 0 && period > 0)
        allowed->processors = smaller(allowed->processors, units_in(quota, period));
    if (read_number(folder, "memory.max", &bytes) ||
        read_number(folder, "memory/memory.limit_in_bytes", &bytes))
        allowed->memory = smaller(allowed->memory, bytes);
}

/* A limit on any enclosing control group applies too. */
static void apply_cgroups(cuze_allowance *allowed) {
    char line[4096] = "";
    FILE *file = CUZE_ABOVE_STREAMS(fopen("/proc/self/cgroup", "re"));
    while (file && fgets(line, sizeof line, file) && strncmp(line, UNIFIED, strlen(UNIFIED)))
        line[0] = 0;
    if (file)
        fclose(file);
    line[strcspn(line, "\n")] = 0;
    for (char *slash; line[0] && (slash = strrchr(line, '/')); *slash = 0)
        apply_cgroup(line + strlen(UNIFIED), allowed);
    apply_cgroup("", allowed);
}

cuze_allowance cuze_machine_allowance(void) {
    cpu_set_t affinity;
    bool has_affinity = sched_getaffinity(getpid(), sizeof affinity, &affinity) == 0;
    cuze_allowance allowed = {
        .processors = has_affinity ? CPU_COUNT(&affinity) : sysconf(_SC_NPROCESSORS_ONLN),
        .memory = (uint64_t)sysconf(_SC_PHYS_PAGES) * PAGE,
    };
    apply_cgroups(&allowed);
    return allowed;
}
