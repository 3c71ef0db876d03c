"""All that differs between a desktop and a browser."""
