/* What a finished game does to the armies. */
#include "engine/wording/translate.h"
#include "session/campaign/war.h"

/* A unit of the game, and its place in the campaign. */
typedef struct Participant {
    Campaign *campaign;
    const Game *game;
    UnitId id;
    const Unit *before, *after;
    Member member;
    const War *war; /* or NULL */
} Participant;

static char *hash_of(const json_t *json)
{
    g_autofree char *text = json_dumps(json, JSON_COMPACT | JSON_SORT_KEYS | JSON_REAL_PRECISION(15));
    return g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);
}

static char *ending_of(const Battle *battle)
{
    g_autoptr(Json) ending = json_pack("[ii]", battle->state->winner, battle->state->turn);
    for_each_unit (id, battle)
        json_array_append_new(ending,
                              json_pack("[is]", battle->units[id].models, STATUS_NAMES[battle->units[id].status]));
    return hash_of(ending);
}

static bool tells_of(const json_t *entry, NoteId id)
{
    char rule[RULE_NUMBER_SIZE];
    char type[NOTE_TYPE_SIZE];
    return id != NO_NOTE && !flag_at(entry, "undone") && g_str_equal(text_at(entry, "rule"), note_rule(id, rule)) &&
           g_str_equal(text_at(entry, "type"), note_type(id, type));
}

/* The fights that each unit won, by the log. */
static int32_t *logged_wins(const CampaignHooks *hooks, const Game *game)
{
    int32_t *wins = g_new0(int32_t, game->battle.state->unit_count);
    View view = umpire_view(&game->battle);
    UnitId last_beaten = NO_UNIT;
    for_each_logged (entry, game, 0) {
        UnitId subject = entry_unit(entry, "unit");
        bool broke = tells_of(entry, hooks->broke);
        bool beaten = broke || (tells_of(entry, hooks->destroyed) && subject != last_beaten);
        if (tells_of(entry, hooks->won) && view_unit(view, subject))
            wins[subject]++;
        for_each_json (foe, beaten ? json_object_get(entry, "foes") : NULL)
            if (view_unit(view, (UnitId)json_integer_value(foe)))
                wins[(UnitId)json_integer_value(foe)]++;
        last_beaten = broke ? subject : last_beaten;
    }
    return wins;
}

static void tell_outcome(const Participant *participant, int32_t losses, int32_t wins)
{
    Campaign *campaign = participant->campaign;
    json_t *unit = participant->member.unit;
    const char *name = participant->after->name;
    Status status = participant->after->status;
    int32_t models = int_at(unit, "models");
    bool in_flight = status == STATUS_FLEEING && !campaign_hooks(campaign)->fleeing_stay;
    bool away = in_flight || status == STATUS_FLED || status == STATUS_SURRENDERED;
    json_object_set_new(unit, "missing", json_boolean(models > 0 && (away || flag_at(unit, "missing"))));
    if (int_at(unit, "full") == 0)
        return;
    if (models == 0)
        chronicle_member(campaign, participant->member, "destroyed", _("%s was destroyed."), name);
    else if (losses == 0)
        chronicle_member(campaign, participant->member, "fought", _("%s came through without loss."), name);
    else
        chronicle_member(campaign, participant->member, "fought", _("%s lost %d, and has %d of %d."), name, losses,
                         models, int_at(unit, "full"));
    if (wins > 0)
        chronicle_member(campaign, participant->member, "won",
                         translate_count("%s won %d fight.", "%s won %d fights.", wins), name, wins);
    if (away && models > 0 && participant->war)
        chronicle_member(campaign, participant->member, "missing",
                         status == STATUS_SURRENDERED ? _("%s surrendered.") : _("%s fled."), name);
    else if (away && models > 0)
        chronicle_member(campaign, participant->member, "missing",
                         status == STATUS_SURRENDERED ? _("%s surrendered, and is missing until the umpire rules.")
                                                      : _("%s fled, and is missing until the umpire rules."),
                         name);
}

static char *blank_text(const Game *game, EventBlank blank)
{
    if (blank.note.id != NO_NOTE)
        return note_text(game, blank.note);
    return g_strdup(blank.choice ? translate_name(blank.choice) : blank.name);
}

static char *event_text(const Game *game, const CampaignEvent *event)
{
    g_autofree char *first = blank_text(game, event->blanks[0]);
    g_autofree char *second = blank_text(game, event->blanks[1]);
    return g_strdup_printf(translate(event->text), first, second);
}

static void tell_event(const CampaignUnit *unit, CampaignEvent event)
{
    const Participant *participant = unit->context;
    WORD_IN_EACH_LANGUAGE(add_event(participant->campaign, participant->member, event.type), "text",
                          event_text(participant->game, &event));
}

static void keep_changed(const CampaignUnit *unit, const char *key)
{
    const Participant *participant = unit->context;
    json_object_set_new(json_object_get(participant->member.unit, "changed"), key,
                        sheet_value(participant->campaign, unit->sheet, key));
}

static void call_hook(const Participant *participant, void (*hook)(const CampaignUnit *, const Battle *, UnitId))
{
    const Battle *battle = &participant->game->battle;
    g_autofree void *sheet = g_memdup2(unit_sheet(battle, participant->id), battle->ruleset->sheet_size);
    read_into_sheet(participant->campaign, json_object_get(participant->member.unit, "changed"), sheet);
    hook(&(CampaignUnit){sheet, keep_changed, tell_event, (void *)participant}, battle, participant->id);
}

static void regroup(const Participant *participant)
{
    int32_t gained = participant->after->mustered - participant->before->mustered;
    call_hook(participant, campaign_hooks(participant->campaign)->regroup);
    add_to_count(participant->member.unit, "full", gained);
    if (gained != 0)
        chronicle_member(participant->campaign, participant->member, "regrouped",
                         _("%s was regrouped, and its full strength is now %d."), participant->after->name,
                         int_at(participant->member.unit, "full"));
}

/* Losses are taken off what the campaign has, which may have changed since the game was set up. */
static void update_member(const Participant *participant, int32_t wins_logged)
{
    json_t *unit = participant->member.unit;
    int32_t left = participant->after->status == STATUS_DESTROYED ? 0 : participant->after->models;
    int32_t change = left - participant->before->models;
    const CampaignHooks *hooks = campaign_hooks(participant->campaign);
    int32_t wins = hooks->fights_won ? hooks->fights_won(&participant->game->battle, participant->id) : wins_logged;
    if (int_at(unit, "models") != participant->before->models)
        chronicle_member(participant->campaign, participant->member, "differed",
                         _("%s took the field with %d, although the campaign gave it %d."), participant->after->name,
                         participant->before->models, int_at(unit, "models"));
    if (hooks->regroup)
        regroup(participant);
    int32_t models_before = int_at(unit, "models");
    set_count(unit, "models", clamped(models_before + change, 0, int_at(unit, "full")));
    add_to_count(unit, "battles", 1);
    add_to_count(unit, "fights_won", wins);
    tell_outcome(participant, greater(0, participant->after->mustered - participant->before->mustered - change), wins);
    if (hooks->reward && int_at(unit, "models") > 0)
        call_hook(participant, hooks->reward);
    if (participant->war)
        recover_from_battle(participant->war,
                            &(Service){participant->member, &participant->game->battle, participant->id,
                                       models_before - int_at(unit, "models"), wins});
}

/* A unit that was split off, or that the umpire added, is in no list but its own sheet. */
static json_t *keys_of(const Game *game, UnitId id)
{
    const Scenario *scenario = game->battle.scenario;
    const Unit *unit = &game->battle.units[id];
    const json_t *side = json_array_get(json_object_get(json_object_get(game->setup, "scenario"), "sides"), unit->side);
    if (id < scenario->listing_count)
        return json_incref(
            json_array_get(json_object_get(side, "units"), id - unit->side * scenario->first_side_count));
    json_t *keys = json_pack("{so}", "points", json_of_decimal(unit->points));
    json_add_record(keys, game->battle.ruleset->unit_keys, unit_sheet(&game->battle, id));
    return keys;
}

static void apply_to_unit(Campaign *campaign, const War *war, const Game *game, UnitId id, int32_t wins)
{
    const Unit *after = &game->battle.units[id];
    const Battle *opening = &game->loaded->opening;
    Unit newcomer = *after;
    newcomer.models = newcomer.mustered;
    const Unit *before = id < opening->state->unit_count ? &opening->units[id] : &newcomer;
    if (before->models == 0 && after->models == 0)
        return;
    json_t *army = named_in(campaign_list(campaign, "armies"), side_name(game, after->side));
    army = army ? army : add_army(campaign, side_name(game, after->side));
    Member member = {army, named_in(json_object_get(army, "units"), before->name)};
    /* A mission's wagons are lent for the day. */
    if (war && !member.unit && after->build.baggage)
        return;
    if (member.unit && before == &newcomer && int_at(member.unit, "full") == 0)
        json_object_update_new(member.unit, json_pack("{sisi}", "models", before->models, "full", before->mustered));
    if (!member.unit) {
        g_autoptr(Json) keys = keys_of(game, id);
        member = enlist(campaign, army, before, keys);
        if (war && before != &newcomer)
            charge_for_newcomer(war, member);
    }
    update_member(&(Participant){campaign, game, id, before, after, member, war}, wins);
}

static bool belongs(const Campaign *campaign, const Game *game, GError **error)
{
    const char *rules = ruleset_name(game->battle.ruleset);
    const json_t *armies = campaign_list(campaign, "armies");
    if (!g_str_equal(rules, ruleset_name(campaign->ruleset)))
        return refuse_at(error, NOWHERE, _("The game's rules are '%s', but the campaign's are '%s'."), rules,
                         text_at(campaign->founding, "rules"));
    if (!named_in(armies, side_name(game, 0)) && !named_in(armies, side_name(game, 1)))
        return refuse_at(error, NOWHERE, _("Neither %s nor %s is an army of this campaign."), side_name(game, 0),
                         side_name(game, 1));
    return game_is_over(game) ||
           refuse_at(error, NOWHERE, _("The game is not over. Play it out, or let the umpire name a winner."));
}

static void apply_to_side(Campaign *campaign, const War *war, const Game *game, int32_t side, const int32_t *wins)
{
    for_each_unit (id, &game->battle)
        if (game->battle.units[id].side == side)
            apply_to_unit(campaign, war, game, id, wins[id]);
}

/* Any two armies from the same lists have the same names, so those prove little. */
static bool has_a_unit_of(const Campaign *campaign, const Game *game, GError **error)
{
    for_each_unit (id, &game->battle) {
        const Unit *unit = &game->battle.units[id];
        const json_t *army = named_in(campaign_list(campaign, "armies"), side_name(game, unit->side));
        if (named_in(json_object_get(army, "units"), unit->name))
            return true;
    }
    return refuse_at(error, NOWHERE, _("None of this war's units fought in that game."));
}

/* The computer spends for an army that it has led against people. */
static bool apply_to_war(Campaign *campaign, const Game *game, const int32_t *wins, GError **error)
{
    g_auto(War) war = {0};
    if (!war_open(&war, campaign, error) ||
        !record_result(&war, game->battle.scenario, game->battle.state->winner, error) ||
        !has_a_unit_of(campaign, game, error))
        return false;
    for (int32_t side = 0; side < SIDES; side++) {
        json_t *army = named_in(campaign_list(campaign, "armies"), side_name(game, side));
        apply_to_side(campaign, &war, game, side, wins);
        if (war_is_over(&war))
            continue;
        pay_army(&war, army, game->battle.state->winner == side);
        if (!side_has_people(game, side) && side_has_people(game, !side) && !spend_treasury(&war, army, error))
            return false;
    }
    WORD_IN_EACH_LANGUAGE(add_event(campaign, (Member){0}, war_is_over(&war) ? "war_ended" : "front"), "text",
                          front_text(&war));
    return true;
}

/* A game is known by its scenario, players and secret, so a copy or an import of it is the same game. */
static bool apply(Campaign *campaign, const Game *game, GError **error)
{
    g_autofree char *identity = hash_of(game->setup);
    g_autofree char *ending = ending_of(&game->battle);
    size_t earlier = 0;
    if (!ledger_find(campaign->battles, "game", identity, &earlier, error))
        return false;
    for_each_entry (battle, campaign->battles, earlier)
        return g_str_equal(text_at(battle, "ending"), ending) ||
               refuse_at(error, NOWHERE,
                         _("This game was applied as battle %zu, with another ending. Undo that first. A new battle "
                           "needs a new scenario or seed."),
                         earlier + 1);
    const char *name = game->battle.scenario->name;
    json_t *battle = json_pack("{ssssss}", "name", name, "game", identity, "ending", ending);
    WORD_IN_EACH_LANGUAGE(battle, "verdict", battle_verdict(&game->battle));
    ledger_add(campaign->battles, battle);
    chronicle_member(campaign, (Member){0}, "battle", _("Battle %zu, %s: %s."), ledger_length(campaign->battles), name,
                     wording_at(battle, "verdict"));
    g_autofree int32_t *wins = logged_wins(campaign_hooks(campaign), game);
    if (is_at_war(campaign))
        return apply_to_war(campaign, game, wins, error) && ledger_was_read(game->log, error);
    for (int32_t side = 0; side < SIDES; side++)
        apply_to_side(campaign, NULL, game, side, wins);
    return ledger_was_read(game->log, error);
}

bool campaign_holds(Campaign *campaign, const Game *game)
{
    g_autofree char *identity = hash_of(game->setup);
    size_t place = 0;
    bool searched = campaign_visit(campaign, NULL) && ledger_find(campaign->battles, "game", identity, &place, NULL);
    return campaign_leave(campaign, NULL) && searched && place < ledger_length(campaign->battles);
}

bool campaign_apply(Campaign *campaign, const Game *game, GError **error)
{
    if (!campaign_begin(campaign, error) ||
        !campaign_end(campaign, belongs(campaign, game, error) && apply(campaign, game, error), error))
        return false;
    if (json_array_size(campaign->news) == 0)
        campaign_remark(campaign, "already_applied", _("This battle is already in the campaign. Nothing has changed."));
    return true;
}
