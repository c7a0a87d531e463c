/* Recognises PyTorch. `cuze run` cannot, since any script may import it. */
#pragma once

#include <dlfcn.h>
#include <stdbool.h>

static inline bool cuze_has_pytorch(void) {
    void *library = dlmopen(LM_ID_BASE, "libc10_cuda.so", RTLD_LAZY | RTLD_NOLOAD);
    if (library)
        dlclose(library);
    return library;
}
