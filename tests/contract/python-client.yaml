# For openapi-python-client, which otherwise leaves out a reply that it does not know to be text.
content_type_overrides:
  image/svg+xml: text/plain
  application/x-ndjson: text/plain
  image/png: application/octet-stream
