"""Original, procedurally drawn art: card faces, and the canvas for a table's picture."""
