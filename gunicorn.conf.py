"""How the app is served in public. gunicorn reads this file from the folder that it starts in."""

import os

# Idle or half-sent connections stall the other kinds of worker.
worker_class = "gevent"
workers = int(os.environ.get("WEB_CONCURRENCY") or 2)

# A router must be the one to close an idle connection, or it may reuse a closed one.
# Heroku's waits for 90 s.
keepalive = 95

# On a stop, a gevent worker waits this long for idle connections as well as busy ones.
# An export, the slowest answer, takes about a second.
graceful_timeout = 3

control_socket_disable = True

# The arrays are small, so NumPy is quicker with one thread.
raw_env = ["OPENBLAS_NUM_THREADS=1"]
