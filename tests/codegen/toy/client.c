/* Runs the case that its argument names. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <toy.h>
#include <unistd.h>

#define CASE(name) if (strcmp(words[1], #name) == 0)

int cuInit(unsigned flags);

int main(int count, char **words) {
    char text[200] = "";
    int value = 0;
    CASE(numbers) {
        int status = toyShowNumbers(-3, -300, -70000, -5000000000, 250, true, 0.1f, 0.1, TOY_LEFT, text, sizeof text);
        printf("%d %s\n", status, text);
    }
    CASE(many_floats) {
        double sum = 0, half = 0.5;
        int status = toyWeigh(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, (const double *[]){&half}, &sum);
        printf("%d %g\n", status, sum);
    }
    CASE(structs) {
        toyLarge large = {{1, 2, 3, 4, 5}, "wide"};
        int status = toyShowStructs((toyComplex){1.5, -2}, (toyDoubleComplex){0.1, 1e300}, large, 7, text, sizeof text);
        printf("%d %s\n", status, text);
    }
    CASE(results) {
        toyComplex product = toyMultiply((toyComplex){1, 2}, (toyComplex){3, 4});
        toyRemember(41);
        printf("%s\n%zu\n(%g, %g)\n%g\n%d\n", toyName(0), toySize(33), product.x, product.y, toyHalve(0.5), toyRecall());
    }
    CASE(handles) {
        toyCounter counter;
        printf("%d ", toyCreate(&counter, 12));
        printf("%d ", toyRead(counter, &value));
        printf("%d ", value);
        printf("%d ", toyDestroy(counter));
        printf("%d %d\n", toyRead(counter, &value), toyCreate(NULL, 0));
    }
    CASE(gaps) {
        printf("%d %d ", toyAbsent(), toyAbsent());
        printf("%zu\n", toyAbsentSize());
    }
    CASE(failure_without_a_status) puts(toyName(1));
    CASE(bug) printf("%d\n", toyDivide(0, &value));
    CASE(both_sonames) {
        int (*older)(void) = dlvsym(dlopen("libtoy.so", RTLD_NOW), "toyRecall", "TOY_1.0");
        toyRemember(5);
        printf("%d %d\n", toyRecall(), older != toyRecall ? older() : 0);
    }
    CASE(toy_first) {
        int before = toyIsBesideCuda(), status = cuInit(0);
        printf("%d %d\n", toyIsBesideCuda() - before, status);
    }
    CASE(cuda_first) {
        int status = cuInit(0);
        printf("%d %d\n", status, toyIsBesideCuda());
    }
    CASE(child_of_cuda) {
        if (cuInit(0) == 0 && fork() == 0)
            printf("%d\n", toyDivide(1, &value));
    }
    CASE(child_of_toy) {
        if (toyDivide(1, &value) == 0 && fork() == 0)
            printf("%d %d\n", toyDivide(1, &value), cuInit(0));
    }
    wait(NULL);
    return 0;
}
