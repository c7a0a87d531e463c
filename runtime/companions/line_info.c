/* Makes NVRTC and nvJitLink keep the PTX in the cubins that they write, by adding their option -lineinfo.
 * The cubins stay valid and as fast on an NVIDIA GPU, so a client may cache them. */
#include <dlfcn.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define EXPORT __attribute__((visibility("default")))

/* nvrtcCompileProgram and nvJitLinkCreate both have this form. */
typedef int takes_options(void *subject, int count, const char *const *options);
typedef void *finder(void *library, const char *name);

/* NVRTC_ERROR_INVALID_INPUT and NVJITLINK_ERROR_INVALID_INPUT. */
enum { INVALID_INPUT = 3 };

static bool lacks_ptx(int count, const char *const *options) {
    static const char *const enough[] = {"-lineinfo", "--generate-line-info", "-G", "--device-debug", "-g",
                                         "-ptx"};
    bool wants_machine_code = false;
    for (int i = 0; options && i < count; i++) {
        if (!options[i])
            return false;
        wants_machine_code |= strstr(options[i], "sm_") != NULL;
        for (size_t k = 0; k < sizeof enough / sizeof *enough; k++)
            if (strcmp(options[i], enough[k]) == 0)
                return false;
    }
    return wants_machine_code;
}

static int with_line_info(takes_options *real, void *subject, int count, const char *const *options) {
    const char **more = lacks_ptx(count, options) ? calloc(count + 1u, sizeof *more) : NULL;
    if (!more)
        return real(subject, count, options);
    memcpy(more, options, count * sizeof *more);
    more[count] = "-lineinfo";
    int status = real(subject, count + 1, more);
    free(more);
    return status;
}

static finder *real_dlsym(void) {
    static _Atomic(finder *) found;
    if (!found)
        found = (finder *)dlvsym(RTLD_NEXT, "dlsym", "GLIBC_2.2.5");
    return found;
}

static bool is_ours(void *address) {
    Dl_info own, other;
    return dladdr((void *)is_ours, &own) && dladdr(address, &other) && own.dli_fbase == other.dli_fbase;
}

/* What the caller would have bound to without us. A Python extension's dependencies are not global. */
static takes_options *hidden_by_us(const char *name, void *caller) {
    Dl_info info;
    void *function = real_dlsym()(RTLD_NEXT, name);
    void *library =
        !function && dladdr(caller, &info) ? dlopen(info.dli_fname, RTLD_LAZY | RTLD_NOLOAD) : NULL;
    if (library) {
        function = real_dlsym()(library, name);
        dlclose(library);
    }
    return function && !is_ours(function) ? function : real_dlsym()(RTLD_NEXT, name);
}

static int call_linked(const char *name, void *caller, void *subject, int count, const char *const *options) {
    takes_options *real = hidden_by_us(name, caller);
    if (!real)
        fprintf(stderr, "cuze: %s was called, but its library is not loaded; link the caller to it\n", name);
    return real ? with_line_info(real, subject, count, options) : INVALID_INPUT;
}

#define EACH_DIGIT(X, p) X(p##0) X(p##1) X(p##2) X(p##3) X(p##4) X(p##5) X(p##6) X(p##7) X(p##8) X(p##9)

/* For clients that link the libraries. nvJitLink's header appends its version to the name. */
#define LINKED(name)                                                                                         \
    EXPORT int name(void *subject, int count, const char *const *options) {                                  \
        return call_linked(#name, __builtin_return_address(0), subject, count, options);                     \
    }
LINKED(nvrtcCompileProgram)
LINKED(nvJitLinkCreate)
EACH_DIGIT(LINKED, __nvJitLinkCreate_12_)
EACH_DIGIT(LINKED, __nvJitLinkCreate_13_)

/* For clients that open them. A process may hold several versions, so each function gets its own stand-in. */
#define EACH_STAND_IN(X) EACH_DIGIT(X, a) EACH_DIGIT(X, b) EACH_DIGIT(X, c) EACH_DIGIT(X, d)
#define DEFINE(name)                                                                                         \
    static _Atomic(takes_options *) name##_real;                                                             \
    static int name(void *subject, int count, const char *const *options) {                                  \
        return with_line_info(name##_real, subject, count, options);                                         \
    }
#define ROW(name) {name, &name##_real},
EACH_STAND_IN(DEFINE)
static const struct {
    takes_options *function;
    _Atomic(takes_options *) *real;
} stand_ins[] = {EACH_STAND_IN(ROW)};

static void *find_stand_in(void *library, const char *name) {
    takes_options *real = real_dlsym()(library, name);
    if (real && is_ours(real))
        real = hidden_by_us(name, __builtin_return_address(0));
    for (size_t i = 0; real && i < sizeof stand_ins / sizeof *stand_ins; i++) {
        takes_options *held = NULL;
        if (atomic_compare_exchange_strong(stand_ins[i].real, &held, real) || held == real)
            return stand_ins[i].function;
    }
    return real;
}

/* A sanitizer calls dlsym before its own strcmp works. */
static bool starts_with(const char *text, const char *prefix) {
    while (*prefix && *text == *prefix)
        text++, prefix++;
    return !*prefix;
}

__attribute__((used)) static finder *finder_for(const char *name) {
    bool wrapped = starts_with(name, "nvrtcCompileProgram") || starts_with(name, "nvJitLinkCreate") ||
                   starts_with(name, "__nvJitLinkCreate_");
    return wrapped ? find_stand_in : real_dlsym();
}

/* It ends in a jump, because the real dlsym looks at its return address to learn who is asking. */
__asm__(".text; .globl dlsym; .type dlsym, @function\n"
        "dlsym: endbr64; push %rdi; push %rsi; push %rsi; mov %rsi, %rdi; call finder_for\n"
        "pop %rsi; pop %rsi; pop %rdi; jmp *%rax\n");
