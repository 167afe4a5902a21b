---@meta
--- The CSV scanner and field writer.

---@class (partial) boardwright.core
---@field csv boardwright.core.csv

---@class boardwright.Dialect
---@field separator? string One character, "," unless given; " " stands for any run of blanks.
---@field comments? boolean Whether `#` and `//` begin comments; true unless given.
---@field first_line? integer Rows that begin before this line are skipped.

---@class boardwright.Row
---@field [integer] string The fields, without their quotes.
---@field line integer

---@class boardwright.Comments
---@field count integer
---@field doubtful_line? integer The first that might be data instead.

--- A row and the bytes that it takes up, as positions for `string.sub`.
---@class boardwright.LocatedRow: boardwright.Row
---@field first integer The row's first byte.
---@field last integer The last byte of its line end.
---@field spans { first: integer, last: integer, quoted: boolean }[] Each field, quotes included.

---@class boardwright.core.csv
local csv = {}

--- Scans UTF-8 text. Blank rows and comments are left out, and unquoted fields are trimmed.
---@param text string
---@param dialect? boardwright.Dialect
---@param limit? integer Stop after this many rows.
---@return boardwright.Row[] rows
---@return boardwright.Problem[] problems
---@return boardwright.Comments comments
function csv.rows(text, dialect, limit) end

--- The rows that begin on the given lines, with their byte spans.
---@param text string
---@param dialect boardwright.Dialect
---@param lines table<integer, any> A set of line numbers.
---@return table<integer, boardwright.LocatedRow> rows By line.
function csv.locate(text, dialect, lines) end

--- One field, quoted if it must be and safe from being run as a spreadsheet formula.
---@param text string
---@param separator? string
---@return string
function csv.field(text, separator) end
