"""How much the reader accepts."""

MAX_BYTES = 5_000_000
MAX_ROWS = 2000  # Rows below the header that are not empty.
MAX_NAME_LENGTH = 100
MAX_NUMBER_LENGTH = 20
MAX_ID_LENGTH = 255

# The header must be among this many rows at the top, not counting empty ones.
HEADER_SEARCH_ROWS = 30
# One row more than can be accepted: enough to know that there are too many.
ROWS_TO_READ = HEADER_SEARCH_ROWS + MAX_ROWS + 2
# Whatever lies further right is marks, not names.
COLUMNS_TO_READ = 256
# Cells read from a line of names: enough to know that there are too many, even with gaps.
NAMES_ON_A_LINE = 2 * ROWS_TO_READ
# How many lines one person may take, in a list with labels or in a copy of a web page.
LINES_FOR_A_PERSON = 10
# The last row that a spreadsheet can have.
LAST_ROW = 1_048_576
