#include "check.h"

#include <mazeplay/modes/arrow_keys.h>

#include <ftw.h>
#include <sys/stat.h>
#include <unistd.h>

Error error;
Notice notice;

void give_up(const char *file, int line, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    _fail(file, line);
    abort();
}

Maze maze_of(const char *format, ...) {
    char code[200];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(code, sizeof code, format, arguments);
    va_end(arguments);
    Recipe recipe;
    Maze maze;
    MUST(code_parse(code, &recipe, &error));
    MUST(generate(&recipe, NULL, &maze, &error));
    return maze;
}

bool maze_read(const char *bytes, size_t length, const Ends *ends, Maze *maze, Error *cause) {
    Draft draft;
    ReadDetails details;
    const bool ok = draft_read(bytes, length, ends, &draft, &details, cause);
    notice = details.notice;
    source_picture_free(details.picture);
    *maze = draft.maze;
    draft.maze = (Maze){0};
    draft_free(&draft);
    return ok;
}

void assert_no_maze(const char *bytes, size_t length, const char *cause) {
    Maze maze;
    REFUSED(maze_read(bytes, length, NULL, &maze, &error), cause);
    maze_free(&maze);
}

Maze maze_drawn(const char *text) {
    Maze maze;
    REQUIRE(maze_read(text, strlen(text), NULL, &maze, &error), "%s\n%s", error.text, text);
    return maze;
}

Text document_written(const MazeDocument *figure, FormatId format) {
    Text text = {0};
    FILE *out = open_memstream(&text.bytes, &text.length);
    MUST(out && maze_write(out, &FORMATS[format], figure, &error) && fclose(out) == 0);
    return text;
}

Measures measures_of(const Maze *maze) {
    Measures measures;
    MUST(measure(maze, NULL, &measures, &error));
    return measures;
}

Game *game_of(const char *source, const char *rules_text) {
    Rules rules;
    char *code = NULL;
    MUST(rules_parse(rules_text, &rules, &error));
    if (strchr(source, '\n')) {
        Maze maze = maze_drawn(source);
        MUST(source = code = draft_code(&(Draft){.maze = maze}, &error));
        maze_free(&maze);
    }
    Game *game = game_new(source, &rules, NULL, &error);
    MUST(game);
    free(code);
    return game;
}

Game *game_in_file(Text file) {
    Draft draft;
    Game *game = draft_read(text_string(&file), file.length, NULL, &draft, NULL, &error)
                     ? game_make(&draft, NULL, &error)
                     : NULL;
    draft_free(&draft);
    text_free(&file);
    return game;
}

Game *game_read(const char *content) {
    Text file = {0};
    text_add(&file, content);
    MUST(text_ok(&file, &error));
    return game_in_file(file);
}

Game *game_typed(const char *drawing, const char *rules) {
    Text text = {0};
    Level level;
    text_addf(&text, "[board]\n%s\n[rules]\n%s", drawing, rules);
    Game *game = level_parse("id", text.bytes, text.length, &level, &error)
                     ? level_deal(&level, NULL, 0, NULL, &error)
                     : NULL;
    free(level.drawn);
    text_free(&text);
    return game;
}

const char *corridor_drawing(const char *cells) {
    static char drawing[400];
    char wall[100] = "+";
    for (const char *c = cells; *c; c++) PRINT_MORE(wall, "-+");
    PRINT(drawing, "%s\n", wall);
    for (const char *c = cells; *c; c++) PRINT_MORE(drawing, "%c%c", c == cells ? '|' : ' ', *c);
    return PRINT_MORE(drawing, "|\n%s", wall);
}

Game *game_copy(const Game *game) {
    Text text = {0};
    recording_write(&text, game);
    Game *copy = game_from_replay(text.bytes, text.length, FROM_STORE, NULL, &error);
    MUST(copy);
    text_free(&text);
    return copy;
}

void play_moves(Game *game, const char *codes) {
    for (; *codes; codes++) MUST(game_act(game, (Action){game->time + 100, *codes}, &error));
}

void play_hints(Game *game) {
    while (game->now.outcome == PLAYING) {
        const Route *plan = game_hint(game, NULL, &error);
        MUST(plan);
        REQUIRE(plan->length && game->now.steps < 100000, "no hint in %s", game->board.name.text);
        play_moves(game, (char[]){DIRECTION_LETTERS[plan->moves[plan->length - 1]], '\0'});
    }
}

const char *arrows_of_route(const char *code, uint32_t from, uint32_t to) {
    static Text letters;
    text_free(&letters);
    Game *game = game_of(code, "none");
    while (game->now.steps < to && game->now.outcome == PLAYING) {
        const Route *plan = game_hint(game, NULL, &error);
        MUST(plan);
        const Direction way = plan->moves[plan->length - 1];
        const WayKeys keys =
            way_keys(&(ArrowQuestion){0}, &game->board.maze, game->now.player, way);
        for (int i = 0; i < keys.count && game->now.steps >= from; i++)
            text_addf(&letters, "%c", DIRECTION_LETTERS[keys.arrows[i]]);
        play_moves(game, (char[]){DIRECTION_LETTERS[way], '\0'});
    }
    game_free(game);
    MUST(text_ok(&letters, &error));
    return text_string(&letters);
}

const char *route_of(const char *code) {
    static char letters[1 << 20];
    Maze maze = maze_of("%s", code);
    Solution solution;
    MUST(solve(SHORTEST_ROUTE, &maze, maze.start, NULL, &solution, &error));
    assert_true(solution.route.length < sizeof letters);
    for (size_t i = 0; i < solution.route.length; i++)
        letters[i] = DIRECTION_LETTERS[solution.route.moves[i]];
    letters[solution.route.length] = '\0';
    route_free(&solution.route);
    maze_free(&maze);
    return letters;
}

static char scratch_root[64];

static int remove_entry(const char *path, const struct stat *info, int kind, struct FTW *where) {
    (void)info;
    (void)kind;
    (void)where;
    return remove(path);
}

static void remove_scratch(void) {
    nftw(scratch_root, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

const char *scratch_folder(void) {
    static char folders[512][80];
    static size_t count;
    if (!*scratch_root)
        REQUIRE(mkdtemp(PRINT(scratch_root, "/tmp/mazeplay-test-XXXXXX")) &&
                    atexit(remove_scratch) == 0,
                "no scratch folder");
    assert_true(count < COUNT(folders));
    const char *folder = PRINT(folders[count], "%s/%zu", scratch_root, count);
    count++;
    assert_int_equal(mkdir(folder, 0700), 0);
    return folder;
}

const char *path_in(const char *folder, const char *name) {
    static char paths[16][PATH_SIZE];
    static size_t next;
    next = (next + 1) % COUNT(paths);
    return PRINT(paths[next], "%s/%s", folder, name);
}

void put_file(const char *path, const char *content) {
    Text text = {0};
    text_add(&text, content);
    MUST(write_file(path, &text, &error));
    text_free(&text);
}

Text get_file(const char *path) {
    Text text = {0};
    text_add(&text, "");
    MUST(read_file(path, MAX_FILE_BYTES, &text, &error));
    return text;
}

int colour_difference(uint32_t a, uint32_t b) {
    int largest = 0;
    for (int shift = 0; shift <= 16; shift += 8)
        largest = MAX(largest, abs((int)(a >> shift & 0xff) - (int)(b >> shift & 0xff)));
    return largest;
}
