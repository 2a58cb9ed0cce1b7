#include "systems/pool/profile.h"

#include "systems/pool/notes.h"

#include <string.h>

enum { MAX_ASSET = 3, MAX_VALUE = 10, MAX_CHARMS = 5, MAX_ABILITY = 20 };

static const Key ADVANTAGE_KEYS[] = {
    {"category", KEY_WORD, offsetof(Advantage, category), .size = WORD_SIZE},
    {"level", KEY_INTEGER, offsetof(Advantage, level), .min = 1, .max = MAX_ASSET},
    {0},
};

const Key CIRCUMSTANCE_KEYS[] = {
    {"position", KEY_INTEGER, offsetof(PoolCircumstances, position), .max = MAX_ASSET, .scope = SCOPE_CONDITION,
     .help = N_("Good ground, which only one side may have (P5)")},
    {"under_fire", KEY_INTEGER, offsetof(PoolCircumstances, under_fire), .max = MAX_VALUE, .scope = SCOPE_CONDITION,
     .help = N_("The value of the shooters whose fire it came through (P5)")},
    {"charms", KEY_INTEGER, offsetof(PoolCircumstances, charms), .min = -MAX_CHARMS, .max = MAX_CHARMS,
     .scope = SCOPE_CONDITION, .help = N_("Tactical charms, for it or against it (P5)")},
    {0},
};

const Key HERO_NAME_KEY = {"name", KEY_TEXT, .size = NAME_SIZE};

#define NUMBER(field, least, most) KEY_INTEGER, offsetof(Detachment, field), .min = (least), .max = (most)

const Key DETACHMENT_KEYS[] = {
    {"category", KEY_WORD, offsetof(Detachment, category), .size = WORD_SIZE,
     .help = N_("What troops they are, in any words. Heroes alone are 'heroes' by default (P1)")},
    {"units", NUMBER(units, 0, MAX_POOL_DICE), .is_size = true, .help = N_("Its blocks of troops (P1)")},
    {"heroes", NUMBER(heroes, 0, MAX_POOL_DICE), .help = N_("Its heroes, each worth a block (P1)")},
    {"hero_names", HERO_NAMES_AT(Detachment, named), .help = N_("The names of some or all of its heroes (P10)")},
    {"value", NUMBER(value, 1, MAX_VALUE), .help = N_("Training, kit, morale and power in one figure (P4)")},
    {"command", NUMBER(command, LOWEST_RATING, HIGHEST_RATING),
     .help = N_("The commander's final rating, in place of war and wits (P2)")},
    {"war", NUMBER(war, 1, MAX_ABILITY), .help = N_("The commander's skill (P2, P3)")},
    {"wits", NUMBER(wits, 0, MAX_ABILITY), .help = N_("The commander's wits (P2)")},
    {"nature", KEY_CHOICE, offsetof(Detachment, nature),
     .choices = (const char *const[]){"mortal", "exalt", "celestial", NULL},
     .help = N_("What the commander is (P2, P3)")},
    {"ignores_span", KEY_FLAG, offsetof(Detachment, ignores_span),
     .help = N_("A charm lets him lead any number of blocks (P3)")},
    {"attack", NUMBER(attack, 0, MAX_ASSET), .help = N_("Added when it attacks (P5)")},
    {"defence", NUMBER(defence, 0, MAX_ASSET), .help = N_("Added when it defends (P5)")},
    {"advantage", KEY_TABLE, offsetof(Detachment, advantages), .max = MAX_ADVANTAGES, .keys = ADVANTAGE_KEYS,
     .size = sizeof(Advantage), .count_at = offsetof(Detachment, advantage_count),
     .help = N_("Added against a category, as in advantage.cavalry=3 (P5)")},
    {"wear", NUMBER(wear, 0, MAX_WEAR), .scope = SCOPE_CONDITION, .help = N_("Fatigue from its last clash (P5, P7)")},
    {"", KEY_GROUP, offsetof(Detachment, circumstances), .keys = CIRCUMSTANCE_KEYS},
    {0},
};

Note detachment_refusal(const Detachment *detachment, UnitId unit)
{
    if (detachment_blocks(detachment) == 0)
        return NOTE(P1_NO_BLOCKS, unit, NO_UNIT);
    if (detachment->heroes > 0 && detachment->heroes < detachment->named.count)
        return NOTE(P1_TOO_MANY_NAMES, unit, NO_UNIT, detachment->named.count, detachment->heroes);
    if (detachment->value == 0)
        return NOTE(P4_NO_VALUE, unit, NO_UNIT);
    if (detachment->command == 0 && detachment->war == 0)
        return NOTE(P2_NO_COMMANDER, unit, NO_UNIT);
    return NOTHING_TO_NOTE;
}

int32_t detachment_heroes(const Detachment *detachment)
{
    return greater(detachment->heroes, detachment->named.count);
}

int32_t detachment_blocks(const Detachment *detachment)
{
    return detachment->units + detachment_heroes(detachment);
}

/* P1 */
const char *detachment_category(const Detachment *detachment)
{
    return detachment->units == 0 && !detachment->category[0] ? "heroes" : detachment->category;
}

int32_t advantage_against(const Detachment *detachment, const Detachment *enemy)
{
    const char *category = detachment_category(enemy);
    for (int32_t index = 0; index < detachment->advantage_count; index++)
        if (strcmp(detachment->advantages[index].category, category) == 0)
            return detachment->advantages[index].level;
    return 0;
}

/* P6, P10: heroes fall last, the named last of all, and the last named first. P1: the category goes with the troops. */
void lose_blocks(PoolSheet *sheet, int32_t blocks)
{
    Detachment *detachment = &sheet->detachment;
    int32_t troops = lesser(blocks, detachment->units);
    detachment->units -= troops;
    detachment->heroes = greater(0, detachment_heroes(detachment) - (blocks - troops));
    while (detachment->named.count > detachment->heroes)
        move_hero_name(&detachment->named, detachment->named.count - 1, &sheet->fallen);
    if (troops > 0 && detachment->units == 0)
        memset(detachment->category, 0, sizeof detachment->category);
}

void move_hero_name(HeroNames *from, int32_t index, HeroNames *to)
{
    memcpy(to->names[to->count++], from->names[index], NAME_SIZE);
    for (from->count--; index < from->count; index++)
        memcpy(from->names[index], from->names[index + 1], NAME_SIZE);
    memset(from->names[from->count], 0, NAME_SIZE);
}
