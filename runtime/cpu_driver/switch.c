/* Stack switching. Compiled kernels switch warps with the same few instructions, inline. */
#include "execution.h"

#define FUNCTION(name) ".globl " #name "\n.hidden " #name "\n.type " #name ", @function\n" #name ":\n"
#define PUSH_SAVED "push %rbx; push %rbp; push %r12; push %r13; push %r14; push %r15\n"
#define POP_SAVED "pop %r15; pop %r14; pop %r13; pop %r12; pop %rbp; pop %rbx\n"

/* clang-format off */
__asm__(
    ".text\n"
    FUNCTION(switch_context)
    PUSH_SAVED
    "lea 1f(%rip), %rax; mov %rsp, (%rdi); mov %rax, 8(%rdi); mov %rsi, %rdi\n"
    FUNCTION(resume_context)
    "mov (%rdi), %rsp; mov 16(%rdi), %rbp; jmp *8(%rdi)\n"
    "1:" POP_SAVED "ret\n"

    /* Where a new warp starts. Whoever resumes a context leaves its address in the first argument. */
    FUNCTION(call_with_context)
    "call warp_main\n"

    /* Runs `exchange` on the spare stack, and continues from the stack pointer that it returns. */
    FUNCTION(exchange_stack)
    PUSH_SAVED
    "xchg %rsi, %rsp; call *%rdx; mov %rax, %rsp\n"
    POP_SAVED "ret\n");
/* clang-format on */
