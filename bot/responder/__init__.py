"""A answer to terminal text, Markdown, Slack blocks, JSON and the pre-flight script."""
