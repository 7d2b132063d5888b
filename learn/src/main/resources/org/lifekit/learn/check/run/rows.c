// Compiles a C solution apart from driver.cpp, which calls it through lifekitStep.

// What a judge includes for a solution.
#include <assert.h>
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#if __has_include(<uthash.h>)
#include <uthash.h>
#endif
#ifdef __cplusplus
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;
#endif

#include "solution.txt"
// It names the method.
#include "entry.h"

#ifdef NEXT_BOARD
#ifdef __cplusplus
extern "C"
#endif
    void
    lifekitStep(int** lifekitRows, int lifekitCount, int* lifekitSizes) {
  NEXT_BOARD(lifekitRows, lifekitCount, lifekitSizes);
}
#endif
