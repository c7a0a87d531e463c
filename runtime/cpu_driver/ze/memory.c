/* Host, device and shared allocations, and sharing them with other processes. */
#include "base/settings.h"
#include "opencl/discrete.h"
#include "ze/context.h"
#include "ze/device.h"
#include "ze/heap.h"

#include <fcntl.h>
#include <pthread.h>
#include <search.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    char *address;
    size_t size, alignment;
    ze_context_handle_t context;
    bool imported;
    int file; /* backs an allocation that was shared with other processes; otherwise 0 */
} allocation;

typedef struct {
    uint64_t process, file, inode, size;
} shared_handle;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static void *allocations;
static size_t used;

static int by_address(const void *left, const void *right) {
    const char *a = ((const allocation *)left)->address, *b = ((const allocation *)right)->address;
    return (a > b) - (a < b);
}

static allocation *find(ze_context_handle_t context, const void *address) {
    allocation **node = tfind(&(allocation){.address = (char *)address}, &allocations, by_address);
    return node && (*node)->context == context ? *node : NULL;
}

static void release(const allocation *memory) {
    size_t pages = round_up(memory->size, PAGE);
    if (memory->imported) {
        munmap(memory->address, pages);
        return;
    }
    discrete_disown(memory->address);
    if (memory->file) {
        mmap(memory->address, pages, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED, -1, 0);
        close(memory->file);
    }
    heap_free(memory->address, memory->size, memory->alignment);
    used -= memory->size;
}

/* Called with the lock held. */
static bool remember(allocation memory) {
    allocation *kept = malloc(sizeof *kept);
    if (kept)
        *kept = memory;
    if (kept && tsearch(kept, &allocations, by_address)) {
        memory.context->children++;
        return true;
    }
    free(kept);
    release(&memory);
    return false;
}

/* Called with the lock held. */
static bool find_room(allocation *memory, bool on_device) {
    if (memory->size > driver_settings()->memory - used)
        return false;
    memory->address = heap_allocate(memory->size, memory->alignment);
    if (!memory->address)
        return false;
    used += memory->size;
    if (!on_device || discrete_adopt(memory->address, memory->size))
        return true;
    release(memory);
    return false;
}

/* Device memory has pages of its own, so that it can be hidden, or shared later. */
static ze_result_t allocate(ze_context_handle_t context, const void *extensions, size_t size,
                            size_t alignment, bool on_device, void **address) {
    REQUIRE_HANDLE(context, CONTEXT);
    REQUIRE(address, INVALID_NULL_POINTER);
    bool relaxed = find_extension(extensions, ZE_STRUCTURE_TYPE_RELAXED_ALLOCATION_LIMITS_EXP_DESC);
    REQUIRE(size && (relaxed || size <= driver_settings()->profile.max_allocation), UNSUPPORTED_SIZE);
    REQUIRE(!(alignment & (alignment - 1)), UNSUPPORTED_ALIGNMENT);
    allocation memory = {.size = size, .alignment = alignment, .context = context};
    if (on_device)
        memory.alignment = larger(alignment, PAGE);
    pthread_mutex_lock(&lock);
    bool done = find_room(&memory, on_device) && remember(memory);
    pthread_mutex_unlock(&lock);
    *address = done ? memory.address : NULL;
    if (done)
        return ZE_RESULT_SUCCESS;
    return on_device ? ZE_RESULT_ERROR_OUT_OF_DEVICE_MEMORY : ZE_RESULT_ERROR_OUT_OF_HOST_MEMORY;
}

ze_result_t zeMemAllocHost(ze_context_handle_t context, const ze_host_mem_alloc_desc_t *desc, size_t size,
                           size_t alignment, void **address) {
    REQUIRE_STRUCT(desc, HOST_MEM_ALLOC_DESC);
    return allocate(context, desc->pNext, size, alignment, false, address);
}

ze_result_t zeMemAllocDevice(ze_context_handle_t context, const ze_device_mem_alloc_desc_t *desc, size_t size,
                             size_t alignment, ze_device_handle_t device, void **address) {
    REQUIRE_STRUCT(desc, DEVICE_MEM_ALLOC_DESC);
    REQUIRE_HANDLE(device, DEVICE);
    return allocate(context, desc->pNext, size, alignment, true, address);
}

ze_result_t zeMemAllocShared(ze_context_handle_t context, const ze_device_mem_alloc_desc_t *device_desc,
                             const ze_host_mem_alloc_desc_t *host_desc, size_t size, size_t alignment,
                             ze_device_handle_t device, void **address) {
    REQUIRE_STRUCT(device_desc, DEVICE_MEM_ALLOC_DESC);
    REQUIRE_STRUCT(host_desc, HOST_MEM_ALLOC_DESC);
    REQUIRE(!device || device->tag == DEVICE, INVALID_NULL_HANDLE);
    return allocate(context, device_desc->pNext, size, alignment, false, address);
}

static ze_result_t forget(ze_context_handle_t context, const void *address, bool imported) {
    REQUIRE_HANDLE(context, CONTEXT);
    REQUIRE(address, INVALID_NULL_POINTER);
    pthread_mutex_lock(&lock);
    allocation *memory = find(context, address);
    bool known = memory && memory->imported == imported;
    if (known) {
        tdelete(memory, &allocations, by_address);
        release(memory);
        free(memory);
        context->children--;
    }
    pthread_mutex_unlock(&lock);
    return known ? ZE_RESULT_SUCCESS : ZE_RESULT_ERROR_INVALID_ARGUMENT;
}

ze_result_t zeMemFree(ze_context_handle_t context, void *address) {
    return forget(context, address, false);
}

ze_result_t zeContextMakeMemoryResident(ze_context_handle_t context, ze_device_handle_t device, void *address,
                                        size_t size) {
    REQUIRE_HANDLE(context, CONTEXT);
    REQUIRE_HANDLE(device, DEVICE);
    REQUIRE(address, INVALID_NULL_POINTER);
    REQUIRE(size, INVALID_SIZE);
    return ZE_RESULT_SUCCESS;
}

static bool write_all(int file, const char *bytes, size_t size) {
    size_t done = 0;
    for (ssize_t count; done < size && (count = write(file, bytes + done, size - done)) > 0;)
        done += count;
    return done == size;
}

/* Moves the contents into a file that is mapped in their place. No command may be using them. */
static bool move_to_file(allocation *memory) {
    size_t pages = round_up(memory->size, PAGE);
    int file = memfd_create("cuze-ipc", MFD_CLOEXEC);
    discrete_expose();
    if (file > 0 && write_all(file, memory->address, pages) &&
        mmap(memory->address, pages, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_FIXED, file, 0) != MAP_FAILED)
        memory->file = file;
    else if (file >= 0)
        close(file);
    discrete_hide();
    return memory->file;
}

ze_result_t zeMemGetIpcHandle(ze_context_handle_t context, const void *address, ze_ipc_mem_handle_t *handle) {
    REQUIRE_HANDLE(context, CONTEXT);
    REQUIRE(address && handle, INVALID_NULL_POINTER);
    struct stat status;
    pthread_mutex_lock(&lock);
    allocation *memory = find(context, address);
    bool shared = memory && !memory->imported && memory->alignment >= PAGE &&
                  (memory->file || move_to_file(memory)) && fstat(memory->file, &status) == 0;
    if (shared) {
        shared_handle made = {
            .process = getpid(), .file = memory->file, .inode = status.st_ino, .size = memory->size};
        memset(handle, 0, sizeof *handle);
        memcpy(handle, &made, sizeof made);
    }
    pthread_mutex_unlock(&lock);
    return shared ? ZE_RESULT_SUCCESS : ZE_RESULT_ERROR_INVALID_ARGUMENT;
}

ze_result_t zeMemOpenIpcHandle(ze_context_handle_t context, ze_device_handle_t device,
                               ze_ipc_mem_handle_t handle, uint32_t flags, void **address) {
    REQUIRE_HANDLE(context, CONTEXT);
    REQUIRE_HANDLE(device, DEVICE);
    REQUIRE(address, INVALID_NULL_POINTER);
    REQUIRE(flags <= (ZE_IPC_MEMORY_FLAG_BIAS_CACHED | ZE_IPC_MEMORY_FLAG_BIAS_UNCACHED),
            INVALID_ENUMERATION);
    shared_handle source;
    memcpy(&source, &handle, sizeof source);
    char path[64];
    snprintf(path, sizeof path, "/proc/%lu/fd/%lu", source.process, source.file);
    struct stat status;
    REQUIRE(stat(path, &status) == 0 && status.st_ino == source.inode &&
                (uint64_t)status.st_size >= source.size,
            INVALID_ARGUMENT);
    int file = open(path, O_RDWR | O_CLOEXEC);
    *address = mmap(NULL, source.size, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    close(file);
    REQUIRE(*address != MAP_FAILED, INVALID_ARGUMENT);
    allocation memory = {
        .address = *address,
        .size = source.size,
        .alignment = PAGE,
        .context = context,
        .imported = true,
    };
    pthread_mutex_lock(&lock);
    bool done = remember(memory);
    pthread_mutex_unlock(&lock);
    return done ? ZE_RESULT_SUCCESS : ZE_RESULT_ERROR_OUT_OF_HOST_MEMORY;
}

ze_result_t zeMemCloseIpcHandle(ze_context_handle_t context, const void *address) {
    return forget(context, address, true);
}
