/* The state of the watch screen, shared by its keys and its painting. */
#ifndef UI_SCREENS_WATCH_H
#define UI_SCREENS_WATCH_H

#include "screen.h"

/* For a maze larger than its panel. */
typedef struct {
    Cell cell;
    ScreenPos scroll;
    int64_t moved_at;
} Camera;

/* The show is one line of frames: the generator's, and then the solvers' side by side. */
typedef struct {
    Screens *visit;
    WatchOptions show;
    Maze generated;
    const Maze *maze;
    Animation generator, solvers[MAX_RACING_SOLVERS];
    uint32_t position, length;
    double frame_fraction; /* the part of a frame that time has paid for */
    int speed_level;       /* each doubles the speed */
    bool paused, by_distance;
    bool labels_fit; /* as the maze was last painted */
    int64_t hold_until;
    Distances distances;      /* from the start, or for a generator's sets */
    bool has_start_distances; /* it holds the former */
    Camera cameras[MAX_RACING_SOLVERS];
} Watch;

static inline bool watch_is_generating(const Watch *watch) {
    return watch->generator.length && watch->position <= watch->generator.length;
}

enum { MAX_SPEED_LEVEL = 8 };

/* In frames a second. An act takes about the same time whatever the algorithm. A solver that
 * dawdles does not speed up the race past following. */
static inline double watch_speed(const Watch *watch) {
    enum { ACT_SECONDS = 12, SLOWEST_USUAL = 14 };
    const uint32_t solving =
        MIN(watch->length - watch->generator.length, 6 * maze_cell_count(watch->maze));
    const double usual =
        MAX(SLOWEST_USUAL,
            (watch_is_generating(watch) ? watch->generator.length : solving) / ACT_SECONDS);
    return usual * (1 << (watch->speed_level + MAX_SPEED_LEVEL)) / (1 << MAX_SPEED_LEVEL);
}

typedef struct {
    const char *glyph;
    Style style;
} MarkLook;
extern const MarkLook MARK_LOOKS[MARKS];
#define QUEUE_HEAD_STYLE STYLE_KEY /* of the head of a queue */

static inline Look cost_look(const Ui *ui, Mark mark) {
    const Style style = MARK_LOOKS[mark].style;
    return mark > MARK_ACTIVE || theme_has_colour(ui) ? badge_look(ui, style) : LOOK(style);
}

static inline Look arrow_look(Mark mark) {
    return mark ? LOOK_WITH(STYLE_ACCENT, BOLD) : LOOK(STYLE_DIM);
}

/* In the lowest `below` rows. */
void watch_paint_caption(const Watch *watch, const Animation *animation, int below);
/* A Painter of a Watch. */
void watch_paint(Ui *ui, void *context);

#endif
