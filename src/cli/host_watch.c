/* The hosted command `watch NAME`. */
#include "host.h"

#include <mazeplay/modes/viewer.h>

bool host_watch(Host *host, Error *error) {
    App *app = &host->app;
    RosterEntry watched;
    return viewer_find(&app->player, text_string(&host->args.command.text), &watched, error) &&
           (app->front == FRONT_SCREENS ? viewer_screen(&app->screens, &watched, error)
                                        : text_view_player(&app->text_ui, &watched, error));
}
