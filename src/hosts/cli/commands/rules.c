#include "hosts/cli/command.h"

#include <hetman/rules.h>

static int run(const Command *command, char **arguments)
{
    gboolean markdown = false;
    const GOptionEntry options[] = {
        {"markdown", 0, 0, G_OPTION_ARG_NONE, &markdown, N_("Print a whole rulebook as Markdown"), NULL}, {0}};
    g_auto(Invocation) call = {0};
    if (!invocation_read(&call, command, arguments, (Syntax){options, 0, 1, .takes_house_rules = true}))
        return call.status;

    const char *topic = call.operand_count > 0 ? call.operands[0] : NULL;
    hm_error *error = NULL;
    if (!markdown)
        return finish(hm_rules_describe(topic, (const char *const *)call.house_rules, call.format, &error), &error);
    if (!topic || call.house_rules || call.format == HM_JSON)
        return usage_error(_("--markdown takes a rulebook's name, and no other option."));
    return finish(hm_rules_manual(topic, &error), &error);
}

const Command rules_command = {"rules", "[RULEBOOK | RULE]", N_("Print a rulebook's numbers and switches, or one rule"),
                               "hetman rules F12", run};
