/* Who comes back to a unit after a war's battle (W2 to W4), and what it has learned (W5). */
#include "engine/battle/troops.h"
#include "engine/wording/battle_voice.h"
#include "engine/wording/translate.h"
#include "formats/rulebook.h"
#include "session/campaign/war.h"

/* By the unit's place on its army's roll, which does not depend on how the battle listed it. */
static Random dice_for(const War *war, Member member, WarDice purpose)
{
    uint32_t place = 0;
    for_each_json (unit, json_object_get(member.army, "units"))
        place = unit == member.unit ? (uint32_t)unit_index : place;
    return war_random(war, battles_fought(war), purpose,
                      place * SIDES + (member.army != belligerent(war->campaign, 0)));
}

static bool side_won(const Service *service)
{
    return service->battle->state->winner == service->battle->units[service->id].side;
}

/* The roll, and then `outcome`, which it takes. */
static char *roll_text(const Service *service, const Check *check, const Roll *roll, char *outcome)
{
    BattleVoice voice;
    battle_voice_start(&voice, service->battle, false);
    Account account = account_of_check(service->id, NO_UNIT, check, roll);
    g_autofree char *told = account_text(&voice.voice, &account);
    g_autofree char *taken = outcome;
    return g_strjoin(" ", told, taken, NULL);
}

static json_t *add_roll_event(const War *war, const Service *service, const Check *check, const char *type)
{
    char rule[RULE_NUMBER_SIZE];
    json_t *event = add_event(war->campaign, service->member, type);
    json_object_set_new(event, "rule", json_string(note_rule(check->subject, rule)));
    return event;
}

static char *strength_text(const json_t *unit)
{
    if (int_at(unit, "models") == 0)
        return g_strdup(_("The unit is lost."));
    return g_strdup_printf(_("It now has %d of %d."), int_at(unit, "models"), int_at(unit, "full"));
}

/* Those of the `absent` who come back join the models that it has. */
static void roll_for(const War *war, const Service *service, Absence absence, int32_t absent)
{
    json_t *unit = service->member.unit;
    Check check = recovery_check(war->rules, absence, absent, side_won(service));
    bool were_lost = absence == ABSENT_FALLEN || absence == ABSENT_SLAIN;
    Random random = dice_for(war, service->member, were_lost ? FOR_FALLEN : FOR_MISSING);
    Roll roll;
    roll_random(&check, &random, &roll);
    add_to_count(unit, "models", roll.result);
    WORD_IN_EACH_LANGUAGE(add_roll_event(war, service, &check, "recovery"), "text",
                          roll_text(service, &check, &roll, strength_text(unit)));
}

static void recover(const War *war, const Service *service)
{
    json_t *unit = service->member.unit;
    int32_t left = int_at(unit, "models");
    bool is_lone = int_at(unit, "full") == 1;
    if (flag_at(unit, "missing")) {
        bool surrendered = service->battle->units[service->id].status == STATUS_SURRENDERED;
        json_object_update_new(unit, json_pack("{sisb}", "models", 0, "missing", false));
        roll_for(war, service, surrendered ? ABSENT_CAPTIVE : is_lone ? ABSENT_STRAGGLER : ABSENT_FLED, left);
    }
    if (service->models_lost > 0 && (is_lone || int_at(unit, "models") > 0))
        roll_for(war, service, is_lone ? ABSENT_SLAIN : ABSENT_FALLEN, service->models_lost);
}

static const TraitNames *traits_on_offer(const War *war, bool fights_from_afar)
{
    const CampaignHooks *hooks = campaign_hooks(war->campaign);
    return hooks->veteran_traits ? hooks->veteran_traits(pricer_scenario(war->pricer)->rules[0], fights_from_afar)
                                 : NULL;
}

bool check_veteran_traits(const War *war, GError **error)
{
    const Scenario *scenario = pricer_scenario(war->pricer);
    const TraitBook *book = trait_book_of(scenario->ruleset->rulebooks[0], scenario->rules[0]);
    for (int from_afar = false; from_afar <= true; from_afar++) {
        const TraitNames *names = traits_on_offer(war, from_afar);
        for (int32_t index = 0; names && index < names->count; index++)
            if (trait_named(book, names->words[index]) == NO_LABEL)
                return refuse_at(error, NOWHERE, _("Veterans cannot earn '%s': there is no such trait."),
                                 names->words[index]);
    }
    return true;
}

static json_t *traits_with(const War *war, const json_t *unit, const char *trait)
{
    g_autofree void *sheet = member_sheet(war->campaign, unit);
    json_t *traits = sheet_value(war->campaign, sheet, "traits");
    json_array_append_new(traits, json_string(trait));
    return traits;
}

/* At full strength, by the formula. 0 if it could not have those keys. */
static Decimal full_price(const War *war, const json_t *unit, const char *added_trait)
{
    g_autoptr(Json) keys = keys_with_models(war->campaign, unit, int_at(unit, "full"));
    if (added_trait)
        json_object_set_new(keys, "traits", traits_with(war, unit, added_trait));
    Decimal price = 0;
    return price_of_json(war->pricer, keys, &price, NULL) ? price : 0;
}

static char *earned_text(const json_t *unit, const char *const *choices, int32_t count, const char *trait)
{
    g_autoptr(GString) all = g_string_new(NULL);
    for (int32_t index = 0; index < count; index++) {
        g_autofree char *choice = name_in_words(choices[index]);
        g_string_append_printf(all, "%s%d %s", index > 0 ? ", " : "", index + 1, choice);
    }
    g_autofree char *name = name_in_words(trait);
    g_autofree char *earned = g_strdup_printf(_("%s has experience %d, and earns a trait: %s (W5)."),
                                              text_at(unit, "name"), int_at(unit, "experience"), name);
    return count > 1 ? g_strdup_printf(_("The choices were %s. %s"), all->str, earned) : g_steal_pointer(&earned);
}

static void earn_trait(const War *war, const Service *service, const TraitNames *on_offer)
{
    json_t *unit = service->member.unit;
    const char *useful[MAX_NAMED_TRAITS];
    int32_t count = 0;
    Decimal price = full_price(war, unit, NULL);
    for (int32_t index = 0; index < on_offer->count; index++)
        if (full_price(war, unit, on_offer->words[index]) > price)
            useful[count++] = on_offer->words[index];
    if (count == 0)
        return;
    Check check = check_total(W5_VETERANS_TRAIT, (Dice){1, count});
    Random random = dice_for(war, service->member, FOR_TRAIT);
    Roll roll = {.result = 1};
    if (count > 1)
        roll_random(&check, &random, &roll);
    const char *trait = useful[roll.result - 1];
    json_object_set_new(json_object_get(unit, "changed"), "traits", traits_with(war, unit, trait));
    if (!json_object_get(unit, "earned"))
        json_object_set_new(unit, "earned", json_array());
    json_array_append_new(json_object_get(unit, "earned"), json_string(trait));
    WORD_IN_EACH_LANGUAGE(add_roll_event(war, service, &check, "veteran"), "text",
                          count > 1 ? roll_text(service, &check, &roll, earned_text(unit, useful, count, trait))
                                    : earned_text(unit, useful, count, trait));
}

/* A unit that lists its own points pays for its traits and its grade as its price would. */
static void reprice(const War *war, json_t *unit)
{
    const json_t *listed = json_object_get(unit, "listed");
    json_t *changed = json_object_get(unit, "changed");
    if (!json_object_get(listed, "points") || json_object_size(changed) == 0)
        return;
    g_autoptr(Json) veteran = json_deep_copy(listed);
    json_object_update(veteran, changed);
    Decimal points = points_as_price_scales(war->pricer, listed_points(listed), json_to_node(war->document, listed),
                                            json_to_node(war->document, veteran));
    json_object_set_new(changed, "points", json_of_decimal(points));
}

void recover_from_battle(const War *war, const Service *service)
{
    json_t *unit = service->member.unit;
    const Unit *fought = &service->battle->units[service->id];
    bool came_through = int_at(unit, "models") > 0 && !flag_at(unit, "missing");
    recover(war, service);
    const TraitNames *on_offer = fought->build.baggage ? NULL : traits_on_offer(war, fights_from_afar(fought));
    if (on_offer && int_at(unit, "models") > 0) {
        add_to_count(unit, "experience", experience_gained(came_through, side_won(service), service->fights_won));
        if (earns_trait(war->rules, int_at(unit, "experience"),
                        (int32_t)json_array_size(json_object_get(unit, "earned"))))
            earn_trait(war, service, on_offer);
    }
    reprice(war, unit);
}
