---@meta
--- Graph checks. Spaces, rows and columns are numbered as in csrc/map/graph.h.

---@class (partial) boardwright.core
---@field check boardwright.core.check

---@class boardwright.Term
---@field column integer
---@field texts string[] "" stands for a blank cell.
---@field items? string[] Of a list column: what was asked for, which `texts` are the cells of.

---@alias boardwright.Selector boardwright.Term[] Selects the rows that match every term.

---@class boardwright.Join
---@field type string
---@field one_end string[]
---@field other_end string[]

---@class boardwright.Joins
---@field column? integer The spaces' type column.
---@field [integer] boardwright.Join

--- csrc/map/check/expectations.h explains the fields.
---@class boardwright.GraphExpectations
---@field declares_spaces boolean
---@field draft? boolean
---@field parallel "unknown"|"never"|"distinct"|"freely"
---@field allowed_in_spaces boardwright.Term[]
---@field allowed_in_connections boardwright.Term[]
---@field directional integer[]
---@field joins boardwright.Joins
---@field together boardwright.Selector[][]
---@field connected boardwright.Selector[]

--- csrc/map/check/check.h says which kinds have which fields.
--- Each kind has only some of these fields; csrc/map/check/check.h says which.
---@class boardwright.Finding
---@field kind string
---@field row integer
---@field members integer[]
---@field other? integer
---@field column? integer
---@field space? integer
---@field expectation? integer
---@field meant? integer
---@field counterpart? integer
---@field identical? boolean
---@field sure? boolean
---@field unused? boolean

---@class boardwright.core.check
local check = {}

--- For use in a generic `for`.
---@param graph boardwright.Graph
---@param expectations boardwright.GraphExpectations
---@return fun(): boardwright.Finding
function check.findings(graph, expectations) end

--- How many declared spaces, or links, a selector selects.
---@param graph boardwright.Graph
---@param part boardwright.Part
---@param selector boardwright.Selector
---@return integer
---@return integer[]? rows Those selected, if they are few enough to read through.
function check.count(graph, part, selector) end
