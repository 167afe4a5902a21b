---@meta

---@class (partial) boardwright.core
---@field dealer boardwright.core.dealer

---@class boardwright.core.dealer
---@field rolls_a_kind integer A piece is `kind * rolls_a_kind + roll`.
---@field bound_unit integer The limits of bounds are counted in parts of this size.
---@field new fun(template: boardwright.core.Board, calls: boardwright.core.Calls, model: boardwright.core.Model): boardwright.core.Engine
---@field score fun(board: boardwright.core.Board): { name: string, raw: number, divisor: number }[]

---@class boardwright.core.Calls
---@field pause fun() Between slices of work.
---@field referee? fun(board: boardwright.core.Board): integer The problems that the checks do not cover.
---@field objective? fun(board: boardwright.core.Board): number

---@class boardwright.core.Model
---@field bags { holds_rolls: boolean, counts: table<integer, integer> }[]
---@field slots { kind_bag: integer, token_bag: integer }[] Tiles, then harbors; 0 for no bag.
---@field checks boardwright.core.Check[]

--- Views count from 1, which is "no land".
---@class boardwright.core.Check
---@field scope "tile"|"pair"|"harbor"|"corner"|"sum"|"group"
---@field last_view integer
---@field maps table<integer, integer>[] From piece to view.
---@field map_of integer[] By slot.
---@field clashes? integer[] Of a table: the views of one clash after another.
---@field shares? { key: integer, amount: integer, dealt: boolean }[] Of a sum or group, by view.
---@field least? boardwright.Bound
---@field most? boardwright.Bound

--- Each method but `spent` is given again the template and the calls that it was made with.
---@class boardwright.core.Engine
---@field prepare fun(self, template: boardwright.core.Board, calls: table, steps: integer, walk_only?: boolean): boolean
---@field search fun(self, template: boardwright.core.Board, calls: table, steps: integer): "found"|"impossible"|"unsettled"
---@field deal fun(self, template: boardwright.core.Board, calls: table, seed: integer, balanced?: boolean): boardwright.core.Board, string
---@field census fun(self, template: boardwright.core.Board, calls: table, seed: integer, count: integer): table<integer, integer>[]
---@field spent fun(self): integer
