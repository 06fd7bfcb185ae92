web: gunicorn app:server --worker-class gevent --workers ${WEB_CONCURRENCY:-2} --keep-alive 75 --no-control-socket --env OPENBLAS_NUM_THREADS=1
