# make           build the C modules into build/
# make run       install the packages that are missing, build, and deal a board
# make test      likewise, then run the specs
# make install   copy the modules, the data and the command under PREFIX
# make/checks.mk has the targets for working on Boardwright: lint, bench, fuzz and others.

BUILD ?= build
PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
LIBDIR ?= $(PREFIX)/lib/lua/5.4
LUADIR ?= $(PREFIX)/share/lua/5.4

PKG_CONFIG ?= pkg-config
package = $(shell $(PKG_CONFIG) $(1) 2>/dev/null)
found = $(firstword $(foreach name,$(1),$(shell command -v $(name) 2>/dev/null)))
as_system = $(patsubst -I%,-isystem %,$(filter-out -I/usr/include,$(1)))

LUA ?= $(or $(call found,lua5.4 lua-5.4 lua54),lua)
LUA_PACKAGE := $(firstword $(foreach name,lua5.4 lua-5.4 lua54 lua, \
  $(if $(call package,--modversion $(name)),$(name))))
LUA_CFLAGS ?= $(call package,--cflags $(LUA_PACKAGE))
CORE_PACKAGES = expat libutf8proc yaml-0.1
CORE_CFLAGS ?= $(call package,--cflags $(CORE_PACKAGES))
CORE_LIBS ?= $(or $(call package,--libs $(CORE_PACKAGES)),-lexpat -lutf8proc -lyaml)
# Elsewhere iconv is part of the C library.
override CORE_LIBS += $(if $(filter Darwin,$(shell uname)),-liconv)
# cairo is optional. `make CAIRO_LIBS=` builds without it even where it is installed.
CAIRO_LIBS ?= $(if $(call package,--modversion cairo),$(call package,--libs cairo) -lz)
CAIRO_CFLAGS := $(call package,--cflags cairo)

CFLAGS ?= -O2
WARNINGS = -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes -Wvla
INCLUDES := -Icsrc -I$(BUILD) $(call as_system,$(LUA_CFLAGS) $(CORE_CFLAGS) $(CAIRO_CFLAGS))
# Fused multiply-adds round differently, and a seed must give the same picture on every machine.
LANGUAGE = -std=c11 -ffp-contract=off $(INCLUDES)
LIBFLAG ?= $(if $(filter Darwin,$(shell uname)),-bundle -undefined dynamic_lookup,-shared)

SOURCES := $(sort $(wildcard csrc/*/*.c csrc/*/*/*.c))
PAINT_SOURCES := $(filter csrc/paint/% csrc/bind/paint_%,$(SOURCES))
CORE_SOURCES := $(filter-out $(PAINT_SOURCES),$(SOURCES))
SHARED_SOURCES := $(filter csrc/base/%,$(SOURCES)) csrc/bind/object.c csrc/bind/values.c
LIBRARIES := $(patsubst csrc/bind/%_lib.c,%,$(filter csrc/bind/%_lib.c,$(CORE_SOURCES)))
objects = $(patsubst csrc/%.c,$(BUILD)/objects/%.o,$(1))

WITH_PAINT := $(and $(CAIRO_LIBS),$(PAINT_SOURCES))
MODULES := $(BUILD)/boardwright/core.so $(if $(WITH_PAINT),$(BUILD)/boardwright/paint.so)

.PHONY: all modules static run test install clean always
.DELETE_ON_ERROR:

all: modules static
modules: $(MODULES) $(BUILD)/precompiled/stamp
static: $(BUILD)/libboardwright.a

# The packages come first and the rest is a second make, which looks for libraries anew.
run:
	@sh make/packages.sh run
	@$(MAKE) --no-print-directory -s -j4 modules
	@$(MAKE) --no-print-directory -s first-board

first-board:
	@$(LUA) gen.lua default

test:
	@sh make/packages.sh test
	@$(MAKE) --no-print-directory -s -j4 all
	@$(MAKE) --no-print-directory -s spec

$(BUILD)/objects/%.o: csrc/%.c
	@mkdir -p $(@D)
	$(CC) $(LANGUAGE) $(WARNINGS) -fPIC -fvisibility=hidden $(CFLAGS) -MMD -MP -c $< -o $@

# Rewritten only when the list changes, so that an idle make does nothing.
$(BUILD)/libraries.inc: always
	@mkdir -p $(@D)
	@list=$$(printf 'BW_LIBRARY(%s)\n' $(LIBRARIES)); \
	  [ "$$list" = "$$(cat $@ 2>/dev/null)" ] || echo "$$list" >$@

$(BUILD)/objects/bind/core_module.o: $(BUILD)/libraries.inc

$(BUILD)/boardwright/core.so: $(call objects,$(CORE_SOURCES))
	@mkdir -p $(@D)
	$(CC) $(LIBFLAG) $(LDFLAGS) $^ $(CORE_LIBS) -lm -o $@

$(BUILD)/boardwright/paint.so: $(call objects,$(PAINT_SOURCES) $(SHARED_SOURCES))
	@mkdir -p $(@D)
	$(CC) $(LIBFLAG) $(LDFLAGS) $^ $(CAIRO_LIBS) $(CORE_LIBS) -lm -o $@

# Only a quicker start for gen.lua, which does without it.
$(BUILD)/precompiled/stamp: $(shell find lua -name '*.lua')
	@mkdir -p $(@D)
	@! command -v $(LUA) >/dev/null || $(LUA) make/precompile.lua $(@D) $?
	@touch $@

$(BUILD)/libboardwright.a: $(call objects,$(CORE_SOURCES) $(if $(WITH_PAINT),$(PAINT_SOURCES)))
	@rm -f $@
	$(AR) qcs $@ $^

install: modules
	mkdir -p "$(DESTDIR)$(LIBDIR)/boardwright" "$(DESTDIR)$(LUADIR)/boardwright" "$(DESTDIR)$(BINDIR)"
	cp $(MODULES) "$(DESTDIR)$(LIBDIR)/boardwright"
	cp -R lua/boardwright/. scenarios data schemas "$(DESTDIR)$(LUADIR)/boardwright"
	(cd lua/boardwright && ls */*.lua) >"$(DESTDIR)$(LUADIR)/boardwright/modules.txt"
	cp gen.lua "$(DESTDIR)$(BINDIR)/boardwright"
	chmod 755 "$(DESTDIR)$(BINDIR)/boardwright"

clean:
	rm -rf $(BUILD)

include make/*.mk
-include $(patsubst %.o,%.d,$(call objects,$(SOURCES)))
