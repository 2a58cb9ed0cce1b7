/* `hetman lists` and its actions. */
#include "hosts/cli/command.h"

#include <hetman/army_list.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(hm_builder, hm_builder_free)

static char *points, *rules, *seed_text, *keep, *name, *output, *list;
static GStrv taken;

#define POINTS_OPTION(help) \
    { \
        "points", 0, 0, G_OPTION_ARG_FILENAME, &points, help, "N" \
    }

static const GOptionEntry SHOW_OPTIONS[] = {
    POINTS_OPTION(N_("The army's points; by default 1000")),
    {"rules", 0, 0, G_OPTION_ARG_FILENAME, &rules, N_("With no LIST, name only the lists for these rules"), "NAME"},
    {0}};

static const GOptionEntry FILL_OPTIONS[] = {
    POINTS_OPTION(N_("The army's points; by default 1000")),
    {"seed", 0, 0, G_OPTION_ARG_FILENAME, &seed_text, N_("The same seed gives the same army"), "N"},
    {"take", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &taken, N_("Begin with a unit of this entry; may be repeated"),
     "ENTRY"},
    {"keep", 0, 0, G_OPTION_ARG_FILENAME, &keep, N_("Begin with the units of this army"), "ARMY"},
    {"name", 0, 0, G_OPTION_ARG_FILENAME, &name, N_("What the army is called"), "NAME"},
    {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("Write the army to a file"), "FILE"},
    {0}};

static const GOptionEntry CHECK_OPTIONS[] = {
    POINTS_OPTION(N_("The army's limit, if not the one that it was built for")),
    {"list", 0, 0, G_OPTION_ARG_FILENAME, &list, N_("The list, if not the one that the army remembers"), "LIST"},
    {0}};

/* Either file may be NULL. Returns the exit status. */
static int open_builder(Invocation *call, const char *list_file, const char *army_file, hm_builder **builder)
{
    uint64_t limit = 0;
    if (!read_count("--points", points, 1, HM_MOST_ARMY_POINTS, &limit))
        return EXIT_BAD_INPUT;
    const hm_builder_options options = {.list = list_file ? &(hm_import_source){list_file} : NULL,
                                        .army = army_file ? &(hm_import_source){army_file} : NULL,
                                        .points = (int32_t)limit,
                                        .name = name,
                                        .house_rules = (const char *const *)call->house_rules};
    *builder = hm_builder_new(&options, &call->error);
    if (!*builder)
        return report_error(call);
    for (size_t index = 0; hm_builder_warning(*builder, index); index++)
        print_warning(hm_builder_warning(*builder, index));
    return EXIT_DONE;
}

static int show(Invocation *call)
{
    if (call->operand_count == 0)
        return finish(call, hm_army_lists(rules, call->format, &call->error));
    g_autoptr(hm_builder) builder = NULL;
    int status = open_builder(call, call->operands[0], NULL, &builder);
    return builder ? finish(call, hm_builder_list(builder, call->format)) : status;
}

static int copy(Invocation *call)
{
    char *text = hm_army_list_text(call->operands[0], &call->error);
    if (!text || call->format == HM_TEXT)
        return finish(call, text);
    print_json(json_pack("{ss}", "text", text));
    hm_free(text);
    return EXIT_DONE;
}

static bool take_entries(hm_builder *builder, hm_error **error)
{
    json_t *picks = json_array();
    for (char **entry = taken; entry && *entry; entry++) {
        g_autofree char *valid = g_utf8_make_valid(*entry, -1);
        json_array_append_new(picks, json_pack("{ss}", "entry", valid));
    }
    g_autofree char *text = json_dumps(picks, 0);
    json_decref(picks);
    return hm_builder_pick(builder, text, error);
}

static int fill(Invocation *call)
{
    uint64_t seed = 0;
    g_autoptr(hm_builder) builder = NULL;
    int status = read_seed(seed_text, &seed) ? open_builder(call, call->operands[0], keep, &builder) : EXIT_BAD_INPUT;
    if (!builder)
        return status;
    if (!take_entries(builder, &call->error) || !hm_builder_fill(builder, seed, &call->error))
        return report_error(call);
    if (!hm_builder_is_legal(builder)) {
        g_autofree char *verdict = hm_builder_verdict(builder, HM_TEXT);
        print_warning(g_strchomp(verdict));
    }
    if (!output)
        return finish(call, hm_builder_army(builder, call->format));
    return hm_builder_save(builder, output, call->format, &call->error) ? EXIT_DONE : report_error(call);
}

static int check(Invocation *call)
{
    g_autoptr(hm_builder) builder = NULL;
    int status = open_builder(call, list, call->operands[0], &builder);
    if (!builder)
        return status;
    finish(call, hm_builder_verdict(builder, call->format));
    return hm_builder_is_legal(builder) ? EXIT_DONE : EXIT_BAD_INPUT;
}

static const Command ACTIONS[] = {
    {"lists show", "[LIST]", N_("Name the bundled lists, or show one with its prices and limits"),
     "hetman lists show poles --points 1500", show, 0, 1, SHOW_OPTIONS, .takes_house_rules = true},
    {"lists fill", "LIST", N_("Make an army from a list"),
     "hetman lists fill hussites --points 1200 --output army.yaml", fill, 1, 1, FILL_OPTIONS,
     .takes_house_rules = true},
    {"lists check", "ARMY", N_("Say whether an army is legal by its list"), "hetman lists check army.yaml", check, 1, 1,
     CHECK_OPTIONS, .takes_house_rules = true},
    {"lists copy", "LIST", N_("Print a bundled list's file, to begin your own from"),
     "hetman lists copy poles > my-list.yaml", copy, 1, 1},
    {0},
};

static const ActionList ACTION_LIST = {ACTIONS,
                                       6,
                                       N_("Usage:\n  hetman lists %s [--json]\n\n%s\n\n"),
                                       N_("\n'hetman lists ACTION --help' says more.\n\nExample:\n  %s\n"),
                                       N_("There is no command 'lists %s'. 'hetman lists --help' names them."),
                                       &ACTIONS[0]};

const Command lists_commands[] = {
    {"lists", "[ACTION] [LIST]", N_("Show army lists, fill an army from one, or check an army against one"),
     "hetman lists fill poles --points 1200", .actions = &ACTION_LIST},
    {0},
};
