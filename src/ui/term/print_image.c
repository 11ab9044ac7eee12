#include "protocol.h"
#include "terminal.h"

#include <mazeplay/base/wait.h>
#include <mazeplay/ui/term/print_image.h>

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define SAVE_CURSOR "\0337"
#define RESTORE_CURSOR "\0338"

/* Its kind is GRAPHICS_AUTO until the terminal has been asked. */
static Protocol protocol;

/* A reply that has come only in part is not recognised, and the next call sees it again. */
static Replies find_replies(const char *bytes) {
    Replies replies = {0};
    for (const char *at = bytes; (at = strchr(at, '\033')); at++) {
        char sequence[128];
        const size_t length = at[1] == '[' ? 3 + strspn(at + 2, "0123456789;?>$") : strlen(at);
        replies_add(&replies, PRINT(sequence, "%.*s", (int)length, at));
    }
    return replies;
}

static Replies read_replies(int tty) {
    const int64_t deadline = monotonic_ms() + reply_patience_ms(terminal_is_remote());
    char bytes[1024] = "";
    Replies replies = {0};
    for (size_t length = 0; !replies.has_attributes && length + 1 < sizeof bytes;) {
        struct pollfd watched = {tty, POLLIN, 0};
        const ssize_t got = poll_devices(&watched, 1, poll_timeout(deadline, monotonic_ms())) > 0
                                ? read(tty, bytes + length, sizeof bytes - 1 - length)
                                : 0;
        if (got <= 0) break;
        length += (size_t)got;
        replies = find_replies(bytes);
    }
    return replies;
}

/* Signals wait meanwhile, so that none can leave the terminal without its echo. A job in the
 * background does not ask, since the replies would go to the shell. */
static Replies ask(Graphics wanted) {
    Replies replies = {0};
    struct termios before;
    sigset_t all, old;
    const int tty = open("/dev/tty", O_RDONLY | O_CLOEXEC);
    if (tty < 0) return replies;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &old);
    if (tcgetpgrp(STDOUT_FILENO) == getpgrp() && tcgetattr(tty, &before) == 0) {
        const struct termios modes = single_key_modes(before);
        /* A terminal may display a question that it does not know, so the line is erased. */
        if (tcsetattr(tty, TCSANOW, &modes) == 0 &&
            printf("%s\r\033[K", protocol_questions(wanted)) > 0 && fflush(stdout) == 0)
            replies = read_replies(tty);
        tcsetattr(tty, TCSANOW, &before);
    }
    pthread_sigmask(SIG_SETMASK, &old, NULL);
    close(tty);
    return replies;
}

bool terminal_prints_images(Graphics wanted) {
    if (protocol.kind == GRAPHICS_AUTO) {
        const bool asks = wanted != GRAPHICS_TEXT && protocol_worth_asking() && terminal_can_draw();
        const Replies replies = asks ? ask(wanted) : (Replies){0};
        protocol = protocol_choose(wanted, &replies);
    }
    return protocol.kind != GRAPHICS_TEXT;
}

/* Two rows stay free, for the game's code and the shell's prompt. */
void terminal_image_room(int *width, int *height) {
    const Rect window = terminal_window_size();
    *width = MIN(window.columns * protocol.cell.width, protocol.largest.width);
    *height = MIN(MAX(window.rows - 2, 1) * protocol.cell.height, protocol.largest.height);
}

/* Terminals differ in where an image leaves the cursor. So its rows are scrolled into view first,
 * and the cursor is then put back below them. */
bool terminal_print_image(PixelArea image, Error *error) {
    const int rows = (image.height + protocol.cell.height - 1) / protocol.cell.height;
    const SixelOptions sixel = {image.width, image.height, protocol.colours, false};
    Text out = {0};
    for (int i = 0; i < rows; i++) text_add(&out, "\n");
    text_addf(&out, SAVE_CURSOR "\033[%dA", rows);
    bool ok = protocol.kind == GRAPHICS_SIXEL ? encode_sixel(&out, image, sixel, error)
                                              : encode_kitty(&out, image, "C=1", false, error);
    text_add(&out, RESTORE_CURSOR);
    ok = ok && text_ok(&out, error);
    if (ok) fwrite(out.bytes, 1, out.length, stdout);
    text_free(&out);
    return ok;
}
