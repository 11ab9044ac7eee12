/* The colours of keys, portals and gates, and the theme's styles for the colours of a scene. */
#include <mazeplay/ui/view/common.h>
#include <mazeplay/ui/view/racers.h>
#include <mazeplay/ui/view/renderers.h>

const Tint KEY_TINTS[] = {{STYLE_KEY, HUE_VIOLET},
                          {STYLE_KEY_B, HUE_SKY},
                          {STYLE_KEY_C, HUE_ROSE},
                          {STYLE_KEY_D, HUE_MINT}};

/* The steps are far enough apart in the colour ramp to be told from each other. */
const Tint PORTAL_TINTS[] = {
    {STYLE_RAMP, HUE_SKY},        {STYLE_RAMP + 9, HUE_ROSE},    {STYLE_RAMP + 4, HUE_LEAF},
    {STYLE_RAMP + 7, HUE_COPPER}, {STYLE_RAMP + 11, HUE_VIOLET}, {STYLE_RAMP + 2, HUE_TEAL},
    {STYLE_RAMP + 8, HUE_RED},    {STYLE_RAMP + 6, HUE_GOLD},    {STYLE_RAMP + 10, HUE_SUNSET}};

const Tint GATE_TINTS[] = {{STYLE_DANGER, HUE_RED}, {STYLE_HINT, HUE_MINT}};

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
