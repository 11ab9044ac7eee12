#include "art.h"

Paint paint_named(char name, Hue own) {
    switch (name) {
    case '*': return (Paint){own, 255, false, 0};
    case '#': return (Paint){own, 200, false, 0};
    case '+': return (Paint){own, 145, false, 0};
    case '-': return (Paint){own, 90, false, 0};
    case 'w': return (Paint){HUE_SAND, 255, false, '#'};
    case 'b': return (Paint){HUE_EARTH, 170, false, '|'};
    case 'g': return (Paint){HUE_GREY, 150, false, '='};
    case 'y': return (Paint){HUE_GOLD, 215, false, 'o'};
    case 'f': return (Paint){HUE_GOLD, 255, true, '^'};
    case 'F': return (Paint){HUE_COPPER, 200, true, '^'};
    case 'r': return (Paint){HUE_RED, 235, true, 'O'};
    case 'e': return (Paint){HUE_GOLD, 255, true, 'O'};
    default: return (Paint){HUE_GREY, 8, false, ' '};
    }
}

// clang-format off
const Art KEY_ART = WHOLE(
    " **#         ",
    "*# ##        ",
    "*   #*******#",
    "## #+++++#++#",
    " ##+     #  #",
    "         +  +");

const Art GEM_ART = WHOLE(
    "  **##+  ",
    " **###++ ",
    "****###++",
    " ##**++- ",
    "  #*#+-  ",
    "   #+-   ",
    "    +    ");

const Art FLASK_ART = WHOLE(
    "   bb   ",
    "   ww   ",
    "   *#   ",
    "  *##+  ",
    " *####+ ",
    "*#*###++",
    "*#####++",
    " ##+++- ");

const Art COINS_ART = WHOLE(
    "    **##    ",
    "    +++-    ",
    "  **##**##  ",
    "  +++-+++-  ",
    "**##**##**##",
    "+++-+++-+++-");

const Art STAR_ART = MIRRORED(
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

const Art FLAG_ART = WHOLE(
    "w**#   ",
    "w*####+",
    "w###++ ",
    "w++    ",
    "w      ",
    "w      ",
    "w      ",
    "w      ",
    "w      ");

const Art LADDER_ART = MIRRORED(
    "#   ", "#***", "#   ", "#   ", "#***", "#   ", "#   ", "#***",
    "#   ", "#   ", "#***", "#   ", "#   ", "#***", "#   ", "+   ");

const Art DOWN_ART = MIRRORED(
    "   #*",
    "   #*",
    "#****",
    " #***",
    "  #**",
    "   #*",
    "    #");

const Art PORTAL_ART = MIRRORED(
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

const Art LEVER_ART = WHOLE(
    "       **",
    "      *##",
    "      w#+",
    "     ww  ",
    "     w   ",
    "    ww   ",
    "  ggggg  ",
    " gg...gg ",
    "ggggggggg");

const Art SPARK_ART = MIRRORED(
    "   #",
    "   *",
    "  +*",
    "#***",
    "  +*",
    "   *",
    "   #");

const Art GHOST_ART = MIRRORED(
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

const Art RUNNER_ART = MIRRORED(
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

const Art MINOTAUR_ART = MIRRORED(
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

const Art BULL_ART = MIRRORED(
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

/* None has the outline of a piece. */
const Art LANDMARK_ART[LANDMARKS] = {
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
