---@meta
-- The plan: everything that the dealer needs to know about a scenario, as plain data.

---Counts by terrain name, harbor resource or roll. Spare pieces are drawn as from a bag.
---@alias boardwright.Bag table<string|integer, integer>

---@class boardwright.Plan
---@field tiles boardwright.PlanTile[] in order of row, then column
---@field harbors boardwright.PlanHarbor[]
---@field pools boardwright.PlanPools
---@field limits? boardwright.PlanLimit[]
---@field stamp? table fields that every board gets: scenario, title, rules, recipe, corner_tokens
---@field file? string the file that a refusal points at

---Whole bags by pool name. The dealer itself takes kept pieces out of them.
---@class boardwright.PlanPools
---@field terrain? table<string, boardwright.Bag>
---@field rolls? table<string, boardwright.Bag>
---@field harbors? table<string, boardwright.Bag>

---A tile has `terrain` or `terrain_pool`, and `roll`, `roll_pool` or, for land without a token,
---neither. Desert and Ocean draw no token, and are never dealt under a fixed or kept one.
---Rules do not bind on what is fixed. They do bind on what is kept, since that was once dealt.
---@class boardwright.PlanTile: boardwright.Cell
---@field terrain? string
---@field terrain_pool? string
---@field kept_terrain? string beside `terrain_pool`: what a reroll leaves here
---@field roll? integer
---@field roll_pool? string
---@field kept_roll? integer beside `roll_pool`: what a reroll leaves here
---@field face_down? boolean
---@field unjudged? "terrain"|"roll"|"all" what rules must take as given, or with "all" not see

---A harbor has `resource` or `pool`.
---@class boardwright.PlanHarbor: boardwright.Cell
---@field facing string
---@field resource? string
---@field pool? string
---@field kept_resource? string beside `pool`: what a reroll leaves here

---Forbids every tile that matches all its lists: `{ terrain = { "Gold" }, rolls = { 6, 8 } }`.
---@class boardwright.PlanLimit
---@field places? { row: integer, col: integer }[]
---@field terrain? string[]
---@field rolls? integer[]
