/* Recognises PyTorch. `cuze run` cannot, since any script may import it. */
#pragma once

#include <link.h>
#include <stdbool.h>
#include <string.h>

/* As a callback of dl_iterate_phdr, it runs while the loader's lists cannot change. */
static inline int cuze_find_pytorch(struct dl_phdr_info *info __attribute__((unused)),
                                    size_t size __attribute__((unused)), void *found) {
    for (const struct link_map *each = _r_debug.r_map; each; each = each->l_next)
        *(bool *)found |= strstr(each->l_name, "libc10_cuda.so") != NULL;
    return 1;
}

/* Among the program's libraries. A dlopen would search files, and so take the number of a closed stream. */
static inline bool cuze_has_pytorch(void) {
    bool found = false;
    dl_iterate_phdr(cuze_find_pytorch, &found);
    return found;
}
