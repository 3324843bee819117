"""The processes and addresses of `serve`."""
