/* Sets the clipboard with xterm's OSC 52. tmux takes the same sequence if `set-clipboard` is on. */
#include "terminal.h"

#include <mazeplay/ui/term/clipboard.h>

#include <string.h>

/* A terminal drops a sequence that is longer than its buffer. This keeps one under 64 KiB. */
enum { MAX_CLIPBOARD_BYTES = 48000 };

bool ui_copy_to_clipboard(const Ui *ui, const char *text, Error *error) {
    const size_t length = strlen(text);
    /* The Linux console and terminals older than ECMA-48 would show the sequence as text. */
    if (ui_capabilities(ui)->console || !ui_capabilities(ui)->ansi)
        return fail(error, "This terminal has no clipboard.");
    if (length > MAX_CLIPBOARD_BYTES) return fail(error, "It is too long for the clipboard.");
    Text sequence = {0};
    text_add(&sequence, "\033]52;c;");
    text_add_base64(&sequence, text, length);
    text_add(&sequence, "\033\\");
    const bool ok = text_ok(&sequence, error);
    if (ok) terminal_send(sequence.bytes);
    text_free(&sequence);
    return ok;
}
