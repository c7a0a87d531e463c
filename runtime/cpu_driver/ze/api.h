/* What all of the API's functions share: handles, checks of arguments, and Level Zero's conventions. */
#pragma once

#include "base/export.h"
#include "base/sizes.h"

#define ZE_SLOT(table, index, since) EXPORT ze_result_t
#include <cuze/level_zero.h>
#include <stdbool.h>

#define REQUIRE(condition, error)                                                                            \
    do {                                                                                                     \
        if (!(condition))                                                                                    \
            return ZE_RESULT_ERROR_##error;                                                                  \
    } while (0)
#define TRY(call)                                                                                            \
    do {                                                                                                     \
        ze_result_t result_ = (call);                                                                        \
        if (result_ != ZE_RESULT_SUCCESS)                                                                    \
            return result_;                                                                                  \
    } while (0)

/* Every handle starts with a tag, which its destruction clears. */
enum tag {
    DRIVER = 0x5a450001,
    DEVICE,
    CONTEXT,
    QUEUE,
    LIST,
    FENCE,
    POOL,
    EVENT,
    MODULE,
    LOG,
    KERNEL,
    PHYSICAL
};

#define REQUIRE_HANDLE(handle, kind) REQUIRE((handle) && (handle)->tag == (kind), INVALID_NULL_HANDLE)
#define REQUIRE_STRUCT(pointer, type)                                                                        \
    do {                                                                                                     \
        REQUIRE(pointer, INVALID_NULL_POINTER);                                                              \
        REQUIRE((pointer)->stype == ZE_STRUCTURE_TYPE_##type, INVALID_ARGUMENT);                             \
    } while (0)

#define MAKE_VERSION(major, minor) ((major) << 16 | (minor))
#define MAJOR_VERSION(version) ((version) >> 16)

/* How every structure with a type starts. */
typedef struct {
    ze_structure_type_t stype;
    const void *pNext;
} structure_head;

static inline const void *find_extension(const void *chain, ze_structure_type_t type) {
    const structure_head *link = chain;
    while (link && link->stype != type)
        link = link->pNext;
    return link;
}

/* For lists, a zero count asks for the size. Returns how many items to fill. */
static inline uint32_t items_wanted(uint32_t *count, const void *items, uint32_t available) {
    bool asking = !*count || !items;
    *count = asking ? available : smaller(*count, available);
    return asking ? 0 : *count;
}

static inline ze_result_t readiness(bool is_ready) {
    return is_ready ? ZE_RESULT_SUCCESS : ZE_RESULT_NOT_READY;
}
