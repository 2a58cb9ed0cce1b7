/* Ctrl-C ends the standard input. A flag alone would be missed by a read that begins just after the signal. */
#pragma once

#include <stdbool.h>

void interrupt_watch(void);
bool interrupt_came(void);
/* Gives the standard input back. Ctrl-C is ignored from here on. */
void interrupt_unwatch(void);
