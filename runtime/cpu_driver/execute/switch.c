/* Stack switching. */
#include "execute/switch.h"

#include <stddef.h>
#include <ucontext.h>

_Static_assert(offsetof(cuze_warp, stack_pointer) == 0 && offsetof(cuze_warp, resume) == 8 &&
                   offsetof(cuze_warp, frame_pointer) == 16,
               "the assembly here and in the header uses these offsets");

#define FUNCTION(name) ".globl " #name "\n.hidden " #name "\n.type " #name ", @function\n" #name ":\n"
#define PUSH_SAVED "push %rbx; push %rbp; push %r12; push %r13; push %r14; push %r15\n"
#define POP_SAVED "pop %r15; pop %r14; pop %r13; pop %r12; pop %rbp; pop %rbx\n"

/* clang-format off */
__asm__(
    ".text\n"
    FUNCTION(switch_context)
    PUSH_SAVED
    "lea 1f(%rip), %rax; mov %rsp, (%rdi); mov %rax, 8(%rdi); mov %rsi, %rdi\n"
    "mov (%rdi), %rsp; mov 16(%rdi), %rbp; jmp *8(%rdi)\n"
    "1:" POP_SAVED "ret\n"

    FUNCTION(exchange_stack)
    PUSH_SAVED
    "xchg %rsi, %rsp; call *%rdx; mov %rax, %rsp\n"
    POP_SAVED "ret\n");
/* clang-format on */

void resume_after_signal(void *interrupted, cuze_warp *to) {
    greg_t *registers = ((ucontext_t *)interrupted)->uc_mcontext.gregs;
    registers[REG_RSP] = to->stack_pointer;
    registers[REG_RBP] = to->frame_pointer;
    registers[REG_RIP] = to->resume;
    registers[REG_RDI] = (greg_t)to;
}
