---@meta

---@class (partial) boardwright.core
---@field random boardwright.core.random

---@class boardwright.core.random
---@field new fun(seed: integer): boardwright.core.Random
---@field derive fun(seed: integer, index: integer): integer The seed of a batch's index-th board.

---@class boardwright.core.Random
---@field integer fun(self, least: integer, most: integer): integer Each equally likely.
---@field fraction fun(self): number From 0 up to, but not including, 1.
