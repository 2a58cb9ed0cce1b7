#include "studies/generate/mission/terms.h"

#include "engine/wording/translate.h"

static const MissionTerms TERMS[MISSION_COUNT] = {
    [MISSION_PITCHED_BATTLE] =
        {"pitched-battle", N_("Pitched battle"), N_("Two equal armies meet in the open."),
         /* TRANSLATORS: this list and the next six are what a player may type for a mission. Give the usual words. */
         N_("pitched, battle, field battle, open battle, meeting engagement"), N_("The Battle of {place}"),
         N_("Two armies meet in open battle: %s and %s."), 0, .length = 100, .stakes = 30, .first = CAST_COUNT,
         .casts = {{100, INTENT_NONE, N_("Break the enemy's army, and have troops on the objectives at the end.")},
                   {100, INTENT_NONE, N_("Break the enemy's army, and have troops on the objectives at the end.")}}},
    [MISSION_HOLD_THE_RIDGE] =
        {"hold-the-ridge", N_("Hold the ridge"),
         N_("A smaller army stands on high ground, and the other must take it."),
         N_("ridge, hill, hold the hill, heights, high ground"), N_("The Battle of {place} Ridge"),
         N_("The defenders (%s) must hold the ridge, and the attackers (%s) must take it."), BIT(NEED_RIDGE),
         .length = 100, .stakes = 30,
         .casts = {{100, INTENT_ATTACK,
                    N_("Drive the enemy off the ridge. He fights better from above, so turn a flank if you can.")},
                   {90, INTENT_NONE, N_("Stand on the ridge, and make the enemy climb to you.")}}},
    [MISSION_RIVER_CROSSING] =
        {"river-crossing", N_("River crossing"), N_("One army must force a river that the other guards."),
         N_("river, crossing, cross the river, bridge, ford"), N_("The Crossing at {place}"),
         N_("The defenders (%s) must guard the river, and the attackers (%s) must force a way across."),
         BIT(NEED_RIVER), .length = 117, .stakes = 30,
         .casts = {{100, INTENT_ATTACK,
                    N_("Win the far bank. The bridge and the fords are quickest, but troops can wade anywhere.")},
                   {90, INTENT_NONE,
                    N_("Keep the enemy from your bank, and strike him as he comes out of the water.")}}},
    [MISSION_AMBUSH] =
        {"ambush", N_("Ambush"), N_("An army on the march is attacked from cover."), N_("ambuscade, trap"),
         N_("The Road to {place}"),
         N_("The column (%s) must march east along the road, and its enemy (%s) must prevent it."),
         BIT(NEED_ROAD_ACROSS) | BIT(NEED_COVER), .length = 100, .stakes = 15,
         .casts = {{95, INTENT_ATTACK,
                    N_("You lie in ambush beside the road. Fall on the column before it can form a line.")},
                   {100, INTENT_NONE,
                    N_("You are in column of march, and your scouts have not come back. Keep the road open.")}}},
    [MISSION_REARGUARD] =
        {"rearguard", N_("Rearguard"), N_("A small force must bar the road until its army is safe."),
         N_("rearguard action, retreat, fighting retreat, withdrawal, delay, delaying action"),
         N_("The Retreat from {place}"),
         N_("The rearguard (%s) must bar the road until nightfall, and the pursuers (%s) must break through."),
         BIT(NEED_ROAD_ALONG), .length = 84, .stakes = 35,
         .casts = {{100, INTENT_ATTACK,
                    N_("The enemy's army is getting away. Sweep its rearguard off the road, and lose no time.")},
                   {80, INTENT_NONE,
                    N_("You need not beat the enemy, only delay him. Keep him from the road behind you.")}}},
    [MISSION_CONVOY] = {"convoy", N_("Convoy"), N_("One army must bring a convoy across the field, past the other."),
                        N_("escort, convoy escort, caravan, wagons, supply train"), N_("The {place} Convoy"),
                        N_("The escort (%s) must bring a convoy along the road, and the raiders (%s) must stop it."),
                        BIT(NEED_ROAD_ACROSS), .length = 134, .stakes = 25, .first = CAST_DEFENDER,
                        .casts = {{95, INTENT_ATTACK, N_("Cut the road ahead of the convoy, and destroy it.")},
                                  {100, INTENT_NONE,
                                   N_("Keep between the enemy and the convoy, and clear the road for it.")}}},
    [MISSION_SIEGE] = {"siege", N_("Siege"), N_("An army storms the walls of a smaller garrison."),
                       N_("assault, storm, storming, walls, castle"), N_("The Siege of {place}"),
                       N_("The garrison (%s) must hold the walls, and the besiegers (%s) must storm them."),
                       BIT(NEED_TOWN) | BIT(NEED_CAMP), .length = 150, .stakes = 20,
                       .casts = {{100, INTENT_NONE,
                                  N_("Break in, and fight your way to the market. Any unit can batter the gate.")},
                                 {70, INTENT_NONE, N_("Man the walls, and keep a unit at the market.")}}},
};

const MissionTerms *mission_terms(Mission mission)
{
    return &TERMS[mission];
}

const char *mission_name(Mission mission)
{
    return TERMS[mission].name;
}

const char *mission_title(Mission mission)
{
    return translate(TERMS[mission].title);
}

const char *mission_summary(Mission mission)
{
    return translate(TERMS[mission].summary);
}

/* Folded, and without articles or anything between its words. The caller frees it. */
static char *run_together(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree char *folded = fold_name(valid);
    g_auto(GStrv) words = g_strsplit(folded, "_", -1);
    GString *joined = g_string_new(NULL);
    for (char **word = words; *word; word++)
        if (!g_strv_contains((const char *[]){"the", "a", "an", NULL}, *word))
            g_string_append(joined, *word);
    return g_string_free(joined, false);
}

static bool is_called(Mission mission, const char *wanted)
{
    bool found = false;
    for_each_language (language) {
        Language spoken = speak(language);
        g_autofree char *all = g_strjoin(",", mission_title(mission), translate(TERMS[mission].words), NULL);
        speak(spoken);
        g_auto(GStrv) names = g_strsplit(all, ",", -1);
        for (char **name = names; *name; name++) {
            g_autofree char *plain = run_together(*name);
            found |= g_str_equal(plain, wanted);
        }
    }
    return found;
}

bool mission_named(const char *typed, Mission *mission, GError **error)
{
    g_autofree char *wanted = run_together(typed);
    g_autoptr(GString) names = g_string_new(NULL);
    for (Mission each = 0; each < MISSION_COUNT; each++) {
        if (is_called(each, wanted)) {
            *mission = each;
            return true;
        }
        g_string_append_printf(names, "%s%s", each > 0 ? ", " : "", mission_name(each));
    }
    return refuse_at(error, NOWHERE, _("There is no mission '%s'. It must be one of: %s."), typed, names->str);
}
