#include "systems/fantasy/rules.h"

#include "engine/base/bind.h"
#include "engine/base/decimal.h"
#include "engine/battle/notes.h"
#include "engine/field/terrain.h"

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
    {"uphill_penalty", NUMBER(uphill_penalty, 0, 5), .help = N_("Taken from rolls to hit when fighting uphill (F35)")},
    {"obstacle_penalty", NUMBER(obstacle_penalty, 0, 5), .help = N_("The same across a defended obstacle (F35)")},
    {"wall_penalty", NUMBER(wall_penalty, 0, 5), .help = N_("The same when assaulting a wall (F35)")},
    {"uphill_bonus", NUMBER(uphill_bonus, 0, 10), .help = N_("Melee result for the higher ground (F35)")},
    {"obstacle_bonus", NUMBER(obstacle_bonus, 0, 10),
     .help = N_("Melee result for defending an obstacle or wall (F35)")},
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
    {"fighters_earn", TRAIT_NAMES_KEY(offsetof(FantasyRules, fighters_earn)),
     .help = N_("The traits that a war's veterans may earn (F70)")},
    {"shooters_earn", TRAIT_NAMES_KEY(offsetof(FantasyRules, shooters_earn)),
     .help = N_("The same for those who fight from afar (F70)")},
    PRICES_KEY(offsetof(FantasyRules, prices), FANTASY_PRICE_TERMS),
    TRAITS_KEY(offsetof(FantasyRules, traits.own), FANTASY_TRAIT_KEYS),
    {0},
};

const Rulebook fantasy_rulebook = {"fantasy", KEYS, sizeof(FantasyRules), &FANTASY_LANGUAGE,
                                   offsetof(FantasyRules, traits)};

static const char *const ATTACK_NAMES[] = {"melee", "shooting", "power", NULL};

static const Key FACTS[] = {
    WORD_FACT_KEYS,
    {"unit.kind", CHOICE_FACT(FACT_UNIT_KIND, FANTASY_KIND_NAMES), .help = N_("The unit's kind")},
    {"enemy.kind", CHOICE_FACT(FACT_ENEMY_KIND, FANTASY_KIND_NAMES), .help = N_("Its enemy's kind")},
    {"enemy.armour", CHOICE_FACT(FACT_ENEMY_ARMOUR, FANTASY_ARMOUR_NAMES), .help = N_("Its enemy's armour")},
    {"attack", CHOICE_FACT(FACT_ATTACK, ATTACK_NAMES), .help = N_("What sort of attack it is")},
    {"charging", FLAG_FACT(FACT_CHARGING), .help = N_("It is the first round of a melee into which the unit charged")},
    {"charged", FLAG_FACT(FACT_CHARGED), .help = N_("It is the first round, and the unit's enemy charged it")},
    {"first_round", FLAG_FACT(FACT_FIRST_ROUND), .help = N_("It is the first round of a melee")},
    {"long_range", FLAG_FACT(FACT_LONG_RANGE), .help = N_("The shot is at long range")},
    {"moved", FLAG_FACT(FACT_MOVED), .help = N_("The shooters moved")},
    {"cover", CHOICE_FACT(FACT_COVER, COVER_NAMES), .help = N_("The cover of the shot's target")},
    {0},
};

enum {
    ALONE = BIT(FACT_UNIT_HAS) | BIT(FACT_UNIT_KIND),
    FACING = ALONE | BIT(FACT_ENEMY_HAS) | BIT(FACT_ENEMY_LACKS) | BIT(FACT_ENEMY_KIND) | BIT(FACT_ENEMY_ARMOUR),
    ROUND = BIT(FACT_CHARGING) | BIT(FACT_CHARGED) | BIT(FACT_FIRST_ROUND),
    SHOT = BIT(FACT_LONG_RANGE) | BIT(FACT_MOVED) | BIT(FACT_COVER),
    HARM = FACING | ROUND | SHOT | BIT(FACT_ATTACK),

    TEST = BIT(VERB_MODIFY) | BIT(VERB_REROLL) | BIT(VERB_WAIVE) | BIT(VERB_FORBID),
    BLOW = TEST | BIT(VERB_SIXES_SKIP),
    RATING = BIT(VERB_MODIFY) | BIT(VERB_RAISE_TO),
};

static const char *const CHECK_NAMES[] = {"hit",     "shoot",  "wound", "save",    "ward",    "morale",    "break",
                                          "fear",    "terror", "panic", "rally",   "monster", "stupidity", "flight",
                                          "pursuit", "search", "cast",  "misfire", "terrain", NULL};

static const TraitTopic CHECKS[] = {
    [ON_HIT] = {BLOW, FACING | ROUND, N_("To hit in melee (F30)")},
    [ON_SHOOT] = {BLOW, FACING | SHOT, N_("To hit with a missile (F53)")},
    [ON_WOUND] = {BLOW, HARM, N_("To wound (F30)")},
    [ON_SAVE] = {TEST, HARM, N_("An armour save that the unit has (F30)")},
    [ON_WARD] = {TEST, HARM, N_("A ward that the unit has (F30)")},
    [ON_MORALE] = {TEST, FACING | ROUND, N_("Every morale test (F10)")},
    [ON_BREAK] = {TEST, FACING | ROUND, N_("The break test (F12)")},
    [ON_FEAR] = {TEST, FACING | ROUND, N_("A test for fear or terror (F20, F21)")},
    [ON_TERROR] = {TEST, FACING | ROUND, N_("A test for terror (F21)")},
    [ON_PANIC] = {TEST, ALONE, N_("The panic test (F17)")},
    [ON_RALLY] = {TEST, ALONE, N_("The test to rally (F15)")},
    [ON_MONSTER] = {TEST, ALONE, N_("A riderless monster's test (F28)")},
    [ON_STUPIDITY] = {BIT(VERB_MODIFY) | BIT(VERB_WAIVE), ALONE, N_("The stupidity roll (F23)")},
    [ON_FLIGHT] = {BIT(VERB_MODIFY), ALONE, N_("How far it flees (F14)")},
    [ON_PURSUIT] = {BIT(VERB_MODIFY), ALONE, N_("How far it pursues (F14)")},
    [ON_SEARCH] = {TEST, ALONE, N_("To find the hidden (F62)")},
    [ON_CAST] = {TEST, FACING, N_("The casting roll (X7)")},
    [ON_MISFIRE] = {TEST, ALONE, N_("To shoot without a misfire (X6)")},
    [ON_TERRAIN] = {BIT(VERB_WAIVE), ALONE, N_("The penalty for rough or difficult ground (F41)")},
};

static const char *const STAT_NAMES[] = {"move",       "melee",   "shooting", "strength", "toughness",
                                         "initiative", "attacks", "morale",   "save",     "ward",
                                         "front",      "order",   "impact",   NULL};

static const TraitTopic STATS[] = {
    [STAT_MOVE] = {BIT(VERB_MODIFY), ALONE, N_("Its march, in inches (F40)"), X2_MOVE},
    [STAT_MELEE] = {RATING, FACING | ROUND, N_("Skill in melee (F30)"), X2_MELEE},
    [STAT_SHOOTING] = {RATING, FACING | SHOT, N_("Skill at shooting (F53)"), X2_SHOOTING},
    [STAT_STRENGTH] = {RATING, FACING | ROUND, N_("Strength of its blows in melee (F30)"), X2_STRENGTH},
    [STAT_TOUGHNESS] = {RATING, HARM, N_("How hard it is to wound (F30)"), X2_TOUGHNESS},
    [STAT_INITIATIVE] = {RATING, ALONE | ROUND, N_("Who strikes first, and what it sees (F31, F60, F62)"),
                         X2_INITIATIVE},
    [STAT_ATTACKS] = {RATING, ALONE | ROUND, N_("Blows for each model, before any doubling (F30)"), X2_ATTACKS},
    [STAT_MORALE] = {RATING, FACING | ROUND, N_("Its morale (F10)"), X2_MORALE},
    [STAT_SAVE] = {RATING, HARM, N_("Its armour save; +1 to none gives 6+ (F30)"), X2_SAVE, .low_wins = true},
    [STAT_WARD] = {RATING, HARM, N_("Its ward; +1 to none gives 6+ (F30)"), X2_WARD, .low_wins = true},
    [STAT_FRONT] = {RATING, ALONE | ROUND, N_("How many models fight (F5)"), X2_FRONT},
    [STAT_ORDER] = {BIT(VERB_MODIFY), ALONE | ROUND,
                    N_("The higher strikes first, whatever the charge and initiative; usually 0 (F31)"), X2_ORDER},
    [STAT_IMPACT] = {BIT(VERB_MODIFY), ALONE | ROUND,
                     N_("Sure hits from each fighting model before any blow; usually 0 (X2)"), X2_IMPACT},
};

static bool verify_effect(const Node *node, const void *effect, Fault *fault)
{
    return effect_verify(&FANTASY_LANGUAGE, node, effect, fault);
}

static bool verify_trait(const Node *node, const void *trait, Fault *fault)
{
    return trait_verify(&FANTASY_LANGUAGE, node, trait, fault);
}

static const Key EFFECT[] = {EFFECT_KEYS(CHECK_NAMES, STAT_NAMES, FANTASY_TRAIT_NAMES, FACTS), {0}};
static const Key EACH_EFFECT = {"effect", KEY_RECORD, .keys = EFFECT, .lists_keys = true, .verify = verify_effect};

const Key FANTASY_TRAIT_KEYS[] = {TRAIT_ENTRY_KEYS(&EACH_EFFECT, verify_trait)};
static const Key OWN_TRAITS_KEY = TRAITS_KEY(0, FANTASY_TRAIT_KEYS);

const TraitLanguage FANTASY_LANGUAGE = {CHECK_NAMES, STAT_NAMES, FANTASY_TRAIT_NAMES, CHECKS,
                                        STATS,       FACTS,      &OWN_TRAITS_KEY};
