/* An answer as text, and the units that a question takes from a file. */
#include "render/answer.h"

#include "engine/wording/text.h"
#include "engine/wording/translate.h"
#include "formats/rulebook.h"
#include "formats/scenario.h"

#include <math.h>

enum { MAX_BARS = 8, BAR_WIDTH = 24, LABEL_SIZE = 32 };

typedef struct Bar {
    char label[LABEL_SIZE];
    double chance;
} Bar;

/* `counts` may reach into a tail, which is then labelled as open. */
static Bar bar_of(const Spread *spread, CountRange counts, bool open_below, bool open_above)
{
    Bar bar = {0};
    for (int32_t count = open_below ? 0 : counts.first; count <= (open_above ? spread->count - 1 : counts.last);
         count++)
        bar.chance += spread->chances[count];
    if (open_above)
        g_snprintf(bar.label, LABEL_SIZE, "%d+", counts.first);
    else if (open_below || counts.first < counts.last)
        g_snprintf(bar.label, LABEL_SIZE, "%d-%d", open_below ? 0 : counts.first, counts.last);
    else
        g_snprintf(bar.label, LABEL_SIZE, "%d", counts.first);
    return bar;
}

static int32_t make_bars(const Spread *spread, Bar bars[MAX_BARS])
{
    const double too_thin_to_draw = 0.005;
    CountRange bulk = spread_bulk(spread, too_thin_to_draw);
    CountRange possible = spread_bulk(spread, 0);
    if (bulk.first == bulk.last)
        return 0;
    int32_t step = divide_up(bulk.last - bulk.first + 1, MAX_BARS);
    int32_t count = 0;
    for (int32_t first = bulk.first; first <= bulk.last; first += step) {
        CountRange counts = {first, lesser(first + step - 1, possible.last)};
        bars[count++] = bar_of(spread, counts, first == bulk.first && first > possible.first,
                               counts.last >= bulk.last && counts.last < possible.last);
    }
    return count;
}

static void write_bar(FILE *out, double length)
{
    static const char *const EIGHTHS[] = {"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
    int eighths = greater(length > 0, (int32_t)lround(length * BAR_WIDTH * 8));
    for (; eighths >= 8; eighths -= 8)
        fputs("█", out);
    fprintf(out, "%s ", EIGHTHS[eighths]);
}

/* A small bar chart, or nothing where one count is all but certain. */
static void write_spread(FILE *out, const Spread *spread)
{
    Bar bars[MAX_BARS];
    int32_t count = make_bars(spread, bars);
    double tallest = 0;
    int width = 0;
    for (int32_t index = 0; index < count; index++) {
        tallest = fmax(tallest, bars[index].chance);
        width = greater(width, (int32_t)strlen(bars[index].label));
    }
    g_autofree char *name = name_in_words(spread->name);
    if (count > 0)
        fprintf(out, _("Spread of %s:\n"), name);
    for (int32_t index = 0; index < count; index++) {
        fprintf(out, "  %*s ", width, bars[index].label);
        write_bar(out, bars[index].chance / tallest);
        write_percent(out, bars[index].chance);
        fputc('\n', out);
    }
}

/* A rolled check is told in the same words as its reason, with the dice in place of the full stop. */
static bool is_retold(const Reasons *story, const char *reason)
{
    for (int32_t index = 0; index < story->count; index++)
        if (strncmp(story->items[index].text, reason, strlen(reason) - 1) == 0)
            return true;
    return false;
}

static void write_why(FILE *out, const Answer *answer)
{
    for (int32_t index = 0; index < answer->why.count; index++) {
        const char *reason = answer->why.items[index].text;
        if (!is_retold(&answer->story, reason))
            fprintf(out, "%s\n", reason);
    }
}

static void write_values(FILE *out, const char *label, const Values *values)
{
    for (int32_t index = 0; index < values->count; index++) {
        /* TRANSLATORS: a semicolon, if the figures themselves may hold commas. */
        fputs(index == 0 ? label : translate_in("between figures", ", "), out);
        write_name(out, translate_outcome(values->items[index].name));
        fputs(numeral(" %.10g", round(values->items[index].value * 100) / 100).text, out);
    }
    fputs(values->count > 0 ? ".\n" : "", out);
}

/* The likeliest first. */
static void write_outcomes(FILE *out, const Answer *answer)
{
    const char *const *names = answer->query->question->outcomes;
    Odds left = answer->odds;
    for (const char *separator = _("Outcome: ");; separator = ", ") {
        int best = -1;
        for (int index = 0; names[index]; index++)
            if (left.chances[index] > (best < 0 ? 0 : left.chances[best]))
                best = index;
        if (best < 0)
            break;
        fputs(separator, out);
        write_name(out, translate_outcome(names[best]));
        if (left.chances[best] < 1) {
            fputc(' ', out);
            write_percent(out, left.chances[best]);
        }
        left.chances[best] = 0;
    }
    fputs(".\n", out);
}

static void write_throw(FILE *out, const Answer *answer)
{
    const Query *query = answer->query;
    fputc('\n', out);
    if (query->dice == ROLLED)
        fprintf(out, _("Rolling with seed %ju.\n"), (uintmax_t)query->seed);
    for (int32_t index = 0; index < answer->story.count; index++)
        fprintf(out, "%s\n", answer->story.items[index].text);
    fputs(_("Result: "), out);
    write_name(out, translate_outcome(query->question->outcomes[answer->thrown.outcome]));
    if (answer->thrown.measures.count > 0)
        write_values(out, "; ", &answer->thrown.measures);
    else
        fputs(".\n", out);
}

char *answer_text(const Answer *answer)
{
    Text text;
    FILE *out = text_open(&text);
    write_why(out, answer);
    write_outcomes(out, answer);
    write_values(out, _("Figures: "), &answer->odds.values);
    bool charted = answer->query->draws_spreads || answer->query->question->charted;
    for (int32_t index = 0; charted && index < answer->odds.spread_count; index++)
        write_spread(out, &answer->odds.spreads[index]);
    if (answer->query->dice != ODDS_ONLY)
        write_throw(out, answer);
    return text_close(&text);
}

/* Units and house rules from a scenario or army file. */

bool is_unit_fact(const Question *question, const char *folded_name)
{
    const Key *key = key_named(question->facts, folded_name);
    return key && key->type == KEY_RECORD && key_named(key->keys, "name");
}

/* Maps merge key by key; anything else replaces what was there. */
static void overlay_facts(Document *document, Node *map, const Node *changes)
{
    for_each_child (change, changes) {
        Node *old = (Node *)node_entry(map, change->key.folded);
        if (g_str_equal(change->key.folded, LISTED_AS))
            continue;
        if (!old || node_repeats_key(changes, change))
            document_append_copy(document, map, change);
        else if (old->kind == NODE_MAP && change->kind == NODE_MAP)
            overlay_facts(document, old, change);
        else
            document_put(document, map, change->key.text, document_copy(document, change));
    }
}

/* A unit that is said to have fewer models than it is listed with has lost the rest. */
static void keep_muster(Document *document, Node *unit, const Node *listed)
{
    const Spelling *before = node_scalar(listed, "models");
    const Spelling *now = node_scalar(unit, "models");
    if (before && now && !node_entry(unit, "mustered") &&
        g_ascii_strtod(now->text, NULL) < g_ascii_strtod(before->text, NULL))
        document_put(document, unit, "mustered", document_scalar(document, before->text, before->place));
}

/* The listed unit, with whatever its side states for all its units, such as a rite. Its keys that matter only
 * in a battle are left out. */
static Node *listed_facts(Document *document, const SourceUnit *listing, const Question *question, const Key *keys)
{
    const Ruleset *ruleset = ruleset_named(question->rulebook->name);
    Node *unit = document_node(document, NODE_MAP, listing->unit->value.place);
    for_each_child (entry, listing->unit)
        if (key_named(keys, entry->key.folded) || !ruleset || !key_named(ruleset->unit_keys, entry->key.folded))
            document_append_copy(document, unit, entry);
    for_each_child (entry, listing->side) {
        const char *name = entry->key.folded;
        if (entry->kind == NODE_SCALAR && key_named(keys, name) && !key_named(POSTING_KEYS, name) &&
            !node_entry(unit, name))
            document_append_copy(document, unit, entry);
    }
    return unit;
}

static bool suits_question(const Source *source, const Question *question, GError **error)
{
    const Spelling *rules = node_scalar(source->root, "rules");
    return !rules || g_str_equal(rules->folded, question->rulebook->name) ||
           refuse_at(error, rules->place, _("These units are for the %s rules, so %s cannot use them."), rules->text,
                     question->name);
}

static bool fill_unit(const Source *source, Document *document, const Question *question, Node *facts, const Node *fact,
                      GError **error)
{
    const Spelling *name = fact->kind == NODE_SCALAR ? &fact->value : node_scalar(fact, LISTED_AS);
    if (!name)
        return true;
    if (!source)
        return refuse_at(error, name->place,
                         _("'%s=%s' names a unit, which needs --from FILE. Or describe it, with %s.KEY=VALUE."),
                         fact->key.text, name->text, fact->key.text);
    const SourceUnit *listing = suits_question(source, question, error) ? source_find(source, name, error) : NULL;
    if (!listing)
        return false;
    Node *unit = listed_facts(document, listing, question, key_named(question->facts, fact->key.folded)->keys);
    overlay_facts(document, unit, fact);
    keep_muster(document, unit, listing->unit);
    document_put(document, facts, fact->key.text, unit);
    return true;
}

/* By its name, or as "Side/Group". Returns its first unit, or NO_UNIT. */
static UnitId find_group(const GroupFact *group, const Battle *battle, const Spelling *name, GError **error)
{
    Nearest nearest = nearest_to(name->text);
    UnitId found = NO_UNIT;
    for_each_unit (id, battle) {
        int32_t side = battle->units[id].side;
        const char *own = group->name_of(battle, id);
        g_autofree char *full = g_strjoin("/", battle->scenario->sides[side].name, own, NULL);
        nearest_offer(&nearest, own);
        if (!same_name(own, name->text) && !same_name(full, name->text))
            continue;
        if (found != NO_UNIT && side != battle->units[found].side) {
            refuse_at(error, name->place, translate(group->ambiguous), own, full);
            return NO_UNIT;
        }
        found = found == NO_UNIT ? id : found;
    }
    if (found == NO_UNIT)
        refuse_unknown(error, name->place, translate(group->unknown), &nearest);
    return found;
}

static bool fill_from_group(const Source *source, Document *document, Query *query, GError **error)
{
    const Question *question = query->question;
    const GroupFact *group = question->group;
    const Node *name = node_entry(query->facts, group->name);
    if (!name && (!source || node_entry(query->facts, group->unless)))
        return true;
    if (!source || !name || name->kind != NODE_SCALAR)
        return refuse_at(error, NOWHERE, "%s", translate(source ? group->needs_name : group->needs_file));
    g_auto(ScenarioSource) file = {0};
    g_autoptr(LoadedScenario) loaded =
        scenario_source_open(&file, source->path, error) ? scenario_read(&file, error) : NULL;
    if (!loaded)
        return false;
    if (loaded->scenario.ruleset->rulebooks[0] != question->rulebook)
        return refuse_at(error, NOWHERE, translate(group->wrong_rules), source->path);
    UnitId member = find_group(group, &loaded->opening, &name->value, error);
    if (member == NO_UNIT)
        return false;
    void *known = document_alloc(document, question->facts_size);
    keys_initialise(question->facts, known);
    group->fill(&loaded->opening, member, known);
    query->known = known;
    return true;
}

static bool belongs_elsewhere(const Rulebook *own, const char *name)
{
    bool known = false;
    for (int index = 0; rulebook_at(index); index++)
        known = known || key_named(rulebook_at(index)->keys, name);
    return known && !key_named(own->keys, name);
}

/* X1. They join the house rules, once it is known that no name is defined in two ways. */
static bool add_army_traits(const Source *source, Document *document, const Query *query, Node *rules, GError **error)
{
    const Rulebook *rulebook = query->question->rulebook;
    g_autofree void *settings = rulebook_defaults(rulebook);
    TraitBook *book = trait_book_of(rulebook, settings);
    if (!book || source->traits->len == 0)
        return true;
    if (!read_record(rules, rulebook->keys, settings, error))
        return false;
    g_autoptr(GPtrArray) crowded_out = g_ptr_array_new();
    Node *added = army_traits_read(book, document, source->traits, crowded_out, error);
    if (!added)
        return false;
    for (guint index = 0; index < crowded_out->len; index++)
        for_each_child (fact, query->facts)
            withdraw_trait(document, fact, crowded_out->pdata[index]);
    Node *addition = document_node(document, NODE_MAP, NOWHERE);
    document_put(document, addition, "traits", added);
    overlay_facts(document, rules, addition);
    return true;
}

/* A house rule that no rulebook has is kept, so that reading it reports the slip. */
static bool merge_rules(const Source *source, Document *document, Query *query, GError **error)
{
    const Rulebook *rulebook = query->question->rulebook;
    const Node *house_rules = node_entry(source->root, "house_rules");
    if (house_rules && house_rules->kind != NODE_MAP && house_rules->kind != NODE_EMPTY)
        return refuse_fault(error, &(Fault){.kind = FAULT_NOT_A_MAP, .node = house_rules});
    Node *rules = document_node(document, NODE_MAP, NOWHERE);
    for (const Node *rule = house_rules ? house_rules->first : NULL; rule; rule = rule->next)
        if (!belongs_elsewhere(rulebook, rule->key.folded))
            document_append_copy(document, rules, rule);
    if (!add_army_traits(source, document, query, rules, error))
        return false;
    if (query->rules)
        overlay_facts(document, rules, query->rules);
    query->rules = rules;
    return true;
}

bool source_apply(const Source *source, Document *document, Query *query, GError **error)
{
    Node *facts = document_copy(document, query->facts);
    for_each_child (fact, query->facts)
        if (is_unit_fact(query->question, fact->key.folded) &&
            !fill_unit(source, document, query->question, facts, fact, error))
            return false;
    query->facts = facts;
    if (query->question->group && !fill_from_group(source, document, query, error))
        return false;
    return !source || merge_rules(source, document, query, error);
}
