/* Reserved address ranges, and the physical memory that is mapped into them. */
#include "base/settings.h"
#include "ze/context.h"
#include "ze/device.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

enum { GRANULE = HUGE_PAGE, RESERVED = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE };

struct _ze_physical_mem_handle_t {
    enum tag tag;
    int file;
    size_t size;
};

static const int protections[] = {
    [ZE_MEMORY_ACCESS_ATTRIBUTE_NONE] = PROT_NONE,
    [ZE_MEMORY_ACCESS_ATTRIBUTE_READWRITE] = PROT_READ | PROT_WRITE,
    [ZE_MEMORY_ACCESS_ATTRIBUTE_READONLY] = PROT_READ,
};

ze_result_t zePhysicalMemCreate(ze_context_handle_t context, ze_device_handle_t device,
                                ze_physical_mem_desc_t *desc, ze_physical_mem_handle_t *memory) {
    REQUIRE_HANDLE(context, CONTEXT);
    REQUIRE_HANDLE(device, DEVICE);
    REQUIRE_STRUCT(desc, PHYSICAL_MEM_DESC);
    REQUIRE(memory, INVALID_NULL_POINTER);
    REQUIRE(desc->size && desc->size % PAGE == 0, UNSUPPORTED_SIZE);
    REQUIRE(desc->size <= driver_settings()->memory, OUT_OF_DEVICE_MEMORY);
    const ze_external_memory_import_fd_t *source =
        find_extension(desc->pNext, ZE_STRUCTURE_TYPE_EXTERNAL_MEMORY_IMPORT_FD);
    struct stat status;
    REQUIRE(!source || (fstat(source->fd, &status) == 0 && (size_t)status.st_size >= desc->size),
            INVALID_ARGUMENT);
    int file = source ? fcntl(source->fd, F_DUPFD_CLOEXEC, STDERR_FILENO + 1)
                      : memfd_create("cuze-physical", MFD_CLOEXEC);
    REQUIRE(file >= 0, OUT_OF_DEVICE_MEMORY);
    if ((!source && ftruncate(file, desc->size)) ||
        !(*memory = new_child(context, PHYSICAL, sizeof **memory))) {
        close(file);
        return ZE_RESULT_ERROR_OUT_OF_DEVICE_MEMORY;
    }
    (*memory)->file = file;
    (*memory)->size = desc->size;
    return ZE_RESULT_SUCCESS;
}

ze_result_t zePhysicalMemGetProperties(ze_context_handle_t context, ze_physical_mem_handle_t memory,
                                       ze_physical_mem_properties_t *properties) {
    REQUIRE_HANDLE(context, CONTEXT);
    REQUIRE_HANDLE(memory, PHYSICAL);
    REQUIRE_STRUCT(properties, PHYSICAL_MEM_PROPERTIES);
    properties->id = (uintptr_t)memory;
    properties->size = memory->size;
    ze_external_memory_export_fd_t *wanted =
        (void *)find_extension(properties->pNext, ZE_STRUCTURE_TYPE_EXTERNAL_MEMORY_EXPORT_FD);
    if (wanted)
        wanted->fd = memory->file;
    return ZE_RESULT_SUCCESS;
}

ze_result_t zePhysicalMemDestroy(ze_context_handle_t context, ze_physical_mem_handle_t memory) {
    REQUIRE_HANDLE(context, CONTEXT);
    REQUIRE_HANDLE(memory, PHYSICAL);
    close(memory->file);
    free_child(context, memory);
    return ZE_RESULT_SUCCESS;
}

static ze_result_t check_range(ze_context_handle_t context, const void *address, size_t size) {
    REQUIRE_HANDLE(context, CONTEXT);
    REQUIRE(address, INVALID_NULL_POINTER);
    REQUIRE(size, UNSUPPORTED_SIZE);
    REQUIRE(((uintptr_t)address | size) % PAGE == 0, UNSUPPORTED_ALIGNMENT);
    return ZE_RESULT_SUCCESS;
}

ze_result_t zeVirtualMemReserve(ze_context_handle_t context, const void *start, size_t size, void **address) {
    REQUIRE_HANDLE(context, CONTEXT);
    REQUIRE(address, INVALID_NULL_POINTER);
    REQUIRE(size && size % PAGE == 0 && size < SIZE_MAX / 2, UNSUPPORTED_SIZE);
    *address =
        start ? mmap((void *)start, size, PROT_NONE, RESERVED | MAP_FIXED_NOREPLACE, -1, 0) : MAP_FAILED;
    if (*address == MAP_FAILED) {
        char *area = mmap(NULL, size + GRANULE, PROT_NONE, RESERVED, -1, 0);
        REQUIRE(area != MAP_FAILED, OUT_OF_HOST_MEMORY);
        char *aligned = *address = (void *)round_up((uintptr_t)area, GRANULE);
        munmap(area, aligned - area);
        munmap(aligned + size, area + GRANULE - aligned);
    }
    context->children++;
    return ZE_RESULT_SUCCESS;
}

ze_result_t zeVirtualMemFree(ze_context_handle_t context, const void *address, size_t size) {
    TRY(check_range(context, address, size));
    REQUIRE(munmap((void *)address, size) == 0, INVALID_ARGUMENT);
    context->children--;
    return ZE_RESULT_SUCCESS;
}

ze_result_t zeVirtualMemMap(ze_context_handle_t context, const void *address, size_t size,
                            ze_physical_mem_handle_t memory, size_t offset, uint32_t access) {
    TRY(check_range(context, address, size));
    REQUIRE_HANDLE(memory, PHYSICAL);
    REQUIRE(access <= ZE_MEMORY_ACCESS_ATTRIBUTE_READONLY, INVALID_ENUMERATION);
    REQUIRE(offset <= memory->size && size <= memory->size - offset, UNSUPPORTED_SIZE);
    void *mapped =
        mmap((void *)address, size, protections[access], MAP_SHARED | MAP_FIXED, memory->file, offset);
    REQUIRE(mapped != MAP_FAILED, OUT_OF_HOST_MEMORY);
    return ZE_RESULT_SUCCESS;
}

ze_result_t zeVirtualMemUnmap(ze_context_handle_t context, const void *address, size_t size) {
    TRY(check_range(context, address, size));
    REQUIRE(mmap((void *)address, size, PROT_NONE, RESERVED | MAP_FIXED, -1, 0) != MAP_FAILED,
            OUT_OF_HOST_MEMORY);
    return ZE_RESULT_SUCCESS;
}

ze_result_t zeVirtualMemSetAccessAttribute(ze_context_handle_t context, const void *address, size_t size,
                                           uint32_t access) {
    TRY(check_range(context, address, size));
    REQUIRE(access <= ZE_MEMORY_ACCESS_ATTRIBUTE_READONLY, INVALID_ENUMERATION);
    REQUIRE(mprotect((void *)address, size, protections[access]) == 0, INVALID_ARGUMENT);
    return ZE_RESULT_SUCCESS;
}
