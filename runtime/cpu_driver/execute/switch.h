/* Stack switching. Compiled kernels switch warps with the same few instructions, inline. Whoever resumes a
 * context leaves its address in the first argument. */
#pragma once

#include <cuze/kernel_abi.h>

/* Makes a context that calls `start` with itself, on an empty stack. `start` must not return. */
static inline void prepare_context(cuze_warp *context, char *stack_top, void (*start)(cuze_warp *)) {
    context->stack_pointer = (uintptr_t)stack_top - sizeof(void *); /* as if a call had pushed its origin */
    context->resume = (uintptr_t)start;
}

void switch_context(cuze_warp *from, cuze_warp *to);

/* Inline, since a call that never returns makes the processor mispredict the returns that follow. */
static inline __attribute__((always_inline)) _Noreturn void resume_context(cuze_warp *to) {
    __asm__ volatile("mov (%0), %%rsp; mov 16(%0), %%rbp; jmp *8(%0)" : : "D"(to) : "memory");
    __builtin_unreachable();
}

/* Makes a signal handler, which was given `interrupted`, return to `to`. */
void resume_after_signal(void *interrupted, cuze_warp *to);

/* Runs `exchange` on a spare stack, and continues from the stack pointer that it returns. */
typedef char *stack_exchange(cuze_warp *context, char *stack_pointer);
void exchange_stack(cuze_warp *context, char *spare_top, stack_exchange *exchange);
