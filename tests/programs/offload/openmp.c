// OpenMP's target regions. Each notes whether it ran on the device.
#include "cases.h"

#include <math.h>
#include <omp.h>

enum { N = 3000 };

CASE(teams_share_a_loop_and_reduce) {
    int squares[N], on_device = 0, most = 0;
    long sum = 0;
    double halves = 0;
#pragma omp target teams distribute parallel for reduction(+ : sum, halves, on_device) reduction(max : most)
    for (int i = 0; i < N; i++) {
        squares[i] = i * i;
        sum += i;
        halves += 0.5;
        most = i % 977 > most ? i % 977 : most;
        on_device += !omp_is_initial_device();
    }
    CHECK(on_device == N && sum == N * (N - 1) / 2 && halves == N / 2 && most == 976);
    for (int i = 0; i < N; i++)
        CHECK(squares[i] == i * i);
}

CASE(collapsed_loops_use_all_lanes) {
    int table[37][101], on_device = 0, last = 0;
#pragma omp target teams distribute parallel for simd collapse(2) reduction(+ : on_device) lastprivate(last)
    for (int row = 0; row < 37; row++)
        for (int column = 0; column < 101; column++) {
            last = table[row][column] = 1000 * row + column;
            on_device += !omp_is_initial_device();
        }
    CHECK(on_device == 37 * 101 && last == 36100);
    for (int i = 0; i < 37 * 101; i++)
        CHECK(table[i / 101][i % 101] == i / 101 * 1000 + i % 101);
}

#pragma omp declare target
__attribute__((noinline)) static void add_half(double *total) {
#pragma omp atomic
    *total += 0.5;
}
#pragma omp end declare target

// Outside `simd` all lanes of a warp do the same work, so they must still be in step after contending.
CASE(lanes_contend_and_then_act_as_one) {
    double total = 0;
    volatile int rounds[8] = {0};
#pragma omp target parallel num_threads(8) map(total)
    for (int round = 0; round < 40; round++) {
#pragma omp simd
        for (int i = 0; i < 50; i++)
            add_half(&total);
        rounds[omp_get_thread_num()] += !omp_is_initial_device();
    }
    CHECK(total == 8 * 40 * 25);
    for (int thread = 0; thread < 8; thread++)
        CHECK(rounds[thread] == 40);
}

CASE(threads_wait_for_each_other) {
    int counted = 0, guarded = 0, once = 0, wrong = 0, threads = 0, slots[4];
#pragma omp target parallel num_threads(4) map(counted, guarded, once, wrong, threads)
    {
        int own = omp_get_thread_num();
        slots[own] = own + 1;
#pragma omp barrier
#pragma omp atomic
        wrong += omp_is_initial_device() || slots[3 - own] != 4 - own;
#pragma omp single
        once++, threads = omp_get_num_threads();
#pragma omp for schedule(dynamic, 3)
        for (int i = 0; i < 100; i++) {
#pragma omp atomic
            counted += i;
#pragma omp critical
            guarded += 2 * i;
        }
    }
    CHECK(!wrong && threads == 4 && once == 1 && counted == 4950 && guarded == 9900);
}

#pragma omp declare target
int scale = 3;
static int fibonacci(int n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); }
#pragma omp end declare target

CASE(the_device_has_variables_functions_and_a_c_library) {
    int results[8];
    double angles[8];
    scale = 5;
#pragma omp target update to(scale)
#pragma omp target
    {
#pragma omp parallel for
        for (int i = 0; i < 8; i++) {
            int *cell = malloc(sizeof *cell);
            *(volatile int *)cell = scale * fibonacci(i + 5);
            results[i] = *cell;
            free(cell);
            angles[i] = sin(i) + pow(1.5, i);
        }
        scale = omp_is_initial_device() ? 0 : 7;
        printf("%s %d %.2f\n", "device", results[7], angles[0]);
    }
    CHECK(scale == 5);
#pragma omp target update from(scale)
    CHECK(scale == 7);
    for (int i = 0; i < 8; i++)
        CHECK(results[i] == 5 * fibonacci(i + 5) && fabs(angles[i] - sin(i) - pow(1.5, i)) < 1e-12);
}

CASE(tasks_run_on_the_team) {
    int first = 0, second = 0;
#pragma omp target parallel num_threads(3) map(first, second)
#pragma omp single
    {
#pragma omp task depend(out : first)
        first = omp_is_initial_device() ? 0 : 20;
#pragma omp task depend(in : first)
        second = first + 1;
#pragma omp taskwait
        first++;
    }
    CHECK(first == 21 && second == 21);
}
