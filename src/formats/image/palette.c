#include <mazeplay/formats/image.h>

/* Symbols and the caption are light, so that other programs take them for floor and not for
 * wall. */
const Rgb IMAGE_PALETTE[PAL_COUNT] = {
    {255, 255, 255}, {17, 17, 17},   {90, 160, 255}, {46, 190, 110}, {255, 95, 70},
    {175, 125, 240}, {235, 150, 20}, {20, 180, 215}, {235, 80, 140}, {150, 150, 150}};
