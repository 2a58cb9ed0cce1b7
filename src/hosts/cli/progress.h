/* A progress bar on a terminal, and Ctrl-C as a request to stop. */
#pragma once

#include <stdbool.h>

void begin_progress(bool visible);
/* For an hm_plan. False once Ctrl-C has been pressed. */
bool show_progress(void *context, double done);
void end_progress(void);
