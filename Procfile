web: gunicorn app:server
