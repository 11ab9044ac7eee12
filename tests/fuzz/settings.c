/* Settings that parse still parse after a change, and hold that change. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Settings settings, again = {0};
    Error error = {.text = ""};
    if (!settings_parse(&settings, (const char *)data, size, &error)) require_printable(&error);
    else {
        settings_choose(&settings, THEME, THEME_FOREST);
        settings_bind(&settings, COMMAND_MAP, 'u');
        require(settings_parse(&again, settings.ini.bytes, settings.ini.length, &error) &&
                again.chosen[THEME] == THEME_FOREST &&
                settings_command(&again, 'u') == COMMAND_MAP);
    }
    text_free(&settings.ini);
    text_free(&again.ini);
    return 0;
}
