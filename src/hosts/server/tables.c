#include "hosts/server/tables.h"

static const char *const SEAT_NAMES[SEATS] = {"first", "second", "umpire", "spectator"};

struct Tables {
    GMutex lock;
    GPtrArray *open;
    int limit;
};

static void table_free(void *pointer)
{
    Table *table = pointer;
    hm_game_close(table->game);
    g_mutex_clear(&table->lock);
    g_cond_clear(&table->changed);
    g_free(table->file);
    g_free(table);
}

Tables *tables_new(int limit)
{
    Tables *tables = g_new(Tables, 1);
    *tables = (Tables){.open = g_ptr_array_new_with_free_func(table_free), .limit = limit};
    g_mutex_init(&tables->lock);
    return tables;
}

void tables_free(Tables *tables)
{
    g_ptr_array_unref(tables->open);
    g_mutex_clear(&tables->lock);
    g_free(tables);
}

void tables_wake(Tables *tables)
{
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&tables->lock);
    for (guint index = 0; index < tables->open->len; index++)
        g_cond_broadcast(&((Table *)tables->open->pdata[index])->changed);
}

static bool make_room(Tables *tables)
{
    if (tables->open->len < (guint)tables->limit)
        return true;
    Table *stalest = NULL;
    for (guint index = 0; index < tables->open->len; index++) {
        Table *table = tables->open->pdata[index];
        if (table->users == 0 && (!stalest || table->last_used < stalest->last_used))
            stalest = table;
    }
    return stalest && g_ptr_array_remove_fast(tables->open, stalest);
}

static gboolean is_of_file(const void *table, const void *file)
{
    return g_str_equal(((const Table *)table)->file, file);
}

static void add_table(Tables *tables, const char *file)
{
    Table *table = g_new0(Table, 1);
    table->file = g_strdup(file);
    g_mutex_init(&table->lock);
    g_cond_init(&table->changed);
    g_ptr_array_add(tables->open, table);
}

Table *tables_take(Tables *tables, const char *file)
{
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&tables->lock);
    guint index = 0;
    if (!g_ptr_array_find_with_equal_func(tables->open, file, is_of_file, &index)) {
        if (!make_room(tables))
            return NULL;
        index = tables->open->len;
        add_table(tables, file);
    }
    Table *table = tables->open->pdata[index];
    table->users++;
    return table;
}

void tables_release(Tables *tables, Table *table)
{
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&tables->lock);
    table->users--;
    table->last_used = g_get_monotonic_time();
}

static json_t *public_scene(const hm_game *game)
{
    return parsed(hm_game_outline(game, HM_SEAT_SPECTATOR, NULL));
}

/* They are bound to the dice's secret, so that a later game in a file of the same name has others. */
static void derive_tokens(const Folder *folder, const char *file, const json_t *scene, const hm_game *game,
                          Token tokens[SEATS])
{
    const char *hash = json_string_value(json_object_get(scene, "secret_hash"));
    for (int seat = 0; seat < SEATS; seat++) {
        g_autofree char *purpose = g_strconcat(SEAT_NAMES[seat], " ", hash, NULL);
        bool taken = seat >= HM_SEAT_UMPIRE || hm_game_side_is_human(game, seat);
        tokens[seat] = taken ? folder_token(folder, file, purpose) : (Token){0};
    }
}

/* The handle is kept while the file cannot be read, as in the middle of a copy, since it knows what came before. */
bool table_refresh(Table *table, const Folder *folder, hm_error **error)
{
    if (table->game && hm_game_refresh(table->game, NULL))
        return true;
    g_autofree char *path = folder_path(folder, table->file);
    hm_game *game = hm_game_open(path, error);
    if (!game)
        return false;
    hm_game_close(table->game);
    table->game = game;
    g_autoptr(json_t) scene = public_scene(game);
    derive_tokens(folder, table->file, scene, game, table->tokens);
    return true;
}

void table_keep_step(Table *table, Tables *leaders, const Folder *folder)
{
    Table *leader = tables_take(leaders, table->file);
    if (!leader)
        return;
    g_mutex_lock(&leader->lock);
    if (table_refresh(leader, folder, NULL))
        hm_game_count_like(table->game, leader->game);
    g_mutex_unlock(&leader->lock);
    tables_release(leaders, leader);
}

bool table_seat(const Table *table, const char *token, hm_seat *seat)
{
    for (int index = 0; index < SEATS; index++) {
        if (*token && token_is(&table->tokens[index], token)) {
            *seat = (hm_seat)index;
            return true;
        }
    }
    return false;
}

json_t *seats_json(const Token tokens[SEATS])
{
    json_t *seats = json_object();
    for (int seat = 0; seat < SEATS; seat++)
        if (*tokens[seat].text)
            json_object_set_new(seats, SEAT_NAMES[seat], json_string(tokens[seat].text));
    return seats;
}

json_t *game_summary(const Folder *folder, const char *file, const hm_game *game)
{
    g_autoptr(json_t) scene = public_scene(game);
    const json_t *sides = json_object_get(scene, "sides");
    Token tokens[SEATS];
    derive_tokens(folder, file, scene, game, tokens);
    return json_pack("{sOsOsOsOsbs[OO]s[ss]so}", "name", json_object_get(scene, "name"), "rules",
                     json_object_get(scene, "rules"), "verdict", json_object_get(scene, "verdict"), "waiting",
                     json_object_get(json_object_get(scene, "waiting"), "text"), "over",
                     hm_game_waits_for(game) == HM_WAIT_NOTHING, "players",
                     json_object_get(json_array_get(sides, 0), "player"),
                     json_object_get(json_array_get(sides, 1), "player"), "sides", hm_game_side(game, 0),
                     hm_game_side(game, 1), "seats", seats_json(tokens));
}
