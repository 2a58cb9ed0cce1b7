#include "systems/cards/lists.h"

static int32_t sense(const Senses *senses, Fact fact)
{
    return senses->sense(senses->context, fact);
}

static bool can_charge(const Senses *senses)
{
    return sense(senses, FACT_CAN_CHARGE);
}

static bool in_range(const Senses *senses)
{
    return sense(senses, FACT_IN_RANGE);
}

static bool is_threatened(const Senses *senses)
{
    return sense(senses, FACT_THREATENED);
}

static bool has_support(const Senses *senses)
{
    return sense(senses, FACT_SUPPORT_DISTANCE) <= senses->rules->support_distance;
}

/* K10 */
static bool can_charge_with_support(const Senses *senses)
{
    if (!can_charge(senses))
        return false;
    bool flank = sense(senses, FACT_OPEN_FLANK);
    return (flank || sense(senses, FACT_ENEMY_DISTANCE) <= senses->rules->support_distance) &&
           (has_support(senses) || (flank && sense(senses, FACT_FRIEND_ATTACKS_FRONT))) &&
           !sense(senses, FACT_HOPELESS);
}

static bool ward_is_attacked(const Senses *senses)
{
    return sense(senses, FACT_WARD_ATTACKED);
}

static bool can_help_ward(const Senses *senses)
{
    return ward_is_attacked(senses) && can_charge(senses);
}

static bool is_out_of_support(const Senses *senses)
{
    return sense(senses, FACT_WARD_DISTANCE) > senses->rules->support_distance;
}

static bool is_off_the_flank(const Senses *senses)
{
    return sense(senses, FACT_WARD_DISTANCE) > senses->rules->flank_guard_distance;
}

static bool can_charge_near_ward(const Senses *senses)
{
    return can_charge(senses) && sense(senses, FACT_WARD_ENEMY_DISTANCE) <= senses->rules->ward_reach;
}

static bool can_charge_easy_prey(const Senses *senses)
{
    return can_charge(senses) && sense(senses, FACT_EASY_PREY);
}

static bool can_charge_contester(const Senses *senses)
{
    return can_charge(senses) && sense(senses, FACT_POST_CONTESTED) && sense(senses, FACT_GOOD_ODDS);
}

static bool is_away_from_post(const Senses *senses)
{
    return sense(senses, FACT_POST_DISTANCE) > senses->rules->post_distance;
}

static bool can_charge_blocker(const Senses *senses)
{
    return sense(senses, FACT_WAY_BLOCKED) && can_charge(senses) && sense(senses, FACT_GOOD_ODDS);
}

static bool can_charge_at_good_odds(const Senses *senses)
{
    return can_charge(senses) && sense(senses, FACT_GOOD_ODDS);
}

static const Line MARKSMEN[] = {
    {1, LINE_CHARGE_SUPPORTED, DEED_CHARGE, AIM_NEAREST, can_charge_with_support},
    {2, LINE_WITHDRAW, DEED_WITHDRAW, AIM_NEAREST, is_threatened},
    {3, LINE_SHOOT_COSTLIEST, DEED_SHOOT_COSTLIEST, AIM_COSTLIEST, in_range},
    {4, LINE_ADVANCE_IN_COVER, DEED_ADVANCE_IN_COVER, AIM_NEAREST, has_support},
    {5, LINE_TAKE_COVER, DEED_TAKE_COVER, AIM_NEAREST},
    {0},
};

static const Line GUARDS[] = {
    {1, LINE_JOIN_FIGHT, DEED_JOIN_FIGHT, AIM_WARD_ATTACKER, can_help_ward},
    {2, LINE_RETURN_TO_WARD, DEED_RETURN_TO_WARD, AIM_NEAREST, is_out_of_support},
    {3, LINE_CHARGE_NEAR_WARD, DEED_CHARGE, AIM_NEAREST_TO_WARD, can_charge_near_ward},
    {4, LINE_SHOOT_NEAREST_TO_WARD, DEED_SHOOT_NEAREST_TO_WARD, AIM_NEAREST_TO_WARD, in_range},
    {5, LINE_FOLLOW_WARD, DEED_FOLLOW_WARD, AIM_NEAREST_TO_WARD},
    {0},
};

static const Line SCREEN[] = {
    {1, LINE_JOIN_FIGHT, DEED_JOIN_FIGHT, AIM_WARD_ATTACKER, can_help_ward},
    {1, LINE_FALL_BEHIND_WARD, DEED_FALL_BEHIND_WARD, AIM_WARD_ATTACKER, ward_is_attacked},
    {2, LINE_RETURN_TO_WARD, DEED_RETURN_TO_WARD, AIM_NEAREST, is_out_of_support},
    {3, LINE_SCREEN_AND_SHOOT, DEED_SHOOT_NEAREST, AIM_NEAREST, in_range},
    {4, LINE_SCREEN_WARD, DEED_SCREEN_WARD, AIM_NEAREST_TO_WARD},
    {0},
};

static const Line FLANK_GUARDS[] = {
    {1, LINE_JOIN_FIGHT, DEED_JOIN_FIGHT, AIM_WARD_ATTACKER, can_help_ward},
    {2, LINE_RETURN_TO_WARD, DEED_RETURN_TO_WARD, AIM_NEAREST, is_off_the_flank},
    {3, LINE_SHOOT_NEAREST, DEED_SHOOT_NEAREST, AIM_NEAREST, in_range},
    {4, LINE_COVER_FLANK, DEED_COVER_FLANK, AIM_NEAREST},
    {0},
};

static const Line SENTRIES[] = {
    {1, LINE_CHARGE_EASY_PREY, DEED_CHARGE, AIM_BEST_ODDS, can_charge_easy_prey},
    {2, LINE_SHOOT_NEAREST, DEED_SHOOT_NEAREST, AIM_NEAREST, in_range},
    {3, LINE_TAKE_COVER, DEED_TAKE_COVER, AIM_NEAREST},
    {0},
};

static const Line HARRIERS[] = {
    {1, LINE_WITHDRAW, DEED_WITHDRAW, AIM_NEAREST, is_threatened},
    {2, LINE_SHOOT_NEAREST, DEED_SHOOT_NEAREST, AIM_NEAREST, in_range},
    {3, LINE_WORK_ROUND_FLANK, DEED_WORK_ROUND_FLANK, AIM_NEAREST},
    {0},
};

static const Line HOLDERS[] = {
    {1, LINE_CHARGE_CONTESTER, DEED_CHARGE, AIM_NEAREST_TO_POST, can_charge_contester},
    {2, LINE_GO_TO_POST, DEED_GO_TO_POST, AIM_NEAREST, is_away_from_post},
    {3, LINE_SHOOT_NEAREST, DEED_SHOOT_NEAREST, AIM_NEAREST, in_range},
    {4, LINE_HOLD_POST, DEED_HOLD_POST, AIM_NEAREST},
    {0},
};

static const Line LINE_OF_BATTLE[] = {
    {1, LINE_CHARGE_IF_FAIR, DEED_CHARGE, AIM_NEAREST, can_charge_at_good_odds},
    {2, LINE_MARCH_ON_OBJECTIVE, DEED_MARCH_ON_OBJECTIVE, AIM_NEAREST, is_away_from_post},
    {3, LINE_SHOOT_NEAREST, DEED_SHOOT_NEAREST, AIM_NEAREST, in_range},
    {4, LINE_HOLD_POST, DEED_HOLD_POST, AIM_NEAREST},
    {0},
};

static const Line SPEARHEAD[] = {
    {1, LINE_CHARGE_BLOCKER, DEED_CHARGE, AIM_BLOCKER, can_charge_blocker},
    {2, LINE_DRIVE_ON, DEED_DRIVE_ON, AIM_NEAREST},
    {0},
};

static const Line HOTHEADS[] = {
    {1, LINE_CHARGE_NEAREST, DEED_CHARGE, AIM_NEAREST, can_charge},
    {2, LINE_RUSH, DEED_RUSH, AIM_NEAREST},
    {0},
};

static const Line OPPORTUNISTS[] = {
    {1, LINE_CHARGE_BEST_ODDS, DEED_CHARGE, AIM_BEST_ODDS, can_charge_at_good_odds},
    {2, LINE_SHOOT_NEAREST, DEED_SHOOT_NEAREST, AIM_NEAREST, in_range},
    {3, LINE_STALK, DEED_STALK, AIM_BEST_ODDS},
    {0},
};

static const Line HEADHUNTERS[] = {
    {1, LINE_CHARGE_GENERAL, DEED_CHARGE, AIM_GENERAL, can_charge},
    {2, LINE_CHARGE_BLOCKER, DEED_CHARGE, AIM_BLOCKER, can_charge_blocker},
    {3, LINE_HUNT, DEED_HUNT, AIM_GENERAL},
    {0},
};

static const Personality PERSONALITIES[SUIT_COUNT][BAND_COUNT] = {
    [SUIT_SPADES] = {{K14_SENTRIES, SENTRIES}, {K15_HARRIERS, HARRIERS}, {K10_MARKSMEN, MARKSMEN}},
    [SUIT_CLUBS] = {{K11_GUARDS, GUARDS}, {K12_SCREEN, SCREEN}, {K13_FLANK_GUARDS, FLANK_GUARDS}},
    [SUIT_HEARTS] = {{K16_HOLDERS, HOLDERS}, {K17_LINE_OF_BATTLE, LINE_OF_BATTLE}, {K18_SPEARHEAD, SPEARHEAD}},
    [SUIT_DIAMONDS] = {{K19_HOTHEADS, HOTHEADS}, {K20_OPPORTUNISTS, OPPORTUNISTS}, {K21_HEADHUNTERS, HEADHUNTERS}},
};

const Personality *personality_of(Card card, Card manner, bool has_ward)
{
    Suit suit = card_suit(card) == SUIT_CLUBS && !has_ward ? SUIT_HEARTS : card_suit(card);
    return &PERSONALITIES[suit][band_of(card, manner)];
}

/* K7: whoever would withdraw from a threat also evades its charge. */
bool personality_evades(const Personality *personality)
{
    for (const Line *line = personality->lines; line->number; line++)
        if (line->deed == DEED_WITHDRAW)
            return true;
    return false;
}
