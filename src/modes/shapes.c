#include <mazeplay/formats/draw/text_shape.h>
#include <mazeplay/formats/image.h>
#include <mazeplay/formats/import.h>
#include <mazeplay/modes/shapes.h>

#include <string.h>

void shape_by_silhouette(Recipe *recipe, const Silhouette *silhouette) {
    recipe->silhouette = silhouette;
    recipe->text[0] = '\0';
    recipe->mask = NULL;
    recipe->mask_cells = 0;
    recipe->width = recipe->height = 0;
}

bool shape_by_words(Recipe *recipe, const PlayerContext *player, const char *words, Bitmap *mask,
                    Error *error) {
    Recipe shaped = *recipe;
    Bitmap drawn = {0};
    shape_by_silhouette(&shaped, NULL);
    const bool ok = player->shared ? recipe_set(&shaped, "text", words, error)
                                   : recipe_set_words(&shaped, words, &drawn, error);
    bitmap_free(ok ? mask : &drawn);
    if (!ok) return false;
    *mask = drawn;
    *recipe = shaped;
    if (shaped.mask) recipe->mask = mask;
    return true;
}

static bool makes_a_maze(const Bitmap *mask, Error *error) {
    Recipe trial = recipe_default();
    Maze maze;
    trial.mask = mask;
    recipe_fit_shape(&trial, 0);
    const bool ok = generate_blank(&trial, NULL, &maze, error);
    maze_free(&maze);
    return ok;
}

bool shape_by_picture(Recipe *recipe, const PlayerContext *player, const char *path, Bitmap *mask,
                      Error *error) {
    Bitmap loaded;
    char whole[PATH_SIZE];
    if (player->shared) return fail(error, "a server reads no files for its players");
    /* "-" would read standard input, which is the keyboard. */
    if (!*path || strcmp(path, "-") == 0) return fail(error, "a picture needs the name of a file");
    if (!expand_path(whole, path, error)) return false;
    const bool ok = mask_load(whole, &loaded, error) && makes_a_maze(&loaded, error);
    bitmap_free(ok ? mask : &loaded);
    if (!ok) return false;
    *mask = loaded;
    shape_by_silhouette(recipe, NULL);
    recipe->mask = mask;
    return true;
}

const char *shape_name(const Recipe *recipe) {
    return recipe->silhouette                    ? recipe->silhouette->name
           : *recipe->text || recipe->mask_cells ? "words"
           : recipe->mask                        ? "picture"
           : recipe->grid == GRID_POLAR          ? "round"
                                                 : "rectangle";
}
