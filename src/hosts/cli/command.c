#include "hosts/cli/command.h"

#include <string.h>

int usage_error(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    for (char *at = message; *at; at++)
        *at = g_ascii_iscntrl(*at) ? '?' : *at;
    fprintf(stderr, "hetman: %s\n", message);
    return EXIT_BAD_INPUT;
}

int report_error(const Invocation *call)
{
    fprintf(stderr, "hetman: %s\n", hm_error_message(call->error));
    return hm_error_is_bad_input(call->error) ? EXIT_BAD_INPUT : EXIT_FAILED;
}

void print_warning(const char *text)
{
    fprintf(stderr, _("hetman: warning: %s\n"), text);
}

void print_json(json_t *json)
{
    json_dumpf(json, stdout, JSON_COMPACT);
    putchar('\n');
    json_decref(json);
}

int finish(const Invocation *call, char *output)
{
    if (!output)
        return report_error(call);
    fputs(output, stdout);
    hm_free(output);
    return EXIT_DONE;
}

bool read_count(const char *option, const char *text, uint64_t least, uint64_t most, uint64_t *count)
{
    return !text || g_ascii_string_to_unsigned(text, 10, least, most, (guint64 *)count, NULL) ||
           !usage_error(_("%s cannot be '%s'. It must be a whole number from %ju to %ju."), option, text,
                        (uintmax_t)least, (uintmax_t)most);
}

bool read_seed(const char *text, uint64_t *seed)
{
    *seed = hm_draw_seed();
    return read_count("--seed", text, 0, HM_SEED_LIMIT - 1, seed);
}

bool read_faces(char **operands, uint64_t most, GArray *faces)
{
    g_autofree char *text = g_strjoinv(" ", operands);
    g_auto(GStrv) words = g_strsplit_set(text, " ,+", -1);
    for (char **word = words; *word; word++) {
        uint64_t face = 0;
        if (**word && !read_count(_("A die"), *word, 0, most, &face))
            return false;
        g_array_append_vals(faces, &(int32_t){(int32_t)face}, **word != '\0');
    }
    return true;
}

hm_scenario *with_warnings_printed(hm_scenario *scenario)
{
    for (size_t index = 0; scenario && is_first_rank() && hm_scenario_warning(scenario, index); index++)
        print_warning(hm_scenario_warning(scenario, index));
    return scenario;
}

hm_scenario *open_scenario(Invocation *call, char **players)
{
    g_autoptr(hm_scenario) scenario =
        hm_scenario_load(call->operands[0], (const char *const *)call->house_rules, &call->error);
    if (!scenario)
        return NULL;
    for (; players && *players; players++)
        if (!hm_scenario_set_player(scenario, *players, &call->error))
            return NULL;
    return with_warnings_printed(g_steal_pointer(&scenario));
}

static const char *locale_named(void)
{
    static const char *const VARIABLES[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    for (size_t index = 0; index < G_N_ELEMENTS(VARIABLES); index++) {
        const char *value = g_getenv(VARIABLES[index]);
        if (value && *value)
            return value;
    }
    return NULL;
}

static char *language_codes(const char *separator)
{
    GString *codes = g_string_new(hm_language_at(0));
    for (int index = 1; hm_language_at(index); index++)
        g_string_append_printf(codes, "%s%s", separator, hm_language_at(index));
    return g_string_free(codes, false);
}

/* The last one's value, or NULL. */
static const char *take_option(char **arguments)
{
    const char *value = NULL;
    bool options = true;
    char **kept = arguments;
    for (char **word = arguments; *word; word++) {
        options &= !g_str_equal(*word, "--");
        if (options && g_str_has_prefix(*word, "--lang="))
            value = *word + strlen("--lang=");
        else if (options && g_str_equal(*word, "--lang"))
            value = word[1] ? *++word : "";
        else
            *kept++ = *word;
    }
    *kept = NULL;
    return value;
}

bool choose_language(char **arguments)
{
    const char *asked = take_option(arguments);
    if (asked && hm_set_language(asked))
        return true;
    if (!hm_set_language(g_getenv("LANGUAGE")))
        hm_set_language(locale_named());
    g_autofree char *codes = language_codes(", ");
    if (asked)
        usage_error(_("--lang cannot be '%s'. The choices are: %s."), asked, codes);
    return !asked;
}

/* GLib words parts of an option's help and errors itself, always in English here. Frees `text`. */
static char *with_glib_words_translated(char *text)
{
    static const char *const WORDS[] = {
        N_("Usage:"),
        N_("[OPTION…]"),
        N_("Application Options:"),
        N_("Options:"),
        /* TRANSLATORS: the option follows. */
        N_("Unknown option"),
        /* TRANSLATORS: the option follows. */
        N_("Missing argument for"),
    };
    GString *translated = g_string_new(text);
    for (size_t index = 0; index < G_N_ELEMENTS(WORDS); index++)
        g_string_replace(translated, WORDS[index], _(WORDS[index]), 1);
    g_free(text);
    return g_string_free(translated, false);
}

static const char *translate_option(const char *text, G_GNUC_UNUSED void *context)
{
    return _(text);
}

/* Values are read as file names, which GLib leaves as they are; as strings it would convert them from the locale. */
static bool read_arguments(Invocation *call, char **arguments)
{
    const Command *command = call->command;
    gboolean json = false;
    gboolean help = false;
    g_autofree char *language = NULL; /* only for the help: choose_language() has taken the option */
    g_autofree char *languages = language_codes("|");
    const GOptionEntry house_rules[] = {
        {"rule", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &call->house_rules, N_("Set a house rule"), "NAME=VALUE"}, {0}};
    const GOptionEntry common[] = {
        {"json", 0, 0, G_OPTION_ARG_NONE, &json, N_("Print JSON"), NULL},
        {"lang", 0, 0, G_OPTION_ARG_FILENAME, &language, N_("The language; by default, the locale's"), languages},
        {"help", 'h', 0, G_OPTION_ARG_NONE, &help, N_("Show this help"), NULL},
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &call->operands, NULL, NULL},
        {0}};
    g_autofree char *program = g_strconcat("hetman ", command->name, NULL);
    g_set_prgname(program); /* which the help puts before the options */
    g_autofree char *example = g_strdup_printf(_("Example:\n  %s"), command->example);
    g_autoptr(GOptionContext) context = g_option_context_new(command->operands);
    g_option_context_set_help_enabled(context, false);
    g_option_context_set_summary(context, _(command->summary));
    g_option_context_set_description(context, example);
    if (command->options)
        g_option_context_add_main_entries(context, command->options, NULL);
    if (command->takes_house_rules)
        g_option_context_add_main_entries(context, house_rules, NULL);
    g_option_context_add_main_entries(context, common, NULL);
    g_option_group_set_translate_func(g_option_context_get_main_group(context), translate_option, NULL, NULL);

    g_auto(GStrv) words = g_strdupv(arguments);
    g_autoptr(GError) error = NULL;
    if (!g_option_context_parse_strv(context, &words, &error)) {
        g_autofree char *cause = with_glib_words_translated(g_strdup(error->message));
        usage_error(_("%s. See 'hetman %s --help'."), cause, command->name);
        return false;
    }
    call->format = json ? HM_JSON : HM_TEXT;
    call->operand_count = call->operands ? (int)g_strv_length(call->operands) : 0;
    call->help = help ? with_glib_words_translated(g_option_context_get_help(context, true, NULL)) : NULL;
    return true;
}

static int perform(Invocation *call)
{
    const Command *command = call->command;
    if (call->help)
        return command->handles_help ? command->run(call) : finish(call, g_strdup(call->help));
    if (call->operand_count < command->fewest_operands)
        return usage_error(_("'%s' needs %s. For example: %s"), command->name, command->operands, command->example);
    if (call->operand_count > command->most_operands)
        return usage_error(_("'%s' does not expect '%s'. See 'hetman %s --help'."), command->name,
                           call->operands[command->most_operands], command->name);
    int status = command->open ? command->open(call) : EXIT_DONE;
    return status == EXIT_DONE ? command->run(call) : status;
}

static const char *short_name(const Command *action)
{
    return strchr(action->name, ' ') + 1;
}

static int run_action(const Command *command, char **arguments)
{
    const ActionList *actions = command->actions;
    const char *word = arguments[0];
    for (const Command *action = actions->commands; word && action->name; action++)
        if (g_str_equal(word, short_name(action)))
            return command_run(action, arguments);
    bool wants_help = word && (g_str_equal(word, "--help") || g_str_equal(word, "-h"));
    /* Of two plain words, the first can only be a slip for an action. */
    if (actions->usual && !wants_help && !(word && *word != '-' && arguments[1] && *arguments[1] != '-'))
        return command_run(actions->usual, arguments - 1);
    if (word && !wants_help)
        return usage_error(_(actions->unknown), word);
    FILE *out = word ? stdout : stderr;
    fprintf(out, _(actions->usage), command->operands, _(command->summary));
    for (const Command *action = actions->commands; action->name; action++)
        fprintf(out, "  %-*s %s\n", actions->name_width, short_name(action), _(action->summary));
    fprintf(out, _(actions->more_help), command->example);
    return word ? EXIT_DONE : EXIT_BAD_INPUT;
}

int command_run(const Command *command, char **arguments)
{
    if (command->actions)
        return run_action(command, arguments + 1);
    Invocation call = {command};
    int status = read_arguments(&call, arguments) ? perform(&call) : EXIT_BAD_INPUT;
    g_strfreev(call.operands);
    g_strfreev(call.house_rules);
    g_free(call.help);
    hm_game_close(call.game);
    hm_campaign_close(call.campaign);
    hm_error_free(call.error);
    return status;
}
