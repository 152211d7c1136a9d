"""The colours that all pictures share."""

PAPER = "#fffdf8"
INK = "#20262e"
FAINT_INK = "#667080"
WATER = "#cfe4ee"
SHORE = "#b5d3e2"
LAND = "#f6efdc"
HIGHLIGHT = "#ffe27a"

# None is a train card's colour. A letter always goes with one, so that colour is not the only sign.
SEATS = ("#7b2fbe", "#e8590c", "#0a8f8f", "#d6247f", "#1c3f94", "#6b4a1f")
SEAT_LETTERS = "ABCDEF"
