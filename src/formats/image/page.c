#include <mazeplay/formats/image.h>

int page_offset(const Page *page, int dot) {
    return dot / 2 * (page->wall + page->room) + dot % 2 * page->wall;
}

Page page_measure(int columns, int rows, int floors, int wall, int room, int margin) {
    Page page = {.wall = wall, .room = room, .margin = margin};
    page.floor_width = page_offset(&page, columns);
    page.floor_height = page_offset(&page, rows);
    page.width = (int64_t)(page.floor_width + margin) * floors + margin;
    page.height = page.floor_height + 2 * margin;
    return page;
}
