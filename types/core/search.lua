---@meta
--- Routes and components. Spaces, connections, columns and values are numbered as in the graph.

---@class (partial) boardwright.core
---@field search boardwright.core.search

--- The ids of some values of a connections' column; 0 is the blank.
---@class boardwright.Choice
---@field column integer
---@field [integer] integer

--- By value id, what a connection with that value costs. Without a number it is closed.
---@class boardwright.Weights
---@field column integer
---@field [integer] number?

---@class boardwright.Terms
---@field via? boardwright.Choice[] A connection must be chosen by each of these.
---@field avoid? integer[] Spaces that are never entered.
---@field weights? boardwright.Weights
---@field cost? fun(connection: integer): number? Used in place of `weights`.

---@class boardwright.core.search
local search = {}

--- The cheapest route, or nothing if there is none.
---@param graph boardwright.Graph
---@param terms boardwright.Terms
---@param start integer
---@param goal integer
---@return integer[]? connections
---@return number cost
function search.path(graph, terms, start, goal) end

--- The other spaces that can be reached for `within` or less, cheapest first.
---@param graph boardwright.Graph
---@param terms boardwright.Terms
---@param start integer
---@param within number
---@return boardwright.Nearby[]
function search.near(graph, terms, start, within) end

--- The names in each component, in the map's order.
---@param graph boardwright.Graph
---@param terms boardwright.Terms
---@return string[][]
function search.components(graph, terms) end

---@param graph boardwright.Graph
---@param terms boardwright.Terms
---@return integer
function search.count_components(graph, terms) end

--- The first connection of each link that `terms.via` chooses, in file order.
---@param graph boardwright.Graph
---@param terms boardwright.Terms
---@return integer[]
function search.links(graph, terms) end

--- The name that `word` is most likely a slip for, or nothing if none is like it.
---@param graph boardwright.Graph
---@param word string
---@return string?
function search.nearest(graph, word) end
