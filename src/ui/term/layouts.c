/* The number pad and other keyboard layouts, for keys that the player has not bound. */
#include "keyboard.h"

#include <string.h>

/* Each character of a layout, and the one that its key has on a US keyboard. */
static const char *const LAYOUTS[][2] = {
    /* Russian */
    {"йцукенгшщзфывапролдячсмитьбю", "qwertyuiopasdfghjklzxcvbnm,."},
    {"ЙЦУКЕНГШЩЗФЫВАПРОЛДЯЧСМИТЬБЮ", "QWERTYUIOPASDFGHJKLZXCVBNM<>"},
    /* where Ukrainian and Belarusian differ from it */
    {"іІўЎ", "sSoO"},
    /* Greek */
    {"ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm"},
    {"ΕΡΤΥΘΙΟΠΑΣΔΦΓΗΞΚΛΖΧΨΩΒΝΜ", "ERTYUIOPASDFGHJKLZXCVBNM"},
};

int key_alias(int key) {
    static const char pad[ARROWS] = {'8', '6', '2', '4'};
    for (int way = ARROW_UP; way < ARROWS; way++)
        if (key == pad[way]) return KEY_CODE_UP + way;
    for (size_t i = 0; key >= 0x80 && i < COUNT(LAYOUTS); i++) {
        const char *at = LAYOUTS[i][0], *const end = at + strlen(at);
        for (const char *latin = LAYOUTS[i][1]; at < end; latin++)
            if (utf8_next(&at, end) == (uint32_t)key) return *latin;
    }
    return key;
}
