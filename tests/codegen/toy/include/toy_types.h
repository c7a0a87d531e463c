#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define TOY_VERSION 7

typedef enum { TOY_SUCCESS, TOY_NOT_INITIALIZED, TOY_INVALID_VALUE = 7, TOY_INTERNAL_ERROR = 14, TOY_NOT_SUPPORTED } toyStatus;
typedef enum { TOY_LEFT = -1, TOY_RIGHT } toySide;
typedef struct toyCounter_st *toyCounter;

/* In one register, in two, and on the stack. */
typedef struct __attribute__((aligned(8))) { float x, y; } toyComplex;
typedef struct __attribute__((aligned(16))) { double x, y; } toyDoubleComplex;
typedef struct { int64_t values[5]; char label[8]; } toyLarge;
