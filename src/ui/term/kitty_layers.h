/* The images that a terminal with kitty's protocol is holding for us.
 *
 * There an image lies over the text and over older images, and stays until it is deleted. A change
 * is laid on top as a new one. An image is deleted once it is wholly covered, and also when text
 * takes any of its cells, which leaves the rest of it to be sent again. The protocol can edit an
 * image in place, but few terminals besides kitty have that part. */
#ifndef UI_TERM_KITTY_LAYERS_H
#define UI_TERM_KITTY_LAYERS_H

#include "canvas.h"

#define KITTY_DELETE_ALL "\033_Ga=d,d=A,q=2\033\\"

typedef struct {
    uint32_t serial;
    Rect cells;
} Layer;

/* {0} has none. */
typedef struct {
    Layer *layers;
    size_t count, capacity;
    uint32_t last_serial;
} Layers;

/* These append their commands to `out`. */

/* Shows a patch of the canvas at the cursor. */
bool layers_add(Layers *layers, WindowCanvas *canvas, Rect patch, bool compact, Text *out,
                Error *error);
/* Before the patches of a frame: deletes the images that would hide text. If too many have piled
 * up, it has the whole picture sent again, which covers them all. */
void layers_make_way(Layers *layers, WindowCanvas *canvas, Text *out);
/* After the patches: deletes the images that no longer show. */
void layers_drop_covered(Layers *layers, const WindowCanvas *canvas, Text *out);
void layers_clear(Layers *layers, Text *out);

#endif
