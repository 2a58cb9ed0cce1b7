/* Finds the units near a point without looking at the rest. The field is cut into strips each way, and every strip
 * keeps a bit for each unit whose centre lies before it, so any rectangle costs four words for 64 units. */
#pragma once

#include "engine/battle/unit.h"

enum { UNITS_A_WORD = 64, STRIPS = 64 };

typedef struct UnitSet {
    int32_t word_count;
    uint64_t words[MAX_UNITS / UNITS_A_WORD];
} UnitSet;

/* In the order of their ids. It is two loops, so `break` will not leave it. */
#define for_each_in(id, set) \
    for (int32_t id##_word = 0, (id); id##_word < (set).word_count; id##_word++) \
        for (uint64_t id##_left = (set).words[id##_word]; \
             id##_left && ((id) = id##_word * UNITS_A_WORD + __builtin_ctzll(id##_left), true); \
             id##_left &= id##_left - 1)

typedef struct LocatorPage {
    uint64_t before_column[STRIPS + 1], before_row[STRIPS + 1];
    uint64_t on_field[1 + SIDES]; /* of either side, and then of each */
} LocatorPage;

typedef struct Locator {
    Point shift; /* a strip's width is two to this power */
    int32_t page_count;
    Length radius, sight, reach; /* the most that any unit has had */
    Point cells[MAX_UNITS];
    LocatorPage pages[MAX_UNITS / UNITS_A_WORD];
} Locator;

/* With room for `capacity` units, and none in it yet. */
void locator_start(Locator *locator, const Field *field, int32_t capacity);
void locator_update(Locator *locator, UnitId id, const Unit *unit);

/* The outermost strips hold whatever lies beyond them. */
static inline Point locator_cell(const Locator *locator, Point point)
{
    return (Point){lesser(greater(point.x, 0) >> locator->shift.x, STRIPS - 1),
                   lesser(greater(point.y, 0) >> locator->shift.y, STRIPS - 1)};
}

/* Every unit on the field, of a side or with NO_SIDE of either, whose centre is within `range` on both axes; and a few
 * more. */
static inline void locator_find(const Locator *locator, int32_t side, Point point, Length range, UnitSet *found)
{
    Point low = locator_cell(locator, (Point){point.x - range, point.y - range});
    Point high = locator_cell(locator, (Point){point.x + range, point.y + range});
    found->word_count = locator->page_count;
    for (int32_t word = 0; word < locator->page_count; word++) {
        const LocatorPage *page = &locator->pages[word];
        found->words[word] = (page->before_column[high.x + 1] ^ page->before_column[low.x]) &
                             (page->before_row[high.y + 1] ^ page->before_row[low.y]) & page->on_field[1 + side];
    }
}
