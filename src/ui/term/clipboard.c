/* Sets the clipboard with xterm's OSC 52. tmux takes the same sequence if `set-clipboard` is on. */
#include "terminal.h"

#include <mazeplay/ui/term/clipboard.h>

#include <stdio.h>
#include <string.h>

/* A terminal drops a sequence that is longer than its buffer. This keeps one under 64 KiB. */
enum { MAX_CLIPBOARD_BYTES = 48000 };

static void add_base64(Text *out, const uint8_t *bytes, size_t length) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t at = 0; at < length; at += 3) {
        const size_t count = MIN(length - at, 3);
        uint32_t bits = 0;
        char group[] = "====";
        for (size_t i = 0; i < count; i++) bits |= (uint32_t)bytes[at + i] << (16 - 8 * i);
        for (size_t i = 0; i <= count; i++) group[i] = digits[bits >> (18 - 6 * i) & 63];
        text_add(out, group);
    }
}

bool ui_copy_to_clipboard(const Ui *ui, const char *text, Error *error) {
    const size_t length = strlen(text);
    /* The Linux console and terminals older than ECMA-48 would show the sequence as text. */
    if (ui_capabilities(ui)->console || !has_prefix(terminfo_string("cup"), "\033["))
        return fail(error, "This terminal has no clipboard.");
    if (length > MAX_CLIPBOARD_BYTES) return fail(error, "It is too long for the clipboard.");
    Text sequence = {0};
    text_add(&sequence, "\033]52;c;");
    add_base64(&sequence, (const uint8_t *)text, length);
    text_add(&sequence, "\033\\");
    const bool ok =
        text_ok(&sequence, error) && ((fputs(sequence.bytes, stdout) >= 0 && fflush(stdout) == 0) ||
                                      fail(error, "The terminal does not answer."));
    text_free(&sequence);
    return ok;
}
