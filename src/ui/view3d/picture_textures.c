/* Makes the mipmaps and tables that a picture is shaded with. */
#include "picture.h"

/* Flat colours are for a server, where memory counts too. */
static int mipmap_bits(const Renderer *r, int bits) {
    return r->flat_shading ? MIN(bits, MAX_MIPMAP_BITS - 1) : bits;
}

const Mipmap *load_decal(const Renderer *r, Decal decal) {
    static Texel clear_texel = {HUE_CLEAR, CLEAR_LEVEL};
    static const Mipmap clear = {.texels = &clear_texel};
    PictureState *state = r->picture;
    const bool landmark = decal >= DECAL_LANDMARK, small = decal >= DECAL_DOOR_PLATE;
    state->failed =
        state->failed ||
        !mipmap_make(&state->decals[decal],
                     landmark ? LANDMARK_PATTERNS[decal - DECAL_LANDMARK] : PIECE_PATTERNS[decal],
                     mipmap_bits(r, MAX_MIPMAP_BITS) - small, &state->error);
    return state->failed ? &clear : &state->decals[decal];
}

static void fill_occlusion(Occlusion occlusion, unsigned walls) {
    for (int x = 0; x < OCCLUSION_SIZE; x++)
        for (int y = 0; y < OCCLUSION_SIZE; y++) {
            const float dx = MAX(0, HALF_CORRIDOR - (float)x / (2 * OCCLUSION_SIZE)),
                        dy = MAX(0, HALF_CORRIDOR - (float)y / (2 * OCCLUSION_SIZE)),
                        nearest = MIN(MIN(walls & 1 ? dx : 1, walls & 2 ? dy : 1),
                                      walls & 4 ? length_of(dx, dy) : 1);
            occlusion[x][y] =
                (uint8_t)(MAX_LEVEL * (0.55F + 0.45F * smooth_step(-0.05F, 0.2F, nearest)));
        }
}

static bool fill_rows(const Renderer *r, Error *error) {
    PictureState *state = r->picture;
    PlaneRow *rows =
        reserve(state->rows, &state->row_capacity, (size_t)r->raster.height, sizeof *rows, error);
    if (!rows) return false;
    state->rows = rows;
    for (int row = 0; row < r->raster.height; row++) {
        const float below = (float)row + 0.5F - r->horizon,
                    depth =
                        (below > 0 ? EYE_HEIGHT : EYE_HEIGHT - WALL_HEIGHT) * r->scale_y / below;
        /* A pixel covers much more of a floor in depth than across. This lies between the two. */
        rows[row] = (PlaneRow){depth, bits_for_footprint(depth / sqrtf(r->scale_x * fabsf(below)))};
    }
    return true;
}

bool prepare_textures(const Renderer *r) {
    PictureState *state = r->picture;
    Error *error = &state->error;
    const int bits = mipmap_bits(r, MAX_MIPMAP_BITS);
    for (unsigned walls = 0; !state->patterns && walls < OCCLUSIONS; walls++)
        fill_occlusion(state->occlusions[walls], walls);
    state->patterns = scenery_patterns(r->view->scenery, r->flat_shading);
    const bool ok = fill_rows(r, error) &&
                    mipmap_make(&state->wall, state->patterns->wall, bits, error) &&
                    mipmap_make(&state->floor, state->patterns->floor, bits, error) &&
                    mipmap_make(&state->top, state->patterns->top, bits, error);
    state->failed |= !ok;
    return ok;
}
