"""From a file to stored words: `reading` finds rows, `layout` the words in them, `triage` judges each word,
and `storing` writes or undoes them all at once."""
