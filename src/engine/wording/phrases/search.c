/* These serve both as the log of an order and as a hint, so they name a purpose and have no tense. */
#include "engine/players/search/notes.h"
#include "engine/wording/phrase.h"

static const Phrase PHRASES[] = {
    SAY(PLAN_HOLD, "Plan for {unit}: hold this ground, and let the enemy come."),
    SAY(PLAN_ENGAGE, "Plan for {unit}: close with the enemy that offers the best odds."),
    SAY(PLAN_SHADOW, "Plan for {unit}: wait just beyond the enemy's reach, so as to charge first."),
    SAY(PLAN_ATTACK, "Plan for {unit}: go straight for {other}, its most rewarding target."),
    SAY(PLAN_OUTFLANK, "Plan for {unit}: work round {other}, to strike where it cannot strike back."),
    SAY(PLAN_SHOOT, "Plan for {unit}: come into range, and stay there to shoot."),
    SAY(PLAN_HARASS, "Plan for {unit}: shoot from the edge of its range, and keep out of melee."),
    SAY(PLAN_SEIZE, "Plan for {unit}: hold {0:objective}, for its points."),
    SAY(PLAN_GUARD, "Plan for {unit}: keep close to {other}, and cover its flank."),
    SAY(PLAN_WITHDRAW, "Plan for {unit}: keep out of the fight, and so deny the enemy its points."),
    SAY(PLAN_LEAVE, "Plan for {unit}: make for the edge, since leaving by it wins the battle."),
    SAY(PLAN_JOIN_ATTACK, "Plan for {unit}: fall on {other} while a friend holds it."),
    SAY(PLAN_GOOD_CHARGE, "Plan for {unit}: charge {other}, since the odds are good."),
    SAY(PLAN_GIVE_WAY, "Plan for {unit}: give way to {other}, whose charge it could not stop."),
    SAY(PLAN_SHOT, "Plan for {unit}: shoot at {other}, the best target in range."),
    SAY(PLAN_POWER, "Plan for {unit}: use a power on {other}, where it is worth most."),
    SAY(PLAN_PURSUE, "Plan for {unit}: pursue, since it has no ground to keep."),
    SAY(PLAN_LET_GO, "Plan for {unit}: do not pursue, since it is needed where it is."),
    SAY(PLAN_STAND, "Plan for {unit}: meet the charge, since flight would cost more."),
    SAY(PLAN_STOP, "Plan for {unit}: stop here, since no charge in reach is worth making."),
    SAY(PLAN_PLACE_IN_LINE, "Plan for {unit}: take its place in the line, within reach of its friends."),
    SAY(PLAN_PLACE_IN_COVER, "Plan for {unit}: start from the best cover that it can reach."),
    SAY_COUNT(PLAN_COMPLETE, "The plan was chosen in {0} trial; late trials came out ahead {1}% of the time.",
              "The plan was chosen in {0} trials; late trials came out ahead {1}% of the time."),
    SAY(PLAN_COMPLETE_UNTRIED, "The plan needs no other order now."),
    SAY(TRIED_STAND, "Plan for {unit}: meet the charge of {other}, which did better in trials than retreating."),
    SAY(TRIED_RETREAT, "Plan for {unit}: retreat from {other}, which did better in trials than standing."),
};

const Phrasebook search_phrases = {SEARCH_NOTES, PHRASES, COUNT_OF(PHRASES)};
