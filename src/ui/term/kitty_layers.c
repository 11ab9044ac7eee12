#include "kitty_layers.h"

#include <inttypes.h>

/* Ids are shared with other programs, which mostly count from 1. */
enum { FIRST_ID = 7000000, SERIALS = 1 << 30 };
enum { MAX_LAYERS = 400, MAX_DEPTH = 6 };

bool layers_add(Layers *layers, WindowCanvas *canvas, Rect patch, bool compact, Text *out,
                Error *error) {
    Layer *grown =
        reserve(layers->layers, &layers->capacity, layers->count + 1, sizeof *grown, error);
    if (!grown) return false;
    const uint32_t serial = layers->last_serial = layers->last_serial % SERIALS + 1;
    layers->layers = grown;
    grown[layers->count++] = (Layer){serial, patch};
    for (int y = patch.top; y < patch.top + patch.rows; y++)
        for (int x = patch.left; x < patch.left + patch.columns; x++)
            canvas_cell(canvas, y, x)->layer = serial;
    /* c and r stretch it over its cells, and C keeps the cursor still. */
    char keys[80];
    PRINT(keys, "i=%" PRIu32 ",z=%" PRIu32 ",c=%d,r=%d,C=1", FIRST_ID + serial, serial,
          patch.columns, patch.rows);
    return encode_kitty(out, canvas_area(canvas, patch), keys, compact, error);
}

/* The capital frees the image's memory too. */
static void delete_layer(Layers *layers, size_t index, Text *out) {
    text_addf(out, "\033_Ga=d,d=I,i=%" PRIu32 ",q=2\033\\",
              FIRST_ID + layers->layers[index].serial);
    layers->layers[index] = layers->layers[--layers->count];
}

typedef struct {
    bool hides_text, shows;
} LayerState;

static LayerState state_of(const Layer *layer, const WindowCanvas *canvas) {
    const Rect cells = layer->cells;
    LayerState state = {0};
    for (int y = cells.top; y < cells.top + cells.rows; y++)
        for (int x = cells.left; x < cells.left + cells.columns; x++) {
            state.hides_text |= !canvas_cell(canvas, y, x)->visible;
            state.shows |= canvas_cell(canvas, y, x)->layer == layer->serial;
        }
    return state;
}

static void mark_unsent(const Layer *layer, WindowCanvas *canvas) {
    const Rect cells = layer->cells;
    for (int y = cells.top; y < cells.top + cells.rows; y++)
        for (int x = cells.left; x < cells.left + cells.columns; x++)
            if (canvas_cell(canvas, y, x)->layer == layer->serial)
                canvas_cell(canvas, y, x)->shown = 0;
}

void layers_make_way(Layers *layers, WindowCanvas *canvas, Text *out) {
    int64_t cells = 0;
    for (size_t i = 0; i < layers->count; i++)
        cells += (int64_t)layers->layers[i].cells.rows * layers->layers[i].cells.columns;
    const bool too_many =
        layers->count > MAX_LAYERS || cells > (int64_t)MAX_DEPTH * canvas->rows * canvas->columns;
    for (size_t i = layers->count; i--;) {
        const bool hides_text = state_of(&layers->layers[i], canvas).hides_text;
        if (hides_text || too_many) mark_unsent(&layers->layers[i], canvas);
        if (hides_text) delete_layer(layers, i, out);
    }
}

void layers_drop_covered(Layers *layers, const WindowCanvas *canvas, Text *out) {
    for (size_t i = layers->count; i--;)
        if (!state_of(&layers->layers[i], canvas).shows) delete_layer(layers, i, out);
}

void layers_clear(Layers *layers, Text *out) {
    while (layers->count) delete_layer(layers, layers->count - 1, out);
}
