/* A device and its properties. */
#pragma once

#include "ze/api.h"

struct _ze_device_handle_t {
    enum tag tag;
    uint32_t ordinal;
};
