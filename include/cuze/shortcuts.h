/* Calls that Python has answered once, and that the front may repeat by itself until Python withdraws them.
 */
#pragma once

#include <stdint.h>

enum { CUZE_SHORTCUT_ANSWER = 1, CUZE_SHORTCUT_LAUNCH = 2, CUZE_SHORTCUT_WAIT = 3, CUZE_MOST_SHORTCUTS = 24 };

typedef struct {
    uint32_t kind;
    uint32_t compared; /* a bit for each argument that must be as in the first call */
    /* An answer is stored through one of the arguments. */
    uint32_t answer_place, answer_size;
    /* A launch copies each parameter, given as an offset and a size, into its argument block. */
    uintptr_t kernel;
    char *block;
    uint32_t *layout;
    uint32_t block_size, parameter_count;
    /* The front fills these in. */
    int index;
    uint64_t answer, words[11];
} cuze_shortcut;

/* Launches and waits are all for one stream. */
typedef struct {
    uint32_t count;
    uint32_t is_offered; /* whether Python has filled in one more row, for the call that is returning */
    uint32_t launched;   /* since Python last looked */
    uint32_t allowance;
    uintptr_t list, event;
    uint32_t *fault, *log_reserved, *log_consumed;
    uintptr_t zeKernelSetArgumentValue, zeCommandListAppendLaunchKernel;
    uintptr_t zeCommandListAppendBarrier, zeEventHostSynchronize;
    cuze_shortcut rows[CUZE_MOST_SHORTCUTS];
} cuze_shortcuts;
