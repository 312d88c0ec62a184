"""Sends the page's form without a browser."""


def post(client, text, path="/c", **files):
    parts = [("files", (name, data)) for name, data in files.items()]
    return client.post(path, files=[("text", (None, text)), *parts])
