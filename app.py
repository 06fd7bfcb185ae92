"""The app, for `python app.py` and `gunicorn app:server`."""

from components.web.application import create_app

app = create_app()
server = app.server

if __name__ == "__main__":
    from components.command import main

    main(app=app)
