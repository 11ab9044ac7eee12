/* Shows an image among the lines of ordinary output, without curses. Standard output must be a
 * terminal. */
#ifndef MAZEPLAY_UI_TERM_PRINT_IMAGE_H
#define MAZEPLAY_UI_TERM_PRINT_IMAGE_H

#include <mazeplay/formats/image/inline.h>
#include <mazeplay/store/settings.h>

/* The first call asks the terminal, and later ones give the same answer. */
bool terminal_prints_images(Graphics wanted);

/* These two need that to have been true. The first gives the largest size that fits the window. */
void terminal_image_room(int *width, int *height);
/* The cursor must be at the start of a line, and is left on the line below the image. A failed
 * write shows in ferror(stdout). */
bool terminal_print_image(PixelArea image, Error *error);

#endif
