#include "engine/battle/locator.h"

#include <string.h>

static int32_t shift_to_span(Length size)
{
    int32_t shift = 0;
    while (size >> shift >= STRIPS)
        shift++;
    return shift;
}

void locator_start(Locator *locator, const Field *field, int32_t capacity)
{
    locator->shift = (Point){shift_to_span(field->width), shift_to_span(field->depth)};
    locator->page_count = divide_up(capacity, UNITS_A_WORD);
    locator->radius = locator->sight = locator->reach = 0;
    memset(locator->pages, 0, sizeof(LocatorPage) * (size_t)locator->page_count);
    for (UnitId id = 0; id < capacity; id++)
        locator->cells[id] = (Point){STRIPS, STRIPS};
}

static void cross_strips(uint64_t before[STRIPS + 1], uint64_t bit, int32_t from, int32_t to)
{
    for (int32_t strip = lesser(from, to); strip < greater(from, to); strip++)
        before[strip + 1] ^= bit;
}

static void set_bit(uint64_t *word, uint64_t bit, bool on)
{
    *word = on ? *word | bit : *word & ~bit;
}

void locator_update(Locator *locator, UnitId id, const Unit *unit)
{
    LocatorPage *page = &locator->pages[id / UNITS_A_WORD];
    uint64_t bit = UINT64_C(1) << (id % UNITS_A_WORD);
    Point cell = locator_cell(locator, unit->box.centre);
    cross_strips(page->before_column, bit, locator->cells[id].x, cell.x);
    cross_strips(page->before_row, bit, locator->cells[id].y, cell.y);
    locator->cells[id] = cell;
    set_bit(&page->on_field[0], bit, is_on_field(unit));
    set_bit(&page->on_field[1 + unit->side], bit, is_on_field(unit));
    locator->radius = greater(locator->radius, unit->box.radius);
    locator->sight = greater(locator->sight, unit->build.sight);
    locator->reach = greater(locator->reach, unit->build.reach);
}
