/* Any text is either a descent whose actions are written back the same, or is refused with a
 * printable error. */
#include "fuzz.h"

#include <mazeplay/engine/descent.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Text text = {0};
    Descent descent;
    Error error = {.text = ""};
    text_append(&text, (const char *)data, size);
    if (descent_read(&descent, text_string(&text), &error)) {
        require(descent.oil >= 0 && descent.oil <= MAX_OIL && descent.lives <= LIVES);
        require(strcmp(text.bytes + strlen(text.bytes) - descent.actions.length,
                       text_string(&descent.actions)) == 0);
    } else require_printable(&error);
    descent_close(&descent);
    text_free(&text);
    return 0;
}
