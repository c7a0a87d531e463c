/* Modules and their build logs. */
#include "ze/module.h"

#include "base/settings.h"
#include "interpret/interpreter.h"
#include "opencl/opencl.h"
#include "schedule/services.h"
#include "schedule/tiers.h"
#include "ze/context.h"
#include "ze/device.h"

#include <stdlib.h>
#include <string.h>

struct _ze_module_build_log_handle_t {
    enum tag tag;
    char *text;
};

static bool load_native(ze_module_handle_t module, const ze_module_desc_t *desc, char **log) {
    const char *failure = "this device takes no SPIR-V";
    if (desc->format == ZE_MODULE_FORMAT_NATIVE)
        failure = load_image(desc->pInputModule, desc->inputSize, kernel_services, &module->code);
    if (failure) {
        *log = strdup(failure);
    } else if (!module->code.entry) {
        module->code.entry = interpret_kernel;
        watch_code(&module->code, desc->pBuildFlags);
    }
    return !failure;
}

static ze_result_t build(ze_module_handle_t module, const ze_module_desc_t *desc, char **log) {
    bool is_spirv = desc->format == ZE_MODULE_FORMAT_IL_SPIRV, built;
    if (driver_settings()->spirv) {
        module->program = opencl_build(desc->pInputModule, desc->inputSize, is_spirv, desc->pBuildFlags, log);
        built = module->program;
    } else {
        built = load_native(module, desc, log);
    }
    if (built)
        return ZE_RESULT_SUCCESS;
    return is_spirv ? ZE_RESULT_ERROR_MODULE_BUILD_FAILURE : ZE_RESULT_ERROR_INVALID_NATIVE_BINARY;
}

ze_result_t zeModuleCreate(ze_context_handle_t context, ze_device_handle_t device,
                           const ze_module_desc_t *desc, ze_module_handle_t *module,
                           ze_module_build_log_handle_t *log) {
    REQUIRE_HANDLE(context, CONTEXT);
    REQUIRE_HANDLE(device, DEVICE);
    REQUIRE_STRUCT(desc, MODULE_DESC);
    REQUIRE(module && desc->pInputModule, INVALID_NULL_POINTER);
    REQUIRE(desc->inputSize, INVALID_SIZE);
    REQUIRE(desc->format <= ZE_MODULE_FORMAT_NATIVE, INVALID_ENUMERATION);
    ze_module_handle_t created = new_child(context, MODULE, sizeof *created);
    REQUIRE(created, OUT_OF_HOST_MEMORY);
    created->context = context;
    char *text = NULL;
    ze_result_t result = build(created, desc, &text);
    if (log && (*log = malloc(sizeof **log)))
        **log = (struct _ze_module_build_log_handle_t){.tag = LOG, .text = text};
    else
        free(text);
    if (result == ZE_RESULT_SUCCESS)
        *module = created;
    else
        free_child(context, created);
    return result;
}

ze_result_t zeModuleDestroy(ze_module_handle_t module) {
    REQUIRE_HANDLE(module, MODULE);
    REQUIRE(!module->kernels, HANDLE_OBJECT_IN_USE);
    stop_watching(&module->code);
    if (module->program)
        opencl_release_program(module->program);
    else
        unload_image(&module->code);
    free_child(module->context, module);
    return ZE_RESULT_SUCCESS;
}

static void hand_out(const void *content, size_t length, size_t *size, void *buffer) {
    if (buffer)
        memcpy(buffer, content, smaller(*size, length));
    else
        *size = length;
}

ze_result_t zeModuleGetNativeBinary(ze_module_handle_t module, size_t *size, uint8_t *binary) {
    REQUIRE_HANDLE(module, MODULE);
    REQUIRE(size, INVALID_NULL_POINTER);
    if (module->program)
        opencl_binary(module->program, size, binary);
    else
        hand_out(module->code.header, module->code.header->size, size, binary);
    return ZE_RESULT_SUCCESS;
}

ze_result_t zeModuleBuildLogGetString(ze_module_build_log_handle_t log, size_t *size, char *text) {
    REQUIRE_HANDLE(log, LOG);
    REQUIRE(size, INVALID_NULL_POINTER);
    const char *content = log->text ? log->text : "";
    hand_out(content, strlen(content) + 1, size, text);
    return ZE_RESULT_SUCCESS;
}

ze_result_t zeModuleBuildLogDestroy(ze_module_build_log_handle_t log) {
    REQUIRE_HANDLE(log, LOG);
    free(log->text);
    explicit_bzero(log, sizeof *log);
    free(log);
    return ZE_RESULT_SUCCESS;
}
