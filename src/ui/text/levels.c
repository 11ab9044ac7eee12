/* The lists of a pack's open levels: one for the road, and one for each side path. */
#include "text_ui.h"

#include <mazeplay/modes/campaign.h>

#include <stdlib.h>

static int levels_from(const Pack *pack, int level) {
    int count = 0;
    for (; level != NO_LEVEL; level = pack->links[level].next) count++;
    return count;
}

/* An id is the index of a level. In the road's list, a level of a side path stands for that path.
 * Numbers do not follow the order of play, so a level's place along its road or path comes first.
 */
static void add_level(List *list, const Pack *pack, const LevelProgress *progress, int first,
                      int level) {
    const LevelProgress result = progress[level];
    const int count = levels_from(pack, first);
    list_add(list, level, "%s, %d of %d, level number %d: %s%s.", pack->levels[level].name,
             count - levels_from(pack, level) + 1, count, level + 1,
             result.stars ? counted((uint32_t)result.stars, "star").text : "not yet won",
             result.medal ? " and a medal" : "");
}

/* A long road would overflow the list, where each level may take two entries. So the earliest
 * levels that are won are left out, which leaves room for those that are still to win. */
static int first_listed(const Pack *pack, const LevelProgress *progress, int first) {
    int won = 0;
    for (int level = first; level != NO_LEVEL && progress[level].stars;
         level = pack->links[level].next)
        if (++won > MAX_LIST_ENTRIES / 2 - 3) first = pack->links[first].next;
    return first;
}

/* Lists the road or the side path that begins with `first`. */
static int choose_along(TextUi *ui, const Pack *pack, const LevelProgress *progress, int first) {
    const bool road = level_is_on_road(pack, first);
    char title[96];
    List list = {.title = road ? "The open levels, in the order of play."
                               : PRINT(title, "The side path %s.",
                                       side_path_from(pack, progress, first).name)};
    for (int level = first_listed(pack, progress, first); level != NO_LEVEL;
         level = pack->links[level].next) {
        const int side = pack->links[level].side_path;
        if (level_is_open(pack, progress, level)) add_level(&list, pack, progress, first, level);
        if (side == NO_LEVEL) continue;
        const SidePath path = side_path_from(pack, progress, side);
        if (path.won || level_is_open(pack, progress, side))
            list_add(&list, side, "Side path, %s: %d of %d won.", path.name, path.won, path.count);
    }
    if (road && level_is_open(pack, progress, pack->count))
        list_add(&list, pack->count, "The endless maze.");
    return list_choose(ui, &list);
}

static int choose_level(TextUi *ui, const Pack *pack, const LevelProgress *progress) {
    for (;;) {
        const int chosen = choose_along(ui, pack, progress, pack->road_start);
        if (chosen == NO_CHOICE || level_is_on_road(pack, chosen)) return chosen;
        const int level = choose_along(ui, pack, progress, chosen);
        if (level != NO_CHOICE) return level;
    }
}

bool text_level_list(TextUi *ui, const Pack *pack) {
    Error error;
    if (ui->quitting) return false;
    LevelProgress *progress = campaign_progress(ui->player, pack, &error);
    if (!progress) {
        speak_error(&error);
        return false;
    }
    const int level = choose_level(ui, pack, progress);
    free(progress);
    return level != NO_CHOICE &&
           play_from_menu(ui, &(StartRequest){
                                  .kind = START_CAMPAIGN, .pack = pack, .level_number = level + 1});
}
