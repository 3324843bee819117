"""The site as a whole: settings, root URLs and serving."""
