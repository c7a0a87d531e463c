#pragma once

#include "toy_types.h"

static inline int toyInline(void) { return 0; }

toyStatus toyShowNumbers(int8_t byte, short half, int word, long wide, uint8_t positive, bool flag, float single,
                         double, toySide side, char text[], size_t size);
toyStatus toyShowStructs(toyComplex small, toyDoubleComplex medium, toyLarge large, int after, char *text, size_t size);
/* More floats than there are registers for. */
toyStatus toyWeigh(float a, double b, float c, double d, float e, double f, float g, double h, float i, double j,
                   const double *const extra[], double *sum);
toyStatus toyDivide(int divisor, int *quotient);
toyStatus toyCreate(toyCounter *counter, int start);
toyStatus toyRead(toyCounter counter, int *value);
toyStatus toyDestroy(toyCounter counter);
toyStatus toyAbsent();

const char *toyName(int index);
size_t toySize(int bits);
toyComplex toyMultiply(toyComplex a, toyComplex b);
double toyHalve(double value);
void toyRemember(int value);
int toyRecall(void);
int toyIsBesideCuda(void);
size_t toyAbsentSize(void);
