"""From a file to stored words.

| Step | Begins in |
|---|---|
| Bytes to rows | `reading` |
| Rows to a guess of which column is which | `table`, which sets titles and headers aside, then `columns` |
| Cells to entries | `entries`, with `cells` |

`triage` then judges each entry, and `storing` writes or undoes them all at once.
"""
