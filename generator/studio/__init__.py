"""The local web app: a preview that shows the real output, and the studio that edits beside it."""
