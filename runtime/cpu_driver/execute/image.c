/* Loads a kernel's image and binds what it imports. */
#include "execute/image.h"

#include "base/sizes.h"

#include <cuze/descriptors.h>
#include <dlfcn.h>
#include <errno.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/mman.h>
#include <ucontext.h>

/* Beside our services, LLVM calls the C library for what the processor lacks, such as fused multiply-add. */
static void *find_import(const char *name, const service *services) {
    for (const service *each = services; each->name; each++)
        if (strcmp(name, each->name) == 0)
            return each->function;
    void *maths = CUZE_ABOVE_STREAMS(dlopen("libm.so.6", RTLD_NOW));
    return maths ? dlsym(maths, name) : NULL;
}

static const char *bind_imports(char *image, const cuze_image_header *header, const service *services) {
    const char *name = image + header->names;
    for (uint32_t i = 0; i < header->import_count; i++) {
        name += strlen(name) + 1;
        void *function = name < image + header->size ? find_import(name, services) : NULL;
        if (!function)
            return "the image imports an unknown function";
        memcpy(image + header->import_slots + i * sizeof function, &function, sizeof function);
    }
    return NULL;
}

static bool is_whole(const cuze_image_header *header, const uint8_t *source, size_t size) {
    if (size <= sizeof *header || header->magic != CUZE_IMAGE_MAGIC || header->size != size)
        return false;
    bool names_end = source[size - 1] == 0;
    size_t slots_end = header->import_slots + header->import_count * sizeof(void *);
    bool parts_fit = header->entry < size && header->names < size && slots_end <= size;
    return names_end && parts_fit && header->argument_size >= sizeof(cuze_launch_header);
}

static const char *seal(void *image, size_t size, bool is_native) {
    if (mprotect(image, size, is_native ? PROT_READ | PROT_EXEC : PROT_READ) == 0)
        return NULL;
    if (errno == ENOMEM)
        return "out of memory";
    return "this system forbids executable memory, which native code needs; allow it, or use the interpreter";
}

/* A filter that comes later makes the load itself fail, so one yes is enough. */
const char *why_no_native_code(void) {
    static atomic_bool was_allowed;
    if (was_allowed)
        return NULL;
    void *page = mmap(NULL, 1, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (page == MAP_FAILED)
        return "out of memory";
    const char *failure = seal(page, 1, true);
    munmap(page, 1);
    was_allowed = !failure;
    return failure;
}

const char *load_image(const uint8_t *source, size_t size, const service *services, kernel_code *code) {
    cuze_image_header header = {0};
    memcpy(&header, source, smaller(size, sizeof header));
    if (!is_whole(&header, source, size))
        return "this is not a whole image from cuze's compiler";
    char *image = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (image == MAP_FAILED)
        return "out of memory";
    memcpy(image, source, size);
    const char *failure = bind_imports(image, &header, services);
    bool is_native = !(header.flags & CUZE_IMAGE_INTERPRETED);
    if (!failure)
        failure = seal(image, size, is_native);
    if (failure) {
        munmap(image, size);
        return failure;
    }
    *code = (kernel_code){
        .header = (void *)image,
        .name = image + header.names,
        .entry = is_native ? (void *)(image + header.entry) : NULL,
    };
    return NULL;
}

void unload_image(kernel_code *code) {
    munmap((void *)code->header, code->header->size);
}

bool native_was_running(const kernel_code *code, const void *interrupted) {
    uintptr_t instruction = ((const ucontext_t *)interrupted)->uc_mcontext.gregs[REG_RIP];
    return instruction - (uintptr_t)code->header < code->header->size;
}
