/* Whatever a client has sent as lines, keys or its SSH command, and however it was split, each
 * piece is understood or refused in words, and the next line is read as it was typed. */
#include "../../src/cli/errand.h"
#include "../../src/ui/term/line_buffer.h"
#include "../../src/ui/text/descent_commands.h"
#include "fuzz.h"

static Bidding last;

static void understand(LineInput typed) {
    Error error = {.text = ""};
    SshCommand errand;
    Bidding bidding;
    const bool known = typed.kind == LINE_INPUT_KEY ? bidding_of_key(typed.key, typed.run, &bidding)
                                                    : bidding_of_line(typed.line, &bidding, &error);
    require(!known || (bidding.verb <= VERB_MOVE && bidding.direction <= WAIT));
    last = known ? bidding : (Bidding){VERB_HELP, NORTH};
    if (typed.kind == LINE_INPUT_KEY) return;
    if (!known) require_printable(&error);
    DescentBidding own;
    if (descent_bidding_of_line(typed.line, (BoonId[OFFERS]){0, 1, 2}, &own, &error))
        require(own.deed.choice >= 0 && own.deed.choice < (own.verb == VERB_TAKE ? OFFERS : BOONS));
    else require_printable(&error);
    if (ssh_command_parse(typed.line, &errand, &error))
        require((errand.kind != ERRAND_PLAY || errand.game) &&
                (!errand.game || errand.kind == ERRAND_PLAY || errand.kind == ERRAND_EDIT ||
                 errand.room) &&
                (!errand.room || name_check(errand.room, &error)));
    else require_printable(&error);
    free(errand.words);
}

static void feed(LineBuffer *typing, const void *bytes, size_t length, bool keys, bool final) {
    do {
        size_t room;
        char *place = line_buffer_space(typing, &room);
        const size_t part = MIN(room, length);
        require(room);
        memcpy(place, bytes, part);
        typing->length += part;
        bytes = (const char *)bytes + part;
        length -= part;
        for (LineInput typed; line_buffer_take(typing, keys, final, &typed);) understand(typed);
    } while (length);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    enum { KEYS = 0x80, PAUSE = 0x40, MANY_TIMES = 0x20, LENGTH = 0x1f, TIMES = 700 };
    static LineBuffer typing;
    typing.at = typing.length = 0;
    typing.skipping = false;
    /* A byte for the manner and the length, and then that many bytes. */
    for (size_t at = 1, length; at <= size; at += 1 + length) {
        const unsigned manner = data[at - 1];
        length = MIN(manner & LENGTH, size - at);
        for (int i = at == 1 && manner == (MANY_TIMES | LENGTH) ? TIMES : 1; i--;)
            feed(&typing, data + at, length, manner & KEYS, manner & PAUSE);
    }
    feed(&typing, "\nrun west\n", strlen("\nrun west\n"), false, false);
    require(last.verb == VERB_RUN && last.direction == WEST);
    return 0;
}
