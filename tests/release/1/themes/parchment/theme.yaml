# The built-in theme that draws the art, and supplies any file that you delete from this folder.
extends: parchment
