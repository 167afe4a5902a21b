---@meta
--- Builds a graph: add the spaces if there are any, add the connections, pair, finish.

---@class (partial) boardwright.core
---@field loader boardwright.core.loader

--- What a column takes from each row: a field, one text for all, or the row's number.
---@class boardwright.ColumnSource
---@field name string
---@field field? integer
---@field text? string
---@field numbered_from? integer

--- A part's columns in order, beginning with `name`, or with `from` and `to`.
---@class boardwright.ColumnLayout
---@field [integer] boardwright.ColumnSource
---@field width? integer The most fields that a row may have; any number, if left out.
---@field least? integer The fewest.
---@field id_column? integer The column of the spaces by which these connections refer to them.

--- Counts of a column's distinct values.
---@class boardwright.ColumnSurvey
---@field values integer
---@field numbers integer
---@field doubtful_numbers integer Numbers spelt as codes are, such as 007.
---@field comma_numbers integer Numbers with a decimal comma.
---@field fractions integer Numbers with either decimal mark.
---@field groupings integer Fractions whose mark may set thousands apart, as in 1.200.
---@field booleans integer

---@class boardwright.Pairing
---@field pairs integer Pairs of different spaces that some row joins.
---@field both_ways integer Those listed in both directions.
---@field one_sided integer Those listed in one, although they are not one-way.
---@field undeclared integer Of the one-sided, those with a name that is not declared.

---@class boardwright.core.loader
local loader = {}

---@param graph boardwright.Graph
---@param part boardwright.Part
---@param layout boardwright.ColumnLayout
---@param text string
---@param dialect boardwright.Dialect
---@param adjacency? boardwright.Adjacency With it, each neighbour gives a row.
---@return boolean complete False if a limit cut the reading short.
---@return boardwright.Problem[] problems
---@return boardwright.Comments comments
---@return table<integer, true> long_rows The lines of the first rows that take up several.
function loader.add_csv(graph, part, layout, text, dialect, adjacency) end

---@param graph boardwright.Graph
---@param part boardwright.Part
---@param layout boardwright.ColumnLayout
---@param tree boardwright.core.Tree
---@param selection boardwright.TreeSelection
---@return boolean complete
---@return boardwright.Problem[] problems
function loader.add_tree(graph, part, layout, tree, selection) end

---@param graph boardwright.Graph
---@param part boardwright.Part
---@param layout boardwright.ColumnLayout
---@param rows boardwright.Row[]
---@return boolean complete
---@return boardwright.Problem[] problems
function loader.add_rows(graph, part, layout, rows) end

---@param graph boardwright.Graph
---@param part boardwright.Part
---@param column integer
---@return boardwright.ColumnSurvey
function loader.survey(graph, part, column) end

--- Gives a text column its kind. Cells that do not fit are reported and made blank.
---@param graph boardwright.Graph
---@param part boardwright.Part
---@param column integer
---@param kind boardwright.Kind
---@param decimal_comma? boolean
---@return boardwright.core.Problem[]
function loader.convert(graph, part, column, kind, decimal_comma) end

---@param graph boardwright.Graph
---@param part boardwright.Part
---@param column integer
---@param spellings string[] By value id.
function loader.respell(graph, part, column, spellings) end

---@param graph boardwright.Graph
---@param part boardwright.Part
---@param name string
---@param texts table<integer, string> By row.
---@return integer column
function loader.append_column(graph, part, name, texts) end

---@param graph boardwright.Graph
---@param part boardwright.Part
---@param column integer
function loader.remove_column(graph, part, column) end

--- Matches each connection with its reverse.
---@param graph boardwright.Graph
---@param type_column integer 0 for none.
---@param one_way? table<string, true>|true The values that mean one way, or true for every row.
---@param one_way_column? integer Where those values are, if not in the type column.
---@return boardwright.Pairing
function loader.pair(graph, type_column, one_way, one_way_column) end

--- Declares every name that only connections mention.
---@param graph boardwright.Graph
function loader.declare_mentioned(graph) end

---@param graph boardwright.Graph
---@param listed_once boolean
function loader.finish(graph, listed_once) end
