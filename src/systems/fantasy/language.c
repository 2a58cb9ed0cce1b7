#include "systems/fantasy/language.h"

#include "engine/extras/notes.h"
#include "engine/field/terrain.h"
#include "systems/fantasy/profile.h"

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
static const Key TABLE = TRAITS_KEY(0, FANTASY_TRAIT_KEYS);

const TraitLanguage FANTASY_LANGUAGE = {CHECK_NAMES, STAT_NAMES, FANTASY_TRAIT_NAMES, CHECKS, STATS, FACTS, &TABLE};
