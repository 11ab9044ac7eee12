/* Writing and parsing the text of a replay, which mazeplay-formats(5) describes. */
#include <mazeplay/base/record.h>
#include <mazeplay/engine/game/recording.h>

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { REPLAY_VERSION = 2, ACTIONS_PER_LINE = 16 };
static const char HEADING[] = "mazeplay replay";

static void write_walls(Text *text, const Maze *maze) {
    Error ignored;
    char *code = draft_code(&(Draft){.maze = *maze}, &ignored);
    if (code) text_addf(text, "\nwalls %s", code);
    else text->failed = true;
    free(code);
}

static void write_board(Text *text, const Board *board) {
    text_addf(text, "maze %s\nrules %s", board->maze_code, rules_write(&board->rules).text);
    if (board->puzzle && board->dealt) write_walls(text, &board->maze);
    for (size_t i = 0; i < board->pieces.count; i++) {
        const Piece *piece = &board->pieces.list[i];
        text_addf(text, "\npiece %s %s", piece->kind->name,
                  place_write(&board->maze, piece->cell).text);
        if (kind_has_ids(piece->kind)) text_addf(text, " %d", piece->id);
    }
    if (board_has_seed(board)) text_addf(text, "\nseed %" PRIu64, board->seed);
    if (!board->dealt) text_add(text, "\ndealt no");
    if (board->par != NO_PAR) text_addf(text, "\npar %" PRIu32, board->par);
}

void recording_write(Text *text, const Game *game) {
    const Journal *journal = &game->journal;
    text_addf(text, "%s %d\n", HEADING, REPLAY_VERSION);
    write_board(text, &game->board);
    if (game->by_program) text_add(text, "\nprogram yes");
    for (size_t i = 0; i < journal->count; i += ACTIONS_PER_LINE) {
        text_add(text, "\nmoves");
        journal_write(text, journal->actions + i, MIN(journal->count - i, ACTIONS_PER_LINE),
                      i ? journal->actions[i - 1].time : 0);
    }
    text_add(text, "\nend\n");
}

static bool parse_heading(RecordReader *line, Error *error) {
    const bool named =
        equals_nocase(record_word(line), "mazeplay") && equals_nocase(record_word(line), "replay");
    int version;
    if (!named || !parse_int("", record_rest(line), 1, INT32_MAX, &version, error))
        return fail(error, "not a replay: it should start with '%s %d'", HEADING, REPLAY_VERSION);
    return version <= REPLAY_VERSION ||
           fail(error, "a replay of version %d needs a newer mazeplay", version);
}

static bool parse_piece(RecordReader *line, Recording *recording, Error *error) {
    const Legend legend = rules_legend();
    struct RecordedPiece entry = {.piece.kind = legend_find(&legend, record_word(line), error)};
    if (!entry.piece.kind || !place_parse("its place", record_word(line), &entry.place, error) ||
        (kind_has_ids(entry.piece.kind) &&
         !parse_int("its id", record_word(line), 0, INT32_MAX, &entry.piece.id, error)))
        return false;
    if (!record_end(line, error)) return false;
    struct RecordedPiece *pieces = reserve(recording->pieces, &recording->piece_capacity,
                                           recording->piece_count + 1, sizeof *pieces, error);
    if (!pieces) return false;
    recording->pieces = pieces;
    pieces[recording->piece_count++] = entry;
    return true;
}

/* People edit replays by hand, so values go through the parsers whose errors name the field. */
static bool parse_line(RecordReader *line, Recording *recording, bool *ended, Error *error) {
    enum { MAZE, WALLS, RULE_LIST, PIECE, SEED, DEALT, PAR, PROGRAM, MOVES, END };
    static const char *const words[] = {"maze",  "walls", "rules",   "piece", "seed",
                                        "dealt", "par",   "program", "moves", "end"};
    const int word = record_choice(line, "word", words, COUNT(words));
    if (!record_ok(line, error)) return false;
    if (word == PIECE) return parse_piece(line, recording, error);
    const char *value = record_rest(line);
    bool ok, dealt = true;
    int par = 0;
    switch (word) {
    case MAZE:
        if (recording->maze_code) return fail(error, "'maze' is given twice");
        return (recording->maze_code = copy_string(value, error)) != NULL;
    case WALLS:
        if (recording->walls) return fail(error, "'walls' is given twice");
        return (recording->walls = copy_string(value, error)) != NULL;
    case RULE_LIST: return rules_parse(value, &recording->rules, error);
    case SEED: return recording->has_seed = parse_u64("seed", value, &recording->seed, error);
    case DEALT:
        ok = parse_switch("dealt", value, &dealt, error);
        recording->by_hand = !dealt;
        return ok;
    case PAR:
        ok = parse_int("par", value, 0, INT32_MAX, &par, error);
        recording->par = (uint32_t)par;
        return ok;
    case PROGRAM: return parse_switch("program", value, &recording->by_program, error);
    case MOVES: return journal_parse(value, &recording->journal, error);
    case END: return *ended = true;
    default: return false;
    }
}

bool recording_parse(const char *text, Recording *recording, Error *error) {
    char *const copy = copy_string(text, error), *rest = copy;
    bool begun = false, ended = false, ok = copy;
    *recording = (Recording){.par = NO_PAR};
    for (int number = 1; ok && rest && !ended; number++) {
        RecordReader line = {.rest = split_field(&rest, '\n')};
        if (!*line.rest || *line.rest == '#') continue;
        ok = (begun ? parse_line(&line, recording, &ended, error) : parse_heading(&line, error)) ||
             fail_at(error, "line %d", number);
        begun = true;
    }
    free(copy);
    if (ok && !ended)
        return fail(error, begun ? "the replay is cut short: it has no 'end'"
                                 : "not a replay: it is empty");
    return ok && (recording->maze_code || fail(error, "the replay names no maze"));
}

void recording_free(Recording *recording) {
    free(recording->maze_code);
    free(recording->walls);
    free(recording->pieces);
    journal_free(&recording->journal);
    *recording = (Recording){0};
}
