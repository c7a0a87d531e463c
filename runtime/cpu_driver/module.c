/* Modules, their build logs, and kernels. A kernel takes two arguments: a block of bytes, and shared memory.
 */
#include "driver.h"

struct _ze_module_handle_t {
    enum tag tag;
    ze_context_handle_t context;
    atomic_uint users; /* kernels */
    native_code native;
    void *program;
};

struct _ze_module_build_log_handle_t {
    enum tag tag;
    char *text;
};

struct _ze_kernel_handle_t {
    enum tag tag;
    ze_module_handle_t module;
    atomic_uint users; /* commands */
    void *opencl;
    uint32_t group_size, shared_size, argument_size, indirect_access;
    char *arguments;
};

static ze_result_t build(ze_module_handle_t module, const ze_module_desc_t *desc, char **log) {
    const char *failure = "this device takes no SPIR-V";
    if (driver_settings()->spirv) {
        if ((module->program = opencl_build(desc, log)))
            return ZE_RESULT_SUCCESS;
    } else {
        if (desc->format == ZE_MODULE_FORMAT_NATIVE &&
            !(failure = native_load(desc->pInputModule, desc->inputSize, &module->native)))
            return ZE_RESULT_SUCCESS;
        *log = strdup(failure);
    }
    return desc->format == ZE_MODULE_FORMAT_NATIVE ? ZE_RESULT_ERROR_INVALID_NATIVE_BINARY
                                                   : ZE_RESULT_ERROR_MODULE_BUILD_FAILURE;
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
        **log = (struct _ze_module_build_log_handle_t){LOG, text};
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
    REQUIRE(!module->users, HANDLE_OBJECT_IN_USE);
    if (module->program)
        opencl_release(module->program, NULL);
    else
        native_unload(&module->native);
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
        hand_out(module->native.header, module->native.header->size, size, binary);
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

ze_result_t zeKernelCreate(ze_module_handle_t module, const ze_kernel_desc_t *desc,
                           ze_kernel_handle_t *kernel) {
    REQUIRE_HANDLE(module, MODULE);
    REQUIRE_STRUCT(desc, KERNEL_DESC);
    REQUIRE(kernel && desc->pKernelName, INVALID_NULL_POINTER);
    void *opencl = module->program ? opencl_kernel(module->program, desc->pKernelName) : NULL;
    REQUIRE(module->program ? opencl != NULL : !strcmp(module->native.name, desc->pKernelName),
            INVALID_KERNEL_NAME);
    REQUIRE(*kernel = new_child(module->context, KERNEL, sizeof **kernel), OUT_OF_HOST_MEMORY);
    (*kernel)->module = module;
    (*kernel)->opencl = opencl;
    module->users++;
    return ZE_RESULT_SUCCESS;
}

ze_result_t zeKernelDestroy(ze_kernel_handle_t kernel) {
    REQUIRE_HANDLE(kernel, KERNEL);
    REQUIRE(!kernel->users, HANDLE_OBJECT_IN_USE);
    if (kernel->opencl)
        opencl_release(NULL, kernel->opencl);
    free(kernel->arguments);
    kernel->module->users--;
    free_child(kernel->module->context, kernel);
    return ZE_RESULT_SUCCESS;
}

ze_result_t zeKernelSetGroupSize(ze_kernel_handle_t kernel, uint32_t x, uint32_t y, uint32_t z) {
    REQUIRE_HANDLE(kernel, KERNEL);
    REQUIRE(x && x <= MAX_GROUP_SIZE && y == 1 && z == 1, INVALID_GROUP_SIZE_DIMENSION);
    kernel->group_size = x;
    return ZE_RESULT_SUCCESS;
}

ze_result_t zeKernelSetArgumentValue(ze_kernel_handle_t kernel, uint32_t index, size_t size,
                                     const void *value) {
    const profile *limits = driver_settings()->profile;
    REQUIRE_HANDLE(kernel, KERNEL);
    REQUIRE(index <= 1, INVALID_KERNEL_ARGUMENT_INDEX);
    REQUIRE(size && size <= UINT32_MAX && !value == (index == 1), INVALID_KERNEL_ARGUMENT_SIZE);
    if (index == 1) {
        kernel->shared_size = size;
        return ZE_RESULT_SUCCESS;
    }
    REQUIRE(size + sizeof(void *) <= limits->argument_size, INVALID_KERNEL_ARGUMENT_SIZE);
    REQUIRE(kernel->opencl || size == kernel->module->native.header->argument_size,
            INVALID_KERNEL_ARGUMENT_SIZE);
    char *copy = size == kernel->argument_size ? kernel->arguments : realloc(kernel->arguments, size);
    REQUIRE(copy, OUT_OF_HOST_MEMORY);
    kernel->arguments = memcpy(copy, value, size);
    kernel->argument_size = size;
    return ZE_RESULT_SUCCESS;
}

ze_result_t zeKernelSetIndirectAccess(ze_kernel_handle_t kernel, uint32_t flags) {
    REQUIRE_HANDLE(kernel, KERNEL);
    REQUIRE(flags <= 7, INVALID_ENUMERATION);
    kernel->indirect_access = flags;
    return ZE_RESULT_SUCCESS;
}

ze_result_t zeKernelGetProperties(ze_kernel_handle_t kernel, ze_kernel_properties_t *properties) {
    REQUIRE_HANDLE(kernel, KERNEL);
    REQUIRE_STRUCT(properties, KERNEL_PROPERTIES);
    *properties = (ze_kernel_properties_t){properties->stype,     properties->pNext,
                                           .numKernelArgs = 2,    .requiredSubgroupSize = 32,
                                           .maxSubgroupSize = 32, .maxNumSubgroups = MAX_GROUP_SIZE / 32};
    return ZE_RESULT_SUCCESS;
}

/* Intel's OpenCL runtime promises no more than one running group. */
ze_result_t zeKernelSuggestMaxCooperativeGroupCount(ze_kernel_handle_t kernel, uint32_t *count) {
    REQUIRE_HANDLE(kernel, KERNEL);
    REQUIRE(count, INVALID_NULL_POINTER);
    REQUIRE(kernel->group_size, INVALID_GROUP_SIZE_DIMENSION);
    *count = kernel->opencl ? 1 : driver_settings()->threads * RESIDENT_GROUPS_PER_THREAD;
    return ZE_RESULT_SUCCESS;
}

ze_result_t kernel_prepare(ze_kernel_handle_t kernel, const ze_group_count_t *groups, launch *prepared) {
    REQUIRE_HANDLE(kernel, KERNEL);
    REQUIRE(groups, INVALID_NULL_POINTER);
    REQUIRE(kernel->group_size, INVALID_GROUP_SIZE_DIMENSION);
    REQUIRE(kernel->argument_size && kernel->shared_size, INVALID_KERNEL_ARGUMENT_SIZE);
    REQUIRE(kernel->shared_size <= driver_settings()->profile->shared_size, OUT_OF_DEVICE_MEMORY);
    /* Pointers arrive as integers; without these flags a GPU would find their memory not resident. */
    REQUIRE(kernel->indirect_access == 7, INVALID_ARGUMENT);
    *prepared = (launch){kernel->opencl ? NULL : &kernel->module->native,
                         kernel->opencl,
                         &kernel->users,
                         {groups->groupCountX, groups->groupCountY, groups->groupCountZ},
                         kernel->group_size,
                         kernel->shared_size,
                         kernel->argument_size,
                         false,
                         kernel->arguments};
    return ZE_RESULT_SUCCESS;
}
