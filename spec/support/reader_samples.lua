-- One small map in the format of each bundled reader: Ash - Bay - Cove.
local samples = {}

samples.arrows = { name = "m.txt", text = "Ash - Bay: 2\nBay - Cove # by sea\n" }

samples.conquest = {
  name = "m.map",
  text = [[
[Map]
wrap=no

[Continents]
North Isle=2
South=1

[Territories]
Ash,10,20,North Isle,Bay
Bay,30,20,North Isle,Ash,Cove
Cove,20,50,South,Bay
]],
}

samples.domination = {
  name = "m.map",
  text = [[
; An isle
name Isle

[files]
pic isle.png

[continents]
North 2 red
South 1

[countries]
1 Ash 1 10 20
2 Bay 1 30 20
7 Cove 2 20 50

[borders]
1 2
2 1 7
7 2
]],
}

samples.dot = {
  name = "m.dot",
  text = [[
/* An isle */ graph "Isle" {
  subgraph cluster_n { label = "North"; a [label="Ash"]; Bay }
  a -- Bay [km=2]
  Bay:s -- { "Co" + "ve" } // by sea
}
]],
}

samples.edgelist = {
  name = "m.edgelist",
  text = "Ash Bay {'weight': 2, 'tags': ['a', \"b\"], 'open': True}\nBay Cove {}\n",
}

return samples
