/* Keeps the comments of a level file when the editor writes it again. Each comment stays with the
 * key or section that it was above or beside. */
#include <mazeplay/formats/levels.h>

#include <string.h>

typedef struct {
    char name[64];       /* of a key, or of a section with its bracket; else empty */
    const char *comment; /* the whole line or its end; NULL if there is no comment */
    int comment_length;
    bool in_board, is_blank;
} LevelLine;

/* The value of these keys is the whole rest of the line, so no comment can follow it. */
static bool is_free_text(const char *key) {
    static const char *const keys[] = {"name", "chapter", "text", "spoken"};
    Error ignored;
    return FIND_NAME("key", key, keys, &ignored) >= 0;
}

/* Parses one line into `line`, which must hold the previous one. Returns the text after it. */
static const char *parse_line(const char *text, LevelLine *line) {
    const char *const end = text + strcspn(text, "\n"), *at = text + strspn(text, " \t");
    *line = (LevelLine){.in_board = line->in_board && *at != '[', .is_blank = at == end};
    if (*at == ';' || (*at == '#' && !line->in_board)) line->comment = at;
    else if (!line->in_board && at < end) {
        const bool section = *at == '[';
        char name[sizeof line->name];
        PRINT(name, "%.*s", (int)strcspn(at + section, "]=:\n"), at + section);
        make_lower_case(PRINT(line->name, "%s%s", section ? "[" : "", trim(name)));
        line->in_board = strcmp(line->name, "[board") == 0;
        for (; at + 1 < end && !line->comment && !is_free_text(line->name); at++)
            if (strchr(" \t", *at) && strchr(";#", at[1])) line->comment = at + 1;
    }
    if (line->comment) line->comment_length = (int)(end - line->comment);
    return end + (*end != '\0');
}

static bool has_name(const char *text, const char *name) {
    for (LevelLine line = {0}; *text && *name;) {
        text = parse_line(text, &line);
        if (strcmp(line.name, name) == 0) return true;
    }
    return false;
}

static void add_comment(Text *to, const LevelLine *line, const char *end) {
    if (line->comment) text_addf(to, "%.*s%s", line->comment_length, line->comment, end);
}

/* Collects the comments above and beside `name` in the old text. Comments whose key is gone, as
 * when a recipe has become a drawing, go above the board. */
static void find_comments(const char *old_text, const char *new_text, const char *name, Text *above,
                          Text *beside) {
    const bool takes_orphans = strcmp(name, "[board") == 0;
    Text pending = {0};
    for (LevelLine line = {0}; *old_text;) {
        old_text = parse_line(old_text, &line);
        if (!*line.name) {
            if (!line.in_board) add_comment(&pending, &line, "\n");
            continue;
        }
        const bool same = strcmp(line.name, name) == 0,
                   orphan = !same && takes_orphans && !has_name(new_text, line.name);
        if (same || orphan) text_append(above, text_string(&pending), pending.length);
        if (same && !beside->length) add_comment(beside, &line, "");
        else if (same || orphan) add_comment(above, &line, "\n");
        above->failed |= pending.failed;
        text_free(&pending);
    }
    if (takes_orphans) text_append(above, text_string(&pending), pending.length);
    above->failed |= pending.failed || beside->failed;
    text_free(&pending);
}

/* Collects the comments inside the old drawing: those before its first row, and the rest. */
static void find_board_comments(const char *old_text, Text parts[2]) {
    bool drawn = false;
    for (LevelLine line = {0}; *old_text;) {
        old_text = parse_line(old_text, &line);
        if (!line.in_board || *line.name) continue;
        add_comment(&parts[drawn], &line, "\n");
        drawn |= !line.comment && !line.is_blank;
    }
}

/* Comments above the first key or section are about the whole file, and stay at the top. */
static const char *copy_heading(const char *old_text, Text *to) {
    for (LevelLine line = {0}; *old_text;) {
        const char *next = parse_line(old_text, &line);
        if (*line.name) break;
        add_comment(to, &line, "\n");
        old_text = next;
    }
    return old_text;
}

void level_merge_comments(Text *to, const char *new_text, const char *old_text) {
    Text in_board[2] = {{0}};
    old_text = copy_heading(old_text, to);
    find_board_comments(old_text, in_board);
    LevelLine line = {0};
    for (const char *at = new_text, *next; *at; at = next) {
        Text beside = {0};
        next = parse_line(at, &line);
        if (*line.name) find_comments(old_text, new_text, line.name, to, &beside);
        text_addf(to, "%.*s%s%s\n", (int)strcspn(at, "\n"), at, beside.length ? " " : "",
                  text_string(&beside));
        if (*line.name && line.in_board) text_add(to, text_string(&in_board[0]));
        text_free(&beside);
    }
    text_add(to, text_string(&in_board[1]));
    for (size_t i = 0; i < COUNT(in_board); i++) {
        to->failed |= in_board[i].failed;
        text_free(&in_board[i]);
    }
}
