#include "question.h"

#include "app.h"
#include "print.h"

#include <mazeplay/formats/import/source_picture.h>
#include <mazeplay/ui/screens/pointing.h>

#include <signal.h>
#include <string.h>

typedef struct {
    const Text *content;
    Draft *draft;
    ReadDetails *details;
    Ends ends; /* of the latest reading */
} Reading;

/* Arguments with no command only look a game up, such as the game of a recorded run. */
bool can_ask(const Args *args) {
    return args->command && !args->values[OPT_JSON] && !args->values[OPT_PLAIN] &&
           strcmp(args->operand, "-") != 0 && terminal_available(false) && terminal_can_draw();
}

/* Reads a copy, since the loader keeps the text that it is given. */
static bool read_with(void *context, const Ends *ends, const Observer *observer, Unclear *unclear,
                      Error *error) {
    Reading *reading = context;
    Text copy = {0};
    draft_free(reading->draft);
    source_picture_free(reading->details->picture);
    *reading->details = (ReadDetails){0};
    reading->ends = *ends;
    text_append(&copy, reading->content->bytes, reading->content->length);
    const bool ok = text_ok(&copy, error) &&
                    draft_load_text(&copy, ends, observer, reading->draft, reading->details, error);
    text_free(&copy);
    *unclear = reading->details->unclear;
    return ok;
}

/* Only the reader knows whether plain numbers are cells, and where those lie. So it reads once
 * more, and may guess the end that is missing. If even that finds no grid, they are pixels. */
static Ends ends_in_pixels(Reading *reading, Ends ends, const Observer *observer) {
    const Maze *maze = &reading->draft->maze;
    Ends guessing = ends;
    Error ignored;
    guessing.may_guess = true;
    const bool was_read = !ends.in_pixels && (ends.has_start || ends.has_goal) &&
                          read_with(reading, &guessing, observer, &(Unclear){0}, &ignored);
    const Placement *placement = was_read ? &reading->details->picture->placement : NULL;
    if (placement && !has_no_grid(placement)) {
        ends.start = pixel_of_point(placement_point(placement, maze, maze->start));
        ends.goal = pixel_of_point(placement_point(placement, maze, maze->goals[0]));
    }
    ends.in_pixels = true;
    return ends;
}

/* For a command that prints: it opens no database, and goes on after the screen has closed. */
static bool ask_on_own_screen(const Args *args, const PointingQuestion *question, Error *error) {
    App app;
    Error problem;
    int ended_by = 0;
    app_init(&app, args);
    progress_clear();
    Ui *ui = settings_load(&app.settings, error) ? ui_open(&app.options, error) : NULL;
    const bool ok = ui && pointing_ask(ui, question, error);
    if (ui) ui_close(ui, &ended_by, &problem);
    terminal_release_signals();
    text_free(&app.settings.ini);
    if (ended_by) raise(ended_by);
    return ok;
}

static void write_flags(const Args *args, const Ends *ends, Notice *answer) {
    PRINT(answer->text, "%s",
          command_takes(args->command, OPT_START) ? "next time, give"
                                                  : "convert reads the same maze with");
    if (ends->has_start) PRINT_MORE(answer->text, " --start %d,%dpx", ends->start.x, ends->start.y);
    if (ends->has_goal) PRINT_MORE(answer->text, " --goal %d,%dpx", ends->goal.x, ends->goal.y);
    if (ends->has_crop)
        PRINT_MORE(answer->text, " --crop %d,%d,%d,%d", ends->crop[0].x, ends->crop[0].y,
                   ends->crop[1].x, ends->crop[1].y);
}

static bool ask(const Args *args, const RgbImage *picture, Reading *reading, Unclear unclear,
                const Observer *observer, Error *error) {
    const char *slash = strrchr(args->operand, '/');
    char title[256];
    make_printable(PRINT(title, "%s", slash ? slash + 1 : args->operand));
    const PointingQuestion question = {
        title, picture, ends_in_pixels(reading, args->ends, observer), unclear, read_with, reading};
    App *app = app_of_progress(observer);
    return app ? app_open(app, error) && pointing_ask(app->screens.ui, &question, error)
               : ask_on_own_screen(args, &question, error);
}

bool read_picture_or_ask(const Args *args, const Text *content, const Observer *observer,
                         Draft *draft, ReadDetails *details, Notice *answer, Error *error) {
    Reading reading = {content, draft, details, args->ends};
    Unclear unclear;
    if (read_with(&reading, &args->ends, observer, &unclear, error)) return true;
    ImageFile file = {0};
    Text text = {0};
    Error ignored;
    /* If the picture is too large to show, the error still says which flags to give. */
    const bool ok = error->kind == ERROR_UNCLEAR &&
                    content_decode(content->bytes, content->length, &file, &text, &ignored) &&
                    image_load_rgb(&file, MAX_RGB_PIXELS, &ignored) &&
                    ask(args, &file.rgb, &reading, unclear, observer, error);
    image_close(&file);
    text_free(&text);
    if (ok) write_flags(args, &reading.ends, answer);
    return ok;
}
