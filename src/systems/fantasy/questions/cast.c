/* The question of a spell or a prayer. */
#include "systems/fantasy/questions/harm.h"

#include <string.h>

typedef struct Casting {
    Fighter unit, target;
    const Power *power;
    NoteId refusal;
    Check roll;
    Barrage hits; /* made no times, by a power that gives a trait */
} Casting;

static Casting casting_of(const CastFacts *facts)
{
    const Opponents *opponents = &facts->opponents;
    Casting casting = {fighter_from(&opponents->unit), fighter_from(&opponents->enemy),
                       &opponents->unit.profile.powers[facts->power]};
    Fighter struck = struck_by(&opponents->unit, &opponents->enemy, &casting.target);
    casting.refusal = why_cannot_cast(&casting.unit, facts->power, facts->distance);
    casting.roll = casting_roll(&casting.unit, facts->power, &casting.target);
    casting.hits =
        (Barrage){power_attack(&casting.unit, facts->power, &struck), !casting.power->trait[0],
                  check_chance(&casting.roll), wounds_stated(&opponents->enemy, opponents->unit.aim == AIM_MOUNT)};
    return casting;
}

static int settle_cast(Inquiry *inquiry, const void *rules, const void *facts)
{
    return play_staged(inquiry, rules, facts, &CAST_QUESTION);
}

static size_t cast_workspace(const void *rules, const void *facts)
{
    (void)rules;
    Casting casting = casting_of(facts);
    return barrage_workspace(&casting.hits);
}

static void effect_odds(Inquiry *inquiry, const CastFacts *facts, const Casting *casting, void *workspace)
{
    if (casting->hits.times > 0) {
        explain_aim(inquiry, THE_UNIT, &facts->opponents);
        explain_attack(inquiry, THE_UNIT, &casting->hits.attack);
        barrage_odds(inquiry, &casting->hits, workspace);
        return;
    }
    Label trait = trait_named(facts->opponents.book, casting->power->trait);
    inquiry_note(inquiry, NOTE(X7_GIVES_TRAIT, THE_UNIT, THE_ENEMY, casting->power->turns, trait));
    inquiry_value(inquiry, "turns", casting->power->turns);
}

static void cast_odds(Inquiry *inquiry, const void *rules, const void *facts, void *workspace)
{
    (void)rules;
    Casting casting = casting_of(facts);
    if (casting.refusal) {
        inquiry_note(inquiry, NOTE(casting.refusal, THE_UNIT, THE_ENEMY, casting.power->range));
        inquiry_chance(inquiry, CANNOT_CAST, 1);
        return;
    }
    explain_traits(inquiry, THE_UNIT, &casting.unit);
    explain_traits(inquiry, THE_ENEMY, &casting.target);
    inquiry_explain(inquiry, THE_UNIT, THE_ENEMY, &casting.roll);
    if (check_needs_dice(&casting.roll))
        inquiry_value(inquiry, "target", check_target(&casting.roll));
    inquiry_chance(inquiry, FAILS, 1 - casting.hits.chance);
    inquiry_chance(inquiry, CAST, casting.hits.chance);
    effect_odds(inquiry, facts, &casting, workspace);
}

static char plain_letter(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? (char)(letter - 'A' + 'a') : strchr("_-", letter) && letter ? ' ' : letter;
}

static bool same_name(const char *one, const char *other)
{
    for (; *one && plain_letter(*one) == plain_letter(*other); one++)
        other++;
    return *one == *other;
}

static Note prepare_cast(const void *rules, void *given)
{
    CastFacts *facts = given;
    const Profile *caster = &facts->opponents.unit.profile;
    Note refusal = prepare_opponents_at(rules, &facts->opponents, facts->distance);
    if (refusal.id != NO_NOTE)
        return refusal;
    while (facts->name[0] && caster->power_count > 0 && !same_name(facts->name, caster->powers[facts->power].name))
        if (++facts->power == caster->power_count)
            return NOTE(X7_NO_SUCH_POWER, THE_UNIT, NO_UNIT, LABEL_POWER);
    Casting casting = casting_of(facts);
    return barrage_within_limits(&casting.hits) ? NOTHING_TO_NOTE : NOTE(X6_TOO_MUCH_WORK, THE_UNIT, THE_ENEMY);
}

static const Key CAST_KEYS[] = {
    {UNIT_FACT(N_("The caster, with its powers"))},
    {ENEMY_FACT(N_("The target, whether foe or friend"))},
    {"power", KEY_TEXT, offsetof(CastFacts, name), .size = NAME_SIZE,
     .help = N_("Which power; by default its first (X7)")},
    {"distance", KEY_DECIMAL, offsetof(CastFacts, distance), .max = MAX_DISTANCE, .help = N_("Inches to the target")},
    {0},
};

const Question CAST_QUESTION = {
    "fantasy.cast",
    N_("Is a power cast, and what does it do?"),
    "unit.power.name=Fireball unit.power.cast=6 unit.power.hits=2D6 enemy.models=20 distance=12",
    FANTASY_QUESTION(CAST_KEYS, CastFacts),
    .outcomes = (const char *const[]){"cannot_cast", "fails", "cast", NULL},
    .prepare = prepare_cast,
    .settle = settle_cast,
    .odds = cast_odds,
    .workspace = cast_workspace,
};
