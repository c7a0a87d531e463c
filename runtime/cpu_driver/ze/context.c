/* Contexts, which count the objects that were made in them. */
#include "ze/context.h"

#include "ze/driver.h"

#include <stdlib.h>
#include <string.h>

ze_result_t zeContextCreate(ze_driver_handle_t driver, const ze_context_desc_t *desc,
                            ze_context_handle_t *context) {
    REQUIRE_HANDLE(driver, DRIVER);
    REQUIRE_STRUCT(desc, CONTEXT_DESC);
    REQUIRE(context, INVALID_NULL_POINTER);
    REQUIRE(*context = calloc(1, sizeof **context), OUT_OF_HOST_MEMORY);
    (*context)->tag = CONTEXT;
    return ZE_RESULT_SUCCESS;
}

ze_result_t zeContextDestroy(ze_context_handle_t context) {
    REQUIRE_HANDLE(context, CONTEXT);
    REQUIRE(!context->children, HANDLE_OBJECT_IN_USE);
    explicit_bzero(context, sizeof *context);
    free(context);
    return ZE_RESULT_SUCCESS;
}

void *new_child(ze_context_handle_t context, enum tag tag, size_t size) {
    enum tag *child = calloc(1, size);
    if (child) {
        *child = tag;
        context->children++;
    }
    return child;
}

void free_child(ze_context_handle_t context, void *child) {
    context->children--;
    explicit_bzero(child, sizeof(enum tag));
    free(child);
}
