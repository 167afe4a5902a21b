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

samples.graphml = {
  name = "m.graphml",
  text = [[
<?xml version="1.0" encoding="UTF-8"?>
<graphml xmlns="http://graphml.graphdrawing.org/xmlns">
  <key id="d0" for="node" attr.name="label" attr.type="string"/>
  <key id="d1" for="node" attr.name="code" attr.type="string"><default>0</default></key>
  <key id="d2" for="node" attr.name="tags" attr.type="string"><desc>list</desc></key>
  <key id="d3" for="node" attr.name="size_" attr.type="boolean"><desc>column size</desc></key>
  <key id="d4" for="edge" attr.name="km" attr.type="double"><default>1</default></key>
  <graph edgedefault="undirected">
    <node id="0">
      <data key="d0">Ash</data> <data key="d1">12</data>
      <data key="d2">["x","y"]</data> <data key="d3">True</data>
    </node>
    <node id="Bay"/>
    <node id="Cove"/>
    <edge source="0" target="Bay"><data key="d4">2.5</data></edge>
    <edge source="Bay" target="Cove"/>
  </graph>
</graphml>
]],
}

samples.triplea = {
  name = "m.xml",
  text = [[
<?xml version="1.0"?>
<!DOCTYPE game SYSTEM "game.dtd">
<game>
  <map>
    <territory name="Ash"/>
    <territory name="Bay" water="true"/>
    <territory name="Cove"/>
    <connection t1="Ash" t2="Bay"/>
    <connection t1="Bay" t2="Cove"/>
  </map>
  <initialize>
    <ownerInitialize><territoryOwner territory="Ash" owner="Red"/></ownerInitialize>
  </initialize>
</game>
]],
}

return samples
