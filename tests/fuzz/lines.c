/* Fuzzes what a client sends as lines, keys or its SSH command. However the bytes are split, each
 * piece is parsed or refused with a printable error, and the next line is still read correctly. */
#include "../../src/cli/ssh_args.h"
#include "../../src/ui/term/line_buffer.h"
#include "../../src/ui/text/commands.h"
#include "fuzz.h"

#include <mazeplay/engine/descent.h>

static Verb last_verb;
static Command last_command;
static const Game *game;

/* There is a game for each grid, and past those none, as in a lobby. */
static void choose_game(size_t index) {
    static const char *const codes[GRID_COUNT] = {
        "prim:2x2:1", "prim:2x2:1:grid=hex", "prim:3x2:1:grid=triangle", "prim:3x1:1:grid=polar"};
    static Game *games[GRID_COUNT + 1];
    Error error;
    if (index < GRID_COUNT && !games[index])
        games[index] = game_new(codes[index], &(Rules){0}, NULL, &error);
    game = games[index];
    require(game || index == GRID_COUNT);
}

/* An accepted command has a game and a room only where those belong, and no option but these. */
static void check_ssh_command(const char *line) {
    Error error = {.text = ""};
    SshArgs args;
    const SshCommand *command = &args.command;
    if (ssh_args_parse(line, &args, &error)) {
        require(command->kind != SSH_CMD_PLAY || command->game.bytes);
        require(!command->game.bytes || command->kind == SSH_CMD_PLAY ||
                command->kind == SSH_CMD_EDIT || command->kind == SSH_CMD_PUBLISH ||
                *command->room);
        require(!*command->room || room_name_check(command->room, &error));
        require(!args.options.operand);
        for (OptionId id = 0; id < OPTION_COUNT; id++)
            require(!args.options.values[id] || id == OPT_VIEW || id == OPT_PLAIN ||
                    id == OPT_JSON || id == OPT_PUZZLE || id == OPT_SEED || id == OPT_GRADE ||
                    id == OPT_DAILY || id == OPT_BOTS || id == OPT_CUP || id == OPT_GRAPHICS ||
                    id == OPT_DATE || id == OPT_CALENDAR);
    } else require_printable(&error);
    ssh_command_free(&args.command);
}

static void check_input(LineInput input) {
    for (SessionKind mode = 0; mode <= SESSION_RACE; mode++) {
        Error error = {.text = ""};
        const Command *command = &last_command;
        const bool known =
            input.kind == LINE_INPUT_KEY
                ? parse_command_key(mode, game, input.key, input.run, &last_verb, &last_command)
                : parse_command_line(mode, game, input.line, &last_verb, &last_command, &error);
        if (known)
            require((last_verb == VERB_MOVE || mode_has_verb(mode, last_verb)) &&
                    command->direction <= WAIT && command->boon < BOONS &&
                    command->number >= (last_verb == VERB_SAY) &&
                    command->number <= (last_verb == VERB_SAY ? PHRASE_COUNT : OFFERS));
        else if (input.kind != LINE_INPUT_KEY) require_printable(&error);
    }
    if (input.kind != LINE_INPUT_KEY) check_ssh_command(input.line);
}

static void feed(LineBuffer *buffer, const void *bytes, size_t length, bool keys, bool final) {
    do {
        size_t space;
        char *place = line_buffer_space(buffer, &space);
        const size_t part = MIN(space, length);
        require(space);
        memcpy(place, bytes, part);
        buffer->length += part;
        bytes = (const char *)bytes + part;
        length -= part;
        for (LineInput input; line_buffer_take(buffer, keys, final, &input);) check_input(input);
    } while (length);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    enum { KEYS = 0x80, PAUSE = 0x40, MANY_TIMES = 0x20, LENGTH = 0x1f, TIMES = 700 };
    static LineBuffer buffer;
    buffer.at = buffer.length = 0;
    buffer.skipping = false;
    choose_game(size % (GRID_COUNT + 1));
    /* The data is a series of chunks: a byte with flags and a length, and then that many bytes. */
    for (size_t at = 1, length; at <= size; at += 1 + length) {
        const unsigned flags = data[at - 1];
        length = MIN(flags & LENGTH, size - at);
        for (int i = at == 1 && flags == (MANY_TIMES | LENGTH) ? TIMES : 1; i--;)
            feed(&buffer, data + at, length, flags & KEYS, flags & PAUSE);
    }
    choose_game(GRID_SQUARE);
    feed(&buffer, "\nrun west\n", strlen("\nrun west\n"), false, false);
    require(last_verb == VERB_RUN && last_command.direction == WEST);
    return 0;
}
