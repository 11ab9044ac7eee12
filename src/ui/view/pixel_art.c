#include <mazeplay/ui/view/pixel_art.h>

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
