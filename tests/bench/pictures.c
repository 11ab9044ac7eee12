/* Measures the time and the memory of solving images of 12 million pixels, as whole processes. */
#include "drawings.h"
#include "encoders.h"
#include "timed_run.h"

#include <sys/wait.h>
#include <unistd.h>

enum {
    RUNS = 3,
    WIDTH = 4000,
    HEIGHT = 3000,
    ON_A_GRID = GRIDLESS_KINDS,
    NO_MAZE,
    NOISE = NON_MAZES
};

typedef struct {
    const char *name;
    int kind, rows;
    enum { JPEG, PROGRESSIVE, CMYK, PNG, GIF, BMP, WEBP, LOSSLESS_WEBP } format;
    bool clean;
} Sample;

/* Draws the sample on a page whose sides are `share` of WIDTH and HEIGHT. */
static RgbImage draw(const Sample *sample, double share, Random *random) {
    const double pitch =
        0.88 * HEIGHT * share / (sample->kind == RINGS ? 2 * sample->rows + 2 : sample->rows + 1);
    const DrawStyle style = {ceil(pitch / 7), floor(pitch * 6 / 7), 4, BLACK, WHITE, .gaps = true};
    RgbImage page = photo_blank((int)(WIDTH * share), (int)(HEIGHT * share), WHITE), part;
    if (sample->kind == NO_MAZE && sample->rows == NOISE) {
        for (size_t i = 0; i < (size_t)page.width * (size_t)page.height; i++)
            page.pixels[i] = rgb_unpack(random_below(random, 1 << 24));
        return page;
    }
    if (sample->kind == NO_MAZE)
        part = draw_non_maze((NonMaze)sample->rows, page.width, page.height, random);
    else if (sample->kind == ON_A_GRID) {
        const Maze maze = maze_of("wilson:%dx%d:1", sample->rows * 4 / 3, sample->rows);
        part = draw_on_grid(&maze, &style, random);
    } else part = draw_gridless((GridlessKind)sample->kind, sample->rows, &style, random).photo;
    if (!sample->clean && sample->kind != NO_MAZE) scale_and_rotate(&part, 1, 2.5);
    paint_photo(&page, &part, (page.width - part.width) / 2, (page.height - part.height) / 2);
    if (!sample->clean) add_shadow(&page, random, 0.6);
    if (!sample->clean) add_noise(&page, random, 8);
    return page;
}

/* Draws in a child process. This one has to stay small, because the peak memory of each process
 * that it measures starts from its own. */
static void write_sample(const Sample *sample, double share, const char *path) {
    int status;
    const pid_t child = fork();
    if (child == 0) {
        Random random = random_seeded(1);
        const RgbImage image = draw(sample, share, &random);
        const JpegOptions jpeg = {90, sample->format == CMYK ? JPEG_CMYK : JPEG_COLOUR,
                                  sample->format == PROGRESSIVE, 6};
        const WebpOptions webp = {.lossless = sample->format == LOSSLESS_WEBP, .orientation = 6};
        const Text file = sample->format == PNG    ? as_png(&image)
                          : sample->format >= WEBP ? as_webp(&image, webp)
                          : sample->format == GIF  ? as_gif(&image, false, false)
                          : sample->format == BMP  ? as_bmp(&image, (BmpOptions){.header = 40, 24})
                                                   : as_jpeg(&image, jpeg);
        FILE *out = fopen(path, "wb");
        _exit(!out || fwrite(file.bytes, 1, file.length, out) != file.length || fclose(out));
    }
    REQUIRE(child > 0 && waitpid(child, &status, 0) == child && status == 0, "%s was not drawn",
            sample->name);
}

/* Returns the median time and the peak memory. */
static RunCost solve_sample(const Sample *sample, double share, const char *folder) {
    const char *given = path_in(folder, "given"), *answer = path_in(folder, "answer.png");
    double seconds[RUNS], bytes = 0;
    write_sample(sample, share, given);
    for (int i = 0; i < RUNS; i++) {
        const RunCost cost =
            run_timed(sample->kind == NO_MAZE ? 2 : 0, "MAZEPLAY",
                      (const char *const[]){"solve", given, "--overlay", "-o", answer, NULL});
        seconds[i] = cost.seconds;
        bytes = MAX(bytes, cost.bytes);
    }
    return (RunCost){median(seconds, RUNS), bytes};
}

int main(void) {
    static const Sample samples[] = {{"40x30, JPEG", ON_A_GRID, 30, JPEG, false},
                                     {"40x30, progressive JPEG", ON_A_GRID, 30, PROGRESSIVE, false},
                                     {"40x30, CMYK JPEG", ON_A_GRID, 30, CMYK, false},
                                     {"40x30, PNG", ON_A_GRID, 30, PNG, false},
                                     {"40x30, clean PNG", ON_A_GRID, 30, PNG, true},
                                     {"40x30, GIF", ON_A_GRID, 30, GIF, false},
                                     {"40x30, BMP", ON_A_GRID, 30, BMP, false},
                                     {"40x30, WebP", ON_A_GRID, 30, WEBP, false},
                                     {"40x30, lossless WebP", ON_A_GRID, 30, LOSSLESS_WEBP, false},
                                     {"266x200, JPEG", ON_A_GRID, 200, JPEG, false},
                                     {"35x30 hexagons, JPEG", HEXAGONS, 30, JPEG, false},
                                     {"35x30 hexagons, PNG", HEXAGONS, 30, PNG, false},
                                     {"140x120 hexagons, JPEG", HEXAGONS, 120, JPEG, false},
                                     {"20 rings, JPEG", RINGS, 20, JPEG, false},
                                     {"40x30 freehand, JPEG", FREEHAND, 30, JPEG, false},
                                     {"pebbles, refused", NO_MAZE, PEBBLES, JPEG, false},
                                     {"twigs, refused", NO_MAZE, TWIGS, JPEG, false},
                                     {"noise, refused", NO_MAZE, NOISE, JPEG, false}};
    const char *folder = scratch_folder();
    char text[80];
    puts("4000x3000 pixels, askew, in uneven light and with grain, with the answer drawn on them");
    for (const Sample *sample = samples; sample < samples + COUNT(samples); sample++) {
        const RunCost cost = solve_sample(sample, 1, folder);
        figure_at_most(sample->name, cost.seconds, 2, "s");
        figure_at_most("", cost.bytes / 1e6, 150, "MB");
    }
    puts("16 times the pixels, from 2000x1500, and 16 times the cells");
    for (int kind = HEXAGONS; kind <= ON_A_GRID; kind += ON_A_GRID) {
        const char *name = kind == HEXAGONS ? "hexagons" : "squares";
        const RunCost small = solve_sample(&(Sample){name, kind, 24, JPEG, false}, 0.5, folder),
                      large = solve_sample(&(Sample){name, kind, 96, JPEG, false}, 2, folder);
        figure_at_most(PRINT(text, "%s, time", name), large.seconds / small.seconds, 20, "times");
        figure_at_most(PRINT(text, "%s, memory", name), large.bytes / small.bytes, 20, "times");
    }
    return figures_status();
}
