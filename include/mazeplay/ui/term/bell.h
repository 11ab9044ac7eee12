#ifndef MAZEPLAY_UI_TERM_BELL_H
#define MAZEPLAY_UI_TERM_BELL_H

/* Rings the terminal's bell. The screens must be open. */
void ring_bell(void);

#endif
