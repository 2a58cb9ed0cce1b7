/* The thread that plays a server's jobs, at the lowest priority. Without it they wait. */
#pragma once

#include "hosts/server/server.h"

typedef struct JobThread JobThread;

JobThread *job_thread_start(Server *server);
/* Stops its job too. Call it before server_close(). */
void job_thread_stop(JobThread *thread);
