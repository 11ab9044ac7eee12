/* Checks that a name that is taken is safe to show and to store, and is in its normal form. */
#include "fuzz.h"

#include <mazeplay/store/names.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Text text = {0};
    char name[NAME_SIZE], again[NAME_SIZE];
    NameForms forms;
    Error error = {.text = ""};
    text_append(&text, (const char *)data, size);
    if (!name_forms(text_string(&text), &forms, &error)) require_printable(&error);
    if (!name_normalise(text_string(&text), name, &error)) require_printable(&error);
    else {
        require(text_width(name) >= 1 && text_width(name) <= MAX_NAME_COLUMNS &&
                !strpbrk(name, " |,;\"\\/") && name_forms(name, &forms, &error));
        require(name_normalise(name, again, &error));
        make_printable(again);
        require(strcmp(name, again) == 0);
    }
    text_free(&text);
    return 0;
}
