--- The shape of a description: what a map.lua returns. Annotations only; every key is optional.

--- A kind alone (`"number"`) or a list of allowed values (`{ "town", "fort" }`) is short for this.
---@class boardwright.ColumnDescription
---@field kind? boardwright.Kind
---@field values? string[] The allowed values, in their proper form.
---@field optional? boolean The column may be missing from the files.

---@class boardwright.PartDescription
---@field file? string
---@field key? string The path to the list or object that holds the rows.
---@field first_line? integer Where the table begins, below any title.
---@field last_line? integer
---@field header? boolean|string[] False if there is no header, or names to use for want of one.
---@field separator? string
---@field comments? boolean
---@field type? string The column that holds the type.
---@field columns? table<string, boardwright.ColumnDescription>
---@field counts? table[] Expected counts, such as `{ 6, type = "capital" }`.

---@class boardwright.SpacesDescription: boardwright.PartDescription
---@field name? string|integer The column that holds the name.
---@field id? string|integer The column by which connections refer to spaces, if not by name.
---@field numbered_from? 0|1 Connections refer to spaces by their place in the list.
---@field join? string[] Files beside the map that add columns, by name.
---@field isolated? string[] Spaces that have no connection on purpose.
---@field together? table[] Pairs of selectors, of which a space matches both or neither.

--- The types that have no reverse, or by the name of one column, its values that say so.
---@alias boardwright.OneWay string[]|table<string, string[]>

--- One table of connections.
---@class boardwright.SourceDescription: boardwright.PartDescription
---@field shape? "edges"|"adjacency"|"matrix"
---@field from? string|integer
---@field to? string|integer|(string|integer)[] In an adjacency list, its first column or all.
---@field split? string What parts the neighbours in a cell.
---@field label? string The type of its connections.

--- `file` and `key` may each be a list, which is short for so many sources.
---@class boardwright.ConnectionsDescription: boardwright.SourceDescription
---@field sources? boardwright.SourceDescription[] Each also has the keys that are set here.
---@field weight? string The column that holds the distance or cost.
---@field listed? "once"|"both" Whether the files list each link once, or both ways.
---@field parallel? boolean|"distinct" Whether two spaces may have several links.
---@field one_way? boardwright.OneWay|boolean True for all.
---@field directional? string[] Columns in which a link's two directions may differ.
---@field joins? table<string, table> By connection type, the space types that it may join.
---@field connected? string[][] Lists of types whose links must form one component.

---@class boardwright.Description
---@field game? string A bundled game, whose description this one adds to.
---@field title? string
---@field encoding? string Of the map's files.
---@field recognize? string A column of the spaces whose allowed values give this game away.
---@field spaces? boardwright.SpacesDescription|false False if no file declares the spaces.
---@field connections? boardwright.ConnectionsDescription
---@field read? boardwright.Read
---@field reader? string A reader's name or file, or "none".
---@field allow? table<string, true|string[]> By problem code: everywhere, or for these spaces.
---@field rules? any[]
---@field picture? boardwright.MapLook

--- A description with its guesses filled in. `type`, `weight` and `id` name columns of the map.
---@class boardwright.SettledDescription: boardwright.Description
---@field spaces boardwright.SpacesDescription
---@field connections boardwright.ConnectionsDescription
