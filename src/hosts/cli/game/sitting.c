#include "hosts/cli/game/game.h"

void sitting_clear(Sitting *sitting)
{
    invocation_clear(&sitting->call);
    g_free(sitting->side);
    g_free(sitting->format);
    hm_game_close(sitting->game);
}

static bool read_style(Sitting *sitting)
{
    static const char *const STYLES[] = {"text", "json", "markdown", "bbcode"};
    const char *wanted = sitting->call.format == HM_JSON ? "json" : sitting->format ? sitting->format : "text";
    for (sitting->style = HM_STYLE_TEXT; sitting->style <= HM_STYLE_BBCODE; sitting->style++)
        if (g_ascii_strcasecmp(wanted, STYLES[sitting->style]) == 0)
            return true;
    sitting->call.status = usage_error(_("--format cannot be '%s'. It must be text, markdown or bbcode."), wanted);
    return false;
}

bool sitting_open(Sitting *sitting, const Command *command, char **arguments, Syntax syntax)
{
    if (!invocation_read(&sitting->call, command, arguments, syntax) || !read_style(sitting))
        return false;
    sitting->game = hm_game_open(sitting->call.operands[0], &sitting->error);
    if (!sitting->game)
        sitting->call.status = report_error(sitting->error);
    return sitting->game != NULL;
}

int sitting_finish(Sitting *sitting, bool well, hm_game_part part)
{
    return finish(well ? hm_game_show(sitting->game, sitting->side, part, sitting->style, &sitting->error) : NULL,
                  &sitting->error);
}

const char *solo_side(const hm_game *game)
{
    bool second = hm_game_side_is_human(game, 1);
    return hm_game_side_is_human(game, 0) != second ? hm_game_side(game, second) : NULL;
}
