/* Makes a saved game of an old one, by writing down what its system's Heir dictates. */
#include "formats/rulebook.h"
#include "session/game/log.h"
#include "session/miniatures/table.h"
#include "session/pocket/pocket.h"

#define ENTRY_TYPE "recalled"

typedef struct Transcript {
    Scribe scribe;
    const Ruleset *ruleset;
    Document *document;
    Node *root, *side, *latest; /* the last is one of the others, or a unit */
    const char *name;           /* of the game */
    const char *subject;        /* the name of `latest` */
    GPtrArray *old_units;       /* by UnitId, and so is the next */
    GPtrArray *old_names;
    const char *old_side_names[SIDES];
    void *sheet;         /* of the latest unit */
    const char **orders; /* by UnitId */
    json_t *entries;     /* for the log */
    json_t *recalled;    /* the latest entry that an heir made */
    Game *game;          /* once there is one */
    const Heir *heir;
    const void *old;
} Transcript;

static Transcript *transcript_of(Scribe *scribe)
{
    return (Transcript *)scribe;
}

/* The log. */

/* What is said before there is a game waits for it. */
static json_t *add_entry(Transcript *transcript, uint32_t audience)
{
    if (transcript->game)
        return log_add(transcript->game, audience, ENTRY_TYPE);
    json_t *entry = json_object();
    json_array_append_new(transcript->entries, entry);
    return entry;
}

static void recall(Scribe *scribe, UnitId unit, Recollection line)
{
    json_t *entry = transcript_of(scribe)->recalled = add_entry(transcript_of(scribe), BOTH_SIDES & ~line.hidden_from);
    if (line.phrase)
        log_word_each(entry, _(line.phrase), line.words[0], line.words[1]);
    else
        log_word_each(entry, "%s", line.words[0]);
    if (unit != NO_UNIT)
        json_object_set_new(entry, "unit", json_integer(unit));
    if (line.rule && *line.rule)
        json_object_set_new(entry, "rule", json_string(line.rule));
}

static void recall_order(Scribe *scribe, UnitId unit, const char *words)
{
    transcript_of(scribe)->orders[unit] = words;
}

static void leave_in_hand(Scribe *scribe, const UnitId parties[2], const Node *const facts[2])
{
    json_object_update_new(transcript_of(scribe)->recalled,
                           json_pack("{sisis[oo]}", "unit", parties[0], "other", parties[1], "in_hand",
                                     json_of_node_as_text(facts[0]), json_of_node_as_text(facts[1])));
}

/* A wing's plan cancels its orders, so they wait until it has one. */
static void restore_orders(Transcript *transcript)
{
    Game *game = transcript->game;
    const Battle *battle = &game->battle;
    table_keep_dealt(game);
    for_each_unit (id, battle) {
        NoteId personality =
            transcript->orders[id] ? battle->ruleset->dealer->personality(&battle->roles[id]) : NO_NOTE;
        if (personality == NO_NOTE)
            continue;
        char rule[RULE_NUMBER_SIZE];
        game->standing[id].ordered_in = battle->state->turn;
        recall(&transcript->scribe, id,
               (Recollection){N_("The order for %s: %s."),
                              {battle->units[id].name, transcript->orders[id]},
                              note_rule(personality, rule)});
    }
}

static void write_value(GString *text, const Node *value)
{
    if (value->kind == NODE_SCALAR) {
        const char *word = value->value.text;
        g_string_append(text, g_str_equal(word, "true") ? _("yes") : g_str_equal(word, "false") ? _("no") : word);
    }
    for_each_child (child, value) {
        bool nests = child->first != NULL;
        g_string_append(text, child == value->first ? "" : ", ");
        if (value->kind == NODE_MAP)
            g_string_append_printf(text, "%s=", child->key.text);
        g_string_append(text, nests ? "(" : "");
        write_value(text, child);
        g_string_append(text, nests ? ")" : "");
    }
}

static const char *spell(Scribe *scribe, const Node *value)
{
    g_autoptr(GString) text = g_string_new(NULL);
    write_value(text, value);
    return document_keep(transcript_of(scribe)->document, text->str);
}

/* Names and facts. */

const char *mended_name(Document *document, const char *name)
{
    g_autoptr(GString) mended = g_string_new(NULL);
    for (const char *at = name; *at && g_utf8_next_char(at) - name < NAME_SIZE; at = g_utf8_next_char(at))
        g_string_append_unichar(mended, g_unichar_iscntrl(g_utf8_get_char(at)) ? ' ' : g_utf8_get_char(at));
    return document_spell(document, mended->str, NOWHERE).text;
}

static void tell_of_renaming(Transcript *transcript, const char *name, const char *old_name)
{
    if (*old_name && !g_str_equal(name, old_name))
        recall(&transcript->scribe, NO_UNIT, (Recollection){N_("%s was called '%s'."), {name, old_name}});
}

/* Tries a fact by itself, and tells the log if it will not do. */
static bool is_sound(Transcript *transcript, const Node *fact, const Binding *bindings, int count)
{
    Node *alone = document_node(transcript->document, NODE_MAP, NOWHERE);
    document_append_copy(transcript->document, alone, fact);
    if (read_map(alone, bindings, count, NULL))
        return true;
    json_t *entry = add_entry(transcript, BOTH_SIDES);
    in_each_language (own) {
        g_autoptr(GError) fault = NULL;
        read_map(alone, bindings, count, &fault);
        log_word(entry, _("%s had %s, which is left out. %s"), transcript->subject, spell(&transcript->scribe, alone),
                 fault->message);
    }
    return false;
}

static void adopt(Scribe *scribe, const Node *fact, const char *under, const Key *keys, size_t size)
{
    Transcript *transcript = transcript_of(scribe);
    g_autofree void *record = g_malloc0(size);
    keys_initialise(keys, record);
    if (is_sound(transcript, fact, &(Binding){keys, record}, 1))
        put_copy(transcript->document,
                 under ? put_branch(transcript->document, transcript->latest, under, NODE_MAP) : transcript->latest,
                 fact->key.folded, fact);
}

static void put(Scribe *scribe, const char *key, const char *value)
{
    put_text(transcript_of(scribe)->document, transcript_of(scribe)->latest, key, value);
}

static void adopt_house_rules(Transcript *transcript, const Node *by_rulebook)
{
    Node *kept = put_branch(transcript->document, transcript->root, "house_rules", NODE_MAP);
    for (int index = 0; by_rulebook && index < MAX_RULEBOOKS && transcript->ruleset->rulebooks[index]; index++) {
        const Rulebook *rulebook = transcript->ruleset->rulebooks[index];
        const Node *rules = node_entry(by_rulebook, rulebook->name);
        if (!rules || rules->kind != NODE_MAP)
            continue;
        g_autofree void *settings = rulebook_defaults(rulebook);
        for_each_child (rule, rules)
            if (is_sound(transcript, rule, &(Binding){rulebook->keys, settings}, 1))
                put_copy(transcript->document, kept, rule->key.folded, rule);
    }
}

/* Sides and units. */

static void end_side(Transcript *transcript)
{
    if (transcript->side && !node_entry(transcript->side, "units"))
        put_text(transcript->document, transcript->side, "units", "none");
}

static void add_side(Scribe *scribe, const char *name)
{
    Transcript *transcript = transcript_of(scribe);
    Document *document = transcript->document;
    const char *mended = name ? mended_name(document, name) : transcript->name;
    if (transcript->side && same_name(mended, entry_text(transcript->side, "name")))
        mended = "";
    end_side(transcript);
    transcript->side = transcript->latest = document_node(document, NODE_MAP, NOWHERE);
    transcript->subject = mended;
    put_item(document, transcript->root, "sides", transcript->side);
    if (*mended)
        put(scribe, "name", mended);
    transcript->old_side_names[node_count(node_entry(transcript->root, "sides")) - 1] = name ? name : "";
}

static void name_unit(Transcript *transcript, const Node *facts, const char *tag)
{
    const char *given = facts ? entry_text(facts, "name") : "";
    const char *name = *given ? given : _("Unnamed");
    if (tag)
        name = document_own(transcript->document, g_strdup_printf("%s (%s)", name, tag));
    transcript->subject = mended_name(transcript->document, name);
    if (*transcript->subject)
        put(&transcript->scribe, "name", transcript->subject);
    g_ptr_array_add(transcript->old_names, (char *)name);
}

static const void *add_unit(Scribe *scribe, const Node *old, const Node *facts, const char *tag)
{
    Transcript *transcript = transcript_of(scribe);
    const Ruleset *ruleset = transcript->ruleset;
    Node *unit = transcript->latest = document_node(transcript->document, NODE_MAP, NOWHERE);
    put_item(transcript->document, transcript->side, "units", unit);
    g_ptr_array_add(transcript->old_units, (Node *)old);
    name_unit(transcript, facts, tag);

    RecordKeys common = common_unit_keys(ruleset);
    g_autofree void *posting = g_malloc0(common.size);
    void *sheet = transcript->sheet;
    const Binding bindings[] = {{common.keys, posting}, {ruleset->unit_keys, sheet}};
    for (const Node *fact = facts ? facts->first : NULL; fact; fact = fact->next)
        if (!g_str_equal(fact->key.folded, "name") && !g_str_equal(fact->key.folded, "id") &&
            is_sound(transcript, fact, bindings, COUNT_OF(bindings)))
            put_copy(transcript->document, unit, fact->key.folded, fact);
    /* A fact that was refused may have been bound in part. */
    keys_initialise(ruleset->unit_keys, memset(sheet, 0, ruleset->sheet_size));
    read_map(unit, bindings, COUNT_OF(bindings), NULL);
    return sheet;
}

/* The game. */

static void dictate(Transcript *transcript, const Pocket *pocket, const OldGame *old)
{
    Scribe *scribe = &transcript->scribe;
    transcript->root = transcript->latest = document_node(transcript->document, NODE_MAP, NOWHERE);
    transcript->name = transcript->subject = old->name;
    put(scribe, "name", transcript->name);
    put(scribe, "rules", ruleset_name(transcript->ruleset));
    tell_of_renaming(transcript, old->name, entry_text(old->node, "name"));
    adopt_house_rules(transcript, pocket->house_rules);
    transcript->heir->dictate(transcript->old, scribe);
    end_side(transcript);
}

static void resume(Game *game, void *context)
{
    Transcript *transcript = context;
    g_autofree const char **orders = g_new0(const char *, game->battle.state->unit_count);
    transcript->game = game;
    transcript->orders = orders;
    log_say(game, BOTH_SIDES, ENTRY_TYPE, _("This game goes on from where Hetman 0.2.0 left it."));
    for_each_json (entry, transcript->entries)
        json_object_update(add_entry(transcript, BOTH_SIDES), entry);
    for (int32_t side = 0; side < SIDES; side++)
        tell_of_renaming(transcript, side_name(game, side), transcript->old_side_names[side]);
    for_each_unit (id, &game->battle)
        tell_of_renaming(transcript, game->battle.units[id].name, transcript->old_names->pdata[id]);
    transcript->heir->resume(transcript->old, (const Node *const *)transcript->old_units->pdata, &game->battle,
                             &transcript->scribe);
    restore_orders(transcript);
}

Game *old_game_make(const Pocket *pocket, const OldGame *old, const char *path, GError **error)
{
    if (!old->system)
        return refuse_null(error, NOWHERE, _("This build of Hetman has no rules for '%s'."), old->node->key.text);
    const Heir *heir = old->system->heir;
    g_autofree void *record = g_malloc0(heir->size);
    g_autoptr(GError) fault = NULL;
    if (!read_record(old->node, heir->keys, record, &fault))
        return refuse_null(error, NOWHERE, _("%s cannot be opened. %s"), old->name, fault->message);

    g_auto(ScenarioSource) source = {.document = document_new_from(pocket->document)};
    g_autoptr(GPtrArray) old_units = g_ptr_array_new();
    g_autoptr(GPtrArray) old_names = g_ptr_array_new();
    g_autofree void *sheet = g_malloc0(ruleset_of(old->system)->sheet_size);
    g_autoptr(Json) entries = json_array();
    Transcript transcript = {{add_side, add_unit, put, adopt, recall, recall_order, leave_in_hand, spell, translate},
                             ruleset_of(old->system),
                             source.document,
                             .old_units = old_units,
                             .old_names = old_names,
                             .sheet = sheet,
                             .entries = entries,
                             .heir = heir,
                             .old = record};
    dictate(&transcript, pocket, old);
    source.root = transcript.root;
    g_autoptr(LoadedScenario) loaded = scenario_read(&source, &fault);
    if (!loaded)
        return refuse_null(error, NOWHERE, _("%s cannot be opened. %s"), old->name, fault->message);
    /* Each was played at a real table, where people may roll for themselves. */
    return game_create(loaded, (GameOptions){.own_dice = true, .prepare = resume, .context = &transcript}, path, error);
}
