/* The processes that mpirun started, if it did. */
#pragma once

#include <hetman/simulation.h>

/* False for every rank but the first, which alone prints results and writes files. */
bool is_first_rank(void);
/* NULL for a process that works alone. */
const hm_team *join_ranks(void);
/* After work that went well. A rank that fails just exits, and mpirun then ends the others. */
void leave_ranks(const hm_team *team);
