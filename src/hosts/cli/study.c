#include "hosts/cli/study.h"

#include <signal.h>
#include <stdatomic.h>
#include <string.h>
#include <unistd.h>

#define ERASE_LINE "\r\033[K"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(hm_study, hm_study_free)

Outputs outputs;

static atomic_bool interrupted;
static struct {
    bool visible, drawn, is_making;
    int quarters_logged;
    gint64 began, next_drawing;
} bar;

static void interrupt(int signal_number G_GNUC_UNUSED)
{
    interrupted = true;
}

static void draw_bar(double done, double seconds)
{
    enum { WIDTH = 24 };
    int left = (int)MIN(seconds * (1 - done) / done + 0.5, G_MAXINT);
    fputs(ERASE_LINE, stderr);
    for (int cell = 0; cell < WIDTH; cell++)
        fputs(cell + 0.5 < done * WIDTH ? "█" : "░", stderr);
    if (bar.is_making)
        fprintf(stderr, " %3d%%", (int)(done * 100));
    else
        fprintf(stderr, _(" %3d%%, %d:%02d to go. Ctrl-C prints what is done."), (int)(done * 100), left / 60,
                left % 60);
    bar.drawn = true;
}

static bool show_progress(void *context G_GNUC_UNUSED, double done)
{
    gint64 now = g_get_monotonic_time();
    if (bar.visible && done > 0 && now >= bar.next_drawing) {
        draw_bar(done, (double)(now - bar.began) / G_USEC_PER_SEC);
        bar.next_drawing = now + G_USEC_PER_SEC / 10;
    }
    if (bar.is_making && !bar.visible && is_first_rank() && (int)(done * 4) > bar.quarters_logged) {
        bar.quarters_logged = (int)(done * 4);
        fprintf(stderr, _("hetman: Simulating: %d%% done.\n"), (int)(done * 100));
    }
    return !interrupted;
}

bool read_plan_options(const char *seed, const char *battles, const char *threads, hm_plan *plan)
{
    uint64_t battle_count = 0;
    uint64_t thread_count = 0;
    if (!read_seed(seed, &plan->seed) || !read_count("--battles", battles, 1, HM_BATTLE_LIMIT, &battle_count) ||
        !read_count("--threads", threads, 1, HM_THREAD_LIMIT, &thread_count))
        return false;
    plan->battles = (uint32_t)battle_count;
    plan->threads = (int)thread_count;
    return true;
}

void print_study_warnings(const hm_study *study)
{
    for (size_t index = 0; hm_study_warning(study, index); index++)
        print_warning(hm_study_warning(study, index));
}

static bool prints_csv(void)
{
    return g_strcmp0(outputs.csv, "-") == 0;
}

bool check_outputs(Invocation *call)
{
    if (outputs.chart && !hm_check_picture_name(outputs.chart, &call->error))
        return !report_error(call);
    if (outputs.csv && outputs.csv[0] == '-' && !prints_csv())
        return !usage_error(_("--csv needs the name of a file, or '-' to print."));
    if (prints_csv() && call->format == HM_JSON)
        return !usage_error(_("Only one of --json and '--csv -' can be printed."));
    const char *const files[] = {prints_csv() ? NULL : outputs.csv, outputs.chart};
    for (size_t index = 0; index < G_N_ELEMENTS(files); index++)
        if (files[index] && !hm_check_result_file(files[index], &call->error))
            return !report_error(call);
    return true;
}

/* The result is printed first, so that a file that cannot be written does not lose it. */
int deliver(Invocation *call, hm_study *study)
{
    g_autoptr(hm_study) owned = study;
    if (!owned)
        return report_error(call);
    print_study_warnings(study);
    finish(call, prints_csv() ? hm_study_csv(study) : hm_study_report(study, call->format));
    if ((outputs.csv && !prints_csv() && !hm_study_save_csv(study, outputs.csv, &call->error)) ||
        (outputs.chart && !hm_study_draw(study, outputs.chart, &call->error)))
        return report_error(call);
    if (!hm_study_was_stopped(study))
        return EXIT_DONE;
    fputs(_("hetman: Stopped early. The figures are of the battles played so far.\n"), stderr);
    return EXIT_FAILED;
}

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

static void join_ranks(hm_plan *plan)
{
    static hm_team team = {.merge = merge};
    int threading = 0;
    MPI_Init_thread(NULL, NULL, MPI_THREAD_FUNNELED, &threading);
    MPI_Comm_rank(MPI_COMM_WORLD, &team.rank);
    MPI_Comm_size(MPI_COMM_WORLD, &team.size);
    plan->team = &team;
    /* Each rank may have drawn a seed of its own. */
    plan->seed = team.rank == 0 ? plan->seed : 0;
    merge(NULL, &plan->seed, sizeof plan->seed);
}
#else
static void join_ranks(hm_plan *plan G_GNUC_UNUSED)
{
    if (is_first_rank())
        print_warning(_("This build has no Open MPI, so each rank plays every battle."));
}
#endif

void begin_study(hm_plan *plan)
{
    plan->progress = show_progress;
    /* Starting MPI takes a noticeable time, so it is left alone without mpirun. */
    if (rank_given())
        join_ranks(plan);
    if (!bar.is_making)
        sigaction(SIGINT, &(struct sigaction){.sa_handler = interrupt, .sa_flags = SA_RESTART}, NULL);
    bar.visible = is_first_rank() && isatty(STDERR_FILENO) && g_strcmp0(g_getenv("TERM"), "dumb") != 0;
    bar.began = g_get_monotonic_time();
    bar.next_drawing = bar.began + G_USEC_PER_SEC / 4;
}

void begin_making(hm_plan *plan)
{
    bar.is_making = true;
    begin_study(plan);
}

bool end_work(bool succeeded)
{
    if (bar.drawn)
        fputs(ERASE_LINE, stderr);
#ifdef HETMAN_MPI
    /* A rank that fails just exits, and mpirun then ends the others. */
    if (succeeded && rank_given())
        MPI_Finalize();
#endif
    return !succeeded || is_first_rank();
}

int end_study(Invocation *call, hm_study *study)
{
    if (end_work(study != NULL))
        return deliver(call, study);
    hm_study_free(study);
    return EXIT_DONE;
}

static bool is_file(const char *name)
{
    return g_file_test(name, G_FILE_TEST_EXISTS);
}

/* A file's name may hold a comma too. Where there are several, the one beside a file's whole name parts the two. */
static const char *parting_comma(const char *armies)
{
    const char *first = strchr(armies, ',');
    if (!first || is_file(armies))
        return armies + strlen(armies);
    for (const char *comma = first; comma; comma = strchr(comma + 1, ',')) {
        g_autofree char *before = g_strstrip(g_strndup(armies, (size_t)(comma - armies)));
        g_autofree char *after = g_strstrip(g_strdup(comma + 1));
        if ((comma == first || is_file(before)) && (!strchr(after, ',') || is_file(after)))
            return comma;
    }
    return NULL;
}

bool read_armies(const char *armies, GStrv *names, hm_request *request)
{
    const char *comma = parting_comma(armies);
    if (!comma)
        return !usage_error(_("--armies cannot be '%s'. It takes one or two armies, with a comma between."), armies);
    *names = g_new0(char *, 3);
    (*names)[0] = g_strstrip(g_strndup(armies, (size_t)(comma - armies)));
    (*names)[1] = g_strstrip(g_strdup(*comma ? comma + 1 : ""));
    for (size_t side = 0; side < G_N_ELEMENTS(request->armies); side++)
        request->armies[side].name = *(*names)[side] ? (*names)[side] : NULL;
    return true;
}
