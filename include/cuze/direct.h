/* Entry points that C may answer without Python. Python fills a library's table, which has a row for each. */
#pragma once

#include <stdint.h>

/* In place of a status: nothing that matters was done, and the call goes to Python. */
enum { CUZE_DECLINED = -1 };

/* `options` say which of the entry points that share a function was called. */
typedef int (*cuze_direct_function)(const uint64_t *words, uint32_t options);

typedef struct {
    cuze_direct_function function; /* written last; null while there is none */
    uint32_t options;
} cuze_direct_row;
