/* Which levels of a pack are open, and which comes next. */
#include <mazeplay/modes/campaign.h>

#include <string.h>

bool level_starts_chapter(const Pack *pack, int level) {
    return !level || level == pack->count ||
           strcmp(pack->levels[level].chapter, pack->levels[level - 1].chapter) != 0;
}

bool level_is_on_road(const Pack *pack, int level) {
    return level == pack->count || pack->links[level].fork == NO_LEVEL;
}

static bool is_opened_by_key(const Pack *pack, const LevelProgress *progress, LevelOpens key) {
    for (int level = 0; level < pack->count; level++)
        if (progress[level].stars && pack->levels[level].opens == key) return true;
    return false;
}

int level_opener(const Pack *pack, int level) {
    if (level < pack->count) {
        const LevelLinks *links = &pack->links[level];
        return links->previous == NO_LEVEL ? links->fork : links->previous;
    }
    int last = pack->road_start;
    while (pack->links[last].next != NO_LEVEL) last = pack->links[last].next;
    return last;
}

/* The start of the road has no opener, and counts as passed. */
static bool opener_is_won(const Pack *pack, const LevelProgress *progress, int level) {
    const int opener = level_opener(pack, level);
    return opener == NO_LEVEL || progress[opener].stars;
}

bool level_is_open(const Pack *pack, const LevelProgress *progress, int level) {
    if (opener_is_won(pack, progress, level)) return true;
    if (level == pack->count) return is_opened_by_key(pack, progress, OPENS_ENDLESS);
    const int previous = pack->links[level].previous;
    return progress[level].stars ||
           (previous != NO_LEVEL && opener_is_won(pack, progress, previous)) ||
           (level_starts_chapter(pack, level) && is_opened_by_key(pack, progress, OPENS_CHAPTERS));
}

/* Along a road or path, beginning with `level` itself. */
static int first_unwon_from(const Pack *pack, const LevelProgress *progress, int level) {
    while (level != NO_LEVEL && progress[level].stars) level = pack->links[level].next;
    return level;
}

int suggested_level(const Pack *pack, const LevelProgress *progress) {
    int level = first_unwon_from(pack, progress, pack->road_start);
    for (int stop = pack->road_start; level == NO_LEVEL && stop != NO_LEVEL;
         stop = pack->links[stop].next)
        level = first_unwon_from(pack, progress, pack->links[stop].side_path);
    return level == NO_LEVEL ? pack->count : level;
}

int level_after(const Pack *pack, const LevelProgress *progress, int level) {
    const int next = pack->links[level].next, unwon = first_unwon_from(pack, progress, next);
    if (next != NO_LEVEL) return unwon == NO_LEVEL ? next : unwon;
    return level_is_on_road(pack, level) ? pack->count : suggested_level(pack, progress);
}

SidePath side_path_from(const Pack *pack, const LevelProgress *progress, int first) {
    const Level *head = &pack->levels[first];
    SidePath path = {.name = *head->chapter ? head->chapter : head->name};
    for (int level = first; level != NO_LEVEL; level = pack->links[level].next, path.count++)
        path.won += progress[level].stars > 0;
    return path;
}

/* A side path that has just opened is named once, in place of its levels. */
static Sentence opened_text(const Pack *pack, const LevelProgress *progress, int won,
                            const OpenedLevels *opened) {
    enum { MAX_NAMED = 3 };
    char parts[MAX_NAMED][96];
    int count = 0;
    for (const int *level = opened->levels; level < opened->levels + opened->count; level++) {
        const bool endless = *level == pack->count,
                   on_new_path = !endless && pack->links[*level].fork == won;
        if (on_new_path && *level != pack->links[won].side_path) continue;
        if (count == MAX_NAMED) return (Sentence){"Many more levels are now open."};
        char *part = parts[count++];
        if (on_new_path)
            print_to(part, sizeof *parts, "the side path \"%s\"",
                     side_path_from(pack, progress, *level).name);
        else if (endless) print_to(part, sizeof *parts, "the endless maze");
        else print_to(part, sizeof *parts, "%s", pack->levels[*level].name);
    }
    Sentence text = {""};
    for (int i = 0; i < count; i++)
        PRINT_MORE(text.text, "%s%s%s",
                   !i              ? "Now open: "
                   : i < count - 1 ? ", "
                                   : " and ",
                   parts[i], i == count - 1 ? "." : "");
    return text;
}

OpenedLevels mark_level_won(const Pack *pack, LevelProgress *progress, int level,
                            LevelProgress result) {
    OpenedLevels opened = {.count = 0};
    const int before = progress[level].stars;
    for (int other = 0; other <= pack->count && opened.count < MAX_OPENED_LEVELS; other++) {
        progress[level].stars = before;
        const bool was_open = level_is_open(pack, progress, other);
        progress[level].stars = MAX(before, result.stars);
        if (other != level && !was_open && level_is_open(pack, progress, other))
            opened.levels[opened.count++] = other;
    }
    progress[level].medal |= result.medal;
    opened.text = opened_text(pack, progress, level, &opened);
    return opened;
}
