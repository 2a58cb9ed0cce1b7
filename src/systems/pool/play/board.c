/* The orders that the players of a pool game type, and what they are shown of each detachment. */
#include "systems/pool/play/play.h"

#include <string.h>

static bool is_broken(const Battle *battle, Order *order)
{
    return battle->units[order->unit].status == STATUS_FLEEING;
}

static bool is_unbroken(const Battle *battle, Order *order)
{
    return !is_broken(battle, order);
}

static bool can_spare_blocks(const Battle *battle, Order *order)
{
    order->choice = lesser(detachment_of(battle, order->unit)->units, battle->units[order->unit].models - 1);
    return order->choice > 0;
}

#define SPLIT .verb = "split|splits|detach", .before = "off", .after = "blocks|block"

static const BoardOrder ORDERS[] = {
    {"attack", N_("Attack"), "attack", NC_("order", "attack"), ORDER_CLASH, .takes = TAKES_ENEMY,
     .question = "pool.clash"},
    {"merge", N_("Merge"), "merge into", NC_("order", "join"), ORDER_JOIN, .takes = TAKES_FRIEND},
    {"rally", N_("Rally"), "rally", NC_("order", "recover"), ORDER_RECOVER, .suits = is_broken},
    {"rest", N_("Rest"), "rest", NC_("order", "recover"), ORDER_RECOVER, .suits = is_unbroken},
    {"split", N_("Split off blocks"), "split", NULL, ORDER_DEPLOY, .takes = TAKES_COUNT, SPLIT,
     .usage = N_("Say how many blocks split off, or 'hero'."), .suits = can_spare_blocks},
    {"split", N_("Split off a hero"), "split hero", NULL, ORDER_DEPLOY, SPLIT, .keyword = "a hero|hero"},
    {"spare", N_("Spare its fallen heroes"), "spare heroes", NULL, ORDER_RECOVER, SPARE_HEROES, .verb = "spare|spares",
     .after = "heroes|hero"},
    {0},
};

typedef struct ShownDetachment {
    int32_t most_wear, heroes, value;
    char category[WORD_SIZE];
    bool acted;
} ShownDetachment;

static const Key SHOWN_KEYS[] = {
    {"most_wear", KEY_INTEGER, offsetof(ShownDetachment, most_wear)},
    {"heroes", KEY_INTEGER, offsetof(ShownDetachment, heroes)},
    {"value", KEY_INTEGER, offsetof(ShownDetachment, value)},
    {"category", KEY_WORD, offsetof(ShownDetachment, category), .size = WORD_SIZE},
    {"acted", KEY_FLAG, offsetof(ShownDetachment, acted)},
    {0},
};

static void show_detachment(const Battle *battle, UnitId id, void *record)
{
    const Detachment *detachment = detachment_of(battle, id);
    ShownDetachment *shown = record;
    *shown = (ShownDetachment){MAX_WEAR, detachment_heroes(detachment), detachment->value,
                               .acted = battle->units[id].activity.moved};
    memcpy(shown->category, detachment->category, sizeof shown->category);
}

static int32_t summarise(const void *given, Note notes[MAX_SUMMARY_NOTES])
{
    const PoolSetting *setting = given;
    int32_t clashes = 0;
    for (int32_t index = 0; index < setting->entry_count; index++)
        clashes += action_of(&setting->entries[index]) == SCRIPT_CLASH;
    notes[0] = NOTE(setting->entry_count > 0 ? P10_CLASHES_LISTED : P10_NO_CLASHES_LISTED, NO_UNIT, NO_UNIT, clashes,
                    setting->entry_count - clashes);
    notes[1] = NOTE(P9_QUICK_PLAY, NO_UNIT, NO_UNIT);
    return setting->quick ? 2 : 1;
}

static const Key GAUGES[] = {{"wear", KEY_INTEGER, offsetof(PoolSheet, detachment.wear), .max = MAX_WEAR}, {0}};

const BoardRuleset pool_board = {
    .orders = ORDERS,
    .help_command = N_("help pool"),
    .help = N_("In a game of dice pools:\n"
               "  attack triremes skiffs    merge pickets into barges\n"
               "  split barges 4    split barges hero    rally pickets    barges spare heroes"),
    .name = "detachments",
    .unit = {SHOWN_KEYS, sizeof(ShownDetachment), show_detachment},
    .gauges = GAUGES,
    .summarise = summarise,
    .yield = detachment_yield,
};
