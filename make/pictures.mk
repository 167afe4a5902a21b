# make pictures   draw the README's pictures again

.PHONY: pictures

DRAW = BOARDWRIGHT_BUILD="$(abspath $(BUILD))" $(LUA) gen.lua --quiet

pictures: modules
	$(DRAW) default --seed 7 --set width=720 --output docs/images/board.png
	$(DRAW) here-i-stand --set width=1400 --output docs/images/here-i-stand.png
