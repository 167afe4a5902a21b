# Run `make` at the top of the checkout first: it builds libboardwright.a.
LIBRARY ?= ../../build/libboardwright.a
LUA_PACKAGE ?= lua5.4

embed: embed.c $(LIBRARY)
	$(CC) -std=c11 $(LDFLAGS) $^ $$(pkg-config --cflags --libs $(LUA_PACKAGE) expat libutf8proc yaml-0.1) \
	  -lm -o $@
