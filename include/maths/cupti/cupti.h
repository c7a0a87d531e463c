/* The part of CUPTI's interface that describes the library itself. */
#pragma once

#include <stdint.h>

typedef enum {
    CUPTI_SUCCESS,
    CUPTI_ERROR_INVALID_PARAMETER,
    CUPTI_ERROR_NOT_INITIALIZED = 15,
    CUPTI_ERROR_NOT_SUPPORTED = 27,
    CUPTI_ERROR_UNKNOWN = 999,
} CUptiResult;

CUptiResult cuptiGetVersion(uint32_t *version);
CUptiResult cuptiGetResultString(CUptiResult result, const char **text);
CUptiResult cuptiGetErrorMessage(CUptiResult result, const char **text);
