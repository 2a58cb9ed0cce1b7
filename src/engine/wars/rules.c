#include "engine/wars/rules.h"

#include <stdlib.h>

#define NUMBER(field, least, most) KEY_INTEGER, offsetof(WarRules, field), .min = (least), .max = (most)

static const Key WAR_KEYS[] = {
    {"winning_lead", NUMBER(winning_lead, 1, 10), .help = N_("Victories ahead that win the war (W1)")},
    {"battles", NUMBER(battles, 1, 50), .help = N_("The most battles that a war lasts (W1)")},
    {"fallen_return", NUMBER(fallen_return, 1, 8), .help = N_("The roll for a fallen model to return (W2)")},
    {"fled_return", NUMBER(fled_return, 1, 8), .help = N_("The roll for a model that fled to come back (W3)")},
    {"captives_return", NUMBER(captives_return, 1, 8), .help = N_("The roll for a captive to be ransomed (W3)")},
    {"slain_survive", NUMBER(slain_survive, 1, 8), .help = N_("The roll for a slain character to survive (W4)")},
    {"victor_bonus", NUMBER(victor_bonus, 0, 5), .help = N_("What the winner adds to those rolls (W2)")},
    {"experience_per_trait", NUMBER(experience_per_trait, 1, 100), .help = N_("Experience for each trait (W5)")},
    {"most_traits", NUMBER(most_traits, 0, 6), .help = N_("The most traits that a unit earns (W5)")},
    {"income_percent", NUMBER(income_percent, 0, 100), .help = N_("Pay, as a share of the establishment (W6)")},
    {"spoils_percent", NUMBER(spoils_percent, 0, 100), .help = N_("The winner's spoils, as a share of the same (W6)")},
    {"levy_percent", NUMBER(levy_percent, 0, 100),
     .help = N_("The share of an army's shortfall that a levy brings in (W6)")},
    {"victor_edge", NUMBER(victor_edge, 0, 40), .help = N_("Chances in 100 that the last victory is worth (W9)")},
    {"strength_edge", NUMBER(strength_edge, 0, 500),
     .help = N_("The share of the difference in strength that is added to those (W9)")},
    {"most_edge", NUMBER(most_edge, 0, 40), .help = N_("The most that both come to (W9)")},
    {0},
};

static const Key KEYS[] = {
    {"war", KEY_RECORD, 0, .keys = WAR_KEYS, .label = N_("Wars"),
     .help = N_("What happens between the battles of a war (W1)")},
    {0},
};

const Rulebook war_rulebook = {"wars", KEYS, sizeof(WarRules)};

bool war_is_decided(const WarRules *rules, int32_t lead, int32_t battles_fought)
{
    int32_t battles_left = rules->battles - battles_fought;
    return abs(lead) >= rules->winning_lead || abs(lead) > battles_left || battles_left <= 0;
}

Check recovery_check(const WarRules *rules, Absence absence, int32_t models, bool side_won)
{
    if (absence == ABSENT_STRAGGLER)
        return check_waived(W3_RETURN, W3_FINDS_HIS_WAY);
    const struct {
        NoteId subject, basis;
        int32_t target;
    } rolls[] = {
        [ABSENT_FALLEN] = {W2_RECOVERY, W2_FALLEN, rules->fallen_return},
        [ABSENT_FLED] = {W3_RETURN, W3_FLED, rules->fled_return},
        [ABSENT_CAPTIVE] = {W3_RETURN, W3_CAPTIVES, rules->captives_return},
        [ABSENT_SLAIN] = {W4_SURVIVAL, W4_SLAIN, rules->slain_survive},
    };
    Check check = check_at_least(rolls[absence].subject, D6S(models), rolls[absence].target, rolls[absence].basis);
    check_modify(&check, side_won ? rules->victor_bonus : 0, W2_HELD_THE_FIELD);
    return check;
}

int32_t experience_gained(bool came_through, bool side_won, int32_t fights_won)
{
    return fights_won + (came_through ? 1 + side_won : 0);
}

bool earns_trait(const WarRules *rules, int32_t experience, int32_t traits_earned)
{
    return traits_earned < lesser(rules->most_traits, experience / rules->experience_per_trait);
}

static int32_t share_of(int32_t points, int32_t percent)
{
    return (int32_t)(((int64_t)points * percent + 50) / 100);
}

Income income_due(const WarRules *rules, int32_t establishment, int32_t worth, bool side_won)
{
    return (Income){.pay = share_of(establishment, rules->income_percent),
                    .spoils = side_won ? share_of(establishment, rules->spoils_percent) : 0,
                    .levy = share_of(greater(establishment - worth, 0), rules->levy_percent)};
}

int32_t earned_edge(const WarRules *rules, int32_t last_result, int32_t first_strength, int32_t second_strength)
{
    enum { OVERWHELMING = 10000 };
    int32_t difference = clamped(first_strength - second_strength, -OVERWHELMING, OVERWHELMING);
    int32_t edge = last_result * rules->victor_edge + difference * rules->strength_edge / 100;
    return clamped(edge, -rules->most_edge, rules->most_edge);
}
