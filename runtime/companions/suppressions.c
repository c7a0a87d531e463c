/* ThreadSanitizer adds these to the user's own suppressions. */

/* nvcc's stub for a kernel stores the same pointer into a static variable at each launch, from any thread. */
__attribute__((visibility("default"))) const char *__tsan_default_suppressions(void) {
    return "race:^__device_stub__*::__f$\n";
}
