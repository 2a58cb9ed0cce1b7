/* The processes that mpirun started, if it did. */
#include "hosts/cli/study.h"

static const char *rank_given(void)
{
    return g_getenv("OMPI_COMM_WORLD_RANK");
}

bool is_first_rank(void)
{
    return !rank_given() || g_str_equal(rank_given(), "0");
}

#ifdef HETMAN_MPI
#include <mpi.h>

static void merge(void *context G_GNUC_UNUSED, void *bytes, size_t size)
{
    MPI_Allreduce(MPI_IN_PLACE, bytes, (int)size, MPI_BYTE, MPI_BOR, MPI_COMM_WORLD);
}

/* Starting MPI takes a noticeable time, so it is left alone without mpirun. */
const hm_team *join_ranks(void)
{
    static hm_team team = {.merge = merge};
    int threading = 0;
    if (!rank_given())
        return NULL;
    MPI_Init_thread(NULL, NULL, MPI_THREAD_FUNNELED, &threading);
    MPI_Comm_rank(MPI_COMM_WORLD, &team.rank);
    MPI_Comm_size(MPI_COMM_WORLD, &team.size);
    return &team;
}

void leave_ranks(const hm_team *team)
{
    if (team)
        MPI_Finalize();
}
#else
const hm_team *join_ranks(void)
{
    if (rank_given() && is_first_rank())
        print_warning(_("This build has no Open MPI, so each rank plays every battle."));
    return NULL;
}

void leave_ranks(const hm_team *team G_GNUC_UNUSED)
{
}
#endif
