// Runs a kernel, and then ends in the way that its argument names.
#include <signal.h>
#include <unistd.h>

#include <cstdlib>
#include <string>
#include <cstdio>

__global__ void nothing() {}

int main(int, char **words) {
    std::string way = words[1];
    nothing<<<1, 1>>>();
    cudaDeviceSynchronize();
    if (way == "abort")
        abort();
    if (way == "_exit")
        _exit(0);
    if (way == "SIGTERM" || way == "SIGKILL")
        raise(way == "SIGTERM" ? SIGTERM : SIGKILL);
    if (way == "segfault")
        *(volatile int *)nullptr = 0;
    if (way == "exec")
        execl("/bin/true", "true", nullptr);
    if (way == "exec_self")
        execl(words[0], words[0], "return", nullptr);
    if (way == "child")
        return system((std::string(words[0]) + " return").c_str());
    if (way == "in_a_call") {
        cudaLaunchHostFunc(0, [](void *) { getchar(), abort(); }, nullptr);
        cudaStreamSynchronize(0);
    }
}
