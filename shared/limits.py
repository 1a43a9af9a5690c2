"""The size of one row, however it arrives."""

MAX_ROW_CHARS = 100_000  # a longer row fails alone
MAX_ROW_ITEMS = 500  # facts, keywords and avoided phrases together; a row with more fails alone
MAX_NESTING = 8  # lists and objects within one cell; a deeper row fails alone
MAX_RAW_ROW_CHARS = 8_000_000  # a longer row is not even parsed, so its file is refused
MAX_ID_CHARS = 256
MAX_COLUMNS = 2_000
