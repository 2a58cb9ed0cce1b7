#include "hosts/cli/command.h"

#include <hetman/paper.h>

static struct {
    char *side, *only, *size, *output;
    gboolean one_sided;
} given;

static const GOptionEntry OPTIONS[] = {
    {"side", 0, 0, G_OPTION_ARG_FILENAME, &given.side, N_("Show only what this side knows"), "SIDE"},
    {"only", 0, 0, G_OPTION_ARG_FILENAME, &given.only, N_("Only these of map, briefing, card and reference"),
     "PART,PART"},
    {"size", 0, 0, G_OPTION_ARG_FILENAME, &given.size, N_("The size of the paper; by default a4"), "a4|letter"},
    {"one-sided", 0, 0, G_OPTION_ARG_NONE, &given.one_sided,
     N_("Leave out the blank pages that printing on both sides needs"), NULL},
    {"output", 'o', 0, G_OPTION_ARG_FILENAME, &given.output, N_("The same as giving FILE"), "FILE"},
    {0},
};

static int run_paper(Invocation *call)
{
    if ((call->operand_count == 2) == (given.output != NULL))
        return usage_error(_("Name one file to draw to. For example: %s"), call->command->example);
    const char *path = given.output ? given.output : call->operands[1];
    g_autoptr(hm_scenario) scenario = open_scenario(call, NULL);
    hm_paper_options options = {given.side, given.only, given.size, given.one_sided};
    int32_t pages = scenario ? hm_scenario_write_paper(scenario, &options, path, &call->error) : 0;
    if (pages == 0)
        return report_error(call);
    g_autofree char *name = g_filename_display_name(path);
    if (call->format == HM_JSON)
        print_json(json_pack("{sssi}", "paper", name, "pages", pages));
    else
        printf(_("Wrote %s. Pages: %d.\n"), name, pages);
    return EXIT_DONE;
}

const Command paper_commands[] = {
    {"paper", "SCENARIO FILE",
     N_("Make a PDF for the table: map, briefings, a card for each unit and a reference sheet"),
     "hetman paper river-crossing table.pdf", run_paper, 1, 2, OPTIONS, .takes_house_rules = true},
    {0},
};
