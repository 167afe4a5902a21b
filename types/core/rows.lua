---@meta
--- What the loader makes of a cell of neighbours or of a tree. Each row that it gets from these has
--- the fields from, to, label and value, and then one for each member of a tree's entries.

---@class (partial) boardwright.core
---@field rows boardwright.core.rows

--- Keys, positions from 1, and true for every child.
---@class boardwright.TreePath: { [integer]: string|integer|true }
---@field is_key? true It means the key of the node that it leads to, or its position in a list.
---@field first? integer The position of a list's first item; 0 unless given.

--- One place in which a row or an entry lists neighbours.
---@class boardwright.Branch
---@field field? integer In a row of CSV.
---@field path? boardwright.TreePath In an entry of a tree.
---@field label? string
---@field is_bare? boolean A neighbour's members describe a space, and so give no fields.

---@class boardwright.Adjacency
---@field from integer
---@field branches boardwright.Branch[]
---@field width? integer Without it, the last branch runs on to the end of the row.
---@field split? string

---@class boardwright.TreeSelection
---@field tables? boardwright.TreePath From the root. The other paths lead from an entry.
---@field from boardwright.TreePath
---@field to? boardwright.TreePath
---@field branches? boardwright.Branch[] With them, each neighbour gives a row.
---@field left_out? boardwright.TreePath[]
---@field spread? boardwright.TreePath[] Points, whose two items are members x and y.
---@field split? string

---@class boardwright.Members
---@field [integer] { name: string, after: integer, kind: boardwright.Kind? }
---@field rows integer
---@field kind? boardwright.Kind Of the field `value`.

---@class boardwright.core.rows
local rows = {}

---@param tree boardwright.core.Tree
---@param selection boardwright.TreeSelection
---@return boardwright.Members
function rows.members(tree, selection) end

--- The names that a cell lists, without their weights.
---@param cell string
---@param names table<string, any> Those of the spaces, which are never taken apart.
---@param split? string
---@return string[] names
---@return integer[] starts Where each begins in the cell.
function rows.neighbors(cell, names, split) end
