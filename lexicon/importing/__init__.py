"""From a file to stored words.

`reading` finds a file's rows, `table` sets titles and headers aside, `layout` finds the words in the rest,
`triage` judges each word, and `storing` writes or undoes them all at once.
"""
