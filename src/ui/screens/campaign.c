/* The way into a pack of levels: its map, and then the chosen level. */
#include "screen.h"

#include <stdlib.h>

bool campaign_screen(Screens *screens, const Pack *pack) {
    Error error;
    if (ui_is_quitting(screens->ui)) return false;
    LevelProgress *progress = campaign_progress(screens->player, pack, &error);
    if (!progress) {
        ui_report_error(screens->ui, &error);
        return false;
    }
    const int level = level_map_choose(screens, pack, progress, suggested_level(pack, progress));
    free(progress);
    if (level == NO_LEVEL) return false;
    play_screens(screens,
                 &(StartRequest){.kind = START_CAMPAIGN, .pack = pack, .level_number = level + 1});
    return true;
}
