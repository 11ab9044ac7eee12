#include "look.h"

#include "commands.h"
#include "json_events.h"
#include "text_ui.h"

#include <mazeplay/formats/export.h>

#include <string.h>

/* Room for MAX_TRIED_MOVES directions in full. */
typedef struct {
    char text[15 * MAX_TRIED_MOVES];
} Words;

/* Copies the words in lower case, with spaces for commas. */
static bool copy_words(Words *copy, const char *words, Error *error) {
    make_lower_case(PRINT(copy->text, "%s", words));
    for (char *comma = copy->text; (comma = strchr(comma, ','));) *comma = ' ';
    return strlen(words) < sizeof copy->text || fail(error, "that line is too long");
}

/* As in "3 east 1 north", or "east". */
static bool parse_offset(const Maze *maze, char *rest, Place *offset) {
    enum { FARTHEST = 100000 };
    const OffsetWays axes = offset_ways(maze);
    Error ignored;
    for (const char *word; *(word = next_word(&rest));) {
        int cells = 1;
        Way way;
        if (*word >= '0' && *word <= '9') {
            if (!parse_int("", word, 0, FARTHEST, &cells, &ignored)) return false;
            word = next_word(&rest);
        }
        if (has_prefix(word, "floor")) word = next_word(&rest);
        if (!parse_way(word, GRID_SQUARE, &way)) return false;
        const Place step = {(way == axes.x[1]) - (way == axes.x[0]),
                            (way == axes.y[1]) - (way == axes.y[0]),
                            (way == WAY_UP) - (way == WAY_DOWN)};
        if (!step.x && !step.y && !step.z) return false;
        *offset = (Place){offset->x + cells * step.x, offset->y + cells * step.y,
                          offset->z + cells * step.z};
    }
    return true;
}

static void add_cell(LookAnswer *answer, Cell cell) {
    if (answer->cell_count < MAX_LOOKED_CELLS) answer->cells[answer->cell_count++] = cell;
}

/* Of all the ice, which is all alike, only one cell is told. */
static void find_by_name(const Game *game, const char *name, LookAnswer *answer) {
    const Board *board = &game->board;
    const bool all = strcmp(name, "all") == 0;
    bool has_ice = false;
    for (size_t i = 0; i < board->pieces.count; i++) {
        const Piece *piece = &board->pieces.list[i];
        const Piece now = board_piece_now(board, &game->now, piece);
        const bool is_ice = now.kind->shape == SHAPE_ICE;
        if (game_locate(game, piece) == NO_CELL || (is_ice && has_ice) ||
            !(all || equals_nocase(name, now.kind->name) ||
              equals_nocase(name, piece_name(&now, NULL).text)))
            continue;
        has_ice |= is_ice;
        add_cell(answer, now.cell);
    }
    for (size_t i = 0; (all || strcmp(name, "goal") == 0) && i < board->maze.goal_count; i++)
        add_cell(answer, board->maze.goals[i]);
    if (strcmp(name, "here") == 0) add_cell(answer, game->now.player);
}

/* A place is given by its coordinates, by the name of a way that leads to it, or by an offset. */
static bool parse_place(const Game *game, const char *words, char *lower_case, Place *place) {
    const Maze *maze = &game->board.maze;
    Place offset = {0};
    Way way;
    Direction side;
    Error ignored;
    if (place_parse("", words, place, &ignored)) return true;
    if (!maze_is_square(maze) && parse_way(lower_case, maze->grid, &way) &&
        maze_find_way(maze, game->now.player, way, &side) &&
        maze_has_neighbour(maze, game->now.player, side)) {
        *place = maze_place(maze, maze_next(maze, game->now.player, side));
        return true;
    }
    if (!*words || !parse_offset(maze, lower_case, &offset)) return false;
    *place = place_moved_by(maze, maze_place(maze, game->now.player), offset);
    return true;
}

bool look_at(const Game *game, const char *words, LookAnswer *answer, Error *error) {
    const Maze *maze = &game->board.maze;
    Words copy;
    *answer = (LookAnswer){0};
    if (equals_nocase(words, "at") || has_prefix_nocase(words, "at "))
        words += 2 + strspn(words + 2, " ");
    if (!copy_words(&copy, words, error)) return false;
    find_by_name(game, copy.text, answer);
    if (answer->cell_count) return true;
    Place place;
    if (!parse_place(game, words, copy.text, &place))
        return fail(error,
                    "you know of no such thing here; look at a piece, at all, or at a "
                    "place such as 3 %s 1 %s",
                    WAYS[offset_ways(maze).x[1]].name, WAYS[offset_ways(maze).y[0]].name);
    if (!maze_contains(maze, place)) return fail(error, "that place is outside the maze");
    add_cell(answer, maze_cell(maze, place.x, place.y, place.z));
    const Direction way = direction_into(game, &game->now, answer->cells[0]);
    if (way != WAIT) trial_add(&answer->trial, game, way);
    return true;
}

static bool try_next(Trial *trial, const Game *game, Way way, Error *error) {
    Direction direction;
    if (trial->refused) return true;
    if (!find_way(game, trial_position(trial, game).player, way, &direction, error)) return false;
    trial_add(trial, game, direction);
    return true;
}

bool try_moves(const Game *game, const char *words, LookAnswer *answer, Error *error) {
    Words copy;
    char *rest = copy.text;
    *answer = (LookAnswer){0};
    if (!copy_words(&copy, words, error)) return false;
    for (const char *word; *(word = next_word(&rest));) {
        Way way;
        if (parse_way(word, grid_of(game), &way)) {
            if (!try_next(&answer->trial, game, way, error)) return false;
            continue;
        }
        for (const char *letter = word; *letter; letter++) {
            if (!parse_way((char[]){*letter, '\0'}, grid_of(game), &way))
                return fail(error, "try takes only directions, as in: try north east, or try ne");
            if (!try_next(&answer->trial, game, way, error)) return false;
        }
    }
    return trial_latest(&answer->trial) ||
           fail(error, "try needs some moves, as in: try north east, or try ne");
}

static LookText about_cell(const Game *game, Cell cell) {
    const Position now = trial_position(&(Trial){0}, game);
    const LookText words = cell_text(game, &now, cell);
    return *words.text ? words : (LookText){BARE_FLOOR_TEXT};
}

void speak_look_answer(BoardView board, const LookAnswer *answer) {
    const Game *game = board.game;
    const Maze *maze = &game->board.maze;
    const Trial *trial = &answer->trial;
    LookText said = {""};
    for (int i = 0; i < answer->cell_count; i++) {
        LookText place = offset_text(maze, game->now.player, answer->cells[i]);
        const LookText words = about_cell(game, answer->cells[i]);
        capitalise(place.text);
        speak("%s: %s", place.text, strcmp(words.text, said.text) == 0 ? "The same." : words.text);
        said = words;
    }
    for (int i = 0; i < trial->count + trial->refused; i++)
        speak("%s", tried_move_text(game, &trial->moves[i]).text);
    if (outlasts_torch(trial, board.torch_steps)) speak(TORCH_OUT_TEXT);
    if (answer->cell_count) return;
    const Position end = trial_position(trial, game);
    if (trial->count > 1 && end.outcome == PLAYING) {
        speak("You would be %s.", offset_text(maze, game->now.player, end.player).text);
        if (end.hunter != NO_CELL)
            speak("The %s would be %s from you.", board_hunter(&game->board)->kind->name,
                  offset_text(maze, end.player, end.hunter).text);
    }
    speak("No move was made.");
}

static void put_cell(JsonWriter *json, const Game *game, Cell cell) {
    const Board *board = &game->board;
    json_begin_object(json, NULL);
    json_put_place(json, "at", &board->maze, cell);
    json_put_string(json, "about", about_cell(game, cell).text);
    json_begin_array(json, "linked");
    for (size_t i = 0; i < board->pieces.count; i++)
        if (is_linked_to(game, &game->now, cell, &board->pieces.list[i]))
            json_put_place(json, NULL, &board->maze, board->pieces.list[i].cell);
    json_end_array(json);
    json_end_object(json);
}

static void put_move(JsonWriter *json, const Game *game, const TriedMove *move) {
    const Board *board = &game->board;
    json_begin_object(json, NULL);
    json_put_string(json, "move",
                    maze_way_name(&board->maze, move->before.player, move->direction));
    json_begin_array(json, "events");
    put_event_names(json, move->result == TRY_GAME_OVER ? EV_BLOCKED : move->events);
    json_end_array(json);
    if (move->result == TRIED || move->result == TRY_BLOCKED || move->result == TRY_GAME_OVER) {
        json_put_place(json, "at", &board->maze, move->after.player);
        put_hunter(json, game, move->after.hunter);
    } else json_put_null(json, "at");
    json_put_string(json, "about", tried_move_text(game, move).text);
    json_end_object(json);
}

void put_look_answer(JsonWriter *json, const Game *game, const LookAnswer *answer) {
    const Trial *trial = &answer->trial;
    if (answer->cell_count) {
        json_begin_array(json, "seen");
        for (int i = 0; i < answer->cell_count; i++) put_cell(json, game, answer->cells[i]);
        json_end_array(json);
    }
    if (!trial_latest(trial)) return;
    json_begin_array(json, "tried");
    for (int i = 0; i < trial->count + trial->refused; i++) put_move(json, game, &trial->moves[i]);
    json_end_array(json);
}
