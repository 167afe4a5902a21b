---@meta
--- A map's graph. Spaces, rows and columns are numbered as in csrc/map/graph.h.

---@class (partial) boardwright.core
---@field graph boardwright.core.graph

---@alias boardwright.Part "spaces"|"connections"
---@alias boardwright.Kind "text"|"number"|"boolean"|"list"
---@alias boardwright.Value string|number|boolean|string[]

---@class boardwright.GraphSize
---@field spaces integer Declared spaces.
---@field names integer Those, and the names that only connections mention.
---@field space_rows integer Declared spaces, and the rows that declare one again.
---@field listed integer Connections as listed in the files.
---@field connections integer Those, and the implied other directions.

---@class boardwright.Graph
local Graph = {}

---@return boardwright.GraphSize
function Graph:size() end

---@param part boardwright.Part
---@return string[] names
---@return boardwright.Kind[] kinds
function Graph:columns(part) end

--- The space with exactly this name, declared or not.
---@param name string
---@return integer?
function Graph:find(name) end

---@param space integer
---@return string
function Graph:name(space) end

--- A new table of a row's values by column name.
---@param part boardwright.Part
---@param row integer
---@return table<string, boardwright.Value>
function Graph:record(part, row) end

---@param part boardwright.Part
---@param row integer
---@param column integer
---@return boardwright.Value?
function Graph:value(part, row, column) end

--- A cell as text that reads back to the same value; "" if it is blank.
---@param part boardwright.Part
---@param row integer
---@param column integer
---@return string
function Graph:text(part, row, column) end

--- The distinct texts of a column by value id, and how many rows hold each.
---@param part boardwright.Part
---@param column integer
---@param most? integer Both lists are empty if there are more.
---@return string[] texts
---@return integer[] counts
function Graph:values(part, column, most) end

---@param part boardwright.Part
---@param row integer
---@return integer line 0 for a row that came from no file.
function Graph:line(part, row) end

---@param connection integer
---@return integer from
---@return integer to
---@return integer? reverse
function Graph:ends(connection) end

--- The connections that leave a space, in file order.
---@param space integer
---@return integer[]
function Graph:outgoing(space) end

--- A slice of the map as JSON, and the space at which the next slice starts, if there is one.
---@param first integer
---@param compact? boolean
---@param raw_utf8? boolean
---@param one_way? string A member that is true in each one-way connection.
---@return string text
---@return integer? next
function Graph:json(first, compact, raw_utf8, one_way) end

--- The rows of the connections that are meant to have no reverse.
---@return table<integer, true>
function Graph:one_way() end

---@class boardwright.core.graph
local graph = {}

--- An empty graph, for core.loader to fill.
---@return boardwright.Graph
function graph.new() end
