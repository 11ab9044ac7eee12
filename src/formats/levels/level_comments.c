/* The comments of a level file, carried over when the editor writes it afresh. Each goes with the
 * key or the section that it stood above or beside. */
#include <mazeplay/formats/levels.h>

#include <string.h>

typedef struct {
    char name[64];       /* of a key, or of a section with its bracket; else empty */
    const char *comment; /* all of the line, or its end; NULL if it has none */
    int comment_length;
    bool in_board, is_blank;
} Line;

/* These take the rest of their line as it is. */
static bool is_free_text(const char *key) {
    static const char *const keys[] = {"name", "chapter", "text", "spoken"};
    Error ignored;
    return FIND_NAME("key", key, keys, &ignored) >= 0;
}

/* `line` holds the one before. Returns the text after this one. */
static const char *take_line(const char *text, Line *line) {
    const char *const end = text + strcspn(text, "\n"), *at = text + strspn(text, " \t");
    *line = (Line){.in_board = line->in_board && *at != '[', .is_blank = at == end};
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
    for (Line line = {0}; *text && *name;) {
        text = take_line(text, &line);
        if (strcmp(line.name, name) == 0) return true;
    }
    return false;
}

static void add_comment(Text *to, const Line *line, const char *end) {
    if (line->comment) text_addf(to, "%.*s%s", line->comment_length, line->comment, end);
}

/* Gathers the comments above and beside `name` in `old`. Those that have lost their key, as when a
 * recipe has become a drawing, go above the board. */
static void find_comments(const char *old, const char *fresh, const char *name, Text *above,
                          Text *beside) {
    const bool takes_strays = strcmp(name, "[board") == 0;
    Text run = {0};
    for (Line line = {0}; *old;) {
        old = take_line(old, &line);
        if (!*line.name) {
            if (!line.in_board) add_comment(&run, &line, "\n");
            continue;
        }
        const bool same = strcmp(line.name, name) == 0,
                   stray = !same && takes_strays && !has_name(fresh, line.name);
        if (same || stray) text_append(above, text_string(&run), run.length);
        if (same && !beside->length) add_comment(beside, &line, "");
        else if (same || stray) add_comment(above, &line, "\n");
        above->failed |= run.failed;
        text_free(&run);
    }
    if (takes_strays) text_append(above, text_string(&run), run.length);
    above->failed |= run.failed || beside->failed;
    text_free(&run);
}

/* Those among the rows of the old drawing: before its first, and after that. */
static void find_board_comments(const char *old, Text parts[2]) {
    bool drawn = false;
    for (Line line = {0}; *old;) {
        old = take_line(old, &line);
        if (!line.in_board || *line.name) continue;
        add_comment(&parts[drawn], &line, "\n");
        drawn |= !line.comment && !line.is_blank;
    }
}

/* What stands above the old file's first key or section is about the whole file. */
static const char *take_heading(const char *old, Text *to) {
    for (Line line = {0}; *old;) {
        const char *next = take_line(old, &line);
        if (*line.name) break;
        add_comment(to, &line, "\n");
        old = next;
    }
    return old;
}

void level_merge_comments(Text *to, const char *fresh, const char *old) {
    Text in_board[2] = {{0}};
    old = take_heading(old, to);
    find_board_comments(old, in_board);
    Line line = {0};
    for (const char *at = fresh, *next; *at; at = next) {
        Text beside = {0};
        next = take_line(at, &line);
        if (*line.name) find_comments(old, fresh, line.name, to, &beside);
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
