"""Reading HTML as a browser would."""

from html.parser import HTMLParser


class Document(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.texts = [], []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.texts.append(data)

    def all(self, name):
        return [attrs for tag, attrs in self.tags if tag == name]

    def meta(self, key):
        (found,) = [m for m in self.all("meta") if key in (m.get("property"), m.get("name"))]
        return found["content"]
