# make            builds build/mazeplay        make deps     installs the libraries that it lacks
# make run        opens the game               make test     runs the tests
# make install    and uninstall, dist, deb     make bench    measures speed, memory and bytes sent
# make serve      runs a server on loopback    make fuzz     fuzzes the parsers
# make bench-quick takes under five minutes. With V=1, make prints each command in full.

PREFIX ?= /usr/local
BUILD ?= build
CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config
FUZZ_SECONDS ?= 600

# A job for each core, unless -j says otherwise. Several goals are meant one after another.
ifeq ($(MAKELEVEL)$(word 2,$(filter-out deps,$(MAKECMDGOALS))),0)
MAKEFLAGS += -j$(shell getconf _NPROCESSORS_ONLN 2>/dev/null || echo 1)
endif

VERSION := $(shell sed -n 's/.*MAZEPLAY_VERSION "\(.*\)"/\1/p' include/mazeplay/base.h)
# SQLite is first because it looks up all its own symbols at each start, in this order.
LIBRARIES = sqlite3 ncursesw termkey libpng zlib libjpeg
# These are compiled against but not linked: they are loaded on first use.
LOADED_LIBRARIES = cairo pangocairo glib-2.0 icu-i18n libssh lept libwebpdemux librsvg-2.0 poppler-glib
# The oldest versions that are taken: those of Debian 11, which `.ci/bare bullseye` tries.
OLDEST = sqlite3 >= 3.34 ncursesw >= 6.2 termkey >= 0.22 libpng >= 1.6.37 \
	zlib >= 1.2.11 libjpeg >= 2.0.6 cairo >= 1.16 pangocairo >= 1.46 \
	glib-2.0 >= 2.66 icu-i18n >= 67 libssh >= 0.9.5 lept >= 1.79 \
	libwebpdemux >= 0.6.1 librsvg-2.0 >= 2.50 poppler-glib >= 20.09
# This comes with no file for pkg-config on most systems, so the code that uses it checks.
PLAIN_LIBRARIES = -lgif
TEST_LIBRARIES = cmocka vterm libwebp libwebpmux
WARNINGS = -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes \
	-Wmissing-prototypes -Wwrite-strings -Wcast-qual -Wformat=2 -Wundef -Wvla \
	$(ENUMS_ARE_NUMBERS)
# Newer clang takes an enum of constants for a type of its own.
ENUMS_ARE_NUMBERS = $(if $(findstring clang,$(COMPILER)),-Wno-enum-float-conversion -Wno-enum-enum-conversion)
COMPILER := $(shell $(CC) --version 2>/dev/null)

# Linux hides what is not asked for. The BSDs hide SIGWINCH and flock if POSIX is asked for, and
# keep their packages apart from the system. Homebrew keeps some apart even from the rest.
SYSTEM := $(shell uname -s)
FEATURES = $(if $(filter Darwin %BSD DragonFly,$(SYSTEM)),-DNCURSES_WIDECHAR=1,-D_XOPEN_SOURCE=700 -D_DEFAULT_SOURCE)
PACKAGE_ROOT := $(if $(filter Darwin,$(SYSTEM)),$(shell brew --prefix 2>/dev/null),$(if $(filter %BSD DragonFly,$(SYSTEM)),/usr/local))
# iconv is part of libc, except on macOS. On a BSD that has GNU's iconv too, its header is found
# first and needs its library.
ICONV = $(if $(filter Darwin,$(SYSTEM)),-liconv)
# dlopen has a library of its own before glibc 2.34.
DLOPEN = $(if $(filter Linux,$(SYSTEM)),-ldl)
ifneq ($(PACKAGE_ROOT),)
HEADER_FLAGS = -isystem $(PACKAGE_ROOT)/include
PLAIN_LIBRARIES += -L$(PACKAGE_ROOT)/lib
ICONV += $(if $(wildcard $(PACKAGE_ROOT)/include/iconv.h),-L$(PACKAGE_ROOT)/lib -liconv)
export PKG_CONFIG_PATH := $(PKG_CONFIG_PATH):$(PACKAGE_ROOT)/opt/ncurses/lib/pkgconfig:$(PACKAGE_ROOT)/opt/sqlite/lib/pkgconfig:$(PACKAGE_ROOT)/opt/zlib/lib/pkgconfig:$(PACKAGE_ROOT)/opt/icu4c/lib/pkgconfig
endif

# $(call say,WHAT) begins a command. Under -s there is not even the short line.
SILENT := $(findstring s,$(firstword -$(MAKEFLAGS)))
say = $(if $(filter 1,$(V)),,@$(if $(SILENT),,printf '  %-4s %s\n' $(1) '$(2)' &&))

# pkg-config runs in the recipes, not here, so that it sees what `make deps` has just installed.
# Its headers count as the system's, and its feature macros give way to ours.
library_flags = $$($(PKG_CONFIG) --cflags-only-I $(1) | sed 's/^-I/-isystem /; s/ -I/ -isystem /g') $(HEADER_FLAGS)
PROJECT_FLAGS = -std=c11 -Iinclude $(FEATURES) -D_FILE_OFFSET_BITS=64 $(WARNINGS)
COMPILE = $(call say,CC,$<) $(CC) $(PROJECT_FLAGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP
LINK = $(call say,LINK,$@) $(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^
libraries = $$($(PKG_CONFIG) --libs $(LIBRARIES) $(1)) $(PLAIN_LIBRARIES) $(ICONV) $(DLOPEN) -pthread -lm $(LDLIBS)

objects = $(patsubst %.c,$(BUILD)/%.o,$(wildcard $(1)))
objects_under = $(call objects,$(1:%=src/%/*.c) $(1:%=src/%/*/*.c))
ENGINE = $(call objects_under,base engine)
# All that needs no terminal.
CORE = $(ENGINE) $(call objects_under,library formats store modes) $(BUILD)/levels.o
FRONT = $(call objects_under,ui server cli)
SUPPORT = $(call objects,tests/support/*.c)
# The longest tests start first, so that none is left to run alone at the end.
LONG_TESTS = $(patsubst %,tests/%.c,terminal/terminfo unit/scans unit/photos terminal/racing \
	terminal/large_races terminal/race_lines terminal/serve_connections)
TESTS = $(patsubst %.c,$(BUILD)/%,$(LONG_TESTS) $(filter-out $(LONG_TESTS),$(wildcard tests/terminal/*.c tests/unit/*.c)))
BENCHES = $(patsubst %,$(BUILD)/tests/bench/%,speed arrows paper pictures scans photos puzzles campaign descent bots lines wire inside graphics link races titles watching load abuse tables ladder)
CATALOGUE = $(BUILD)/tests/catalogue/print
HELPERS = $(CATALOGUE) $(BUILD)/tests/commands/keys $(BUILD)/tests/commands/draw
MANUALS = $(wildcard man/*.[1-8])

.PHONY: all deps libraries-present run test game-objects objects bench bench-quick fuzz serve install uninstall \
	dist deb clean
.DELETE_ON_ERROR:
.SECONDARY:

all: $(BUILD)/mazeplay

deps:
	@CC='$(CC)' PKG_CONFIG='$(PKG_CONFIG)' HEADER_FLAGS='$(HEADER_FLAGS)' sh src/cli/packaging/deps.sh

# With `deps` among the goals everything waits for it, also under -j.
libraries-present: $(filter deps,$(MAKECMDGOALS))
	@$(PKG_CONFIG) --exists --print-errors '$(OLDEST)' || \
		{ echo 'A library is missing or too old. "make deps" installs those that are missing.' >&2; exit 1; }

$(BUILD)/src/%.o: src/%.c | libraries-present
	@mkdir -p $(@D)
	$(COMPILE) $(call library_flags,$(LIBRARIES) $(LOADED_LIBRARIES)) -c -o $@ $<

$(BUILD)/tests/%.o: tests/%.c | libraries-present
	@mkdir -p $(@D)
	$(COMPILE) -Itests/support $(call library_flags,$(LIBRARIES) $(LOADED_LIBRARIES) $(TEST_LIBRARIES)) -c -o $@ $<

$(BUILD)/levels.c: src/cli/packaging/embed-levels.sh levels $(wildcard levels/*.ini)
	@mkdir -p $(@D)
	$(call say,MAKE,$@) sh src/cli/packaging/embed-levels.sh levels >$@

$(BUILD)/levels.o: $(BUILD)/levels.c | libraries-present
	$(COMPILE) -c -o $@ $<

$(BUILD)/mazeplay: $(FRONT) $(CORE)
	$(LINK) $(call libraries)

$(TESTS) $(filter-out $(CATALOGUE),$(HELPERS)) $(BENCHES): %: %.o $(SUPPORT) $(CORE)
	$(LINK) $(call libraries,$(TEST_LIBRARIES)) -lutil

# Every object of the engine and only the C library, which proves that the engine needs no other.
$(CATALOGUE): $(call objects,tests/catalogue/*.c) $(ENGINE)
	$(LINK) -lm $(ICONV)

AUTHORIZED_KEYS = $(patsubst %,$(BUILD)/src/server/%.o,authorized_keys key_options ssh_library)
$(BUILD)/tests/unit/authorized_keys $(BUILD)/tests/fuzz/authorized_keys: $(AUTHORIZED_KEYS)
$(BUILD)/tests/unit/line_buffer: $(BUILD)/src/ui/term/line_buffer.o

run: $(BUILD)/mazeplay
	@$(BUILD)/mazeplay

game-objects: $(FRONT) $(CORE)

objects: game-objects $(filter-out %/yardstick.o,$(call objects,tests/*/*.c))

test: $(BUILD)/mazeplay $(TESTS) $(HELPERS)
	@MAZEPLAY='$(abspath $(BUILD))/mazeplay' sh tests/run.sh $(TESTS) $(wildcard tests/commands/*.sh)

$(BUILD)/yardstick: tests/bench/yardstick.c | libraries-present
	@mkdir -p $(@D)
	$(call say,CC,$<) $(CC) -O2 -o $@ $<

bench: RUNS = $(notdir $(BENCHES))
bench-quick: RUNS = 'speed quick' paper puzzles load watching ladder
bench bench-quick: $(BUILD)/mazeplay $(BUILD)/yardstick $(BENCHES)
	@export MAZEPLAY='$(abspath $(BUILD))/mazeplay' YARDSTICK='$(abspath $(BUILD))/yardstick'; \
		missed=0; for run in $(RUNS); do $(BUILD)/tests/bench/$$run || missed=1; done; exit $$missed

$(BUILD)/tests/fuzz/%: $(BUILD)/tests/fuzz/%.o $(CORE)
	$(LINK) -fsanitize=fuzzer $(call libraries)

$(BUILD)/tests/fuzz/keys: $(patsubst %,$(BUILD)/src/ui/term/%.o,keyboard key_parser key_decoder layouts replies terminfo)
$(BUILD)/tests/fuzz/lines: $(patsubst %,$(BUILD)/src/%.o,ui/term/line_buffer ui/text/commands \
	cli/args cli/options cli/ssh_args server/ssh_command)

fuzz: $(BUILD)/mazeplay $(BUILD)/tests/commands/draw
	@MAKE='$(MAKE)' sh tests/fuzz/run.sh $(BUILD) -max_total_time=$(FUZZ_SECONDS)

serve: $(BUILD)/mazeplay
	@$(BUILD)/mazeplay serve --data $(BUILD)/server/data $(if $(PORT),--port $(PORT))

BASH_COMPLETION = $(PREFIX)/share/bash-completion/completions/mazeplay
ZSH_COMPLETION ?= $(PREFIX)/share/zsh/site-functions/_mazeplay
FISH_COMPLETION = $(PREFIX)/share/fish/vendor_completions.d/mazeplay.fish
SYSTEMD_UNIT = $(PREFIX)/lib/systemd/system/mazeplay.service
manual_path = $(PREFIX)/share/man/man$(subst .,,$(suffix $(1)))/$(notdir $(1))
put = install -d "$$(dirname '$(DESTDIR)$(3)')" && install -m $(1) $(2) '$(DESTDIR)$(3)'

install: $(BUILD)/mazeplay
	$(call say,PUT,$(PREFIX)/bin/mazeplay) $(call put,755,$<,$(PREFIX)/bin/mazeplay)
	$(call say,PUT,the manual) $(foreach page,$(MANUALS),$(call put,644,$(page),$(call manual_path,$(page))) &&) true
	$(call say,PUT,the completions) $(call put,644,src/cli/packaging/completion.bash,$(BASH_COMPLETION)) && \
		$(call put,644,src/cli/packaging/completion.zsh,$(ZSH_COMPLETION)) && \
		$(call put,644,src/cli/packaging/completion.fish,$(FISH_COMPLETION))
	$(call say,PUT,the systemd unit) $(call put,644,src/cli/packaging/mazeplay.service,$(SYSTEMD_UNIT)) && \
		sed 's|=/usr/local/|=$(PREFIX)/|' src/cli/packaging/mazeplay.service >'$(DESTDIR)$(SYSTEMD_UNIT)'

uninstall:
	rm -f '$(DESTDIR)$(PREFIX)/bin/mazeplay' '$(DESTDIR)$(BASH_COMPLETION)' \
		'$(DESTDIR)$(ZSH_COMPLETION)' '$(DESTDIR)$(FISH_COMPLETION)' '$(DESTDIR)$(SYSTEMD_UNIT)' \
		$(foreach page,$(MANUALS),'$(DESTDIR)$(call manual_path,$(page))')

dist:
	@sh src/cli/packaging/dist.sh $(VERSION) $(BUILD)

deb: $(BUILD)/mazeplay
	@MAKE='$(MAKE)' sh src/cli/packaging/deb.sh $(VERSION) $(BUILD)

clean:
	rm -rf $(BUILD)

-include $(wildcard $(BUILD)/*.d $(BUILD)/*/*/*.d $(BUILD)/*/*/*/*.d)
