// What a program may do to its own process, with cuze in it. Each case runs alone, with an empty cache.
#include <cuda.h>
#include <dirent.h>
#include <fcntl.h>
#include <fenv.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>
#include <xmmintrin.h>

#include <atomic>
#include <clocale>
#include <string>
#include <thread>

#include "check.h"

// Each N is a kernel of its own, and so a request to the compiler.
template <int N> __global__ void store(int *place) { *place = N; }
template <int N> static void run_kernel() {
    int *place = managed<int>(1);
    store<N><<<1, 1>>>(place);
    FINISH();
    CHECK(*place == N);
}

static std::vector<int> open_descriptors() {
    std::vector<int> numbers;
    for (int number = 3; number < 256; number++)
        if (fcntl(number, F_GETFD) >= 0)
            numbers.push_back(number);
    return numbers;
}

// A file of the program's, whose place and contents show any use by others.
static void put_file_at(int number) {
    int file = fileno(tmpfile());
    CHECK(pwrite(file, "mine", 4, 0) == 4);
    CHECK(file == number || (dup3(file, number, O_CLOEXEC) == number && close(file) == 0));
}
static bool is_untouched(int number) {
    char text[8] = "";
    return lseek(number, 0, SEEK_CUR) == 0 && pread(number, text, 7, 0) == 4 && !strcmp(text, "mine");
}

CASE(all_descriptors_are_closed_and_reused) {
    run_kernel<1>();
    closefrom(3);
    for (int number = 3; number < 32; number++)
        put_file_at(number);
    if (fork() == 0)
        _exit(open_descriptors().size() != 29);
    int status;
    CHECK(wait(&status) > 0 && status == 0);
    run_kernel<2>();
    OK(cudaDeviceReset());
    for (int number = 3; number < 32; number++)
        CHECK(is_untouched(number));
}

template <int N> static void replace_one_descriptor(std::vector<int> &mine) {
    std::vector<int> theirs;
    for (int number : open_descriptors())
        if (!is_untouched(number))
            theirs.push_back(number);
    mine.push_back(theirs.at(N % theirs.size()));
    put_file_at(mine.back());
    run_kernel<N>();
}

CASE(one_descriptor_at_a_time_is_replaced) {
    std::vector<int> mine;
    run_kernel<1>();
    replace_one_descriptor<3>(mine);
    replace_one_descriptor<4>(mine);
    replace_one_descriptor<5>(mine);
    for (int number : mine)
        CHECK(is_untouched(number));
}

CASE(shared_events_outlive_their_descriptors) {
    cudaEvent_t event;
    OK(cudaEventCreateWithFlags(&event, cudaEventInterprocess | cudaEventDisableTiming));
    closefrom(3);
    for (int number = 3; number < 32; number++)
        put_file_at(number);
    OK(cudaEventRecord(event));
    OK(cudaEventSynchronize(event));
    OK(cudaEventDestroy(event));
    for (int number = 3; number < 32; number++)
        CHECK(is_untouched(number));
}

CASE(virtual_memory_outlives_its_descriptors) {
    OK(cudaFree(nullptr));
    const size_t size = 2 << 20;
    CUmemAllocationProp properties = {.type = CU_MEM_ALLOCATION_TYPE_PINNED, .location = {CU_MEM_LOCATION_TYPE_DEVICE}};
    CUmemAccessDesc access = {properties.location, CU_MEM_ACCESS_FLAGS_PROT_READWRITE};
    CUmemGenericAllocationHandle before, after;
    CUdeviceptr start;
    CHECK(!cuMemAddressReserve(&start, 3 * size, 0, 0, 0) && !cuMemCreate(&before, size, &properties, 0));
    CHECK(!cuMemMap(start, size, 0, before, 0));
    closefrom(3);
    for (int number = 3; number < 32; number++)
        put_file_at(number);
    CHECK(!cuMemCreate(&after, size, &properties, 0) && !cuMemMap(start + size, size, 0, after, 0));
    CHECK(!cuMemSetAccess(start, 2 * size, &access, 1));
    CHECK(!cuMemsetD8(start, 1, size) && !cuMemsetD8(start + size, 2, size) && !cuCtxSynchronize());
    CHECK(!cuMemUnmap(start, size) && !cuMemUnmap(start + size, size) && !cuMemRelease(before) && !cuMemRelease(after));
    for (int number = 3; number < 32; number++)
        CHECK(is_untouched(number));
}

// Holds something of each kind that has a descriptor behind it.
static void use_everything() {
    run_kernel<1>();
    void *memory;
    cudaIpcMemHandle_t handle;
    OK(cudaMalloc(&memory, 1 << 20));
    OK(cudaIpcGetMemHandle(&handle, memory));
    cudaEvent_t event;
    OK(cudaEventCreateWithFlags(&event, cudaEventInterprocess | cudaEventDisableTiming));
    CUmemAllocationProp properties = {.type = CU_MEM_ALLOCATION_TYPE_PINNED, .location = {CU_MEM_LOCATION_TYPE_DEVICE}};
    CUmemGenericAllocationHandle physical;
    CHECK(cuMemCreate(&physical, 2 << 20, &properties, 0) == CUDA_SUCCESS);
}

CASE(closed_streams_stay_closed) {
    int errors = dup(2);
    close(0), close(1), close(2);
    std::atomic<bool> is_done{false}, was_open{false};
    std::thread prober([&] {
        for (char byte = 0; !is_done; sched_yield())
            for (int number = 0; number < 3; number++)
                if (pread(number, &byte, 0, 0) >= 0 || errno != EBADF || write(number, &byte, 0) >= 0)
                    was_open = true;
    });
    use_everything();
    is_done = true;
    prober.join();
    bool are_free = dup(errors) == 0 && dup(errors) == 1 && dup(errors) == 2;
    dup2(errors, 2);
    CHECK(are_free && !was_open);
}

CASE(no_descriptor_survives_exec) {
    closefrom(3);
    use_everything();
    CHECK(!open_descriptors().empty());
    for (int number : open_descriptors())
        CHECK(fcntl(number, F_GETFD) == FD_CLOEXEC);
}

CASE(the_end_of_a_pipe_is_not_held_open) {
    int ends[2];
    char byte;
    CHECK(pipe(ends) == 0);
    run_kernel<1>();
    close(ends[1]);
    CHECK(read(ends[0], &byte, 1) == 0);
}

CASE(no_child_is_seen) {
    static volatile sig_atomic_t signals;
    signal(SIGCHLD, [](int) { signals = 1; });
    run_kernel<1>();
    CHECK(!signals && waitpid(-1, nullptr, __WALL | WNOHANG) == -1 && errno == ECHILD);
}

CASE(children_are_ignored) {
    signal(SIGCHLD, SIG_IGN);
    run_kernel<1>();
}

CASE(an_adopter_of_orphans_can_wait_for_all) {
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    run_kernel<1>();
    while (wait(nullptr) > 0) {
    }
    run_kernel<2>();
}

CASE(floating_point_modes_and_flags_stay) {
    fesetround(FE_UPWARD);
    feclearexcept(FE_ALL_EXCEPT);
    feenableexcept(FE_ALL_EXCEPT);
    _mm_setcsr(_mm_getcsr() | _MM_FLUSH_ZERO_ON);
    unsigned before = _mm_getcsr();
    CUdevice device;
    CUcontext context;
    CHECK(!cuInit(0) && !cuDeviceGet(&device, 0) && !cuDevicePrimaryCtxRetain(&context, device) && !cuCtxSetCurrent(context));
    CUevent first, last;
    float time;
    CHECK(!cuEventCreate(&first, 0) && !cuEventCreate(&last, 0));
    for (int round = 0; round < 3; round++) {
        CHECK(!cuEventRecord(first, 0));
        run_kernel<1>();
        CHECK(!cuEventRecord(last, 0) && !cuEventSynchronize(last) && !cuEventElapsedTime(&time, first, last));
    }
    CHECK(_mm_getcsr() == before && fegetround() == FE_UPWARD && !fetestexcept(FE_ALL_EXCEPT));
}

static std::string state_of_process() {
    std::string state = std::string(get_current_dir_name()) + setlocale(LC_ALL, nullptr) + std::to_string(umask(027));
    for (char **variable = environ; *variable; variable++)
        state += *variable;
    sigset_t mask;
    stack_t stack;
    sigprocmask(SIG_BLOCK, nullptr, &mask);
    sigaltstack(nullptr, &stack);
    for (int number = 1; number < 32; number++) {
        struct sigaction action;
        sigaction(number, nullptr, &action);
        if (number != SIGSEGV && number != SIGBUS) // these catch the faults of kernels
            state += std::to_string((size_t)action.sa_handler) + std::to_string(sigismember(&mask, number));
    }
    return state + std::to_string((size_t)stack.ss_sp);
}

CASE(the_state_of_the_process_stays) {
    umask(027);
    std::string before = state_of_process();
    use_everything();
    CHECK(state_of_process() == before);
}

CASE(work_goes_on_once_descriptors_are_free_again) {
    OK(cudaFree(nullptr));
    int errors = fileno(tmpfile()), real_errors = dup(2);
    dup2(errors, 2);
    rlimit limit = {32, 32};
    CHECK(setrlimit(RLIMIT_NOFILE, &limit) == 0);
    std::vector<int> files;
    for (int file; (file = dup(errors)) >= 0;)
        files.push_back(file);
    CUgraph graph;
    CUresult result = cuGraphCreate(&graph, 0);
    for (int file : files)
        close(file);
    dup2(real_errors, 2);
    char message[1000] = "";
    pread(errors, message, sizeof message - 1, 0);
    CHECK(result != CUDA_SUCCESS && strstr(message, "ulimit -n"));
    CHECK(cuGraphCreate(&graph, 0) == CUDA_SUCCESS);
    run_kernel<1>();
}

CASE(input_is_a_folder) {
    CHECK(dup2(open("/", O_RDONLY), 0) == 0);
    run_kernel<1>();
}

CASE(a_message_to_a_broken_pipe_is_no_signal) {
    int ends[2];
    CUmodule module;
    CHECK(pipe(ends) == 0 && close(ends[0]) == 0 && dup2(ends[1], 2) == 2);
    OK(cudaFree(nullptr));
    CHECK(cuModuleLoadData(&module, ".version 99.0\n.target sm_80\n.address_size 64\n") != CUDA_SUCCESS);
}
