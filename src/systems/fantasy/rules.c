#include "systems/fantasy/rules.h"

#include "engine/base/bind.h"
#include "engine/base/decimal.h"
#include "systems/fantasy/language.h"

#include <string.h>

static const char *const BREAK_TRIGGERS[] = {"wounds", "result", NULL};
static const char *const BREAK_PENALTIES[] = {"results", "wounds", NULL};
static const char *const PURSUIT_LOSSES[] = {"models", "wounds", NULL};
static const char *const TERROR_FAILURES[] = {"halt", "flee", NULL};
static const char *const TERRAIN_ROUNDINGS[] = {"penalty", "distance", NULL};

#define SIZE(field) KEY_INTEGER, offsetof(SizeLimits, field), .min = 1, .max = MAX_MODELS

static const Key SIZE_KEYS[] = {
    {"fewest", SIZE(fewest), .help = N_("The smallest core unit")},
    {"most", SIZE(most), .help = N_("The largest core unit")},
    {"fewest_elite", SIZE(fewest_elite), .help = N_("The smallest special or rare unit")},
    {"most_elite", SIZE(most_elite), .help = N_("The largest special or rare unit")},
    {0},
};

static bool read_cap(const char *folded, int32_t *ceiling)
{
    int32_t cap = -1;
    bool read = strcmp(folded, "none") == 0 || scalar_number(folded, &(Key){.type = KEY_INTEGER, .max = 200}, &cap);
    *ceiling = read ? cap + 1 : 0;
    return read;
}

static void write_cap(int32_t ceiling, char text[WORD_SIZE])
{
    if (ceiling == 0)
        memcpy(text, "none", sizeof "none");
    else
        decimal_write(WHOLE(ceiling - 1), text);
}

static const Codec CAP_CODEC = {N_("a whole number from 0 to 200, or none"), read_cap, write_cap};

#define SWITCH(field, names) KEY_CHOICE, offsetof(FantasyRules, field), .choices = (names)
#define NUMBER(field, least, most) KEY_INTEGER, offsetof(FantasyRules, field), .min = (least), .max = (most)
#define INCHES(field) KEY_DECIMAL, offsetof(FantasyRules, field), .max = WHOLE(3000)
#define SIZES(field) KEY_RECORD, offsetof(FantasyRules, field), .keys = SIZE_KEYS

static const Key KEYS[] = {
    {"break_trigger", SWITCH(break_trigger, BREAK_TRIGGERS),
     .help = N_("Who takes the break test: the side that lost more wounds, or the lower result (F12)")},
    {"break_penalty", SWITCH(break_penalty, BREAK_PENALTIES),
     .help =
         N_("What alters a break test: the gap in results, or the gap in wounds and the loser's own bonuses (F12)")},
    {"pursuit_losses", SWITCH(pursuit_losses, PURSUIT_LOSSES),
     .help = N_("What each of a pursuer's attacks takes (F14)")},
    {"terror_failure", SWITCH(terror_failure, TERROR_FAILURES),
     .help = N_("What a unit does that fails its test near a terror (F21)")},
    {"terrain_rounding", SWITCH(terrain_rounding, TERRAIN_ROUNDINGS),
     .help = N_("What is rounded down: the inches lost, or those left (F41)")},
    {"infantry_size", SIZES(infantry_size), .help = N_("Legal sizes of infantry (F2)")},
    {"mounted_size", SIZES(mounted_size), .help = N_("Legal sizes of cavalry (F2)")},
    {"ogre_size", SIZES(ogre_size), .help = N_("Legal sizes of ogres (F2)")},
    {"large_size", SIZES(large_size), .help = N_("Legal sizes of large creatures (F2)")},
    {"infantry_front", NUMBER(infantry_front, 1, 1000), .help = N_("Infantry that fight at once (F5)")},
    {"mounted_front", NUMBER(mounted_front, 1, 1000), .help = N_("Riders that fight at once (F5)")},
    {"large_front", NUMBER(large_front, 1, 1000), .help = N_("Ogres or large creatures that fight at once (F5)")},
    {"monster_front", NUMBER(monster_front, 1, 1000), .help = N_("Monsters that fight at once (F5)")},
    {"leader_bonus", NUMBER(leader_bonus, 0, 10), .help = N_("Morale for a leader (F6)")},
    {"standard_bonus", NUMBER(standard_bonus, 0, 10), .help = N_("Melee result for a standard (F6)")},
    {"musician_bonus", NUMBER(musician_bonus, 0, 10), .help = N_("Melee result for a musician (F6)")},
    {"banner_range", INCHES(banner_range), .help = N_("How far an army banner steadies friends (F7)")},
    {"character_attackers", NUMBER(character_attackers, 0, 100),
     .help = N_("Models that may strike at a character in a regiment (F8)")},
    {"morale_cap", NUMBER(morale_cap, 2, 30), .help = N_("The highest morale, before penalties (F10)")},
    {"general_fallen", NUMBER(general_fallen, 0, 10), .help = N_("Morale lost when the general falls (F11)")},
    {"ruler_fallen", NUMBER(ruler_fallen, 0, 10), .help = N_("Morale lost when the ruler falls (F11)")},
    {"character_composure", NUMBER(character_composure, 0, 10),
     .help = N_("How much less of that a character loses (F11)")},
    {"models_per_bonus", NUMBER(models_per_bonus, 1, 1000), .help = N_("Models for each +1 to the melee result (F12)")},
    {"numbers_cap", KEY_CODED, offsetof(FantasyRules, numbers_ceiling), .codec = &CAP_CODEC,
     .help = N_("The most that numbers add to the melee result (F12)")},
    {"flight_dice", NUMBER(flight_dice, 1, 4), .help = N_("D6s to flee or pursue on foot (F14)")},
    {"mounted_flight_dice", NUMBER(mounted_flight_dice, 1, 4), .help = N_("D6s to flee or pursue mounted (F14)")},
    {"panic_percent", NUMBER(panic_percent, 1, 100),
     .help = N_("The share of a unit shot in one turn that brings a panic test (F17)")},
    {"panic_range", INCHES(panic_range), .help = N_("How near a lost friend brings a panic test (F17)")},
    {"terror_range", INCHES(terror_range), .help = N_("How far terror is felt (F21)")},
    {"hatred_morale", NUMBER(hatred_morale, 2, 12),
     .help = N_("The break test of a unit that faces what it hates (F24)")},
    {"bloodless_rounds", NUMBER(bloodless_rounds, 1, 100),
     .help = N_("Rounds without a wound after which a melee parts (F31)")},
    {"parting_distance", INCHES(parting_distance), .help = N_("How far it parts (F31)")},
    {"breakthrough_dice", NUMBER(breakthrough_dice, 1, 4), .help = N_("D6s of a breakthrough (F33)")},
    {"flank_bonus", NUMBER(flank_bonus, 0, 10), .help = N_("Melee result for attacking a flank (F34)")},
    {"rear_bonus", NUMBER(rear_bonus, 0, 10), .help = N_("Melee result for attacking the rear (F34)")},
    {"rough_heavy_percent", NUMBER(rough_heavy_percent, 0, 100),
     .help = N_("What rough ground takes from heavy armour (F41)")},
    {"difficult_heavy_percent", NUMBER(difficult_heavy_percent, 0, 100),
     .help = N_("What difficult ground takes from heavy armour (F41)")},
    {"difficult_percent", NUMBER(difficult_percent, 0, 100),
     .help = N_("What difficult ground takes from the rest (F41)")},
    {"skirmish_penalty", INCHES(skirmish_penalty),
     .help = N_("Inches that difficult ground takes from skirmishers (F41)")},
    {"turn_step", NUMBER(turn_step, 1, 360), .help = N_("Degrees of turn that cost a quarter of the move (F42)")},
    {"free_turn", NUMBER(free_turn, 0, 180), .help = N_("Degrees that light cavalry turn free (F42)")},
    {"front_arc", NUMBER(front_arc, 1, 180),
     .help = N_("Degrees off the front at which a unit shoots without turning (F51)")},
    {"turn_penalty", NUMBER(turn_penalty, 0, 10), .help = N_("To hit, after turning (F51)")},
    {"flank_arc", NUMBER(flank_arc, 1, 180), .help = N_("Degrees off the front that a flank shot reaches (F52)")},
    {"long_range_penalty", NUMBER(long_range_penalty, 0, 10), .help = N_("To hit, at long range (F53)")},
    {"soft_cover", NUMBER(soft_cover, 0, 10), .help = N_("To hit, against soft cover (F53)")},
    {"hard_cover", NUMBER(hard_cover, 0, 10), .help = N_("To hit, against hard cover (F53)")},
    {"large_target_bonus", NUMBER(large_target_bonus, 0, 10), .help = N_("To hit, against a large target (F53)")},
    {"bow_volleys", NUMBER(bow_volleys, 1, 4), .help = N_("Volleys of standing bows at short range (F55)")},
    {"day_sight", INCHES(day_sight), .help = N_("How far anyone sees by day (F60)")},
    TRAITS_KEY(offsetof(FantasyRules, traits.own), FANTASY_TRAIT_KEYS),
    {0},
};

const Rulebook fantasy_rulebook = {"fantasy", KEYS, sizeof(FantasyRules), &FANTASY_LANGUAGE,
                                   offsetof(FantasyRules, traits)};
