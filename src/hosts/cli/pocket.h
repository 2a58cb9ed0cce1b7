/* `hetman game import` of an export of 0.2.0's offline page, which may hold several games. */
#pragma once

#include "hosts/cli/command.h"

/* The first game goes to `file`, such as war.game, and the rest to war-2.game and so on. Returns the exit status. */
int import_pocket(Invocation *call, const char *export_path, const char *file);
