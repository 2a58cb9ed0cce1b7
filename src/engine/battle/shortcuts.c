#include "engine/battle/shortcuts.h"

void take_shortcuts(Battle *battle, Shortcuts *shortcuts)
{
    battle->shortcuts = shortcuts;
    shortcuts->has_legal = false;
    forget_plans(battle);
    locator_start(&shortcuts->locator, &battle->scenario->field, battle->state->capacity);
    for_each_unit (id, battle)
        locator_update(&shortcuts->locator, id, &battle->units[id]);
}

void notice_unit(Battle *battle, UnitId id)
{
    forget_plans(battle);
    if (battle->shortcuts)
        locator_update(&battle->shortcuts->locator, id, &battle->units[id]);
}

/* Those of the first `count` units that fall in the word. */
static uint64_t first_units(int32_t count, int32_t word)
{
    int32_t bits = clamped(count - word * UNITS_A_WORD, 0, UNITS_A_WORD);
    return bits == UNITS_A_WORD ? UINT64_MAX : (UINT64_C(1) << bits) - 1;
}

void list_side(const Battle *battle, int32_t side, UnitSet *units)
{
    const Scenario *scenario = battle->scenario;
    int32_t count = battle->state->unit_count;
    int32_t start = side == 1 ? scenario->first_side_count : 0;
    int32_t end =
        side == NO_SIDE ? count : lesser(side == 0 ? scenario->first_side_count : scenario->listing_count, count);
    units->word_count = divide_up(count, UNITS_A_WORD);
    for (int32_t word = 0; word < units->word_count; word++)
        units->words[word] = first_units(end, word) & ~first_units(start, word);
    for (UnitId added = scenario->listing_count; added < count; added++)
        units->words[added / UNITS_A_WORD] |= (uint64_t)(battle->units[added].side == side) << (added % UNITS_A_WORD);
}
