/* Loads a native image and binds what it imports. */
#include "execution.h"

#include <dlfcn.h>
#include <sys/mman.h>

/* Beside our services, LLVM calls the C library for what the processor lacks, such as fused multiply-add. */
static void *find_import(const char *name) {
    static const struct {
        const char *name;
        void *function;
    } services[] = {{"cuze_abort", cuze_abort}, {"cuze_barrier", cuze_barrier}, {"cuze_check", cuze_check},
                    {"cuze_meet", cuze_meet},   {"cuze_spin", cuze_spin},       {"cuze_clock", now}};
    for (size_t i = 0; i < sizeof services / sizeof *services; i++)
        if (strcmp(name, services[i].name) == 0)
            return services[i].function;
    void *maths = dlopen("libm.so.6", RTLD_NOW);
    return maths ? dlsym(maths, name) : NULL;
}

static const char *bind_imports(char *image, const cuze_image_header *header) {
    const char *name = image + header->names;
    for (uint32_t i = 0; i < header->import_count; i++) {
        name += strlen(name) + 1;
        void *function = name < image + header->size ? find_import(name) : NULL;
        if (!function)
            return "the image imports an unknown function";
        memcpy(image + header->import_slots + i * sizeof function, &function, sizeof function);
    }
    return NULL;
}

/* Returns the reason for a failure, or null. */
const char *native_load(const uint8_t *source, size_t size, native_code *code) {
    cuze_image_header header = {0};
    memcpy(&header, source, smaller(size, sizeof header));
    if (size <= sizeof header || header.magic != CUZE_IMAGE_MAGIC || header.size != size ||
        source[size - 1] || header.entry >= size || header.names >= size ||
        header.import_slots + 8ull * header.import_count > size ||
        header.argument_size < sizeof(cuze_launch_header))
        return "this is not a whole image from cuze's compiler";
    char *image = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (image == MAP_FAILED)
        return "out of memory";
    const char *failure = bind_imports(memcpy(image, source, size), &header);
    if (!failure && mprotect(image, size, PROT_READ | PROT_EXEC))
        failure = "this system forbids executable memory";
    if (failure)
        munmap(image, size);
    else
        *code = (native_code){(void *)image, image + header.names, (void *)(image + header.entry)};
    return failure;
}

void native_unload(native_code *code) {
    munmap((void *)code->header, code->header->size);
}
