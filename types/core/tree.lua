---@meta

---@class (partial) boardwright.core
---@field tree boardwright.core.tree

--- Gives the tree and its warnings, or nil and problems.
---@alias boardwright.core.Parse fun(text: string, loose?: boolean):
---boardwright.core.Tree?, boardwright.core.Problem[]

---@class boardwright.core.tree
---@field json boardwright.core.Parse With `loose`, comments and trailing commas are read.
---@field xml boardwright.core.Parse
---@field yaml boardwright.core.Parse
local tree = {}

--- `entries` gives a table's keys in order, the line of each if it is known, and whether the table
--- is a list. Functions are left out.
---@param root table
---@param line integer
---@param entries function
---@return boardwright.core.Tree?
---@return boardwright.core.Problem[]
function tree.of_table(root, line, entries) end

---@class boardwright.core.Node
---@field kind "null"|"text"|"number"|"boolean"|"list"|"object"
---@field key string Empty in a list.
---@field text string A string without its escapes, a number as written, "true" or "false".
---@field line integer A member's line is its key's.
---@field first? integer In JSON, the value is `text:sub(first, last)`.
---@field last? integer
---@field key_first? integer In JSON, the key's opening quote, or `first` where there is no key.

--- A file in a nested syntax. It can be closed, to free its memory at once.
---@class boardwright.core.Tree
local Tree = {}

---@param null any Stands for null.
---@param most? integer Cuts every list and object to this many entries.
---@return any value
---@return table<table, boardwright.JsonPlace> places
function Tree:value(null, most) end

---@return integer node
function Tree:root() end

---@param node integer
---@return integer[] nodes In file order.
function Tree:children(node) end

---@param node integer
---@return boardwright.core.Node
function Tree:node(node) end
