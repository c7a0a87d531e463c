/* The driver: its start, its version, and its list of devices. */
#pragma once

#include "ze/api.h"

struct _ze_driver_handle_t {
    enum tag tag;
};

uint32_t api_version(void);
void note_loader_version(uint32_t version);
