"""The knowledge as data: cases, checks and log formats, with their schemas and loaders."""
