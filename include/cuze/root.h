/* What the root library offers within Python's namespace. The symbols are null in an ordinary Python. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Hides this thread from valgrind and the sanitizers, in pairs. A call from the program is hidden already.
 */
void cuze_hide_thread(bool is_hidden) __attribute__((weak));

/* Runs a function of the program's in their sight, from a hidden thread. */
typedef void cuze_callback(uintptr_t, uintptr_t, uintptr_t);
void cuze_run_in_sight(cuze_callback *function, uintptr_t a, uintptr_t b, uintptr_t c) __attribute__((weak));
