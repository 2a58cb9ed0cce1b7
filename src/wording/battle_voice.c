#include "wording/battle_voice.h"

#include "battle/ruleset.h"
#include "wording/translate.h"

#include <string.h>

/* Both armies' lists are known to both sides, so this tells nobody anything. */
static bool has_namesake(const Battle *battle, const Unit *unit)
{
    for_each_unit (id, battle)
        if (battle->units[id].side != unit->side && strcmp(battle->units[id].name, unit->name) == 0)
            return true;
    return false;
}

static const char *name_in_battle(const void *context, Named what, int32_t index)
{
    const BattleVoice *voice = context;
    const Scenario *scenario = voice->battle->scenario;
    if (what == NAMED_SIDE)
        return scenario->sides[index].name;
    if (what == NAMED_BY_RULESET)
        return voice->battle->ruleset->name_of(voice->battle, index);
    if (what == NAMED_OBJECTIVE)
        return scenario->objectives[index].name;
    const Unit *unit = &voice->battle->units[index];
    if (!has_namesake(voice->battle, unit))
        return unit->name;
    /* TRANSLATORS: a unit and its side, where both sides have a unit of that name. */
    snprintf(voice->qualified, sizeof voice->room, _("%s of %s"), unit->name, scenario->sides[unit->side].name);
    return voice->qualified;
}

static const char *label_in_battle(const void *context, UnitId unit, Label label)
{
    const Battle *battle = ((const BattleVoice *)context)->battle;
    return battle->ruleset->label_of(battle, unit, label);
}

static Calling calling_in_battle(const void *context, UnitId id)
{
    const Unit *unit = &((const BattleVoice *)context)->battle->units[id];
    bool lone_beast = unit->build.figure == FIGURE_BEAST && unit->mustered == 1;
    return (Calling){noun_word(unit->build.figure == FIGURE_HERO ? NOUN_CHARACTER
                               : lone_beast                      ? NOUN_MONSTER
                                                                 : NOUN_UNIT)};
}

void battle_voice_start(BattleVoice *voice, const Battle *battle, bool centimetres)
{
    *voice = (BattleVoice){.voice = {.name_of = name_in_battle,
                                     .context = voice,
                                     .centimetres = centimetres,
                                     .label_of = label_in_battle,
                                     .calling_of = calling_in_battle,
                                     .turns_are_cycles = battle->ruleset->turns_are_cycles},
                           .battle = battle};
    voice->qualified = voice->room;
}
