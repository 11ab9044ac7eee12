/* Parsing and writing a level file. */
#include "level_keys.h"

#include <mazeplay/formats/export.h>
#include <mazeplay/formats/import.h>
#include <mazeplay/formats/levels.h>

#include <stdlib.h>
#include <string.h>

/* Indexes into the keys of find_key. */
enum {
    NAME,
    AUTHOR,
    CHAPTER,
    TEXT,
    SPOKEN,
    IDEA,
    ROAD,
    BRANCH,
    OPENS,
    SCENERY,
    FILE_NAME,
    PAR,
    GRADE,
    ALGORITHM,
    SIZE,
    SEED,
    WORDS = 22, /* the recipe's `text`, renamed because a level has a text of its own */
    FIRST_RULE = 25
};
enum { KEY_COUNT = FIRST_RULE + RULE_COUNT };

static const char *const OPENS_NAMES[] = {"nothing", "chapters", "endless"};

typedef struct {
    Level *level;
    int lines[KEY_COUNT]; /* where each key was given, or 0 */
} LevelParser;

static int find_key(const char *key, Error *error) {
    const char *keys[KEY_COUNT] = {
        "name",    "author", "chapter", "text",  "spoken",    "idea",  "road", "branch", "opens",
        "scenery", "file",   "par",     "grade", "algorithm", "size",  "seed", "bias",   "river",
        "braid",   "floors", "ends",    "shape", "words",     "rooms", "grid"};
    for (size_t id = 0; id < RULE_COUNT; id++) keys[FIRST_RULE + id] = RULES[id]->name;
    return FIND_NAME("key", key, keys, error);
}

static bool set_text(char *field, size_t size, const IniLine *line, Error *error) {
    const char *value = level_key_is_free_text(line->key) ? line->whole_value : line->value;
    if (strlen(value) >= size)
        return fail(error, "%s is longer than %zu bytes", line->key, size - 1);
    if (*value) make_printable(print_to(field, size, "%s", value));
    return true;
}

static bool set_par(DealFilter *filter, const char *value, Error *error) {
    char copy[32], *max = PRINT(copy, "%s", value);
    return (parse_int("par", split_field(&max, '-'), 1, INT32_MAX, &filter->min_par, error) &&
            max &&
            parse_int("par", trim(max), filter->min_par, INT32_MAX, &filter->max_par, error)) ||
           fail(error, "par is a range such as 30-60, not '%.30s'", value);
}

static bool set_opens(Level *level, const char *value, Error *error) {
    const int opens = FIND_NAME("thing to open", value, OPENS_NAMES, error);
    level->opens = (LevelOpens)MAX(opens, 0);
    return opens >= 0;
}

static bool set_scenery(Level *level, const char *value, Error *error) {
    const int scenery = FIND_NAME("scenery", value, SCENERY_NAMES, error);
    level->scenery = (Scenery)MAX(scenery, 0);
    return scenery >= 0;
}

static bool parse_entry(void *context, const IniLine *line, Error *error) {
    static const char *const sections[] = {"level", "maze", "rules"};
    LevelParser *parser = context;
    Level *level = parser->level;
    if (*line->section && FIND_NAME("section", line->section, sections, error) < 0) return false;
    const int key = find_key(line->key, error);
    if (key < 0) return false;
    if (parser->lines[key])
        return fail(error, "%s was already given on line %d", line->key, parser->lines[key]);
    parser->lines[key] = line->line;
    switch (key) {
    case NAME: return set_text(level->name, sizeof level->name, line, error);
    case AUTHOR: return set_text(level->author, sizeof level->author, line, error);
    case CHAPTER: return set_text(level->chapter, sizeof level->chapter, line, error);
    case TEXT: return set_text(level->text, sizeof level->text, line, error);
    case SPOKEN: return set_text(level->spoken, sizeof level->spoken, line, error);
    case IDEA: return set_text(level->idea, sizeof level->idea, line, error);
    case ROAD: return parse_int("road", line->value, 1, INT32_MAX, &level->road, error);
    case BRANCH: return parse_int("branch", line->value, 1, INT32_MAX, &level->branch, error);
    case OPENS: return set_opens(level, line->value, error);
    case SCENERY: return set_scenery(level, line->value, error);
    case PAR: return set_par(&level->filter, line->value, error);
    case GRADE:
        return parse_int("grade", line->value, 0, MAX_PUZZLE_GRADE, &level->filter.min_grade,
                         error);
    case FILE_NAME:
        return *line->value ? set_text(level->file, sizeof level->file, line, error)
                            : fail(error, "file needs the name of a maze file");
    case WORDS: return recipe_set(&level->recipe, "text", line->value, error);
    default:
        return key < FIRST_RULE ? recipe_set(&level->recipe, line->key, line->value, error)
                                : rules_set(&level->rules, line->key, line->value, error);
    }
}

static int last_line(const LevelParser *parser, size_t from, size_t to) {
    int last = 0;
    for (size_t key = from; key < to; key++) last = MAX(last, parser->lines[key]);
    return last;
}

/* Moves the lines under [board] from `text` to `drawing`. Each gets blank lines in place of the
 * other's, so that errors name the right line. */
static bool split_off_drawing(char *text, Text *drawing, int *heading, Error *error) {
    bool inside = false;
    for (int number = 1; *text; number++) {
        const size_t length = strcspn(text, "\n");
        char head[40], *name = trim(PRINT(head, "%.*s", (int)MIN(length, sizeof head - 1), text));
        const bool section = *name == '[',
                   board = section && equals_nocase(split_field(&(char *){name + 1}, ']'), "board");
        if (board && *heading) return fail(error, "line %d: a second [board]", number);
        if (board) *heading = number;
        if (section) inside = board;
        else if (inside) text_append(drawing, text, length);
        if (inside) memset(text, ' ', length);
        text_add(drawing, "\n");
        text += length + (text[length] != '\0');
    }
    return text_ok(drawing, error);
}

/* A drawing with no pieces is a bare maze, in which the rules deal their pieces. */
static bool parse_drawing(Level *level, const char *drawing, Error *error) {
    const Legend legend = rules_legend();
    Draft draft = {.rules = level->rules};
    bool ok = level_board_read(drawing, &legend, &draft.maze, &draft.pieces, error);
    if ((draft.placed = draft.pieces.count)) draft_infer_rules(&draft, false);
    level->rules = draft.rules;
    ok = ok && (level->drawn = draft_code(&draft, error));
    draft_free(&draft);
    return ok;
}

static bool check_keys(const LevelParser *parser, int board_line, Error *error) {
    const Level *level = parser->level;
    const int recipe_line = last_line(parser, PAR, FIRST_RULE),
              file_line = parser->lines[FILE_NAME];
    if (level->road && level->branch)
        return fail(error, "line %d: a level is on the road or begins a side path, not both",
                    last_line(parser, ROAD, BRANCH + 1));
    if (file_line && recipe_line)
        return fail(error, "line %d: a level names a file or gives a recipe, not both",
                    MAX(recipe_line, file_line));
    if (board_line && (file_line || recipe_line))
        return fail(error, "line %d: a level with a [board] needs no file and no recipe",
                    MAX(recipe_line, file_line));
    if (board_line || file_line) return true;
    if (!parser->lines[SIZE])
        return fail(error, "line %d: the level ends without a size, a file or a [board]",
                    MAX(1, last_line(parser, 0, KEY_COUNT)));
    return (recipe_check(&level->recipe, error) || fail_at(error, "line %d", recipe_line)) &&
           (rules_check(&level->rules, &level->recipe, error) ||
            fail_at(error, "line %d", last_line(parser, FIRST_RULE, KEY_COUNT)));
}

bool level_parse(const char *id, const char *bytes, size_t length, Level *level, Error *error) {
    LevelParser parser = {level, {0}};
    Text text = {0}, drawing = {0};
    int board_line = 0;
    *level = (Level){.recipe = recipe_default()};
    make_printable(PRINT(level->id, "%s", id));
    PRINT(level->name, "%s", level->id);
    const bool ok = text_decode(bytes, length, &text, error) &&
                    (!text.length || split_off_drawing(text.bytes, &drawing, &board_line, error)) &&
                    ini_read(text_string(&text), text.length, parse_entry, &parser, error) &&
                    check_keys(&parser, board_line, error) &&
                    (!board_line || parse_drawing(level, drawing.bytes, error));
    level->fixed_seed = parser.lines[SEED];
    level->file_line = MAX(parser.lines[FILE_NAME], board_line);
    text_free(&text);
    text_free(&drawing);
    return ok;
}

static void write_keys(FILE *out, const Level *level, const Rules *rules) {
    const char *const fields[][2] = {
        {"name", level->name},
        {"author", level->author},
        {"chapter", level->chapter},
        {"text", level->text},
        {"spoken", level->spoken},
        {"idea", level->idea},
        {"opens", level->opens ? OPENS_NAMES[level->opens] : ""},
        {"scenery", level->scenery ? SCENERY_NAMES[level->scenery] : ""}};
    const char *heading = "\n[rules]\n";
    fputs("[level]\n", out);
    for (size_t i = 0; i < COUNT(fields); i++)
        if (*fields[i][1])
            fprintf(out, *fields[i][1] == '"' ? "%s = \"%s\"\n" : "%s = %s\n", fields[i][0],
                    fields[i][1]);
    if (level->road) fprintf(out, "road = %d\n", level->road);
    if (level->branch) fprintf(out, "branch = %d\n", level->branch);
    /* A rule is left out if its strength follows from the pieces. */
    for (RuleId id = 0; id < RULE_COUNT; id++) {
        const Rule *rule = RULES[id];
        char number[16];
        if (!rules->strength[id] || (rule->pieces[0] && !rule->strength_names)) continue;
        fprintf(out, "%s%s = %s\n", heading, rule->name,
                rule->traits & RULE_TIMED ? PRINT(number, "%d", rules->strength[id])
                                          : rule_label(id, rules->strength[id]).text);
        heading = "";
    }
    fputs("\n[board]\n", out);
}

bool level_write(Text *text, const Level *level, const Draft *board, const char *old_text,
                 Error *error) {
    char *bytes = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&bytes, &length);
    if (!out) return fail(error, "out of memory");
    write_keys(out, level, &board->rules);
    const bool drawn = level_board_write(out, &board->maze, &board->pieces, error),
               written = !ferror(out);
    const bool ok = ((fclose(out) == 0 && written) || fail(error, "out of memory")) && drawn;
    if (ok) level_merge_comments(text, bytes, old_text);
    free(bytes);
    return ok && text_ok(text, error);
}
