--- The words that people use for a map's files and columns. Case, accents, spaces and punctuation
--- never matter, so the lists hold folded words.

local position_of = require("boardwright.base.names").position_of
local text = require "boardwright.text"

local words = {}

local LONGEST_WORD = 60

---@param list string
---@return table<string, integer> ranks Earlier words are the better evidence.
local function ranked(list)
  local ranks, count = {}, 0
  for word in list:gmatch("%S+") do
    count = count + 1
    ranks[word] = count
  end
  return ranks
end

local PLACES = [[space node vertex city territory province region area location station town place
  country state room zone site system stadt ort ville ciudad citta stad]]
local NEIGHBORS = [[connections neighbors neighbours neighbor neighbour adjacency adjacencies
  adjacent adjacentto adj connectsto connectedto connected links edges borders bordering exits
  connection link border exit
  nachbarn nachbar voisins voisin vecinos vecino vicini buren]]

local MEANINGS = {
  connections = ranked([[connections edges links routes roads borders adjacency adjacencies
    neighbors neighbours edgelist adjacencylist adj paths arcs verbindungen strecken
    liaisons connexions conexiones rutas collegamenti verbindingen]]),
  spaces = ranked([[spaces nodes vertices]]),
  places = ranked([[cities territories provinces regions areas locations stations towns places
    countries states rooms zones sites systems names stadte orte villes ciudades steden]]),
  transport = ranked([[road rail railway railroad train tram taxi cab bus subway underground metro
    tube ferry ferries boat ship sea water river canal lake land air flight bridge tunnel pass port
    portal wormhole strait street highway path track army fleet naval coast walk black
    red blue green yellow fahre schiff bahn ubahn strasse]]),
  tickets = ranked(
    [[ticket tickets destination destinations mission missions objective objectives
    goal goals contract contracts card cards distance distances score scores auftrage zielkarten]]
  ),
  points = ranked("points score reward vp punkte"),
  from = ranked(
    [[from source src origin start tail u a first von de depart desde origen origine partenza
    van]]
  ),
  to = ranked(
    [[to target dest destination dst end head v b second nach ziel vers arrivee hasta destino
    arrivo destinazione naar]]
  ),
  both_ends = ranked("ends endpoints between pair nodes spaces cities stations"),
  direction = ranked([[north south east west northeast northwest southeast southwest n s e w ne nw
    se sw up down left right]]),
  row_number = ranked("edgeid linkid routeid connectionid row"),
  remark = ranked("note notes comment comments remark remarks"),
  heading = ranked("direction dir exit heading compass richtung"),
  steps = ranked("via through path waypoints steps"),
  one_way = ranked("oneway isoneway directed unidirectional einbahn sensunique"),
  two_way = ranked("twoway istwoway bothways bidirectional undirected"),
  yes = ranked("true yes y 1 x ja oui si wahr vrai"),
  no = ranked("false no n 0 nein non nee falsch faux"),
  point = ranked("pos position xy coords coordinates coord center centre"),
  neighbors = ranked(NEIGHBORS),
  name = ranked("name label title nom nombre nome naam " .. PLACES),
  id = ranked("id # identifier key code abbr abbreviation shortname slug no nr number index"),
  place = ranked(PLACES),
  type = ranked("type kind mode transport transportation terrain category typ art tipo soort"),
  weight = ranked([[weight distance cost length miles km time entfernung distanz kosten lange cout
    longueur distancia coste costo distanza afstand]]),
  position = ranked("x y latitude longitude lat lon lng long"),
  standard = ranked("id type weight x y latitude longitude"),
}

--- What is left of a header without the nouns round its point: "from_node_id" gives "from".
---@param folded string
---@return string
local function point_of(folded)
  local stem = folded:gsub("id$", ""):gsub("name$", "")
  for cut = 1, #stem - 1 do
    local head, tail = stem:sub(1, cut), stem:sub(cut + 1)
    if MEANINGS.place[head] or MEANINGS.place[tail] then
      return MEANINGS.place[head] and tail or head
    end
  end
  return stem
end

local VARIANTS = {
  from = point_of,
  to = point_of,
  neighbors = function(folded)
    if folded:find("^to%d+$") then
      return "neighbor"
    end
    return folded:match("neighbou?rs$") or (folded:gsub("%d+$", ""):gsub("ids$", ""))
  end,
  name = function(folded)
    local place = folded:match("^(.+)name$")
    return MEANINGS.place[place] and "name" or folded
  end,
  id = function(folded)
    return MEANINGS.place[folded:match("^(.+)id$")] and "id" or folded
  end,
  type = function(folded)
    return folded:match("type$") or folded:match("mode$") or folded
  end,
}

--- How well a word has a meaning: 1 is best, and nil is not at all.
---@param word string
---@param meaning string A key of MEANINGS.
---@return number?
function words.rank(word, meaning)
  if #word > LONGEST_WORD then
    return nil
  end
  local folded, ranks = text.fold(word), MEANINGS[meaning]
  if ranks[folded] or not VARIANTS[meaning] then
    return ranks[folded]
  end
  local rank = ranks[VARIANTS[meaning](folded)]
  return rank and rank + 0.5
end

--- The position of the word that has a meaning best.
---@param list string[]
---@param meaning string
---@return integer?
function words.find(list, meaning)
  local best, best_rank = nil, math.huge
  for i, word in ipairs(list) do
    local rank = words.rank(word, meaning)
    if rank and rank < best_rank then
      best, best_rank = i, rank
    end
  end
  return best
end

--- The words of a file's, a key's or a column's name, in lower case: "seaRoutes_2" has two.
---@param name string
---@return string[]
local function parts_of(name)
  local parts = {}
  for part in name:sub(1, LONGEST_WORD):gsub("(%l)(%u)", "%1 %2"):gmatch("[%a\128-\255]+") do
    parts[#parts + 1] = part:lower()
  end
  return parts
end

---@param word string
---@param meaning string
---@return boolean
local function means_in_any_number(word, meaning)
  local plural = word:gsub("y$", "ie"):gsub("ex$", "ice") .. "s"
  return (
    words.rank(word, meaning)
    or words.rank(plural, meaning)
    or words.rank(word:gsub("s$", ""), meaning)
  ) ~= nil
end

--- Whether a file's or a key's name, or its last word, has a meaning, as one or as many.
---@param name string
---@param meaning string
---@return boolean
function words.is_called(name, meaning)
  local parts = parts_of(name)
  return means_in_any_number(name, meaning) or means_in_any_number(parts[#parts] or "", meaning)
end

--- Whether a file's or a key's name says that it holds a part of a map.
---@param name string
---@return boolean
function words.is_part(name)
  return words.is_called(name, "connections")
    or words.is_called(name, "spaces")
    or words.is_called(name, "places")
    or words.is_called(name, "transport")
end

--- Whether a heading names a table of any kind that a game's file has.
---@param name string
---@return boolean
function words.is_table(name)
  return words.is_part(name) or words.is_called(name, "tickets")
end

--- Whether any word of a name has a meaning.
---@param name string
---@param meaning string
---@return boolean
function words.mentions(name, meaning)
  for _, part in ipairs(parts_of(name)) do
    if means_in_any_number(part, meaning) then
      return true
    end
  end
  return false
end

--- The type that a source's name gives: "sea" for "sea_routes", and none for "neighbor 2".
---@param name string
---@return string
function words.type_in(name)
  local bare = name:gsub("[%s_-]*%d+$", "")
  local before, last = bare:match("^(.-)[%s_-]*(%u?%l+)$")
  local is_general = last
    and (words.rank(last, "neighbors") or words.is_called(last, "connections"))
  if is_general and before ~= "" then
    return before
  end
  return (words.rank(bare, "neighbors") or bare == "to") and "" or bare
end

--- Whether a header speaks of neighbours, in whatever phrase: "sea_connections", "Adjacent by air".
---@param word string
---@return boolean
function words.mentions_neighbors(word)
  local folded = text.fold(word)
  return (
    words.rank(word, "neighbors")
    or folded:find("neighbo")
    or folded:find("adjacen")
    or folded:find("connect")
  ) ~= nil
end

local SECOND = { a = "b", ["1"] = "2", ["0"] = "1" }

--- Two headers that differ only in a last A and B, or 1 and 2, as "City A" and "City B" do.
---@param header string[]
---@return integer?, integer?
local function numbered_pair(header)
  local folded = {}
  for i, word in ipairs(header) do
    folded[i] = text.fold(word)
  end
  for i, word in ipairs(folded) do
    local stem, mark = word:gsub("id$", ""):match("^(.+)([a01])$")
    local names_places = stem and (words.rank(stem, "name") or words.rank(stem, "id"))
    if stem and (names_places or i == 1) and not MEANINGS.neighbors[stem] then
      local second = position_of(folded, stem .. SECOND[mark])
        or position_of(folded, stem .. SECOND[mark] .. "id")
      if second then
        return i, second
      end
    end
  end
end

--- The positions of the two ends in the header of an edge list.
---@param header string[]
---@return integer? from
---@return integer? to
function words.ends(header)
  local from, to = words.find(header, "from"), words.find(header, "to")
  if from and to then
    return from, to
  end
  return numbered_pair(header)
end

--- Whether a header alone says that the rows are spaces.
---@param header string[]
---@return boolean
function words.lists_spaces(header)
  return (words.find(header, "name") or words.find(header, "id")) ~= nil
end

local COLUMN_MEANINGS = { "name", "id", "neighbors", "type", "weight", "position" }

--- Whether a word is a usual header for a column other than a connection's ends.
---@param word string
---@return boolean
function words.is_column(word)
  for _, meaning in ipairs(COLUMN_MEANINGS) do
    if words.rank(word, meaning) then
      return true
    end
  end
  return false
end

return words
