#ifndef TESTS_FUZZ_H
#define TESTS_FUZZ_H

#include <mazeplay/read.h>
#include <mazeplay/solve.h>
#include <mazeplay/store.h>
#include <mazeplay/write.h>

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline void require(bool condition) {
    if (!condition) abort();
}

/* A refusal is one line of plain text. */
static inline void require_plain(const Error *error) {
    Error cleaned = *error;
    make_printable(cleaned.text);
    require(*error->text && strcmp(cleaned.text, error->text) == 0);
}

/* A larger maze is legal, but would spend the run on generating. */
static inline bool is_small(const Recipe *recipe) {
    return recipe->width <= 40 && recipe->height <= 40 &&
           recipe->width * recipe->height * recipe->floors <= 400;
}

#endif
