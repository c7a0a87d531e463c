// OpenACC's compute regions. Each notes whether it ran on the device.
#include "cases.h"

#include <math.h>
#include <openacc.h>

enum { ROWS = 19, COLUMNS = 150 };

CASE(gangs_workers_and_vectors_reduce) {
    int table[ROWS][COLUMNS], on_device = 0;
    double sum = 0;
#pragma acc parallel loop gang worker reduction(+ : sum, on_device) num_gangs(3) num_workers(4)
    for (int row = 0; row < ROWS; row++) {
        on_device += acc_on_device(acc_device_nvidia);
#pragma acc loop vector reduction(+ : sum)
        for (int column = 0; column < COLUMNS; column++)
            sum += table[row][column] = row * COLUMNS + column;
    }
    CHECK(on_device == ROWS && sum == ROWS * COLUMNS * (ROWS * COLUMNS - 1) / 2);
    for (int i = 0; i < ROWS * COLUMNS; i++)
        CHECK(table[i / COLUMNS][i % COLUMNS] == i);
}

#pragma acc routine vector
static void fill(float *row, int first) {
#pragma acc loop vector
    for (int column = 0; column < COLUMNS; column++)
        row[column] = sqrtf(first + column);
}

CASE(routines_atomics_and_queues) {
    float table[ROWS][COLUMNS];
    int on_device = 0;
#pragma acc data copyout(table) copy(on_device)
    {
#pragma acc parallel loop gang async(1)
        for (int row = 0; row < ROWS; row++)
            fill(table[row], row);
#pragma acc parallel loop collapse(2) async(1)
        for (int row = 0; row < ROWS; row++)
            for (int column = 0; column < COLUMNS; column++) {
                table[row][column] *= 2;
#pragma acc atomic
                on_device += acc_on_device(acc_device_nvidia);
            }
#pragma acc wait
    }
    CHECK(on_device == ROWS * COLUMNS);
    for (int i = 0; i < ROWS * COLUMNS; i++)
        CHECK(table[i / COLUMNS][i % COLUMNS] == 2 * sqrtf(i / COLUMNS + i % COLUMNS));
}

CASE(long_vectors_span_warps) {
    int sums[ROWS];
#pragma acc parallel loop gang worker num_workers(2) vector_length(128)
    for (int row = 0; row < ROWS; row++) {
        int sum = 0;
#pragma acc loop vector reduction(+ : sum)
        for (int column = 0; column < COLUMNS; column++)
            sum += acc_on_device(acc_device_nvidia) * (row + column);
        sums[row] = sum;
    }
    for (int row = 0; row < ROWS; row++)
        CHECK(sums[row] == row * COLUMNS + COLUMNS * (COLUMNS - 1) / 2);
}
