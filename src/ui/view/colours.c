/* The theme's styles for the colours of a scene. */
#include <mazeplay/ui/view/common.h>
#include <mazeplay/ui/view/racers.h>
#include <mazeplay/ui/view/renderers.h>

Style scene_style(SceneColour colour) {
    static const Style styles[COLOUR_KEY] = {[COLOUR_PLAYER] = STYLE_PLAYER,
                                             [COLOUR_TRAIL] = STYLE_TRAIL,
                                             [COLOUR_HINT] = STYLE_HINT,
                                             [COLOUR_GOAL] = STYLE_GOAL,
                                             [COLOUR_GEM] = STYLE_GEM,
                                             [COLOUR_DANGER] = STYLE_DANGER,
                                             [COLOUR_QUEUE_HEAD] = STYLE_KEY,
                                             [COLOUR_MARK + MARK_NONE] = STYLE_DIM,
                                             [COLOUR_MARK + MARK_DONE] = STYLE_ACCENT,
                                             [COLOUR_MARK + MARK_ACTIVE] = STYLE_TRAIL,
                                             [COLOUR_MARK + MARK_FRONTIER] = STYLE_GEM,
                                             [COLOUR_MARK + MARK_OTHER] = STYLE_KEY};
    if (colour >= COLOUR_RAMP) return (Style)(STYLE_RAMP + colour - COLOUR_RAMP);
    if (colour >= COLOUR_RACER) return RACER_TINTS[colour - COLOUR_RACER].style;
    return colour >= COLOUR_KEY ? KEY_TINTS[colour - COLOUR_KEY].style : styles[colour];
}
