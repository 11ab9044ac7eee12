/* Keeps the comments of a level file when the editor writes it again. Each comment stays with the
 * key or section that it was above or beside. */
#include "level_keys.h"

#include <mazeplay/formats/levels.h>

#include <string.h>

typedef struct {
    char name[64];       /* of a key, or of a section with its bracket; else empty */
    const char *comment; /* the whole line or its end; NULL if there is no comment */
    int comment_length;
    bool in_board, is_blank;
} LevelLine;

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
        const bool is_free_text = level_key_is_free_text(line->name);
        for (; at + 1 < end && !line->comment && !is_free_text; at++)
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

static void add_comment(Text *to, const LevelLine *line) {
    if (line->comment) text_addf(to, "%.*s\n", line->comment_length, line->comment);
}

/* Copies the comments above the next key or section, and returns the text from that line on. */
static const char *copy_leading_comments(Text *to, const char *text) {
    for (LevelLine line = {0}; *text;) {
        const char *next = parse_line(text, &line);
        if (*line.name) break;
        add_comment(to, &line);
        text = next;
    }
    return text;
}

/* Copies the comments above `name` in the old text, and returns the line whose comment goes beside
 * it. Comments whose key is gone, as when a recipe has become a drawing, go above the board. */
static LevelLine copy_comments_of(Text *to, const char *name, const char *old_text,
                                  const char *new_text) {
    const bool takes_orphans = strcmp(name, "[board") == 0;
    const char *above = old_text;
    LevelLine beside = {0};
    for (LevelLine line = {0}; *old_text;) {
        old_text = parse_line(old_text, &line);
        if (!*line.name) continue;
        const bool same = strcmp(line.name, name) == 0;
        if (same || (takes_orphans && !has_name(new_text, line.name))) {
            copy_leading_comments(to, above);
            if (same && !beside.comment) beside = line;
            else add_comment(to, &line);
        }
        above = line.in_board ? "" : old_text;
    }
    if (takes_orphans) copy_leading_comments(to, above);
    return beside;
}

/* Copies the comments inside the old drawing: either those before its first row, or the rest. */
static void copy_board_comments(Text *to, const char *old_text, bool after_first_row) {
    bool drawn = false;
    for (LevelLine line = {0}; *old_text;) {
        old_text = parse_line(old_text, &line);
        if (!line.in_board || *line.name) continue;
        if (drawn == after_first_row) add_comment(to, &line);
        drawn |= !line.comment && !line.is_blank;
    }
}

void level_merge_comments(Text *to, const char *new_text, const char *old_text) {
    /* Comments above the first key or section are about the whole file, and stay at the top. */
    old_text = copy_leading_comments(to, old_text);
    LevelLine line = {0};
    for (const char *at = new_text, *next; *at; at = next) {
        next = parse_line(at, &line);
        const LevelLine old =
            *line.name ? copy_comments_of(to, line.name, old_text, new_text) : (LevelLine){0};
        text_append(to, at, strcspn(at, "\n"));
        text_add(to, old.comment ? " " : "\n");
        add_comment(to, &old);
        if (*line.name && line.in_board) copy_board_comments(to, old_text, false);
    }
    copy_board_comments(to, old_text, true);
}
