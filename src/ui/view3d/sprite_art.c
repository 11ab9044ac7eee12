/* The pixel art of sprites, and of the landmarks on walls. */
#include "renderer.h"

// clang-format off
const PixelArt KEY_ART = WHOLE(
    " **#         ",
    "*# ##        ",
    "*   #*******#",
    "## #+++++#++#",
    " ##+     #  #",
    "         +  +");

const PixelArt GEM_ART = WHOLE(
    "  **##+  ",
    " **###++ ",
    "****###++",
    " ##**++- ",
    "  #*#+-  ",
    "   #+-   ",
    "    +    ");

const PixelArt FLASK_ART = WHOLE(
    "   bb   ",
    "   ww   ",
    "   *#   ",
    "  *##+  ",
    " *####+ ",
    "*#*###++",
    "*#####++",
    " ##+++- ");

const PixelArt COINS_ART = WHOLE(
    "    **##    ",
    "    +++-    ",
    "  **##**##  ",
    "  +++-+++-  ",
    "**##**##**##",
    "+++-+++-+++-");

const PixelArt STAR_ART = MIRRORED(
    "      #",
    "     #*",
    "     #*",
    "    #**",
    "####***",
    " ##****",
    "  ##***",
    "   #***",
    "   #**#",
    "  #*## ",
    "  ##   ",
    " ##    ");

const PixelArt FLAG_ART = WHOLE(
    "w**#   ",
    "w*####+",
    "w###++ ",
    "w++    ",
    "w      ",
    "w      ",
    "w      ",
    "w      ",
    "w      ");

const PixelArt LADDER_ART = MIRRORED(
    "#   ", "#***", "#   ", "#   ", "#***", "#   ", "#   ", "#***",
    "#   ", "#   ", "#***", "#   ", "#   ", "#***", "#   ", "+   ");

const PixelArt DOWN_ART = MIRRORED(
    "   #*",
    "   #*",
    "#****",
    " #***",
    "  #**",
    "   #*",
    "    #");

const PixelArt PORTAL_ART = MIRRORED(
    "    ##*",
    "  ##**+",
    " #**+--",
    " #*+-..",
    "#*+-...",
    "#*+-..-",
    "#*+-.-+",
    "#*+-.-+",
    "#*+-..-",
    "#*+-...",
    " #*+-..",
    " #**+--",
    "  ##**+",
    "    ##*");

const PixelArt LEVER_ART = WHOLE(
    "       **",
    "      *##",
    "      w#+",
    "     ww  ",
    "     w   ",
    "    ww   ",
    "  ggggg  ",
    " gg...gg ",
    "ggggggggg");

const PixelArt SPARK_ART = MIRRORED(
    "   #",
    "   *",
    "  +*",
    "#***",
    "  +*",
    "   *",
    "   #");

const PixelArt GHOST_ART = MIRRORED(
    "   #**",
    "  #***",
    " #****",
    " #*..*",
    " #*..*",
    "##****",
    "#****.",
    "#*****",
    "##****",
    "+##*##",
    "+# ## ",
    "+  +  ");

const PixelArt RUNNER_ART = MIRRORED(
    "   +##",
    "   #ww",
    "   w.w",
    "   www",
    "  #***",
    " #****",
    "## ***",
    "ww #**",
    "   ###",
    "   ++ ",
    "   ++ ",
    "  bbb ");

const PixelArt MINOTAUR_ART = MIRRORED(
    "  w          ",
    " ww          ",
    " ww          ",
    " www    -----",
    "  wwww--+++++",
    "   wwww++++++",
    "      -..++++",
    "    --+ee..++",
    "     --+ee.++",
    "       -+++++",
    "    ----++###",
    "  --++++-#.##",
    " -++##++-###y",
    "-++###++-.w..",
    "-++##+++-....",
    "-+++-+++-.w.w",
    "-++- -+++----",
    "-++- -++##++-",
    "-++-  -+++++-",
    "-##+  -++#+++",
    "+##+  .......",
    "w w w -++...y",
    "      -+++-..",
    "     -+++-  .",
    "     -++-    ",
    "      -+-    ",
    "     ....    ");

const PixelArt BULL_ART = MIRRORED(
    "w           ",
    "w      -----",
    "ww   --+++++",
    " wwww-+-----",
    "  wwww-+++++",
    "  --+-..++++",
    " -++--ee.+++",
    " -+++-+ee+++",
    " -+++--+++++",
    " -++++-+####",
    " -++++-#..##",
    "  -+++-####y",
    "  -++++---yy",
    "  -+++----- ",
    "   -++-     ",
    "   -++-     ",
    "   ....     ");

/* No landmark may look like a piece. */
const PixelArt LANDMARK_ART[LANDMARKS] = {
    MIRRORED("    F", "   Ff", "  Fff", "   Ff", "  ggg", "   gb", "    b", "    b", "    g"),
    MIRRORED("bbbbb", " ####", " ###w", " ##ww", " ###w", " ####", " ####", " ##+ ", " #+  "),
    MIRRORED("ggggg", "g###w", "g###w", "gwwww", "g###w", "g+##w", " g+#w", "  g+w", "   gg"),
    MIRRORED("   gg", "  g*#", " g*#g", " g##g", " gggg", " g#*g", " g##g", " g++g", "ggggg"),
    MIRRORED("     ", "  ...", " .www", ".ww##", "www#.", ".ww##", " .www", "  ...", "     "),
    MIRRORED("  ## ", " #**#", " #*yy", "##*yy", "#**#*", " ## #", "    b", "  + b", "   +b"),
    WHOLE("   ****  ", "  **#    ", " **#     ", " **#     ", " **#     ", " **#     ", " ***#   #",
          "  ****## ", "   ####  "),
    WHOLE("#########", "#.......#", "#.#####.#", "#.#...#.#", "#.#.#.#.#", "#.#.###.#", "#.#.....#",
          "#.#######", "#........")};
// clang-format on
