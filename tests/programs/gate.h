// For cases about the order of streams.
#pragma once

#include "check.h"

#include <atomic>
#include <thread>
#include <unistd.h>

// Holds a stream back until it is opened.
struct Gate {
    std::atomic<bool> is_open{false};
    explicit Gate(cudaStream_t stream) {
        OK(cudaLaunchHostFunc(stream, [](void *self) { while (!((Gate *)self)->is_open) usleep(100); }, this));
    }
    void open() { is_open = true; }
};

static cudaStream_t stream(unsigned flags = 0) {
    cudaStream_t made;
    OK(cudaStreamCreateWithFlags(&made, flags));
    return made;
}
